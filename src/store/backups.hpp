// The copies of a data folder's database: one for each of the last few days of play.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "store/repository.hpp"

namespace quarters::store {

constexpr std::size_t backups_kept = 5;

struct Backup {
  std::filesystem::path file;
  std::string day;  ///< As 2026-06-21.
};

/// Takes the place of that day's, and of the oldest if there are too many. A failure leaves them all as they were.
void back_up(Repository& repository, const std::filesystem::path& folder, std::string_view day);

/// Passes over any that this version could not open.
std::optional<Backup> latest_backup(const std::filesystem::path& folder);

}  // namespace quarters::store
