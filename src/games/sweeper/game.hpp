// Dungeon Sweeper, as the game contract sees it.
#pragma once

#include "games/sweeper/bots/bots.hpp"
#include "games/sweeper/meta/profile.hpp"
#include "games/sweeper/rules/state.hpp"
#include "games/sweeper/rules/study.hpp"

namespace quarters::sweeper {

struct DungeonSweeper {
  static constexpr GameInfo info{.id = "sweeper", .title = "Dungeon Sweeper"};

  using Rules = sweeper::Rules;
  using Setup = sweeper::Setup;
  using State = sweeper::State;
  using Command = sweeper::Command;
  using Event = sweeper::Event;
  using View = sweeper::View;
  using Profile = sweeper::Profile;
  using MetaCommand = sweeper::MetaCommand;
};

static_assert(GameWithProfile<DungeonSweeper>);

}  // namespace quarters::sweeper
