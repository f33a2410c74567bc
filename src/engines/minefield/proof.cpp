#include "engines/minefield/proof.hpp"

#include "engines/minefield/census.hpp"

namespace quarters::minefield {
namespace {

/// Supposes the opposite of what is to be proved, and finds clues that refute it.
class Refuter {
 public:
  Refuter(const Position& position, Spot cell, bool is_mine, Steps steps)
      : size_(position.size()),
        covered_(position.faces.count(Face::covered)),
        left_(position.mines - position.faces.count(Face::mine)),
        supposed_{.at = cell, .mines = is_mine ? 0 : 1},
        steps_(steps),
        budget_(steps) {
    supposed_.cells.push_back(cell);
  }

  Census census(std::vector<Clue> clues) {
    clues.push_back(supposed_);
    Budget own(steps_);
    Census result(size_, clues, covered_, left_, own);
    constexpr std::int64_t cost_of_a_clue = 50;
    budget_.spend((steps_ - own.left()).value + (cost_of_a_clue * std::ssize(clues)) + (size_.area() / 16));
    return result;
  }

  bool refutes(const std::vector<Clue>& clues, bool with_count) {
    const Census found = census(clues);
    return with_count ? found.layouts().is_none() : found.is_impossible();
  }

  /// Drops what can be spared, the farthest first: in long runs while that works, and at last one by one.
  void trim(std::vector<Clue>& clues, bool with_count) {
    for (std::ptrdiff_t run = std::max<std::ptrdiff_t>(1, std::ssize(clues) / 4); run > 0; run /= 2) {
      for (std::ptrdiff_t end = std::ssize(clues); end > 0 && !budget_.is_spent(); end -= run) {
        std::vector<Clue> fewer = clues;
        fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(0, end - run), fewer.begin() + end);
        if (refutes(fewer, with_count)) {
          clues = std::move(fewer);
        }
      }
    }
  }

  CountArgument argument(const std::vector<Clue>& clues) {
    const Census found = census(clues);
    return {.left = left_, .fewest = found.range().first, .most = found.range().second + found.loose()};
  }

 private:
  Size size_;
  int covered_;
  int left_;
  Clue supposed_;
  Steps steps_;
  Budget budget_;
};

/// One clue if one will do, or else two. `clues` begins with the nearest.
std::optional<std::vector<Clue>> shortest_proof(const std::vector<Clue>& clues, Spot cell, bool is_mine) {
  const auto beside =
      std::ranges::partition_point(clues, [&](const Clue& clue) { return distance(clue.at, cell) <= 1; });
  const auto near = std::ranges::partition_point(clues, [&](const Clue& clue) { return distance(clue.at, cell) <= 3; });
  for (const Clue& clue : std::ranges::subrange(clues.begin(), beside)) {
    if (clue.mines == (is_mine ? clue.cells.count() : 0)) {
      return {{clue}};
    }
  }
  for (const Clue& clue : std::ranges::subrange(clues.begin(), beside)) {
    for (const Clue& other : std::ranges::subrange(beside, near)) {
      if (is_mine ? outweighs(clue, other) : outweighs(other, clue)) {
        return {{clue, other}};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> prove(const Position& position, Spot cell, bool is_mine, Steps steps) {
  std::vector<Clue> clues = clues_of(position);
  std::ranges::sort(
      clues, {}, [&](const Clue& clue) { return std::pair(distance(clue.at, cell), position.size().index(clue.at)); });
  Proof proof{.cell = cell, .is_mine = is_mine};
  if (std::optional<std::vector<Clue>> shortest = shortest_proof(clues, cell, is_mine)) {
    proof.clues = std::move(*shortest);
    return proof;
  }
  Refuter refuter(position, cell, is_mine, steps);
  const bool is_plain_count = refuter.refutes({}, true);
  for (std::size_t nearest = 4; !is_plain_count && proof.clues.size() < clues.size(); nearest *= 2) {
    proof.clues.assign(clues.begin(), clues.begin() + static_cast<std::ptrdiff_t>(std::min(nearest, clues.size())));
    if (refuter.refutes(proof.clues, false)) {
      refuter.trim(proof.clues, false);
      return proof;
    }
  }
  if (!refuter.refutes(proof.clues, true)) {
    return std::nullopt;
  }
  refuter.trim(proof.clues, true);
  proof.count = refuter.argument(proof.clues);
  return proof;
}

}  // namespace quarters::minefield
