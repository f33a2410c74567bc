// The shipped enemies, events and tutorial.
#include <set>

#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

/// The steps by which a settlement shows that the move was made.
std::set<Change> signs_of(const Move& move) {
  std::set<Change> signs;
  for (const auto& [is_made, sign] : {std::pair{move.strike > Health{} || move.zone, Change::hurt},
                                      {move.guard > Health{}, Change::guard},
                                      {move.heal > Health{}, Change::healed},
                                      {move.summon.has_value(), Change::summon},
                                      {move.steal > 0, Change::steal},
                                      {move.drain > Points{}, Change::energy},
                                      {move.lock > 0, Change::lock},
                                      {move.curse || move.empower, Change::status}}) {
    if (is_made) {
      signs.insert(sign);
    }
  }
  return signs;
}

/// Stands in the enemy's zones for many rounds, and returns each different move that it made.
std::set<Hash> moves_made_by(const std::string& id, Percent health) {
  Delve game(shipped_rules());
  game.face(std::vector(game.foe_spec().moves));
  game.rules.tuning.stats[Stat::doom_round] = most_stat;
  game.seen.enemies = {spawn(game.rules, game.seen, {.id = id}, 1)};
  game.foe().force = whole;
  const Health hp = scaled(game.foe().max_hp, health);
  std::set<Hash> made;
  for (int round = 0; round < 60; ++round) {
    game.seen.hp = game.seen.max_hp = Health{9999};
    game.seen.enemies.resize(1);
    game.seen.battle.round.worked.assign(game.seen.size().begin(), game.seen.size().end());
    game.foe().hp = hp;
    game.foe().statuses.clear();
    game.lay("gold", {8, 0});
    const Move intent = game.foe().intent;
    game.stop();
    std::set<Change> shown;
    for (const Step& step : game.steps()) {
      if (step.actor == 0) {
        shown.insert(step.change);
      }
    }
    EXPECT_EQ(shown, signs_of(intent)) << id;
    if (round > 0) {
      made.insert(hash_of(intent));
    }
  }
  return made;
}

std::set<Hash> hashes_of(const std::vector<Move>& moves) {
  std::set<Hash> hashes;
  std::ranges::transform(moves, std::inserter(hashes, hashes.end()), [](const Move& move) { return hash_of(move); });
  return hashes;
}

TEST(Content, EachEnemyShowsAndThenMakesEveryMoveOfAPatternOfItsOwn) {
  std::set<std::set<Hash>> patterns;
  for (const auto& [id, spec] : shipped_rules().enemies.entries) {
    EXPECT_EQ(moves_made_by(id, Percent{70}), hashes_of(spec.moves)) << id;
    EXPECT_TRUE(spec.enraged.empty() || moves_made_by(id, Percent{10}) == hashes_of(spec.enraged)) << id;
    EXPECT_TRUE(patterns.insert(hashes_of(spec.moves)).second) << id;
  }
}

TEST(Content, ThereIsAsMuchAsTheGamePromises) {
  const Rules& rules = shipped_rules();
  const auto enemies = [&](Room room) {
    return refs_in(rules.enemies, [&](const auto&, const EnemySpec& any) { return any.lives_in && any.room == room; });
  };
  EXPECT_GE(enemies(Room::fight).size(), 15);
  EXPECT_GE(enemies(Room::elite).size(), 6);
  EXPECT_GE(enemies(Room::boss).size(), 3);
  EXPECT_GE(refs_in(rules.events, [](const auto&, const EventSpec& any) { return any.room == Room::event; }).size(),
            10);
  EXPECT_GE(rules.relics.entries.size(), 40);
  EXPECT_GE(rules.feats.entries.size(), 12);
}

TEST(Content, EveryChoiceOfEveryEventLeadsOnToAValidState) {
  for (const auto& [id, event] : shipped_rules().events.entries) {
    for (int choice = 0; has_place(event.choices, choice); ++choice) {
      Delve game(shipped_rules(), std::to_string(choice));
      game.enter(event.room);
      game.seen.stop.event = Ref{.id = id};
      game.seen.gold = nth(event.choices, choice).price;
      game.seen.hp = Health{1};
      game.act(command::Choose{choice});
      if (game.seen.stop.result) {
        game.proceed();
      }
      EXPECT_FALSE(game.seen.stop.event) << id;
      EXPECT_EQ(validate(game.rules, game.state).refusal, std::nullopt) << id;
    }
  }
}

TEST(Tutorial, ItInsistsOnEachDeedInTurnAndCostsTheFirstHeroLittle) {
  Delve game(shipped_rules(), "1", {{"tutorial", "yes"}});
  EXPECT_THAT(game.refusal(command::EndRound{}), HasSubstr("follow the lesson"));
  std::vector<std::string_view> taught;
  while (const std::optional<Command> asked = lesson_command(game.rules, game.seen)) {
    taught.push_back(std::visit([](const auto& any) { return any.type; }, *asked));
    game.act(*asked);
  }
  EXPECT_THAT(taught, ElementsAre("seal", "dig", "seal", "stop", "chain", "move"));
  EXPECT_EQ(game.seen.tally(Tally::mistakes, Scope::battle), 0);
  EXPECT_LE(game.lost(), 1);
}

TEST(Tutorial, EveryHeroCanGetThroughItAtEveryRank) {
  for (const std::string_view hero : shipped_rules().heroes.ids()) {
    for (const char* rank : {"0", "5"}) {
      Delve game(shipped_rules(), "1", {{"tutorial", "yes"}, {"hero", std::string(hero)}, {"rank", rank}});
      const auto bot = make_bot(game.rules, "lookahead", {});
      while (game.seen.phase == Phase::battle && !HasFailure()) {
        game.act(bot->decide(game.rules, game.seen).value_or(command::EndRound{}));
      }
      EXPECT_EQ(game.seen.phase, Phase::victory) << hero;
    }
  }
}

}  // namespace
}  // namespace quarters::sweeper
