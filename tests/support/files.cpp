#include "tests/support/files.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

#include "app/folders.hpp"
#include "host/files.hpp"
#include "kernel/limits.hpp"

namespace quarters::testing {

namespace fs = std::filesystem;

fs::path checkout() { return fs::canonical(app::shipped_folder() / "data").parent_path(); }

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "quarters-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make a scratch folder");
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  host::write_file(file, bytes);
  return file.string();
}

std::string contents_of(const fs::path& path) { return host::read_file(path, limits::unpacked_bytes); }

void expect_pinned(std::string_view name, const std::string& text) {
  const fs::path file = checkout() / "tests" / name;
  if (std::getenv("QUARTERS_REPIN") != nullptr) {
    fs::create_directories(file.parent_path());
    host::write_file(file, text);
  }
  EXPECT_EQ(contents_of(file), text) << "If the change is meant, run the tests once with QUARTERS_REPIN=1.";
}

}  // namespace quarters::testing
