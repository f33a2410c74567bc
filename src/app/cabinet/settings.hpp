// What the player has chosen for the whole arcade. None of it reaches the rules.
#pragma once

#include <optional>

#include "store/repository.hpp"
#include "ui/ui.hpp"
#include "ui/words.hpp"

namespace quarters::app {

struct Settings {
  store::ProfileId profile{1};
  std::optional<ui::Language> language;  ///< Nothing follows the desktop's.
  int effects_percent = 80;
  int music_percent = 50;
  bool fullscreen = false;
  int replays_kept = 50;
  ui::Preferences interface;

  static constexpr void fields(auto&& field) {
    field("profile", &Settings::profile, within(1, store::profile_count));
    field("language", &Settings::language);
    field("effects_percent", &Settings::effects_percent, within(0, 100));
    field("music_percent", &Settings::music_percent, within(0, 100));
    field("fullscreen", &Settings::fullscreen);
    field("replays_kept", &Settings::replays_kept, within(1, 10'000));
    field("interface", &Settings::interface);
  }
};

/// A setting that cannot be read falls back to its default, takes no other with it, and adds a problem.
Settings read_settings(const Value& stored, std::vector<std::string>& problems);

}  // namespace quarters::app
