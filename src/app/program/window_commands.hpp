// The window's commands. The build links either the real ones or those of a program without a window.
#pragma once

#include "app/cli/requests.hpp"

namespace quarters::app {

WindowCommands window_commands();

}  // namespace quarters::app
