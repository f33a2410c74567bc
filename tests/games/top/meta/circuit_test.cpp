// The Circuit and its locks, the Workshop, and the player's own arenas.
#include <gmock/gmock.h>

#include "kernel/hash.hpp"
#include "tests/games/top/tables.hpp"

namespace quarters::top {
namespace {

class Career : public ::testing::Test {
 protected:
  bool ask(const MetaCommand& command) { return apply(rules, profile, command).accepted(); }

  void finish_a_fight(Seat winner) {
    State state = start(rules, make_setup(rules, profile, Seed{"1"}));
    state.world.rounds.assign(2, {.winner = winner});
    state.world.is_over = true;
    absorb(rules, profile, state, players(rules, profile));
  }

  [[nodiscard]] std::size_t locked_parts() const {
    std::size_t count = 0;
    for (const Slot slot : all_of<Slot>()) {
      for (const std::string_view id : rules.parts(slot).ids()) {
        count += keeper_of(rules, profile, slot, id) != nullptr ? 1U : 0U;
      }
    }
    return count;
  }

  Rules rules = shipped_rules();
  Profile profile = new_profile(rules);
};

TEST_F(Career, EachWinUnlocksPartsAndTheNextRivalAndALossNothing) {
  EXPECT_EQ(rules.circuit.entries.size(), 12U);
  EXPECT_FALSE(ask(meta::PickRival{"brick"}));
  EXPECT_FALSE(ask(meta::FitPart{profile.own, Slot::weapon_wheel, "saw"}));
  for (const auto& [id, rival] : rules.circuit.entries) {
    const std::size_t before = locked_parts();
    finish_a_fight(Seat{1});
    EXPECT_EQ(players(rules, profile)[1].bot, id);
    EXPECT_EQ(make_setup(rules, profile, Seed{"1"}).builds[1], rival.parts);
    EXPECT_EQ(make_setup(rules, profile, Seed{"1"}).arena, rival.arena);
    finish_a_fight(Seat{0});
    EXPECT_LT(locked_parts(), before) << id;
  }
  EXPECT_EQ(locked_parts(), 0U);
  EXPECT_TRUE(ask(meta::PickRival{"brick"}));
}

TEST_F(Career, TheFirstBuildsNeedNoLockedPart) {
  for (const SavedBuild& build : profile.builds) {
    for (const Slot slot : all_of<Slot>()) {
      EXPECT_EQ(keeper_of(rules, profile, slot, build.parts[slot]), nullptr);
    }
  }
}

TEST_F(Career, OpeningEverythingCanBeTakenBack) {
  const std::size_t before = locked_parts();
  ASSERT_TRUE(ask(meta::OpenEverything{true}));
  EXPECT_EQ(locked_parts(), 0U);
  EXPECT_TRUE(ask(meta::PickRival{"zenith"}));
  ASSERT_TRUE(ask(meta::OpenEverything{false}));
  EXPECT_EQ(locked_parts(), before);
  EXPECT_EQ(players(rules, profile)[1].bot, "pip");
}

TEST_F(Career, AtMostFourPeopleTakeTheEightSeats) {
  ASSERT_TRUE(ask(meta::PickVenue{Venue::quick_battle}) && ask(meta::PickMode{Mode::teams, 99}));
  for (std::size_t seat = 1; seat < most_seats; ++seat) {
    EXPECT_EQ(ask(meta::FillSeat{seat_at(seat), {}}), seat < 4);
  }
  EXPECT_EQ(make_setup(rules, profile, Seed{"1"}).builds.size(), 8U);
  EXPECT_EQ(std::ranges::count_if(players(rules, profile), &Player::is_person), 4);
}

TEST_F(Career, EveryDialOfEveryPartIsHeldToItsRangeAndStillPlays) {
  for (const Slot slot : all_of<Slot>()) {
    for (auto [id, part] : rules.parts(slot).entries) {
      for (const double wanted : {-1e9, 1e9}) {
        profile = new_profile(rules);
        ASSERT_TRUE(ask(meta::CopyPart{slot, id, "Mine"}) && ask(meta::FitPart{profile.own, slot, "@1"}));
        for (const Dial& dial : dials_of_part(part)) {
          EXPECT_EQ(apply(rules, profile, meta::SetDial{"@1", dial.path, wanted}).refusal, std::nullopt) << id;
        }
        for (const Dial& dial : dials_of_part(profile.own_parts[0].spec)) {
          EXPECT_NEAR(dial.value(), wanted < 0 ? least_allowed(dial.limit) : dial.limit.high, 1e-3) << dial.path;
        }
        State state = start(rules, make_setup(rules, profile, Seed{"1"}));
        state.intents[0] = {.x = Axis::nearest(1), .fire = true, .skill = true};
        Sink unheard;
        for (int ticks = 0; ticks < 400 && !state.world.is_over; ++ticks) {
          tick(rules, state, unheard);
        }
        EXPECT_EQ(validate(rules, state).refusal, std::nullopt) << id;
      }
    }
  }
}

TEST_F(Career, ABuildOutlivesItsWorkshopPartAndNeverTakesUpALaterOne) {
  ASSERT_TRUE(ask(meta::CopyPart{Slot::top, "titan", "Big"}) && ask(meta::FitPart{profile.own, Slot::top, "@1"}));
  ASSERT_TRUE(ask(meta::SetDial{"@1", "base.spin_hp_max", 300}));
  EXPECT_EQ(profile.own_build().stats.value_or(Stats{}).spin_hp_max, Spin{300});
  EXPECT_TRUE(is_prearranged(make_setup(rules, profile, Seed{"1"})));
  ASSERT_TRUE(ask(meta::DeletePart{"@1"}) && ask(meta::CopyPart{Slot::shaft, "gyro", "New"}));
  EXPECT_FALSE(profile.own_build().stats);
  EXPECT_TRUE(validate(rules, make_setup(rules, profile, Seed{"1"})).accepted());
}

TEST_F(Career, AFlawedArenaIsNotKeptAndASoundOneIsSharedWithItsParts) {
  Arena arena = *rules.arenas.find("pinball");
  ASSERT_TRUE(ask(meta::PickVenue{Venue::quick_battle}) && ask(meta::SaveArena{"", arena}));
  ASSERT_TRUE(ask(meta::CopyPart{Slot::chassis, "mason", "\"石\""}) &&
              ask(meta::FitPart{profile.own, Slot::chassis, "@1"}));
  const Hash before = hash_of(profile);
  arena.pieces[0].position = arena.pad(0);
  EXPECT_FALSE(ask(meta::SaveArena{profile.arena, arena}));
  EXPECT_EQ(hash_of(profile), before);

  const auto setup = make_setup(rules, profile, Seed{"1"});
  EXPECT_TRUE(setup.own_arena);
  EXPECT_EQ(hash_of(make_setup(rules, setup.seed, options_of(rules, setup))), hash_of(setup));
}

}  // namespace
}  // namespace quarters::top
