// What a game of Classic starts from, and the options that choose it.
#pragma once

#include "games/mines/rules/rules.hpp"
#include "kernel/game.hpp"

namespace quarters::mines {

/// What the first click is promised: that logic alone finishes the board, that it opens a zero, or only that it is
/// safe.
QUARTERS_ENUM(Start, no_guess, opening, safe)

struct Setup {
  Seed seed;
  Shape shape;
  Start start = Start::no_guess;
  bool is_marked = false;           ///< The first click is given, so the seed alone decides the board.
  std::optional<Spot> first_click;  ///< Where it is marked; drawn from the seed if left out.
  Rows layout;                      ///< A board from outside, which always comes with a first click.

  static constexpr void fields(auto&& field) {
    field("seed", &Setup::seed, required);
    field("shape", &Setup::shape, required);
    field("start", &Setup::start);
    field("is_marked", &Setup::is_marked);
    field("first_click", &Setup::first_click);
    field("layout", &Setup::layout);
  }
};

/// How far from the first click no mine may lie.
constexpr int clearance_of(Start start) { return start == Start::safe ? 0 : 1; }

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);
inline bool is_prearranged(const Setup& setup) { return !setup.layout.empty(); }

/// What the mines are laid from.
Rng board_stream(const Setup& setup);
/// The cell that the first dig must be on, if there is one.
std::optional<Spot> marked_cell(const Setup& setup);

}  // namespace quarters::mines
