// Tells a match as text, one line for each event that a commentator would mention.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "games/top/rules/state.hpp"

namespace quarters::top {
namespace {

/// Of a top's full spin. A blow this heavy is told. Lighter ones, such as shots, would bury the story, so of those
/// only the one that passes the next mark is.
constexpr float heavy_share = 0.04F;
constexpr float mark_share = 0.125F;

constexpr EnumMap<DamageKind, std::string_view> last_words{
    {"is knocked out in the crash", "is cut down", "is shot down", "stops against the wall", "is wrecked",
     "runs out of spin", "is swallowed by the ring", "withers away", "is blown out", "is finished off"}};

/// A top with any spin at all is not shown as having none.
float shown(Spin spin) { return std::ceil(spin.value); }

struct Narrator {
  const Rules& rules;
  const View& world;

  [[nodiscard]] std::string part_name(Seat seat, Slot slot) const {
    const Build& build = world.loadouts[index(seat)].build;
    const Part* part = rules.part(build, slot);
    const auto own = std::ranges::find(world.own_parts, build[slot], &OwnPart::id);
    part = own != world.own_parts.end() ? &own->spec : part;
    return on_one_line(part != nullptr ? part->name : build[slot]);
  }

  [[nodiscard]] std::span<const Top> seated() const { return std::span(world.tops).first(world.seats()); }

  /// Its body's name, with its seat if another top has the same.
  [[nodiscard]] std::string who(Seat seat) const {
    const std::string name = part_name(seat, Slot::top);
    const auto namesakes =
        std::ranges::count(seated(), name, [&](const Top& any) { return part_name(any.seat, Slot::top); });
    return namesakes > 1 ? fmt::format("{} {}", name, index(seat)) : name;
  }

  [[nodiscard]] std::string side(Seat seat) const { return who(seat) + (world.mode == Mode::teams ? "'s team" : ""); }

  /// Of a seat, which is there all match.
  [[nodiscard]] const Top& top(EntityId id) const { return *world.find_top(id); }

  /// The highest first, as scores are spoken.
  [[nodiscard]] std::string score() const {
    std::vector<int> wins;
    wins.reserve(world.sides());
    for (const Top& each : seated().first(world.sides())) {
      wins.push_back(world.wins(each.seat));
    }
    std::ranges::sort(wins, std::greater{});
    std::string text;
    for (const int count : wins) {
      text += fmt::format("{}{}", text.empty() ? "" : "-", count);
    }
    return text;
  }

  /// What did the damage, as the subject and verb of a sentence.
  [[nodiscard]] std::string deed(const event::Damage& damage) const {
    const Top* source = world.find_top(damage.src.value_or(damage.dst));
    if (source == nullptr || source->is_clone()) {
      return source != nullptr ? who(source->seat) + "'s clone hits" : "A clone hits";
    }
    const Seat seat = source->seat;
    switch (damage.kind) {
      case DamageKind::collision:
        return who(seat) + " rams";
      case DamageKind::melee:
        return fmt::format("{}'s {} strikes", who(seat), part_name(seat, Slot::weapon_wheel));
      case DamageKind::projectile:
        return fmt::format("{}'s {} shoots", who(seat), part_name(seat, Slot::weapon_wheel));
      case DamageKind::wall:
        return "The wall scrapes";
      case DamageKind::obstacle:
        return damage.src ? who(seat) + "'s trap blasts" : "The arena bites";
      case DamageKind::ring:
        return "The ring burns";
      case DamageKind::status:
        return damage.src ? who(seat) + "'s poison eats" : "Poison eats";
      case DamageKind::skill:
        return fmt::format("{}'s {} slams", who(seat), part_name(seat, Slot::chassis));
      case DamageKind::trait:
        return fmt::format("{}'s {} stings", who(seat), part_name(seat, Slot::trait_screw));
      case DamageKind::drain:
        break;
    }
    return "Time wears";
  }

