#include "app/cabinet/text_files.hpp"

#include <fmt/core.h>

#include "host/files.hpp"
#include "kernel/error.hpp"
#include "kernel/limits.hpp"
#include "kernel/text.hpp"

namespace quarters::app {
namespace {

/// A name is any text, so the slash, which no file's name can hold, is written as the full-width one.
constexpr std::string_view wide_slash = "／";

std::string file_name(std::string_view name, std::string_view extension) {
  return join(split(name, '/'), wide_slash).append(extension);
}

}  // namespace

std::vector<std::string> TextFiles::names(std::string_view extension) {
  std::vector<std::string> found;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, missing)) {
    std::string name = entry.path().filename().string();
    if (name.ends_with(extension) && is_utf8(name)) {
      name.resize(name.size() - extension.size());
      for (std::size_t at = name.find(wide_slash); at != std::string::npos; at = name.find(wide_slash)) {
        name.replace(at, wide_slash.size(), "/");
      }
      found.push_back(std::move(name));
    }
  }
  std::ranges::sort(found);
  return found;
}

std::string TextFiles::read(const std::string& name, std::string_view extension) {
  return host::read_file(folder_ / file_name(name, extension), limits::scene_bytes);
}

std::string TextFiles::write(const std::string& name, std::string_view extension, std::string_view bytes) {
  if (folder_.empty()) {
    throw Error("there is no data directory to save in");
  }
  std::error_code named_below;
  std::filesystem::create_directories(folder_, named_below);
  const std::filesystem::path path = folder_ / file_name(name, extension);
  host::write_file(path, bytes);
  return path.string();
}

}  // namespace quarters::app
