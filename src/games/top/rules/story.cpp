// Tells a match as text.
#include <fmt/core.h>

#include <cmath>

#include "games/top/rules/state.hpp"

namespace quarters::top {
namespace {

/// Smaller blows would bury the story.
constexpr Spin notable{3};

constexpr EnumMap<DamageKind, std::string_view> causes{{"a collision", "a blade", "a shot", "the wall", "an obstacle",
                                                        "drain", "the closing ring", "a status", "a skill", "a trait"}};

struct Narrator {
  const Rules& rules;
  const View& world;

  [[nodiscard]] std::string part_name(Seat seat, Slot slot) const {
    const Build& build = world.loadouts[index(seat)].build;
    const Part* part = rules.part(build, slot);
    return part != nullptr ? part->name : build[slot];
  }

  [[nodiscard]] std::string who(Seat seat) const {
    return fmt::format("{} ({})", part_name(seat, Slot::top), index(seat));
  }
  [[nodiscard]] const Top& top(EntityId id) const { return *world.find_top(id); }

  [[nodiscard]] std::string at_clock(const std::string& line) const {
    const auto tenths = static_cast<int>(std::lround(world.seconds(world.clock).value * 10));
    return fmt::format("  {}:{:02}.{}  {}", tenths / 600, tenths / 10 % 60, tenths % 10, line);
  }

  [[nodiscard]] std::string score() const {
    std::string text;
    for (const Top& each : world.tops) {
      text += fmt::format("{}{}", text.empty() ? "" : "-", world.wins(each.seat));
    }
    return text;
  }

  std::string operator()(const event::RoundStarted& started) const {
    std::string text;
    for (std::size_t at = 0; started.round == 1 && at < world.loadouts.size(); ++at) {
      const Seat seat = seat_at(at);
      text +=
          fmt::format("{} has {}, {}, {} and {}.\n", who(seat), part_name(seat, Slot::weapon_wheel),
                      part_name(seat, Slot::shaft), part_name(seat, Slot::chassis), part_name(seat, Slot::trait_screw));
    }
    return text + fmt::format("Round {}", started.round);
  }

  std::string operator()(const event::Damage& damage) const {
    const Top& victim = top(damage.dst);
    return damage.amount < notable
               ? ""
               : at_clock(fmt::format("{} loses {:.1f} to {}, and has {:.0f} left", who(victim.seat),
                                      damage.amount.value, causes[damage.kind], std::ceil(victim.spin.value)));
  }

  std::string operator()(const event::SkillUsed& used) const {
    const std::optional<Skill>& skill = world.loadout(top(used.src)).skill;
    return skill ? at_clock(fmt::format("{} uses {}", who(top(used.src).seat), skill->name.view())) : "";
  }

  std::string operator()(const event::Overheated& hot) const { return at_clock(who(top(hot.src).seat) + " overheats"); }

  std::string operator()(const event::SuddenDeath& /*began*/) const {
    return at_clock("Sudden death: the ring closes");
  }

  std::string operator()(const event::Knockout& knockout) const {
    return at_clock(fmt::format("{} is stopped by {}", who(top(knockout.dst).seat), causes[knockout.kind]));
  }

  std::string operator()(const event::RoundEnded& ended) const {
    const std::string_view how = ended.ending == Ending::time ? " on time" : "";
    return at_clock(ended.winner ? fmt::format("{} takes the round{}", who(*ended.winner), how)
                                 : "The round is a draw");
  }

  std::string operator()(const event::MatchEnded& ended) const {
    return ended.winner ? fmt::format("{} wins, {}.", who(*ended.winner), score())
                        : fmt::format("The match is drawn, {}.", score());
  }

  std::string operator()(const event::CapReached& reached) const {
    return at_clock(fmt::format("The cap on {} dropped {}", name_of(reached.cap), reached.dropped));
  }

  std::string operator()(const auto& /*minor*/) const { return ""; }
};

}  // namespace

std::string narrate(const Rules& rules, const State& state, const Event& event) {
  return std::visit(Narrator{.rules = rules, .world = state.world}, event);
}

}  // namespace quarters::top
