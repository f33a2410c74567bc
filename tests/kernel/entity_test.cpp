// Generational entity ids.
#include "kernel/entity.hpp"

#include <gtest/gtest.h>

namespace quarters::testing {
namespace {

TEST(Entities, ADepartedIdNeverNamesItsSuccessor) {
  Entities entities;
  const EntityId first = entities.create();
  entities.destroy(first);
  const EntityId second = entities.create();
  entities.destroy(first);
  EXPECT_FALSE(entities.is_alive(first));
  EXPECT_TRUE(entities.is_alive(second));
  EXPECT_EQ(entities.generations.size(), 1);
}

TEST(Entities, ASetMadeFromLivingIdsNeverHandsThemOutAgain) {
  const std::array living{EntityId{0x3'0002}, EntityId{0}};
  Entities entities = Entities::holding(living);
  EXPECT_EQ(entities.create(), EntityId{1});
  EXPECT_EQ(entities.create(), EntityId{3});
  EXPECT_TRUE(entities.is_alive(living[0]));
}

TEST(Entities, ALivingIdThatIsFreeOrSharedOrStaleIsUnsound) {
  const Entities entities{.generations = {0, 0, 1}, .free_slots = {1}};
  EXPECT_TRUE(entities.is_sound(std::array{EntityId{0}, EntityId{0x1'0002}}));
  EXPECT_FALSE(entities.is_sound(std::array{EntityId{1}}));
  EXPECT_FALSE(entities.is_sound(std::array{EntityId{0}, EntityId{0}}));
  EXPECT_FALSE(entities.is_sound(std::array{EntityId{2}}));
}

TEST(Entities, AFreeSlotThatIsMissingOrListedTwiceIsUnsound) {
  EXPECT_TRUE((Entities{.generations = {0, 0}, .free_slots = {1, 0}}.is_sound({})));
  EXPECT_FALSE((Entities{.generations = {0, 0}, .free_slots = {2}}.is_sound({})));
  EXPECT_FALSE((Entities{.generations = {0, 0}, .free_slots = {1, 1}}.is_sound({})));
}

}  // namespace
}  // namespace quarters::testing
