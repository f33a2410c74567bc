// What loading the tables refuses, and what a mod can add.
#include "tests/games/pour/rules/sitting.hpp"
#include "tests/support/errors.hpp"

namespace quarters::pour {
namespace {

/// Each is a tune, and a part of the error that it must cause.
void expect_refused(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& each : cases) {
    EXPECT_THAT(testing::error_of([&] { return frozen_tables({each.first}); }), HasSubstr(each.second)) << each.first;
  }
}

TEST(Tables, AnUnknownNameIsRefusedWithItsKey) {
  expect_refused({{"reactions.blaze.makes=fier", "reactions.blaze.makes: \"fier\" is unknown"},
                  {"reactions.blaze.with.1=lead", "\"lead\" is unknown"},
                  {"reactions.blaze.kind=rot", "reactions.blaze.kind: \"rot\" is unknown"},
                  {"deposits.pond.layers.0.of=lead", "\"lead\" is unknown"},
                  {"vials.oil.holds.material=lead", "vials.oil.holds.material: \"lead\" is unknown"},
                  {"decks.usual.vials.0=lead", "\"lead\" is unknown"},
                  {"tutorial.lessons.0.vial=lead", "\"lead\" is unknown"},
                  {R"(bosses.miser.changes=[{type="enable",reaction="rot"}])", "\"rot\" is unknown"}});
}

TEST(Tables, MatterThatCouldNotBeRunIsRefused) {
  expect_refused({{"materials.mud.glyph=w", "water already has it"},
                  {"materials.mud.glyph=mud", "one visible ASCII character"},
                  {"materials.mud.glyph=\"\"", "one visible ASCII character"},
                  {"materials.mud.form=air", "materials.mud.form"},
                  {"materials.steam.fades=0", "must be above 0 for a gas"},
                  {"materials.glass.rubble=sand", "glass must be a solid with no rubble"},
                  {"materials.mud.like=mud", "names a variant"},
                  {"materials.mud.pure=true", "needs `like`"},
                  {"materials.mud.colour=brown", "must look like"},
                  {"reactions.blaze.with.0=glass", "air and glass are inert"},
                  {"reactions.blaze.with.0=fire", "cannot react with itself"}});
}

TEST(Tables, AReactionThatCouldRunForEverIsRefusedEvenIfDormant) {
  const std::string undoing = R"(reactions.dry={kind="mix",of="oil",with=["mud"],makes="mud",chance=1,dormant=)";
  expect_refused({{undoing + "false}", "could run for ever"}, {undoing + "true}", "could run for ever"}});
}

TEST(Tables, ACatalystIsHeldToTheChecklist) {
  expect_refused({{R"(catalysts.new={name="New"})", "role: is missing"},
                  {R"(catalysts.new={name="New"})", "archetype: is missing"},
                  {R"(catalysts.new={name="New"})", "needs an ability or a change"},
                  {R"(catalysts.doubler={rarity="common",price=5})", "a common catalyst may not give ×mult"},
                  {"catalysts.doubler.rarity=uncommon", "needs an `if` or a `per`"},
                  {"catalysts.chipper.price=6", "allowed: 2 to 5"},
                  {"catalysts.chipper.blurb=a b c d e f g h i j k l m n o p", "1 to 15 words"},
                  {"catalysts.chipper.blurb=a b c d e f g h i j k l m n o", "no error"},
                  {"catalysts.chipper.blurb=+{mult} chips", "no number {mult}"},
                  {"catalysts.chipper.abilities.0.when=sale", "only for a pour"},
                  {R"(catalysts.tipper.abilities.0.per={of="depth"})", "only when a pour is scored"},
                  {R"(catalysts.chipper.abilities.0.per={of="tier"})", "kind: is missing"},
                  {R"(upgrades.steady.abilities=[{do={type="reset"}}])", "only a catalyst can do this"}});
}

TEST(Tables, ARunThatCouldNotBePlayedIsRefused) {
  expect_refused({{"targets.rounds=[1,2]", "three numbers for each ante"},
                  {"tuning.stats.hand=0", "allowed: 1 to 7"},
                  {"tuning.sample.wells=[]", "each need a number"},
                  {"tuning.sample.depth=[125,80]", "the lower number comes first"},
                  {"decks.usual.vials=[]", "decks.usual.vials: is missing"},
                  {"tutorial.lessons=[]", "is empty"}});
}

TEST(Mods, AddAMaterialAReactionAndACatalystWithoutCode) {
  testing::ScratchFolder mod;
  mod.write("pour/materials.toml", R"(peat = { name = "Peat", glyph = "p", form = "powder", colour = "#403020" })");
  mod.write("pour/reactions.toml",
            R"(reek = { kind = "burn", of = "fire", with = ["peat"], makes = "fire", chance = 1 })");
  mod.write("pour/catalysts.toml", R"([bog]
name = "Bog"
blurb = "Oil in the sample is peat. +{mult} mult for each Burn tier"
archetype = "plain"
role = "enabler"
price = 4
abilities = [{ per = { of = "tier", kind = "burn" }, do = { type = "mult", amount = 2 } }]
changes = [{ type = "turn", from = "oil", into = "peat", in = "sample" }])");
  Sitting game(host::rules_of<PourDecisions>(*frozen_tables({}, {mod.path()})), "1");
  game.hold({"bog"});
  game.reach(1, 2);
  EXPECT_GT(cells_of(game.run.beaker, 'p'), 0);

  game.run.beaker = empty_rows(game.rules.tuning);
  game.run.beaker.back().assign(48, 'p');
  game.run.hand.front() = "fire";
  game.act(command::Pour{0, 24});
  EXPECT_EQ(game.run.score, 30 * (1 + (3 * 2)));
  EXPECT_THAT(game.run.history.reactions, ElementsAre("reek"));
}

TEST(Options, AWrongOneIsBadUsageAndTheRestComeBackAsGiven) {
  const Rules rules = frozen_rules();
  for (const Options& wrong : std::vector<Options>{{{"deck", "tarot"}},
                                                   {{"beaker", ""}},
                                                   {{"stake", "0"}},
                                                   {{"stake", "4"}},
                                                   {{"stake", "2x"}},
                                                   {{"unlocks", "plain/odd"}},
                                                   {{"tutorial", "maybe"}}}) {
    EXPECT_THAT(testing::error_of<UsageError>([&] { return make_setup(rules, Seed{"1"}, wrong); }),
                ::testing::StartsWith(wrong.begin()->first));
  }
  const Options all{{"deck", "lone"}, {"beaker", "flask"}, {"stake", "3"}, {"unlocks", "fancy"}, {"tutorial", "yes"}};
  EXPECT_EQ(options_of(rules, make_setup(rules, Seed{"1"}, all)), all);
}

}  // namespace
}  // namespace quarters::pour
