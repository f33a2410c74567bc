// Replays, take-overs, codes, daily challenges and records, through the real screens.
#include "app/cabinet/replay_player.hpp"
#include "app/cabinet/standing.hpp"
#include "host/container.hpp"
#include "kernel/limits.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

TEST_P(EveryDuel, AReplayTakenOverMidwayGivesANewOneThatVerifies) {
  let_a_bot_stand_in("random");
  start();
  const host::Replay first = verified(play_to_the_end());
  click({"replay", "timeline", "take_over", "seat.1"});
  const Ticks midway = paused(game).ticks();
  EXPECT_NEAR(static_cast<double>(midway.value), static_cast<double>(first.end_tick.value) / 2, 2);
  click({"resume"});

  const store::Record record = play_to_the_end();
  const host::Replay second = verified(record);
  const auto shared = static_cast<std::size_t>(4 * midway.value);
  EXPECT_EQ(second.pulse.substr(0, shared), first.pulse.substr(0, shared));
  EXPECT_NE(second.end_hash, first.end_hash);
  EXPECT_EQ(record.result.seat, Seat{1});
  EXPECT_EQ(record.result.players.front().bot, first.heading.players.back().bot);
  EXPECT_THAT(screen(), HasSubstr("Taken over: no records are set"));
  EXPECT_EQ(standing_in(shell().keeper.records(), game, {}).played, 1);
}

TEST_P(EveryDuel, SeekingEitherWayGivesTheStateThatWasPlayed) {
  let_a_bot_stand_in("random");
  start();
  const host::Replay replay = verified(play_to_the_end());
  std::vector<Hash> played;
  for (host::Playback straight(registry().find(game), replay); !straight.at_end(); straight.step()) {
    played.resize(static_cast<std::size_t>(straight.ticks().value) + 1, straight.match().hash());
  }
  ReplayPlayer player(shell().machine(game), host::Playback(registry().find(game), replay));
  Rng rng;
  for (int jump = 0; jump < 20; ++jump) {
    const std::size_t tick = 1 + rng.below(played.size() - 1);
    for (const std::size_t target : {tick, tick - 1, tick}) {
      player.seek(Ticks{static_cast<std::int64_t>(target)});
      EXPECT_EQ(player.playback().match().hash(), played[target]) << target;
    }
  }
  for (int frame = 0; frame < 100; ++frame) {
    player.scout();
  }
  EXPECT_GE(std::ranges::count_if(player.moments(), [](const auto& timed) { return timed.moment.is_major; }), 2);
}

TEST_P(EveryDuel, TheViewerPausesStepsAndChangesSpeed) {
  start();
  play_to_the_end();
  click({"replay", "speed.more", "speed.more", "speed.more", "speed.more"});
  hands->wait(Seconds{1.05F});
  EXPECT_THAT(screen(), HasSubstr("×8\n0:08 /"));
  hands->press(Key::f3);
  click({"play"});
  hands->wait(Seconds{1});
  EXPECT_THAT(screen(), HasSubstr("tick 503 "));
  click({"step_back", "step_back", "step"});
  EXPECT_THAT(screen(), HasSubstr("tick 502 "));
}

TEST_P(EveryGame, ACodePastedIntoANewProfileGivesTheSameHashes) {
  let_a_bot_stand_in("random");
  click({"play." + game});
  if (game == "top") {
    click({"quick_battle", "opponent.normal", "garage", "shaft.spring", "back"});
  } else if (game == "pong") {
    click({"opponent.normal", "format.set"});
  } else if (game == "pour") {
    click({"unlock_all", "beakers.basin", "stakes.iron_stake"});
  }
  click({"start"});
  const host::Replay mine = verified(play_to_the_end());
  click({"copy", "home", "profiles", "profile.2", "seed", "paste", "ok"});
  EXPECT_TRUE(shell().keeper.records().empty());

  const store::Record theirs = play_to_the_end();
  EXPECT_EQ(verified(theirs).pulse, mine.pulse);
  EXPECT_THAT(theirs.result.marks, ::testing::ElementsAre("chosen_seed"));
}

TEST_P(EveryGame, ATypedSeedIsShownAndMarked) {
  click({"seed"});
  type("  my seed ");
  click({game});
  EXPECT_THAT(screen(), HasSubstr("Seed my seed\n"));
  EXPECT_THAT(paused(game).heading().marks, ::testing::ElementsAre(host::Mark::chosen_seed));
}

TEST_F(Visit, AMistypedCodeIsRefusedAndCanBeMended) {
  click({"seed"});
  type("pong:12:p+easy:0000");
  EXPECT_EQ(scope(), "launcher/prompt");
  EXPECT_THAT(screen(), HasSubstr("cut short or mistyped"));
}

