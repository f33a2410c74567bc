// Pour Decisions, through the real screens.
#include "app/cabinet/replay_player.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

class Pouring : public Visit {
 protected:
  Value saved(std::string_view key) {
    return *shell().keeper.resume(shell().machine("pour")).match().view(Seat{0}).find(key);
  }
  std::string saved_text(std::string_view key) { return to_json(saved(key)); }

  void start_without_the_tutorial() { click({"play.pour", "tutorial", "start"}); }

  void point_at_column(float column) {
    const ui::Rect beaker = hands->area_of("beaker").inset(8, 0);
    hands->send(ui::input::PointerMoved{beaker.at((column + 0.5F) / 96, 0.3F)});
  }

  void press_the_pointer(bool is_down) {
    hands->send(ui::input::PointerChanged{.place = shell().ui.devices.pointer(), .is_down = is_down});
  }

  /// Until the sand has settled and the tally has been shown.
  void pour_at(float column) {
    point_at_column(column);
    press_the_pointer(true);
    press_the_pointer(false);
    for (int frame = 0; frame < 110; ++frame) {
      arcade->frame({}, Seconds{0.1F});
    }
  }

  void play_the_tutorial() {
    click({"play.pour", "start"});
    for (const float column : {15.F, 15.F, 47.F}) {
      pour_at(column);
    }
  }

  std::string pour_under_way(std::string_view key) { return to_json(*saved("pouring").find(key)); }
};

TEST_F(Pouring, TheTutorialTeachesThreePoursAndTakesAMissBack) {
  click({"play.pour", "start"});
  pour_at(15);
  EXPECT_THAT(screen(), HasSubstr("LESSON 2 OF 3"));
  pour_at(80);
  EXPECT_THAT(screen(), HasSubstr("That one missed"));
  pour_at(15);
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("LESSON 3 OF 3"), HasSubstr("Mix (")));
  pour_at(47);
  EXPECT_EQ(scope(), "match.shop");
}

TEST_F(Pouring, QuittingInAShopOrAnOpenPackResumesThere) {
  play_the_tutorial();
  const std::string shop = screen();
  restart();
  click({"play.pour"});
  EXPECT_EQ(scope(), "match.shop");
  EXPECT_EQ(screen(), shop);

  click({"buy.2"});
  const std::string picks = saved_text("picks");
  const std::string money = saved_text("money");
  restart();
  click({"play.pour"});
  EXPECT_EQ(scope(), "match.pick");
  EXPECT_EQ(saved_text("picks"), picks);
  EXPECT_EQ(saved_text("money"), money);
}

TEST_F(Pouring, TheShopShowsTheLastRoundAndAPurchaseLeavesTheFocusWhereItWas) {
  play_the_tutorial();
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("of 450"), HasSubstr("Best pour: ")));
  hands->press(Key::enter);
  const std::string money = saved_text("money");
  EXPECT_NE(money, "7");
  hands->press(Key::enter);
  EXPECT_EQ(scope(), "match.shop");
  EXPECT_EQ(saved_text("money"), money);
}

TEST_F(Pouring, APurchaseThatCostsTooMuchSaysSoAndCostsNothing) {
  play_the_tutorial();
  const std::string money = saved_text("money");
  click({"buy.4"});
  EXPECT_THAT(screen(), HasSubstr("There is not enough money"));
  EXPECT_EQ(saved_text("money"), money);
}

TEST_F(Pouring, APourIsSavedAsSoonAsItIsMadeSoQuittingCannotTakeItBack) {
  start_without_the_tutorial();
  hands->press(Key::space);
  EXPECT_EQ(saved_text("phase"), "\"pouring\"");
  EXPECT_EQ(saved_text("pours_left"), "3");
}

TEST_F(Pouring, TheKeyboardChoosesAimsAndTilts) {
  start_without_the_tutorial();
  const Value hand = saved("hand");
  for (const Key key :
       {static_cast<Key>(static_cast<int>(Key::one) + 2), Key::left, Key::left, Key::e, Key::e, Key::space}) {
    hands->press(key);
  }
  EXPECT_EQ(pour_under_way("vial"), to_json(hand.as<Value::Array>()->at(2)));
  EXPECT_EQ(pour_under_way("x"), "44");
  EXPECT_EQ(saved("pouring").find("angle")->number(), 20);
}

