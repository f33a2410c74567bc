// Backups, and what the player is offered when the database is damaged.
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"

namespace quarters::app {
namespace {

class Damage : public Visit {
 protected:
  Damage() {
    shell().keeper.rename({store::ProfileId{1}, "Kept"});
    click({"play.sweeper", "start"});
    close();
  }

  void come_back_after(int days) {
    restart([days](Surroundings& surroundings) {
      surroundings.now = [then = surroundings.now() + std::chrono::days{days}] { return then; };
    });
  }

  [[nodiscard]] std::string name() const { return shell().keeper.profiles().front().name; }

  [[nodiscard]] std::vector<std::string> files_in(std::string_view inner) const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder / inner)) {
      names.push_back(entry.path().filename().string());
    }
    return names;
  }

  void expect_restored() {
    restart();
    ASSERT_THAT(screen(), ::testing::AllOf(HasSubstr("damaged"), HasSubstr("backup from 2026-06-21")));
    click({"restore"});
    for (int sitting = 0; sitting < 2; ++sitting) {
      EXPECT_EQ(scope(), "launcher");
      EXPECT_EQ(name(), "Kept");
      EXPECT_TRUE(shell().keeper.has_unfinished(shell().machine("sweeper")));
      restart();
    }
    close();
  }

  std::string file = folder / "quarters.db";
};

TEST_F(Damage, OfAnyKindIsSetAsideByteForByteAndTheBackupRestored) {
  const std::string whole = testing::contents_of(file);
  int number = 0;
  for (const std::string& bytes : {std::string(5000, 'x'), whole.substr(0, whole.size() / 2), std::string(),
                                   std::string(whole).replace(4096, 4096, 4096, '\xFF')}) {
    folder.write("quarters.db", bytes);
    expect_restored();
    EXPECT_EQ(testing::contents_of(folder / ("damaged/" + std::to_string(++number) + "/quarters.db")), bytes);
  }
}

TEST_F(Damage, AMissingFileIsNoFirstStartWhileThereIsABackup) {
  std::filesystem::remove(file);
  expect_restored();
}

TEST_F(Damage, InsideARowCountsToo) {
  for (const char* spoiling :
       {"UPDATE progress SET value_json = '{\"keystones\":-4}' WHERE game = 'sweeper'",
        "UPDATE progress SET value_json = '{' WHERE game = 'top'", "INSERT INTO records VALUES (1, 1, '[]')"}) {
    SQLite::Database(file, SQLite::OPEN_READWRITE).exec(spoiling);
    expect_restored();
  }
}

TEST_F(Damage, QuittingChangesNothingAndAsksAgain) {
  const std::string backup = testing::contents_of(folder / "backups/quarters-2026-06-21.db");
  folder.write("quarters.db", "spoilt");
  restart();
  click({"quit"});
  EXPECT_TRUE(shell().has_quit());
  close();
  EXPECT_EQ(testing::contents_of(file), "spoilt");
  EXPECT_EQ(testing::contents_of(folder / "backups/quarters-2026-06-21.db"), backup);
  expect_restored();
}

TEST_F(Damage, StartingAfreshKeepsTheOldBackupBesideTheDamagedFile) {
  const std::string backup = testing::contents_of(folder / "backups/quarters-2026-06-21.db");
  folder.write("quarters.db", "spoilt");
  restart();
  click({"afresh"});
  restart();
  EXPECT_EQ(name(), "");
  EXPECT_EQ(testing::contents_of(folder / "damaged/1/quarters-2026-06-21.db"), backup);
}

TEST_F(Damage, ADamagedBackupGivesWayToTheOneBeforeAndThenToNone) {
  come_back_after(1);
  close();
  folder.write("backups/quarters-2026-06-22.db", "spoilt");
  folder.write("quarters.db", "spoilt");
  restart();
  EXPECT_THAT(screen(), HasSubstr("backup from 2026-06-21"));
  folder.write("backups/quarters-2026-06-21.db", "");
  restart();
  EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("no backup"), Not(HasSubstr("Restore"))));
}

TEST_F(Damage, TheLastFiveDaysOfPlayHaveABackupAndThePlayersOwnFilesStay) {
  folder.write("backups/quarters-before-the-mod.db", "mine");
  for (const int days : {1, 2, 3, 3, 9, 30}) {
    come_back_after(days);
  }
  close();
  EXPECT_THAT(files_in("backups"),
              ::testing::UnorderedElementsAre("quarters-2026-06-22.db", "quarters-2026-06-23.db",
                                              "quarters-2026-06-24.db", "quarters-2026-06-30.db",
                                              "quarters-2026-07-21.db", "quarters-before-the-mod.db"));
}

}  // namespace
}  // namespace quarters::app
