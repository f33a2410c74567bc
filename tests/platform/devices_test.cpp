// SDL's side of input and sound, with a virtual gamepad and an audio device that writes to a file.
#include <gmock/gmock.h>

#include <cstdlib>
#include <cstring>
#include <numeric>
#include <thread>

#include "app/rehearsal/driver.hpp"
#include "platform/listener.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "tests/support/desk.hpp"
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

/// What the audio device was sent while `play` ran.
std::vector<float> captured(const std::function<void(Speaker&)>& play) {
  const testing::ScratchFolder folder;
  const std::string file = folder / "sound.raw";
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  setenv("SDL_DISKAUDIODELAY", "1", 1);
  {
    Speaker speaker;
    play(speaker);
    while (Mix_Playing(-1) > 0) {
      std::this_thread::yield();
    }
  }
  const std::string bytes = testing::contents_of(file);
  std::vector<float> samples(bytes.size() / sizeof(float));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
  return samples;
}

float peak_of(const std::vector<float>& samples) {
  return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

TEST(Speaking, ACueReachesTheAudioDeviceAtItsVolume) {
  const auto peak_at = [](float volume) {
    return peak_of(captured([=](Speaker& speaker) { speaker.play({{.sound = &ui::chimes::accept}}, volume); }));
  };
  const float full = peak_at(1);
  EXPECT_GT(full, 0.05F);
  EXPECT_NEAR(peak_at(0.5F), full / 2, full / 50);
  EXPECT_EQ(peak_at(0), 0);
}

TEST(Speaking, EveryChannelAtOnceIsTurnedDownAndNotClipped) {
  static const ui::Sound loud{.voices = {{.pitch = 220, .length = 0.5F, .gain = 1}}};
  const std::vector<float> samples = captured([](Speaker& speaker) {
    ui::Cues chord;
    for (int semitones = 0; semitones < 31; ++semitones) {
      chord.push_back({.sound = &loud, .semitones = semitones});
    }
    speaker.play(chord, 1);
  });
  EXPECT_THAT(peak_of(samples), ::testing::AllOf(::testing::Gt(0.8F), ::testing::Lt(0.95F)));
  // Clipping would leave most of the half second at the peak.
  EXPECT_LT(std::ranges::count_if(samples, [](float sample) { return std::abs(sample) > 0.89F; }), 2'000);
}

TEST(Speaking, EveryGameIsHeardAndHasAQuietLoop) {
  for (const std::unique_ptr<app::Cabinet>& cabinet : app::make_cabinets()) {
    const std::string game(cabinet->game().info().id);
    testing::PlainDesk desk;
    app::Arcade arcade(app::rehearsal(), desk);
    app::Driver driver(arcade);
    driver.stand_in("greedy");
    driver.click("play." + game);
    driver.click("start");
    const float effects = peak_of(captured([&](Speaker& speaker) {
      for (int frame = 0; frame < 200; ++frame) {
        arcade.frame({}, Seconds{0.1F});
        speaker.play(arcade.shell.ui.cues, 1);
      }
    }));
    EXPECT_THAT(effects, ::testing::AllOf(::testing::Gt(0.1F), ::testing::Lt(0.95F))) << game;
    const std::vector<float> loop = ui::synthesise(*cabinet->look().music, 11'025);
    const float power = std::inner_product(loop.begin(), loop.end(), loop.begin(), 0.F) / ui::to_float(loop.size());
    EXPECT_THAT(std::sqrt(power), ::testing::AllOf(::testing::Gt(0.01F), ::testing::Lt(0.1F))) << game;
  }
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
