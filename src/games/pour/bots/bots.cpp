#include "games/pour/bots/bots.hpp"

#include "games/pour/bots/aiming.hpp"
#include "games/pour/bots/shopping.hpp"

namespace quarters::pour {
namespace {

class RandomBot final : public PourBot {
 public:
  explicit RandomBot(Rng rng) : rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    Command command = rng_.pick(choices(rules, seen));
    if (auto* pour = std::get_if<command::Pour>(&command)) {
      const auto [first, last] = build_of(rules, seen).mouth(seen.width());
      pour->x = first + static_cast<int>(rng_.below(static_cast<std::uint64_t>(last - first) + 1));
    }
    return command;
  }

 private:
  Rng rng_;
};

class PlanningBot final : public PourBot {
 public:
  PlanningBot(BotSpec spec, Rng rng) : spec_(std::move(spec)), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    switch (seen.phase) {
      case Phase::aim:
        return aim(rules, seen);
      case Phase::bargain:
      case Phase::shop:
      case Phase::pack:
        return shop(rules, spec_, seen, memory_, rng_);
      case Phase::victory:
        return command::Retire{};
      case Phase::pouring:
      case Phase::over:
        break;
    }
    return std::nullopt;
  }

 private:
  Command aim(const Rules& rules, const View& seen) {
    const Command command = aimer_.choose(rules, spec_, seen, rng_);
    // A boss's rule would mislead it about the rounds to come.
    if (std::holds_alternative<command::Pour>(command) && !seen.is_boss_round() && !seen.lesson) {
      memory_.remember(rules, seen, aimer_.best_of_each_vial(), spec_);
    }
    return command;
  }

  BotSpec spec_;
  Rng rng_;
  Aimer aimer_;
  Memory memory_;
};

}  // namespace

std::vector<std::string_view> bot_names(const Rules& rules) { return rules.bots.ids(); }

std::unique_ptr<PourBot> make_bot(const Rules& rules, std::string_view name, Rng rng) {
  const BotSpec& spec = *rules.bots.find(name);
  if (spec.style == BotStyle::random) {
    return std::make_unique<RandomBot>(rng);
  }
  return std::make_unique<PlanningBot>(spec, rng);
}

}  // namespace quarters::pour
