// Pour Decisions' own subcommands.
#pragma once

#include "games/pour/rules/rules.hpp"
#include "host/tool.hpp"

namespace quarters::pour {

std::vector<host::Tool> own_tools();

std::string run_scene(const host::ToolCall& call);
std::string fit_targets(const host::ToolCall& call);
std::string report_gap(const host::ToolCall& call);

}  // namespace quarters::pour
