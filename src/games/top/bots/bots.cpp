#include "games/top/bots/bots.hpp"

#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

/// Holds a random input for a while, then another.
class RandomBot final : public TopBot {
 public:
  RandomBot(Seconds hold, Rng rng) : hold_(hold), rng_(rng) {}

  std::optional<Command> decide(const Rules& /*rules*/, const View& view) override {
    count_down(wait_);
    if (is_running(wait_)) {
      return std::nullopt;
    }
    wait_ = view.ticks(hold_);
    Steer steer = Steer::towards(unit_vector(full_turn * rng_.unit()));
    steer.fire = rng_.below(2) == 0;
    steer.skill = rng_.below(2) == 0;
    return steer;
  }

 private:
  Seconds hold_;
  Rng rng_;
  Ticks wait_;
};

}  // namespace

std::vector<std::string_view> bot_names(const Rules& rules) {
  std::vector<std::string_view> names = rules.bots.ids();
  std::ranges::copy(rules.circuit.ids(), std::back_inserter(names));
  return names;
}

std::unique_ptr<TopBot> make_bot(const Rules& rules, std::string_view name, Rng rng) {
  const BotSpec spec = rules.bot(name).value_or(BotSpec{});
  switch (spec.style) {
    case BotStyle::random:
      return std::make_unique<RandomBot>(spec.think_every, rng);
    case BotStyle::greedy:
    case BotStyle::lookahead:
      break;
  }
  return make_fallible_bot(spec, rng);
}

}  // namespace quarters::top
