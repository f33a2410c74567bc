#include "games/mines/tools/commands.hpp"

#include <fmt/core.h>

#include <ostream>

#include "engines/minefield/formats.hpp"
#include "engines/minefield/measures.hpp"
#include "engines/minefield/solver.hpp"
#include "host/files.hpp"
#include "host/fresh_seed.hpp"
#include "host/load.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"

namespace quarters::mines {
namespace {

using minefield::Board;

/// Reads the argument as a file if it names one, and otherwise as it stands.
auto read_argument(const std::string& argument, const auto& read) {
  if (!host::names_a_file(argument)) {
    return read(argument);
  }
  const std::string bytes = host::read_file(argument, limits::option_file_bytes);
  return host::naming(argument, [&] { return read(bytes); });
}

std::string generate_boards(const host::ToolCall& call) {
  const Tuning& tuning = call.tables->as<Rules>().tuning;
  const std::string size = call.text("SIZE");
  const StandardSize* standard = tuning.sizes.find(size);
  const minefield::Request request =
      tuning.request(standard != nullptr ? standard->shape() : minefield::read_shape(size), std::nullopt);
  const std::int64_t count = call.number("--count", 1, 1, limits::steps_per_request);
  if (count * request.shape.size.area() / 4 > static_cast<std::int64_t>(limits::unpacked_bytes)) {
    throw UsageError("--count: so many boards of that size would be over 256 MiB; ask for fewer at a time");
  }
  Rng rng =
      Rng::stream(call.given.contains("--seed") ? Seed::parse(call.text("--seed")) : host::fresh_seed(), "boards");
  std::vector<std::string> ids;
  while (std::ssize(ids) < count) {
    ids.push_back(to_tatham_id(generate(request, rng)));
  }
  return (call.json ? to_json(encode(ids)) : join(ids, "\n")) + '\n';
}

struct BoardReport {
  int width = 0;
  int height = 0;
  int mines = 0;
  int bbbv = 0;
  int openings = 0;
  Rows rows;
  std::optional<std::array<int, 2>> first_click;
  std::optional<bool> no_guess;
  std::string id;
  QUARTERS_FIELDS(BoardReport, width, height, mines, bbbv, openings, rows, first_click, no_guess, id)
};

std::string verdict_in(const BoardReport& report) {
  if (!report.first_click) {
    return "It has no first click";
  }
  const char* solved = report.no_guess.value_or(false) ? "it needs no guess" : "it needs a guess";
  return fmt::format("From {},{} {}", (*report.first_click)[0], (*report.first_click)[1],
                     report.no_guess ? solved : "it is too tangled to judge within the work budget");
}

std::string describe_board(const host::ToolCall& call) {
  const Board board = read_argument(call.text("BOARD"), minefield::read_board);
  const minefield::Clicks clicks = clicks_for(board.layout);
  BoardReport report{.width = board.layout.size().width,
                     .height = board.layout.size().height,
                     .mines = board.shape().mines,
                     .bbbv = clicks.bbbv,
                     .openings = clicks.openings,
                     .rows = rows_of(board.layout),
                     .id = to_tatham_id(board)};
  if (board.first_click) {
    report.first_click = {board.first_click->x, board.first_click->y};
    report.no_guess = is_solvable(board.layout, *board.first_click);
  }
  if (call.given.contains("--mbf")) {
    host::write_file(call.text("--mbf"), to_mbf(board.layout));
  }
  if (call.json) {
    return to_json(encode(report)) + '\n';
  }
  return fmt::format("{} by {}, with {} mines, 3BV {} and {} openings\n{}\n{}\n\n{}\n", report.width, report.height,
                     report.mines, report.bbbv, report.openings, verdict_in(report), report.id,
                     join(report.rows, "\n"));
}

struct OddsReport {
  std::vector<std::vector<std::optional<double>>> probability;
  bool exact = true;
  QUARTERS_FIELDS(OddsReport, probability, exact)
};

std::string cell_text(const minefield::Analysis& analysis, Spot at) {
  const minefield::Face face = analysis.known.faces[at];
  if (is_number(face)) {
    return face == minefield::Face::zero ? "." : std::to_string(number_of(face));
  }
  if (face == minefield::Face::covered) {
    return fmt::format("{:.0f}%", std::clamp(100 * analysis.chance[at], 1.0, 99.0));
  }
  return face == minefield::Face::mine ? "mine" : "safe";
}

std::string analyse_position(const host::ToolCall& call) {
  const std::string file = call.text("FILE");
  const std::string bytes = host::read_file(file, limits::option_file_bytes);
  const minefield::Analysis analysis = analyse(host::naming(file, [&] { return minefield::read_position(bytes); }),
                                               call.tables->as<Rules>().tuning.solver_steps);
  if (analysis.finding == minefield::Finding::contradictory) {
    throw Error(file + ": the position is contradictory: no layout fits its numbers and its total of mines");
  }
  const Size size = analysis.known.size();
  OddsReport report{.exact = analysis.finding == minefield::Finding::exact};
  report.probability.resize(static_cast<std::size_t>(size.height));
  std::string text;
  for (const Spot at : size) {
    report.probability[static_cast<std::size_t>(at.y)].push_back(
        is_number(analysis.known.faces[at]) ? std::nullopt : std::optional(analysis.chance[at]));
    text += fmt::format("{:>5}{}", cell_text(analysis, at), at.x + 1 == size.width ? "\n" : "");
  }
  if (!report.exact) {
    call.progress << "The work budget, tuning.solver_steps, ran out. Safe cells and mines are certain, and the other "
                     "chances are estimates.\n";
  }
  return call.json ? to_json(encode(report)) + '\n' : text;
}

}  // namespace

std::vector<host::Tool> own_tools() {
  return {{.words = {"mines", "generate"},
           .help = "Print minesweeper boards that need no guess, as Tatham ids",
           .options = {{"SIZE", "", "Such as 30x16n99, or beginner, intermediate or expert"},
                       {"--count", "N", "Default: 1"},
                       {"--seed", "SEED", "A number or any text (default: a fresh one)"}},
           .run = generate_boards},
          {.words = {"mines", "info"},
           .help = "Describe a board: its 3BV, its id, and whether it needs a guess",
           .options = {{"BOARD", "", "A Tatham id, or a file: an id, MBF, RAWVF, or rows of * and ."},
                       {"--mbf", "FILE", "Also write the board there as MBF"}},
           .run = describe_board},
          {.words = {"mines", "analyse"},
           .help = "Print each covered cell's exact chance of a mine",
           .options = {{"FILE", "", "A WxHxN line, then rows of digits, H for covered and F for flagged"}},
           .run = analyse_position}};
}

}  // namespace quarters::mines