TEST_F(Pouring, AGamepadChoosesAimsAndTilts) {
  using ui::PadButton;
  start_without_the_tutorial();
  const Value hand = saved("hand");
  for (const PadButton button : {PadButton::west, PadButton::right, PadButton::left_bumper, PadButton::south}) {
    hands->press(button);
  }
  EXPECT_EQ(pour_under_way("vial"), to_json(hand.as<Value::Array>()->at(1)));
  EXPECT_EQ(pour_under_way("x"), "51");
  EXPECT_EQ(saved("pouring").find("angle")->number(), -10);
}

TEST_F(Pouring, DraggingTiltsTheVialWithoutMovingIt) {
  start_without_the_tutorial();
  point_at_column(20);
  press_the_pointer(true);
  point_at_column(40);
  press_the_pointer(false);
  EXPECT_EQ(pour_under_way("x"), "20");
  EXPECT_GT(saved("pouring").find("angle")->number(), 20);
}

TEST_F(Pouring, NeitherSpeedNorSkippingNorTheFrameRateChangesTheOutcome) {
  std::vector<Hash> endings;
  for (int speed_ups = 0; speed_ups < 3; ++speed_ups) {
    restart();
    shell().start(shell().machine("pour"), {.seed = Seed{"pace"}, .options = Options{}});
    hands->wait(Driver::frame_time);
    if (shell().replacement) {
      click({"replace"});
    }
    hands->press(Key::space);
    hands->press(speed_ups == 2 ? Key::space : Key::f);
    for (int frame = 0; frame < 150; ++frame) {
      arcade->frame({}, Seconds{speed_ups == 2 ? 0.004F : 0.03F});
    }
    EXPECT_EQ(shell().ui.preferences.pace, speed_ups == 0 ? 2 : 4) << "the speed is remembered";
    endings.push_back(paused("pour").match().hash());
    EXPECT_NE(saved_text("phase"), "\"pouring\"");
  }
  EXPECT_THAT(endings, ::testing::Each(endings.front()));
}

TEST_F(Pouring, PressingOnceTooOftenToSkipPoursNothing) {
  click({"play.pour", "start"});
  for (int press = 0; press < 5; ++press) {
    hands->press(Key::space);
    hands->wait(Seconds{0.05F});
  }
  EXPECT_EQ(to_json(*paused("pour").match().view(Seat{0}).find("pours_left")), "2");
}

TEST_F(Pouring, ALostRunSaysWhyEarnsSomethingAndFillsTheCodex) {
  let_a_bot_stand_in("random");
  click({"play.pour", "start"});
  play_to_the_end();
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("Out of pours at"), HasSubstr("Unlocked: Demolition")));
  restart();
  click({"play.pour", "codex"});
  EXPECT_THAT(screen(), HasSubstr("Fire + Oil"));
  click({"back", "start"});
  EXPECT_THAT(screen(), Not(HasSubstr("LESSON")));
}

TEST_F(Pouring, TelemetryIsWrittenOnlyOnceItIsSwitchedOn) {
  let_a_bot_stand_in("random");
  click({"play.pour", "start"});
  play_to_the_end();
  restart([](Surroundings& surroundings) { surroundings.stand_in = "random"; });
  EXPECT_FALSE(std::filesystem::exists(folder / "telemetry"));
  click({"play.pour", "telemetry", "tutorial", "start"});
  play_to_the_end();
  close();
  const std::string log = testing::contents_of(folder / "telemetry/pour.jsonl");
  EXPECT_THAT(log, ::testing::StartsWith(R"({"event":"run_start")"));
  EXPECT_THAT(log,
              ::testing::ContainsRegex(R"("event":"pour","vial":"water","x":[0-9]+,"angle":[-0-9.]+,"reactions":)"));
  EXPECT_THAT(log, HasSubstr(R"({"event":"shop","offered":[)"));
  EXPECT_THAT(log, HasSubstr(R"({"event":"run_end","won":false,"ante":)"));
}

