// Pong, as the game contract sees it.
#pragma once

#include "games/pong/bots/bots.hpp"
#include "games/pong/meta/profile.hpp"
#include "games/pong/rules/state.hpp"

namespace quarters::pong {

struct Pong {
  static constexpr GameInfo info{.id = "pong", .title = "Pong", .is_real_time = true};

  using Rules = pong::Rules;
  using Setup = pong::Setup;
  using State = pong::State;
  using Command = pong::Command;
  using Event = pong::Event;
  using View = pong::View;
  using Profile = pong::Profile;
  using MetaCommand = pong::MetaCommand;
};

static_assert(GameWithProfile<Pong>);

}  // namespace quarters::pong
