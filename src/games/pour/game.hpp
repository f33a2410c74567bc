// Pour Decisions, as the game contract sees it.
#pragma once

#include "games/pour/bots/bots.hpp"
#include "games/pour/meta/profile.hpp"
#include "games/pour/rules/state.hpp"
#include "games/pour/rules/study.hpp"

namespace quarters::pour {

struct PourDecisions {
  static constexpr GameInfo info{.id = "pour", .title = "Pour Decisions"};

  using Rules = pour::Rules;
  using Setup = pour::Setup;
  using State = pour::State;
  using Command = pour::Command;
  using Event = pour::Event;
  using View = pour::View;
  using Profile = pour::Profile;
  using MetaCommand = pour::MetaCommand;
};

static_assert(GameWithProfile<PourDecisions>);

}  // namespace quarters::pour
