// Each thing that an enemy can do.
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

Move sweeping(Outline shape, int size = 1) {
  return {.zone = Sweep{.shape = shape, .size = size, .damage = Health{8}}};
}

std::array<int, 4> marked_by(Outline shape, int size) {
  Skirmish game({sweeping(shape, size)});
  const Zone zone = game.foe().zone.value_or(Zone{});
  return {zone.corner.x, zone.corner.y, zone.size.width, zone.size.height};
}

TEST(Zones, EachShapeIsAimedAtTheMostFrontier) {
  EXPECT_THAT(marked_by(Outline::row, 1), ElementsAre(0, 5, 9, 1));
  EXPECT_THAT(marked_by(Outline::column, 1), ElementsAre(3, 0, 1, 6));
  EXPECT_THAT(marked_by(Outline::area, 3), ElementsAre(1, 3, 3, 3));
}

TEST(Zones, OneHitsWhoeverWorksOrEndsInItAndNobodyElse) {
  const auto lost_after = [](const std::vector<Command>& commands) {
    Skirmish game({sweeping(Outline::area, 3)});
    for (const Command& command : commands) {
      game.act(command);
    }
    game.stop();
    return game.lost();
  };
  EXPECT_EQ(lost_after({command::Seal{3, 2}}), 0);
  EXPECT_EQ(lost_after({command::Seal{3, 3}}), 8);
  EXPECT_EQ(lost_after({command::Walk{1, 3}}), 8);
  EXPECT_EQ(lost_after({command::Walk{1, 3}, command::Walk{0, 3}}), 0);
  EXPECT_EQ(lost_after({command::Dig{3, 4}, command::Walk{0, 0}}), 8);
}

TEST(Enemies, MightAddsToEachOfSeveralHits) {
  Skirmish game({{.strike = Health{2}, .hits = 3, .empower = Dose{.status = {.id = "might"}}}});
  game.stop();
  EXPECT_EQ(game.lost(), 6);
  game.stop();
  EXPECT_EQ(game.lost(), 6 + 9);
}

TEST(Enemies, AStrikeThatReachesItsPoiseBreaksADirectAttackAndNothingElse) {
  for (const auto& [seals, lost] : {std::pair{2, 5 + 8}, {3, 8}}) {
    Move move = sweeping(Outline::column);
    move.strike = Health{5};
    move.drain = Points{1};
    Skirmish game({move}, {"tuning.poise.fight=9"});
    game.seal_wall(seals);
    game.stop();
    EXPECT_EQ(game.lost(), lost);
    EXPECT_EQ(game.seen.ap, Points{5});
  }
}

TEST(Enemies, AGuardSoaksUpTheNextRoundsStrikeOnly) {
  Skirmish game({{.guard = Health{4}}, Move{}, Move{}});
  game.stop();
  game.seal_wall(2);
  game.stop();
  EXPECT_EQ(game.dealt(), 1);
  game.seal(3, 2);
  game.stop();
  EXPECT_EQ(game.dealt(), 3);
}

TEST(Enemies, ArmourComesOffEveryStrike) {
  Skirmish game;
  game.foe_spec().armour = Health{3};
  game.seal_wall(2);
  game.stop();
  game.seal(3, 2);
  game.stop();
  EXPECT_EQ(game.dealt(), 2);
}

TEST(Enemies, HealingGoesToTheWorstHurtAndNeverRaisesTheDead) {
  Skirmish game({{.heal = Health{5}}});
  game.seen.enemies.resize(3, Enemy(game.foe()));
  game.foe(1).hp = Health{};
  game.foe(2).hp = Health{10};
  game.stop();
  EXPECT_EQ(game.foe(1).hp, Health{});
  EXPECT_EQ(game.foe(2).hp, Health{20});
}

TEST(Enemies, ASummonsActsFromTheNextRoundAndThreeIsTheMost) {
  Skirmish game({{.summon = Ref{.id = "ogre"}}});
  game.stop();
  EXPECT_EQ(game.lost(), 0);
  EXPECT_EQ(game.foe(1).hp, Health{10});
  game.stop();
  EXPECT_EQ(game.lost(), 2);
  game.stop();
  EXPECT_EQ(game.seen.enemies.size(), 3);
}

TEST(Enemies, AThiefTakesTheNearestLoot) {
  Skirmish game({Move{.steal = 1}});
  game.lay("sword", {8, 0});
  game.lay("heart", {3, 0});
  game.stop();
  ASSERT_EQ(game.seen.battle.field.loot.size(), 1);
  EXPECT_EQ(game.seen.battle.field.loot.front().kind.id, "sword");
}

TEST(Enemies, ADrainLastsARoundAndAlwaysLeavesAPoint) {
  Skirmish game({{.drain = Points{2}}, {.drain = Points{50}}, Move{}});
  for (const int points : {4, 1, 6}) {
    game.stop();
    EXPECT_EQ(game.seen.ap, Points{points});
  }
}

TEST(Enemies, ALockHoldsTheNearestFrontierForARound) {
  Skirmish game({{.lock = 2}, Move{}});
  game.stop();
  EXPECT_THAT(game.refusal(command::Seal{3, 1}), HasSubstr("locked"));
  game.seal(3, 2);
  game.stop();
  game.seal(3, 1);
}

TEST(Enemies, ACurseFirstTicksInTheNextRoundAndDecaysOnceEach) {
  Skirmish game({{.curse = Dose{.status = {.id = "poison"}, .stacks = 3}}, Move{}, Move{}, Move{}, Move{}});
  for (const int lost : {0, 3, 5, 6, 6}) {
    game.stop();
    EXPECT_EQ(game.lost(), lost);
  }
}

TEST(Enemies, AnEnragedOneChangesItsPatternForGood) {
  Skirmish game;
  game.foe_spec().enraged_below = Percent{98};
  game.foe_spec().enraged = {{.strike = Health{7}, .heal = Health{50}}};
  game.seal_wall(2);
  game.stop();
  EXPECT_EQ(game.lost(), 0);
  game.stop();
  game.stop();
  EXPECT_EQ(game.lost(), 14);
}

TEST(Enemies, TheFloorTheCrowdAndEveryRankSoFarScaleThem) {
  Delve game(frozen_rules(), "1", {{"rank", "2"}});
  EXPECT_EQ(game.foe().hp, Health{30});
  EXPECT_EQ(game.seen.stats[Stat::blast], 10);
  game.seen.journey.trail.resize(4);
  const Enemy one_of_two = spawn(game.rules, game.seen, {.id = "rat"}, 2);
  EXPECT_EQ(one_of_two.hp, Health{23});
  EXPECT_EQ(as_made_by(one_of_two, {.strike = Health{4}}).strike, Health{6});
}

}  // namespace
}  // namespace quarters::sweeper
