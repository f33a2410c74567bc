// How the shipped bots fare against each other, and against the ways that people play.
#include <deque>
#include <functional>

#include "tests/games/pong/fixture.hpp"

namespace quarters::pong {
namespace {

const Rules& shipped_rules() {
  static const host::Tables tables = testing::tables_of(game_type());
  return host::rules_of<Pong>(*tables);
}

/// Sees the ball's height 0.3 s late, foresees nothing, and has only keys.
class Newcomer final : public PongBot {
 public:
  std::optional<Command> decide(const Rules& /*rules*/, const View& view) override {
    heights_.push_back(view.ball.position.y);
    if (std::ssize(heights_) > view.ticks(Seconds{0.3F}).value + 1) {
      heights_.pop_front();
    }
    const float gap = heights_.front() - view.paddle(view.seat).position.y;
    return Move{Axis::nearest(std::abs(gap) < 30 ? 0 : gap)};
  }

 private:
  std::deque<float> heights_;
};

/// Repeats some axes, each for the same number of ticks, without looking.
class Pattern final : public PongBot {
 public:
  Pattern(std::vector<float> axes, std::size_t ticks_each) : axes_(std::move(axes)), ticks_each_(ticks_each) {}

  std::optional<Command> decide(const Rules& /*rules*/, const View& /*view*/) override {
    return Move{Axis::nearest(axes_[ticks_++ / ticks_each_ % axes_.size()])};
  }

 private:
  std::vector<float> axes_;
  std::size_t ticks_each_;
  std::size_t ticks_ = 0;
};

using Maker = std::function<std::unique_ptr<PongBot>(Rng)>;

Maker bot(const char* name) {
  return [name](Rng rng) { return make_bot(shipped_rules(), name, rng); };
}

std::unique_ptr<PongBot> newcomer(Rng /*rng*/) { return std::make_unique<Newcomer>(); }

/// Means over the matches, for the left seat.
struct Series {
  double win_rate = 0;
  double point_share = 0;
  double mean_rally = 0;
  double minutes = 0;
  double commands = 0;
};

Series play_series(const Maker& left, const Maker& right, int matches, const Rules& rules = shipped_rules()) {
  Series series;
  const double weight = 1. / matches;
  for (int number = 0; number < matches; ++number) {
    const Seed seed{"balance " + std::to_string(number)};
    State state = start(rules, {.seed = seed});
    const std::array seated{left(Rng::stream(seed, "left")), right(Rng::stream(seed, "right"))};
    for (Sink unheard; !state.world.winner; tick(rules, state, unheard)) {
      for (const Seat seat : both_seats) {
        if (const std::optional<Command> command = seated[index(seat)]->decide(rules, view(rules, state, seat))) {
          EXPECT_TRUE(apply(rules, state, seat, *command, unheard).accepted());
          series.commands += seat == left_seat ? weight : 0;
        }
      }
      series.minutes += weight * static_cast<double>(state.world.dt.value) / 60;
    }
    const std::vector<Fact> told = facts(rules, state, left_seat);
    series.win_rate += state.world.winner == left_seat ? weight : 0;
    series.point_share += weight * value_of(told, "point_share");
    series.mean_rally += weight * value_of(told, "mean_rally");
  }
  return series;
}

auto is_within(double low, double high) { return ::testing::AllOf(::testing::Ge(low), ::testing::Le(high)); }

TEST(PongBalance, GreedyBeatsRandom) { EXPECT_GT(play_series(bot("greedy"), bot("random"), 40).win_rate, 0.9); }

TEST(PongBalance, LookaheadWinsMostPointsAgainstGreedyButNotAll) {
  EXPECT_THAT(play_series(bot("lookahead"), bot("greedy"), 30).point_share, is_within(0.55, 0.8));
}

TEST(PongBalance, EachPresetBeatsTheOneBelowAndHardCanBeBeaten) {
  EXPECT_GT(play_series(bot("normal"), bot("easy"), 20).win_rate, 0.75);
  EXPECT_GT(play_series(bot("hard"), bot("normal"), 20).win_rate, 0.75);
  EXPECT_GT(play_series(bot("lookahead"), bot("hard"), 20).win_rate, 0.5);
}

TEST(PongBalance, ANewcomerBeatsEasyAsOftenAsNotEvenAtTopSpeed) {
  EXPECT_GE(play_series(newcomer, bot("easy"), 100).win_rate, 0.5);
  Rules fast = shipped_rules();
  fast.tuning.multiplier_start = fast.tuning.multiplier_max;
  EXPECT_GE(play_series(newcomer, bot("easy"), 100, fast).win_rate, 0.5);
}

TEST(PongBalance, EqualBotsShareThePointsInShortRalliesWithFewCommands) {
  const Series series = play_series(bot("greedy"), bot("greedy"), 60);
  EXPECT_NEAR(series.point_share, 0.5, 0.04);
  EXPECT_THAT(series.mean_rally, is_within(3, 8));
  EXPECT_THAT(series.minutes, is_within(2, 7));
  EXPECT_LT(series.commands / (series.minutes * 60), 4);
}

TEST(PongBalance, NoFixedPatternBeatsGreedyOrLookahead) {
  const std::vector<std::vector<float>> patterns{{0}, {1}, {-1}, {1, -1}, {1, 0, -1, 0}, {0.3F, -0.3F}};
  for (const char* name : {"greedy", "lookahead"}) {
    for (const std::vector<float>& axes : patterns) {
      for (const std::size_t ticks_each : {1U, 8U, 25U, 65U}) {
        const Maker pattern = [&](Rng /*rng*/) { return std::make_unique<Pattern>(axes, ticks_each); };
        EXPECT_EQ(play_series(pattern, bot(name), 3).win_rate, 0) << name << ::testing::PrintToString(axes);
      }
    }
  }
}

}  // namespace
}  // namespace quarters::pong
