// What a command line asks for, as plain values, and the function that carries out each.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "host/session.hpp"
#include "host/table_sources.hpp"
#include "host/tool.hpp"

namespace quarters::app {

enum class Exit : std::uint8_t { success = 0, failure = 1, bad_usage = 2 };

/// Results go to `out`; progress and errors go to `err`.
struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool json = false;
};

/// The folders that `data/` and a mod may have: each game's, and the lab's.
std::vector<std::string_view> table_folders();

/// `GAME [SETUP]`, as typed.
struct SetupRequest {
  std::string game;
  std::optional<std::string> seed;
  std::vector<std::string> options;
  std::vector<std::string> tunes;
  std::vector<std::string> mods;

  // Each throws `UsageError` or `Error` on what is wrong.
  [[nodiscard]] host::TableSources sources() const;
  [[nodiscard]] Options parsed_options() const;
  [[nodiscard]] Seed seed_or_fresh() const;
};

struct RunRequest {
  SetupRequest setup;
  std::vector<std::string> bots;
  std::string record;
};

Exit run_game(const RunRequest& request, const Console& console);
/// The options and bots of a game, for `--help`.
std::string describe_game(const SetupRequest& setup);
Exit verify_replays(const std::vector<std::string>& files, const Console& console);
Exit show_replay(const std::string& file, const Console& console);
Exit run_tool(const host::Tool& tool, const SetupRequest& setup, const Options& given, const Console& console);
Exit check_tables(const SetupRequest& setup, const Console& console);

/// With no game and no file, the launcher.
struct WindowRequest {
  SetupRequest setup;
  std::string watch_bot;
  std::string replay;
  std::string file;  ///< As if it were dropped on the window.
  std::string data_dir;
  bool watch_tables = false;
  bool is_from_the_desktop = false;  ///< Then nobody reads standard error.
};

struct ShotRequest {
  std::string screen;
  std::string out;
  std::string language = "en";
  std::string size = "1280x800";
  int text_percent = 100;
  bool is_stretched = false;
  bool list = false;
};

/// The commands that need SDL and Pango, which a build may lack.
struct WindowCommands {
  /// Returns nothing if there is no display.
  std::optional<Exit> (*open)(const WindowRequest& request, const Console& console);
  Exit (*shoot)(const ShotRequest& request, const Console& console);
};

}  // namespace quarters::app
