// Each shipped relic, feat, supply, hero, rank and status is played through a scene with it and without it. Only the
// direction of the difference is asserted, so that the numbers are free to be tuned.
#include <map>

#include "games/sweeper/rules/economy.hpp"
#include "games/sweeper/rules/statuses.hpp"
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

/// Plays a scene on the walled board, and returns a figure of which the player wants more.
using Scene = std::function<int(Delve&)>;
using Scenes = std::map<std::string, Scene>;

constexpr Health heavy{12};

Scene damage_of(int seals, const std::string& loot = {}) {
  return [=](Delve& game) {
    if (!loot.empty()) {
      game.lay(loot, {3, 0});
    }
    game.seal_wall(seals);
    game.stop();
    return game.dealt();
  };
}

/// Under a heavy blow in each round, with the seals made in the first.
Scene health_after(int seals, int rounds = 1) {
  return [=](Delve& game) {
    game.foe_spec().moves = {game.foe().intent = {.strike = heavy}};
    game.foe().poise = {};
    game.seal_wall(seals);
    for (int round = 0; round < rounds; ++round) {
      game.stop();
    }
    return game.hp();
  };
}

Scene then(const std::function<void(Delve&)>& first, const Scene& rest) {
  return [=](Delve& game) {
    first(game);
    return rest(game);
  };
}

Scene after(const std::vector<Command>& commands, const Scene& rest) {
  return then([=](Delve& game) { std::ranges::for_each(commands, [&](const Command& any) { game.act(any); }); }, rest);
}

Scene after_a_chain(const Scene& rest) {
  return after({command::Seal{3, 2}, command::Seal{3, 3}, command::Chain{2, 3}}, rest);
}

Scene when_hurt(const Scene& rest) {
  return then([](Delve& game) { game.seen.hp = Health{20}; }, rest);
}

Scene after_winning(const Scene& rest) { return then(&Delve::win, rest); }
Scene after_stopping(const Scene& rest) { return then(&Delve::stop, rest); }

Scene in_a(Room room, const Scene& rest) {
  return then([=](Delve& game) { game.enter(room); }, rest);
}

int gold(Delve& game) { return game.seen.gold.value; }
int vigour(Delve& game) { return game.seen.max_hp.value; }
int sensed(Delve& game) { return static_cast<int>(game.seen.battle.field.sensed.size()); }
int laid(Delve& game) { return static_cast<int>(game.seen.battle.field.loot.size()); }
int bargain(Delve& game) { return -game.seen.stop.offers.back().price.value; }

int second_round_damage(Delve& game) {
  game.seal_wall(3);
  game.stop();
  const int before = game.dealt();
  game.seal(3, 3);
  game.stop();
  return game.dealt() - before;
}

void kill_one_of_two(Delve& game) {
  game.seen.enemies.emplace_back(game.foe());
  game.foe().hp = Health{1};
  game.seal_wall(1);
  game.stop();
}

int health_in_a_zone(Delve& game) {
  game.foe().intent.zone = Sweep{.damage = heavy};
  game.foe().zone = Zone{.corner = {3, 0}, .size = {1, 6}};
  game.seal_wall(1);
  game.stop();
  return game.hp();
}

Scene with_a_blow(const Scene& rest) {
  return then([](Delve& game) { game.foe().intent.strike = Health{1}; }, after_stopping(rest));
}

