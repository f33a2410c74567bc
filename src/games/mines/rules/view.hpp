// What the player sees, what they may do, and what they are told.
#pragma once

#include <variant>

#include "games/mines/rules/setup.hpp"

namespace quarters::mines {

QUARTERS_ENUM(Phase, ready, sweeping, won, lost)

struct View {
  Phase phase = Phase::ready;
  Size size;
  int mines = 0;  ///< On the whole board.
  Start start = Start::no_guess;
  bool is_imported = false;
  Rows board;                       ///< Digits, `H` for covered and `F` for flagged.
  std::optional<Spot> first_click;  ///< While `ready`, the mark that the first dig must be on.
  int opened = 0;
  int flags = 0;
  int clicks = 0;
  std::optional<Spot> blast;  ///< The mine that was dug. The board stays as it was before that move.
  Rows layout;                ///< Empty until the game is over.

  static constexpr void fields(auto&& field) {
    constexpr Limit any_cells = within(0, 65'025);
    field("phase", &View::phase);
    field("size", &View::size, required);
    field("mines", &View::mines, any_cells);
    field("start", &View::start);
    field("is_imported", &View::is_imported);
    field("board", &View::board, required);
    field("first_click", &View::first_click);
    field("opened", &View::opened, any_cells);
    field("flags", &View::flags, any_cells);
    field("clicks", &View::clicks, within(0, most_clicks));
    field("blast", &View::blast);
    field("layout", &View::layout);
  }

  static constexpr int most_clicks = 1'000'000'000;

  [[nodiscard]] Shape shape() const { return {.size = size, .mines = mines}; }
  [[nodiscard]] bool is_over() const { return phase >= Phase::won; }
  [[nodiscard]] char at(Spot spot) const { return minefield::cell(board, spot); }
  [[nodiscard]] int safe_cells() const { return size.area() - mines; }
  [[nodiscard]] minefield::Position position() const { return minefield::position_of(board, mines); }
};

namespace command {

template <class Self>
struct OnCell {
  static constexpr void list(auto&& field) {
    field("x", &Self::x, required);
    field("y", &Self::y, required);
  }
};

struct Dig {
  static constexpr std::string_view type = "dig";
  int x = 0;
  int y = 0;
  static constexpr void fields(auto&& field) { OnCell<Dig>::list(field); }
};

/// Plants a flag, or takes one away.
struct Flag {
  static constexpr std::string_view type = "flag";
  int x = 0;
  int y = 0;
  static constexpr void fields(auto&& field) { OnCell<Flag>::list(field); }
};

/// Digs the other neighbours of a number that has as many flags beside it.
struct Chord {
  static constexpr std::string_view type = "chord";
  int x = 0;
  int y = 0;
  static constexpr void fields(auto&& field) { OnCell<Chord>::list(field); }
};

}  // namespace command

using Command = std::variant<command::Dig, command::Flag, command::Chord>;

namespace event {

struct CellRevealed {
  static constexpr std::string_view type = "cell_revealed";
  int x = 0;
  int y = 0;
  int number = 0;
  QUARTERS_FIELDS(CellRevealed, x, y, number)
};

struct FlagChanged {
  static constexpr std::string_view type = "flag_changed";
  int x = 0;
  int y = 0;
  bool is_planted = false;
  QUARTERS_FIELDS(FlagChanged, x, y, is_planted)
};

/// After the cells that one dig or chord revealed.
struct Swept {
  static constexpr std::string_view type = "swept";
  int x = 0;
  int y = 0;
  int cells = 0;
  QUARTERS_FIELDS(Swept, x, y, cells)
};

struct Exploded {
  static constexpr std::string_view type = "exploded";
  int x = 0;
  int y = 0;
  QUARTERS_FIELDS(Exploded, x, y)
};

struct Cleared {
  static constexpr std::string_view type = "cleared";
  int clicks = 0;
  QUARTERS_FIELDS(Cleared, clicks)
};

}  // namespace event

using Event = std::variant<event::CellRevealed, event::FlagChanged, event::Swept, event::Exploded, event::Cleared>;

/// Why the rules would refuse the command; empty if they would not.
std::string_view objection_to(const View& seen, const Command& command);

std::vector<Command> choices(const Rules& rules, const View& seen);

}  // namespace quarters::mines