TEST_F(Pouring, AReplayPausesAtEachTurnSeeksEitherWayAndCanBeTakenOver) {
  let_a_bot_stand_in("random");
  click({"play.pour", "start"});
  const host::Replay replay = verified(play_to_the_end());
  const Machine& machine = shell().machine("pour");
  ReplayPlayer straight(machine, host::Playback(machine.cabinet->game(), replay));
  EXPECT_GT(straight.last_tick(), replay.end_tick + Ticks{60} * std::ssize(replay.entries));
  std::vector<Hash> played;
  for (Ticks time; time <= straight.last_tick(); time += Ticks{1}) {
    straight.seek(time);
    played.push_back(straight.playback().match().hash());
  }
  EXPECT_EQ(played.back(), replay.end_hash);
  ReplayPlayer jumping(machine, host::Playback(machine.cabinet->game(), replay));
  for (Rng rng; const std::size_t time :
                {played.size() - 1, std::size_t{0}, rng.below(played.size()), played.size() / 2, played.size() / 3}) {
    jumping.seek(Ticks{static_cast<std::int64_t>(time)});
    EXPECT_EQ(jumping.playback().match().hash(), played[time]) << time;
  }

  click({"replay", "timeline", "take_over", "seat.0"});
  EXPECT_TRUE(verified(play_to_the_end()).starts_at_setup);
  EXPECT_THAT(screen(), HasSubstr("This run unlocks nothing"));
}

TEST_F(Pouring, ABotThinkingBehindTheFramesPlaysTheSameGame) {
  std::vector<std::string> endings;
  for (const Thinking thinking : {Thinking::awaited, Thinking::behind_the_frames}) {
    LiveGame game(shell().machine("pour"),
                  shell().machine("pour").start({.seed = Seed{"bot"}, .options = Options{}, .watched_bot = "greedy"}));
    while (game.session().replay().entries.size() < 4) {
      game.advance(Seconds{0.5F}, shell().ui, shell().ui.cues, thinking);
    }
    endings.push_back(game.session().replay().pulse);
  }
  EXPECT_EQ(endings[0], endings[1]);
}

TEST_F(Pouring, AReloadWaitsUntilTheRoundEnds) {
  click({"play.pour", "start"});
  folder.write("pour/tuning.toml", "stats.reroll_cost = 2\nround_pay = [30, 4, 5]\n");
  hands->press(Key::f5);
  for (const float column : {15.F, 15.F, 47.F}) {
    pour_at(column);
  }
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("Reroll $2"), HasSubstr("+$3\n")));
}

TEST_F(Pouring, TheSandboxPaintsSavesAndOpensScenes) {
  const std::string name = "沙/<b>..";
  click({"play.pour", "sandbox", "run", "paint.water", "scene", "save"});
  type(name);
  const std::string scene = testing::contents_of(folder / "files/pour/沙／<b>...txt");
  EXPECT_THAT(scene, HasSubstr(".wwwww."));

  folder.write("files/pour/a.txt", "ss\r\nsZ\r\n");
  click({"clear", "open", "file.0"});
  EXPECT_THAT(screen(), HasSubstr("a.txt: line 2, column 2"));
  click({"ok", "open"});
  EXPECT_THAT(screen(), HasSubstr(name));
  click({"file.1", "save"});
  type("copy");
  EXPECT_EQ(testing::contents_of(folder / "files/pour/copy.txt"), scene);
}

TEST_F(Pouring, TheSandboxCanBePaintedWithAGamepadAlone) {
  using ui::PadButton;
  click({"play.pour", "sandbox", "paint.glass"});
  hands->send(ui::input::PointerMoved{hands->area_of("scene").centre()});
  hands->press(PadButton::south);
  hands->send(ui::input::PadChanged{.button = PadButton::south});
  hands->send(ui::input::StickMoved{.position = {1, 0}});
  hands->wait(Seconds{0.5F});
  hands->send(ui::input::StickMoved{});
  hands->press(PadButton::east);
  EXPECT_EQ(scope(), "lobby.sandbox");
  click({"save"});
  type("line");
  EXPECT_THAT(testing::contents_of(folder / "files/pour/line.txt"), HasSubstr(std::string(25, '#')));
}

}  // namespace
}  // namespace quarters::app
