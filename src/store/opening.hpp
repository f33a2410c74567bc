// Opens a data folder for play, whether or not this copy of the program may write to it, and whatever state it is in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "store/backups.hpp"
#include "store/folder_lock.hpp"
#include "store/repository.hpp"

namespace quarters::store {

enum class Keeping : std::uint8_t { saved, open_elsewhere, unwritable, damaged };

struct Opened {
  std::unique_ptr<FolderLock> lock;
  std::unique_ptr<Repository> repository;  ///< Unless it is `saved`, one in memory.
  Keeping keeping = Keeping::saved;
  std::string cause;             ///< Of `unwritable` and `damaged`.
  std::optional<Backup> backup;  ///< What is on offer if it is `damaged`.
};

/// An empty path keeps everything in memory. Throws an `Error` for a foreign or newer database, and for a damaged one
/// in a folder that is not this program's to mend.
Opened open_folder(const std::filesystem::path& folder);

/// For damage that shows only once the rows are read. The file is left as it is.
void give_up_on(Opened& opened, const std::filesystem::path& folder, std::string cause);

enum class Recovery : std::uint8_t { restore, start_afresh };

/// Moves a damaged database into a new folder under `damaged/`, which it returns, and opens another in its place.
/// Throws an `Error` that names the cause if it cannot.
std::filesystem::path recover(Opened& opened, const std::filesystem::path& folder, Recovery recovery);

}  // namespace quarters::store
