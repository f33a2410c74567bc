// What the player is told. The first three are all that the board ever says.
#pragma once

#include <variant>

#include "games/sweeper/rules/rules.hpp"
#include "games/sweeper/rules/steps.hpp"

namespace quarters::sweeper {

QUARTERS_ENUM(Ending, stopped, spent, blast, wrong_seal, cleared)

namespace event {

struct CellRevealed {
  static constexpr std::string_view type = "cell_revealed";
  int x = 0;
  int y = 0;
  int number = 0;
  bool is_mine = false;
  QUARTERS_FIELDS(CellRevealed, x, y, number, is_mine)
};

/// Before the cells that a wrong seal opens.
struct FlagJudged {
  static constexpr std::string_view type = "flag_judged";
  int x = 0;
  int y = 0;
  bool is_mine = false;
  QUARTERS_FIELDS(FlagJudged, x, y, is_mine)
};

struct RoundEnd {
  static constexpr std::string_view type = "round_end";
  int round = 0;
  Ending reason = Ending::stopped;
  Spot hero;
  QUARTERS_FIELDS(RoundEnd, round, reason, hero)
};

struct SettlementStep {
  static constexpr std::string_view type = "settlement_step";
  Step step;
  QUARTERS_FIELDS(SettlementStep, step)
};

/// A step outside a settlement.
struct Gained {
  static constexpr std::string_view type = "gained";
  Step step;
  QUARTERS_FIELDS(Gained, step)
};

/// For every room but the first, which an adventure starts in.
struct RoomEntered {
  static constexpr std::string_view type = "room_entered";
  int level = 0;
  int floor = 0;
  Room room = Room::fight;
  QUARTERS_FIELDS(RoomEntered, level, floor, room)
};

struct Took {
  static constexpr std::string_view type = "took";
  Shelf shelf = Shelf::relics;
  std::string id;
  Gold price;
  QUARTERS_FIELDS(Took, shelf, id, price)
};

struct Chose {
  static constexpr std::string_view type = "chose";
  std::string event;
  int choice = 0;
  int outcome = 0;
  QUARTERS_FIELDS(Chose, event, choice, outcome)
};

struct AdventureEnded {
  static constexpr std::string_view type = "adventure_ended";
  bool won = false;
  int keystones = 0;
  QUARTERS_FIELDS(AdventureEnded, won, keystones)
};

}  // namespace event

using Event = std::variant<event::CellRevealed, event::FlagJudged, event::RoundEnd, event::SettlementStep,
                           event::Gained, event::RoomEntered, event::Took, event::Chose, event::AdventureEnded>;
using Sink = EventSink<Event>;

}  // namespace quarters::sweeper
