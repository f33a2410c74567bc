// Finding tables and mods on disk.
#include <gmock/gmock.h>

#include "kernel/json.hpp"
#include "kernel/limits.hpp"
#include "kernel/text.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/marbles.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {
namespace {

using ::testing::HasSubstr;

class Mods : public ::testing::Test {
 protected:
  [[nodiscard]] host::Tables load(const std::vector<std::string>& mods) const {
    host::TableSources sources = sources_of(marbles());
    for (const std::string& mod : mods) {
      sources.mods.emplace_back(folder / mod);
    }
    return host::load_tables(marbles(), sources);
  }

  [[nodiscard]] std::string fault_of(std::string_view mod) const {
    return error_of([&] { host::check_mod_folder(folder / mod, every_game().ids()); });
  }

  static Hash tuned(const std::vector<std::string>& tunes) { return tables_of(marbles(), tunes)->hash; }

  ScratchFolder folder;
};

TEST_F(Mods, ALaterOneWins) {
  folder.write("a/marbles/tuning.toml", "hand = 1\ncards = 30");
  folder.write("b/marbles/tuning.toml", "hand = 2");
  EXPECT_EQ(load({"a", "b"})->hash, tuned({"tuning.hand=2", "tuning.cards=30"}));
}

TEST_F(Mods, AreReadAsNotepadSavesThemAndHiddenFilesAreSkipped) {
  folder.write("a/marbles/Tuning.TOML.txt", "\xEF\xBB\xBFhand = 2  \r\n\r\n");
  folder.write("a/marbles/._tuning.toml", "not TOML");
  folder.write("a/marbles/readme.md", "not TOML");
  EXPECT_EQ(load({"a"})->hash, tuned({"tuning.hand=2"}));
}

TEST_F(Mods, AMisnamedTableSuggestsTheRightName) {
  folder.write("a/marbles/tunning.toml", "hand = 2");
  EXPECT_THAT(error_of([&] { return load({"a"}); }),
              HasSubstr(R"(tunning.toml:1: tunning: unknown key; did you mean)"));
}

TEST_F(Mods, ATablePastFourMebibytesIsRefused) {
  folder.write("a/marbles/tuning.toml", std::string(limits::table_file_bytes + 1, ' '));
  EXPECT_THAT(error_of([&] { return load({"a"}); }), HasSubstr("4 MiB"));
}

TEST_F(Mods, AFolderThatWouldChangeNothingIsRefused) {
  folder.write("flat/tuning.toml", "");
  folder.write("slip/marbels/tuning.toml", "");
  folder.write("bare/readme.md", "");
  EXPECT_THAT(fault_of("none"), HasSubstr("no such folder"));
  EXPECT_THAT(fault_of("flat"), HasSubstr("in no game's folder"));
  EXPECT_THAT(fault_of("slip"), HasSubstr(R"(did you mean "marbles"?)"));
  EXPECT_THAT(fault_of("bare"), HasSubstr("no tables"));
}

TEST_F(Mods, AReplayRecordedWithOnePlaysWithoutIt) {
  folder.write("a/marbles/tuning.toml", "most_luck = 77");
  const host::Tables tables = load({"a"});
  host::Session session = host::Session::start(marbles(), tables, marbles().make_setup(*tables, Seed{"1"}, {}));
  Monkey().finish(session);
  std::filesystem::remove_all(folder / "a");
  const host::Playback playback = played_through(marbles(), session.replay());
  EXPECT_EQ(playback.first_difference(), std::nullopt);
  EXPECT_EQ(playback.match().tables()->hash, tuned({"tuning.most_luck=77"}));
}

TEST_F(Mods, TheOfferedTuningFileChangesNothingUntilALineIsUncommented) {
  host::offer_tuning_file(sources_of(marbles()).shipped, folder / "own", "marbles");
  std::string text = contents_of(folder / "own/marbles/tuning.toml");
  for (const std::string_view line : split(text, '\n')) {
    EXPECT_TRUE(line.empty() || line.starts_with('#')) << line;
  }
  EXPECT_EQ(load({"own"})->hash, tuned({}));

  const std::string_view line = "# hand = 3";
  folder.write("own/marbles/tuning.toml", text.replace(text.find(line), line.size(), " hand = 2"));
  host::offer_tuning_file(sources_of(marbles()).shipped, folder / "own", "marbles");
  EXPECT_EQ(load({"own"})->hash, tuned({"tuning.hand=2"}));
}

}  // namespace
}  // namespace quarters::testing
