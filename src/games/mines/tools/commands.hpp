// The subcommands of `quarters mines`.
#pragma once

#include "games/mines/rules/rules.hpp"
#include "host/tool.hpp"

namespace quarters::mines {

std::vector<host::Tool> own_tools();

}  // namespace quarters::mines
