// What tables, options and saved states are refused.
#include <functional>

#include "tests/games/top/rules/duel.hpp"
#include "tests/support/errors.hpp"

namespace quarters::top {
namespace {

using ::testing::HasSubstr;

TEST(TopTables, AWrongOneNamesItsKeyAndWhatIsAllowed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"tops.plain.control_reduction=-1", "allowed: more than -1"},
      {"tuning.wall_bounce_damping=1.01", "allowed: 0 to 1"},
      {"tuning.rounds_to_win=6", "1 to max_rounds, 5"},
      {"tuning.limits.radius.max=3", "limits.radius: 0.2 to 3 is out of range"},
      {"shafts.plain.stats.accel={min=2,max=1}", "2 is more than max"},
      {"shafts.plain.skill={name='A',cooldown=1}", "shafts.plain.skill: only chassis have this"},
      {"tops.new.name=New", "tops.new.base: is missing"},
      {"weapons.new.name=New", "needs melee, ranged or both"},
      {"shafts.a/b.name=New", "shafts.a/b: an id cannot"},
      {"builds.plain.parts.shaft=hevy", R"(did you mean "heavy"?)"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(testing::error_of([&] { return frozen_tables({fault.first}); }), HasSubstr(fault.second));
  }
}

TEST(TopSetup, ABuildIsAPresetOrFiveIdsAndTheSeedDrawsTheRest) {
  const Rules rules = frozen_rules();
  const Seed seed{"5"};
  const Options chosen{{"build0", "brawler"}, {"build1", "/ scatter ///"}};
  const std::vector<Build> builds = make_setup(rules, seed, chosen).builds;
  Build drawn = draw_build(rules, seed, Seat{1});
  drawn[Slot::weapon_wheel] = "scatter";
  EXPECT_EQ(builds, (std::vector{rules.builds.find("brawler")->parts, drawn}));
}

TEST(TopSetup, AWrongOptionIsBadUsage) {
  const Rules rules = frozen_rules();
  const auto refusal = [&](const Options& chosen) {
    return testing::error_of<UsageError>([&] { return make_setup(rules, Seed{"1"}, chosen); });
  };
  EXPECT_THAT(refusal({{"build0", "brawlr"}}), HasSubstr(R"(did you mean "brawler"?)"));
  EXPECT_THAT(refusal({{"build1", "/sword///"}}), HasSubstr(R"(no weapon_wheel "sword")"));
  EXPECT_THAT(refusal({{"mode", "race"}}), HasSubstr("duel"));
}

TEST(TopSetup, AModsNewScrewDoesNotChangeTheOtherPartsThatASeedDraws) {
  const Rules plain = frozen_rules();
  const Rules modded = frozen_rules({"screws.new.name=New"});
  for (int number = 0; number < 20; ++number) {
    const Seed seed{std::to_string(number)};
    Build build = draw_build(modded, seed, Seat{0});
    build[Slot::trait_screw] = draw_build(plain, seed, Seat{0})[Slot::trait_screw];
    EXPECT_EQ(build, draw_build(plain, seed, Seat{0}));
  }
}

TEST(TopState, OneThatATickCouldNotSurviveIsRefused) {
  const std::vector<std::function<void(State&)>> faults{
      [](State& state) { state.intents.pop_back(); },
      [](State& state) { state.world.tops[1].seat = Seat{7}; },
      [](State& state) { state.world.tops[0].position.x = 12; },
      [](State& state) { state.world.tops[0].hook_cooldowns.clear(); },
      [](State& state) { state.world.tops[0].statuses.push_back({.source = EntityId{9}}); },
      [](State& state) { state.world.obstacles[0].owner = EntityId{9}; },
      [](State& state) { state.world.obstacles.resize(65, state.world.obstacles[0]); },
      [](State& state) { state.world.round = 3; },
      [](State& state) { state.entities.free_slots.push_back(0); },
      [](State& state) { state.entities.free_slots.push_back(99); }};
  Duel duel({}, "////mine");
  duel.run(2 * second);
  ASSERT_TRUE(validate(duel.rules, duel.state).accepted());
  for (std::size_t at = 0; at < faults.size(); ++at) {
    State state = duel.state;
    faults[at](state);
    EXPECT_FALSE(validate(duel.rules, state).accepted()) << "fault " << at;
  }
}

}  // namespace
}  // namespace quarters::top
