#include "lab/out_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "kernel/error.hpp"

namespace quarters::lab {
namespace {

[[noreturn]] void cannot_write(const std::filesystem::path& path, std::string_view cause) {
  throw Error(fmt::format("{}: cannot write it: {}", path.string(), cause));
}

}  // namespace

OutFile::OutFile(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error);
  if (error) {
    cannot_write(path_.parent_path(), error.message());
  }
  descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NONBLOCK, 0666);
  require(descriptor_ >= 0);
  // A file system that has no locks is still worth writing to.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    cannot_write(path_, "another batch is writing there");
  }
}

OutFile::~OutFile() { close(descriptor_); }

void OutFile::keep_first(std::int64_t bytes) { require(ftruncate(descriptor_, bytes) == 0); }

void OutFile::append(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor_, text.data(), text.size());
    require(written >= 0 || errno == EINTR);
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(0, written)));
  }
}

void OutFile::sync() { require(fsync(descriptor_) == 0); }

void OutFile::move_to(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::rename(path_, path, error);
  if (error) {
    cannot_write(path, error.message());
  }
  path_ = path;
}

void OutFile::require(bool worked) const {
  if (!worked) {
    cannot_write(path_, std::generic_category().message(errno));
  }
}

}  // namespace quarters::lab
