#include "store/opening.hpp"

#include "store/database.hpp"
#include "store/sqlite_repository.hpp"

namespace quarters::store {

Opened open_folder(const std::filesystem::path& folder) {
  if (folder.empty()) {
    return {.repository = open_sqlite_repository({})};
  }
  const std::filesystem::path file = folder / "quarters.db";
  std::error_code named_on_opening;
  std::filesystem::create_directories(folder, named_on_opening);
  auto lock = std::make_unique<FolderLock>(folder);
  if (lock->is_anothers()) {
    return {.repository = copy_sqlite_repository(file), .keeping = Keeping::open_elsewhere};
  }
  try {
    return {.lock = std::move(lock), .repository = open_sqlite_repository(file)};
  } catch (const Unwritable& error) {
    return {.repository = copy_sqlite_repository(file), .keeping = Keeping::unwritable, .cause = error.what()};
  }
}

}  // namespace quarters::store
