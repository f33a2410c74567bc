// SDL's side of input and sound, with a virtual gamepad and an audio device that writes to a file.
#include <gmock/gmock.h>

#include <cstdlib>
#include <thread>

#include "platform/listener.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "tests/support/files.hpp"
#include "ui/chimes.hpp"

namespace quarters::platform {
namespace {

template <class Event>
std::vector<Event> heard_from(Listener& listener, ui::Camera canvas = {}) {
  std::vector<Event> found;
  for (const ui::InputEvent& event : listener.listen(canvas).events) {
    if (const auto* wanted = std::get_if<Event>(&event)) {
      found.push_back(*wanted);
    }
  }
  return found;
}

TEST(Listening, AGamepadWorksAgainAfterItIsReconnected) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Listener listener;
  listener.listen({});
  for (int time = 0; time < 2; ++time) {
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    ASSERT_EQ(heard_from<ui::input::PadPlugged>(listener).size(), 1U);
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    EXPECT_THAT(heard_from<ui::input::PadChanged>(listener),
                ::testing::Contains(::testing::Field(&ui::input::PadChanged::button, ui::PadButton::south)));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    EXPECT_EQ(heard_from<ui::input::StickMoved>(listener).at(0).position, (Vec2{0, 1}));

    SDL_JoystickDetachVirtual(index);
    EXPECT_FALSE(heard_from<ui::input::PadPlugged>(listener).at(0).is_in);
  }
}

TEST(Listening, AClickLandsOnTheCanvasAtAnyScale) {
  Listener listener;
  for (const float scale : {1.F, 1.5F, 2.F}) {
    SDL_Event click{.button = {.type = SDL_MOUSEBUTTONDOWN,
                               .button = SDL_BUTTON_LEFT,
                               .x = 50 + static_cast<int>(400 * scale),
                               .y = static_cast<int>(300 * scale)}};
    SDL_PushEvent(&click);
    EXPECT_EQ(
        heard_from<ui::input::PointerChanged>(listener, fit_canvas({100 + (1280 * scale), 800 * scale})).at(0).place,
        (Vec2{400, 300}));
  }
}

TEST(Listening, SdlsFallbackDriverIsNoDisplay) {
  for (const char* name : {"DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"}) {
    unsetenv(name);
  }
  EXPECT_FALSE(Display().exists());
}

TEST(Speaking, ACueReachesTheAudioDevice) {
  const testing::ScratchFolder folder;
  const std::string file = folder / "sound.raw";
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  setenv("SDL_DISKAUDIODELAY", "1", 1);
  {
    Speaker speaker;
    speaker.play({{.sound = &ui::chimes::accept}}, 1);
    while (Mix_Playing(-1) > 0) {
      std::this_thread::yield();
    }
  }
  EXPECT_GT(std::ranges::count_if(testing::contents_of(file), [](char byte) { return byte != 0; }), 10'000);
}

TEST(Speaking, NoAudioDeviceMeansSilence) {
  setenv("SDL_AUDIODRIVER", "absent", 1);
  Speaker speaker;
  speaker.play({{.sound = &ui::chimes::accept}}, 1);
  speaker.keep_playing(&ui::chimes::victory, 1);
  EXPECT_EQ(Mix_QuerySpec(nullptr, nullptr, nullptr), 0);
}

}  // namespace
}  // namespace quarters::platform