TEST_P(EveryGame, OnlyTheDaysFirstAttemptIsRecordedEvenIfItIsAbandoned) {
  click({"daily." + game, "begin"});
  const Hash first = paused(game).match().hash();
  EXPECT_TRUE(paused(game).heading().marks.empty());
  restart();
  click({"daily." + game});
  EXPECT_TRUE(paused(game).heading().marks.empty()) << "the button goes on with the attempt";
  click({"new"});
  EXPECT_THAT(screen(), HasSubstr("It is a daily challenge"));
  click({"replace"});
  restart();
  click({"daily." + game, "begin", "replace"});
  EXPECT_THAT(screen(), HasSubstr("Daily practice"));
  EXPECT_EQ(paused(game).match().hash(), first);
  EXPECT_THAT(paused(game).heading().marks, ::testing::ElementsAre(host::Mark::repeated_daily));

  restart([](Surroundings& surroundings) {
    surroundings.now = [today = surroundings.now()] { return today + std::chrono::hours{12}; };
    surroundings.stand_in = "random";
  });
  click({"daily." + game, "begin", "replace"});
  EXPECT_EQ(play_to_the_end().result.seed, "daily-2026-06-22");
  EXPECT_NE(daily_result(shell().keeper.records(), game, "2026-06-22"), nullptr);
}

TEST_F(Visit, OldReplaysMakeWayForNewOnesUnlessStarred) {
  Settings settings;
  settings.replays_kept = 1;
  shell().change_settings(settings);
  for (int game = 0; game < 3; ++game) {
    click({"play.pong", "start"});
    play_to_the_end();
    click({"home"});
    if (game == 0) {
      click({"replays", "star.0", "back"});
    }
  }
  restart();
  const auto has_replay = [](bool has) { return ::testing::Field(&store::Record::has_replay, has); };
  EXPECT_THAT(shell().keeper.records(), ::testing::ElementsAre(has_replay(true), has_replay(false), has_replay(true)));
}

TEST_F(Visit, AnExportedReplayOpensWhenItIsDroppedAndABadOneSaysWhy) {
  click({"play.pong", "start"});
  play_to_the_end();
  click({"home", "replays", "export.0"});
  const std::string file = desk.clipboard;
  click({"export.0"});
  EXPECT_NE(desk.clipboard, file);

  const std::string whole = testing::contents_of(file);
  const std::string newer =
      host::pack(host::FileKind::replay, host::unpack(host::FileKind::replay, whole), host::format_version + 1);
  for (const auto& [bytes, reason] :
       {std::pair{whole.substr(0, 99), "cut short"}, std::pair{std::string(whole).replace(99, 2, "!!"), "altered"},
        std::pair{newer, "newer"}}) {
    hands->send(ui::input::FileDropped{folder.write("bad.replay", bytes)});
    EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("bad.replay"), HasSubstr(reason)));
    click({"ok"});
  }
  hands->send(ui::input::FileDropped{file});
  EXPECT_EQ(scope(), "viewer");
}

TEST_F(Visit, ADroppedBoardPastTheLimitIsRefusedRatherThanCutShort) {
  hands->send(
      ui::input::FileDropped{folder.write("board.txt", "*.\n..\n" + std::string(limits::option_file_bytes, '\n'))});
  EXPECT_THAT(screen(), HasSubstr("16 MiB"));
}

TEST(Records, StreaksAndBestsCountOnlyUnmarkedGamesPlayedAlone) {
  using store::Outcome;
  const auto game = [](Outcome outcome, double time, std::vector<std::string> marks = {}, std::string rival = "easy") {
    return store::Record{.result = {.game = "top",
                                    .players = {{}, {.bot = std::move(rival)}},
                                    .outcome = outcome,
                                    .facts = {{"time", time}},
                                    .marks = std::move(marks)}};
  };
  const std::array records{game(Outcome::won, 30),
                           game(Outcome::won, 25),
                           game(Outcome::lost, 0),
                           game(Outcome::won, 40),
                           game(Outcome::lost, 1, {"tuned"}),
                           game(Outcome::won, 2, {}, "")};
  const std::array bests{ui::Best{.fact = "time", .is_lowest = true}, ui::Best{.fact = "time"}};
  const Standing standing = standing_in(records, "top", bests);
  EXPECT_EQ(standing.played, 4);
  EXPECT_EQ(standing.wins, 3);
  EXPECT_EQ(standing.streak, 1);
  EXPECT_EQ(standing.best_streak, 2);
  EXPECT_THAT(standing.bests, ::testing::ElementsAre(25, 40));
  EXPECT_EQ(standing_in(records, "pong", bests).played, 0);
}

}  // namespace
}  // namespace quarters::app
