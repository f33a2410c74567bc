// Cyber Top's Circuit, crowds, Workshop and arena editor, through the real screens.
#include "games/top/screens/dial_board.hpp"
#include "kernel/decode.hpp"
#include "tests/app/arcade/visit.hpp"
#include "tests/games/top/tables.hpp"

namespace quarters::app {
namespace {

class Spinning : public Visit {
 protected:
  /// The editor's ring is 12 m, and drawn round this point.
  static Vec2 on_floor(Vec2 metres) { return Vec2{542, 398} + metres * (278.F / 12); }

  void drag(Vec2 from, Vec2 to) {
    hands->send(ui::input::PointerMoved{on_floor(from)});
    hands->send(ui::input::PointerChanged{.place = on_floor(from)});
    hands->send(ui::input::PointerMoved{on_floor(to)});
    hands->send(ui::input::PointerChanged{.place = on_floor(to), .is_down = false});
  }

  [[nodiscard]] top::Profile profile() const { return decode<top::Profile>(shell().machine("top").cabinet->profile()); }
  [[nodiscard]] std::vector<top::Piece> pieces() const { return profile().own_arenas.back().spec.pieces; }
};

TEST_F(Spinning, TheFirstFightTeachesAndAWinUnlocksAPartThatCanBeFitted) {
  click({"play.top", "garage", "weapon_wheel.saw"});
  EXPECT_THAT(screen(), HasSubstr("BEAT PIP"));
  EXPECT_THAT(screen(), HasSubstr("still to be won"));
  let_a_bot_stand_in("greedy");
  click({"back", "start"});
  EXPECT_THAT(screen(), HasSubstr("The floor has no friction"));
  hands->wait(Seconds{9});
  EXPECT_THAT(screen(), HasSubstr("ram your rival"));
  play_to_the_end();
  EXPECT_THAT(screen(), HasSubstr("Unlocked\nFit your prizes in the Garage.\nBuzz Saw"));
  EXPECT_THAT(screen(), HasSubstr("Next rival"));
  click({"again"});
  EXPECT_THAT(screen(), HasSubstr("Comes straight at you"));
  restart();
  click({"play.top", "garage", "weapon_wheel.saw", "back", "start"});
  EXPECT_THAT(screen(), HasSubstr("Brick"));
  EXPECT_THAT(screen(), HasSubstr("Buzz Saw"));
  EXPECT_THAT(screen(), Not(HasSubstr("no friction")));
}

TEST_F(Spinning, ATestDriveLeavesTheUnfinishedGameAndTheRecordsAlone) {
  click({"play.top", "start"});
  const Hash unfinished = paused("top").match().hash();
  click({"leave", "new.top", "garage", "test"});
  EXPECT_THAT(screen(), HasSubstr("End the test"));
  hands->wait(Seconds{5});
  hands->press(Key::escape);
  EXPECT_EQ(scope(), "lobby.garage");
  click({"test"});
  hands->wait_for("lobby.garage");
  EXPECT_TRUE(shell().keeper.records().empty());
  EXPECT_EQ(shell().keeper.resume(shell().machine("top")).match().hash(), unfinished);
}

TEST_F(Spinning, FourPeopleEachSteerTheirOwnTopInTeamsOfFour) {
  click({"play.top", "quick_battle", "mode.teams", "crowd.more", "crowd.more", "crowd.more", "crowd.more",
         "player.1.less", "player.2.less", "player.3.less"});
  EXPECT_THAT(screen(), HasSubstr("Needs a gamepad"));
  hands->send(ui::input::PadPlugged{ui::PadId{1}, true});
  hands->send(ui::input::PadPlugged{ui::PadId{2}, true});
  EXPECT_THAT(screen(), Not(HasSubstr("Needs a gamepad")));
  click({"start"});
  hands->send(ui::input::PadPlugged{ui::PadId{1}, false});
  ASSERT_EQ(scope(), "match/pause");
  hands->send(ui::input::PadPlugged{ui::PadId{3}, true});
  click({"resume"});
  hands->wait(Seconds{4.3F});
  hands->send(ui::input::StickMoved{ui::PadId{3}, {1, 0}});
  hands->send(ui::input::StickMoved{ui::PadId{2}, {-1, 0}});
  hands->wait(Seconds{0.3F});
  const auto view = decode<top::View>(paused("top").match().view(Seat{0}));
  EXPECT_EQ(view.seats(), 8U);
  EXPECT_GT(view.tops[2].velocity.x, 1);
  EXPECT_LT(view.tops[3].velocity.x, -1);
  click({"resume"});
  play_to_the_end();
  EXPECT_THAT(screen(), HasSubstr("team wins"));
}

TEST_F(Spinning, APieceIsDraggedSizedTurnedAndUndoneAndNeverCoversAStart) {
  click({"play.top", "editor", "add.wall"});
  drag({0, 0}, {1.1F, -2.1F});
  EXPECT_EQ(pieces().at(0).position, (Vec2{1, -2}));
  drag({3, -1.625F}, {2, -1});
  EXPECT_EQ(std::get<top::Rectangle>(pieces().at(0).obstacle.shape).height, Metres{2});
  drag({3.41F, -2}, {1.1F, 1});
  EXPECT_EQ(pieces().at(0).angle, Degrees{90});
  drag({1, -2}, {-7, 0});
  EXPECT_THAT(screen(), HasSubstr("blocks a spot where a top starts"));
  EXPECT_EQ(pieces().at(0).position, (Vec2{1, -2}));
  click({"undo", "undo", "undo", "redo", "piece.copy"});
  restart();
  EXPECT_EQ(pieces().at(0).angle, Degrees{0});
  EXPECT_EQ(pieces().at(1).position, (Vec2{-1, 2}));
  click({"play.top", "editor", "piece.more", "piece.trash"});
  EXPECT_EQ(pieces().size(), 1U);
}

TEST_F(Spinning, AnArenaIsExportedAndImportedAndABadFileIsRefusedWithItsPlace) {
  click({"play.top", "editor", "add.wedge", "rename"});
  type("a/b \"場\"");
  click({"export", "delete", "delete", "import", "file.0"});
  EXPECT_EQ(profile().own_arenas.at(0).spec.name, "a/b \"場\"");
  EXPECT_EQ(pieces().size(), 1U);

  folder.write("good.toml", "name = 'Good'\r\nradius = 9\r\n");
  folder.write("bad.toml", "name = 'Bad'\nradius = 99\n");
  hands->send(ui::input::FileDropped{(folder / "good.toml")});
  EXPECT_EQ(profile().own_arenas.size(), 2U);
  hands->send(ui::input::FileDropped{(folder / "bad.toml")});
  EXPECT_THAT(screen(), HasSubstr("bad.toml"));
  EXPECT_THAT(screen(), HasSubstr(":2: radius: 99 is out of range"));
  click({"ok", "back"});
  hands->send(ui::input::FileDropped{(folder / "good.toml")});
  EXPECT_EQ(decode<top::View>(paused("top").match().view(Seat{0})).arena_radius, Metres{9});
}

TEST_F(Spinning, AReplayWithAWorkshopPartAndAnEditedArenaVerifiesAnywhere) {
  click({"play.top", "workshop", "part.flail", "copy"});
  type("Spin");
  hands->send(ui::input::PointerMoved{hands->area_of("dial.melee.base_damage").centre()});
  hands->press(Key::enter);
  type("5000");
  EXPECT_THAT(screen(), HasSubstr("From 0 to 1000."));
  click({"fit"});
  restart();
  let_a_bot_stand_in("greedy");
  click({"play.top", "editor", "add.bumper", "back", "quick_battle", "start"});
  const store::Record record = play_to_the_end();
  EXPECT_THAT(screen(), HasSubstr("Own board or parts: no records are set"));
  // That playback is given the replay's bytes, and nothing of the data directory.
  const std::string setup = to_json(verified(record).heading.setup);
  EXPECT_THAT(setup, HasSubstr("\"base_damage\":1000"));
  EXPECT_THAT(setup, HasSubstr("Bumper"));
}

TEST(Dials, EachHasANameInWords) {
  top::Rules rules = top::shipped_rules();
  const auto expect_named = [](auto& thing) {
    for (const Dial& dial : dials_of(thing)) {
      EXPECT_THAT(top::dial_name(dial.path), Not(::testing::ContainsRegex("_|(^|· )[a-z]"))) << dial.path;
    }
  };
  for (const top::Slot slot : all_of<top::Slot>()) {
    for (Entry<top::Part>& part : (rules.*top::Rules::shelves[slot]).entries) {
      expect_named(part.spec);
    }
  }
  for (Entry<top::Arena>& arena : rules.arenas.entries) {
    expect_named(arena.spec);
  }
}

}  // namespace
}  // namespace quarters::app
