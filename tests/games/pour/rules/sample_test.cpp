// What a round's beaker starts with, on the shipped tables.
#include <set>

#include "games/pour/rules/chemistry.hpp"
#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

/// The boss round of each ante in turn, with each deck, beaker and boss.
State any_round(const Rules& rules, std::size_t number) {
  const auto nth = [&](const Catalogue<Item>& table) { return table.entries[number % table.entries.size()].id; };
  const Options chosen{
      {"deck", nth(rules.decks)}, {"beaker", nth(rules.beakers)}, {"unlocks", number % 7 < 3 ? "fresh" : "all"}};
  State state = start(rules, make_setup(rules, Seed{std::to_string(number)}, chosen));
  state.run.ante = 1 + (static_cast<int>(number / 3) % rules.antes());
  state.run.round = rounds_an_ante;
  state.run.bosses = {nth(rules.bosses)};
  Sink unheard;
  begin_round(rules, state, unheard);
  return state;
}

bool has_a_scoring_pour(const Rules& rules, const View& run) {
  Bench bench;
  bench.load(rules, build_of(rules, run), run.beaker, run.wells, run.sand_seed);
  const auto [first, last] = bench.build().mouth(run.width());
  for (int x = first; x <= last; ++x) {
    for (int vial = 0; vial < std::ssize(run.hand); ++vial) {
      if (tally_of(rules, bench.build(), run, bench.trial(aim_of(rules, run, {vial, x}))).score > 0) {
        return true;
      }
    }
  }
  return false;
}

TEST(Samples, AreAllDifferentStartAtRestAndLetTheOpeningHandScore) {
  const Rules& rules = shipped_rules();
  const sand::Chemistry chemistry = chemistry_of(rules);
  std::set<sand::Rows> seen;
  for (std::size_t number = 0; number < 240; ++number) {
    const View run = any_round(rules, number).run;
    sand::World world;
    fill(world.grid, run.beaker, chemistry);
    begin(world, chemistry, 0);
    EXPECT_FALSE(step(world, chemistry)) << number << '\n' << sand::to_text(run.beaker);
    EXPECT_TRUE(has_a_scoring_pour(rules, run)) << number << '\n' << sand::to_text(run.beaker);
    EXPECT_TRUE(seen.insert(run.beaker).second);
  }
}

TEST(Samples, HoldNothingThatIsLocked) {
  const Rules& rules = shipped_rules();
  View run = start(rules, make_setup(rules, Seed{"1"}, {{"unlocks", "fresh"}})).run;
  run.ante = rules.antes();
  Rng rng;
  for (int number = 0; number < 30; ++number) {
    const Sample sample = make_sample(rules, build_of(rules, run), run, rng);
    for (const auto& [id, material] : rules.materials.entries) {
      EXPECT_TRUE(run.setup.has(material.archetype) || cells_of(sample.rows, material.glyph[0]) == 0) << id;
    }
  }
}

TEST(Samples, AreSoundAtTheLimitsOfTheTuning) {
  for (const Tunes& tunes : std::vector<Tunes>{
           {"tuning.sample={wells=[16],cups=[8],ramps=[8],floor_rise=30,divider_height=[70,70]}",
            "tuning.stats={barrier=8,neck=0.4,deposits=4,wells=8}"},
           {"tuning.sample={wells=[1],cups=[2],ramps=[2],floor_rise=30,divider_height=[10,10]}",
            "tuning.stats={barrier=0,deposits=0.1,wells=-8}", "tuning.width=256", "tuning.height=256"},
           {"deposits.slick.weight=0", "deposits.pond.weight=0", "deposits.dune.weight=0", "deposits.seep.weight=0"}}) {
    Sitting game(tunes);
    game.act(choices(game.rules, game.run).at(0));
  }
}

}  // namespace
}  // namespace quarters::pour
