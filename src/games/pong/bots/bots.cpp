#include "games/pong/bots/bots.hpp"

#include <algorithm>
#include <cmath>

#include "games/pong/bots/shots.hpp"
#include "games/pong/rules/state.hpp"

namespace quarters::pong {
namespace {

/// Sends any legal command, and holds it for a while.
class RandomBot final : public PongBot {
 public:
  RandomBot(Seconds hold, Rng rng) : hold_(hold), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& view) override {
    count_down(wait_);
    if (is_running(wait_) || view.winner) {
      return std::nullopt;
    }
    wait_ = view.ticks(hold_);
    return rng_.pick(choices(rules, view));
  }

 private:
  Seconds hold_;
  Rng rng_;
  Ticks wait_;
};

/// Bell-shaped, with a standard deviation of 1.
float bell(Rng& rng) {
  float sum = 0;
  for (int draw = 0; draw < 3; ++draw) {
    sum += rng.between(-1, 1);
  }
  return sum;
}

/// Looks up a few times a second, and each time sets one steady speed. So it moves smoothly, with few commands.
class SkilledBot final : public PongBot {
 public:
  SkilledBot(BotSpec spec, Rng rng) : spec_(std::move(spec)), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& view) override {
    const Ball seen = see_late(view);
    const bool is_coming = seen.velocity.x * forward(view.seat) < 0;
    if (is_coming != std::exchange(was_coming_, is_coming)) {
      plan_ = is_coming ? plan_return(rules, view) : Plan{};
      wait_ = {};
    }
    if (!view.may_serve(view.seat)) {
      serve_plan_.reset();
    } else if (is_ready_to_serve(view)) {
      return Serve{};
    }
    count_down(wait_);
    if (is_running(wait_) || view.winner) {
      return std::nullopt;
    }
    wait_ = std::max(Ticks{1}, view.ticks(spec_.think_every));
    const Axis axis = steer(rules.tuning, view, is_coming ? meeting(view, seen) : resting_place(view));
    return axis == std::exchange(held_, axis) ? std::nullopt : std::optional<Command>(Move{axis});
  }

 private:
  /// Drawn once for each ball, so that a mistake looks like a misjudgement and not like a tremor.
  struct Plan {
    float offset = 0;
    Length slip;
    float misreading = 0;
  };

  struct ServePlan {
    float y = 0;
    Ticks wait;
  };

  /// The ball as it was one reaction time ago.
  Ball see_late(const View& view) {
    memory_.resize(static_cast<std::size_t>(view.ticks(spec_.reaction).value) + 1);
    memory_[oldest_] = view.ball;
    oldest_ = (oldest_ + 1) % memory_.size();
    return memory_[oldest_];
  }

  Plan plan_return(const Rules& rules, const View& view) {
    const bool searches = spec_.style == BotStyle::lookahead && view.ball.velocity.x * forward(view.seat) < 0;
    Plan plan;
    plan.offset = searches ? search_offset(rules, view, spec_, rng_) : spec_.daring * rng_.between(-1, 1);
    plan.slip = spec_.aim_error * bell(rng_);
    plan.misreading = spec_.read_error * bell(rng_);
    return plan;
  }

  /// True once for each serve, after a stroll to a fresh place.
  bool is_ready_to_serve(const View& view) {
    if (!serve_plan_) {
      // At the start of a match it takes all the time allowed, so that a person can get ready.
      const bool is_first = view.games_played() == 0 && view.points == BySeat<int>{};
      serve_plan_ = {.y = view.court.height.value * rng_.between(0.25F, 0.75F),
                     .wait = (is_first ? view.serve_in : view.pause_left + view.ticks(spec_.serve_delay)) + Ticks{1}};
    }
    serve_plan_->wait -= Ticks{1};
    return serve_plan_->wait == Ticks{0};
  }

  /// The misreading grows with the ball's speed and the time that it has yet to fly, so it fades as the ball nears.
  [[nodiscard]] Arrival meeting(const View& view, const Ball& seen) const {
    const Arrival read = read_flight(view, seen, spec_.bounces);
    const float error = plan_.slip.value + (plan_.misreading * length(seen.velocity) * read.after.value);
    return {.after = read.after - spec_.reaction, .y = read.y + error - (view.reach(view.seat).value * plan_.offset)};
  }

  [[nodiscard]] Arrival resting_place(const View& view) const {
    const float middle = view.court.height.value / 2;
    const float here = view.paddle(view.seat).position.y;
    const float roam = middle * (1 - spec_.recovery);
    const float y = serve_plan_ ? serve_plan_->y : std::clamp(here, middle - roam, middle + roam);
    return {.after = spec_.think_every, .y = y};
  }

  /// The speed that gets there by the next look, or by the ball's arrival if that is sooner.
  [[nodiscard]] Axis steer(const Tuning& tuning, const View& view, Arrival target) const {
    const Paddle& paddle = view.paddle(view.seat);
    const float half = paddle.length.value / 2;
    const float gap = std::clamp(target.y, half, view.court.height.value - half) - paddle.position.y;
    if (std::abs(gap) < view.ball.radius.value) {
      return {};
    }
    const Seconds next_look = view.seconds(wait_);
    const Seconds time = target.after > view.dt ? std::min(target.after, next_look) : next_look;
    return Axis::nearest(std::clamp(gap / (tuning.paddle_speed.value * time.value), -spec_.effort, spec_.effort));
  }

  BotSpec spec_;
  Rng rng_;
  std::vector<Ball> memory_;
  std::size_t oldest_ = 0;
  bool was_coming_ = false;
  Plan plan_;
  std::optional<ServePlan> serve_plan_;
  Ticks wait_;
  std::optional<Axis> held_;  ///< Unknown at first: the bot may be taking a seat from someone else.
};

}  // namespace

std::vector<std::string_view> bot_names(const Rules& rules) { return rules.bots.ids(); }

std::unique_ptr<PongBot> make_bot(const Rules& rules, std::string_view name, Rng rng) {
  const BotSpec& spec = *rules.bots.find(name);
  switch (spec.style) {
    case BotStyle::random:
      return std::make_unique<RandomBot>(spec.think_every, rng);
    case BotStyle::greedy:
    case BotStyle::lookahead:
      break;
  }
  return std::make_unique<SkilledBot>(spec, rng);
}

}  // namespace quarters::pong
