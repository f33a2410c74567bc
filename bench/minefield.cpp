// Making and solving minefields, what the boards are like, and the cost of a click in the arcade.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <fstream>

#include "app/rehearsal/driver.hpp"
#include "engines/minefield/formats.hpp"
#include "engines/minefield/generator.hpp"
#include "engines/minefield/measures.hpp"
#include "engines/minefield/solver.hpp"
#include "tests/support/desk.hpp"

namespace quarters::minefield {
namespace {

/// Adds the means by which boards are compared.
void describe(benchmark::State& timer, const std::vector<Board>& boards) {
  const auto add = [&](const char* name, double value) {
    timer.counters[name].value += value / static_cast<double>(boards.size());
  };
  for (const Board& board : boards) {
    const Spot click = board.first_click.value_or(Spot{});
    add("3BV", clicks_for(board.layout).bbbv);
    add("opening", opening_at(board.layout, click));
    add("clustering", clustering_of(board.layout));
    Sweep sweep(board.layout.size());
    Budget budget(usual_budget);
    sweep.start(bits_of(board.layout), click);
    if (sweep.run(Logic::counting, budget)) {
      add("solvable", 1);
      add("hard_steps", sweep.steps_of(Logic::pair) + sweep.steps_of(Logic::counting));
    }
  }
}

void no_guess(benchmark::State& timer, const char* shape, Logic logic) {
  Rng rng;
  std::vector<Board> boards;
  while (timer.KeepRunning()) {
    boards.push_back(generate({.shape = read_shape(shape), .demands = {.logic = logic}}, rng));
  }
  describe(timer, boards);
}

void random_board(benchmark::State& timer, const char* text) {
  const Shape shape = read_shape(text);
  Rng rng;
  std::vector<Board> boards;
  while (timer.KeepRunning()) {
    const Spot click = any_spot(shape.size, rng);
    if (const std::optional<Scatter> laid = scatter(shape, Pattern::even, click, 1, rng)) {
      boards.push_back({layout_of(shape.size, laid->mines), click});
    }
  }
  describe(timer, boards);
}

/// Another program's boards: a file of ids, one to a line, that `BOARDS` names.
void listed_boards(benchmark::State& timer) {
  const char* path = std::getenv("BOARDS");
  std::ifstream file(path != nullptr ? path : "");
  std::vector<Board> boards;
  for (std::string id; timer.KeepRunning();) {
    while (file >> id) {
      boards.push_back(read_board(id));
    }
  }
  describe(timer, boards);
}

/// With its upper half played, so that the frontier crosses the board.
void half_played(benchmark::State& timer, const char* shape) {
  Rng rng;
  std::vector<Position> positions;
  while (positions.size() < 16) {
    const Board board = generate({.shape = read_shape(shape)}, rng);
    Position& position = positions.emplace_back(Position::covered(board.shape()));
    for (const Spot at : position.size()) {
      if (at.y < position.size().height / 2 && board.layout[at] == Ground::clear) {
        open(position, board.layout, at);
      }
    }
  }
  for (std::size_t next = 0; timer.KeepRunning(); ++next) {
    benchmark::DoNotOptimize(analyse(positions[next % positions.size()]));
  }
}

/// The whole frame that brings a flag: the rules, the draw list, and handing the save to its thread.
void click_frame(benchmark::State& timer, const char* shape) {
  testing::PlainDesk desk;
  app::Arcade arcade(app::rehearsal(), desk);
  arcade.shell.start(arcade.shell.machine("mines"), {.options = Options{{"board", shape}, {"first", "0,0"}}});
  app::Driver driver(arcade);
  driver.press(ui::Key::space);
  for (int step = 0; step < 15; ++step) {
    driver.press(ui::Key::right);
    driver.press(ui::Key::down);
  }
  while (timer.KeepRunning()) {
    driver.send(ui::input::KeyChanged{ui::Key::f});
  }
}

BENCHMARK_CAPTURE(no_guess, expert, "30x16n99", Logic::counting)->Iterations(2'000);
BENCHMARK_CAPTURE(no_guess, dense, "30x16n170", Logic::counting)->Iterations(500);
BENCHMARK_CAPTURE(no_guess, expert_by_pairs, "30x16n99", Logic::pair)->Iterations(2'000);
BENCHMARK_CAPTURE(no_guess, ten_times_by_pairs, "96x50n990", Logic::pair)->Iterations(200);
BENCHMARK_CAPTURE(no_guess, largest_by_pairs, "255x255n13400", Logic::pair)->Iterations(5);
BENCHMARK_CAPTURE(random_board, expert, "30x16n99")->Iterations(2'000);
BENCHMARK_CAPTURE(random_board, dense, "30x16n170")->Iterations(500);
BENCHMARK(listed_boards)->Iterations(1);
BENCHMARK_CAPTURE(half_played, expert, "30x16n99");
BENCHMARK_CAPTURE(half_played, ten_times, "96x50n990");
BENCHMARK_CAPTURE(half_played, largest, "255x255n13400");
BENCHMARK_CAPTURE(click_frame, expert, "30x16n99")->Iterations(300);
BENCHMARK_CAPTURE(click_frame, largest, "255x255n13400")->Iterations(300);

}  // namespace
}  // namespace quarters::minefield
