// Files for tests: the checkout's own, a scratch folder, and text that is pinned in the checkout.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace quarters::testing {

std::filesystem::path checkout();

/// A new folder that is removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  /// Makes any folders on the way, and returns the file's path.
  std::string write(std::string_view name, std::string_view bytes);

 private:
  std::filesystem::path path_;
};

std::string contents_of(const std::filesystem::path& path);

/// Compares text with a file under `tests/`. With `QUARTERS_REPIN=1` in the environment, rewrites the file instead.
void expect_pinned(std::string_view name, const std::string& text);

}  // namespace quarters::testing
