#include "host/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "kernel/error.hpp"
#include "kernel/limits.hpp"

namespace quarters::host {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { static_cast<void>(std::fclose(file)); })>;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail(std::string_view action, const fs::path& path, std::string_view cause) {
  throw Error(fmt::format("{}: cannot {} it: {}", path.string(), action, cause));
}

/// The system would stop at a zero byte, and so use another file than the one named.
void refuse_zero_byte(const fs::path& path) {
  if (path.native().find('\0') != std::string::npos) {
    throw Error("a file's name cannot hold a zero byte");
  }
}

std::error_code write_and_sync(const fs::path& path, std::string_view bytes, const char* mode = "wb") {
  const File file(std::fopen(path.c_str(), mode));
  const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
  return written ? std::error_code{} : last_error();
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  refuse_zero_byte(path);
  const auto refuse_size = [&] {
    fail("read", path, fmt::format("it is past the limit of {} MiB", most_bytes / limits::mebibyte));
  };
  std::error_code unsized;
  if (fs::file_size(path, unsized) > most_bytes && !unsized) {
    refuse_size();
  }
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) {
    fail("read", path, last_error().message());
  }
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t got = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) {
      fail("read", path, last_error().message());
    }
    bytes.append(block.data(), got);
    if (bytes.size() > most_bytes) {
      refuse_size();
    }
  }
  return bytes;
}

bool names_a_file(std::string_view text) {
  std::error_code too_long;
  const std::filesystem::path path(text);
  const std::string extension = path.extension().string();
  const bool has_extension = extension.size() > 1 && std::isalpha(static_cast<unsigned char>(extension[1])) != 0;
  return std::filesystem::exists(path, too_long) ||
         (text.find_first_of(":\n") == std::string_view::npos && (has_extension || path.has_parent_path()));
}

void write_file(const fs::path& path, std::string_view bytes) {
  refuse_zero_byte(path);
  std::error_code error;
  const bool exists = fs::exists(path, error);
  if (exists && !fs::is_regular_file(path, error)) {
    fail("write", path, "it is not an ordinary file");
  }
  const fs::path target = exists ? fs::canonical(path, error) : path;  // A link stays a link.
  const fs::path draft = target.parent_path() / fmt::format(".quarters-{}-{}.part", getpid(), gettid());
  error = write_and_sync(draft, bytes);
  if (!error) {
    fs::rename(draft, target, error);
  }
  if (error) {
    const std::string cause = error.message();
    fs::remove(draft, error);
    fail("write", path, cause);
  }
}

void append_to_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  error = write_and_sync(path, bytes, "ab");
  if (error) {
    fail("write", path, error.message());
  }
}

}  // namespace quarters::host
