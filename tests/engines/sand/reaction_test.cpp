// Reactions, their chains and their budgets, and the proof that reacting ends.
#include "tests/engines/sand/tank.hpp"

namespace quarters::sand {
namespace {

TEST(Fire, ClingsToFuelAndSpreadsAlongIt) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Tank tank(shipped(), 130, 20, seed);
    tank.put({0, 19, 130, 20}, '=');
    tank.put({0, 18, 1, 19}, 'f');
    tank.settle();
    EXPECT_EQ(tank.world.chain.count(kind_named("burn")), 130) << seed;
    EXPECT_EQ(tank.world.chain.broken(), 130);
  }
}

TEST(Chain, AnOilFireHasDepthOneHoweverFarItSpreads) {
  Tank tank(shipped(), 96, 60);
  tank.put({0, 45, 96, 60}, 'o');
  tank.pour('f', 20, 10);
  tank.settle();
  EXPECT_EQ(tank.world.chain.count(kind_named("burn")), 96 * 15);
  EXPECT_EQ(tank.depth(), 1);
}

TEST(Chain, DeepensWhenOneKindCausesAnother) {
  Tank tank(shipped(), {"f", "=", "=", "w"});
  tank.settle();
  const std::vector<Link>& links = tank.world.chain.links();
  EXPECT_EQ(tank.depth(), 2);
  EXPECT_EQ(links.back().kind, kind_named("boil"));
  EXPECT_EQ(links[index(links.back().parent)].kind, kind_named("burn"));
  EXPECT_TRUE(links.back().is_past_barrier);
  EXPECT_EQ(tank.world.chain.caused_by(kind_named("burn")), only(kind_named("boil")));
}

TEST(Chain, AKindLeadsToAllThatComeAfterItAndToNoneBefore) {
  Chain chain;
  Tag tag{};
  for (const Kind kind : {Kind{0}, Kind{1}, Kind{2}}) {
    tag = chain.add(tag, kind, false, {});
  }
  EXPECT_EQ(chain.caused_by(Kind{0}), only(Kind{1}) | only(Kind{2}));
  EXPECT_EQ(chain.caused_by(Kind{1}), only(Kind{2}));
  EXPECT_EQ(chain.caused_by(Kind{2}), 0);
}

TEST(Chain, TwoKindsThatNeverMeetHaveDepthOne) {
  Tank tank(shipped(), {"f#f", "o#w"});
  tank.settle();
  EXPECT_EQ(tank.world.chain.links().size(), 3);
  EXPECT_EQ(tank.depth(), 1);
}

TEST(Chain, ComingBackToAKindDoesNotDeepenIt) {
  Chain chain;
  Tag tag{};
  for (int turn = 0; turn < 10; ++turn) {
    tag = chain.add(tag, static_cast<Kind>(turn % 2), false, {});
  }
  EXPECT_EQ(chain.links()[index(tag)].depth(), 2);
}

TEST(Chain, StillCountsEveryReactionOnceItHasRunOutOfTags) {
  Chain chain;
  Rng rng;
  for (int reaction = 0; reaction < 3'200; ++reaction) {
    chain.add(static_cast<Tag>(rng.below(chain.links().size())), static_cast<Kind>(reaction % 32), false, {});
  }
  EXPECT_EQ(chain.links().size(), 256);
  EXPECT_EQ(chain.count(Kind{31}), 100);
}

TEST(Chain, BeginsAfreshWithEachPour) {
  Tank tank(shipped(), {"f", "o"});
  tank.settle();
  begin(tank.world, shipped(), 0);
  EXPECT_EQ(tank.depth(), 0);
  EXPECT_EQ(tank.world.chain.count(kind_named("burn")), 0);
}

TEST(Variants, APureMaterialReactsTwice) {
  for (const auto& [water, reactions] : {std::pair{"w", 1}, std::pair{"P", 2}}) {
    Tank tank(shipped(), {std::string(":") + water + ":"});
    tank.settle();
    EXPECT_EQ(tank.world.chain.count(kind_named("mix")), reactions);
  }
}

TEST(Blasts, ShatterStoneButNeverGlass) {
  Tank tank(shipped(), {"fp#%%"});
  tank.settle();
  EXPECT_THAT(tank.rows(), ::testing::ElementsAre("..#rr"));
  EXPECT_EQ(tank.world.chain.count(kind_named("shatter")), 2);
}

TEST(Blasts, ThrowDebrisWithoutLosingIt) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Tank tank(shipped(), 60, 60, seed);
    tank.put({0, 52, 60, 60}, '$');
    tank.put({25, 52, 35, 60}, 'p');
    tank.put({30, 51, 31, 52}, 'f');
    tank.settle();
    EXPECT_EQ(tank.count('$'), 50 * 8);
  }
}

TEST(Budgets, LimitBlastsAndGrowth) {
  Chemistry chemistry = shipped();
  chemistry.physics.blasts = 3;
  chemistry.physics.growth = 25;
  Tank tank(chemistry, 100, 100);
  tank.put({50, 0, 51, 100}, '#');
  tank.put({0, 70, 50, 100}, 'p');
  tank.put({0, 69, 50, 70}, 'f');
  tank.put({70, 90, 100, 100}, 'e');
  tank.pour('w', 300, 85);
  tank.settle();
  EXPECT_EQ(tank.world.blasts.size(), 3);
  EXPECT_EQ(tank.count('v'), 25);
}

/// Each reaction is four glyphs: two that meet, and what they become. `g` is a gas, and `a` to `d` are powders.
std::vector<std::size_t> endless_among(const std::vector<std::string_view>& written) {
  constexpr std::string_view glyphs = ".gabcd";
  std::vector<Material> materials{{.glyph = '.', .form = Form::air}, {.glyph = 'g', .form = Form::gas}};
  for (const char glyph : glyphs.substr(2)) {
    materials.push_back({.glyph = glyph, .form = Form::powder});
  }
  std::vector<Reaction> reactions;
  for (const std::string_view four : written) {
    const auto id = [&](std::size_t at) { return static_cast<MaterialId>(glyphs.find(four[at])); };
    reactions.push_back({.id = reactions.size(), .from = {id(0), id(1)}, .into = {id(2), id(3)}});
  }
  return endless_reactions(Chemistry(materials, reactions, {}));
}

TEST(Ending, ReactionsThatUseSomethingUpEnd) {
  EXPECT_THAT(endless_among({"gagg", "gbga", "abcd"}), ::testing::IsEmpty());
  EXPECT_THAT(endless_among({"abc.", "cda."}), ::testing::IsEmpty());
  EXPECT_THAT(endless_reactions(shipped()), ::testing::IsEmpty());
  EXPECT_THAT(endless_reactions(woken()), ::testing::IsEmpty());
}

TEST(Ending, ReactionsThatFeedEachOtherAreNamed) {
  EXPECT_THAT(endless_among({"abba"}), ::testing::ElementsAre(0));
  EXPECT_THAT(endless_among({"gdgg", "abac", "acab"}), ::testing::ElementsAre(1, 2));
  EXPECT_THAT(endless_among({"abbb", "bccc", "caaa"}), ::testing::ElementsAre(0, 1, 2));
}

}  // namespace
}  // namespace quarters::sand
