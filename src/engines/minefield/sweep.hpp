// Plays a known layout by logic alone, on bitboards, to find where a player would have to guess.
#pragma once

#include "engines/minefield/bitboard.hpp"
#include "engines/minefield/board.hpp"
#include "engines/minefield/budget.hpp"

namespace quarters::minefield {

/// How deep a player must think: one number at a time, two that overlap, or any numbers and the total of mines. At
/// every depth they may finish a board whose covered cells are all mines, or all safe.
QUARTERS_ENUM(Logic, single, pair, counting)

/// Knowing the layout, it need not count. One number settles its covered neighbours just when they are all mines or all
/// safe. Two settle the cells that they do not share just when one's are all mines and the other's all safe.
///
/// So such a step depends only on the cells that it settles. Mines may be moved among the cells that are still hidden,
/// and the play so far stands.
class Sweep {
 public:
  explicit Sweep(Size size);

  /// The first click must be safe.
  void start(const Bitboard& mines, Spot first_click);
  /// Goes as far as that logic will. Returns whether the board is solved.
  bool run(Logic logic, Budget& budget);
  /// Makes a hidden mine safe, or a hidden safe cell a mine.
  void flip(Spot at);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] const Bitboard& mines() const { return mines_; }
  [[nodiscard]] const Bitboard& hidden(Ground ground) const {
    return ground == Ground::mine ? hidden_mines_ : hidden_safe_;
  }
  [[nodiscard]] int count_hidden(Ground ground) const { return ground == Ground::mine ? mines_left_ : safe_left_; }
  [[nodiscard]] const Bitboard& opened() const { return opened_; }
  /// The open numbers that touch hidden cells. It is up to date once `run` has stalled.
  [[nodiscard]] const Bitboard& live() const { return live_; }
  /// How many steps since the start took that logic.
  [[nodiscard]] int steps_of(Logic logic) const { return steps_[logic]; }
  /// Whether the solver's budget ran out in a step of counting, which may then have missed a move.
  [[nodiscard]] bool was_cut_short() const { return was_cut_short_; }

 private:
  /// A list of words that holds each at most once.
  struct Agenda {
    std::vector<std::uint32_t> words;
    std::vector<std::uint8_t> is_listed;

    void add(std::size_t word);
    std::size_t take();
  };

  void learn(std::size_t word, Word cells);
  void learn(Spot centre, Patch cells);
  void disturb(std::size_t word, Word cells);
  void read_singles(std::size_t word);
  bool read_a_pair(Budget& budget);
  bool read_pairs_at(Spot at);
  bool count(Budget& budget);

  Size size_;
  Bitboard inside_;
  Bitboard mines_;
  Bitboard hidden_mines_;
  Bitboard hidden_safe_;
  Bitboard opened_;
  Bitboard live_;
  Bitboard unpaired_;  ///< Cells whose neighbours have changed since they were last read in pairs.
  Agenda singles_;
  Agenda pairs_;
  int mines_left_ = 0;
  int safe_left_ = 0;
  EnumMap<Logic, int> steps_;
  bool was_cut_short_ = false;
};

Bitboard bits_of(const Layout& layout);

/// Whether logic of any depth solves the board from that click. Nothing if the solver's budget was too small to tell.
std::optional<bool> is_solvable(const Layout& layout, Spot first_click);

}  // namespace quarters::minefield
