// The stop points, what each pays, and what lives for how long.
#include <set>

#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

std::string_view type_of(const Command& command) {
  return std::visit([](const auto& any) { return any.type; }, command);
}

TEST(StopPoints, EachTakesItsOwnCommandsAndNoOthers) {
  const std::vector<Command> all{command::Dig{},    command::Seal{},   command::Chain{},    command::Walk{},
                                 command::Pencil{}, command::Target{}, command::EndRound{}, command::Travel{1},
                                 command::Pick{},   command::Buy{},    command::Choose{},   command::Proceed{}};
  Delve game;
  const auto expect_only = [&](Phase phase, const std::set<std::string_view>& types) {
    ASSERT_EQ(game.seen.phase, phase);
    std::set<std::string_view> listed;
    std::ranges::transform(choices(game.rules, game.seen), std::inserter(listed, listed.end()), type_of);
    EXPECT_EQ(listed, types);
    for (const Command& command : all) {
      EXPECT_TRUE(types.contains(type_of(command)) || game.refusal(command) != "accepted") << type_of(command);
    }
    EXPECT_EQ(status(game.state).flow, Flow::awaiting);
  };
  expect_only(Phase::battle, {"dig", "seal", "move", "note", "target", "stop"});
  game.win();
  expect_only(Phase::victory, {"proceed"});
  game.proceed();
  expect_only(Phase::pick, {"pick", "proceed"});
  game.proceed();
  expect_only(Phase::route, {"travel"});
  EXPECT_THAT(game.refusal(command::Travel{0}), HasSubstr("no path"));
  game.enter(Room::shop);
  expect_only(Phase::shop, {"buy", "proceed"});
  game.enter(Room::rest);
  expect_only(Phase::rest, {"choose"});
  game.enter(Room::event);
  expect_only(Phase::event, {"choose"});
  game.act(command::Choose{0});
  expect_only(Phase::event, {"proceed"});
}

TEST(StopPoints, AShopSellsEachThingOnceAndOnlyForGoldInHand) {
  Delve game(frozen_rules(), "1", {{"unlocks", "fresh"}});
  game.enter(Room::shop);
  const auto place_of = [&](const std::string& id) {
    const std::vector<Offer>& offers = game.seen.stop.offers;
    return static_cast<int>(std::ranges::find(offers, id, [](const Offer& any) { return any.id.id; }) - offers.begin());
  };
  EXPECT_THAT(game.refusal(command::Buy{place_of("crown")}), HasSubstr("gold"));
  EXPECT_THAT(game.refusal(command::Buy{place_of("lamp")}), HasSubstr("no such offer"));
  game.act(command::Buy{place_of("boots")});
  EXPECT_EQ(game.seen.gold, Gold{20 + 10 - 20});
  EXPECT_EQ(game.seen.stats[Stat::free_moves], 1);
  EXPECT_THAT(game.refusal(command::Buy{place_of("boots")}), HasSubstr("no such offer"));
  game.enter(Room::shop);
  EXPECT_EQ(place_of("boots"), game.seen.stop.offers.size());
}

TEST(StopPoints, WhatAnEventGivesForABattleWaitsForTheNextOne) {
  Delve game;
  game.enter(Room::event);
  EXPECT_THAT(game.refusal(command::Choose{1}), HasSubstr("gold"));
  game.act(command::Choose{2});
  EXPECT_EQ(game.seen.phase, Phase::battle);
  EXPECT_EQ(game.seen.battle.block, Health{7});
}

TEST(Adventure, ClearingALevelGivesGoldKeystonesAndAFeatAndTheLastEndsIt) {
  Delve game;
  while (game.seen.battle.room != Room::boss) {
    game.hurry();
  }
  const View before = game.seen;
  game.win();
  EXPECT_GE(game.seen.gold - before.gold, Gold{30});
  EXPECT_EQ(game.seen.keystones - before.keystones, 3);
  game.proceed();
  game.act(command::Pick{0});
  EXPECT_EQ(game.seen.feats.size(), 1);
  EXPECT_EQ(game.seen.journey.level, 1);
  while (game.seen.phase != Phase::over) {
    game.hurry();
  }
  EXPECT_EQ(status(game.state).winners, 1);
  EXPECT_EQ(game.seen.journey.trail.size(), 12);
}

TEST(Adventure, OneSeedDealsTheSameFloorHoweverTheLastWasPlayed) {
  Delve quick;
  Delve slow;
  slow.stop();
  slow.stop();
  quick.enter(Room::fight);
  slow.enter(Room::fight);
  EXPECT_EQ(slow.state.layout, quick.state.layout);
  EXPECT_EQ(hash_of(slow.seen.enemies), hash_of(quick.seen.enemies));
}

TEST(Lifetimes, NothingOfABattleOutlivesIt) {
  Skirmish game({{.drain = Points{1}, .lock = 1, .curse = Dose{.status = {.id = "might"}}}});
  game.act(command::Pencil{8, 0});
  game.seal_wall(1);
  game.stop();
  game.win();
  EXPECT_EQ(hash_of(game.seen.battle), hash_of(Battle{}));
  EXPECT_TRUE(game.seen.board.empty() && game.state.layout.empty() && game.seen.enemies.empty());
  EXPECT_EQ(game.points(), 0);
  EXPECT_EQ(hash_of(game.seen.counters[Scope::battle]), hash_of(Bucket{}));
  EXPECT_EQ(game.seen.tally(Tally::seals, Scope::level), 1);
}

TEST(Lifetimes, NothingOfOneAdventureReachesTheNext) {
  const Rules rules = frozen_rules();
  const auto setup = make_setup(rules, Seed{"next"}, {});
  const Hash before = hash_of(start(rules, setup));
  Delve first(rules);
  while (first.seen.phase != Phase::over) {
    first.hurry();
  }
  EXPECT_EQ(hash_of(start(first.rules, setup)), before);
}

}  // namespace
}  // namespace quarters::sweeper
