// Opens a data folder for play, whether or not this copy of the program may write to it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "store/folder_lock.hpp"
#include "store/repository.hpp"

namespace quarters::store {

enum class Keeping : std::uint8_t { saved, open_elsewhere, unwritable };

struct Opened {
  std::unique_ptr<FolderLock> lock;
  std::unique_ptr<Repository> repository;  ///< Unless it is `saved`, a copy in memory.
  Keeping keeping = Keeping::saved;
  std::string cause;  ///< Of `unwritable`.
};

/// An empty path keeps everything in memory. Throws an `Error` for a damaged, foreign or newer database.
Opened open_folder(const std::filesystem::path& folder);

}  // namespace quarters::store
