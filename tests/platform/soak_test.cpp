// Random input to the real screens, with real fonts and the painter: no crash, dead end or growth in memory.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <malloc.h>

#include <iostream>
#include <set>

#include "app/folders.hpp"
#include "app/rehearsal/driver.hpp"
#include "platform/desk.hpp"
#include "platform/painter.hpp"
#include "tests/support/effort.hpp"
#include "tests/support/files.hpp"

namespace quarters::platform {
namespace {

class Soak : public ::testing::Test {
 protected:
  /// About ten events a second.
  void play_for_a_minute() {
    constexpr int frames_between_paintings = 120;
    for (int frame = 0; frame < 60 * 60; ++frame) {
      if (rng_.below(6) == 0) {
        fumble();
      }
      arcade_.frame({}, app::Driver::frame_time);
      scopes.insert(ui().active_scope());
      if (frame % frames_between_paintings == 0) {
        desk_.typesetter.set_language(name_of(ui::spoken()));
        painter_.paint(ui().canvas.list());
        SDL_RenderFlush(renderer_.get());
      }
    }
  }

  /// By Esc and the pause menu alone.
  ::testing::AssertionResult gets_back_to_the_launcher() {
    std::string trail;
    for (int step = 0; step < 12 && ui().active_scope() != "launcher"; ++step) {
      trail += ui().active_scope() + " ";
      if (step > 6) {
        hands_.wait(Seconds{2});  // A game that has just ended takes no keys until its result is up.
      }
      ui().active_scope().ends_with("/pause") ? hands_.click("leave") : hands_.press(ui::Key::escape);
    }
    return ::testing::AssertionResult(ui().active_scope() == "launcher") << trail;
  }

  std::size_t mebibytes_in_use() {
    EXPECT_THAT(arcade_.shell.keeper.last_problems(), ::testing::IsEmpty());
    const struct mallinfo2 heap = mallinfo2();
    return (heap.uordblks + heap.hblkhd) >> 20U;
  }

  std::set<std::string> scopes;

 private:
  ui::Ui& ui() { return arcade_.shell.ui; }

  Vec2 any_place() {
    if (!ui().stops().empty() && rng_.chance(0.6F)) {
      return rng_.pick(ui().stops()).area.centre();
    }
    const auto x = static_cast<float>(rng_.below(1400));
    return {x - 60, static_cast<float>(rng_.below(900)) - 50};
  }

  void fumble() {
    using namespace ui::input;
    constexpr auto texts = std::to_array<const char*>({"a", "7", "陀螺", "<b>{0}", "../x", "-1e99", " "});
    const std::uint64_t kind = rng_.below(100);
    const bool is_down = rng_.chance(0.6F);
    const auto pad = static_cast<ui::PadId>(rng_.below(3));
    const Vec2 place = any_place();
    if (kind < 25) {
      hands_.send(KeyChanged{.key = static_cast<ui::Key>(4 + rng_.below(79)), .is_down = is_down});
    } else if (kind < 40) {
      hands_.press(rng_.pick(std::array{ui::Key::enter, ui::Key::space, ui::Key::left, ui::Key::down}));
    } else if (kind < 70) {
      const auto button = static_cast<ui::PointerButton>(kind < 65 ? 0 : rng_.below(3));
      hands_.send(PointerMoved{place});
      hands_.send(PointerChanged{.place = place, .button = button});
      hands_.send(PointerChanged{.place = kind < 45 ? any_place() : place, .is_down = false, .button = button});
    } else if (kind < 82) {
      hands_.send(PadChanged{.pad = pad, .button = rng_.pick(all_of<ui::PadButton>()), .is_down = is_down});
    } else if (kind < 88) {
      hands_.send(StickMoved{.pad = pad, .position = {(place.x - 640) / 700, (place.y - 400) / 450}});
    } else if (kind < 93) {
      hands_.send(Scrolled{is_down ? 3 : -2});
    } else if (kind < 98) {
      hands_.send(Typed{.text = rng_.pick(texts), .is_draft = !is_down});
    } else {
      hands_.send(kind == 98 ? ui::InputEvent(PadPlugged{.pad = pad, .is_in = is_down}) : FocusLost{});
    }
  }

  Rng rng_{.counter = static_cast<std::uint64_t>(testing::effort("QUARTERS_SOAK_SEED", 0))};
  testing::ScratchFolder folder_;
  Desk desk_;
  app::Arcade arcade_{app::rehearsal(folder_.path()), desk_};
  app::Driver hands_{arcade_};
  Surface surface_ = blank_surface(640, 400);
  Renderer renderer_{SDL_CreateSoftwareRenderer(surface_.get())};
  Painter painter_{*renderer_, desk_.typesetter, app::shipped_folder() / "assets"};
};

TEST_F(Soak, RandomInputLeavesAWayOutAndMemoryLevel) {
  const int minutes = testing::effort("QUARTERS_SOAK_MINUTES", 2);
  std::vector<std::size_t> memory;
  for (int minute = 0; minute < minutes; ++minute) {
    play_for_a_minute();
    ASSERT_TRUE(gets_back_to_the_launcher()) << "minute " << minute;
    memory.push_back(mebibytes_in_use());
  }
  std::cout << fmt::format("{} screens; MiB in use by the minute: {}\n", scopes.size(), fmt::join(memory, " "));
  // The first half fills the caches of fonts, text and art.
  const auto middle = memory.begin() + (minutes / 2);
  EXPECT_LE(memory.back(), *std::max_element(memory.begin(), middle) + 32);
  ui::speak(ui::Language::en, {});
}

}  // namespace
}  // namespace quarters::platform
