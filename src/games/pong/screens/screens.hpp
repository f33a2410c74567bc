// Pong's screens, as the arcade sees them.
#pragma once

#include <memory>

#include "games/pong/meta/profile.hpp"
#include "games/pong/rules/command.hpp"
#include "games/pong/rules/events.hpp"
#include "ui/game_screens.hpp"
#include "ui/words.hpp"

namespace quarters::pong {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

using Stage = ui::Stage<Rules, View, Command, Event>;
using Lobby = ui::Lobby<Rules, Profile, MetaCommand>;

struct Screens {
  static ui::Look look();
  static std::string bot_name(const Rules& rules, std::string_view bot);
  static std::unique_ptr<Stage> stage(const Rules& rules, const View& view, const Profile& profile);
  static std::unique_ptr<Lobby> lobby();
  static std::optional<ui::Moment> moment(const Event& event);
};

constexpr ui::Colour colour_of(Seat seat) { return ui::seat_colour(seat, theme::lime); }

/// As "×1.5".
inline std::string speed_text(Multiplier speed) { return "×" + ui::tenths(speed.value); }

}  // namespace quarters::pong
