// The repository in one SQLite file.
#pragma once

#include <filesystem>
#include <memory>

#include "store/repository.hpp"

namespace quarters::store {

/// An empty path keeps everything in memory. Throws an `Error` that names a file which cannot be used.
std::unique_ptr<Repository> open_sqlite_repository(const std::filesystem::path& path);

}  // namespace quarters::store
