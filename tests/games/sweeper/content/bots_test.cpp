// The bots, on the shipped tables.
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

void play_a_round(Delve& game, std::string_view name) {
  const auto bot = make_bot(game.rules, name, {});
  for (const int round = game.seen.round(); game.seen.round() == round && !::testing::Test::HasFailure();) {
    game.act(bot->decide(game.rules, game.seen).value_or(command::EndRound{}));
  }
}

TEST(Bots, BothSealWhatIsProvedAndKeepOutOfAHeavyZone) {
  for (const char* name : {"greedy", "lookahead"}) {
    Delve game(shipped_rules());
    game.foe_spec().health = Health{500};
    game.face({{.zone = Sweep{.shape = Outline::row, .damage = Health{30}}}});
    play_a_round(game, name);
    EXPECT_EQ(game.lost(), 0) << name;
    EXPECT_GE(game.dealt(), 14) << name;
  }
}

TEST(Bots, BothTakeAZoneToEndTheBattle) {
  for (const char* name : {"greedy", "lookahead"}) {
    Delve game(shipped_rules());
    game.foe_spec().health = Health{2};
    game.face({{.zone = Sweep{.shape = Outline::area, .size = 8, .damage = Health{30}}}});
    play_a_round(game, name);
    EXPECT_EQ(game.seen.phase, Phase::victory) << name;
  }
}

TEST(Bots, TheyJudgeAModdedRelicByItsNumbers) {
  Rules rules = shipped_rules();
  rules.relics.entries.push_back({"dud", {.effects = {{.when = Trigger::round_end, .boon = {Gain::harm, 1}}}}});
  rules.relics.entries.push_back({"gem", {.effects = {{.when = Trigger::strike, .boon = {Gain::power, 30}}}}});
  Delve game(rules);
  game.enter(Room::treasure);
  game.seen.stop.offers = {{.id = {.id = "dud"}}, {.id = {.id = "whetstone"}}, {.id = {.id = "gem"}}};
  game.act(make_bot(game.rules, "greedy", {})->decide(game.rules, game.seen).value_or(command::Proceed{}));
  EXPECT_TRUE(is_among(game.seen.relics, "gem"));
}

TEST(Bots, TheExactSolverNeverMakesAMistake) {
  Delve game(shipped_rules());
  const auto bot = make_bot(game.rules, "lookahead", {});
  while (game.seen.phase != Phase::over && !HasFailure()) {
    game.act(bot->decide(game.rules, game.seen).value_or(command::EndRound{}));
  }
  EXPECT_EQ(game.seen.tally(Tally::mistakes, Scope::adventure), 0);
  EXPECT_GT(game.seen.tally(Tally::seals, Scope::adventure), 30);
}

}  // namespace
}  // namespace quarters::sweeper
