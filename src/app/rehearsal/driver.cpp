#include "app/rehearsal/driver.hpp"

#include <fmt/core.h>

#include "app/folders.hpp"

namespace quarters::app {

void Driver::press(ui::Key key) {
  send(ui::input::KeyChanged{.key = key});
  send(ui::input::KeyChanged{.key = key, .is_down = false});
}

void Driver::press(ui::PadButton button) {
  send(ui::input::PadChanged{.button = button});
  send(ui::input::PadChanged{.button = button, .is_down = false});
}

ui::Rect Driver::area_of(std::string_view id) const {
  const ui::Ui& ui = arcade_.shell.ui;
  const auto found = std::ranges::find(ui.stops(), id, &ui::Stop::id);
  if (found == ui.stops().end()) {
    throw std::logic_error(fmt::format("there is no widget {} in {}", id, ui.active_scope()));
  }
  return found->area;
}

void Driver::click(std::string_view id) {
  const Vec2 place = area_of(id).centre();
  send(ui::input::PointerMoved{place});
  send(ui::input::PointerChanged{.place = place});
  send(ui::input::PointerChanged{.place = place, .is_down = false});
}

void Driver::pretend_damage() {
  store::Opened& store = arcade_.shell.surroundings.store;
  store.keeping = store::Keeping::damaged;
  store.cause = "quarters.db: this database is damaged";
  store.backup = {.day = "2026-06-20"};
  wait(frame_time);
}

void Driver::wait(Seconds time) {
  for (Ticks left = to_ticks(time, frame_time); is_running(left); count_down(left)) {
    arcade_.frame({}, frame_time);
  }
}

void Driver::show_the_keyboard() {
  send(ui::input::KeyChanged{.key = ui::Key::f12, .is_repeat = true});
  wait(Seconds{0.15F});
}

void Driver::wait_for(std::string_view scope) { run_until(scope, "", false); }

void Driver::play_until(std::string_view scope, std::string_view widget) { run_until(scope, widget, true); }

void Driver::run_until(std::string_view scope, std::string_view widget, bool plays_again) {
  constexpr Seconds long_frame{0.1F};
  const ui::Ui& ui = arcade_.shell.ui;
  const auto has_arrived = [&] {
    return ui.active_scope() == scope && (widget.empty() || std::ranges::count(ui.stops(), widget, &ui::Stop::id) > 0);
  };
  for (Seconds waited; !has_arrived(); waited += long_frame) {
    if (waited > Seconds{3600}) {
      throw std::logic_error(fmt::format("{} never led to {}", arcade_.shell.ui.active_scope(), scope));
    }
    if (plays_again && arcade_.shell.ui.active_scope() == "result") {
      wait(Seconds{1});
      click("again");
    }
    arcade_.frame({}, long_frame);
  }
}

Surroundings rehearsal(const std::filesystem::path& data_folder) {
  using namespace std::chrono_literals;
  return {.store = store::open_folder(data_folder),
          .shipped = shipped_folder(),
          .data_folder = data_folder,
          .now = [] { return Time{std::chrono::sys_days{2026y / 6 / 21} + 12h}; },
          .fresh_seed = [rng = Rng{}]() mutable { return Seed{std::to_string(rng.below(1'000'000'000))}; },
          .thinking = Thinking::awaited};
}

}  // namespace quarters::app
