// Charts, as SVG to be set in a page. Their colours come from its style sheet.
#pragma once

#include <span>
#include <string>

#include "lab/findings.hpp"

namespace quarters::lab {

/// Text as it may stand in an element or in a quoted attribute.
std::string escaped(std::string_view text);

/// A line that shows where one estimate lies in a range, over a shaded band where it should.
std::string whisker(const Estimate& estimate, Interval range, std::optional<Interval> band, bool is_alarming = false);

/// A column for each entry, with its interval. `are_shares` puts the axis in percent.
std::string column_chart(const Catalogue<Estimate>& columns, std::string_view across, bool are_shares);

/// Each round's scores beside its target, on a logarithmic axis.
std::string hurdle_chart(std::span<const HurdleFinding> rounds);

}  // namespace quarters::lab
