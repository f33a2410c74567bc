// Playing, pausing, resuming and reloading, through the real screens.
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

double figure_in(const Value& view, std::string_view list, std::size_t item, std::string_view key) {
  return view.find(list)->as<Value::Array>()->at(item).find(key)->number().value_or(0);
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, ::testing::ValuesIn(registry().ids()),
                         [](const auto& test) { return std::string(test.param); });

INSTANTIATE_TEST_SUITE_P(Games, EveryDuel, ::testing::Values("top", "pong"),
                         [](const auto& test) { return std::string(test.param); });

TEST_F(Visit, TheKeyboardAloneLeadsFromTheLauncherThroughTheGarageToAResult) {
  hands->press(Key::enter);
  while (shell().ui.focused() != "garage") {
    hands->press(Key::tab);
  }
  hands->press(Key::enter);
  ASSERT_EQ(scope(), "lobby.garage");
  hands->press(Key::right);
  EXPECT_THAT(screen(), HasSubstr("WEAPON WHEEL · PREVIEW\nSledge"));
  EXPECT_THAT(screen(), HasSubstr("SWAP"));
  hands->press(Key::enter);
  hands->press(Key::escape);
  while (shell().ui.focused() != "start") {
    hands->press(Key::tab);
  }
  hands->press(Key::enter);
  ASSERT_EQ(scope(), "match");
  EXPECT_THAT(screen(), HasSubstr("Sledge"));

  for (std::size_t turn = 0; scope() == "match"; ++turn) {
    const Key key = std::array{Key::d, Key::s, Key::a, Key::w}[turn % 4];
    hands->send(ui::input::KeyChanged{key});
    hands->wait(Seconds{0.5F});
    hands->send(ui::input::KeyChanged{key, false});
  }
  EXPECT_EQ(scope(), "result");
  EXPECT_THAT(screen(), HasSubstr("% of the spin that"));
  EXPECT_THAT(screen(), HasSubstr("SPIN OVER TIME"));
  EXPECT_THAT(to_json(verified(shell().keeper.records().back()).heading.setup), HasSubstr("sledge"));
}

TEST_F(Visit, DownInTheGarageStaysAmongTheParts) {
  click({"play.top", "garage", "shaft.spring"});
  hands->press(Key::down);
  EXPECT_EQ(shell().ui.focused(), "chassis.pulse");
}

TEST_F(Visit, ChangingTheSetupAfterADuelKeepsItsRivalAndRecordsOpenOnTheLastGame) {
  click({"play.pong", "start"});
  const std::string seed = play_to_the_end().result.seed;
  click({"setup"});
  EXPECT_THAT(screen(), HasSubstr("Seed " + seed));
  click({"back", "records"});
  EXPECT_THAT(screen(), HasSubstr("LONGEST RALLY"));
}

TEST_F(Visit, ANewPlayerIsPlayingAfterTwoPresses) {
  hands->press(ui::PadButton::south);
  hands->press(ui::PadButton::south);
  EXPECT_EQ(scope(), "match");
  EXPECT_THAT(screen(), HasSubstr("Stick\nSteer"));
}

TEST_F(Visit, BuildsSurviveARestartWithTheirNamesAsTyped) {
  const std::string name = "<b>\"陀螺\" & 🏓 {x}";
  click({"play.top", "garage", "new"});
  type(name);
  click({"trait_screw.mine"});
  restart();
  click({"play.top"});
  EXPECT_THAT(screen(), HasSubstr("Mine Screw"));
  EXPECT_THAT(screen(), HasSubstr(name));
  click({"garage", "delete", "delete"});
  restart();
  click({"play.top"});
  EXPECT_THAT(screen(), Not(HasSubstr(name)));
}

TEST_F(Visit, TwoPeopleSteerTheirOwnTops) {
  click({"play.top", "quick_battle", "opponent.person", "start"});
  hands->wait(Seconds{3});
  hands->send(ui::input::KeyChanged{Key::w});
  hands->send(ui::input::KeyChanged{Key::down});
  hands->wait(Seconds{0.3F});
  const Value view = paused("top").match().view(Seat{0});
  EXPECT_LT(figure_in(view, "tops", 0, "vy"), -1);
  EXPECT_GT(figure_in(view, "tops", 1, "vy"), 1);
}

