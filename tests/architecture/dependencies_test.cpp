// Holds the source to the table of docs/architecture.md, which says what each part may include.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "kernel/text.hpp"
#include "tests/support/files.hpp"

namespace quarters::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Each file's text, by its path under src/.
using Sources = std::map<std::string, std::string>;
using Prefixes = std::vector<std::string_view>;

/// What a part may take from outside: nothing with files, clocks or threads; any standard header; or POSIX too.
enum class Reach : std::uint8_t { pure, standard, system };

struct Part {
  std::string_view folder;  ///< `*` stands for any one name.
  Prefixes uses;            ///< Besides itself. `*` stands for the same name as in its folder.
  Prefixes libraries;       ///< Besides the standard library and fmt.
  Reach reach = Reach::system;
};

const std::vector<Part>& parts() {
  static const std::vector<Part> table{
      {"kernel/", {}, {"nlohmann/", "toml++/", "xxhash.h", "boost/locale/"}, Reach::pure},
      {"engines/*/", {"kernel/", "engines/"}, {"hwy/", "sha1.h"}, Reach::pure},
      {"games/*/rules/", {"kernel/", "engines/"}, {}, Reach::pure},
      {"games/*/meta/", {"kernel/", "engines/", "games/*/rules/"}, {}, Reach::pure},
      {"games/*/bots/", {"kernel/", "engines/", "games/*/rules/"}, {}, Reach::pure},
      {"games/*/screens/", {"kernel/", "engines/", "games/*/rules/", "games/*/meta/", "ui/"}, {}, Reach::standard},
      {"games/*/tools/", {"kernel/", "engines/", "games/*/", "host/", "lab/", "store/"}, {"SQLiteCpp/"}},
      {"games/*/game.hpp", {"kernel/", "games/*/rules/", "games/*/meta/", "games/*/bots/"}, {}, Reach::pure},
      {"host/", {"kernel/"}, {"zstd.h"}},
      {"store/", {"kernel/"}, {"SQLiteCpp/", "sqlite3.h"}},
      {"lab/", {"kernel/", "host/"}, {"tbb/", "oneapi/"}},
      {"ui/", {"kernel/"}, {"boost/locale"}, Reach::standard},
      {"platform/", {"kernel/", "ui/"}, {"SDL", "pango/", "cairo", "fontconfig/"}},
      {"app/plugs/", {"kernel/", "host/", "store/", "lab/", "ui/", "platform/", "app/", "games/@id@/"}, {}},
      {"app/", {"kernel/", "engines/", "host/", "store/", "lab/", "ui/", "platform/"}, {"CLI/"}},
  };
  return table;
}

/// The standard headers for files, clocks, threads and unrepeatable order or chance.
bool is_impure(std::string_view header) {
  static const std::set<std::string_view> headers{
      "filesystem", "fstream",    "iostream",      "cstdio",        "chrono",    "ctime",
      "thread",     "mutex",      "future",        "shared_mutex",  "atomic",    "random",
      "barrier",    "latch",      "unordered_map", "unordered_set", "semaphore", "condition_variable",
      "execution",  "stop_token", "fmt/os.h",      "fmt/chrono.h"};
  return headers.contains(header);
}

bool is_posix(std::string_view header) {
  static const std::set<std::string_view> headers{"dirent.h", "fcntl.h", "poll.h", "sched.h", "unistd.h"};
  return header.starts_with("sys/") || headers.contains(header);
}

struct Include {
  std::string path;
  bool is_ours = false;
};

std::vector<Include> includes_of(std::string_view text) {
  std::vector<Include> found;
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    const std::size_t open = line.find_first_of("<\"");
    if (line.starts_with('#') && trim(line.substr(1)).starts_with("include") && open != std::string_view::npos) {
      const std::size_t close = line.find_first_of(">\"", open + 1);
      found.push_back({.path = std::string(line.substr(open + 1, close - open - 1)), .is_ours = line[open] == '"'});
    }
  }
  return found;
}

/// Whether `path` starts with the pattern, once its `*` is replaced by the second name in the path of `file`.
bool fits(std::string_view path, std::string_view pattern, std::string_view file) {
  std::string prefix(pattern);
  const std::vector<std::string_view> names = split(file, '/');
  if (const std::size_t star = prefix.find('*'); star != std::string::npos && names.size() > 1) {
    prefix.replace(star, 1, names[1]);
  }
  return path.starts_with(prefix);
}

bool may_include(const Part& part, const std::string& file, const Include& include) {
  const auto allows = [&](std::string_view pattern) { return fits(include.path, pattern, file); };
  if (include.is_ours) {
    const bool is_tool_using_screens = part.folder == "games/*/tools/" && allows("games/*/screens/");
    return include.path.find("..") == std::string::npos && !is_tool_using_screens &&
           (allows(part.folder) || std::ranges::any_of(part.uses, allows));
  }
  const bool is_standard = include.path.find_first_of("./") == std::string::npos;
  return (part.reach != Reach::pure || !is_impure(include.path)) &&
         (is_standard || (part.reach == Reach::system && is_posix(include.path)) || allows("fmt/") ||
          std::ranges::any_of(part.libraries, allows));
}

/// Every file of ours that `file` includes, directly or not.
void gather_included(const Sources& sources, const std::string& file, std::set<std::string>& reached) {
  const auto found = sources.find(file);
  for (const Include& include : includes_of(found != sources.end() ? found->second : "")) {
    if (include.is_ours && reached.insert(include.path).second) {
      gather_included(sources, include.path, reached);
    }
  }
}

