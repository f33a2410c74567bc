// What must hold of any state. Each field's own range is held by its field list.
#include "games/pour/rules/systems.hpp"

namespace quarters::pour {
namespace {

template <class T>
bool are_known(const Ids& ids, const Catalogue<T>& table) {
  return std::ranges::all_of(ids, [&](const std::string& id) { return table.find(id) != nullptr; });
}

bool has_no_repeats(Ids ids) {
  std::ranges::sort(ids);
  return std::ranges::adjacent_find(ids) == ids.end();
}

bool is_known(const Rules& rules, const View& run, const Offer& offer) {
  const std::optional<Shelf> shelf = shelf_of(offer.ware);
  return (shelf ? rules.shelf(*shelf).find(offer.id) != nullptr : rules.kinds.find(offer.id) != nullptr) &&
         (offer.cost.empty() || rules.costs.find(offer.cost) != nullptr) &&
         (offer.ware != Ware::removal || contains(run.pile, offer.id));
}

/// What screens look up in order to tell of the past.
bool logs_are_known(const Rules& rules, const View& run) {
  const auto is_logged = [&](const PourLog& pour) {
    return rules.vials.find(pour.vial) != nullptr && std::ranges::all_of(pour.reactions, [&](const Count& each) {
             return rules.kinds.find(each.kind.view()) != nullptr;
           });
  };
  const auto is_paid = [&](const Step& step) {
    return step.origin == Origin::item ? rules.shelf(step.shelf).find(step.id.view()) != nullptr
                                       : step.origin >= Origin::round;
  };
  const PourLog& best = run.history.best;
  return std::ranges::all_of(run.pours, is_logged) && std::ranges::all_of(run.pay, is_paid) &&
         (is_logged(best) || (best.vial.empty() && best.reactions.empty() && best.score == 0));
}

bool names_are_known(const Rules& rules, const View& run) {
  Ids vials = run.pile;
  vials.insert(vials.end(), run.hand.begin(), run.hand.end());
  vials.insert(vials.end(), run.spent.begin(), run.spent.end());
  if (run.pouring) {
    vials.push_back(run.pouring->vial);
  }
  const auto is_sold = [&](const Offer& offer) { return is_known(rules, run, offer) && offer.ware != Ware::removal; };
  const auto is_picked = [&](const Offer& offer) { return is_known(rules, run, offer) && offer.ware != Ware::pack; };
  return are_known(vials, rules.vials) && are_known(run.upgrades, rules.upgrades) &&
         are_known(run.costs, rules.costs) && are_known(run.studied, rules.kinds) &&
         are_known(run.bosses, rules.bosses) && has_no_repeats(run.bosses) &&
         std::ranges::all_of(run.catalysts,
                             [&](const Catalyst& held) { return rules.catalysts.find(held.id) != nullptr; }) &&
         std::ranges::all_of(run.shop.offers, is_sold) && std::ranges::all_of(run.picks, is_picked);
}

bool beaker_is_sound(const Rules& rules, const View& run) {
  const sand::Rows& rows = run.pouring ? run.pouring->before : run.beaker;
  std::array<bool, 256> is_glyph{};
  for (const auto& [id, material] : rules.materials.entries) {
    is_glyph[static_cast<unsigned char>(material.glyph.front())] = true;
  }
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  const auto is_sound = [&](const std::string& row) {
    return row.size() == width && std::ranges::all_of(row, [&](unsigned char glyph) { return is_glyph[glyph]; });
  };
  return width > 0 && std::max(width, rows.size()) <= sand::longest_side && std::ranges::all_of(rows, is_sound) &&
         std::ranges::all_of(
             run.wells,
             [&](const Well& well) { return well.left < well.right && std::cmp_less_equal(well.right, width); }) &&
         (!run.pouring || (run.beaker.empty() && std::cmp_less(run.pouring->x, width))) && run.grains.empty();
}

bool phase_is_sound(const Rules& rules, const View& run) {
  const auto lessons = std::ssize(rules.tutorial.lessons);
  const int lessons_done = run.lesson.value_or(0) + (run.phase == Phase::pouring ? 1 : 0);
  return run.pouring.has_value() == (run.phase == Phase::pouring) &&
         (run.phase != Phase::aim || (!run.hand.empty() && run.pours_left > 0)) &&
         (!run.lesson || (run.is_in_round() && *run.lesson < lessons && lessons_done + run.pours_left == lessons &&
                          run.discards_left == 0 && run.hand.size() + run.spent.size() == 1 &&
                          run.hand.empty() == (run.phase == Phase::pouring))) &&
         !run.deck().empty() && run.catalysts.size() <= most_slots && run.hand.size() <= most_slots &&
         run.shop.offers.size() <= most_slots && run.picks.size() <= most_slots;
}

}  // namespace

Verdict validate(const Rules& rules, const State& state) {
  const View& run = state.run;
  if (Verdict verdict = validate(rules, run.setup); !verdict.accepted()) {
    return verdict;
  }
  if (!names_are_known(rules, run) || !logs_are_known(rules, run)) {
    return Verdict::refuse("the run holds something that is not in the tables, or a boss twice");
  }
  if (!beaker_is_sound(rules, run)) {
    return Verdict::refuse("the beaker is not a rectangle of known materials");
  }
  if (!phase_is_sound(rules, run)) {
    return Verdict::refuse("the hand, the deck or the pours do not fit the phase");
  }
  return Verdict::accept();
}

}  // namespace quarters::pour
