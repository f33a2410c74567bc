// The disk fails at each read, write and sync in turn, and the store holds the state from before or after.
#include <fmt/core.h>

#include <iostream>

#include "app/folders.hpp"
#include "host/bot_seats.hpp"
#include "store/database.hpp"
#include "store/sql.hpp"
#include "tests/app/arcade/visit.hpp"
#include "tests/app/cabinet/faulty_disk.hpp"

namespace quarters::app {
namespace {

namespace fs = std::filesystem;
using testing::Fault;
using testing::FaultyDisk;

/// The schema's version, and every row that is a player's.
std::string rows_in(const fs::path& folder) {
  SQLite::Database database(folder / "quarters.db", SQLite::OPEN_READWRITE);
  std::string all = database.execAndGet("PRAGMA user_version").getString();
  all += database.execAndGet("PRAGMA integrity_check").getString();
  for (const std::string table : {"profiles", "progress", "saves", "table_sets", "records", "replays", "builds"}) {
    if (database.tableExists(table)) {
      const auto add = [&](SQLite::Statement& row) {
        for (int column = 0; column < row.getColumnCount(); ++column) {
          all += store::text_at(row, column) + "|";
        }
      };
      store::for_each_row(database, add, ("SELECT * FROM " + table + " ORDER BY 1, 2").c_str());
    }
  }
  return all;
}

class Faults : public ::testing::TestWithParam<Fault> {
 protected:
  using Action = std::function<void(Keeper&)>;

  Machine& bring_in(std::string_view game) {
    for (std::unique_ptr<Cabinet>& cabinet : make_cabinets()) {
      if (cabinet->game().info().id == game) {
        machines_.emplace_back(std::move(cabinet), host::TableSources{.shipped = shipped_folder() / "data"}, "");
      }
    }
    return machines_.front();
  }

  /// With a bot's moves in the person's seat.
  [[nodiscard]] host::Session played(int steps) const {
    host::Session session = machines_.front().start({.seed = Seed{"faults"}});
    host::BotSeats bots(session);
    bots.seat(session, Seat{0}, "greedy");
    while (steps-- > 0 && bots.step(session)) {
      session.clear_events();
    }
    return session;
  }

  /// Opens the folder, acts and closes it. Says whether the player was left to think that all went well.
  bool sit_down(const fs::path& folder, const Action& action) {
    try {
      store::Opened opened = store::open_folder(folder);
      EXPECT_NE(opened.keeping, store::Keeping::damaged) << opened.cause;
      Keeper keeper(machines_);
      keeper.open(std::move(opened.repository));
      action(keeper);
      return keeper.last_problems().empty() && opened.keeping == store::Keeping::saved;
    } catch (const store::Damaged& error) {
      ADD_FAILURE() << error.what();
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), HasSubstr("quarters.db"));
    }
    return false;
  }

  /// Takes the action from `start` with the fault at the first operation, then at the second, and so on.
  void sweep(const Action& action) {
    const std::string before = rows_in(start);
    sit_down(fresh_copy(), action);
    const std::string after = rows_in(trial_);
    ASSERT_NE(before, after);
    int nth = 1;
    for (; !HasFailure(); ++nth) {
      SCOPED_TRACE(nth);
      fresh_copy();
      FaultyDisk::strike(GetParam(), nth);
      const bool seemed_well = sit_down(trial_, action);
      if (!FaultyDisk::mend()) {
        break;
      }
      const std::string left = rows_in(trial_);
      EXPECT_TRUE(left == after || (left == before && !seemed_well));
      EXPECT_TRUE(sit_down(trial_, [](Keeper& /*keeper*/) {}));
    }
    std::cout << nth - 1 << " faults\n";
    EXPECT_GT(nth, 2);
  }

  void sweep_the_end_of(std::string_view game) {
    Machine& machine = bring_in(game);
    sit_down(start, [&](Keeper& keeper) { keeper.save(machine, played(20)); });
    const std::string unrewarded = to_json(machine.cabinet->profile());
    const host::Session finished = played(1'000'000);
    sweep([&](Keeper& keeper) {
      keeper.finish(machine, finished, Time{});
      EXPECT_NE(to_json(machine.cabinet->profile()), unrewarded);
    });
  }

  testing::ScratchFolder scratch;
  fs::path start = scratch.path() / "start";

