// The shipped tables have as much as the design asks for, and a run can meet all of it.
#include <gmock/gmock.h>

#include <set>

#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/layout.hpp"
#include "games/pour/rules/systems.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::pour {
namespace {

using Met = std::set<std::string, std::less<>>;

template <class T>
void expect_all_met(const Catalogue<T>& table, const Met& met) {
  for (const Entry<T>& entry : table.entries) {
    EXPECT_TRUE(met.contains(entry.id)) << entry.id << " never turns up";
  }
}

State last_ante() {
  State state = start(shipped_rules(), make_setup(shipped_rules(), Seed{"content"}, {}));
  state.run.ante = shipped_rules().antes();
  return state;
}

TEST(Content, HasTheCountsOfTheDesign) {
  const Rules& rules = shipped_rules();
  EXPECT_GE(rules.materials.entries.size(), 16);
  EXPECT_GE(rules.reactions.entries.size(), 28);
  EXPECT_NEAR(static_cast<double>(rules.kinds.entries.size()), 10, 2);
  EXPECT_EQ(rules.archetypes.entries.size(), 8);
  EXPECT_EQ(rules.antes(), 8);
  for (const auto& [shelf, least] : std::map<Shelf, std::size_t>{{Shelf::vials, 24},
                                                                 {Shelf::catalysts, 80},
                                                                 {Shelf::upgrades, 16},
                                                                 {Shelf::bosses, 16},
                                                                 {Shelf::beakers, 6},
                                                                 {Shelf::decks, 5},
                                                                 {Shelf::stakes, 8}}) {
    EXPECT_GE(rules.shelf(shelf).entries.size(), least) << name_of(shelf);
  }
}

TEST(Content, EachArchetypeHasTwoEnablersThreePayoffsAndABridge) {
  std::map<std::string, EnumMap<Role, int>> roles;
  for (const auto& [id, item] : shipped_rules().catalysts.entries) {
    ++roles[item.archetype.value_or(Ref{}).id][item.role.value_or(Role::utility)];
  }
  for (const auto& [id, archetype] : shipped_rules().archetypes.entries) {
    EXPECT_GE(roles[id][Role::enabler], 2) << id;
    EXPECT_GE(roles[id][Role::payoff], 3) << id;
    EXPECT_GE(roles[id][Role::bridge], 1) << id;
  }
}

TEST(Content, EightCatalystsCopyRetriggerOrFeedANeighbour) {
  const auto uses_a_neighbour = [](const Ability& ability) {
    return std::holds_alternative<effect::Repeat>(ability.effect) ||
           std::holds_alternative<effect::Feed>(ability.effect);
  };
  EXPECT_GE(std::ranges::count_if(
                shipped_rules().catalysts.entries,
                [&](const Entry<Item>& entry) { return std::ranges::any_of(entry.spec.abilities, uses_a_neighbour); }),
            8);
}

TEST(Content, EachDeckAndBeakerButTheFirstIsEarned) {
  for (const Shelf shelf : {Shelf::decks, Shelf::beakers}) {
    for (const auto& [id, item] : shipped_rules().shelf(shelf).entries) {
      EXPECT_EQ(item.earned_by.has_value(), id != shipped_rules().shelf(shelf).entries.front().id) << id;
    }
  }
}

TEST(Content, EachAnteBringsANewDeposit) {
  for (int ante = 1; ante <= shipped_rules().antes(); ++ante) {
    EXPECT_TRUE(std::ranges::any_of(shipped_rules().deposits.entries, [&](const Entry<DepositSpec>& entry) {
      return entry.spec.from_ante == ante;
    })) << ante;
  }
}

TEST(Reach, ShopsPacksAndBargainsOfferEveryWareAndOnlyBargainsALegendary) {
  const Rules& rules = shipped_rules();
  State state = last_ante();
  View& run = state.run;
  EnumMap<Ware, Met> met;
  Met costs;
  const auto note = [&](const std::vector<Offer>& offers) {
    for (const Offer& offer : offers) {
      met[offer.ware].insert(offer.id);
      costs.insert(offer.cost);
      EXPECT_EQ(offer.ware == Ware::catalyst && rules.catalysts.find(offer.id)->rarity == Rarity::legendary,
                !offer.cost.empty());
    }
  };
  for (int shop = 0; shop < 3'000; ++shop) {
    run.shop = {};
    run.picks.clear();
    run.money = Money{100};
    open_shop(rules, state);
    note(run.shop.offers);
    if (!offer_bargain(rules, state)) {
      Sink unheard;
      const auto pack = std::ranges::find(run.shop.offers, Ware::pack, &Offer::ware) - run.shop.offers.begin();
      buy(rules, state, static_cast<int>(pack), unheard);
    }
    note(run.picks);
  }
  expect_all_met(rules.catalysts, met[Ware::catalyst]);
  expect_all_met(rules.vials, met[Ware::vial]);
  expect_all_met(rules.upgrades, met[Ware::upgrade]);
  expect_all_met(rules.packs, met[Ware::pack]);
  expect_all_met(rules.kinds, met[Ware::level]);
  expect_all_met(rules.costs, costs);
}

TEST(Reach, EveryBossIsAnnouncedInSomeRunAndNoneTwiceInOne) {
  State state = last_ante();
  Met met;
  for (int run = 0; run < 40; ++run) {
    state.run.history.bosses.clear();
    for (state.run.ante = 1; state.run.ante <= shipped_rules().antes(); ++state.run.ante) {
      announce_bosses(shipped_rules(), state);
      met.insert(state.run.bosses.at(0));
    }
    EXPECT_EQ(state.run.history.bosses.size(), 8);
  }
  expect_all_met(shipped_rules().bosses, met);
}

/// The glyphs in the middle of each well from the bottom up, each run written once, with a space between wells.
std::string cores_of(const Sample& sample) {
  std::string cores;
  for (const Well& well : sample.wells) {
    for (std::size_t y = sample.rows.size(); y > 0; --y) {
      cores += sample.rows[y - 1][static_cast<std::size_t>(well.left + well.right) / 2];
    }
    cores += ' ';
  }
  cores.erase(std::ranges::unique(cores).begin(), cores.end());
  std::erase(cores, glass_glyph);
  return cores;
}

std::vector<Sample> many_samples() {
  const Rules& rules = shipped_rules();
  const View run = last_ante().run;
  std::vector<Sample> samples(150);
  Rng rng;
  std::ranges::generate(samples, [&] { return make_sample(rules, build_of(rules, run), run, rng); });
  return samples;
}

TEST(Reach, EveryDepositFillsSomeWell) {
  std::string cores = " ";
  for (const Sample& sample : many_samples()) {
    cores += cores_of(sample);
  }
  for (const auto& [id, deposit] : shipped_rules().deposits.entries) {
    std::string core = " ";
    for (const Layer& layer : deposit.layers) {
      core += shipped_rules().material(layer.material).glyph;
    }
    EXPECT_NE(cores.find(core + air_glyph), std::string::npos) << id;
  }
}

/// Those in samples and vials.
Met materials_at_hand() {
  const Rules& rules = shipped_rules();
  std::string cells;
  for (const Sample& sample : many_samples()) {
    cells += sand::to_text(sample.rows);
  }
  Met materials;
  for (const auto& [id, material] : rules.materials.entries) {
    materials.insert(cells.find(material.glyph) != std::string::npos ? id : "");
  }
  for (const auto& [id, vial] : rules.vials.entries) {
    materials.insert(contents_of(vial).material.id);
  }
  return materials;
}

TEST(Reach, EveryMaterialTurnsUpOrIsMadeSoEveryReactionCanHappen) {
  const Rules& rules = shipped_rules();
  Met materials = materials_at_hand();
  for (std::size_t known = 0; std::exchange(known, materials.size()) != materials.size();) {
    for (const auto& [id, reaction] : rules.reactions.entries) {
      if (materials.contains(reaction.of.id) &&
          std::ranges::any_of(reaction.with, [&](const Ref& other) { return materials.contains(other.id); })) {
        const Ref stalk = reaction.burst.value_or(BurstSpec{}).stalk.value_or(Ref{});
        materials.insert({reaction.makes.id, reaction.leaves.value_or(Ref{}).id, stalk.id});
      }
    }
  }
  expect_all_met(rules.materials, materials);
}

TEST(Reach, EveryReactionHasAPairOfItsOwnWithOneCatalystOrNone) {
  const Rules& rules = shipped_rules();
  View run = last_ante().run;
  Met met;
  for (const auto& [id, catalyst] : rules.catalysts.entries) {
    run.catalysts = {{.id = id}};
    const sand::Chemistry chemistry = chemistry_of(rules, build_of(rules, run).twist);
    for (const sand::Chemistry::Rule& rule : chemistry.rules()) {
      met.insert(rules.reactions.entries[rule.reaction.id].id);
    }
  }
  expect_all_met(rules.reactions, met);
}

}  // namespace
}  // namespace quarters::pour
