// What loading the tables refuses, and what a mod can add.
#include "tests/games/sweeper/delve.hpp"
#include "tests/support/errors.hpp"

namespace quarters::sweeper {
namespace {

TEST(Tables, OneLoadListsEveryProblemWithItsKey) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"enemies.king.moves.0.summon=rta", R"(enemies.king.moves.0.summon: "rta" is unknown)"},
      {"enemies.asp.room=elite", R"(levels.pit: no enemy for a room of the kind "fight")"},
      {"enemies.rat.enraged_below=50", "enemies.rat.enraged: goes with enraged_below"},
      {"enemies.dummy.moves=[]", "enemies.dummy.moves: is empty"},
      {"relics.edge.effects.0.when=death", "or the hero could never lose"},
      {"relics.purse.effects.0.do.gain=inflict", "relics.purse.effects.0.do.status: goes with"},
      {R"(relics.lamp.effects.0.per={count="seals",have="gold"})", "needs exactly one of count, have and loot"},
      {"supplies.salve.effects.0.when=kill", "must be pickup for a supply"},
      {"events.fire.choices.0.price=1", "events.fire.choices: needs one that is free"},
      {"difficulty.steep.mines=60", "at most a third of the board"},
      {"tuning.stats.reach=0", "tuning.stats.reach: is out of range"},
      {R"(tutorial.layout=["..*",".*.","*.."])", "tutorial.layout: needs a guess"}};
  Tunes tunes;
  std::ranges::transform(faults, std::back_inserter(tunes), [](const auto& fault) { return fault.first; });
  const std::string error = testing::error_of([&] { return frozen_tables(tunes); });
  for (const auto& [tune, problem] : faults) {
    EXPECT_THAT(error, HasSubstr(problem));
  }
}

TEST(Mods, AnEnemyAndARelicNeedNoCode) {
  testing::ScratchFolder mod;
  mod.write("sweeper/enemies.toml", R"(
rat.lives_in = "pit"
toad = { name = "Toad", lives_in = "cellar", health = 40, moves = [{ strike = 3, drain = 1 }] })");
  mod.write("sweeper/relics.toml", R"(
[nettle]
name = "Nettle"
effects = [{ when = "hurt", do = { gain = "inflict", status = "poison", amount = 4 } }])");
  Delve game(host::rules_of<DungeonSweeper>(*frozen_tables({}, {mod.path()})));
  game.take(Shelf::relics, "nettle");
  game.stop();
  game.stop();
  EXPECT_THAT(game.story(), AllOf(Contains("toad: hurt 3, to 44 health"), Contains(HasSubstr("poison: hit 4"))));
}

TEST(Options, AWrongOneIsBadUsageAndTheRestComeBackAsGiven) {
  const Rules rules = frozen_rules();
  for (const Options& wrong : std::vector<Options>{
           {{"hero", "wizard"}}, {{"rank", "3"}}, {{"rank", "-1"}}, {{"unlocks", "lamp/edge"}}, {{"tutorial", "1"}}}) {
    EXPECT_THAT(testing::error_of<UsageError>([&] { return make_setup(rules, Seed{"1"}, wrong); }),
                ::testing::StartsWith(wrong.begin()->first));
  }
  const Options all{{"hero", "giant"}, {"rank", "2"}, {"unlocks", "knots"}, {"tutorial", "yes"}};
  EXPECT_EQ(options_of(rules, make_setup(rules, Seed{"1"}, all)), all);
}

}  // namespace
}  // namespace quarters::sweeper
