#include "games/sweeper/bots/bots.hpp"

#include "games/sweeper/bots/errands.hpp"
#include "games/sweeper/bots/tactics.hpp"
#include "kernel/random_bot.hpp"

namespace quarters::sweeper {
namespace {

View without_intents(View seen) {
  for (Enemy& enemy : seen.enemies) {
    enemy.intent = {};
    enemy.zone.reset();
  }
  return seen;
}

class ThinkingDelver final : public Delver {
 public:
  ThinkingDelver(BotSpec spec, Rng rng) : spec_(std::move(spec)), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    if (const std::optional<Command> taught = lesson_command(rules, seen); taught || seen.phase == Phase::over) {
      return taught;
    }
    if (seen.phase != Phase::battle) {
      return decide_at_stop(rules, spec_, seen, rng_);
    }
    // Its dice turn only when a cell is opened, or it would get a second chance at an insight with every seal.
    Rng rng{rng_.counter + static_cast<std::uint64_t>(seen.tally(Tally::opened, Scope::adventure))};
    rng = {rng.next()};
    return decide_in_battle(rules, spec_, spec_.reads_intents ? seen : without_intents(seen), rng);
  }

 private:
  BotSpec spec_;
  Rng rng_;
};

}  // namespace

std::unique_ptr<Delver> make_bot(const Rules& rules, std::string_view name, Rng rng) {
  const BotSpec& spec = *rules.bots.find(name);
  if (spec.is_random) {
    return std::make_unique<RandomChooser<Rules, View, Command, command::Pencil>>(rng);
  }
  return std::make_unique<ThinkingDelver>(spec, rng);
}

}  // namespace quarters::sweeper
