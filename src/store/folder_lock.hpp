// A claim on a data folder, which ends with the process however that ends.
#pragma once

#include <filesystem>

namespace quarters::store {

class FolderLock {
 public:
  /// Never waits. A folder that cannot be locked, as on some network drives, counts as free.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  [[nodiscard]] bool is_anothers() const { return is_anothers_; }

 private:
  int descriptor_;
  bool is_anothers_;
};

}  // namespace quarters::store
