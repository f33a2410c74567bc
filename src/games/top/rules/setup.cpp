#include "games/top/rules/setup.hpp"

#include <fmt/core.h>

#include "games/top/rules/entities.hpp"
#include "kernel/error.hpp"

namespace quarters::top {
namespace {

constexpr std::size_t duel_seats = 2;

std::string build_option(std::size_t seat) { return fmt::format("build{}", seat); }

Verdict check_build(const Rules& rules, const Build& build) {
  if (const std::optional<Slot> slot = rules.missing_part(build)) {
    return Verdict::refuse(fmt::format("there is no {} {}; {}", name_of(*slot), in_quotes(build[*slot]),
                                       suggest(build[*slot], rules.parts(*slot).ids())));
  }
  return Verdict::accept();
}

/// A preset's id, or five ids with slashes between them. An empty id is left as the seed drew it.
Build parse_build(const Rules& rules, std::string_view option, std::string_view text, Build build) {
  if (const Preset* preset = rules.builds.find(text)) {
    return preset->parts;
  }
  const std::vector<std::string_view> ids = split(text, '/');
  if (ids.size() != enum_count<Slot>) {
    throw UsageError(fmt::format("{}: {} is not TOP/WEAPON/SHAFT/CHASSIS/SCREW or a known build; {}", option,
                                 in_quotes(text), suggest(text, rules.builds.ids())));
  }
  for (std::size_t at = 0; at < ids.size(); ++at) {
    if (!trim(ids[at]).empty()) {
      build.items[at] = trim(ids[at]);
    }
  }
  if (const Verdict verdict = check_build(rules, build); verdict.refusal) {
    throw UsageError(fmt::format("{}: {}", option, *verdict.refusal));
  }
  return build;
}

std::string spell_build(const Rules& rules, const Build& build) {
  for (const Entry<Preset>& preset : rules.builds.entries) {
    if (preset.spec.parts == build) {
      return preset.id;
    }
  }
  return join(std::vector<std::string_view>(build.items.begin(), build.items.end()), "/");
}

void require_choice(const Options& chosen, std::string_view option, std::string_view only) {
  if (const auto found = chosen.find(option); found != chosen.end() && found->second != only) {
    throw UsageError(fmt::format("{}: {} is unknown; choose from {}", option, in_quotes(found->second), only));
  }
}

}  // namespace

Build draw_build(const Rules& rules, const Seed& seed, Seat seat) {
  Build build;
  for (const Slot slot : all_of<Slot>()) {
    // A stream for each slot, so that a mod's new screw does not change which weapon a seed gives.
    Rng rng = Rng::stream(seed, fmt::format("build {} {}", index(seat), name_of(slot)));
    build[slot] = rng.pick(rules.parts(slot).entries).id;
  }
  return build;
}

std::vector<Option> options(const Rules& rules) {
  std::string help =
      fmt::format("seat 0's build: {}, or TOP/WEAPON/SHAFT/CHASSIS/SCREW.\nThe seed draws whatever is left out.",
                  join(rules.builds.ids(), ", "));
  for (const Slot slot : all_of<Slot>()) {
    help += fmt::format("\n  {}: {}", name_of(slot), join(rules.parts(slot).ids(), ", "));
  }
  return {{.name = "mode", .help = "duel"},
          {.name = "seats", .help = std::to_string(duel_seats)},
          {.name = build_option(0), .help = help},
          {.name = build_option(1), .help = "seat 1's build, in the same way"}};
}

Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen) {
  require_choice(chosen, "mode", "duel");
  require_choice(chosen, "seats", std::to_string(duel_seats));
  Setup setup{.seed = seed};
  for (std::size_t seat = 0; seat < duel_seats; ++seat) {
    const Build drawn = draw_build(rules, seed, seat_at(seat));
    const auto given = chosen.find(build_option(seat));
    setup.builds.push_back(given == chosen.end() ? drawn : parse_build(rules, given->first, given->second, drawn));
  }
  return setup;
}

Options options_of(const Rules& rules, const Setup& setup) {
  Options chosen;
  for (std::size_t seat = 0; seat < setup.builds.size(); ++seat) {
    const Build& build = setup.builds[seat];
    if (build != draw_build(rules, setup.seed, seat_at(seat))) {
      chosen[build_option(seat)] = spell_build(rules, build);
    }
  }
  return chosen;
}

Verdict validate(const Rules& rules, const Setup& setup) {
  if (setup.builds.size() < duel_seats || setup.builds.size() > most_tops) {
    return Verdict::refuse(
        fmt::format("a match has {} to {} tops, not {}", duel_seats, most_tops, setup.builds.size()));
  }
  for (const Build& build : setup.builds) {
    if (Verdict verdict = check_build(rules, build); !verdict.accepted()) {
      return verdict;
    }
  }
  return Verdict::accept();
}

}  // namespace quarters::top
