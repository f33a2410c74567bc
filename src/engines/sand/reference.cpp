// The engine that reads as the specification: every cell, one at a time.
#include <algorithm>

#include "engines/sand/engine.hpp"

namespace quarters::sand {
namespace {

/// Lists each cell of the row that passes the test.
void mark_row(const Grid& grid, int y, Address toward, MarkList& list, auto passes) {
  for (int left = 0; left < grid.width(); left += tile_width) {
    Marks marks{.first = grid.address({left, y}), .toward = toward};
    for (int bit = 0; bit < std::min(tile_width, grid.width() - left); ++bit) {
      marks.bits |= passes(marks.first + bit) ? std::uint64_t{1} << bit : 0;
    }
    list.add(marks);
  }
}

using CellSet = std::vector<bool>;

CellSet::reference member(CellSet& set, Address at) { return set[static_cast<std::size_t>(at)]; }

CellSet cells_at_rest(const Grid& grid, const Chemistry& chemistry) {
  CellSet resting(static_cast<std::size_t>(grid.size()), true);
  for (int y = grid.height() - 1; y >= 0; --y) {
    for (int x = 0; x < grid.width(); ++x) {
      const Address at = grid.address({x, y});
      const Address below = at + grid.stride();
      const bool is_silting = grid[at] >= chemistry.first_powder && chemistry.is_liquid(grid[below]);
      const bool is_sinking = chemistry.sinks_through(grid[at], grid[below]) && !is_silting;
      member(resting, at) = chemistry.is_solid(grid[at]) || (member(resting, below) && !is_sinking);
    }
  }
  return resting;
}

/// The pool that holds this cell, whose cells are taken out of the set.
std::vector<Address> take_pool(const Grid& grid, CellSet& resting, Address start) {
  std::vector<Address> pool{start};
  member(resting, start) = false;
  for (std::size_t next = 0; next < pool.size(); ++next) {
    for (const Address step : {Address{-1}, Address{1}, -grid.stride(), grid.stride()}) {
      if (const Address at = pool[next] + step; grid[at] == grid[start] && member(resting, at)) {
        member(resting, at) = false;
        pool.push_back(at);
      }
    }
  }
  return pool;
}

std::vector<Address> openings_of(const Grid& grid, const Chemistry& chemistry, const std::vector<Address>& pool) {
  const int top = grid.spot(std::ranges::min(pool)).y;
  std::vector<Address> openings;
  for (const Address cell : pool) {
    for (const Address at : {cell - 1, cell + 1, cell - grid.stride()}) {
      if (grid[at] >= chemistry.air && grid[at] < grid[cell] && grid.spot(at).y > top) {
        openings.push_back(at);
      }
    }
  }
  return openings;
}

class ReferenceEngine final : public Engine {
 public:
  void begin(const Grid& /*grid*/) override {}

  void survey(const Grid& grid, const Chemistry& chemistry, MarkList& pairs, MarkList& gas) override {
    for (int y = grid.height() - 1; y >= 0; --y) {
      for (const Address toward : {grid.stride(), Address{1}}) {
        mark_row(grid, y, toward, pairs,
                 [&](Address at) { return chemistry.rule_for(grid[at], grid[at + toward]) != nullptr; });
      }
      mark_row(grid, y, 0, gas, [&](Address at) { return chemistry.is_gas(grid[at]); });
    }
  }

  bool fall(Grid& grid, const Chemistry& chemistry) override {
    bool has_fallen = false;
    for (int x = 0; x < grid.width(); ++x) {
      bool is_over_a_bubble = false;
      for (int y = grid.height() - 1; y >= 0; --y) {
        const Address at = grid.address({x, y});
        const Address below = at + grid.stride();
        const bool sinks = !is_over_a_bubble && chemistry.sinks_through(grid[at], grid[below]);
        is_over_a_bubble = sinks && grid[at] < chemistry.first_powder && grid[below] != chemistry.air;
        if (sinks) {
          grid.trade(at, below);
          const Cell beneath = grid[below + grid.stride()];
          if (is_held(beneath) || chemistry.sinks_through(grid[below], beneath)) {
            grid.cells()[below] = held(grid[below]);
          }
          has_fallen = true;
        }
      }
    }
    return has_fallen;
  }

  void find_slides(const Grid& grid, const Chemistry& chemistry, int turn, MarkList& slides) override {
    for (int y = grid.height() - 1; y >= 0; --y) {
      for (const int side : {first_side(turn, y), -first_side(turn, y)}) {
        const Address toward = grid.stride() + side;
        mark_row(grid, y, toward, slides, [&](Address at) {
          return chemistry.is_loose(grid[at]) && chemistry.sinks_through(grid[at], released(grid[at + side])) &&
                 chemistry.sinks_through(grid[at], grid[at + toward]);
        });
      }
    }
  }

  void release(Grid& grid) override {
    std::transform(grid.cells(), grid.cells() + grid.size(), grid.cells(), released);
  }

  void find_pools(const Grid& grid, const Chemistry& chemistry, int turn, Pools& found) override {
    const auto list = [&](std::vector<Address> cells, int downwards) {
      std::ranges::sort(cells, {}, [&](Address at) {
        const Spot spot = grid.spot(at);
        return std::pair{spot.y * downwards, turn % 2 == 0 ? spot.x : -spot.x};
      });
      cells.erase(std::ranges::unique(cells).begin(), cells.end());
      cells.resize(std::min(cells.size(), static_cast<std::size_t>(chemistry.physics.flow)));
      found.cells.insert(found.cells.end(), cells.begin(), cells.end());
      return found.cells.size();
    };
    CellSet resting = cells_at_rest(grid, chemistry);
    for (Address at = 0; at < grid.size(); ++at) {
      if (!chemistry.is_liquid(grid[at]) || !member(resting, at)) {
        continue;
      }
      const std::vector<Address> cells = take_pool(grid, resting, at);
      if (const std::vector<Address> openings = openings_of(grid, chemistry, cells); !openings.empty()) {
        Pools::Pool pool{.liquid = grid[at], .openings = found.cells.size()};
        pool.sources = list(openings, -1);
        pool.end = list(cells, 1);
        found.pools.push_back(pool);
      }
    }
  }
};

}  // namespace

std::unique_ptr<Engine> make_reference_engine() { return std::make_unique<ReferenceEngine>(); }

}  // namespace quarters::sand
