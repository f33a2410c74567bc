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

/// Room for two `Marks` on each row of each tile.
class MarkList {
 public:
  void clear(const Grid& grid) {
    marks_.resize(
        std::max(marks_.size(), static_cast<std::size_t>((2 * grid.bands() * tile_height * grid.strips()) + 1)));
    size_ = 0;
  }

  /// Keeps it only if it has any cells. Writing it regardless costs less than the branch would.
  void add(const Marks& marks) {
    marks_[size_] = marks;
    size_ += marks.bits != 0 ? 1 : 0;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Marks* begin() const { return marks_.data(); }
  [[nodiscard]] const Marks* end() const { return marks_.data() + size_; }

 private:
  std::vector<Marks> marks_;
  std::size_t size_ = 0;
};

/// Pools of liquid that are not level. A pool is the cells of one liquid that touch each other and are at rest: each
/// lies on a solid, or on something at rest that it cannot sink through. Powder in a liquid counts as at rest, so
/// that the liquid which it lifts runs off.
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
  virtual void survey(const Grid& grid, const Chemistry& chemistry, MarkList& pairs, MarkList& gas) = 0;
  /// From the bottom up, sinks each cell through the one below if it can, and holds it unless it has landed. What a
  /// fluid displaces rises no further, or a bubble would cross a whole pool in one tick; but a column follows air down,
  /// and powder follows anything. Returns whether any fell.
  virtual bool fall(Grid& grid, const Chemistry& chemistry) = 0;
  /// Liquid and powder that could sink through both the cell beside it, held or not, and the one under that.
  virtual void find_slides(const Grid& grid, const Chemistry& chemistry, int turn, MarkList& slides) = 0;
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
