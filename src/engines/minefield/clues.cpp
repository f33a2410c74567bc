#include "engines/minefield/clues.hpp"

namespace quarters::minefield {
namespace {

/// Looks again only at the numbers whose neighbours have changed, and at pairs only when single numbers are spent.
class Deduction {
 public:
  explicit Deduction(Position& position) : position_(position), covered_around_(position.size()) {
    for (const Spot at : position.size()) {
      if (position.faces[at] == Face::covered) {
        position.size().around(at, 1, [&](Spot near) { ++covered_around_[near]; });
      }
    }
    for (const Spot at : position.size()) {
      if (is_live(at)) {
        singles_.push_back(at);
      }
    }
  }

  void run() {
    while (!singles_.empty() || !pairs_.empty()) {
      const bool is_single = !singles_.empty();
      std::vector<Spot>& waiting = is_single ? singles_ : pairs_;
      const Spot at = waiting.back();
      waiting.pop_back();
      if (is_live(at) && is_single) {
        read_alone(clue_at(position_, at));
      } else if (is_live(at)) {
        read_in_pairs(clue_at(position_, at));
      }
    }
  }

 private:
  [[nodiscard]] bool is_live(Spot at) const { return covered_around_[at] > 0 && is_number(position_.faces[at]); }

  void mark(const Neighbours& cells, Face face) {
    for (const Spot at : cells) {
      position_.faces[at] = face;
      position_.size().around(at, 1, [&](Spot near) {
        --covered_around_[near];
        if (is_live(near)) {
          singles_.push_back(near);
        }
      });
    }
  }

  void read_alone(const Clue& clue) {
    if (clue.mines == 0 || clue.mines == clue.cells.count()) {
      mark(clue.cells, clue.mines == 0 ? Face::safe : Face::mine);
    } else {
      pairs_.push_back(clue.at);
    }
  }

  void read_in_pairs(const Clue& clue) {
    bool has_changed = false;
    position_.size().around(clue.at, 2, [&](Spot near) {
      if (!has_changed && is_live(near)) {
        const Clue other = clue_at(position_, near);
        has_changed = clue.mines >= other.mines ? settle(clue, other) : false;
        has_changed = has_changed || (other.mines >= clue.mines && settle(other, clue));
      }
    });
    if (has_changed) {
      pairs_.push_back(clue.at);
    }
  }

  bool settle(const Clue& more, const Clue& fewer) {
    if (!outweighs(more, fewer) || more.cells == fewer.cells) {
      return false;
    }
    mark(cells_beyond(more, fewer), Face::mine);
    mark(cells_beyond(fewer, more), Face::safe);
    return true;
  }

  Position& position_;
  Grid<std::uint8_t> covered_around_;
  std::vector<Spot> singles_;
  std::vector<Spot> pairs_;
};

}  // namespace

Clue clue_at(const Position& position, Spot at) {
  Clue clue{.at = at, .mines = number_of(position.faces[at])};
  position.size().around(at, 1, [&](Spot near) {
    if (position.faces[near] == Face::covered) {
      clue.cells.push_back(near);
    }
    clue.mines -= position.faces[near] == Face::mine ? 1 : 0;
  });
  return clue;
}

std::vector<Clue> clues_of(const Position& position) {
  std::vector<Clue> clues;
  for (const Spot at : position.size()) {
    if (is_number(position.faces[at])) {
      if (const Clue clue = clue_at(position, at); !clue.cells.empty() || clue.mines != 0) {
        clues.push_back(clue);
      }
    }
  }
  return clues;
}

Neighbours cells_beyond(const Clue& clue, const Clue& other) {
  Neighbours own;
  for (const Spot at : clue.cells) {
    if (distance(at, other.at) > 1) {
      own.push_back(at);
    }
  }
  return own;
}

bool outweighs(const Clue& more, const Clue& fewer) {
  return more.mines - fewer.mines ==
         std::ranges::count_if(more.cells, [&](Spot at) { return distance(at, fewer.at) > 1; });
}

void deduce(Position& position) { Deduction(position).run(); }

}  // namespace quarters::minefield
