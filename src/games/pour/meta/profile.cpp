#include "games/pour/meta/profile.hpp"

#include "games/pour/rules/state.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

std::string chosen_or_first(const Rules& rules, const Profile& profile, Shelf shelf, const std::string& chosen) {
  const Catalogue<Item>& table = rules.shelf(shelf);
  return is_unlocked(rules, profile, shelf, table.place_of(chosen)) ? chosen : table.entries.front().id;
}

Verdict choose(const Rules& rules, Profile& profile, const meta::Choose& choice) {
  const std::size_t place = rules.shelf(choice.shelf).place_of(choice.id);
  if (choice.shelf < Shelf::beakers || !is_unlocked(rules, profile, choice.shelf, place)) {
    return Verdict::refuse("that is not unlocked");
  }
  if (choice.shelf == Shelf::stakes) {
    profile.stake = static_cast<int>(place) + 1;
  } else {
    (choice.shelf == Shelf::decks ? profile.deck : profile.beaker) = choice.id;
  }
  return Verdict::accept();
}

}  // namespace

bool is_unlocked(const Rules& rules, const Profile& profile, Shelf shelf, std::size_t place) {
  const std::vector<Entry<Item>>& entries = rules.shelf(shelf).entries;
  if (place >= entries.size()) {
    return false;
  }
  const std::optional<Achievement>& needed = entries[place].spec.earned_by;
  return profile.unlocks_all || (shelf == Shelf::stakes ? std::cmp_less_equal(place, profile.stakes_won)
                                                        : !needed || profile.feats[needed->feat] >= needed->at_least);
}

bool is_unlocked(const Profile& profile, const ArchetypeSpec& archetype) {
  return profile.unlocks_all || profile.insight >= archetype.insight;
}

bool knows_reaction(const Profile& profile, std::string_view reaction) {
  return profile.unlocks_all || contains(profile.reactions, reaction);
}

bool knows_material(const Rules& rules, const Profile& profile, std::size_t material) {
  const auto is_it = [&](const Ref& ref) { return ref.at == material; };
  const auto takes_part = [&](const Entry<ReactionSpec>& entry) {
    const ReactionSpec& reaction = entry.spec;
    const auto is_unlocked_partner = [&](const Ref& ref) {
      const std::optional<Ref>& archetype = rules.material(ref).archetype;
      return is_it(ref) && (!archetype || is_unlocked(profile, rules.archetypes.entries[archetype->at].spec));
    };
    return knows_reaction(profile, entry.id) &&
           (is_it(reaction.of) || is_it(reaction.makes) || (reaction.leaves && is_it(*reaction.leaves)) ||
            (reaction.burst && reaction.burst->stalk && is_it(*reaction.burst->stalk)) ||
            std::ranges::any_of(reaction.with, is_unlocked_partner));
  };
  const auto holds_it = [&](const Ref& vial) { return is_it(contents_of(rules.vials.entries[vial.at].spec).material); };
  const MaterialSpec& spec = rules.materials.entries[material].spec;
  const char glyph = spec.glyph.front();
  // No reaction names a pure material.
  return profile.unlocks_all || glyph == air_glyph || glyph == glass_glyph ||
         (spec.pure && knows_material(rules, profile, rules.family_of(material))) ||
         std::ranges::any_of(rules.decks.entries.front().spec.vials, holds_it) ||
         std::ranges::any_of(rules.reactions.entries, takes_part);
}

int insight_from(const Rules& rules, const View& finished) {
  const int antes = static_cast<int>(std::clamp(finished.history.feats[Feat::rounds], 0., 1e3)) / rounds_an_ante;
  return rules.tuning.insight_a_run + (rules.tuning.insight_an_ante * antes);
}

void learn_from(const Rules& rules, Profile& profile, const View& finished) {
  const History& history = finished.history;
  profile.wants_tutorial = profile.wants_tutorial && !finished.setup.tutorial;
  profile.insight = std::min(profile.insight + insight_from(rules, finished), static_cast<int>(any_tally.high));
  for (const auto& [known, met] :
       {std::pair{&profile.reactions, &history.reactions}, std::pair{&profile.catalysts, &history.catalysts},
        std::pair{&profile.bosses, &history.bosses}}) {
    for (const std::string& id : *met) {
      add_once(*known, id);
    }
  }
  if (profile.unlocks_all) {
    return;
  }
  for (const Feat feat : all_of<Feat>()) {
    profile.feats[feat] = std::max(profile.feats[feat], history.feats[feat]);
  }
  if (finished.has_won && finished.setup.stake == profile.stakes_won + 1) {
    ++profile.stakes_won;
  }
}

Profile new_profile(const Rules& rules) {
  return {.deck = rules.decks.entries.front().id, .beaker = rules.beakers.entries.front().id};
}

Verdict apply(const Rules& rules, Profile& profile, const MetaCommand& command) {
  return match(
      command, [&](const meta::Choose& choice) { return choose(rules, profile, choice); },
      [&](const meta::Switch& change) {
        profile.*change.which = change.is_on;
        return Verdict::accept();
      });
}

Setup make_setup(const Rules& rules, const Profile& profile, const Seed& seed) {
  int stake = std::min(profile.stake, static_cast<int>(rules.stakes.entries.size()));
  while (!is_unlocked(rules, profile, Shelf::stakes, static_cast<std::size_t>(stake) - 1)) {
    --stake;
  }
  return {.seed = seed,
          .deck = chosen_or_first(rules, profile, Shelf::decks, profile.deck),
          .beaker = chosen_or_first(rules, profile, Shelf::beakers, profile.beaker),
          .stake = stake,
          .archetypes = archetypes_at(rules, profile.unlocks_all ? static_cast<int>(any_tally.high) : profile.insight),
          .tutorial = profile.wants_tutorial};
}

std::vector<Player> players(const Rules& /*rules*/, const Profile& /*profile*/) { return {Player{}}; }

void absorb(const Rules& rules, Profile& profile, const State& finished, const std::vector<Player>& /*seated*/) {
  learn_from(rules, profile, finished.run);
}

}  // namespace quarters::pour
