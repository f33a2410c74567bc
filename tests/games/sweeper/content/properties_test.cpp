// What holds on every board, every map and every step of play, under the shipped tables.
#include <set>

#include "engines/minefield/solver.hpp"
#include "games/sweeper/rules/difficulty.hpp"
#include "games/sweeper/rules/loot.hpp"
#include "games/sweeper/rules/map.hpp"
#include "tests/engines/minefield/judge.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

/// Calls `visit` with the game and its next command, which `visit` must make, through adventures rich in relics.
void along_adventures(const std::function<void(Delve&, const Command&)>& visit) {
  const Rules& rules = shipped_rules();
  Rng rng;
  for (const std::string_view hero : rules.heroes.ids()) {
    Delve game(rules, std::string(hero), {{"hero", std::string(hero)}});
    game.seen.hp = game.seen.max_hp = Health{9999};
    for (const std::string_view relic : rules.relics.ids()) {
      if (rng.below(3) == 0) {
        game.take(Shelf::relics, std::string(relic));
      }
    }
    while (game.seen.phase != Phase::over && !::testing::Test::HasFailure()) {
      visit(game, informed_choice(game, rng));
    }
    EXPECT_TRUE(game.seen.has_won);
  }
}

TEST(Properties, ThePreviewEqualsTheSettlement) {
  along_adventures([](Delve& game, const Command& next) {
    if (game.seen.phase == Phase::battle) {
      const State before = game.state;
      const Forecast ahead = forecast(game.rules, game.seen);
      game.stop();
      EXPECT_EQ(game.steps(), ahead.steps);
      game.state = before;
    }
    game.act(next);
  });
}

TEST(Properties, EachMineConvertsExactlyOnceAndNoneMoves) {
  int unconverted = 0;
  along_adventures([&](Delve& game, const Command& next) {
    const State before = game.state;
    game.act(next);
    for (const Event& event : game.events) {
      if (const auto* seal = std::get_if<event::FlagJudged>(&event); seal != nullptr && seal->is_mine) {
        EXPECT_TRUE(before.seen.is_covered({seal->x, seal->y}));
        ++unconverted;
      }
    }
    bool is_new_board = before.seen.phase != Phase::battle || game.seen.phase != Phase::battle;
    for (const Step& step : game.steps()) {
      unconverted -= step.origin == Origin::mines ? step.count : 0;
      is_new_board = is_new_board || step.change == Change::new_board;
    }
    EXPECT_EQ(unconverted, game.seen.tally(Tally::seals));
    EXPECT_TRUE(is_new_board || game.state.layout == before.layout);
    EXPECT_EQ(validate(game.rules, game.state).refusal, std::nullopt);
  });
}

TEST(Properties, NothingInTheViewTellsWhereAnUnprovedMineIs) {
  Rng rng;
  int differing = 0;
  along_adventures([&](Delve& game, const Command& next) {
    const Owed& owed = game.seen.battle.owed;
    if (game.seen.phase == Phase::battle && rng.below(4) == 0) {
      // With other mines under the same numbers, the same is offered, aimed, locked and laid.
      State other = game.state;
      other.layout = imagine(game.rules, game.seen, rng).layout;
      differing += other.layout != game.state.layout ? 1 : 0;
      State same = game.state;
      Sink unheard;
      for (State* state : {&same, &other}) {
        // Sensing and revealing prove things, as they are meant to.
        state->seen.battle.owed = {.energy = owed.energy, .locks = owed.locks};
        state->seen.relics.clear();
        state->seen.feats.clear();
        state->seen.hero = {.id = game.rules.heroes.entries.front().id};
        EXPECT_TRUE(apply(game.rules, *state, Seat{}, command::EndRound{}, unheard).accepted());
      }
      EXPECT_EQ(hash_of(view(game.rules, same, Seat{})), hash_of(view(game.rules, other, Seat{})));
    }
    game.act(next);
  });
  EXPECT_GT(differing, 100);
}

TEST(Properties, LootLiesOnMinesNoMoreOftenThanChanceWouldPutIt) {
  double excess = 0;
  double variance = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const Delve game(shipped_rules(), std::to_string(seed));
    const double share = 1. * mines_left(game.seen) / minefield::count_glyph(game.seen.board, glyph::covered);
    for (const Loot& loot : game.seen.battle.field.loot) {
      excess += loot.rounds ? 0 : (minefield::cell(game.state.layout, loot.at) == '*' ? 1 : 0) - share;
      variance += share * (1 - share);
    }
  }
  EXPECT_LT(std::abs(excess), 3 * std::sqrt(variance));
}

void expect_sound(const Map& map) {
  std::set<int> reached{0};
  for (int place = 0; has_place(map, place); ++place) {
    const Node& node = nth(map, place);
    EXPECT_TRUE(reached.contains(place));
    EXPECT_EQ(node.next.empty(), &node == &map.back());
    for (const int next : node.next) {
      const Node& to = nth(map, next);
      reached.insert(next);
      EXPECT_EQ(to.floor, node.floor + 1);
      EXPECT_TRUE(to.room != node.room || to.room == Room::fight || to.room == Room::event);
      const auto crosses = [&](const Node& other) {
        return other.floor == node.floor && other.lane > node.lane &&
               std::ranges::any_of(other.next, [&](int end) { return nth(map, end).lane < to.lane; });
      };
      EXPECT_TRUE(std::ranges::none_of(map, crosses));
    }
  }
  EXPECT_EQ(map.back().room, Room::boss);
}

TEST(Properties, EveryNodeIsOnAnUncrossedRouteToTheBossAndNoSpecialRoomFollowsItsKind) {
  Rng rng;
  for (int trial = 0; trial < 200 && !HasFailure(); ++trial) {
    MapTuning tuning = shipped_rules().tuning.map;
    const Map map = draw_map(tuning, rng);
    expect_sound(map);
    for (const Room room : all_of<Room>()) {
      EXPECT_GT(std::ranges::count(map, room, &Node::room), 0) << name_of(room);
    }
    tuning.floors = 4 + (trial % (most_floors - 3));
    tuning.lanes = 1 + (trial % most_lanes);
    tuning.paths = 1 + (trial % 7);
    expect_sound(draw_map(tuning, rng));
  }
}

TEST(Properties, EveryBoardOfEveryTerrainMeetsItsFloorsDemandsAndNeedsNoGuess) {
  const Rules& rules = shipped_rules();
  Rng rng;
  for (const auto& [floor, tier] : rules.difficulty.entries) {
    for (const auto& [id, terrain] : rules.terrains.entries) {
      for (int trial = 0; trial < 4; ++trial) {
        // The generator itself, which throws where `make_board` would give up a demand.
        const minefield::Board board = generate(request_for(rules, tier, terrain, trial % 2 * 2), rng);
        const Spot click = board.first_click.value_or(Spot{});
        EXPECT_TRUE(is_solvable(board.layout, click).value_or(false)) << floor << ' ' << id;
        EXPECT_TRUE(trial > 0 || tier.width > 9 || judge::needs_no_guess(rows_of(board.layout), {click.y, click.x}));
      }
    }
  }
}

TEST(Properties, DemandsThatCannotBeMetStillGiveABoardThatNeedsNoGuess) {
  Rng rng;
  const minefield::Board board = make_board(
      {.shape = {{6, 6}, 12}, .demands = {.smallest_opening = 30}, .budget = minefield::Steps{100'000}}, rng);
  const Spot click = board.first_click.value_or(Spot{});
  EXPECT_TRUE(judge::needs_no_guess(rows_of(board.layout), {click.y, click.x}));
}

}  // namespace
}  // namespace quarters::sweeper
