#include "store/opening.hpp"

#include "store/database.hpp"
#include "store/sqlite_repository.hpp"

namespace quarters::store {

Opened open_folder(const std::filesystem::path& folder) {
  Opened opened;
  if (folder.empty()) {
    opened.repository = open_sqlite_repository({});
    return opened;
  }
  const std::filesystem::path file = folder / "quarters.db";
  std::error_code named_on_opening;
  std::filesystem::create_directories(folder, named_on_opening);
  opened.lock = std::make_unique<FolderLock>(folder);
  if (opened.lock->is_anothers()) {
    opened.keeping = Keeping::open_elsewhere;
  } else {
    try {
      opened.repository = open_sqlite_repository(file);
      return opened;
    } catch (const Unwritable& error) {
      opened.keeping = Keeping::unwritable;
      opened.cause = error.what();
    }
  }
  opened.lock.reset();
  opened.repository = copy_sqlite_repository(file);
  return opened;
}

}  // namespace quarters::store
