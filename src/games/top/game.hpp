// Cyber Top, as the game contract sees it.
#pragma once

#include "games/top/bots/bots.hpp"
#include "games/top/meta/profile.hpp"
#include "games/top/rules/state.hpp"
#include "games/top/rules/study.hpp"

namespace quarters::top {

struct CyberTop {
  static constexpr GameInfo info{.id = "top", .title = "Cyber Top", .is_real_time = true};

  using Rules = top::Rules;
  using Setup = top::Setup;
  using State = top::State;
  using Command = top::Command;
  using Event = top::Event;
  using View = top::View;
  using Profile = top::Profile;
  using MetaCommand = top::MetaCommand;
};

static_assert(GameWithProfile<CyberTop>);

}  // namespace quarters::top
