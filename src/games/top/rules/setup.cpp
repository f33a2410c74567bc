#include "games/top/rules/setup.hpp"

#include <fmt/core.h>

#include "games/top/rules/entities.hpp"
#include "kernel/brief.hpp"
#include "kernel/options.hpp"
#include "kernel/toml.hpp"

namespace quarters::top {
namespace {

constexpr int duel_seats = 2;
constexpr int usual_crowd = 4;
constexpr std::string_view open_ring = "open";

/// How the `parts` option is written.
struct Toolbox {
  std::vector<OwnPart> parts;
  QUARTERS_FIELDS(Toolbox, parts)
};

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
  return join(build.items, "/");
}

Mode mode_in(const Options& chosen) {
  return enum_from<Mode>("mode", given(chosen, "mode", given(chosen, "seats", "2") == "2" ? "duel" : "brawl"));
}

int seats_in(const Options& chosen, Mode mode) {
  const bool is_duel = mode == Mode::duel;
  return number_from("seats", given(chosen, "seats", std::to_string(is_duel ? duel_seats : usual_crowd)),
                     is_duel ? duel_seats : duel_seats + 1, is_duel ? duel_seats : most_seats);
}

/// What the seat has unless an option says otherwise.
Build usual_build(const Rules& rules, const Setup& setup, std::size_t seat) {
  const Rival* rival = rules.circuit.find(setup.rival);
  return rival != nullptr && seat == 1 ? rival->parts : draw_build(rules, setup.seed, seat_at(seat));
}

std::string_view usual_arena(const Rules& rules, const Setup& setup) {
  const Rival* rival = rules.circuit.find(setup.rival);
  return rival != nullptr && !rival->arena.empty() ? std::string_view(rival->arena) : open_ring;
}

void choose_arena(const Rules& rules, std::string_view text, Setup& setup) {
  if (looks_like_an_arena(text)) {
    setup.own_arena = read_arena(text);
  } else if (text != open_ring || rules.arenas.find(text) != nullptr) {
    std::vector<std::string_view> known = rules.arenas.ids();
    known.push_back(open_ring);
    setup.arena = one_of("arena", text, known);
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

std::vector<OwnPart> parts_in_use(const std::vector<OwnPart>& parts, const std::vector<Build>& builds) {
  std::vector<OwnPart> used;
  std::ranges::copy_if(parts, std::back_inserter(used), [&](const OwnPart& own) {
    return std::ranges::any_of(builds, [&](const Build& build) { return build[own.slot] == own.id; });
  });
  return used;
}

std::vector<Option> options(const Rules& rules) {
  std::string help =
      fmt::format("seat 0's build: {}, or TOP/WEAPON/SHAFT/CHASSIS/SCREW.\nThe seed draws whatever is left out.",
                  join(rules.builds.ids(), ", "));
  for (const Slot slot : all_of<Slot>()) {
    help += fmt::format("\n  {}: {}", name_of(slot), join(rules.parts(slot).ids(), ", "));
  }
  std::vector<Option> all{
      {.name = "mode", .help = "duel (the default), brawl, or teams: the even seats against the odd"},
      {.name = "seats", .help = fmt::format("for a brawl or teams, 3 to {} (default: {})", most_seats, usual_crowd)},
      {.name = "arena",
       .help = fmt::format("{} (the default), {}, or an arena's file", open_ring, join(rules.arenas.ids(), ", ")),
       .takes_file = true,
       .recognises = looks_like_an_arena},
      {.name = "rival",
       .help = "seat 1's build and the arena of one of the Circuit:\n" + join(rules.circuit.ids(), ", ")},
      {.name = "parts", .help = "the Workshop's parts that the builds use, as a code spells them"},
      {.name = build_option(0), .help = help}};
  for (std::size_t seat = 1; seat < most_seats; ++seat) {
    all.push_back({.name = build_option(seat), .help = fmt::format("seat {}'s", seat)});
  }
  return all;
}

Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen) {
  Setup setup{.seed = seed, .mode = mode_in(chosen)};
  if (chosen.contains("rival")) {
    setup.rival = one_of("rival", chosen.at("rival"), rules.circuit.ids());
  }
  choose_arena(rules, given(chosen, "arena", usual_arena(rules, setup)), setup);
  const std::vector<OwnPart> offered = decode<Toolbox>(parse_toml(given(chosen, "parts", ""), "parts")).parts;
  const Rules all = rules.with(offered);
  const auto seats = static_cast<std::size_t>(seats_in(chosen, setup.mode));
  for (std::size_t seat = 0; seat < most_seats; ++seat) {
    const auto spelled = chosen.find(build_option(seat));
    if (seat < seats) {
      const Build usual = usual_build(rules, setup, seat);
      setup.builds.push_back(spelled == chosen.end() ? usual
                                                     : parse_build(all, spelled->first, spelled->second, usual));
    } else if (spelled != chosen.end()) {
      throw UsageError(fmt::format("{}: this match has only {} seats", spelled->first, seats));
    }
  }
  setup.own_parts = parts_in_use(offered, setup.builds);
  return setup;
}

Options options_of(const Rules& rules, const Setup& setup) {
  Options chosen;
  if (setup.mode != Mode::duel) {
    chosen["mode"] = name_of(setup.mode);
    chosen["seats"] = std::to_string(setup.builds.size());
  }
  if (!setup.rival.empty()) {
    chosen["rival"] = setup.rival;
  }
  const std::string_view listed = setup.arena.empty() ? open_ring : setup.arena;
  if (setup.own_arena || listed != usual_arena(rules, setup)) {
    chosen["arena"] = setup.own_arena ? write_arena(*setup.own_arena) : std::string(listed);
  }
  if (!setup.own_parts.empty()) {
    chosen["parts"] = to_toml(encode_briefly(Toolbox{setup.own_parts}));
  }
  for (std::size_t seat = 0; seat < setup.builds.size(); ++seat) {
    if (setup.builds[seat] != usual_build(rules, setup, seat)) {
      chosen[build_option(seat)] = spell_build(rules, setup.builds[seat]);
    }
  }
  return chosen;
}

Verdict validate(const Rules& rules, const Setup& setup) {
  if (std::ssize(setup.builds) < duel_seats || setup.builds.size() > most_tops) {
    return Verdict::refuse(
        fmt::format("a match has {} to {} tops, not {}", duel_seats, most_tops, setup.builds.size()));
  }
  if (!setup.arena.empty() && rules.arenas.find(setup.arena) == nullptr) {
    return Verdict::refuse(fmt::format("there is no arena {}", in_quotes(setup.arena)));
  }
  const Rules all = rules.with(setup.own_parts);
  for (const Build& build : setup.builds) {
    if (Verdict verdict = check_build(all, build); !verdict.accepted()) {
      return verdict;
    }
  }
  return Verdict::accept();
}

}  // namespace quarters::top
