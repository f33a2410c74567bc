#include "games/mines/rules/state.hpp"

#include <fmt/core.h>

#include "engines/minefield/solver.hpp"
#include "kernel/error.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::mines {
namespace {

using minefield::cell;

/// Throws an `Error` if there is no such board.
Rows lay_mines(const Rules& rules, const View& seen, Spot first_click, Rng rng) {
  if (seen.start == Start::no_guess) {
    return rows_of(generate(rules.tuning.request(seen.shape(), first_click), rng).layout);
  }
  const auto laid = scatter(seen.shape(), minefield::Pattern::even, first_click, clearance_of(seen.start), rng);
  if (!laid) {
    throw Error("there is no room for the mines beside that first click");
  }
  return rows_of(layout_of(seen.size, laid->mines));
}

/// A cascade stops at a flag, as it does in the games that players know.
void reveal(State& state, Spot from, Sink& out) {
  View& seen = state.seen;
  cascade(seen.size, from, [&](Spot at) {
    if (seen.at(at) != glyph::covered) {
      return false;
    }
    const int number = minefield::count_around(state.layout, at, glyph::mine);
    cell(seen.board, at) = glyph::of(number);
    ++seen.opened;
    out.emit(event::CellRevealed{at.x, at.y, number});
    return number == 0;
  });
}

/// The cells are dug all at once, so a mine among them leaves the board as the player last saw it.
void sweep(State& state, Spot clicked, const minefield::Neighbours& cells, Sink& out) {
  View& seen = state.seen;
  const auto* mine = std::ranges::find_if(
      cells, [&](Spot at) { return seen.at(at) == glyph::covered && cell(state.layout, at) == glyph::mine; });
  if (mine != cells.end()) {
    seen.phase = Phase::lost;
    seen.blast = *mine;
    out.emit(event::Exploded{mine->x, mine->y});
    return;
  }
  const int before = seen.opened;
  for (const Spot at : cells) {
    reveal(state, at, out);
  }
  out.emit(event::Swept{clicked.x, clicked.y, seen.opened - before});
  if (seen.opened == seen.safe_cells()) {
    seen.phase = Phase::won;
    out.emit(event::Cleared{seen.clicks});
  }
}

void toggle_flag(View& seen, Spot at, Sink& out) {
  const bool plants = seen.at(at) == glyph::covered;
  cell(seen.board, at) = plants ? glyph::flag : glyph::covered;
  seen.flags += plants ? 1 : -1;
  out.emit(event::FlagChanged{at.x, at.y, plants});
}

}  // namespace

State start(const Rules& /*rules*/, const Setup& setup) {
  return {.seen = {.size = setup.shape.size,
                   .mines = setup.shape.mines,
                   .start = setup.start,
                   .is_imported = !setup.layout.empty(),
                   .board = filled_rows(setup.shape.size, glyph::covered),
                   .first_click = marked_cell(setup)},
          .layout = setup.layout,
          .board_rng = board_stream(setup)};
}

Status status(const State& state) {
  return {.flow = state.seen.is_over() ? Flow::over : Flow::awaiting,
          .tick_length = usual_tick_length,
          .winners = state.seen.phase == Phase::won ? 1U : 0U};
}

Verdict apply(const Rules& rules, State& state, Seat /*seat*/, const Command& command, Sink& out) {
  View& seen = state.seen;
  if (const std::string_view objection = objection_to(seen, command); !objection.empty()) {
    return Verdict::refuse(std::string(objection));
  }
  const Spot at = std::visit([](const auto& given) { return Spot{given.x, given.y}; }, command);
  if (seen.phase == Phase::ready) {
    try {
      state.layout = seen.is_imported ? state.layout : lay_mines(rules, seen, at, state.board_rng);
    } catch (const Error& error) {
      return Verdict::refuse(error.what());
    }
    seen.first_click = at;
    seen.phase = Phase::sweeping;
  }
  seen.clicks = std::min(seen.clicks + 1, View::most_clicks);
  match(
      command,
      [&](command::Dig) {
        minefield::Neighbours one;
        one.push_back(at);
        sweep(state, at, one, out);
      },
      [&](command::Flag) { toggle_flag(seen, at, out); },
      [&](command::Chord) { sweep(state, at, seen.size.neighbours(at), out); });
  return Verdict::accept();
}

View view(const Rules& /*rules*/, const State& state, Seat /*seat*/) {
  View seen = state.seen;
  if (seen.is_over()) {
    seen.layout = state.layout;
  }
  return seen;
}

State imagine(const Rules& rules, const View& seen, Rng& rng) {
  State state{.seen = seen, .board_rng = {rng.next()}};
  state.layout = std::exchange(state.seen.layout, {});
  if (seen.phase == Phase::sweeping || (seen.phase == Phase::ready && seen.is_imported)) {
    minefield::Position position = seen.position();
    if (seen.phase == Phase::ready) {
      position.faces[seen.first_click.value_or(Spot{})] = minefield::Face::safe;
    }
    state.layout = rows_of(imagine_layout(std::move(position), rng, rules.tuning.solver_steps));
  }
  return state;
}

Options settled_options(const State& state) {
  const View& seen = state.seen;
  if (!seen.first_click || seen.is_imported) {
    return {};
  }
  return {{"first", fmt::format("{},{}", seen.first_click->x, seen.first_click->y)}};
}

}  // namespace quarters::mines