  std::string operator()(const event::RoundStarted& started) const {
    std::string text = fmt::format("Round {}", started.round);
    if (started.round > 1) {
      const std::optional<Seat> leader = world.leader();
      return leader ? fmt::format("{}: {} leads {}", text, side(*leader), score())
                    : fmt::format("{}: level at {}", text, score());
    }
    text += world.arena ? " in " + on_one_line(world.arena->name) : "";
    for (const Top& each : seated()) {
      const Seat seat = each.seat;
      text += fmt::format("{} {} ({}, {}, {}, {})", seat == Seat{0} ? ":" : " against", who(seat),
                          part_name(seat, Slot::weapon_wheel), part_name(seat, Slot::shaft),
                          part_name(seat, Slot::chassis), part_name(seat, Slot::trait_screw));
    }
    return text;
  }

  std::string operator()(const event::Damage& damage) const {
    if (const Top* hit = world.find_top(damage.dst); hit == nullptr || hit->is_clone()) {
      return "";
    }
    const Top& victim = top(damage.dst);
    const Spin full = world.stats(victim).spin_hp_max;
    const auto mark_above = [&](Spin spin) { return std::ceil(spin / (full * mark_share)); };
    if (damage.amount >= full * heavy_share) {
      return fmt::format("{} {} for {:.0f}, leaving {}", deed(damage), who(victim.seat), damage.amount.value,
                         damage.left > Spin{} ? fmt::format("{:.0f}", shown(damage.left)) : "nothing");
    }
    if (damage.left > Spin{} && mark_above(damage.left) < mark_above(std::min(full, damage.left + damage.amount))) {
      return fmt::format("{} {} down to {:.0f}", deed(damage), who(victim.seat), shown(damage.left));
    }
    return "";
  }

  /// A dash is too common to tell, and shows in the ram that follows it.
  std::string operator()(const event::SkillUsed& used) const {
    const Top& user = top(used.src);
    const std::optional<Skill>& skill = world.loadout(user).skill;
    const bool is_told = skill && (skill->status || skill->blast || skill->clone || skill->drop);
    return is_told ? fmt::format("{} uses {}", who(user.seat), on_one_line(skill->name.view())) : "";
  }

  std::string operator()(const event::Overheated& hot) const {
    const Seat seat = top(hot.src).seat;
    return fmt::format("{}'s {} overheats", who(seat), part_name(seat, Slot::weapon_wheel));
  }

  std::string operator()(const event::SuddenDeath& /*began*/) const { return "Sudden death: the ring starts to close"; }

  std::string operator()(const event::Knockout& knockout) const {
    return fmt::format("{} {}", who(top(knockout.dst).seat), last_words[knockout.kind]);
  }

  std::string operator()(const event::RoundEnded& ended) const {
    if (!ended.winner) {
      return fmt::format("Round {} is a draw", ended.round);
    }
    if (world.mode == Mode::teams) {
      return fmt::format("{} takes round {}", side(*ended.winner), ended.round);
    }
    const SeatLog& log = world.rounds.back().seats[index(*ended.winner)];
    return fmt::format("{} takes round {}{} with {:.0f} spin left{}", who(*ended.winner), ended.round,
                       ended.ending == Ending::time ? " on time," : "", shown(world.tops[index(*ended.winner)].spin),
                       log.shots > 0 ? fmt::format(", having landed {} of {} shots", log.shots_landed, log.shots) : "");
  }

  std::string operator()(const event::MatchEnded& ended) const {
    return ended.winner ? fmt::format("{} wins the match {}", side(*ended.winner), score())
                        : fmt::format("The match is drawn {}", score());
  }

  std::string operator()(const event::CapReached& reached) const {
    return fmt::format("The cap on {} drops {}", name_of(reached.cap), reached.dropped);
  }

  std::string operator()(const auto& /*minor*/) const { return ""; }
};

}  // namespace

std::string narrate(const Rules& rules, const State& state, const Event& event) {
  return std::visit(Narrator{.rules = rules, .world = state.world}, event);
}

}  // namespace quarters::top
