// Every way to meet a set of clues, as paths through a layered graph, so that they can be counted without being listed.
#pragma once

#include "engines/minefield/budget.hpp"
#include "engines/minefield/clues.hpp"

namespace quarters::minefield {

/// The graph for one region: clues that are linked by the cells that they share.
///
/// Cells that touch the same clues are alike, and make one box. A layer decides how many mines one box holds. A node
/// stands for all the choices so far that leave the unfinished clues wanting the same, which keeps the graph narrow
/// however long the frontier is. Node 0 is the start, and the last node is the end.
struct Trellis {
  struct Node {
    int fewest = 0;  ///< Mines placed on the way here.
    int most = 0;
    std::size_t slot = 0;  ///< Where its counts begin, one for each number of mines, in a list of `slots` counts.

    [[nodiscard]] std::size_t slot_for(int mines) const { return slot + static_cast<std::size_t>(mines - fewest); }
  };

  struct Move {
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    int mines = 0;
  };

  struct Layer {
    Neighbours box;
    std::size_t first_move = 0;
    std::size_t end_move = 0;
  };

  std::vector<Layer> layers;
  std::vector<Node> nodes;
  std::vector<Move> moves;
  std::size_t slots = 0;
};

struct Regions {
  std::vector<Trellis> trellises;
  bool is_impossible = false;
  bool is_partial = false;  ///< The budget did not stretch to some region, whose clues were left out.
};

Regions regions_of(Size size, const std::vector<Clue>& clues, Budget& budget);

}  // namespace quarters::minefield
