// The effect engine: conditions, multipliers and the four buckets of counters.
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

/// On the walled board, holding a relic with that one effect.
struct Holder : Delve {
  explicit Holder(const std::string& effect) : Delve(frozen_rules({"relics.edge.effects=[{" + effect + "}]"})) {
    take(Shelf::relics, "edge");
    face();
  }
};

TEST(Effects, AConditionHoldsBetweenItsBounds) {
  for (const auto& [seals, gold] : {std::pair{1, 20}, {2, 21}, {3, 21}, {4, 20}}) {
    Holder game(R"(when="round_end",if={count="seals",at_least=2,at_most=3},do={gain="gold",amount=1})");
    game.seal_wall(seals);
    game.stop();
    EXPECT_EQ(game.seen.gold, Gold{gold}) << seals;
  }
}

TEST(Effects, PerMultipliesByWholeGroupsUpToItsCap) {
  for (const auto& [held, gained] : {std::pair{9, 0}, {29, 2}, {500, 3}}) {
    Holder game(R"(when="round_end",per={have="gold",every=10,at_most=3},do={gain="gold",amount=1})");
    game.seen.gold = Gold{held};
    game.stop();
    EXPECT_EQ(game.seen.gold, Gold{held + gained});
  }
}

TEST(Effects, EachBucketEmptiesWhenItsScopeEnds) {
  for (const auto& [scope, times] : {std::pair{"round", 4}, {"battle", 3}, {"level", 2}, {"adventure", 1}}) {
    Holder game(fmt::format(R"(when="round_end",do={{gain="max_health",amount=1}},limit={{in="{}"}})", scope));
    game.stop();
    game.enter(Room::boss);
    nth(game.seen.journey.map, game.seen.journey.path.back()).next.clear();
    while (game.seen.journey.trail.size() < 3) {
      game.hurry();
    }
    game.stop();
    EXPECT_EQ(game.seen.journey.level, 1);
    EXPECT_EQ(game.seen.max_hp, Health{50 + times}) << scope;
  }
}

TEST(Effects, TheEngineKeepsNothingOfItsOwn) {
  Holder game(R"(when="round_end",do={gain="gold",amount=1},limit={in="adventure"})");
  const State before = game.state;
  for (int again = 0; again < 2; ++again) {
    game.state = before;
    game.stop();
    game.stop();
    EXPECT_EQ(game.seen.gold, Gold{21});
  }
}

TEST(Effects, NoStrikeEffectFiresWithoutPowerAndNoHarmKills) {
  Holder idle(R"(when="strike",do={gain="power",amount=5})");
  idle.stop();
  EXPECT_EQ(idle.dealt(), 0);

  Holder cursed(R"(when="round_end",do={gain="harm",amount=9999})");
  cursed.stop();
  EXPECT_EQ(cursed.hp(), 1);
}

TEST(Effects, TheLargestNumbersThatATableAllowsDoNotOverflow) {
  Holder game(R"(when="round_end",per={have="gold"},do={gain="gold",amount=9999})");
  for (int round = 0; round < 5; ++round) {
    game.stop();
  }
  EXPECT_EQ(game.seen.gold, Gold{most_amount});
  EXPECT_EQ(validate(game.rules, game.state).refusal, std::nullopt);
}

}  // namespace
}  // namespace quarters::sweeper
