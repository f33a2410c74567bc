// Cyber Top's screens, as the arcade sees them.
#pragma once

#include <memory>

#include "games/top/meta/profile.hpp"
#include "games/top/rules/command.hpp"
#include "games/top/rules/events.hpp"
#include "ui/game_screens.hpp"

namespace quarters::top {

using Stage = ui::Stage<Rules, View, Command, Event>;
using Lobby = ui::Lobby<Rules, Profile, MetaCommand>;

struct Screens {
  static ui::Look look();
  static std::string bot_name(const Rules& rules, std::string_view bot);
  static std::unique_ptr<Stage> stage(const Rules& rules, View view, const Profile& profile);
  static std::unique_ptr<Lobby> lobby();
  static std::optional<ui::Moment> moment(const Event& event);
};

constexpr ui::Colour colour_of(Seat seat) { return ui::seat_colour(seat, ui::theme::cyan); }

}  // namespace quarters::top
