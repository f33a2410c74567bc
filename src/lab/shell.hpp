// Commands for a person to paste into a shell.
#pragma once

#include <string>
#include <vector>

namespace quarters::lab {

/// The words as a shell would have to be given them.
std::string command_line(const std::vector<std::string>& words);

/// The same after this program's name: `quarters`, or what `QUARTERS_COMMAND` says that it was started by.
std::string own_command(std::vector<std::string> words);

}  // namespace quarters::lab
