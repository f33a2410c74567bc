#include "games/mines/rules/hint.hpp"

namespace quarters::mines {
namespace {

using minefield::Face;
using minefield::Proof;

/// Proving is dear, and a hint far from the player is of less use anyway.
constexpr std::size_t most_cells_proved = 24;

class Tutor {
 public:
  Tutor(const Rules& rules, const View& seen, const minefield::Analysis& analysis, Spot near)
      : steps_(rules.tuning.solver_steps / most_cells_proved), given_(seen.position()), near_(near) {
    for (const Spot at : analysis.all(Face::mine)) {
      given_.faces[at] = seen.at(at) == glyph::flag ? Face::mine : Face::covered;
    }
  }

  [[nodiscard]] std::optional<Proof> easiest(std::vector<Spot> cells, bool are_mines) const {
    std::erase_if(cells, [&](Spot at) { return given_.faces[at] != Face::covered; });
    std::ranges::sort(cells, {}, [&](Spot at) { return std::pair(distance(at, near_), given_.size().index(at)); });
    cells.resize(std::min(cells.size(), most_cells_proved));
    std::optional<Proof> best;
    for (const Spot at : cells) {
      std::optional<Proof> proof = prove(given_, at, are_mines, steps_);
      if (proof && (!best || proof->difficulty() < best->difficulty())) {
        best = std::move(proof);
      }
      if (best && best->difficulty() <= 1) {
        break;
      }
    }
    return best;
  }

 private:
  Steps steps_;
  minefield::Position given_;
  Spot near_;
};

/// The mines that the proof leans on.
std::vector<Spot> mines_behind(const Proof& proof, const minefield::Analysis& analysis) {
  std::vector<Spot> mines = analysis.all(Face::mine);
  std::erase_if(mines, [&](Spot at) {
    return !proof.count && std::ranges::none_of(proof.clues, [&](const auto& clue) { return clue.cells.has(at); });
  });
  return mines;
}

/// The mines round each number that has all of its own, and a safe cell to show once they are flagged.
std::vector<Spot> mines_that_would_show_a_safe_cell(const View& seen, const minefield::Analysis& analysis) {
  const auto& faces = analysis.known.faces;
  std::vector<Spot> mines = analysis.all(Face::mine);
  std::erase_if(mines, [&](Spot mine) {
    return std::ranges::none_of(seen.size.neighbours(mine), [&](Spot at) {
      return is_number(faces[at]) && faces.count_around(at, Face::mine) == number_of(faces[at]) &&
             faces.count_around(at, Face::safe) > 0;
    });
  });
  return mines;
}

/// Empty unless it ends in a broken number.
Sequel sequel_to(const Proof& proof) {
  std::vector<std::pair<Spot, bool>> marks{{proof.cell, !proof.is_mine}};
  for (std::size_t before = 0; std::exchange(before, marks.size()) < marks.size();) {
    for (const minefield::Clue& clue : proof.clues) {
      minefield::Clue rest{.mines = clue.mines};
      for (const Spot at : clue.cells) {
        const auto mark = std::ranges::find(marks, at, &std::pair<Spot, bool>::first);
        if (mark == marks.end()) {
          rest.cells.push_back(at);
        } else if (mark->second) {
          --rest.mines;
        }
      }
      if (!rest.is_possible()) {
        return {.marks = {marks.begin() + 1, marks.end()}, .broken = clue.at};
      }
      for (const Spot at : rest.mines == 0 || rest.mines == rest.cells.count() ? rest.cells : minefield::Neighbours{}) {
        marks.emplace_back(at, rest.mines > 0);
      }
    }
  }
  return {};
}

}  // namespace

Advice advise(const Rules& rules, const View& seen, std::optional<Spot> near, Asking asking) {
  Advice advice{.analysis = analyse(seen.position(), rules.tuning.solver_steps)};
  const minefield::Analysis& analysis = advice.analysis;
  advice.safest = std::ranges::min(seen.size, {}, [&](Spot at) {
    return std::pair(glyph::is_number(seen.at(at)) ? 2 : analysis.chance[at], distance(at, near.value_or(Spot{})));
  });
  if (!near) {
    return advice;
  }
  const Tutor tutor(rules, seen, analysis, *near);
  if (asking == Asking::about_a_loss && analysis.known.faces[*near] == Face::mine) {
    advice.step = tutor.easiest({*near}, true);
  }
  advice.step = advice.step ? advice.step : tutor.easiest(analysis.all(Face::safe), false);
  if (advice.step && advice.step->difficulty() > 1 && asking == Asking::for_the_easiest) {
    for (const std::vector<Spot>& mines :
         {mines_behind(*advice.step, analysis), mines_that_would_show_a_safe_cell(seen, analysis)}) {
      std::optional<Proof> first = tutor.easiest(mines, true);
      if (first && advice.step && first->difficulty() < advice.step->difficulty()) {
        advice.step = std::move(first);
      }
    }
  }
  if (advice.step && advice.step->clues.size() > 2 && !advice.step->count) {
    advice.sequel = sequel_to(*advice.step);
  }
  return advice;
}

}  // namespace quarters::mines
