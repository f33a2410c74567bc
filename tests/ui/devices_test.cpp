#include "ui/devices.hpp"

#include <gtest/gtest.h>

namespace quarters::ui {
namespace {

constexpr Person alone{};
constexpr Person first_of_two{.index = 0, .of = 2};
constexpr Person second_of_two{.index = 1, .of = 2};

TEST(Hands, OnePersonHasBothSetsOfKeysAndTwoHaveOneEach) {
  Devices devices;
  devices.feed(input::KeyChanged{Key::d});
  devices.feed(input::KeyChanged{Key::up});
  EXPECT_EQ(devices.controls(usual_bindings, alone).stick, (Vec2{1, -1}));
  EXPECT_EQ(devices.controls(usual_bindings, first_of_two).stick, (Vec2{1, 0}));
  EXPECT_EQ(devices.controls(usual_bindings, second_of_two).stick, (Vec2{0, -1}));
}

TEST(Hands, ATapBetweenTwoTicksCountsForOne) {
  Devices devices;
  devices.feed(input::KeyChanged{Key::space});
  devices.feed(input::KeyChanged{Key::space, false});
  EXPECT_TRUE(devices.controls(usual_bindings, alone).primary);
  devices.forget_taps();
  EXPECT_FALSE(devices.controls(usual_bindings, alone).primary);
}

TEST(Hands, ALoneGamepadIsTheSecondPersons) {
  Devices devices;
  devices.feed(input::PadChanged{PadId{7}, PadButton::south});
  EXPECT_FALSE(devices.controls(usual_bindings, first_of_two).primary);
  EXPECT_TRUE(devices.controls(usual_bindings, second_of_two).primary);
  devices.feed(input::PadPlugged{PadId{9}});
  EXPECT_TRUE(devices.controls(usual_bindings, first_of_two).primary);
  EXPECT_FALSE(devices.controls(usual_bindings, second_of_two).primary);
}

TEST(Hands, ADriftingStickSteersNothing) {
  Devices devices;
  EXPECT_FALSE(devices.feed(input::StickMoved{.position = {0.1F, 0.1F}}));
  EXPECT_EQ(devices.controls(usual_bindings, alone).stick, Vec2{});
  EXPECT_EQ(devices.in_use(), Device::keyboard);
}

TEST(Hands, APadThatIsPluggedInAgainGoesBackToItsPerson) {
  Devices devices;
  for (const input::PadPlugged change :
       {input::PadPlugged{PadId{1}, true}, {PadId{2}, true}, {PadId{1}, false}, {PadId{3}, true}}) {
    devices.feed(change);
  }
  devices.feed(input::StickMoved{PadId{3}, {1, 0}});
  EXPECT_EQ(devices.controls(usual_bindings, {.index = 2, .of = 4}).stick, (Vec2{1, 0}));
  EXPECT_EQ(devices.controls(usual_bindings, {.index = 3, .of = 4}).stick, Vec2{});
  EXPECT_FALSE(devices.can_serve({.index = 2, .of = 5}));
}

TEST(Hands, AHeldStickRepeatsInAMenu) {
  Devices devices;
  EXPECT_EQ(devices.feed(input::StickMoved{.position = {0, 1}}), Intent::down);
  EXPECT_FALSE(devices.wait(Seconds{0.1F}));
  EXPECT_EQ(devices.wait(Seconds{0.5F}), Intent::down);
  devices.feed(input::StickMoved{});
  EXPECT_FALSE(devices.wait(Seconds{5}));
}

TEST(Hands, ThePointerSteersFromWhenItIsMovedUntilAKeyIs) {
  Devices devices;
  devices.feed(input::PointerMoved{{300, 300}});
  EXPECT_EQ(devices.controls(usual_bindings, alone).pointer, (Vec2{300, 300}));
  devices.feed(input::KeyChanged{Key::w});
  devices.feed(input::KeyChanged{Key::w, false});
  devices.forget_taps();
  devices.feed(input::PointerMoved{{303, 300}});
  EXPECT_FALSE(devices.controls(usual_bindings, alone).pointer);
}

TEST(Hands, LosingTheWindowLetsGoOfEveryKey) {
  Devices devices;
  devices.feed(input::KeyChanged{Key::a});
  devices.feed(input::FocusLost{});
  EXPECT_EQ(devices.controls(usual_bindings, alone).stick, Vec2{});
}

TEST(Hands, BindingAKeyThatIsTakenSwapsTheTwo) {
  Bindings bindings = usual_bindings;
  rebind(bindings, 0, Action::primary, Key::up);
  EXPECT_EQ(bindings[0][Action::primary], Key::up);
  EXPECT_EQ(bindings[1][Action::up], Key::space);
}

}  // namespace
}  // namespace quarters::ui
