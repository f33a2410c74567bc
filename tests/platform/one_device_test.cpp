// Every screen with one device alone, through SDL's own events and a virtual gamepad.
#include <gmock/gmock.h>

#include <set>

#include "app/rehearsal/poses.hpp"
#include "platform/listener.hpp"
#include "tests/support/desk.hpp"

namespace quarters::platform {
namespace {

using ui::Device;

/// A control that the keyboard and the gamepad both have.
struct Press {
  SDL_Scancode key;
  SDL_GameControllerButton button;
};

constexpr std::array directions{Press{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                Press{SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
                                Press{SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                Press{SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}};
constexpr Press accepting{SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A};
constexpr Press going_back{SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B};
constexpr Press pausing{SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START};
/// A window half as large again as the canvas, with a margin.
constexpr ui::Camera window_view{.origin = {40, 0}, .scale = 1.5F};

class OneDevice : public ::testing::TestWithParam<Device> {
 protected:
  OneDevice() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    listener_.listen({});
    pad_ = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  void arrive_at(const app::Pose& pose) {
    arcade_ = std::make_unique<app::Arcade>(app::rehearsal(), desk_);
    app::Driver driver(*arcade_);
    pose.reach(driver);
  }

  [[nodiscard]] ui::Ui& ui() const { return arcade_->shell.ui; }

  std::set<std::string> reachable() {
    std::set<std::string> seen;
    if (GetParam() != Device::pointer) {
      spread_from(std::string(ui().focused()), seen);
      return seen;
    }
    for (const ui::Stop& stop : std::vector(ui().stops())) {
      point_at(stop.area.centre());
      seen.emplace(ui().focused());
    }
    return seen;
  }

  /// One step towards the launcher.
  void leave() {
    const std::string scope = ui().active_scope();
    const bool is_in_a_match = scope.starts_with("match") && scope.find('/') == std::string::npos;
    if (scope.ends_with("/pause")) {
      choose("leave");
    } else if (scope.ends_with("/damage") && GetParam() != Device::pointer) {
      press(directions[2]);
      press(accepting);
    } else if (GetParam() != Device::pointer) {
      press(is_in_a_match ? pausing : going_back);
    } else if (is_in_a_match) {
      click_at(ui::hint_bar.at(0.99F, 0.5F));
    } else {
      constexpr std::array<std::string_view, 8> exits{"back", "cancel", "close", "keep",
                                                      "stay", "home",   "ok",    "afresh"};
      const auto* exit = std::ranges::find_if(exits, [&](std::string_view id) { return find(id) != nullptr; });
      choose(exit != exits.end() ? *exit : "");
    }
  }

 private:
  [[nodiscard]] const ui::Stop* find(std::string_view id) const {
    const auto found = std::ranges::find(ui().stops(), id, &ui::Stop::id);
    return found != ui().stops().end() ? &*found : nullptr;
  }

  void deliver() { arcade_->frame(listener_.listen(window_view).events, {}); }

  void press(Press control) {
    for (const bool is_down : {true, false}) {
      if (GetParam() == Device::gamepad) {
        SDL_JoystickSetVirtualButton(pad_, control.button, is_down ? SDL_PRESSED : SDL_RELEASED);
      } else {
        SDL_Event event{.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = control.key}}};
        SDL_PushEvent(&event);
      }
      deliver();
    }
  }

  static SDL_Point in_the_window(Vec2 place) {
    return {static_cast<int>(window_view(place).x), static_cast<int>(window_view(place).y)};
  }

  void point_at(Vec2 place) {
    const auto [x, y] = in_the_window(place);
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}};
    SDL_PushEvent(&event);
    deliver();
  }

  void click_at(Vec2 place) {
    point_at(place);
    const auto [x, y] = in_the_window(place);
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      SDL_Event event{.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
      SDL_PushEvent(&event);
    }
    deliver();
  }

  /// A pause menu is one column.
  void choose(std::string_view id) {
    const ui::Stop* stop = find(id);
    ASSERT_NE(stop, nullptr) << ui().active_scope() << " has no way out";
    if (GetParam() == Device::pointer) {
      click_at(stop->area.centre());
      return;
    }
    for (std::size_t step = 0; step < ui().stops().size() && ui().focused() != id; ++step) {
      press(directions[1]);
    }
    press(accepting);
  }

  /// Each direction is tried from each widget that has been reached, so the focus is put back between tries.
  void spread_from(const std::string& from, std::set<std::string>& seen) {
    if (!seen.insert(from).second) {
      return;
    }
    for (const Press direction : directions) {
      ui().enter(ui().active_scope());
      ui().focus(from);
      press(direction);
      spread_from(std::string(ui().focused()), seen);
    }
  }

  testing::PlainDesk desk_;
  Listener listener_;
  SDL_Joystick* pad_ = nullptr;
  std::unique_ptr<app::Arcade> arcade_;
};

INSTANTIATE_TEST_SUITE_P(Devices, OneDevice, ::testing::Values(Device::pointer, Device::keyboard, Device::gamepad));

TEST_P(OneDevice, ReachesEveryWidgetOfEveryScreenAndGetsBackToTheLauncher) {
  for (const app::Pose& pose : app::poses()) {
    SCOPED_TRACE(pose.name);
    arrive_at(pose);
    std::set<std::string> all;
    for (const ui::Stop& stop : ui().stops()) {
      EXPECT_TRUE(all.insert(stop.id).second) << "there are two of " << stop.id;
    }
    // Left and right turn a dial, which may wake further buttons.
    EXPECT_THAT(reachable(), ::testing::IsSupersetOf(all));
    for (int step = 0; step < 6 && ui().active_scope() != "launcher"; ++step) {
      leave();
    }
    EXPECT_EQ(ui().active_scope(), "launcher");
  }
  ui::speak(ui::Language::en, {});
}

}  // namespace
}  // namespace quarters::platform
