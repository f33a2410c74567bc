#include "app/arcade/arcade.hpp"

#include "app/arcade/messages.hpp"
#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "kernel/error.hpp"

namespace quarters::app {
namespace {

/// After a longer stall the game slows down, rather than leaping ahead of the player.
constexpr Seconds longest_frame{0.1F};
constexpr Seconds table_watch_period{0.4F};

}  // namespace

Arcade::Arcade(Surroundings surroundings, ui::Services& services) : shell(std::move(surroundings), services) {
  shell.screens.push_back(launcher_screen());
}

void Arcade::frame(std::span<const ui::InputEvent> events, Seconds time) {
  shell.ui.cues.clear();
  shell.debug.note_frame(time);
  time = std::min(time, longest_frame);
  for (const ui::InputEvent& event : events) {
    guarded([&] { hear(event); });
    pass(&event, {});
    // Whatever the event opened or closed must be in place before the next event.
    pass(nullptr, {});
  }
  if (!guarded([&] { advance(time); })) {
    shell.go_home();
  }
  guarded([&] { shell.settle(); });
  pass(nullptr, time);
}

bool Arcade::guarded(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    shell.report(ui::tr("That did not work"), error.what());
    return false;
  }
}

void Arcade::pass(const ui::InputEvent* event, Seconds time) {
  ui::Ui& ui = shell.ui;
  Screen& screen = *shell.screens.back();
  ui.begin(event, time);
  ui.enter(screen.name());
  guarded([&] { screen.show(shell); });
  if (!ui.notice.empty()) {
    shell.notify(std::exchange(ui.notice, {}));
  }
  guarded([&] { show_messages(shell); });
  shell.debug.draw(ui.canvas);
  ui.end();
  if (Settings settings = shell.keeper.settings();
      std::exchange(settings.interface.pace, ui.preferences.pace) != ui.preferences.pace) {
    shell.change_settings(settings);
  }
  guarded([&] { shell.settle(); });
}

void Arcade::hear(const ui::InputEvent& event) {
  const auto* key = std::get_if<ui::input::KeyChanged>(&event);
  const auto* pad = std::get_if<ui::input::PadPlugged>(&event);
  if (key != nullptr && key->is_down && !key->is_repeat) {
    hear_key(key->key);
  } else if (std::holds_alternative<ui::input::FocusLost>(event) || (pad != nullptr && !pad->is_in)) {
    shell.screens.back()->interrupt(shell);
  } else if (const auto* file = std::get_if<ui::input::FileDropped>(&event)) {
    open_file(shell, file->path);
  } else if (std::holds_alternative<ui::input::Closed>(event)) {
    shell.quit();
  }
}

void Arcade::hear_key(ui::Key key) {
  if (key == ui::Key::f3) {
    shell.debug.toggle();
  } else if (key == ui::Key::f5) {
    reload_tables(false);
  } else if (key == ui::Key::v && shell.ui.devices.is_control_held() && !shell.ui.text_field()) {
    open_clipboard(shell);
  } else if (key == ui::Key::f11) {
    Settings settings = shell.keeper.settings();
    settings.fullscreen = !settings.fullscreen;
    shell.change_settings(settings);
  }
}

void Arcade::advance(Seconds time) {
  for (std::string& problem : shell.keeper.take_problems()) {
    shell.report(ui::tr("A problem with your saved data"), std::move(problem));
  }
  if (const bool is_behind = shell.keeper.is_behind(); std::exchange(was_behind_, is_behind) && !is_behind) {
    shell.notify(ui::tr("Saving works again, and nothing was lost"));
  }
  since_looking_at_tables_ += time;
  if (shell.surroundings.watches_tables && since_looking_at_tables_ > table_watch_period) {
    since_looking_at_tables_ = {};
    guarded([&] { reload_tables(true); });
  }
  // A game waits while the player reads a message.
  if (shell.reports.empty() && !shell.replacement && !shell.is_damaged()) {
    shell.screens.back()->advance(shell, time);
  }
}

void Arcade::reload_tables(bool only_changed) {
  std::vector<Machine*> due;
  for (Machine& machine : shell.machines) {
    if (machine.have_tables_changed() || !only_changed) {
      due.push_back(&machine);
    }
  }
  if (due.empty()) {
    return;
  }
  std::erase_if(shell.reports,
                [](const auto& report) { return report.title == ui::tr("The tables were not reloaded"); });
  if (std::ranges::count_if(due, [&](Machine* machine) { return !shell.reload(*machine); }) == 0) {
    shell.notify(ui::tr("The tables were reloaded"));
  }
}

}  // namespace quarters::app
