#include "host/table_sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "host/files.hpp"
#include "kernel/error.hpp"
#include "kernel/limits.hpp"
#include "kernel/text.hpp"

namespace quarters::host {
namespace {

namespace fs = std::filesystem;

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return text;
}

/// Sorted, and without the hidden files that editors and other systems leave behind.
std::vector<fs::path> children(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) {
      paths.push_back(entry->path());
    }
  }
  if (error && error != std::errc::no_such_file_or_directory && error != std::errc::not_a_directory) {
    throw Error(fmt::format("{}: cannot list it: {}", folder.string(), error.message()));
  }
  std::ranges::sort(paths);
  return paths;
}

/// Notepad adds ".txt" to a name unless told not to.
bool is_table(const fs::path& path) {
  const std::string name = lower_case(path.filename().string());
  return name.ends_with(".toml") || name.ends_with(".toml.txt");
}

std::vector<fs::path> tables_in(const fs::path& folder) {
  std::vector<fs::path> paths = children(folder);
  std::erase_if(paths, [](const fs::path& path) { return !is_table(path); });
  return paths;
}

}  // namespace

std::vector<fs::path> table_files(const TableSources& sources, std::string_view game) {
  std::vector<fs::path> paths = tables_in(sources.shipped / game);
  if (paths.empty()) {
    throw Error(fmt::format("{}: the game's tables are not there", (sources.shipped / game).string()));
  }
  for (const fs::path& mod : sources.mods) {
    const std::vector<fs::path> more = tables_in(mod / game);
    paths.insert(paths.end(), more.begin(), more.end());
  }
  return paths;
}

Value read_tables(const TableSources& sources, std::string_view game) {
  std::vector<TableFile> files;
  for (const fs::path& path : table_files(sources, game)) {
    const std::string name = lower_case(path.filename().string());
    files.push_back({.table = name.substr(0, name.rfind(".toml")),
                     .source = path.string(),
                     .bytes = read_file(path, limits::table_file_bytes)});
  }
  return merge_tables(files, sources.tunes);
}

Tables load_tables(const GameType& game, const TableSources& sources) {
  return game.load(read_tables(sources, game.info().id));
}

void check_mod_folder(const fs::path& folder, std::span<const std::string_view> games) {
  const std::string shape = fmt::format("a mod holds GAME/TABLE.toml, such as {}/tuning.toml", games.front());
  std::error_code error;
  if (!fs::is_directory(folder, error)) {
    throw Error(fmt::format("{}: there is no such folder; {}", folder.string(), shape));
  }
  bool has_tables = false;
  for (const fs::path& child : children(folder)) {
    if (is_table(child)) {
      throw Error(fmt::format("{}: this table is in no game's folder; {}", child.string(), shape));
    }
    if (tables_in(child).empty()) {
      continue;
    }
    const std::string name = child.filename().string();
    if (std::ranges::find(games, name) == games.end()) {
      throw Error(fmt::format("{}: there is no such game; {}", child.string(), suggest(name, games)));
    }
    has_tables = true;
  }
  if (!has_tables) {
    throw Error(fmt::format("{}: there are no tables in it; {}", folder.string(), shape));
  }
}

void offer_tuning_file(const fs::path& shipped, const fs::path& folder, std::string_view game) {
  const fs::path copy = folder / game / "tuning.toml";
  std::error_code error;
  if (fs::exists(copy, error)) {
    return;
  }
  std::string text = "## Take the # off a line to change it, then press F5 in the game.\n\n";
  const std::string original = decode_text(read_file(shipped / game / "tuning.toml", limits::table_file_bytes));
  for (const std::string_view line : split(trim(original), '\n')) {
    const std::string_view mark = line.starts_with('#') ? "#" : "# ";
    text += line.empty() ? "\n" : fmt::format("{}{}\n", mark, line);
  }
  fs::create_directories(copy.parent_path(), error);
  write_file(copy, text);
}

}  // namespace quarters::host
