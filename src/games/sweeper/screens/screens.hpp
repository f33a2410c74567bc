// Dungeon Sweeper's screens, as the arcade sees them.
#pragma once

#include <memory>

#include "games/sweeper/meta/profile.hpp"
#include "games/sweeper/rules/choices.hpp"
#include "games/sweeper/rules/events.hpp"
#include "ui/game_screens.hpp"
#include "ui/words.hpp"

namespace quarters::sweeper {

using ui::Align;
using ui::Colour;
using ui::name_in;
using ui::Rect;
using ui::to_float;
using ui::to_tr;
using ui::tr;
using ui::trn;
namespace theme = ui::theme;

using GameStage = ui::Stage<Rules, View, Command, Event>;
using Lobby = ui::Lobby<Rules, Profile, MetaCommand>;

struct Screens {
  static ui::Look look();
  static std::string bot_name(const Rules& rules, std::string_view bot);
  static std::unique_ptr<GameStage> stage(const Rules& rules, const View& view, const Profile& profile);
  static std::unique_ptr<Lobby> lobby();
  static std::optional<ui::Moment> moment(const Event& event);
};

constexpr Colour health_colour = theme::rival;
constexpr Colour point_colour = theme::amber;
constexpr Colour reserve_colour = theme::cyan;

/// What each part of a stage draws from, and where it puts what the player asks for.
struct Scene {
  ui::Ui& ui;
  const Rules& rules;
  const View& seen;
  std::vector<Command>& wishes;
  bool is_played = false;
};

}  // namespace quarters::sweeper
