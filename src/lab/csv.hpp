// Runs and items as the lines of `runs.csv` and `items.csv`.
#pragma once

#include <string>
#include <string_view>

#include "lab/findings.hpp"
#include "lab/run.hpp"

namespace quarters::lab {

/// A cell that holds this text. One that a spreadsheet would run as a formula gets an apostrophe before it.
std::string csv_text(std::string_view text);

/// The names of the columns of that run's row.
std::string csv_heading(const Run& run);
std::string csv_row(const Plan& plan, const Run& run);

std::string csv_of_items(const Findings& findings);

}  // namespace quarters::lab
