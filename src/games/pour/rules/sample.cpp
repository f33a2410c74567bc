#include "games/pour/rules/sample.hpp"

#include <ranges>

#include "games/pour/rules/bench.hpp"
#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/layout.hpp"

namespace quarters::pour {
namespace {

constexpr int most_attempts = 24;
constexpr int longest_settling = 1'000;

/// Lets it come to rest under the usual chemistry. Returns whether it did so without reacting.
bool settle(const sand::Chemistry& chemistry, sand::Rows& rows) {
  sand::World world;
  fill(world.grid, rows, chemistry);
  begin(world, chemistry, 0);
  while (step(world, chemistry) && world.ticks < longest_settling) {
  }
  halt(world, chemistry);
  rows = rows_of(world, chemistry);
  return world.chain.links().size() == 1;
}

/// Fills the lowest air of a well that is open to the sky.
void heap(sand::Rows& rows, Well well, char glyph, int grains) {
  const auto is_clear = [&](const std::string& row) {
    return std::all_of(row.begin() + well.left, row.begin() + well.right, [](char cell) { return cell == air_glyph; });
  };
  auto row = std::ranges::find_if(std::views::reverse(rows), is_clear);
  for (; row != rows.rend() && is_clear(*row) && grains > 0; ++row) {
    const int count = std::min(grains, well.right - well.left);
    std::fill_n(row->begin() + well.left, count, glyph);
    grains -= count;
  }
}

/// Into the first of the wells in which nothing reacts, which then goes to the back of the queue.
void sprinkle(const sand::Chemistry& chemistry, sand::Rows& sample, std::vector<Well>& wells, char glyph, int grains) {
  for (auto well = wells.begin(); well != wells.end(); ++well) {
    sand::Rows rows = sample;
    heap(rows, *well, glyph, grains);
    if (settle(chemistry, rows) || well + 1 == wells.end()) {
      sample = std::move(rows);
      std::rotate(well, well + 1, wells.end());
      return;
    }
  }
}

bool can_score(const Rules& rules, const Build& build, const View& seen, const Sample& sample) {
  Bench bench;
  bench.load(rules, build, sample.rows, sample.wells, seen.sand_seed);
  const auto [first, last] = build.mouth(rules.tuning.width);
  for (int vial = 0; vial < std::ssize(seen.hand); ++vial) {
    for (const Well& well : sample.wells) {
      const Outcome outcome =
          bench.trial(aim_of(rules, seen, {vial, std::clamp((well.left + well.right) / 2, first, last)}));
      for (std::size_t kind = 0; kind < rules.kinds.entries.size(); ++kind) {
        if (outcome.counts[kind] > 0 && build.worth[kind] > 0) {
          return true;
        }
      }
    }
  }
  return false;
}

}  // namespace

bool is_in_play(const Rules& rules, const Setup& setup, int ante, const DepositSpec& deposit) {
  return deposit.weight > 0 && deposit.from_ante <= ante &&
         std::ranges::all_of(deposit.layers,
                             [&](const Layer& layer) { return setup.has(rules.material(layer.material).archetype); });
}

void dress(const Rules& rules, const Build& build, Sample& sample, Rng& rng) {
  const sand::Chemistry chemistry = chemistry_of(rules);
  for (const change::Turn* turn : build.turns) {
    if (turn->in == Where::sample) {
      for (std::string& row : sample.rows) {
        std::ranges::replace(row, rules.material(turn->from).glyph.front(), rules.material(turn->into).glyph.front());
      }
      settle(chemistry, sample.rows);
    }
  }
  if (build.sprinkles.empty()) {
    return;
  }
  std::vector<Well> wells = sample.wells;
  rng.shuffle(std::span(wells));
  for (const change::Sprinkle* extra : build.sprinkles) {
    sprinkle(chemistry, sample.rows, wells, rules.material(extra->material).glyph.front(), extra->grains);
  }
}

Sample make_sample(const Rules& rules, const Build& build, const View& seen, Rng& rng) {
  const sand::Chemistry chemistry = chemistry_of(rules);
  for (int attempt = 1;; ++attempt) {
    Sample sample = lay_out(rules, chemistry, build, seen, rng);
    const bool is_inert = settle(chemistry, sample.rows);
    dress(rules, build, sample, rng);
    // Only a mod can make a hand that reacts with nothing.
    if ((is_inert && can_score(rules, build, seen, sample)) || attempt == most_attempts) {
      return sample;
    }
  }
}

Sample tutorial_sample(const Rules& rules) {
  const Tuning& tuning = rules.tuning;
  Sample sample{.rows = empty_rows(tuning), .wells = {{0, tuning.width}}};
  for (const Block& block : rules.tutorial.blocks) {
    paint(sample.rows, {block.columns[0], block.rows[0], block.columns[1], block.rows[1]},
          rules.material(block.material).glyph.front());
  }
  settle(chemistry_of(rules), sample.rows);
  return sample;
}

}  // namespace quarters::pour
