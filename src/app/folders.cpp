#include "app/folders.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "kernel/error.hpp"

namespace quarters::app {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

fs::path shipped_folder() {
  std::error_code error;
  const fs::path program = fs::read_symlink("/proc/self/exe", error).parent_path();
  for (const fs::path& prefix : {program, program.parent_path()}) {
    if (fs::path folder = prefix / "share" / "quarters"; fs::is_directory(folder / "data", error)) {
      return folder;
    }
  }
  throw Error(fmt::format("the game's files are not in {}", (program / "share" / "quarters").string()));
}

fs::path data_folder(const std::string& chosen) {
  if (!chosen.empty()) {
    return chosen;
  }
  if (fs::path own = from_environment("QUARTERS_DATA_DIR"); !own.empty()) {
    return own;
  }
  if (const fs::path xdg = from_environment("XDG_DATA_HOME"); xdg.is_absolute()) {
    return xdg / "quarters";
  }
  if (const fs::path home = from_environment("HOME"); !home.empty()) {
    return home / ".local" / "share" / "quarters";
  }
  throw Error("there is no home folder to keep saves in; name one with --data-dir");
}

}  // namespace quarters::app
