// Lays mods and single tuned keys over a game's shipped tables.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernel/value.hpp"

namespace quarters {

struct TableFile {
  std::string table;   ///< Such as "tuning".
  std::string source;  ///< What errors call the file.
  std::string bytes;
};

/// A `TABLE.KEY=VALUE` override. A number in the path picks an item of a list.
struct Tune {
  std::string path;
  Value value;

  /// Throws `UsageError` if the text has another shape. A value that is not TOML is taken as text.
  static Tune parse(std::string_view assignment);
};

/// One tree, keyed by table. A later file overrides the keys of an earlier one or adds entries; a list, or a table
/// given another `type`, is replaced whole. Throws an `Error` that names every file that cannot be read.
Value merge_tables(const std::vector<TableFile>& files, const std::vector<Tune>& tunes);

}  // namespace quarters
