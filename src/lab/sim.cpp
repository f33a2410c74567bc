#include "lab/sim.hpp"

#include <dirent.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "kernel/error.hpp"
#include "lab/csv.hpp"

namespace quarters::lab {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(const fs::path& path, std::string_view cause) {
  throw Error(fmt::format("{}: cannot write it: {}", path.string(), cause));
}

std::string last_cause() { return std::generic_category().message(errno); }

struct Closer {
  void operator()(DIR* folder) const { closedir(folder); }
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// Makes the folder, and keeps other batches out of it for as long as the handle lives.
std::unique_ptr<DIR, Closer> claim_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  std::unique_ptr<DIR, Closer> folder(error ? nullptr : opendir(path.c_str()));
  if (!folder) {
    cannot_write(path, error ? error.message() : last_cause());
  }
  // A file system that has no locks is still worth writing to.
  if (flock(dirfd(folder.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    cannot_write(path, "another batch is writing there");
  }
  return folder;
}

/// A file written piece by piece under another name, which is removed unless it is published.
class Draft {
 public:
  explicit Draft(const fs::path& target) : target_(target), path_(target.string() + ".part") {
    std::error_code unseen;
    if (fs::exists(target_, unseen) && !fs::is_regular_file(target_, unseen)) {
      cannot_write(target_, "it is not an ordinary file");
    }
    fs::remove(path_, unseen);  // An interrupted batch leaves one.
    file_.reset(std::fopen(path_.c_str(), "wbx"));
    require(file_ != nullptr);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void write(std::string_view text) { require(std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size()); }
  void finish() { require(std::fflush(file_.get()) == 0 && fsync(fileno(file_.get())) == 0); }
  void publish() { require(std::rename(path_.c_str(), target_.c_str()) == 0); }

 private:
  void require(bool worked) const {
    if (!worked) {
      cannot_write(target_, last_cause());
    }
  }

  fs::path target_;
  fs::path path_;
  std::unique_ptr<std::FILE, Closer> file_;
};

}  // namespace

Summary simulate(const Batch& batch, unsigned threads, const fs::path& folder,
                 const std::function<void(std::int64_t)>& progress) {
  batch.check();
  const auto claim = claim_folder(folder);
  Draft rows(folder / "runs.csv");
  Draft totals(folder / "summary.json");
  Summary summary(batch);
  play_batch(batch, threads, [&](const Run& run) {
    rows.write((summary.runs() == 0 ? csv_heading(run) : "") + csv_row(run));
    summary.add(run);
    progress(summary.runs());
  });
  totals.write(summary.as_json());
  rows.finish();
  totals.finish();
  rows.publish();
  totals.publish();
  return summary;
}

}  // namespace quarters::lab
