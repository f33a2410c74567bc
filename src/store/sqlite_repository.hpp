// The repository in one SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "store/repository.hpp"

namespace quarters::store {

/// An empty path keeps everything in memory. Throws an `Error` that names a file which cannot be used.
std::unique_ptr<Repository> open_sqlite_repository(const std::filesystem::path& path);

/// The same for a copy of the file in memory, which is lost at the end. A file that is not there is empty.
std::unique_ptr<Repository> copy_sqlite_repository(const std::filesystem::path& path);

/// Whether the file holds one that could be opened.
bool is_sound_repository(const std::filesystem::path& path);

}  // namespace quarters::store
