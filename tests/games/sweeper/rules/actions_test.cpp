// Points, reach and the four deeds, and what the board says of them.
#include "kernel/overloaded.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

/// The board's own events, in their order.
std::vector<std::string> board_events(const Delve& game) {
  std::vector<std::string> told;
  for (const Event& event : game.events) {
    match(
        event, [&](const event::CellRevealed& cell) { told.push_back(fmt::format("open {},{}", cell.x, cell.y)); },
        [&](const event::FlagJudged& seal) { told.emplace_back(seal.is_mine ? "right" : "wrong"); },
        [&](const event::RoundEnd& end) { told.emplace_back(name_of(end.reason)); }, [](const auto&) {});
  }
  return told;
}

TEST(Points, StoppingBanksUpToTheReserveWhichIsSpentLast) {
  Skirmish game;
  game.seal_wall(1);
  game.stop();
  EXPECT_EQ(game.seen.reserve, Points{3});
  for (int step = 0; step < 7; ++step) {
    game.walk(step % 2, 0);
  }
  EXPECT_EQ(std::pair(game.seen.ap, game.seen.reserve), std::pair(Points{0}, Points{2}));
  game.walk(1, 0);
  EXPECT_EQ(game.seen.round(), 2);
  game.walk(0, 0);
  EXPECT_THAT(board_events(game), ElementsAre("spent"));
  EXPECT_EQ(game.points(), 6);
}

TEST(Points, NotesAndTargetsAreFreeAndANoteIsNeverJudged) {
  Skirmish game;
  game.act(command::Pencil{8, 0});
  game.act(command::Target{0});
  EXPECT_EQ(game.points(), 6);
  game.stop();
  EXPECT_EQ(game.lost(), 0);
  EXPECT_EQ(game.seen.battle.field.notes.at(0).mark, Mark::mine);
  game.act(command::Pencil{8, 0});
  EXPECT_EQ(game.seen.battle.field.notes.at(0).mark, Mark::safe);
  game.act(command::Pencil{8, 0});
  EXPECT_TRUE(game.seen.battle.field.notes.empty());
}

TEST(Batch, ADeedOutOfReachMovesFirstAndCostsBoth) {
  Skirmish game;
  game.dig(4, 1);
  EXPECT_EQ(game.points(), 4);
  EXPECT_EQ(game.seen.battle.field.hero.x, 2);
  EXPECT_EQ(game.seen.at({4, 1}), '4');
}

TEST(Batch, OneThatCannotBePaidInFullIsRefusedInFull) {
  Skirmish game;
  game.seen.ap = Points{1};
  EXPECT_THAT(game.refusal(command::Dig{4, 1}), HasSubstr("more action points than you have"));
  game.seen.reserve = Points{1};
  game.dig(4, 1);
  EXPECT_THAT(board_events(game), ElementsAre("open 4,1", "spent"));
}

TEST(Batch, ItsMoveAvoidsAZone) {
  Skirmish game;
  game.foe().zone = Zone{.corner = {0, 1}, .size = {9, 5}};
  game.dig(4, 1);
  EXPECT_EQ(game.seen.battle.field.hero, (Spot{2, 0}));
}

TEST(Batch, EachImpossibleDeedIsRefusedWithItsReason) {
  Skirmish game;
  game.seen.battle.round.locked = {{3, 0}};
  const std::vector<std::pair<Command, std::string>> cases{{command::Dig{-1, 0}, "off the board"},
                                                           {command::Seal{9, 0}, "off the board"},
                                                           {command::Dig{0, 0}, "not covered"},
                                                           {command::Dig{8, 0}, "no open cell is within reach"},
                                                           {command::Seal{3, 0}, "locked"},
                                                           {command::Chain{2, 1}, "seal that number's mines"},
                                                           {command::Chain{3, 1}, "only an open number"},
                                                           {command::Chain{0, 0}, "nothing is covered"},
                                                           {command::Walk{3, 1}, "only on an open cell"},
                                                           {command::Walk{1, 1}, "already there"},
                                                           {command::Pencil{0, 0}, "only a covered cell"},
                                                           {command::Target{1}, "no such enemy"}};
  for (const auto& [command, reason] : cases) {
    EXPECT_THAT(game.refusal(command), HasSubstr(reason));
  }
}

TEST(Deeds, AChainDigsAllRoundASatisfiedNumberForOnePoint) {
  Skirmish game;
  game.walk(1, 4);
  game.seal(0, 5);
  game.chain(1, 4);
  EXPECT_THAT(board_events(game), ElementsAre("open 1,5", "open 2,5"));
  EXPECT_EQ(game.points(), 3);
}

TEST(Deeds, ADugMineHurtsThroughBlockIsWastedAndEndsTheRound) {
  Skirmish game;
  game.seen.battle.block = Health{20};
  game.lay("sword", {3, 1});
  game.seal(3, 0);
  game.dig(3, 1);
  EXPECT_THAT(board_events(game), ElementsAre("open 3,1", "blast"));
  EXPECT_EQ(game.lost(), 6);
  EXPECT_EQ(game.dealt(), 2);
  EXPECT_EQ(game.seen.reserve, Points{});
  EXPECT_THAT(game.refusal(command::Seal{3, 1}), HasSubstr("not covered"));
}

TEST(Deeds, AWrongSealIsJudgedThenOpensThenEndsTheRound) {
  Skirmish game;
  game.seal(3, 4);
  EXPECT_THAT(board_events(game), ElementsAre("wrong", "open 3,4", "wrong_seal"));
  EXPECT_EQ(game.lost(), 6);
  EXPECT_EQ(game.dealt(), 0);
}

TEST(Deeds, ZerosCascadeBreadthFirstWithNeighboursInRowOrder) {
  Skirmish game;
  game.face({Move{}}, {".*.....*.", ".*.....*.", ".*.....*."}, {2, 1});
  game.dig(4, 1);
  EXPECT_THAT(board_events(game),
              ElementsAre("open 4,1", "open 3,0", "open 4,0", "open 5,0", "open 3,1", "open 5,1", "open 3,2",
                          "open 4,2", "open 5,2", "open 2,0", "open 6,0", "open 6,1", "open 2,2", "open 6,2"));
}

TEST(Board, ItLastsAcrossRoundsUntilClearingItGivesABonusAndANewOne) {
  Skirmish game;
  game.face({Move{}}, {"...*", "....", "...*"});
  game.seal(3, 0);
  game.stop();
  EXPECT_THAT(game.seen.board, ElementsAre("001*", "002H", "001H"));
  game.dig(3, 1);
  EXPECT_THAT(board_events(game), ElementsAre("open 3,1", "cleared"));
  EXPECT_EQ(game.dealt(), 2 + 8 + 1);
  EXPECT_EQ(game.seen.size(), (Size{8, 8}));
  EXPECT_FALSE(game.seen.battle.field.loot.empty());
}

}  // namespace
}  // namespace quarters::sweeper
