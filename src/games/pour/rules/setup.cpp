#include "games/pour/rules/setup.hpp"

#include "kernel/options.hpp"

namespace quarters::pour {
namespace {

constexpr int all_insight = 1'000'000;

std::vector<std::string> parse_unlocks(const Rules& rules, std::string_view text) {
  if (text == "all" || text == "fresh") {
    return archetypes_at(rules, text == "all" ? all_insight : 0);
  }
  return some_of("unlocks", text, archetypes_at(rules, all_insight));
}

}  // namespace

std::vector<std::string> archetypes_at(const Rules& rules, int insight) {
  std::vector<std::string> unlocked;
  for (const auto& [id, archetype] : rules.archetypes.entries) {
    if (archetype.insight <= insight) {
      unlocked.push_back(id);
    }
  }
  return unlocked;
}

std::vector<Option> options(const Rules& rules) {
  return {{"deck", join(rules.decks.ids(), ", ")},
          {"beaker", join(rules.beakers.ids(), ", ")},
          {"stake", fmt::format("the difficulty, 1 (the default) to {}", rules.stakes.entries.size())},
          {"unlocks", "all (the default), fresh (a new profile's), or archetypes with / between them:\n" +
                          join(rules.archetypes.ids(), ", ")},
          {"tutorial", "yes: the first round is the three guided pours"}};
}

Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen) {
  return {.seed = seed,
          .deck = one_of("deck", given(chosen, "deck", rules.decks.entries.front().id), rules.decks.ids()),
          .beaker = one_of("beaker", given(chosen, "beaker", rules.beakers.entries.front().id), rules.beakers.ids()),
          .stake = number_from("stake", given(chosen, "stake", "1"), 1, static_cast<int>(rules.stakes.entries.size())),
          .archetypes = parse_unlocks(rules, given(chosen, "unlocks", "all")),
          .tutorial = is_chosen(chosen, "tutorial")};
}

Options options_of(const Rules& rules, const Setup& setup) {
  const Setup usual = make_setup(rules, setup.seed, {});
  Options chosen;
  const auto add_if = [&](bool differs, const char* option, std::string value) {
    if (differs) {
      chosen[option] = std::move(value);
    }
  };
  add_if(setup.deck != usual.deck, "deck", setup.deck);
  add_if(setup.beaker != usual.beaker, "beaker", setup.beaker);
  add_if(setup.stake != usual.stake, "stake", std::to_string(setup.stake));
  add_if(setup.archetypes != usual.archetypes, "unlocks",
         setup.archetypes == archetypes_at(rules, 0) ? "fresh" : join(setup.archetypes, "/"));
  add_if(setup.tutorial, "tutorial", "yes");
  return chosen;
}

Verdict validate(const Rules& rules, const Setup& setup) {
  if (rules.decks.find(setup.deck) == nullptr || rules.beakers.find(setup.beaker) == nullptr) {
    return Verdict::refuse("the tables have no such deck or beaker");
  }
  if (setup.stake < 1 || setup.stake > std::ssize(rules.stakes.entries)) {
    return Verdict::refuse("the tables have no such stake");
  }
  return Verdict::accept();
}

}  // namespace quarters::pour
