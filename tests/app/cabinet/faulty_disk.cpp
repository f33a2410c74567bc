#include "tests/app/cabinet/faulty_disk.hpp"

#include <sqlite3.h>

#include <atomic>

namespace quarters::testing {
namespace {

sqlite3_vfs* real_disk = nullptr;
sqlite3_vfs disk{};
std::atomic<Fault> planned{};
std::atomic<int> countdown{0};
std::atomic<bool> has_struck{false};

/// Kept behind the real file, in the memory that SQLite gives to each.
struct Interception {
  const sqlite3_io_methods* real;
  sqlite3_io_methods ours;
};

Interception& interception_of(sqlite3_file* file) {
  return *reinterpret_cast<Interception*>(reinterpret_cast<char*>(file) + real_disk->szOsFile);
}

bool is_due(Fault fault) {
  if (planned != fault || countdown <= 0) {
    return false;
  }
  has_struck = --countdown == 0;
  return has_struck;
}

bool is_under(Fault fault) { return planned == fault && has_struck; }

int read_from(sqlite3_file* file, void* bytes, int count, sqlite3_int64 offset) {
  return is_due(Fault::read) ? SQLITE_IOERR_READ : interception_of(file).real->xRead(file, bytes, count, offset);
}

int write_to(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  const auto write = interception_of(file).real->xWrite;
  if (is_due(Fault::power_cut)) {
    write(file, bytes, count / 2, offset);
  }
  if (is_due(Fault::full_disk) || is_under(Fault::full_disk)) {
    return SQLITE_FULL;
  }
  return is_due(Fault::write) || is_under(Fault::power_cut) ? SQLITE_IOERR_WRITE : write(file, bytes, count, offset);
}

/// A real one would only make the tests wait.
int sync_file(sqlite3_file* /*file*/, int /*flags*/) {
  return is_due(Fault::sync) || is_under(Fault::power_cut) ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

int truncate_file(sqlite3_file* file, sqlite3_int64 size) {
  return is_under(Fault::power_cut) ? SQLITE_IOERR_TRUNCATE : interception_of(file).real->xTruncate(file, size);
}

int delete_file(sqlite3_vfs* /*vfs*/, const char* name, int /*syncs*/) {
  return is_under(Fault::power_cut) ? SQLITE_IOERR_DELETE : real_disk->xDelete(real_disk, name, 0);
}

int open_file(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* given) {
  const int result = real_disk->xOpen(real_disk, name, file, flags, given);
  if (file->pMethods != nullptr) {
    Interception& kept = interception_of(file);
    kept = {.real = file->pMethods, .ours = *file->pMethods};
    kept.ours.xRead = read_from;
    kept.ours.xWrite = write_to;
    kept.ours.xSync = sync_file;
    kept.ours.xTruncate = truncate_file;
    file->pMethods = &kept.ours;
  }
  return result;
}

}  // namespace

FaultyDisk::FaultyDisk() {
  real_disk = sqlite3_vfs_find(nullptr);
  disk = *real_disk;
  disk.zName = "faulty";
  disk.szOsFile += static_cast<int>(sizeof(Interception));
  disk.xOpen = open_file;
  disk.xDelete = delete_file;
  sqlite3_vfs_register(&disk, 1);
}

FaultyDisk::~FaultyDisk() {
  mend();
  sqlite3_vfs_unregister(&disk);
  sqlite3_vfs_register(real_disk, 1);
}

void FaultyDisk::strike(Fault fault, int nth) {
  has_struck = false;
  planned = fault;
  countdown = nth;
}

bool FaultyDisk::mend() {
  countdown = 0;
  return has_struck.exchange(false);
}

}  // namespace quarters::testing
