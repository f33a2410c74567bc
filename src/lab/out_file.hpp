// A file that is written piece by piece, by one process at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace quarters::lab {

/// Each function throws an `Error` that names the file and the cause.
class OutFile {
 public:
  /// Makes it and its folder if need be, and keeps what it holds.
  explicit OutFile(std::filesystem::path path);
  OutFile(const OutFile&) = delete;
  OutFile& operator=(const OutFile&) = delete;
  ~OutFile();

  void keep_first(std::int64_t bytes);
  /// Nothing is buffered, so a kill loses none of it.
  void append(std::string_view text);
  void sync();
  void move_to(const std::filesystem::path& path);

 private:
  void require(bool worked) const;

  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace quarters::lab
