#include "games/mines/rules/setup.hpp"

#include <fmt/core.h>

#include "engines/minefield/formats.hpp"
#include "kernel/options.hpp"

namespace quarters::mines {
namespace {

using minefield::Ground;

/// For a board that comes without a first click: a cell of its largest opening, or else any safe one.
Spot kindest_start(const minefield::Layout& layout) {
  minefield::Position played = minefield::Position::covered({.size = layout.size()});
  Spot best;
  int most = 0;
  for (const Spot at : layout.size()) {
    const bool is_zero = layout.count_around(at, Ground::mine) == 0;
    if (layout[at] == Ground::clear && !is_number(played.faces[at])) {
      const int opened = is_zero ? open(played, layout, at) : 1;
      best = opened > most ? at : best;
      most = std::max(most, opened);
    }
  }
  return best;
}

void choose_board(const Rules& rules, Setup& setup, std::string_view text) {
  if (const StandardSize* standard = rules.tuning.sizes.find(text)) {
    setup.shape = standard->shape();
  } else if (minefield::is_shape(text)) {
    setup.shape = minefield::read_shape(text);
  } else {
    const minefield::Board board = minefield::read_board(text);
    setup.shape = board.shape();
    setup.layout = rows_of(board.layout);
    setup.is_marked = true;
    setup.first_click = board.first_click ? *board.first_click : kindest_start(board.layout);
  }
}

void choose_first(const Rules& /*rules*/, Setup& setup, std::string_view text) {
  if (text == "free" || text == "marked") {
    setup.is_marked = setup.is_marked || text == "marked";
    return;
  }
  std::string_view rest = text;
  const std::optional<int> x = minefield::take_number(rest);
  const bool has_comma = rest.starts_with(',');
  rest = trim(rest.substr(has_comma ? 1 : 0));
  const std::optional<int> y = minefield::take_number(rest);
  if (!x || !y || !has_comma || !rest.empty()) {
    throw Error(fmt::format("{} is not free, marked, or a cell such as 4,7", in_quotes(text)));
  }
  setup.is_marked = true;
  setup.first_click = {*x, *y};
}

/// All that can be told without laying the mines.
std::optional<std::string> fault_in(const Setup& setup) {
  if (setup.first_click && !setup.shape.size.contains(*setup.first_click)) {
    return "the first click is off the board";
  }
  if (setup.layout.empty()) {
    return why_overfull(setup.shape, setup.first_click, clearance_of(setup.start));
  }
  if (!minefield::is_made_of(setup.layout, setup.shape.size, "*.") ||
      minefield::count_glyph(setup.layout, glyph::mine) != setup.shape.mines || !setup.first_click) {
    return "the board is damaged";
  }
  if (minefield::cell(setup.layout, *setup.first_click) == glyph::mine) {
    return setup.shape.mines == setup.shape.size.area() ? "every cell is a mine" : "the first click is on a mine";
  }
  return std::nullopt;
}

}  // namespace

std::vector<Option> options(const Rules& rules) {
  return {{.name = "board",
           .help = fmt::format("a size with its mines, such as 30x16n99 (default: {})\nor one of {}\n"
                               "or a Tatham id, or a file: an id, MBF, RAWVF or rows of * and .",
                               to_text(rules.tuning.usual_shape()), join(rules.tuning.sizes.ids(), ", ")),
           .takes_file = true},
          {.name = "start",
           .help = "no_guess: logic alone finishes the board (the default)\n"
                   "opening: the first click opens a zero\nsafe: the first click is no mine"},
          {.name = "first",
           .help = "free: the player chooses the first click (the default)\n"
                   "marked: the seed chooses it, and so the whole board\nX,Y: that cell, counted from 0"}};
}

Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen) {
  Setup setup{.seed = seed,
              .shape = rules.tuning.usual_shape(),
              .start = enum_from<Start>("start", given(chosen, "start", "no_guess"))};
  for (const auto& [name, choose] : {std::pair{"board", &choose_board}, {"first", &choose_first}}) {
    try {
      if (const auto typed = chosen.find(name); typed != chosen.end()) {
        choose(rules, setup, typed->second);
      }
    } catch (const Error& error) {
      throw UsageError(fmt::format("{}: {}", name, error.what()));
    }
  }
  if (const std::optional<std::string> fault = fault_in(setup)) {
    throw UsageError(*fault);
  }
  return setup;
}

Options options_of(const Rules& rules, const Setup& setup) {
  Options spelled;
  if (setup.start != Start::no_guess) {
    spelled["start"] = name_of(setup.start);
  }
  if (!setup.layout.empty()) {
    spelled["board"] = minefield::to_tatham_id({minefield::layout_of(setup.layout), setup.first_click});
    return spelled;
  }
  if (setup.shape != rules.tuning.usual_shape()) {
    spelled["board"] = to_text(setup.shape);
  }
  if (setup.is_marked) {
    spelled["first"] = setup.first_click ? fmt::format("{},{}", setup.first_click->x, setup.first_click->y) : "marked";
  }
  return spelled;
}

Rng board_stream(const Setup& setup) { return Rng::stream(setup.seed, "board"); }

std::optional<Spot> marked_cell(const Setup& setup) {
  Rng mark = Rng::stream(setup.seed, "mark");
  return setup.is_marked && !setup.first_click ? any_spot(setup.shape.size, mark) : setup.first_click;
}

Verdict validate(const Rules& rules, const Setup& setup) {
  if (std::optional<std::string> fault = fault_in(setup)) {
    return {.refusal = std::move(fault)};
  }
  // A trial, so that a hopeless request is refused now. With a marked cell it is the very board that will be played.
  if (Rng trial = board_stream(setup); setup.layout.empty() && setup.start == Start::no_guess) {
    try {
      generate(rules.tuning.request(setup.shape, marked_cell(setup).value_or(Spot{})), trial);
    } catch (const Error& error) {
      return Verdict::refuse(error.what());
    }
  }
  return Verdict::accept();
}

}  // namespace quarters::mines