std::vector<std::string> states_reached(const Sources& sources, const std::string& screen) {
  std::set<std::string> reached;
  gather_included(sources, screen, reached);
  std::vector<std::string> states;
  for (const std::string& header : reached) {
    if (fits(header, "games/*/rules/state.hpp", screen) || fits(header, "games/*/game.hpp", screen)) {
      states.push_back(header);
    }
  }
  return states;
}

std::vector<std::string> breaches(const Sources& sources) {
  std::vector<std::string> found;
  for (const auto& [file, text] : sources) {
    const auto report = [&found, name = file](std::string_view what, std::string_view header) {
      found.push_back(join(Prefixes{name, what, header}, " "));
    };
    const auto part =
        std::ranges::find_if(parts(), [name = file](const Part& any) { return fits(name, any.folder, name); });
    if (part == parts().end()) {
      report("is in no part of", "the table");
      continue;
    }
    for (const Include& include : includes_of(text)) {
      if (!may_include(*part, file, include)) {
        report("may not include", include.path);
      }
    }
    if (part->folder == "games/*/screens/") {
      for (const std::string& header : states_reached(sources, file)) {
        report("reaches", header);
      }
    }
  }
  return found;
}

Sources read_sources() {
  const std::filesystem::path root = checkout() / "src";
  Sources sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).string();
    if (entry.is_regular_file() && !name.ends_with(".cmake") && !name.ends_with("CMakeLists.txt")) {
      sources[name] = contents_of(entry.path());
    }
  }
  return sources;
}

TEST(Dependencies, TheSourceKeepsToTheTable) {
  const Sources sources = read_sources();
  ASSERT_TRUE(sources.contains("kernel/game.hpp"));
  EXPECT_THAT(breaches(sources), IsEmpty());
}

TEST(Dependencies, TheSweepersBoardEnemiesStatusesAndLootKnowNothingOfEachOther) {
  const Sources sources = read_sources();
  const std::string folder = "games/sweeper/rules/";
  const std::array systems{"sweeping", "enemies", "statuses", "loot", "engine"};
  for (const std::string system : systems) {
    std::set<std::string> reached;
    gather_included(sources, folder + system + ".cpp", reached);
    for (const std::string other : systems) {
      EXPECT_EQ(reached.contains(folder + other + ".hpp"), other == system) << system << " and " << other;
    }
    for (const std::string caller : {"ledger", "settlement", "battle", "state"}) {
      EXPECT_FALSE(reached.contains(folder + caller + ".hpp")) << system << " and " << caller;
    }
  }
}

TEST(Dependencies, OnlyTheSweepersGeneratorRequestReadsATerrainsPattern) {
  for (const auto& [file, text] : read_sources()) {
    const bool may =
        file.ends_with("/difficulty.cpp") || file.ends_with("/content.hpp") || file.ends_with("/checks.cpp");
    EXPECT_TRUE(!file.starts_with("games/sweeper/") || may ||
                (text.find(".pattern") == std::string::npos && text.find("Pattern") == std::string::npos))
        << file;
  }
}

TEST(Dependencies, AForbiddenIncludeIsCaught) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"kernel/a.cpp", R"(#include "host/files.hpp")"},
      {"kernel/a.cpp", R"(#include "kernel/../host/files.hpp")"},
      {"host/a.cpp", R"(#include "games/top/rules/state.hpp")"},
      {"host/a.cpp", "#include <games/top/game.hpp>"},
      {"games/top/rules/a.cpp", R"(#include "games/pong/rules/state.hpp")"},
      {"games/top/rules/a.cpp", R"(#include "games/top/bots/bots.hpp")"},
      {"games/top/rules/a.cpp", "  #  include <chrono>  // for a timer"},
      {"games/top/meta/a.cpp", "#include <fstream>"},
      {"games/top/bots/a.cpp", "#include <thread>"},
      {"engines/sand/a.cpp", "#include <time.h>"},
      {"games/top/screens/a.cpp", "#include <SDL.h>"},
      {"games/top/screens/a.cpp", "#include <SQLiteCpp/SQLiteCpp.h>"},
      {"games/top/tools/a.cpp", R"(#include "games/top/screens/garage.hpp")"},
      {"platform/a.cpp", R"(#include "games/top/rules/view.hpp")"},
      {"app/cli/a.cpp", R"(#include "games/top/game.hpp")"},
  };
  for (const auto& [file, line] : cases) {
    EXPECT_THAT(breaches({{file, line}}), ElementsAre(HasSubstr("may not include"))) << file << ": " << line;
  }
}

TEST(Dependencies, AScreenMayNotReachTheStateThroughAnotherHeader) {
  EXPECT_THAT(breaches({{"games/top/screens/duel.cpp", R"(#include "games/top/meta/profile.hpp")"},
                        {"games/top/meta/profile.hpp", R"(#include "games/top/rules/state.hpp")"}}),
              ElementsAre("games/top/screens/duel.cpp reaches games/top/rules/state.hpp"));
}

TEST(Dependencies, AnUnknownFolderIsCaught) {
  EXPECT_THAT(breaches({{"games/top/extras/a.cpp", ""}, {"utils/a.cpp", ""}}),
              ElementsAre(HasSubstr("is in no part"), HasSubstr("is in no part")));
}

}  // namespace
}  // namespace quarters::testing
