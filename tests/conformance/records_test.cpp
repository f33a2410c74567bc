// What saves and replays promise, for every game.
#include "tests/conformance/every_game.hpp"

namespace quarters::testing {
namespace {

host::Snapshot through_a_file(const host::Session& session) { return host::unpack_snapshot(pack(session.snapshot())); }

void expect_verifies(const host::Session& session) {
  const host::Playback playback = played_through(session.game(), session.replay());
  EXPECT_EQ(playback.first_difference(), std::nullopt);
  EXPECT_EQ(playback.match().hash(), session.match().hash());
  EXPECT_EQ(playback.ticks(), session.ticks());
}

}  // namespace

TEST_P(EveryGame, AStateReadsBackAsItWasWritten) {
  along_a_game("state", 3, [](const host::Session& session) {
    EXPECT_EQ(game().restore(session.match().tables(), session.match().state())->hash(), session.match().hash());
  });
}

TEST_P(EveryGame, ReloadingAtEveryStepGivesTheHashesOfNeverStopping) {
  host::Session straight = new_session(game(), "every step");
  std::unique_ptr<host::Match> reloaded = game().restore(straight.match().tables(), straight.match().state());
  Monkey().finish(straight);
  const host::Replay replay = straight.replay();
  auto entry = replay.entries.begin();
  Ticks tick;
  for (host::Step step; step < replay.length(); step += host::Step{1}) {
    reloaded = game().restore(reloaded->tables(), parse_json(to_json(reloaded->state())));
    if (entry != replay.entries.end() && tick_of(*entry) == tick) {
      const auto& sent = std::get<host::CommandEntry>(*entry++);
      ASSERT_TRUE(reloaded->apply(sent.seat, sent.command).accepted());
    } else {
      reloaded->tick();
      tick += Ticks{1};
    }
    ASSERT_TRUE(replay.matches_pulse(step, reloaded->hash())) << "at tick " << tick.value;
  }
  EXPECT_EQ(reloaded->hash(), straight.match().hash());
}

TEST_P(EveryGame, SavingAndLoadingAtAnyStepContinuesAlike) {
  host::Session straight = new_session(game(), "saves");
  host::Session resumed = new_session(game(), "saves");
  Rng when;
  for (Monkey first, second; straight.status().flow != Flow::over;) {
    if (straight.status().flow == Flow::awaiting || when.below(50) == 0) {
      resumed = host::Session::restore(game(), through_a_file(resumed));
    }
    first.step(straight);
    second.step(resumed);
    ASSERT_EQ(resumed.match().hash(), straight.match().hash()) << "at tick " << straight.ticks().value;
    ASSERT_EQ(resumed.ticks(), straight.ticks());
  }
  EXPECT_EQ(host::Session::restore(game(), through_a_file(resumed)).status().winners, straight.status().winners);
}

TEST_P(EveryGame, AReplayVerifies) { expect_verifies(finished_game("replay")); }

TEST_P(EveryGame, SeekingEitherWayEqualsPlayingStraightThrough) {
  host::Playback playback(game(), finished_game("seek").replay());
  std::vector<std::pair<Hash, Ticks>> straight{{playback.match().hash(), playback.ticks()}};
  while (!playback.at_end()) {
    playback.step();
    straight.emplace_back(playback.match().hash(), playback.ticks());
  }
  const std::size_t last = straight.size() - 1;
  std::vector<std::size_t> targets{0, last, last / 2, last / 2, 1, last - 1};
  for (const host::Checkpoint& checkpoint : playback.replay().checkpoints) {
    targets.push_back(static_cast<std::size_t>(playback.replay().step_of(checkpoint).value));
  }
  for (Rng rng; targets.size() < playback.replay().checkpoints.size() + 26;) {
    targets.push_back(rng.below(straight.size()));
  }
  for (const std::size_t target : targets) {
    playback.seek(host::Step{static_cast<std::int64_t>(target)});
    EXPECT_EQ(std::pair(playback.match().hash(), playback.ticks()), straight[target]) << "at step " << target;
  }
  EXPECT_EQ(playback.first_difference(), std::nullopt);
}

TEST_P(EveryGame, AReplayTakenOverMidwayGivesANewOneThatVerifies) {
  const host::Session original = finished_game("take over");
  host::Playback playback(game(), original.replay());
  playback.seek(playback.replay().length() / 2);
  host::Session session = playback.take_over();
  EXPECT_EQ(session.match().hash(), playback.match().hash());

  Monkey{.rng = {.counter = 99}}.finish(session);
  expect_verifies(session);
  EXPECT_TRUE(session.replay().starts_at_setup);
  EXPECT_THAT(session.replay().heading.marks, ::testing::ElementsAre(host::Mark::taken_over));
  EXPECT_NE(pack(session.replay()), pack(original.replay()));
}

TEST_P(EveryGame, AGameResumedTwiceEndsWithTheReplayOfOneThatNeverStopped) {
  const host::Session straight = finished_game("resume");
  host::Session session = new_session(game(), "resume");
  Monkey monkey;
  for (int sitting = 0; sitting < 2; ++sitting) {
    monkey.play(session, static_cast<int>(straight.replay().length().value / 3));
    session = host::Session::restore(game(), through_a_file(session), host::unpack_replay(pack(session.replay())));
  }
  monkey.finish(session);
  expect_verifies(session);
  EXPECT_TRUE(session.replay().starts_at_setup);
  EXPECT_EQ(session.replay().pulse, straight.replay().pulse);
}

TEST_P(EveryGame, AReplayThatStartsFromASaveVerifies) {
  host::Session session = new_session(game(), "loaded");
  Monkey monkey;
  monkey.play(session, 300);
  session = host::Session::restore(game(), through_a_file(session));
  monkey.play(session, 700);
  expect_verifies(session);
  EXPECT_FALSE(session.replay().starts_at_setup);
}

}  // namespace quarters::testing