 private:
  const fs::path& fresh_copy() {
    fs::remove_all(trial_);
    fs::copy(start, trial_);
    return trial_;
  }

  FaultyDisk disk_;
  fs::path trial_ = scratch.path() / "trial";
  std::vector<Machine> machines_;
};

INSTANTIATE_TEST_SUITE_P(Storage, Faults, ::testing::ValuesIn(all_of<Fault>()),
                         [](const auto& named) { return std::string(name_of(named.param)); });

TEST_P(Faults, ASaveIsTheOldOneOrTheNew) {
  const Machine& machine = bring_in("sweeper");
  sit_down(start, [&](Keeper& keeper) { keeper.save(machine, played(20)); });
  sweep([&, later = std::make_shared<host::Session>(played(21))](Keeper& keeper) { keeper.save(machine, *later); });
}

TEST_P(Faults, AnAdventuresKeystonesComeWithItsRecordAndTheEndOfItsSave) { sweep_the_end_of("sweeper"); }

TEST_P(Faults, SoDoTheCircuitsPartsWhichHaveTablesOfTheirOwn) { sweep_the_end_of("top"); }

TEST_P(Faults, AMigrationIsWholeOrNotBegun) {
  store::open_database(start / "quarters.db", store::migrations().first(1)).exec("UPDATE profiles SET name = 'Kept'");
  sweep([](Keeper& keeper) { EXPECT_EQ(keeper.profiles().at(2).name, "Kept"); });
}

struct OnAFaultyDisk {
  FaultyDisk disk;
};

class FullDisk : private OnAFaultyDisk, public Visit {
 protected:
  void fill() {
    shell().keeper.last_problems();
    FaultyDisk::strike(Fault::full_disk, 1);
  }

  /// Waits for the clerk as a player would, without hurrying it.
  void read_the_warning() {
    while (!shell().keeper.is_behind()) {
      std::this_thread::yield();
    }
    hands->wait(Seconds{0.1F});
    EXPECT_THAT(screen(), ::testing::AllOf(HasSubstr("Saving failed"), HasSubstr("disk is full")));
    click({"ok"});
  }

  [[nodiscard]] std::string camp() const { return to_json(shell().machine("sweeper").cabinet->profile()); }
};

TEST_F(FullDisk, IsShownOnceAndKeepsTheLastSave) {
  click({"play.mines", "start"});
  const Hash saved = paused("mines").match().hash();
  fill();
  click({"resume"});
  hands->press(Key::enter);
  hands->wait(Seconds{0.1F});
  read_the_warning();
  EXPECT_NE(paused("mines").match().hash(), saved);
  EXPECT_THAT(shell().keeper.last_problems(), ::testing::ElementsAre(HasSubstr("disk is full")));
  hands->wait(Seconds{0.1F});
  EXPECT_TRUE(shell().reports.empty());
  click({"leave", "quit"});
  EXPECT_THAT(screen(), HasSubstr("since the last save may be lost"));
  close();
  FaultyDisk::mend();
  restart();
  EXPECT_EQ(shell().keeper.resume(shell().machine("mines")).match().hash(), saved);
}

TEST_F(FullDisk, ThatIsClearedAfterARunHasEndedNeitherLosesNorDoublesItsReward) {
  let_a_bot_stand_in("random");
  click({"play.sweeper", "start"});
  const std::string unrewarded = camp();
  paused("sweeper");
  fill();
  click({"resume"});
  hands->send(ui::input::FocusLost{});
  read_the_warning();
  click({"resume"});
  play_to_the_end();
  const std::string rewarded = camp();
  EXPECT_NE(rewarded, unrewarded);

  hands->press(Key::f5);
  EXPECT_EQ(camp(), rewarded);
  EXPECT_THROW(shell().keeper.switch_to(store::ProfileId{2}), Error);

  FaultyDisk::mend();
  shell().keeper.save_progress(shell().machine("sweeper"));
  EXPECT_THAT(shell().keeper.last_problems(), ::testing::IsEmpty());
  hands->wait(Seconds{0.1F});
  EXPECT_THAT(screen(), HasSubstr("Saving works again"));
  restart();
  EXPECT_EQ(camp(), rewarded);
  EXPECT_FALSE(shell().keeper.has_unfinished(shell().machine("sweeper")));
  ASSERT_EQ(shell().keeper.records().size(), 1);
  verified(shell().keeper.records().front());
}

}  // namespace
}  // namespace quarters::app
