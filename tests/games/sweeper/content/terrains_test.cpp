// Each terrain differs from a random board on a named statistic. The test prints the figures that the manual quotes.
#include <map>

#include "engines/minefield/measures.hpp"
#include "games/sweeper/rules/difficulty.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

using minefield::Board;

struct Statistic {
  std::string name;
  std::function<double(const Board&)> of;
  bool is_higher = true;
};

bool has_mine(const Board& board, Spot at) {
  return board.layout.size().contains(at) && board.layout[at] == minefield::Ground::mine;
}

std::function<double(const Board&)> share_of_mines(bool (*holds)(const Board&, Spot)) {
  return [holds](const Board& board) {
    const auto is_one = [&](Spot at) { return has_mine(board, at) && holds(board, at); };
    return static_cast<double>(std::ranges::count_if(board.layout.size(), is_one)) / board.shape().mines;
  };
}

bool is_mid_line(const Board& board, Spot at) {
  return std::ranges::any_of(board.layout.size().neighbours(at), [&](Spot near) {
    return has_mine(board, near) && has_mine(board, {(2 * at.x) - near.x, (2 * at.y) - near.y});
  });
}

bool is_near_the_edge(const Board& board, Spot at) { return cells_within(board.layout.size(), at, 2) < 25; }
bool has_twin(const Board& board, Spot at) { return has_mine(board, {board.layout.size().width - 1 - at.x, at.y}); }

double zeros_in(const Board& board) {
  return static_cast<double>(std::ranges::count_if(board.layout.size(), [&](Spot at) {
    return !has_mine(board, at) && board.layout.count_around(at, minefield::Ground::mine) == 0;
  }));
}

std::map<std::string, Statistic> statistics() {
  const auto clustering = [](const Board& board) { return clustering_of(board.layout); };
  const auto is_fair = [](const Board& board) {
    return is_solvable(board.layout, board.first_click.value_or(Spot{})).value_or(false) ? 1. : 0.;
  };
  return {{"halls", {"boards that need no guess", is_fair}},
          {"veins", {"mines in the middle of a line of three", share_of_mines(is_mid_line)}},
          {"clusters", {"mines beside a mine", clustering}},
          {"pillars", {"mines beside a mine", clustering, false}},
          {"caverns", {"cells that touch no mine", zeros_in}},
          {"ramparts", {"mines in the outer two rings", share_of_mines(is_near_the_edge)}},
          {"mirrored", {"mines with a mirror image", share_of_mines(has_twin)}}};
}

struct Mean {
  double value = 0;
  double variance = 0;
};

Mean mean_of(const Statistic& statistic, const std::function<Board()>& make) {
  constexpr int boards = 200;
  double sum = 0;
  double squares = 0;
  for (int made = 0; made < boards; ++made) {
    const double value = statistic.of(make());
    sum += value;
    squares += value * value;
  }
  return {sum / boards, (squares - (sum * sum / boards)) / (boards * (boards - 1))};
}

TEST(Terrains, EachDiffersFromARandomBoardByFiveStandardErrors) {
  const Rules& rules = shipped_rules();
  const Tier& tier = *rules.difficulty.find("upper_forge");
  Rng rng;
  const auto random_board = [&] {
    const Size size{tier.width, tier.height};
    const Spot click = any_spot(size, rng);
    const auto laid = scatter({size, tier.mines}, minefield::Pattern::even, click, 1, rng);
    return Board{laid ? layout_of(size, laid->mines) : minefield::Layout{}, click};
  };
  for (const Entry<TerrainSpec>& terrain : rules.terrains.entries) {
    const Statistic statistic = statistics().at(terrain.id);
    const Mean ours = mean_of(statistic, [&] { return make_board(request_for(rules, tier, terrain.spec, 0), rng); });
    const Mean random = mean_of(statistic, random_board);
    fmt::print("{}: {}: {:.2f}, and at random {:.2f}\n", terrain.id, statistic.name, ours.value, random.value);
    EXPECT_GT((ours.value - random.value) * (statistic.is_higher ? 1 : -1),
              5 * std::sqrt(ours.variance + random.variance));
  }
}

}  // namespace
}  // namespace quarters::sweeper
