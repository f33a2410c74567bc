// Proves that reacting must end, by finding each material a worth such that every change lowers a grid's total.
#include "engines/sand/chemistry.hpp"

namespace quarters::sand {
namespace {

/// Tables that can end need a few dozen.
constexpr int most_corrections = 4'000;

struct Change {
  std::array<Cell, 2> from{};
  std::array<Cell, 2> into{};
  std::optional<std::size_t> reaction;
  int last_corrected = 0;
};

}  // namespace

/// This is the perceptron rule, which finds such worths whenever they exist. Blasts and stalks have budgets instead.
std::vector<std::size_t> endless_reactions(const Chemistry& chemistry) {
  std::vector<Change> changes;
  for (const Chemistry::Rule& rule : chemistry.rules()) {
    changes.push_back({.from = rule.from, .into = rule.into, .reaction = rule.reaction.id});
  }
  for (std::size_t gas = 0; gas < index(chemistry.air); ++gas) {
    const auto cell = static_cast<Cell>(gas);
    changes.push_back({.from = {cell, chemistry.air}, .into = {chemistry.traits(cell).fades_into, chemistry.air}});
  }

  Chemistry::ByCell<int> worth{};
  const auto total = [&](std::array<Cell, 2> pair) { return worth[index(pair[0])] + worth[index(pair[1])]; };
  for (int round = 1; round <= most_corrections; ++round) {
    bool holds = true;
    for (Change& change : changes) {
      if (total(change.into) >= total(change.from)) {
        for (std::size_t side = 0; side < 2; ++side) {
          ++worth[index(change.from[side])];
          --worth[index(change.into[side])];
        }
        change.last_corrected = round;
        holds = false;
      }
    }
    if (holds) {
      return {};
    }
  }

  std::vector<std::size_t> endless;
  for (const Change& change : changes) {
    if (change.reaction && change.last_corrected > most_corrections / 2 &&
        std::ranges::find(endless, *change.reaction) == endless.end()) {
      endless.push_back(*change.reaction);
    }
  }
  std::ranges::sort(endless);
  return endless;
}

}  // namespace quarters::sand