Scenes relic_scenes() {
  const Scene points = &Delve::points;
  const Scene hp = &Delve::hp;
  const Scene dealt = after_stopping(&Delve::dealt);
  return {{"whetstone", damage_of(1)},
          {"buckler", health_after(4)},
          {"soft_boots", after({command::Walk{0, 0}}, points)},
          {"lantern", [](Delve& game) { return -minefield::count_glyph(game.seen.board, glyph::covered); }},
          {"dowsing_rod", sensed},
          {"canteen", when_hurt(after_winning(hp))},
          {"coin_purse", after_winning(gold)},
          {"hourglass", after_stopping(points)},
          {"hard_hat", after({command::Dig{3, 0}}, hp)},
          {"trowel", after({command::Dig{3, 4}}, points)},
          {"chalk", after({command::Dig{4, 1}}, dealt)},
          {"grindstone", damage_of(1, "sword")},
          {"rivets", then([](Delve& game) { game.lay("shield", {3, 0}); }, health_after(1))},
          {"fuse_wire", after_a_chain(points)},
          {"plumb_line",
           [](Delve& game) { return game.seen.battle.field.column_mines == std::vector{1, 0, 0, 5, 1, 1, 1, 2, 1}; }},
          {"abacus", [](Delve& game) { return game.seen.battle.field.row_mines == std::vector{3, 1, 2, 2, 1, 3}; }},
          {"tinderbox", dealt},
          {"iron_ration", in_a(Room::rest, vigour)},
          {"long_pole", after({command::Dig{4, 1}}, points)},
          {"tuning_fork", damage_of(3)},
          {"lodestone", then([](Delve& game) { game.lay("sword", {4, 1}); }, damage_of(1))},
          {"venom_vial", damage_of(4)},
          {"tower_shield", health_after(0)},
          {"maul", health_after(4)},
          {"bramble_mail", with_a_blow(&Delve::dealt)},
          {"shrapnel", after_a_chain(dealt)},
          {"stilts", health_in_a_zone},
          {"gold_pan", in_a(Room::fight, laid)},
          {"war_drum", second_round_damage},
          {"bat_fang", when_hurt(then(kill_one_of_two, hp))},
          {"smoke_bomb", health_after(0, 2)},
          {"metronome", second_round_damage},
          {"scales", in_a(Room::shop, bargain)},
          {"tally_stick",
           then([](Delve& game) { game.seen.counters[Scope::level].tallies[Tally::seals] = 30; }, damage_of(1))},
          {"map_case", points},
          {"signet", then([](Delve& game) { game.seen.gold = Gold{100}; }, damage_of(1))},
          {"spyglass", after({command::Dig{4, 2}}, points)},
          {"ember_core", damage_of(4)},
          {"phoenix_feather", then([](Delve& game) { game.seen.hp = Health{1}; }, health_after(0))},
          {"clockwork_heart", points},
          {"loaded_die", after({command::Dig{3, 0}}, &Delve::dealt)},
          {"glass_blade", damage_of(4)},
          {"cracked_bell", damage_of(4)},
          {"black_powder", [](Delve& game) { return plan(game.seen, Deed::chain, {2, 1}).objection.empty(); }}};
}

Scenes feat_scenes() {
  return {{"tireless", &Delve::points},
          {"heavy_hand", damage_of(1)},
          {"momentum", second_round_damage},
          {"pathfinder", after({command::Walk{2, 1}}, damage_of(1))},
          {"ironhide", health_after(0)},
          {"second_wind", when_hurt(then([](Delve& game) { game.foe().intent.strike = Health{1}; },
                                         after_stopping(after_stopping(&Delve::hp))))},
          {"far_sight", after({command::Dig{4, 2}}, &Delve::points)},
          {"demolisher", after_a_chain(after_stopping(&Delve::dealt))},
          {"scavenger", damage_of(1, "gold")},
          {"patience", health_after(0)},
          {"executioner", then(kill_one_of_two, &Delve::points)},
          {"keen_nose", sensed}};
}

/// For a plain hero, against a harmless enemy that is hard to kill.
int figure_of(const Scene& scene, const std::function<void(Delve&)>& equip) {
  Rules rules = shipped_rules();
  rules.heroes.entries.front().spec.changes = {};
  Delve game(std::move(rules));
  game.foe_spec().health = Health{500};
  equip(game);
  game.face();
  return scene(game);
}

int gain_from(const Scene& scene, const std::function<void(Delve&)>& equip) {
  return figure_of(scene, equip) - figure_of(scene, [](Delve&) {});
}

int gain_from(const Scene& scene, Shelf shelf, const std::string& id) {
  return gain_from(scene, [&](Delve& game) { game.take(shelf, id); });
}

void expect_one_for_each(const std::vector<std::string_view>& ids, const Scenes& scenes) {
  std::vector<std::string_view> covered;
  std::ranges::transform(scenes, std::back_inserter(covered), &Scenes::value_type::first);
  EXPECT_THAT(covered, ::testing::UnorderedElementsAreArray(ids));
}

TEST(Items, EachRelicAndFeatHelpsInItsOwnWay) {
  for (const auto& [shelf, scenes] : {std::pair{Shelf::relics, relic_scenes()}, {Shelf::feats, feat_scenes()}}) {
    expect_one_for_each(shipped_rules().shelf(shelf).ids(), scenes);
    for (const auto& [id, scene] : scenes) {
      EXPECT_GT(gain_from(scene, shelf, id), 0) << id;
    }
  }
}

TEST(Items, AConditionalRelicDoesNothingOutsideItsCondition) {
  const Scenes idle{{"whetstone", damage_of(0)},
                    {"chalk", after({command::Dig{3, 4}}, damage_of(0))},
                    {"grindstone", damage_of(1, "gold")},
                    {"plumb_line", after({command::Seal{3, 1}}, damage_of(0))},
                    {"abacus", damage_of(4)},
                    {"long_pole", after({command::Dig{4, 2}}, &Delve::points)},
                    {"tuning_fork", after({command::Seal{3, 2}}, damage_of(1))},
                    {"venom_vial", damage_of(1)},
                    {"tower_shield", after({command::Walk{0, 0}, command::Walk{1, 0}}, health_after(0))},
                    {"maul", health_after(1)},
                    {"stilts", after({command::Seal{3, 1}}, health_in_a_zone)}};
  for (const auto& [id, scene] : idle) {
    EXPECT_EQ(gain_from(scene, Shelf::relics, id), 0) << id;
  }
}

