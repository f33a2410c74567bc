// Classic minesweeper, as the game contract sees it.
#pragma once

#include "games/mines/bots/bots.hpp"
#include "games/mines/meta/profile.hpp"
#include "games/mines/rules/state.hpp"

namespace quarters::mines {

struct Classic {
  static constexpr GameInfo info{.id = "mines", .title = "Classic minesweeper"};

  using Rules = mines::Rules;
  using Setup = mines::Setup;
  using State = mines::State;
  using Command = mines::Command;
  using Event = mines::Event;
  using View = mines::View;
  using Profile = mines::Profile;
  using MetaCommand = mines::MetaCommand;
};

static_assert(GameWithProfile<Classic>);

}  // namespace quarters::mines
