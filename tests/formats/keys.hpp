// Every key that the field lists give to a table, a save, a profile, a pipe message or a report.
#pragma once

#include <map>
#include <string>

namespace quarters::testing {

struct KeyShape {
  std::string kind;
  std::string allowed;   ///< A number's two ends, or a name's choices, with spaces between.
  std::string fallback;  ///< What its absence means, or `required`.
};

/// By path.
using Keys = std::map<std::string, KeyShape>;

Keys todays_keys();

/// A line for each, with tabs between its parts.
std::string to_text(const Keys& keys);
Keys read_keys(std::string_view text);

/// A line for each way in which what was written with the `old` keys would no longer mean the same.
std::string breaks_between(const Keys& old, const Keys& now);

}  // namespace quarters::testing
