// The shop, its packs and bargains, and every refusal.
#include <cmath>

#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

Ids ids_of(const std::vector<Offer>& offers, std::initializer_list<Ware> wares) {
  Ids ids;
  for (const Offer& offer : offers) {
    if (std::ranges::count(wares, offer.ware) > 0) {
      ids.push_back(offer.id);
    }
  }
  return ids;
}

TEST(Shop, ShowsItsCounterTwoPacksAndAnUpgrade) {
  Sitting game;
  game.win_round();
  EXPECT_EQ(ids_of(game.run.shop.offers, {Ware::catalyst, Ware::vial}).size(), 2);
  EXPECT_EQ(ids_of(game.run.shop.offers, {Ware::pack}).size(), 2);
  EXPECT_EQ(ids_of(game.run.shop.offers, {Ware::upgrade}).size(), 1);
}

TEST(Shop, APurchaseTakesItsPriceOnce) {
  Sitting game;
  game.shop_for(Ware::vial, "oil", 2, 2);
  game.act(command::Buy{0});
  EXPECT_EQ(game.run.money, Money{0});
  EXPECT_EQ(std::ranges::count(game.run.deck(), "oil"), 2);
  EXPECT_EQ(game.refusal_of(command::Buy{0}), "that is sold");
}

TEST(Shop, AnUpgradeLastsForTheRun) {
  Sitting game;
  game.shop_for(Ware::upgrade, "steady", 10, 10);
  game.act(command::Buy{0});
  game.act(command::NextRound{});
  game.reach(2, 1);
  EXPECT_EQ(game.run.pours_left, 5);
}

TEST(Shop, ADiscountAlsoCutsWhatIsAlreadyOnShow) {
  Sitting game;
  game.shop_for(Ware::upgrade, "discount", 10, 10);
  game.run.shop.offers.push_back({.ware = Ware::pack, .id = "sampler", .price = Money{6}});
  game.act(command::Buy{0});
  EXPECT_EQ(game.run.shop.offers[1].price, Money{3});
  EXPECT_EQ(game.last<event::Bought>().offer.price, Money{10});
}

TEST(Shop, ACatalystSellsForHalfItsPriceRoundedDownButAtLeastADollar) {
  for (const auto& [price, value] : {std::pair{5, 2}, std::pair{1, 1}}) {
    Sitting game;
    game.shop_for(Ware::catalyst, "booster", price, price);
    game.act(command::Buy{0});
    game.act(command::Sell{0});
    EXPECT_EQ(game.run.money, Money{value});
    EXPECT_TRUE(game.run.catalysts.empty());
  }
}

TEST(Shop, ARerollChangesOnlyTheCounterAndCostsMoreUntilTheNextShop) {
  Sitting game;
  game.win_round();
  game.run.money = Money{5 + 6 + 6};
  const std::vector<Offer> before = game.run.shop.offers;
  game.act(command::Reroll{});
  EXPECT_EQ(ids_of(game.run.shop.offers, {Ware::pack, Ware::upgrade}), ids_of(before, {Ware::pack, Ware::upgrade}));
  for (const std::string& id : ids_of(game.run.shop.offers, {Ware::catalyst, Ware::vial})) {
    EXPECT_FALSE(contains(ids_of(before, {Ware::catalyst, Ware::vial}), id));
  }
  game.act(command::Reroll{});
  EXPECT_EQ(game.run.money, Money{6});
  EXPECT_EQ(game.refusal_of(command::Reroll{}), "there is not enough money");
  game.act(command::NextRound{});
  game.win_round();
  EXPECT_EQ(reroll_price(game.rules, game.run), Money{5});
}

