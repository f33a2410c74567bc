// What may be done at each stop point, and why the rest may not.
#pragma once

#include "games/sweeper/rules/command.hpp"
#include "games/sweeper/rules/view.hpp"

namespace quarters::sweeper {

/// Why the rules would refuse the command; empty if they would not.
std::string_view objection_to(const Rules& rules, const View& seen, const Command& command);

std::vector<Command> choices(const Rules& rules, const View& seen);

/// The tutorial's present lesson, or null.
const Lesson* lesson_in(const Rules& rules, const View& seen);
/// The only move that the tutorial allows now, if it insists on one.
std::optional<Command> lesson_command(const Rules& rules, const View& seen);

}  // namespace quarters::sweeper
