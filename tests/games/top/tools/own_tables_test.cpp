#include "games/top/tools/own_tables.hpp"

#include <gmock/gmock.h>

#include "app/folders.hpp"
#include "app/registry.hpp"
#include "games/top/meta/profile.hpp"
#include "host/table_sources.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/hash.hpp"
#include "store/database.hpp"
#include "store/sql.hpp"

namespace quarters::top {
namespace {

class GarageStore : public ::testing::Test {
 protected:
  void put(const Profile& profile, int whose = 1) {
    rest = own_tables(rules)->put(database, static_cast<store::ProfileId>(whose), encode(profile));
  }
  Profile get() { return decode<Profile>(own_tables(rules)->get(database, store::ProfileId{1}, rest)); }
  int count(const std::string& rows) { return database.execAndGet("SELECT count(*) FROM " + rows).getInt(); }
  float first_spin() { return get().builds.front().stats.value_or(Stats{}).spin_hp_max.value; }

  Rules rules = host::load_tables(game_type(), {.shipped = app::shipped_folder() / "data"})->as<Rules>();
  SQLite::Database database = store::open_database({}, store::migrations());
  Value rest;
};

TEST_F(GarageStore, ShippedTopsAndPartsFollowTheDataTables) {
  put(new_profile(rules));
  EXPECT_EQ(count("tops"), std::ssize(rules.tops.entries));
  EXPECT_EQ(count("parts WHERE slot = 'trait_screw'"), std::ssize(rules.screws.entries));
  EXPECT_EQ(count("parts WHERE id = 'seeker' AND kind = 'ranged'"), 1);
  rules.screws.entries.pop_back();
  get();
  EXPECT_EQ(count("parts WHERE slot = 'trait_screw'"), std::ssize(rules.screws.entries));
}

TEST_F(GarageStore, BuildsBelongToTheirProfile) {
  Profile mine = new_profile(rules);
  ASSERT_TRUE(apply(rules, mine, meta::CopyBuild{"'陀螺' <b>"}).accepted());
  put(new_profile(rules), 2);
  put(mine);
  EXPECT_EQ(hash_of(get()), hash_of(mine));
  EXPECT_EQ(count("builds WHERE profile = 2"), std::ssize(mine.builds) - 1);
  EXPECT_EQ(count("effective_cache"), count("builds"));
}

TEST_F(GarageStore, WorkshopPartsAreRowsOfTheirProfile) {
  Profile mine = new_profile(rules);
  ASSERT_TRUE(apply(rules, mine, meta::CopyPart{Slot::trait_screw, "tar", "'焦油'"}).accepted());
  ASSERT_TRUE(apply(rules, mine, meta::CopyPart{Slot::top, "fury", "Mine"}).accepted());
  ASSERT_TRUE(apply(rules, mine, meta::FitPart{mine.own, Slot::top, "@2"}).accepted());
  put(mine, 2);
  put(mine);
  EXPECT_EQ(hash_of(get()), hash_of(mine));
  EXPECT_EQ(count("tops WHERE profile = 1") + count("parts WHERE profile = 1"), 2);
}

TEST_F(GarageStore, StatsComeFromTheCacheUntilAPartOrTheTuningChanges) {
  const Profile profile = new_profile(rules);
  const auto plant = [&] {
    database.exec(
        "UPDATE effective_cache SET effective_stats_json = json_set(effective_stats_json, '$.spin_hp_max', 777)");
  };
  put(profile);
  const float real = first_spin();
  plant();
  EXPECT_EQ(first_spin(), 777);

  rules.tuning.max_speed += Speed{1};
  EXPECT_EQ(first_spin(), real);

  plant();
  std::ranges::find(rules.shafts.entries, profile.builds.front().parts[Slot::shaft], &Entry<Part>::id)
      ->spec.stats[Stat::spin_hp_max]
      .mul = 2;
  EXPECT_EQ(first_spin(), 2 * real);
}

TEST_F(GarageStore, ASpoiltCacheRowIsWorkedOutAgain) {
  put(new_profile(rules));
  const float real = first_spin();
  database.exec("UPDATE effective_cache SET effective_stats_json = 'nonsense'");
  EXPECT_EQ(first_spin(), real);
}

TEST_F(GarageStore, ABuildWhosePartIsGoneIsKeptAndFlagged) {
  const Profile profile = new_profile(rules);
  const std::string screw = profile.builds.front().parts[Slot::trait_screw];
  put(profile);
  const Rules whole = rules;
  std::erase_if(rules.screws.entries, [&](const Entry<Part>& entry) { return entry.id == screw; });
  const Profile flagged = get();
  EXPECT_EQ(flagged.builds.front().parts[Slot::trait_screw], screw);
  EXPECT_FALSE(flagged.builds.front().stats);

  put(flagged);
  rules = whole;
  EXPECT_EQ(hash_of(get()), hash_of(profile));
}

}  // namespace
}  // namespace quarters::top
