#include "games/sweeper/rules/setup.hpp"

#include "kernel/options.hpp"

namespace quarters::sweeper {
namespace {

std::vector<std::string> parse_unlocks(const Rules& rules, std::string_view text) {
  if (text == "fresh") {
    return {};
  }
  return text == "all" ? lockable(rules) : some_of("unlocks", text, lockable(rules));
}

}  // namespace

std::vector<std::string> lockable(const Rules& rules) {
  std::vector<std::string> ids;
  const auto gather = [&](const auto& table) {
    for (const auto& [id, spec] : table.entries) {
      if (spec.keystones > 0) {
        ids.push_back(id);
      }
    }
  };
  gather(rules.relics);
  gather(rules.terrains);
  return ids;
}

std::vector<Option> options(const Rules& rules) {
  return {{"hero", join(rules.heroes.ids(), ", ")},
          {"rank", fmt::format("the difficulty, 0 (the default) to {}", rules.ranks.entries.size() - 1)},
          {"unlocks", "all (the default), fresh (a new profile's), or relics and terrains with / between them:\n" +
                          join(lockable(rules), ", ")},
          {"tutorial", "yes: the first battle is the guided one"}};
}

Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen) {
  return {.seed = seed,
          .hero = one_of("hero", given(chosen, "hero", rules.heroes.entries.front().id), rules.heroes.ids()),
          .rank = number_from("rank", given(chosen, "rank", "0"), 0, static_cast<int>(rules.ranks.entries.size()) - 1),
          .unlocks = parse_unlocks(rules, given(chosen, "unlocks", "all")),
          .tutorial = is_chosen(chosen, "tutorial")};
}

Options options_of(const Rules& rules, const Setup& setup) {
  Options chosen;
  if (setup.hero != rules.heroes.entries.front().id) {
    chosen["hero"] = setup.hero;
  }
  if (setup.rank != 0) {
    chosen["rank"] = std::to_string(setup.rank);
  }
  if (setup.unlocks != lockable(rules)) {
    chosen["unlocks"] = setup.unlocks.empty() ? "fresh" : join(setup.unlocks, "/");
  }
  if (setup.tutorial) {
    chosen["tutorial"] = "yes";
  }
  return chosen;
}

Verdict validate(const Rules& rules, const Setup& setup) {
  return rules.heroes.find(setup.hero) != nullptr && has_place(rules.ranks.entries, setup.rank)
             ? Verdict::accept()
             : Verdict::refuse("the tables have no such hero or rank");
}

}  // namespace quarters::sweeper