TEST(Shop, NeverOffersWhatIsHeldLockedOrLegendary) {
  Sitting game({}, {{"unlocks", "fresh"}});
  game.hold({"chipper"});
  game.run.upgrades = {"steady"};
  game.run.ante = 2;
  for (int shop = 0; shop < 200; ++shop) {
    game.run.shop = {};
    open_shop(game.rules, game.state);
    EXPECT_FALSE(contains(game.run.shop.offered, "steady"));
  }
  EXPECT_THAT(game.run.history.catalysts, ::testing::UnorderedElementsAre("booster", "tipper", "clerk", "doubler"));
}

TEST(Shop, KeepsRaresForTheirAnteEvenWhenNothingElseIsLeft) {
  Sitting game;
  game.hold({"chipper", "booster", "tipper", "clerk", "grower"});
  for (int shop = 0; shop < 20; ++shop) {
    game.run.shop = {};
    open_shop(game.rules, game.state);
  }
  EXPECT_THAT(game.run.history.catalysts, IsEmpty());
}

TEST(Triggers, EachFiresAtItsOwnMoment) {
  Sitting game;
  game.hold({"clerk", "chipper"});
  game.act(command::Discard{0});
  EXPECT_EQ(game.run.catalysts[0].charge, 1);
  game.shop_for(Ware::vial, "oil", 2, 50);
  game.act(command::Buy{0});
  EXPECT_EQ(game.run.catalysts[0].charge, 1'001);
  game.act(command::Reroll{});
  EXPECT_EQ(game.run.catalysts[0].charge, 1'011);
  game.act(command::Sell{1});
  EXPECT_EQ(game.run.catalysts[0].charge, 1'111);
  EXPECT_EQ(game.all<event::Triggered>().size(), 4);
}

TEST(Triggers, ACatalystDoesNotSeeItsOwnPurchase) {
  Sitting game;
  game.shop_for(Ware::catalyst, "clerk", 6, 6);
  game.act(command::Buy{0});
  EXPECT_EQ(game.run.catalysts[0].charge, 0);
}

TEST(Packs, OpenToThreeDifferentFreePicksOfWhichOneIsTaken) {
  using Sizes = std::array<std::size_t, 3>;  // Of the deck, the levels gained and the catalysts.
  for (const auto& [pack, after] : {std::pair{"rack", Sizes{9, 0, 0}}, std::pair{"notes", Sizes{8, 1, 0}},
                                    std::pair{"sampler", Sizes{8, 0, 1}}, std::pair{"sink", Sizes{7, 0, 0}}}) {
    Sitting game;
    game.shop_for(Ware::pack, pack, 3, 3);
    game.act(command::Buy{0});
    const std::vector<Offer> picks = game.run.picks;
    ASSERT_EQ(picks.size(), 3);
    EXPECT_TRUE(picks[0].id != picks[1].id && picks[1].id != picks[2].id && picks[0].id != picks[2].id);
    EXPECT_EQ(game.refusal_of(command::NextRound{}), "the shop is not open");
    game.act(command::Pick{2});
    EXPECT_EQ((Sizes{game.run.deck().size(), game.run.studied.size(), game.run.catalysts.size()}), after);
    EXPECT_EQ(game.refusal_of(command::Pick{0}), "there is nothing to pick from");
  }
}

TEST(Packs, CanBeSkipped) {
  Sitting game;
  game.shop_for(Ware::pack, "rack", 3, 3);
  game.act(command::Buy{0});
  game.act(command::Skip{});
  EXPECT_EQ(game.run.phase, Phase::shop);
  EXPECT_EQ(game.run.deck().size(), 8);
}

TEST(Bargains, FollowOnlyABossAndBringALegendaryWithItsCost) {
  for (const bool accepts : {true, false}) {
    Sitting game({"tuning.bargain_chance=1"});
    game.reach(1, 3);
    game.win_round();
    ASSERT_EQ(game.run.phase, Phase::bargain);
    const Money money = game.run.money;
    game.act(accepts ? Command{command::Pick{0}} : command::Skip{});
    EXPECT_EQ(game.run.phase, Phase::shop);
    EXPECT_EQ(game.run.money, money);
    EXPECT_EQ(std::ranges::count(game.run.catalysts, "legend", &Catalyst::id), accepts ? 1 : 0);
    EXPECT_EQ(game.run.target, accepts ? 2'000 : 1'000);
  }
}

TEST(Refusals, APourNeedsAVialAColumnOfTheMouthAndAnAngleInRange) {
  Sitting game({}, {{"beaker", "flask"}});
  for (const int vial : {-1, 5, INT32_MAX}) {
    EXPECT_EQ(game.refusal_of(command::Pour{vial, 24}), "there is no such vial in the hand");
    EXPECT_EQ(game.refusal_of(command::Discard{vial}), "there is no such vial in the hand");
  }
  for (const int x : {INT32_MIN, 11, 36, 48}) {
    EXPECT_EQ(game.refusal_of(command::Pour{0, x}), "x must be a column from 12 to 35");
  }
  for (const float angle : {-60.5F, 61.F, INFINITY, NAN}) {
    EXPECT_EQ(game.refusal_of(command::Pour{0, 24, Degrees{angle}}), "the angle must be from -60 to 60 degrees");
  }
  game.begin(command::Pour{4, 35, Degrees{60}});
}

TEST(Refusals, DiscardsRunOut) {
  Sitting game;
  game.act(command::Discard{0});
  game.act(command::Discard{0});
  EXPECT_EQ(game.refusal_of(command::Discard{0}), "no discards are left");
}

TEST(Refusals, EachCommandBelongsToItsPhase) {
  Sitting game;
  game.hold({"chipper", "booster"});
  for (const Command& command : std::vector<Command>{command::Buy{}, command::Reroll{}, command::NextRound{}}) {
    EXPECT_EQ(game.refusal_of(command), "the shop is not open");
  }
  EXPECT_EQ(game.refusal_of(command::Skip{}), "there is nothing to pick from");
  EXPECT_EQ(game.refusal_of(command::Endless{}), "that is a choice for after the last boss");
  EXPECT_EQ(game.refusal_of(command::Retire{}), "that is a choice for after the last boss");
  game.begin(command::Pour{0, 5});
  EXPECT_EQ(game.refusal_of(command::Pour{0, 5}), "this is no time to pour");
  EXPECT_EQ(game.refusal_of(command::Discard{0}), "this is no time to discard");
  EXPECT_EQ(game.refusal_of(command::Sell{0}), "catalysts cannot be moved or sold now");
  EXPECT_EQ(game.refusal_of(command::Reorder{0, 1}), "catalysts cannot be moved or sold now");
  EXPECT_TRUE(choices(game.rules, game.run).empty());
}

TEST(Refusals, APurchaseNeedsAnOfferTheMoneyAndRoom) {
  Sitting game;
  game.shop_for(Ware::catalyst, "doubler", 8, 7);
  EXPECT_EQ(game.refusal_of(command::Buy{1}), "there is no such offer");
  EXPECT_EQ(game.refusal_of(command::Buy{-1}), "there is no such offer");
  EXPECT_EQ(game.refusal_of(command::Buy{0}), "there is not enough money");
  game.run.money = Money{8};
  game.hold({"chipper", "booster", "tipper", "clerk", "grower"});
  EXPECT_EQ(game.refusal_of(command::Buy{0}), "every slot is full; sell a catalyst first");
  EXPECT_EQ(game.refusal_of(command::Sell{5}), "there is no such catalyst");
  EXPECT_EQ(game.refusal_of(command::Reorder{0, 5}), "there is no such catalyst");
  EXPECT_EQ(game.refusal_of(command::Reorder{-1, 0}), "there is no such catalyst");
  game.shop_for(Ware::pack, "sink", 2, 2);
  game.run.pile.resize(6);
  EXPECT_EQ(game.refusal_of(command::Buy{0}), "the deck is as small as it may be");
}

}  // namespace
}  // namespace quarters::pour
