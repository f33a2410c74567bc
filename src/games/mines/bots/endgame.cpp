#include "games/mines/bots/endgame.hpp"

#include <map>
#include <span>

#include "engines/minefield/bitboard.hpp"
#include "kernel/hash.hpp"

namespace quarters::mines {
namespace {

using minefield::count_bits;
using minefield::Spot;

/// One bit for each cell that is in doubt.
using Cells = std::uint64_t;
using Layouts = std::vector<Cells>;

constexpr Cells only(std::size_t cell) { return Cells{1} << cell; }

class Endgame {
 public:
  Endgame(const minefield::Position& known, std::vector<Spot> doubtful, minefield::Steps steps)
      : spots_(std::move(doubtful)), budget_(steps) {
    for (const Spot at : spots_) {
      neighbours_.push_back(cells_beside(at));
    }
    for (const minefield::Clue& clue : clues_of(known)) {
      sums_.push_back({.cells = cells_beside(clue.at), .mines = clue.mines});
    }
    sums_.push_back(
        {.cells = ~Cells{0} >> (64 - spots_.size()), .mines = known.mines - known.faces.count(minefield::Face::mine)});
  }

  std::optional<Spot> best_dig() {
    Layouts all;
    list_layouts(0, 0, all);
    const Choice best = budget_.is_spent() ? Choice{} : best_guess_in(all);
    return budget_.is_spent() ? std::nullopt : std::optional(spots_[best.cell]);
  }

 private:
  struct Sum {
    Cells cells = 0;
    int mines = 0;
  };

  struct Choice {
    std::size_t cell = 0;
    int wins = 0;  ///< In how many of the layouts.
  };

  [[nodiscard]] Cells cells_beside(Spot at) const {
    Cells cells = 0;
    for (std::size_t cell = 0; cell < spots_.size(); ++cell) {
      cells |= distance(spots_[cell], at) == 1 ? only(cell) : 0;
    }
    return cells;
  }

  void list_layouts(std::size_t next, Cells mines, Layouts& found) {
    const Cells undecided = next < 64 ? ~Cells{0} << next : 0;
    const auto can_be_met = [&](const Sum& sum) {
      return count_bits(sum.cells & mines) <= sum.mines && count_bits(sum.cells & (mines | undecided)) >= sum.mines;
    };
    if (!budget_.spend(sums_.size()) || !std::ranges::all_of(sums_, can_be_met)) {
      return;
    }
    if (next == spots_.size()) {
      found.push_back(mines);
      return;
    }
    list_layouts(next + 1, mines, found);
    list_layouts(next + 1, mines | only(next), found);
  }

  /// The layouts in which the cell is safe, by the number that it shows.
  [[nodiscard]] std::array<Layouts, 9> split(const Layouts& layouts, std::size_t cell) const {
    std::array<Layouts, 9> groups;
    for (const Cells mines : layouts) {
      if ((mines & only(cell)) == 0) {
        groups[static_cast<std::size_t>(count_bits(mines & neighbours_[cell]))].push_back(mines);
      }
    }
    return groups;
  }

  /// In how many of the layouts the cell is safe, and whether it shows different numbers in them.
  [[nodiscard]] std::pair<int, bool> prospects_of(const Layouts& layouts, std::size_t cell) const {
    int safe = 0;
    unsigned numbers = 0;
    for (const Cells mines : layouts) {
      if ((mines & only(cell)) == 0) {
        ++safe;
        numbers |= 1U << static_cast<unsigned>(count_bits(mines & neighbours_[cell]));
      }
    }
    return {safe, (numbers & (numbers - 1)) != 0};
  }

  Choice best_guess_in(const Layouts& layouts) {
    // If no cell tells anything, the whole layout must be guessed, and that wins in one.
    Choice best{.wins = 1};
    std::vector<Choice> hopes;
    for (std::size_t cell = 0; cell < spots_.size(); ++cell) {
      const auto [safe, tells] = prospects_of(layouts, cell);
      if (tells && safe == std::ssize(layouts)) {
        return {.cell = cell, .wins = wins_after({cell, safe}, layouts, 0)};
      }
      if (tells) {
        hopes.push_back({.cell = cell, .wins = safe});
      }
      best.cell = (layouts.front() & only(cell)) == 0 ? cell : best.cell;
    }
    std::ranges::sort(hopes, {}, [](Choice hope) { return std::pair(-hope.wins, hope.cell); });
    for (const Choice hope : hopes) {
      if (const int wins = hope.wins > best.wins ? wins_after(hope, layouts, best.wins) : 0; wins > best.wins) {
        best = {.cell = hope.cell, .wins = wins};
      }
    }
    return best;
  }

  /// Stops early, with no more than `to_beat`, once it cannot do better.
  int wins_after(Choice hope, const Layouts& layouts, int to_beat) {
    for (const Layouts& group : split(layouts, hope.cell)) {
      if (group.size() > 1 && hope.wins > to_beat) {
        hope.wins -= static_cast<int>(group.size()) - wins_in(group);
      }
    }
    return hope.wins;
  }

  int wins_in(const Layouts& layouts) {
    std::uint64_t key = 0;
    for (const Cells mines : layouts) {
      key = scramble(key + mines);
    }
    if (const auto found = solved_.find(key); found != solved_.end()) {
      return found->second;
    }
    const int wins = budget_.spend(layouts.size() * spots_.size()) ? best_guess_in(layouts).wins : 1;
    solved_.emplace(key, wins);
    return wins;
  }

  std::vector<Spot> spots_;
  std::vector<Cells> neighbours_;
  std::vector<Sum> sums_;
  std::map<std::uint64_t, int> solved_;  ///< By a hash of the layouts.
  minefield::Budget budget_;
};

}  // namespace

std::optional<Spot> search_endgame(const minefield::Position& known, minefield::Steps steps) {
  std::vector<Spot> doubtful;
  std::ranges::copy_if(known.size(), std::back_inserter(doubtful),
                       [&](Spot at) { return known.faces[at] == minefield::Face::covered; });
  if (doubtful.empty() || doubtful.size() > 64) {
    return std::nullopt;
  }
  return Endgame(known, std::move(doubtful), steps).best_dig();
}

}  // namespace quarters::mines
