// Pour Decisions' screens, as the arcade sees them.
#pragma once

#include <memory>

#include "games/pour/meta/profile.hpp"
#include "games/pour/rules/events.hpp"
#include "ui/game_screens.hpp"
#include "ui/words.hpp"

namespace quarters::pour {

using ui::Align;
using ui::Colour;
using ui::Rect;
using ui::to_float;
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

constexpr Colour chips_colour = theme::guard;
constexpr Colour mult_colour = theme::harm;
constexpr Colour money_colour = theme::amber;
constexpr Colour glass_colour = Colour::rgb(0xA9B8E0);

}  // namespace quarters::pour
