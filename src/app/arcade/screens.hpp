// The arcade's own screens, each written once for every game.
#pragma once

#include <memory>
#include <optional>

#include "app/arcade/shell.hpp"
#include "app/cabinet/live_game.hpp"

namespace quarters::app {

std::unique_ptr<Screen> launcher_screen();
/// Without a seed, it draws one.
std::unique_ptr<Screen> lobby_screen(Shell& shell, Machine& machine, std::optional<Seed> seed = {});
/// The plan is what playing again would follow.
std::unique_ptr<Screen> match_screen(Machine& machine, host::Session session, Plan plan);
/// A game that only bots played has no record.
std::unique_ptr<Screen> result_screen(Machine& machine, LiveGame game, Plan plan, std::optional<store::Record> record);
std::unique_ptr<Screen> viewer_screen(Machine& machine, host::Playback playback);
std::unique_ptr<Screen> replays_screen();
std::unique_ptr<Screen> records_screen(const Shell& shell);
std::unique_ptr<Screen> profiles_screen();
std::unique_ptr<Screen> settings_screen();

}  // namespace quarters::app
