// Obstacles and zones of each shape, and the files that arenas are kept in.
#include "tests/games/top/rules/duel.hpp"
#include "tests/support/errors.hpp"

namespace quarters::top {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view square = "{type='rectangle',width=2,height=2}";

std::string piece(std::string_view behaviours, std::string_view shape = square, std::string_view timing = "") {
  return "{" + std::string(timing) + "obstacle={name='A',shape=" + std::string(shape) + "," + std::string(behaviours) +
         "}}";
}

/// With the pieces in the middle of the ring, between the two tops.
Duel among(const std::string& pieces, std::vector<std::string> tunes = {}, std::string_view left = "////") {
  tunes.push_back("arenas.test={name='Test',radius=12,spawn_share=0.5,pieces=[" + pieces + "]}");
  return Duel(tunes, left, "////", {.arena = "test"});
}

TEST(Solids, OfEachShapeReflectATopAndStopAShot) {
  for (const std::string_view shape :
       {std::string_view("{type='circle',radius=1}"), square,
        std::string_view("{type='polygon',points=[{x=-1,y=-2},{x=-1,y=2},{x=2,y=1},{x=0,y=0},{x=2,y=-1}]}")}) {
    Duel duel = among(piece("solid=true", shape));
    duel.tap(0, {.fire = true});
    duel.place(0, {-6, 0}, {8, 0});
    duel.run(40);
    EXPECT_NEAR(duel.top(0).velocity.x, -7.92, about) << shape;
    EXPECT_EQ(duel.lost(1, DamageKind::projectile), 0) << shape;
    EXPECT_TRUE(duel.state.world.projectiles.empty());
  }
}

TEST(Solids, BehavioursCombine) {
  Duel duel = among(piece("solid=true,damage=3,control={type='stun',duration=2},status={name='Burnt',duration=5}"));
  duel.place(0, {-3, 0}, {8, 0});
  duel.run(20);
  EXPECT_NEAR(duel.lost(0, DamageKind::obstacle), 3, about);
  EXPECT_LT(duel.top(0).velocity.x, 0);
  EXPECT_FALSE(duel.top(0).can_act());
  EXPECT_EQ(duel.top(0).statuses.size(), 1U);
}

TEST(Solids, OneThatAppearsOnATopWaitsUntilItHasLeft) {
  Duel duel = among(piece("solid=true", square, "appears_at=1,"));
  duel.place(0, {0, 0});
  duel.run(2 * second);
  EXPECT_EQ(duel.top(0).position, Vec2{});
  EXPECT_TRUE(duel.state.world.obstacles.at(0).is_forming);
  duel.place(0, {0, 0}, {0, 4});
  duel.run(second);
  EXPECT_FALSE(duel.state.world.obstacles.at(0).is_forming);
}

TEST(Pieces, ComeAndGoByTheClock) {
  Duel duel = among(piece("lifetime=1", square, "appears_at=1,returns_every=3,"));
  std::string presence;
  duel.run(second / 2);
  for (int seconds = 0; seconds < 6; ++seconds) {
    presence += std::to_string(duel.state.world.obstacles.size());
    duel.run(second);
  }
  EXPECT_EQ(presence, "010010");
}

TEST(Zones, ABoostPushesTheWayThatItFacesAndAnAttractorToItsCentre) {
  Duel boosted = among(piece("boost=30", square, "angle=90,"));
  boosted.place(0, {0, 0});
  boosted.run(6);
  EXPECT_NEAR(boosted.top(0).velocity.y, 3, about);
  EXPECT_NEAR(boosted.top(0).velocity.x, 0, about);

  Duel pulled = among(piece("pull=6", "{type='circle',radius=4}"));
  pulled.place(0, {-3, 0});
  pulled.run(10);
  EXPECT_NEAR(pulled.top(0).velocity.x, 1, about);
  EXPECT_EQ(pulled.top(1).velocity, Vec2{});
}

TEST(Zones, TheFloorsHookScalesWhatIsDealtAndTakenOnIt) {
  for (const auto& [place, dealt] : {std::pair{Vec2{0, 0}, 8.0}, std::pair{Vec2{-3, 0}, 4.0}}) {
    Duel duel = among(piece("damage_out=2,damage_in=0.5"));
    duel.place(0, place);
    duel.top(1).gun.aim = half_turn;
    duel.hold(1, {.fire = true});
    duel.tap(0, {.fire = true});
    duel.hold(1, {});
    duel.run(second);
    EXPECT_NEAR(duel.lost(1, DamageKind::projectile), dealt, about);
    EXPECT_NEAR(duel.lost(0, DamageKind::projectile), 16 / dealt, about);
  }
}

TEST(Zones, OneThatBreaksHealsOnce) {
  Duel duel = among(piece("breaks=true,heal=5"));
  duel.top(0).spin = Spin{50};
  duel.place(0, {0, 0});
  duel.run(second);
  EXPECT_NEAR(duel.top(0).spin.value, 54.8, about);
  EXPECT_TRUE(duel.state.world.obstacles.empty());
}

TEST(Shots, OneThatPiercesGoesThroughASolidAndHurtsATopOnce) {
  Duel duel = among(piece("solid=true"), {"weapons.gun.ranged={pierce=2,range=30}"});
  duel.tap(0, {.fire = true});
  duel.run(second);
  EXPECT_NEAR(duel.lost(1, DamageKind::projectile), 4, about);
}

TEST(Shots, OneThatBouncesComesOffASolidAndSparesItsOwner) {
  Duel duel = among(piece("solid=true"), {"weapons.gun.ranged={bounce=1,range=100}"});
  duel.tap(0, {.fire = true});
  duel.run(20);
  EXPECT_NEAR(duel.state.world.projectiles.at(0).velocity.x, -30, about);
  duel.run(second);
  EXPECT_TRUE(duel.state.world.projectiles.empty());
  EXPECT_EQ(duel.lost(0, DamageKind::projectile), 0);
}

TEST(ArenaFiles, EachShippedArenaIsReadAsItWasWritten) {
  for (auto [id, arena] : shipped_rules().arenas.entries) {
    arena.name = "\"陀螺\" \\ 🏓\n#";
    EXPECT_EQ(hash_of(read_arena(write_arena(arena))), hash_of(arena)) << id;
    EXPECT_TRUE(looks_like_an_arena(write_arena(arena)));
  }
}

TEST(ArenaFiles, AFaultIsRefusedWithItsLineKeyAndCause) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {piece("solid=true", "{type='polygon',points=[{x=0,y=0},{x=2,y=2},{x=2,y=0},{x=0,y=2}]}"),
       "pieces.0.obstacle.shape.points: the polygon crosses itself"},
      {piece("solid=true", "{type='polygon',points=[{x=0,y=0},{x=2,y=2}]}"), "3 to 12 corners"},
      {piece("solid=true", square, "x=-7,"), "pieces.0: at -7, 0: it blocks a spot where a top starts"},
      {piece("boost=900"), "pieces.0.obstacle.boost: 900 is out of range; allowed: 0 to 200"},
      {piece("solid=true", square, "x=20,"), "outside the ring"},
      {piece("lifetime=9", square, "returns_every=2,"), "gone before it returns"}};
  for (const auto& fault : faults) {
    const std::string error =
        testing::error_of([&] { return read_arena("name='A'\nradius=12\npieces=[\n" + fault.first + "]"); });
    EXPECT_THAT(error, HasSubstr("arena:4: "));
    EXPECT_THAT(error, HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace quarters::top
