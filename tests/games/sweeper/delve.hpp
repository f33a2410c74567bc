// An adventure for tests, with ways to rig it and to read what happened.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "games/sweeper/rules/adventure.hpp"
#include "games/sweeper/rules/battle.hpp"
#include "games/sweeper/rules/enemies.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "tests/games/sweeper/tables.hpp"

namespace quarters::sweeper {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The hero starts at 1,1 with the three columns on the left open down to row 4, and the wall of four mines in reach.
inline Rows walled_board() {
  return {"...**..*.",  //
          "...*.....",  //
          "...*..*..",  //
          "...*....*",  //
          ".....*...",  //
          "*..*...*."};
}

struct Delve {
  Rules rules;
  State state;
  View& seen = state.seen;
  std::vector<Event> events;  ///< Of the last command.

  explicit Delve(Rules its_rules = frozen_rules(), const std::string& seed = "1", const Options& chosen = {})
      : rules(std::move(its_rules)), state(start(rules, make_setup(rules, Seed{seed}, chosen))) {}
  Delve(const Delve&) = delete;
  Delve& operator=(const Delve&) = delete;
  ~Delve() = default;

  /// It must be accepted.
  void act(const Command& command) {
    events.clear();
    Sink out(events);
    ASSERT_EQ(apply(rules, state, Seat{}, command, out).refusal, std::nullopt);
  }

  /// The reason. Nothing may change.
  std::string refusal(const Command& command) {
    const Hash before = hash_of(state);
    std::vector<Event> told;
    Sink out(told);
    const Verdict verdict = apply(rules, state, Seat{}, command, out);
    EXPECT_EQ(hash_of(state), before);
    EXPECT_TRUE(told.empty());
    return verdict.refusal.value_or("accepted");
  }

  void dig(int x, int y) { act(command::Dig{x, y}); }
  void seal(int x, int y) { act(command::Seal{x, y}); }
  void chain(int x, int y) { act(command::Chain{x, y}); }
  void walk(int x, int y) { act(command::Walk{x, y}); }
  void stop() { act(command::EndRound{}); }
  void proceed() { act(command::Proceed{}); }

  /// That many mines of the wall, from the top.
  void seal_wall(int mines) {
    for (int y = 0; y < mines; ++y) {
      seal(3, y);
    }
  }

  /// Starts the battle afresh on that board, with no loot, against the tutorial's enemy making those moves in turn.
  void face(std::vector<Move> moves = {Move{}}, const Rows& layout = walled_board(), Spot hero = {1, 1}) {
    EnemySpec& spec = foe_spec();
    spec.moves = std::move(moves);
    spec.cycles = true;
    rules.tutorial = {.layout = layout, .start = hero, .enemy = rules.tutorial.enemy};
    seen.battle = {};
    seen.reserve = {};
    seen.counters = {};
    Sink unheard;
    begin_tutorial({rules, state, unheard});
  }

  EnemySpec& foe_spec() { return rules.enemies.entries[rules.enemies.place_of(rules.tutorial.enemy.id)].spec; }
  Enemy& foe(int place = 0) { return nth(seen.enemies, place); }
  void lay(const std::string& kind, Spot at) { seen.battle.field.loot.push_back({.at = at, .kind = {.id = kind}}); }

  /// Takes it, as from a pick.
  void take(Shelf shelf, const std::string& id) {
    seen.stop.offers = {{.shelf = shelf, .id = {.id = id}}};
    Sink unheard;
    buy({rules, state, unheard}, 0);
    seen.stop = {};
  }

  /// The enemies are left with a point each, under a blow that nothing stops.
  void win() {
    for (Enemy& enemy : seen.enemies) {
      enemy.hp = std::min(enemy.hp, Health{1});
    }
    seen.battle.round.splash = Health{1};
    stop();
  }

  /// From any stop point, as if the next room were of that kind.
  void enter(Room room) {
    if (seen.phase == Phase::battle) {
      win();
    }
    seen.phase = Phase::route;
    const int node = seen.journey.ways_on().front();
    nth(seen.journey.map, node).room = room;
    act(command::Travel{node});
  }

  /// Goes on to the next stop point by the last choice that it lists, and wins any battle at once.
  void hurry() { seen.phase == Phase::battle ? win() : act(choices(rules, seen).back()); }

  [[nodiscard]] int hp() const { return seen.hp.value; }
  [[nodiscard]] int lost() const { return (seen.max_hp - seen.hp).value; }
  [[nodiscard]] int points() const { return (seen.ap + seen.reserve).value; }
  [[nodiscard]] int dealt() const {
    int total = 0;
    for (const Enemy& enemy : seen.enemies) {
      total += (enemy.max_hp - enemy.hp).value;
    }
    return total;
  }

  [[nodiscard]] Steps steps() const {
    Steps all;
    for (const Event& event : events) {
      if (const auto* line = std::get_if<event::SettlementStep>(&event)) {
        all.push_back(line->step);
      }
    }
    return all;
  }

  /// The last command's events in words, without the indent.
  [[nodiscard]] std::vector<std::string> story() const {
    std::vector<std::string> lines;
    for (const Event& event : events) {
      if (const std::string line = narrate(rules, state, event); !line.empty()) {
        lines.emplace_back(trim(line));
      }
    }
    return lines;
  }
};

/// A battle on the walled board, under the frozen tables.
struct Skirmish : Delve {
  explicit Skirmish(std::vector<Move> moves = {Move{}}, const Tunes& tunes = {}) : Delve(frozen_rules(tunes)) {
    face(std::move(moves));
  }
};

/// Any listed command; but a dig or a seal is a right one, except for one in `slips_one_in`.
inline Command informed_choice(const Delve& game, Rng& rng, std::uint64_t slips_one_in = 20) {
  std::vector<Command> all = choices(game.rules, game.seen);
  const bool may_slip = rng.below(slips_one_in) == 0;
  const auto is_mine = [&](int x, int y) { return minefield::cell(game.state.layout, {x, y}) == '*'; };
  std::erase_if(all, [&](const Command& any) {
    const auto* dig = std::get_if<command::Dig>(&any);
    const auto* seal = std::get_if<command::Seal>(&any);
    return !may_slip &&
           ((dig != nullptr && is_mine(dig->x, dig->y)) || (seal != nullptr && !is_mine(seal->x, seal->y)) ||
            std::holds_alternative<command::Pencil>(any) || std::holds_alternative<command::Walk>(any));
  });
  return rng.pick(all);
}

}  // namespace quarters::sweeper
