// An adventure in words and in numbers.
#include <fmt/core.h>

#include "games/sweeper/rules/state.hpp"
#include "kernel/overloaded.hpp"
#include "kernel/text.hpp"

namespace quarters::sweeper {
namespace {

std::string tell_step(const Step& step) {
  std::string text = fmt::format("  {}", step.id.empty() ? name_of(step.origin) : std::string_view(step.id));
  text += step.origin == Origin::zone ? "'s zone" : "";
  text += step.count > 1 ? fmt::format(" x{}", step.count) : "";
  text += fmt::format(": {}", step.subject.empty() ? name_of(step.change) : std::string_view(step.subject));
  text += step.amount != 0 || step.change <= Change::hurt ? fmt::format(" {}", step.amount) : "";
  text += step.stopped > 0 ? fmt::format(", {} stopped", step.stopped) : "";
  text += step.target ? fmt::format(", enemy {}", *step.target + 1) : "";
  const bool moves_health = step.change == Change::hurt || step.change == Change::healed || step.change == Change::hit;
  return text + (moves_health ? fmt::format(", to {} health", step.hp.value) : "");
}

std::string tell_room(const Rules& rules, const View& seen, const event::RoomEntered& entered) {
  std::string text = fmt::format("{}, floor {}: {}", nth(rules.levels.entries, entered.level).spec.name,
                                 entered.floor + 1, name_of(entered.room));
  for (const Enemy& enemy : seen.enemies) {
    text += fmt::format(", {} ({})", spec_of(rules.enemies, enemy.id).name, enemy.max_hp.value);
  }
  return text;
}

std::string tell(const Rules& rules, const View& seen, const Event& event) {
  return match(
      event,
      [](const event::CellRevealed& cell) {
        return cell.is_mine ? fmt::format("Digs a mine at {},{}", cell.x, cell.y) : std::string();
      },
      [](const event::FlagJudged& seal) {
        return seal.is_mine ? std::string() : fmt::format("Seals a safe cell at {},{}", seal.x, seal.y);
      },
      [](const event::RoundEnd& end) { return fmt::format("Round {}: {}", end.round, name_of(end.reason)); },
      [](const event::SettlementStep& line) { return tell_step(line.step); },
      [](const event::Gained& line) { return tell_step(line.step); },
      [&](const event::RoomEntered& entered) { return tell_room(rules, seen, entered); },
      [&](const event::Took& took) {
        const std::string& name = spec_of(rules.shelf(took.shelf), {.id = took.id}).name;
        return took.price > Gold{} ? fmt::format("Buys {} for {}", name, took.price.value) : "Takes " + name;
      },
      [&](const event::Chose& chose) {
        const EventSpec& spec = spec_of(rules.events, {.id = chose.event});
        return fmt::format("{}: {}", spec.name, nth(spec.choices, chose.choice).name);
      },
      [&](const event::AdventureEnded& end) {
        return fmt::format("{} on floor {} in all, with {} keystones", end.won ? "Wins" : "Falls",
                           seen.journey.trail.size(), end.keystones);
      });
}

}  // namespace

std::string narrate(const Rules& rules, const State& state, const Event& event) {
  return on_one_line(tell(rules, state.seen, event));
}

std::vector<Fact> facts(const Rules& /*rules*/, const State& state, Seat /*seat*/) {
  const View& seen = state.seen;
  const auto total = [&](Tally what) { return static_cast<double>(seen.tally(what, Scope::adventure)); };
  const double battles = std::max(1., total(Tally::battles));
  const double in_battle = total(Tally::wounds) - seen.journey.wounds[Origin::event].value;
  return {fact("floors", seen.journey.trail.size()),
          fact("level", seen.journey.level + 1),
          fact("rank", seen.rank),
          fact("rank_won", seen.has_won ? seen.rank + 1 : 0),
          fact("battles", total(Tally::battles)),
          fact("rounds_per_battle", total(Tally::rounds) / battles),
          fact("damage_per_battle", in_battle / battles),
          fact("seals", total(Tally::seals)),
          fact("mistakes", total(Tally::mistakes)),
          fact("relics", seen.relics.size()),
          fact("gold", seen.gold.value),
          fact("keystones", seen.keystones),
          fact("hp", seen.hp.value)};
}

}  // namespace quarters::sweeper