TEST_F(Visit, PongsPaddleFollowsTheMouseAndTheStick) {
  click({"play.pong", "start"});
  hands->send(ui::input::PointerMoved{{400, 140}});
  hands->wait(Seconds{1});
  EXPECT_NEAR(figure_in(paused("pong").match().view(Seat{0}), "paddles", 0, "y"), 70, 1);
  click({"resume"});
  hands->send(ui::input::StickMoved{.position = {0, 1}});
  hands->wait(Seconds{2.8F});
  EXPECT_NEAR(figure_in(paused("pong").match().view(Seat{0}), "paddles", 0, "y"), 830, 1);
}

TEST_F(Visit, PongShowsNamesAsTypedAndMakesASpeedUpKnown) {
  const std::string name = "<i>'李' \"🏓\"</i>";
  click({"play.pong", "name.0"});
  type(name);
  click({"start"});
  EXPECT_THAT(screen(), HasSubstr("Love–All"));
  while (screen().find("×1.5") == std::string::npos) {
    hands->wait(Seconds{0.5F});
  }
  EXPECT_THAT(screen(), HasSubstr("The ball is faster"));
  EXPECT_EQ(play_to_the_end().result.players.front().name, name);
  restart();
  click({"replays"});
  EXPECT_THAT(screen(), HasSubstr(name + " against"));
}

TEST_P(EveryDuel, RunsAtTheSameSpeedAtAnyFrameRate) {
  for (const int rate : {24, 60, 240}) {
    restart();
    shell().start(shell().machine(game), {});
    hands->wait(Driver::frame_time);
    if (shell().replacement) {
      click({"replace"});
    }
    for (int frame = 0; frame < 5 * rate; ++frame) {
      arcade->frame({}, Seconds{1 / ui::to_float(rate)});
    }
    EXPECT_NEAR(static_cast<double>(paused(game).ticks().value), 300, 2) << rate;
  }
}

TEST_P(EveryGame, LosingTheWindowOrAGamepadPauses) {
  start();
  hands->send(ui::input::PadPlugged{.is_in = false});
  EXPECT_EQ(scope(), "match/pause");
  hands->press(Key::escape);
  hands->wait(Seconds{2});
  const Ticks before = paused(game).ticks();
  hands->wait(Seconds{2});
  click({"leave"});
  EXPECT_EQ(shell().keeper.resume(shell().machine(game)).ticks(), before);
}

TEST_P(EveryGame, AGameResumedTwiceEndsWithOneReplayFromItsFirstMove) {
  // A game against the clock is soon over, and at once if it is played at random.
  const char* bot = is_timed() ? "greedy" : "random";
  let_a_bot_stand_in(bot);
  start();
  for (int time = 0; time < 2; ++time) {
    hands->wait(Seconds{is_timed() ? 0.5F : 6});
    restart([&](Surroundings& surroundings) { surroundings.stand_in = bot; });
    EXPECT_THAT(screen(), HasSubstr("Continue"));
    click({"play." + game});
  }
  const store::Record record = play_to_the_end();
  const host::Replay replay = verified(record);
  EXPECT_TRUE(replay.starts_at_setup);
  EXPECT_EQ(replay.checkpoints.front().tick, Ticks{0});
  EXPECT_TRUE(record.result.marks.empty());
  restart();
  EXPECT_EQ(shell().keeper.records().size(), 1U);
  EXPECT_THAT(screen(), Not(HasSubstr("Continue")));
}

TEST_P(EveryGame, AnUnfinishedGameIsReplacedOnlyWhenThePlayerSaysSo) {
  start();
  hands->wait(Seconds{2});
  const Hash unfinished = paused(game).match().hash();
  click({"leave", "new." + game, "start", "cancel", "start", "continue"});
  EXPECT_EQ(paused(game).match().hash(), unfinished);
  click({"new"});
  if (!is_timed()) {
    click({"replace"});
  }
  EXPECT_NE(paused(game).match().hash(), unfinished);
  EXPECT_EQ(paused(game).ticks(), Ticks{0});
}

TEST_P(EveryGame, WatchingBotsSavesAndRecordsNothing) {
  shell().start(shell().machine(game), {.options = Options{}, .watched_bot = "random"});
  hands->wait_for("result");
  EXPECT_TRUE(shell().keeper.records().empty());
  EXPECT_FALSE(shell().keeper.has_unfinished(shell().machine(game)));
}

