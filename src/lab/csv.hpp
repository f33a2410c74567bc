// Runs as the lines of `runs.csv`.
#pragma once

#include <string>
#include <string_view>

#include "lab/batch.hpp"

namespace quarters::lab {

/// A cell that holds this text. One that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_text(std::string_view text);

/// The names of the columns of that run's row.
std::string csv_heading(const Run& run);
std::string csv_row(const Run& run);

}  // namespace quarters::lab
