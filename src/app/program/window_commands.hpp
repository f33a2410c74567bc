// The window's commands. The build links either the real ones or those of a program without a window.
#pragma once

#include "app/cli/requests.hpp"

namespace quarters::app {

std::optional<Exit> open_arcade(const WindowRequest& request, const Console& console);
Exit shoot(const ShotRequest& request, const Console& console);

}  // namespace quarters::app