TEST(Items, ARelicWithAPriceExactsIt) {
  EXPECT_LT(gain_from(vigour, Shelf::relics, "glass_blade"), 0);
  EXPECT_LT(gain_from(damage_of(1), Shelf::relics, "ember_core"), 0);
}

TEST(Items, EachSupplyIsUsedAtOnce) {
  const Scenes scenes{{"bandage", &Delve::hp},
                      {"tonic", vigour},
                      {"gold_pouch", gold},
                      {"keystone_shard", [](Delve& game) { return game.seen.keystones; }}};
  expect_one_for_each(shipped_rules().supplies.ids(), scenes);
  for (const auto& [id, scene] : scenes) {
    Delve game(shipped_rules());
    game.seen.hp = Health{1};
    const int before = scene(game);
    game.take(Shelf::supplies, id);
    EXPECT_GT(scene(game), before) << id;
  }
}

TEST(Items, EachHeroIsBestAtSomething) {
  const Scenes scenes{{"sapper", after_a_chain(&Delve::points)},
                      {"scout", after({command::Walk{0, 0}, command::Walk{0, 1}}, &Delve::points)},
                      {"oracle", sensed},
                      {"bulwark", health_after(3)}};
  const auto figure = [](const Scene& scene, const std::string& hero) {
    Delve game(shipped_rules(), "1", {{"hero", hero}});
    game.foe_spec().health = Health{500};
    game.face({Move{}}, walled_board(), {1, 2});
    return scene(game);
  };
  expect_one_for_each(shipped_rules().heroes.ids(), scenes);
  for (const auto& [hero, scene] : scenes) {
    for (const auto& rival : scenes) {
      EXPECT_TRUE(rival.first == hero || figure(scene, hero) > figure(scene, rival.first)) << hero << rival.first;
    }
  }
}

TEST(Items, EachRankIsHarderThanTheOneBelow) {
  const std::vector<Scene> scenes{in_a(Room::fight, [](Delve& game) { return -game.foe().force.value; }),
                                  after({command::Dig{3, 0}}, &Delve::hp),
                                  in_a(Room::fight, [](Delve& game) { return -game.foe().hp.value; }),
                                  when_hurt(in_a(Room::rest, after({command::Choose{0}}, &Delve::hp))),
                                  in_a(Room::fight, [](Delve& game) { return -mines_left(game.seen); })};
  ASSERT_EQ(scenes.size() + 1, shipped_rules().ranks.entries.size());
  const auto at = [](int rank) { return [rank](Delve& game) { game.seen.rank = rank; }; };
  for (int below = 0; has_place(scenes, below); ++below) {
    EXPECT_LT(figure_of(nth(scenes, below), at(below + 1)), figure_of(nth(scenes, below), at(below))) << below;
  }
}

TEST(Statuses, EachHelpsOrHindersWhoeverHasIt) {
  const Scenes of_the_hero{{"poison", after_stopping(&Delve::hp)},
                           {"mending", when_hurt(after_stopping(&Delve::hp))},
                           {"might", damage_of(1)},
                           {"weak", damage_of(4)},
                           {"exposed", health_after(0)},
                           {"thorns", with_a_blow(&Delve::dealt)},
                           {"gloom", after_stopping(after({command::Seal{3, 0}}, &Delve::points))}};
  Scenes of_an_enemy{{"poison", damage_of(0)},    {"mending", damage_of(4)}, {"might", health_after(0)},
                     {"weak", health_after(0)},   {"exposed", damage_of(4)}, {"thorns", health_after(1)},
                     {"stunned", health_after(0)}};
  const auto gain = [](const std::string& id, const Scene& scene, bool is_heros) {
    const auto dose = [&](Delve& game) {
      afflict(is_heros ? game.seen.battle.statuses : game.foe().statuses, {.id = id}, 3, false);
    };
    const int more = figure_of(then(dose, scene), [](Delve&) {}) - figure_of(scene, [](Delve&) {});
    return shipped_rules().statuses.find(id)->is_bad == is_heros ? -more : more;
  };
  for (const auto& [id, scene] : of_the_hero) {
    EXPECT_GT(gain(id, scene, true), 0) << id;
  }
  for (const auto& [id, scene] : of_an_enemy) {
    EXPECT_GT(gain(id, scene, false), 0) << id;
  }
  of_an_enemy.insert(of_the_hero.begin(), of_the_hero.end());
  expect_one_for_each(shipped_rules().statuses.ids(), of_an_enemy);
}

}  // namespace
}  // namespace quarters::sweeper
