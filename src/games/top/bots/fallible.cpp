// A bot with a person's limits: it sees its rival late, thinks a few times a second, and aims imperfectly.
#include <deque>

#include "games/top/bots/bots.hpp"
#include "games/top/bots/tactics.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// More than a tick of drain or poison.
constexpr Spin least_blow{0.1F};

class FallibleBot final : public TopBot {
 public:
  FallibleBot(BotSpec spec, Rng rng) : spec_(std::move(spec)), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& view) override {
    const Top& me = view.tops[index(view.seat)];
    const Top* rival = view.nearest_rival(me);
    if (view.phase != Phase::fight || rival == nullptr || me.out) {
      sightings_.clear();
      lull_ = {};
      wait_ = view.ticks(spec_.reaction);
      return send({});
    }
    const Situation now{
        .tuning = rules.tuning, .world = view, .spec = spec_, .me = me, .rival = *rival, .seen = recall(view, *rival)};
    lull_ = std::exchange(rivals_spin_, rival->spin) - rival->spin > least_blow ? Ticks{} : lull_ + Ticks{1};
    Steer steer = sent_.value_or(Steer{});
    count_down(wait_);
    if (!is_running(wait_)) {
      wait_ = view.ticks(spec_.think_every);
      steer = think(rules, now);
    }
    steer.fire = wants_fire(now, lateness_);
    return send(steer);
  }

 private:
  /// The rival as it was a reaction time ago, carried forward as if it had kept its course.
  Sighting recall(const View& view, const Top& rival) {
    if (std::exchange(watched_, rival.id) != rival.id) {
      sightings_.clear();
    }
    sightings_.push_back({.position = rival.position, .velocity = rival.velocity});
    while (std::ssize(sightings_) > view.ticks(spec_.reaction).value + 1) {
      sightings_.pop_front();
    }
    const Sighting old = sightings_.front();
    const Vec2 carried = old.position + old.velocity * view.seconds(Ticks{std::ssize(sightings_) - 1}).value;
    return {.position = clamp_length(carried, (view.arena_radius - rival.radius).value), .velocity = old.velocity};
  }

  Steer think(const Rules& rules, const Situation& now) {
    const bool is_alert = rng_.chance(spec_.alertness);
    const Vec2 slip = unit_vector(to_radians(spec_.steer_error * rng_.between(-1, 1)));
    lateness_ = spec_.timing_error * rng_.between(-1, 1);
    Plan plan = spec_.style == BotStyle::lookahead ? rehearsed_plan(rules, now, now.world.seconds(lull_), rng_)
                                                   : obvious_plan(now, is_alert);
    plan.heading = rotated(plan.heading, slip);
    return carry_out(now, plan);
  }

  std::optional<Command> send(const Steer& steer) {
    return std::exchange(sent_, steer) == steer ? std::nullopt : std::optional<Command>(steer);
  }

  BotSpec spec_;
  Rng rng_;
  EntityId watched_{};
  std::deque<Sighting> sightings_;
  std::optional<Steer> sent_;
  Ticks wait_;
  Seconds lateness_;
  Spin rivals_spin_;
  Ticks lull_;
};

}  // namespace

std::unique_ptr<TopBot> make_fallible_bot(const BotSpec& spec, Rng rng) {
  return std::make_unique<FallibleBot>(spec, rng);
}

}  // namespace quarters::top
