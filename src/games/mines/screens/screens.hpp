// Classic's screens, as the arcade sees them.
#pragma once

#include <memory>

#include "games/mines/meta/profile.hpp"
#include "games/mines/rules/view.hpp"
#include "ui/game_screens.hpp"
#include "ui/words.hpp"

namespace quarters::mines {

using ui::Rect;
using ui::tr;
using ui::trn;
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

/// The least time in which that board was cleared. No-guess boards and the others are separate records.
ui::Best best_time(Shape shape, bool is_no_guess, std::string label = {});

std::string time_text(double seconds);

}  // namespace quarters::mines