TEST_P(EveryGame, ADamagedSaveIsRefusedByNameAndNeverOverwritten) {
  start();
  close();
  SQLite::Database database(folder / "quarters.db", SQLite::OPEN_READWRITE);
  database.exec("UPDATE saves SET snapshot = substr(snapshot, 1, 40)");
  restart();
  EXPECT_THAT(screen(), HasSubstr("this save is damaged"));
  click({"ok"});
  start();
  close();
  EXPECT_EQ(database.execAndGet("SELECT length(snapshot) FROM refused_saves").getInt(), 40);
}

TEST_P(EveryGame, ASaveWhoseReplayIsDamagedStillPlaysOn) {
  start();
  const Hash saved = paused(game).match().hash();
  close();
  SQLite::Database database(folder / "quarters.db", SQLite::OPEN_READWRITE);
  database.exec("UPDATE saves SET replay = substr(replay, 1, 40)");
  restart();
  EXPECT_THAT(screen(), HasSubstr("this replay is damaged"));
  click({"ok", "play." + game});
  const host::Session resumed = paused(game);
  EXPECT_EQ(resumed.match().hash(), saved);
  EXPECT_FALSE(resumed.replay().starts_at_setup);
  restart();
  EXPECT_EQ(scope(), "launcher");
  EXPECT_EQ(database.execAndGet("SELECT length(replay) FROM refused_saves").getInt(), 40);
}

TEST_F(Visit, AReloadAppliesAtOnceAndAFailedOneLeavesTheMatchRunning) {
  click({"play.top", "start"});
  hands->wait(Seconds{4});
  folder.write("top/tuning.toml", "\nmax_speed = -3\n");
  hands->press(Key::f5);
  EXPECT_THAT(screen(), HasSubstr("top/tuning.toml:2: tuning.max_speed"));
  click({"ok"});
  EXPECT_EQ(scope(), "match");

  folder.write("top/tuning.toml", "spin_drain_idle_per_sec = 50\n");
  hands->press(Key::f5);
  const store::Record record = play_to_the_end();
  EXPECT_THAT(screen(), HasSubstr("Running down took"));
  EXPECT_THAT(screen(), HasSubstr("Changed tuning: no records are set"));
  EXPECT_TRUE(std::ranges::any_of(verified(record).entries,
                                  [](const auto& entry) { return std::holds_alternative<host::ReloadEntry>(entry); }));
}

TEST_F(Visit, WatchedTablesAreReloadedWhenOneIsSaved) {
  restart([](Surroundings& surroundings) { surroundings.watches_tables = true; });
  hands->wait(Seconds{1});
  EXPECT_THAT(screen(), Not(HasSubstr("reloaded")));
  folder.write("pong/bots.toml", "easy.name = 'Wall'\n");
  hands->wait(Seconds{1});
  click({"play.pong"});
  EXPECT_THAT(screen(), HasSubstr("Wall"));
}

TEST_F(Visit, AWrongTuningFileIsReportedAndTheArcadeStillOpens) {
  EXPECT_THAT(testing::contents_of(folder / "top/tuning.toml"), HasSubstr("\n# arena_radius"));
  folder.write("top/tuning.toml", "arena_raduis = 9\n");
  restart();
  EXPECT_THAT(screen(), HasSubstr("arena_radius"));
  click({"ok", "play.top", "start"});
  EXPECT_EQ(scope(), "match");
}

TEST_F(Visit, AGameSavedWithAModGoesOnWithoutIt) {
  folder.write(
      "mod/top/weapons.toml",
      "[fork]\nname = 'Fork'\nmelee = { base_damage = 9, blades = 2, reach = 1, arc = 9, hit_cooldown = 1 }\n");
  restart([&](Surroundings& surroundings) { surroundings.mods = {folder / "mod"}; });
  click({"play.top", "garage", "weapon_wheel.fork", "back", "start"});
  restart();
  click({"play.top"});
  EXPECT_THAT(screen(), HasSubstr("Fork"));
  const store::Record record = play_to_the_end();
  EXPECT_THAT(record.result.marks, ::testing::ElementsAre("modded"));
  verified(record);
  click({"setup"});
  EXPECT_THAT(screen(), HasSubstr("fork (missing)"));
}

TEST_P(EveryGame, TheDebugOverlayShowsTheTickAndTheHash) {
  start();
  hands->wait(Seconds{1});
  hands->press(Key::f3);
  const host::Session session = paused(game);
  EXPECT_THAT(screen(),
              HasSubstr("tick " + std::to_string(session.ticks().value) + "   hash " + to_hex(session.match().hash())));
}

}  // namespace
}  // namespace quarters::app
