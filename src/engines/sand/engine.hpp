// The passes over a whole grid, which are where the time goes. There are two engines, and they agree bit for bit.
#pragma once

#include <bit>
#include <memory>
#include <vector>

#include "engines/sand/grid.hpp"

namespace quarters::sand {

/// `reference` is the specification. `vector` uses the processor's vectors, and skips the tiles that are asleep.
QUARTERS_ENUM(EngineKind, vector, reference)

/// Up to 64 cells of one row, each with the neighbour that is `toward` from it.
struct Marks {
  Address first = 0;
  std::uint64_t bits = 0;  ///< Bit n is the cell n to the right of the first.
  Address toward = 0;

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::uint64_t left = bits; left != 0; left &= left - 1) {
      visit(first + std::countr_zero(left));
    }
  }
};

/// Pools of liquid that are not level. A pool is the cells of one liquid that touch each other and are at rest: each
/// lies on a solid, or on something at rest that it cannot sink through.
struct Pools {
  struct Pool {
    Cell liquid{};
    // Ranges of `cells`, each no longer than `Physics::flow`.
    std::size_t openings = 0;  ///< Air or lighter liquid beside or on top of it, from the bottom to under its top row.
    std::size_t sources = 0;   ///< Its own cells, from the top down.
    std::size_t end = 0;
  };

  std::vector<Pool> pools;  ///< In any order.
  std::vector<Address> cells;
};

/// Lists are added to, from the bottom row up. `turn` picks which of two directions comes first, so that nothing leans.
class Engine {
 public:
  Engine() = default;
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  /// Forgets whatever it knew of another grid or chemistry.
  virtual void begin(const Grid& grid) = 0;

  /// All gas, and at least the pairs that can react: in each row those that stand on each other, then those side by
  /// side.
  virtual void survey(const Grid& grid, const Chemistry& chemistry, std::vector<Marks>& pairs,
                      std::vector<Marks>& gas) = 0;
  /// From the bottom up, sinks each cell through the one below if it can. Returns whether any did.
  virtual bool fall(Grid& grid, const Chemistry& chemistry) = 0;
  /// Liquid and powder that could sink through both the cell beside it and the one under that.
  virtual void find_slides(const Grid& grid, const Chemistry& chemistry, int turn, std::vector<Marks>& slides) = 0;
  virtual void release(Grid& grid) = 0;
  /// Within a row, cells are listed from the left on an even turn, and from the right on an odd one.
  virtual void find_pools(const Grid& grid, const Chemistry& chemistry, int turn, Pools& found) = 0;
};

/// The direction in which a row slides first: -1 or 1.
constexpr int first_side(int turn, int y) { return ((turn + y) & 1) != 0 ? 1 : -1; }

std::unique_ptr<Engine> make_reference_engine();
/// For the widest vectors that this processor has.
std::unique_ptr<Engine> make_vector_engine();

}  // namespace quarters::sand
