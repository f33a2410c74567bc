#include <gmock/gmock.h>

#include <atomic>

#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "store/clerk.hpp"
#include "store/database.hpp"
#include "store/sql.hpp"
#include "store/sqlite_repository.hpp"
#include "tests/support/files.hpp"

namespace quarters::store {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr ProfileId first{1};
constexpr ProfileId second{2};

class Store : public ::testing::Test {
 protected:
  [[nodiscard]] std::unique_ptr<Repository> open() const { return open_sqlite_repository(file); }

  void run(const std::string& sql) const {
    SQLite::Database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }
  [[nodiscard]] std::string ask(const std::string& sql) const {
    return SQLite::Database(file).execAndGet(sql).getString();
  }

  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = testing::contents_of(file);
    EXPECT_THAT([&] { return open(); }, ThrowsMessage<Error>(AllOf(HasSubstr(file), HasSubstr(cause))));
    EXPECT_EQ(testing::contents_of(file), before);
  }

  static Change saving(ProfileId profile, const std::string& tables, const std::string& snapshot) {
    return {
        .profile = profile, .game = "pong", .save = Save{.tables = tables, .snapshot = snapshot, .replay = "moves"}};
  }

  testing::ScratchFolder folder;
  std::string file = folder / "quarters.db";
};

TEST_F(Store, TheFirstStartMakesThreeProfilesInAFolderOfAnyName) {
  file = folder / "my 存檔 ?mode=ro #1/quarters.db";
  EXPECT_EQ(open()->profiles().size(), 3U);
  EXPECT_EQ(ask("PRAGMA user_version"), std::to_string(migrations().size()));
}

TEST_F(Store, WritesGoThroughALogAndAreFullySynced) {
  SQLite::Database database = open_database(file, migrations());
  EXPECT_EQ(database.execAndGet("PRAGMA journal_mode").getString(), "wal");
  EXPECT_EQ(database.execAndGet("PRAGMA synchronous").getInt(), 2);
}

TEST_F(Store, AnOlderDatabaseIsMigratedWithItsRows) {
  open_database(file, migrations().first(1)).exec("UPDATE profiles SET name = 'kept' WHERE id = 2");
  EXPECT_EQ(open()->profiles()[1].name, "kept");
  EXPECT_EQ(ask("SELECT count(*) FROM builds"), "0");
}

TEST_F(Store, AMigrationThatFailsLeavesTheOldSchema) {
  open_database(file, migrations().first(1));
  const std::array<std::string_view, 2> steps{migrations().front(), "CREATE TABLE half (a); NONSENSE"};
  EXPECT_THROW(open_database(file, steps), Error);
  EXPECT_EQ(ask("PRAGMA user_version"), "1");
  EXPECT_EQ(ask("SELECT count(*) FROM sqlite_master WHERE name = 'half'"), "0");
}

TEST_F(Store, AnEmptyFileIsANewDatabase) {
  folder.write("quarters.db", "");
  EXPECT_EQ(open()->profiles().size(), 3U);
}

TEST_F(Store, ANewerDatabaseIsRefusedUntouched) {
  open().reset();
  run("PRAGMA user_version = 99");
  expect_refused_untouched("newer");
}

TEST_F(Store, AnotherProgramsDatabaseIsRefusedUntouched) {
  run("CREATE TABLE recipes (name)");
  expect_refused_untouched("another program");
}

TEST_F(Store, ADamagedDatabaseIsRefusedUntouched) {
  open().reset();
  const std::string whole = testing::contents_of(file);
  for (const std::string& bytes : {std::string(5000, 'x'), whole.substr(0, whole.size() / 2),
                                   std::string(whole).replace(4096, 4096, 4096, '\xFF')}) {
    folder.write("quarters.db", bytes);
    expect_refused_untouched("damaged");
  }
}

TEST_F(Store, APlayersTextIsStoredAsTyped) {
  const std::string name = "'); DROP TABLE profiles;-- <b>\"陀螺\"</b> 🏓";
  open()->rename({.id = second, .name = name});
  open()->commit(
      {.profile = first, .finished = Finished{.result = {.seed = name, .players = {{.name = name}}}, .replay = "r"}});
  EXPECT_EQ(open()->profiles()[1].name, name);
  EXPECT_EQ(open()->records(first).at(0).result.players.at(0).name, name);
}

