// The program's command line.
#pragma once

#include <string>
#include <vector>

#include "app/cli/requests.hpp"

namespace quarters::app {

/// Carries out the arguments that follow the program's name. Every failure is reported on the console.
Exit run_command_line(std::vector<std::string> arguments, Console console, const WindowCommands& window);

}  // namespace quarters::app
