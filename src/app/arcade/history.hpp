// How a finished game is described, in the result, the records and the replay library.
#pragma once

#include <span>
#include <string>

#include "app/arcade/shell.hpp"

namespace quarters::app {

/// Why a game sets no records, in a few words; empty if it does.
std::string why_unrecorded(std::span<const std::string> marks);

/// One line of a list of games. Returns whether it was pressed, which only one that has its replay can be.
bool history_row(Shell& shell, const store::Record& record, std::size_t row, ui::Rect area);

/// Says that a list is empty, and how to fill it.
void empty_list(ui::Canvas& canvas, ui::Rect area, const std::string& icon, std::string_view text);

}  // namespace quarters::app
