// What a player can see of a battle. Each struct is named for how long it lives.
#pragma once

#include "games/sweeper/rules/rules.hpp"

namespace quarters::sweeper {

namespace glyph {
constexpr char covered = minefield::glyph::covered;
constexpr char sealed = minefield::glyph::mine;
constexpr char blasted = 'X';

using minefield::glyph::is_number;
constexpr bool is_spent_mine(char glyph) { return glyph == sealed || glyph == blasted; }
}  // namespace glyph

struct Affliction {
  Ref status;
  int stacks = 0;
  int fresh = 0;  ///< Those given during the enemies' turn, which neither tick nor decay in this settlement.

  static constexpr void fields(auto&& field) {
    field("status", &Affliction::status, required);
    field("stacks", &Affliction::stacks, within(1, most_amount));
    field("fresh", &Affliction::fresh, within(0, 0));
  }
};

using Statuses = std::vector<Affliction>;

struct Zone {
  Spot corner;
  Size size;
  QUARTERS_FIELDS(Zone, corner, size)

  [[nodiscard]] bool contains(Spot at) const { return size.contains({at.x - corner.x, at.y - corner.y}); }
};

/// The dead keep their places, with no health.
struct Enemy {
  Ref id;
  Health hp;
  Health max_hp;
  Health guard;
  Health poise;   ///< A strike that takes this much breaks its direct attack. At 0 none does.
  Percent force;  ///< Scales the numbers of its moves.
  Statuses statuses;
  int turns = 0;
  bool is_enraged = false;
  Move intent;  ///< Already scaled.
  std::optional<Zone> zone;

  static constexpr void fields(auto&& field) {
    field("id", &Enemy::id, required);
    field("hp", &Enemy::hp, any_amount);
    field("max_hp", &Enemy::max_hp, within(1, most_amount));
    field("guard", &Enemy::guard, any_amount);
    field("poise", &Enemy::poise, any_amount);
    field("force", &Enemy::force, any_amount);
    field("statuses", &Enemy::statuses);
    field("turns", &Enemy::turns, any_amount);
    field("is_enraged", &Enemy::is_enraged);
    field("intent", &Enemy::intent);
    field("zone", &Enemy::zone);
  }

  [[nodiscard]] bool is_alive() const { return hp > Health{}; }
};

QUARTERS_ENUM(Mark, mine, safe)

struct Note {
  Spot at;
  Mark mark = Mark::mine;
  QUARTERS_FIELDS(Note, at, mark)
};

/// What goes with one board.
struct Field {
  int mines = 0;  ///< With those that are sealed or blasted.
  Spot hero;
  std::vector<Loot> loot;  ///< What lies on a cell that is no longer covered is collected in the settlement.
  std::vector<Note> notes;
  std::vector<Spot> sensed;    ///< Covered cells that are known to be mines.
  std::vector<int> row_mines;  ///< Empty unless the hero surveys them.
  std::vector<int> column_mines;

  static constexpr void fields(auto&& field) {
    field("mines", &Field::mines, any_figure);
    field("hero", &Field::hero);
    field("loot", &Field::loot);
    field("notes", &Field::notes);
    field("sensed", &Field::sensed);
    field("row_mines", &Field::row_mines, any_figure);
    field("column_mines", &Field::column_mines, any_figure);
  }
};

struct Round {
  Health power;
  Percent boost;
  Health splash;
  int streak = 0;  ///< Seals of the last round that this one's count on from.
  int sealing_chains = 0;
  std::vector<Spot> worked;
  std::vector<Spot> locked;
  std::vector<Ref> haul;

  static constexpr void fields(auto&& field) {
    field("power", &Round::power, any_amount);
    field("boost", &Round::boost, any_amount);
    field("splash", &Round::splash, any_amount);
    field("streak", &Round::streak, within(0, most_stat));
    field("sealing_chains", &Round::sealing_chains, within(0, most_stat));
    field("worked", &Round::worked);
    field("locked", &Round::locked);
    field("haul", &Round::haul);
  }
};

/// Comes when the next round begins, since some of it touches hidden cells and a settlement never does.
struct Owed {
  Points energy;
  int reveals = 0;
  int senses = 0;
  int locks = 0;

  static constexpr void fields(auto&& field) {
    field("energy", &Owed::energy, any_change);
    field("reveals", &Owed::reveals, any_amount);
    field("senses", &Owed::senses, any_amount);
    field("locks", &Owed::locks, any_amount);
  }
};

/// It is cleared when a battle ends, so that what is gained on the map waits in it for the next.
struct Battle {
  Room room = Room::fight;
  std::optional<Ref> terrain;
  int target = 0;
  Health block;
  Statuses statuses;
  std::optional<int> lesson;
  Owed owed;
  Field field;
  Round round;

  static constexpr void fields(auto&& field) {
    field("room", &Battle::room);
    field("terrain", &Battle::terrain);
    field("target", &Battle::target, within(0, most_enemies - 1));
    field("block", &Battle::block, any_amount);
    field("statuses", &Battle::statuses);
    field("lesson", &Battle::lesson, any_figure);
    field("owed", &Battle::owed);
    field("field", &Battle::field);
    field("round", &Battle::round);
  }
};

}  // namespace quarters::sweeper
