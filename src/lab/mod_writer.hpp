// Writes some keys of a game's tables as a mod.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "kernel/value.hpp"

namespace quarters::lab {

class ModWriter {
 public:
  /// Makes the game's folder of the mod. Throws an `Error` if it cannot, or if a table is already there.
  ModWriter(std::filesystem::path folder, std::vector<std::string> keys);

  /// A key inside a list brings the whole list, since that is how a mod replaces one.
  void write(const Value& tables) const;

 private:
  [[nodiscard]] std::filesystem::path file_for(std::string_view key) const;

  std::filesystem::path folder_;
  std::vector<std::string> keys_;
};

}  // namespace quarters::lab
