// The bot that every turn-based game is measured from: it takes any of the listed choices.
#pragma once

#include "kernel/game.hpp"

namespace quarters {

/// It never takes one of the `Idle` kinds of command, which would not move the game on.
template <class Rules, class View, class Command, class... Idle>
class RandomChooser final : public Bot<Rules, View, Command> {
 public:
  explicit RandomChooser(Rng rng) : rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    std::vector<Command> legal = choices(rules, seen);
    std::erase_if(
        legal, []([[maybe_unused]] const Command& command) { return (std::holds_alternative<Idle>(command) || ...); });
    return legal.empty() ? std::nullopt : std::optional(rng_.pick(legal));
  }

 private:
  Rng rng_;
};

}  // namespace quarters
