// Replays that were altered, or recorded under rules that have since changed.
#include <gmock/gmock.h>

#include <functional>

#include "kernel/json.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/marbles.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {
namespace {

host::Replay marbles_replay() {
  host::Session session = new_session(marbles(), "1");
  Monkey().finish(session);
  return session.replay();
}

/// As if the scoring had been corrected since it was recorded.
host::Replay outdated_replay() {
  host::Replay replay = marbles_replay();
  replay.tables = tables_of(marbles(), {"tuning.most_luck=100"})->tree;
  return replay;
}

TEST(Playback, NamesTheFirstTickThatDiffers) {
  EXPECT_EQ(played_through(marbles(), outdated_replay()).first_difference(), Ticks{1});

  host::Replay replay = marbles_replay();
  auto& fifth = std::get<host::CommandEntry>(replay.entries[4]);
  fifth.seat = Seat{9};
  EXPECT_EQ(played_through(marbles(), replay).first_difference(), fifth.tick);
}

TEST(Playback, UnderOtherRulesResumesFromEachSnapshotAndEndsOnTheRecordedResult) {
  const host::Replay replay = outdated_replay();
  ASSERT_GT(replay.checkpoints.size(), 2);
  host::Playback playback(marbles(), replay);
  for (const host::Checkpoint& checkpoint : replay.checkpoints) {
    while (playback.position() < replay.step_of(checkpoint)) {
      playback.step();
    }
    EXPECT_EQ(playback.match().hash(), checkpoint.hash);
  }
  EXPECT_TRUE(playback.at_end());
  EXPECT_EQ(playback.match().hash(), replay.end_hash);
}

TEST(Playback, TakenOverUnderOtherRulesRecordsFromThere) {
  host::Playback playback(marbles(), outdated_replay());
  playback.seek(host::Step{100});
  host::Session session = playback.take_over();
  Monkey().finish(session);
  EXPECT_FALSE(session.replay().starts_at_setup);
  EXPECT_EQ(played_through(marbles(), session.replay()).first_difference(), std::nullopt);
}

TEST(Playback, NoticesAnAlteredSnapshotOrEnding) {
  host::Replay replay = marbles_replay();
  replay.end_hash = Hash{1};
  EXPECT_EQ(played_through(marbles(), replay).first_difference(), replay.end_tick);
  *replay.checkpoints[1].state.find("deck") = parse_json("[9, 9, 9]");
  EXPECT_EQ(played_through(marbles(), replay).first_difference(), replay.checkpoints[1].tick);
}

TEST(Playback, StopsAtEitherEnd) {
  host::Playback playback(marbles(), marbles_replay());
  playback.seek(host::Step{1'000'000});
  playback.step();
  EXPECT_TRUE(playback.at_end());
  playback.seek(host::Step{-5});
  EXPECT_EQ(playback.position(), host::Step{0});
  EXPECT_EQ(playback.first_difference(), std::nullopt);
}

TEST(Playback, AReplayWhosePartsDisagreeIsRefusedBeforeItPlays) {
  const std::vector<std::pair<const char*, std::function<void(host::Replay&)>>> faults{
      {"no starting state", [](host::Replay& replay) { replay.checkpoints.clear(); }},
      {"entries: they are out", [](host::Replay& replay) { std::swap(replay.entries[1], replay.entries[2]); }},
      {"checkpoints: they are out", [](host::Replay& replay) { replay.checkpoints[1].entries = 1000; }},
      {"does not cover", [](host::Replay& replay) { replay.end_tick = Ticks{1'000'000'000'000}; }},
      {"does not cover", [](host::Replay& replay) { replay.pulse.pop_back(); }}};
  for (const auto& [reason, spoil] : faults) {
    host::Replay replay = marbles_replay();
    spoil(replay);
    EXPECT_THAT(error_of([&] { return host::unpack_replay(pack(replay)); }), ::testing::HasSubstr(reason));
  }
}

}  // namespace
}  // namespace quarters::testing
