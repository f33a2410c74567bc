// The settings: sound, display and language on one tab, and the controls on two more.
#include <fmt/core.h>

#include "app/arcade/controls_page.hpp"
#include "app/arcade/screens.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

constexpr std::array text_sizes{100, 125, 150};
constexpr std::array replay_limits{10, 25, 50, 100, 250, 1000};

template <class T, std::size_t Size>
bool choose_from(ui::Ui& ui, std::string_view id, Rect area, const std::array<T, Size>& options, T& value,
                 std::string_view shown) {
  const int steps = ui::chooser(ui, id, area, shown);
  if (steps != 0) {
    value = options[ui::stepped(static_cast<std::size_t>(std::ranges::find(options, value) - options.begin()), steps,
                                Size)];
  }
  return steps != 0;
}

class SettingsScreen final : public Screen {
 public:
  [[nodiscard]] std::string name() const override { return "settings"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    if (ui::page_header(ui, tr("Settings"))) {
      shell.close();
    }
    ui::tabs(ui, "tab", {700, 44, 540, 44}, std::array{tr("General"), tr("Controls"), tr("Shortcuts")}, tab_);
    Settings settings = shell.keeper.settings();
    const Rect body = ui::panel(ui.canvas, ui::page_body, 32);
    bool changed = show_tab(shell, body, settings);
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Change"), tr("Back")));
    changed = controls_.listen(ui, settings.interface) || changed;
    if (changed) {
      shell.change_settings(settings);
    }
  }

 private:
  static bool show_general(ui::Ui& ui, Rect area, Settings& settings) {
    const auto row = [&](const std::string& title, const std::string& help) {
      Rect line = area.cut_top(64, 18);
      ui.canvas.line(line.at(0, 1) + Vec2{0, 8.5F}, line.at(1, 1) + Vec2{0, 8.5F}, 1,
                     theme::line.faded(area.height > 0 ? 0.6F : 0));
      const Rect control = line.cut_right(360, 24).centred(360, theme::control_height);
      ui.canvas.label(line.cut_top(34), title, {.font = {.size = 18, .weight = 700}});
      ui.canvas.label(line.cut_top(24), help, {.font = theme::small, .colour = theme::muted});
      return control;
    };
    ui::Preferences& interface = settings.interface;
    ui::Language language = ui::spoken();
    const std::array changes{
        ui::slider(ui, "effects", row(tr("Sound effects"), tr("Hits, shots and menus")), settings.effects_percent),
        ui::slider(ui, "music", row(tr("Music"), tr("A quiet loop for each game")), settings.music_percent),
        choose_from(ui, "language", row(tr("Language"), "English · 繁體中文 · 简体中文"), all_of<ui::Language>(),
                    language, ui::own_name(language)),
        choose_from(ui, "text", row(tr("Text size"), tr("Text grows as far as its place allows")), text_sizes,
                    interface.text_percent, fmt::format("{}%", interface.text_percent)),
        ui::toggle(ui, "motion", row(tr("Reduced motion"), tr("No screen shake and no flashes")),
                   interface.reduced_motion),
        ui::toggle(ui, "fullscreen", row(tr("Full screen"), tr("F11 also switches it")), settings.fullscreen),
        choose_from(ui, "kept", row(tr("Replays kept"), tr("Older ones go when a game ends, unless they are starred")),
                    replay_limits, settings.replays_kept, std::to_string(settings.replays_kept))};
    if (language != ui::spoken()) {
      settings.language = language;
    }
    return std::ranges::find(changes, true) != changes.end();
  }

  bool show_tab(Shell& shell, Rect area, Settings& settings) {
    if (tab_ == 0) {
      return show_general(shell.ui, area, settings);
    }
    return tab_ == 1 ? controls_.show_steering(shell.ui, area, settings.interface)
                     : controls_.show_shortcuts(shell.ui, area, shell.machines, settings.interface);
  }

  std::size_t tab_ = 0;
  ControlsPage controls_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace quarters::app
