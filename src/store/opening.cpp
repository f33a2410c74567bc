#include "store/opening.hpp"

#include "store/faults.hpp"
#include "store/sqlite_repository.hpp"

namespace quarters::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view database_name = "quarters.db";

/// A file that has gone or been emptied would otherwise pass for a first start, and push the backups out.
void refuse_a_lost_database(const fs::path& folder) {
  std::error_code error;
  const bool is_empty = fs::is_empty(folder / database_name, error);
  if ((is_empty || error == std::errc::no_such_file_or_directory) && latest_backup(folder)) {
    throw Damaged((folder / database_name).string() + (is_empty ? ": it is empty" : ": it is missing"));
  }
}

fs::path set_aside(const fs::path& folder, const std::optional<Backup>& backup) {
  int number = 1;
  while (!fs::create_directories(folder / "damaged" / std::to_string(number))) {
    ++number;
  }
  fs::path aside = folder / "damaged" / std::to_string(number);
  // Later backups must not push out the last one of the old data.
  if (backup) {
    fs::copy_file(backup->file, aside / backup->file.filename());
  }
  // The log goes first, so that it can never be taken for the log of the next database.
  for (const std::string_view suffix : {"-shm", "-wal", "-journal", ""}) {
    if (const std::string name = std::string(database_name).append(suffix); fs::exists(folder / name)) {
      fs::rename(folder / name, aside / name);
    }
  }
  return aside;
}

}  // namespace

Opened open_folder(const fs::path& folder) {
  Opened opened;
  if (folder.empty()) {
    opened.repository = open_sqlite_repository({});
    return opened;
  }
  std::error_code named_on_opening;
  fs::create_directories(folder, named_on_opening);
  opened.lock = std::make_unique<FolderLock>(folder);
  if (opened.lock->is_anothers()) {
    opened.keeping = Keeping::open_elsewhere;
  } else {
    try {
      refuse_a_lost_database(folder);
      opened.repository = open_sqlite_repository(folder / database_name);
      return opened;
    } catch (const Damaged& error) {
      give_up_on(opened, folder, error.what());
      return opened;
    } catch (const Unwritable& error) {
      opened.keeping = Keeping::unwritable;
      opened.cause = error.what();
    }
  }
  opened.lock.reset();
  opened.repository = copy_sqlite_repository(folder / database_name);
  return opened;
}

void give_up_on(Opened& opened, const fs::path& folder, std::string cause) {
  opened.repository = open_sqlite_repository({});
  opened.keeping = Keeping::damaged;
  opened.cause = std::move(cause);
  opened.backup = latest_backup(folder);
}

fs::path recover(Opened& opened, const fs::path& folder, Recovery recovery) {
  fs::path aside;
  if (folder.empty()) {
    opened = open_folder(folder);
    return aside;
  }
  try {
    aside = set_aside(folder, opened.backup);
  } catch (const fs::filesystem_error& error) {
    throw Error(error.path1().string() + ": cannot set it aside: " + error.code().message());
  }
  if (recovery == Recovery::restore && opened.backup) {
    copy_sqlite_repository(opened.backup->file)->copy_to(folder / database_name);
  }
  opened.repository = open_sqlite_repository(folder / database_name);
  opened.keeping = Keeping::saved;
  return aside;
}

}  // namespace quarters::store