TEST_F(Store, EachProfileHasItsOwnSaveAndTheTablesAreKeptOnce) {
  const std::string bytes("a\0b", 3);
  open()->commit(saving(first, "{}", bytes));
  open()->commit(saving(second, "{}", "other"));
  EXPECT_EQ(open()->save(first, "pong").value_or(Save{}).snapshot, bytes);
  EXPECT_FALSE(open()->save(first, "top"));
  EXPECT_EQ(ask("SELECT count(*) FROM table_sets"), "1");

  open()->commit({.profile = first, .game = "pong", .clears_save = true});
  EXPECT_EQ(open()->save(second, "pong").value_or(Save{}).tables, "{}");
  open()->commit({.profile = second, .game = "pong", .clears_save = true});
  EXPECT_EQ(ask("SELECT count(*) FROM table_sets"), "0");
}

TEST_F(Store, AChangeThatFailsPartWayChangesNothing) {
  Change change = saving(first, "{}", "old");
  change.finished = Finished{.id = RecordId{5}, .replay = "r"};
  open()->commit(change);

  Change clashing = saving(first, "{}", "new");
  clashing.progress = Progress{.value = parse_json("1")};
  clashing.finished = change.finished;
  EXPECT_THAT([&] { open()->commit(clashing); }, ThrowsMessage<Error>(HasSubstr(file)));
  EXPECT_EQ(open()->save(first, "pong").value_or(Save{}).snapshot, "old");
  EXPECT_FALSE(open()->progress(first, "pong", nullptr));
}

TEST_F(Store, AStarredReplayIsNeverDropped) {
  const std::unique_ptr<Repository> repository = open();
  for (const RecordId id : {RecordId{1}, RecordId{2}}) {
    repository->commit({.profile = first, .finished = Finished{.id = id, .replay = "moves"}});
  }
  repository->star(first, RecordId{1}, true);
  repository->commit({.profile = first, .dropped_replays = {RecordId{1}, RecordId{2}}});
  const std::vector<Record> records = repository->records(first);
  ASSERT_EQ(records.size(), 2U);
  EXPECT_TRUE(records[0].has_replay && records[0].starred);
  EXPECT_FALSE(records[1].has_replay);
  EXPECT_EQ(repository->replay(first, RecordId{1}), "moves");
}

TEST_F(Store, TheClerkWritesEverythingInOrderBeforeItGoes) {
  {
    Clerk clerk(open());
    for (int count = 1; count <= 20; ++count) {
      clerk.post(
          {[count](Repository& repository) { repository.rename({.id = first, .name = std::to_string(count)}); }});
    }
  }
  EXPECT_EQ(open()->profiles().front().name, "20");
}

TEST_F(Store, TheClerkReportsAFailureAndGoesOn) {
  Clerk clerk(open());
  clerk.post({[](Repository& /*repository*/) { throw Error("it can never work"); }});
  clerk.post({[](Repository& repository) { repository.rename({.id = first, .name = "after"}); }});
  EXPECT_EQ(clerk.settled().profiles().front().name, "after");
  EXPECT_THAT(clerk.take_failures(),
              ::testing::ElementsAre(::testing::Field(&Clerk::Failure::cause, "it can never work")));
}

TEST_F(Store, WhileTheDiskRefusesTheClerkHoldsItsJobsInOrderAndOnlyTheLatestOfATopic) {
  Clerk clerk(open());
  std::atomic<bool> is_full = true;
  std::string written;
  for (const auto& [name, topic] : {std::pair{"a", ""}, {"b", "save"}, {"c", ""}, {"d", "save"}}) {
    const auto write = [&, letter = name](Repository& /*repository*/) {
      if (is_full) {
        throw Unwritable("full");
      }
      written += letter;
    };
    clerk.post({.write = write, .topic = topic});
    clerk.settled();
  }
  EXPECT_EQ(clerk.hindrance(), "full");
  EXPECT_EQ(clerk.take_failures().size(), 1);
  is_full = false;
  clerk.settled();
  EXPECT_EQ(written, "acd");
  EXPECT_EQ(clerk.hindrance(), std::nullopt);
}

}  // namespace
}  // namespace quarters::store
