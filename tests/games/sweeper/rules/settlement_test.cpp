// The seven stages, and loot.
#include "games/sweeper/rules/statuses.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

TEST(Settlement, ItsSevenStagesComeInOrderEachWithItsLines) {
  Skirmish game({{.strike = Health{5}}});
  game.foe().statuses = {{.status = {.id = "poison"}, .stacks = 2}};
  game.seen.hp = Health{2};
  game.lay("sword", {3, 0});
  game.lay("shield", {3, 1});
  game.seal_wall(3);
  game.foe().intent.strike = Health{4};
  game.foe().hp = Health{13};
  game.stop();
  EXPECT_THAT(game.story(), ElementsAre("Round 1: stopped", "round: banked 3", "mines x3: power 9", "sword: power 2",
                                        "shield: block 3", "strike: hit 11, enemy 1, to 2 health",
                                        "dummy: hurt 1, 3 stopped, to 1 health", "poison: slain 2, enemy 1",
                                        "round: won", "spoils: gold 10"));
  std::vector<Stage> stages;
  std::ranges::transform(game.steps(), std::back_inserter(stages), &Step::stage);
  EXPECT_THAT(stages, ElementsAre(Stage::gather, Stage::convert, Stage::loot, Stage::loot, Stage::strike,
                                  Stage::enemies, Stage::statuses, Stage::outcome));
}

TEST(Settlement, SealsCountUpWithinARoundAndStartAgainInTheNext) {
  Skirmish game;
  game.seal_wall(3);
  game.stop();
  EXPECT_EQ(game.dealt(), 2 + 3 + 4);
  game.seal(3, 3);
  game.stop();
  EXPECT_EQ(game.dealt(), 9 + 2);
}

TEST(Settlement, OverkillCarriesToTheNextEnemyAndTheDeadDoNotAct) {
  Skirmish game({{.strike = Health{5}}});
  game.seen.enemies.resize(3, Enemy(game.foe()));
  game.foe(2).hp = Health{4};
  game.act(command::Target{2});
  game.seal_wall(3);
  game.stop();
  EXPECT_EQ(game.foe(0).hp, Health{95});
  EXPECT_EQ(game.foe(1).hp, Health{100});
  EXPECT_EQ(game.lost(), 10);
  EXPECT_THAT(game.refusal(command::Target{2}), HasSubstr("no such enemy"));
}

TEST(Settlement, OverkillIsNotRaisedTwiceByAStatusThatBothEnemiesHave) {
  Skirmish game;
  game.rules.statuses.entries.push_back({"exposed", {.name = "Exposed", .taken = Percent{100}}});
  afflict(game.foe().statuses, {.id = "exposed"}, 1, false);
  game.seen.enemies.resize(2, Enemy(game.foe()));
  game.foe(0).hp = Health{4};
  game.seal_wall(3);
  game.stop();
  EXPECT_EQ(game.foe(1).hp, Health{100 - ((2 * 9) - 4)});
}

TEST(Settlement, AFatalMistakeComesBeforeTheBlowThatWouldHaveWon) {
  Skirmish game;
  game.seen.hp = Health{6};
  game.foe().hp = Health{1};
  game.seal(3, 0);
  game.dig(3, 1);
  EXPECT_EQ(game.seen.phase, Phase::over);
  EXPECT_FALSE(game.seen.has_won);
  EXPECT_EQ(game.seen.news.front().origin, Origin::blast);
}

TEST(Settlement, DoomGrowsFromRoundNineThroughAnyBlock) {
  Skirmish game;
  std::vector<int> losses;
  while (game.seen.round() <= 11) {
    game.seen.battle.block = Health{9};
    game.stop();
    losses.push_back(game.lost());
  }
  EXPECT_THAT(losses, ElementsAre(0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 6));
}

TEST(Loot, EachKindIsWonOnceByOpeningOrSealingItsCell) {
  Skirmish game;
  game.seen.hp = Health{10};
  game.lay("heart", {3, 0});
  game.lay("energy", {3, 1});
  game.lay("gold", {3, 4});
  game.lay("gold", {8, 0});
  game.seal_wall(2);
  game.dig(3, 4);
  game.stop();
  EXPECT_EQ(game.seen.ap, Points{7});
  game.stop();
  EXPECT_EQ(game.hp(), 12);
  EXPECT_EQ(game.seen.gold, Gold{23});
  EXPECT_EQ(game.seen.ap, Points{6});
  EXPECT_EQ(game.seen.battle.field.loot.size(), 1);
}

TEST(Loot, BlockLastsOneRound) {
  Skirmish game({Move{}, {.strike = Health{2}}});
  game.lay("shield", {3, 0});
  game.seal_wall(1);
  game.stop();
  game.stop();
  EXPECT_EQ(game.lost(), 2);
}

TEST(Loot, ItIsRolledOnceForABoardAndOnlyAPrizeBeyondTheFrontierExpires) {
  Delve game(frozen_rules({"tuning.prize_chance=100"}));
  const std::vector<Loot> loot = game.seen.battle.field.loot;
  ASSERT_EQ(loot.size(), 1 + (minefield::count_glyph(game.seen.board, glyph::covered) / 5));
  EXPECT_EQ(loot.front().kind.id, "gem");
  EXPECT_EQ(frontier_of(game.seen)[loot.front().at], 0);
  game.stop();
  EXPECT_EQ(game.seen.battle.field.loot.front().rounds, 1);
  game.stop();
  EXPECT_EQ(hash_of(game.seen.battle.field.loot), hash_of(std::vector(loot.begin() + 1, loot.end())));
}

}  // namespace
}  // namespace quarters::sweeper
