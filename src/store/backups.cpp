#include "store/backups.hpp"

#include <algorithm>
#include <vector>

#include "store/sqlite_repository.hpp"

namespace quarters::store {
namespace {

constexpr std::string_view backup_prefix = "quarters-";

/// The latest first. Files of any other name are the player's own.
std::vector<Backup> backups_in(const std::filesystem::path& folder) {
  constexpr std::string_view shape = "0000-00-00.db";
  const auto fits = [](char letter, char model) {
    return model == '0' ? letter >= '0' && letter <= '9' : letter == model;
  };
  std::vector<Backup> found;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder / "backups", missing)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(backup_prefix) && std::ranges::equal(name.substr(backup_prefix.size()), shape, fits)) {
      found.push_back({.file = entry.path(), .day = entry.path().stem().string().substr(backup_prefix.size())});
    }
  }
  std::ranges::sort(found, std::greater{}, &Backup::day);
  return found;
}

}  // namespace

void back_up(Repository& repository, const std::filesystem::path& folder, std::string_view day) {
  std::error_code named_on_copying;
  std::filesystem::create_directories(folder / "backups", named_on_copying);
  repository.copy_to(folder / "backups" / std::string(backup_prefix).append(day).append(".db"));
  std::size_t others = 0;
  for (const Backup& backup : backups_in(folder)) {
    if (std::error_code stays; backup.day != day && ++others >= backups_kept) {
      std::filesystem::remove(backup.file, stays);
    }
  }
}

std::optional<Backup> latest_backup(const std::filesystem::path& folder) {
  for (const Backup& backup : backups_in(folder)) {
    if (is_sound_repository(backup.file)) {
      return backup;
    }
  }
  return std::nullopt;
}

}  // namespace quarters::store
