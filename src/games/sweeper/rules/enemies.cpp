#include "games/sweeper/rules/enemies.hpp"

#include "games/sweeper/rules/difficulty.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "kernel/lottery.hpp"

namespace quarters::sweeper {
namespace {

using Frontier = minefield::Grid<std::uint8_t>;

Size extent_of(const Sweep& sweep, Size board) {
  const Size square{std::min(sweep.size, board.width), std::min(sweep.size, board.height)};
  switch (sweep.shape) {
    case Outline::row:
      return {board.width, square.height};
    case Outline::column:
      return {square.width, board.height};
    case Outline::area:
      break;
  }
  return square;
}

/// Takes the cells that it covers out of the frontier.
Zone aim(const Sweep& sweep, Frontier& frontier, Spot hero) {
  const Size board = frontier.size();
  const Size extent = extent_of(sweep, board);
  Zone best{.size = extent};
  std::pair best_merit{-1, 0};
  for (const Spot corner : Size{board.width - extent.width + 1, board.height - extent.height + 1}) {
    std::pair merit{0, 0};
    for (const Spot offset : extent) {
      const Spot at{corner.x + offset.x, corner.y + offset.y};
      merit.first += frontier[at];
      merit.second -= distance(at, hero);
    }
    if (merit > best_merit) {
      best.corner = corner;
      best_merit = merit;
    }
  }
  for (const Spot offset : extent) {
    frontier[{best.corner.x + offset.x, best.corner.y + offset.y}] = 0;
  }
  return best;
}

const Move& next_move(const EnemySpec& spec, Enemy& enemy, Rng& rng) {
  if (!enemy.is_enraged && enemy.hp < scaled(enemy.max_hp, spec.enraged_below)) {
    enemy.is_enraged = true;
    enemy.turns = 0;
  }
  const std::vector<Move>& moves = enemy.is_enraged && !spec.enraged.empty() ? spec.enraged : spec.moves;
  const Move* drawn = draw_lot(rng, moves, [](const Move& move) { return move.weight; });
  const auto turn = static_cast<std::size_t>(enemy.turns);
  add(enemy.turns, 1);
  return spec.cycles || drawn == nullptr ? moves[turn % moves.size()] : *drawn;
}

}  // namespace

Enemy spawn(const Rules& rules, const View& seen, const Ref& id, std::size_t crowd) {
  const EnemySpec& spec = spec_of(rules.enemies, id);
  const Tier& tier = tier_at(rules, seen.journey.depth());
  const Percent bulk =
      scaled(scaled(tier.health, rules.tuning.crowd_health[crowd - 1]), Percent{seen.stats[Stat::enemy_health]});
  const Health health = std::max(Health{1}, scaled(spec.health, bulk));
  Enemy enemy{.id = id,
              .hp = health,
              .max_hp = health,
              .poise = scaled(rules.tuning.poise[spec.room], tier.health),
              .force = scaled(scaled(tier.damage, rules.tuning.crowd_damage[crowd - 1]),
                              Percent{seen.stats[Stat::enemy_damage]})};
  for (const Dose& dose : spec.statuses) {
    enemy.statuses.push_back({.status = dose.status, .stacks = dose.stacks});
  }
  return enemy;
}

std::vector<Enemy> draw_encounter(const Rules& rules, const View& seen, Room room, Rng& rng) {
  const std::string& level = nth(rules.levels.entries, seen.journey.level).id;
  std::vector<Ref> pool = refs_in(rules.enemies, [&](const auto&, const EnemySpec& spec) {
    return spec.room == room && spec.lives_in && spec.lives_in->id == level;
  });
  rng.shuffle(std::span(pool));
  std::vector<Enemy> enemies;
  if (room != Room::fight) {
    enemies.push_back(spawn(rules, seen, pool.front(), 1));
    for (const Ref& id : spec_of(rules.enemies, pool.front()).escort) {
      enemies.push_back(spawn(rules, seen, id, most_enemies));
    }
    return enemies;
  }
  const auto& crowds = tier_at(rules, seen.journey.depth()).crowds;
  const auto crowd = static_cast<std::size_t>(draw_lot(rng, crowds, std::identity{}) - crowds.data()) + 1;
  while (enemies.size() < crowd) {
    enemies.push_back(spawn(rules, seen, pool[enemies.size() % pool.size()], crowd));
  }
  return enemies;
}

Move as_made_by(const Enemy& enemy, Move move) {
  for (Health* figure : {&move.strike, &move.guard, &move.heal, move.zone ? &move.zone->damage : nullptr}) {
    if (figure != nullptr && *figure > Health{}) {
      *figure = std::max(Health{1}, scaled(*figure, enemy.force));
    }
  }
  return move;
}

void choose_intents(const Rules& rules, View& seen, Rng& rng) {
  Frontier frontier = frontier_of(seen);
  for (Enemy& enemy : seen.enemies) {
    enemy.intent =
        enemy.is_alive() ? as_made_by(enemy, next_move(spec_of(rules.enemies, enemy.id), enemy, rng)) : Move{};
    enemy.zone =
        enemy.intent.zone ? std::optional(aim(*enemy.intent.zone, frontier, seen.battle.field.hero)) : std::nullopt;
  }
}

bool is_caught(const View& seen, const Zone& zone) {
  return zone.contains(seen.battle.field.hero) || std::ranges::count_if(seen.battle.round.worked, [&](Spot at) {
                                                    return zone.contains(at);
                                                  }) > seen.stats[Stat::light_hands];
}

void lock_cells(View& seen, int cells) {
  const Frontier frontier = frontier_of(seen);
  std::vector<Spot>& locked = seen.battle.round.locked;
  std::ranges::copy_if(seen.size(), std::back_inserter(locked), [&](Spot at) { return frontier[at] != 0; });
  std::ranges::sort(locked, {},
                    [&](Spot at) { return std::pair{distance(at, seen.battle.field.hero), seen.size().index(at)}; });
  locked.resize(std::min(locked.size(), static_cast<std::size_t>(cells)));
}

}  // namespace quarters::sweeper
