// The settings: sound, display and language on one tab, and the keys on another.
#include <fmt/core.h>

#include "app/arcade/screens.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Action;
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

/// What the action is called, and what does it on a gamepad.
std::pair<std::string, std::string> action_words(Action action) {
  switch (action) {
    case Action::up:
      return {tr("Up"), tr("Stick or pad")};
    case Action::down:
      return {tr("Down"), tr("Stick or pad")};
    case Action::left:
      return {tr("Left"), tr("Stick or pad")};
    case Action::right:
      return {tr("Right"), tr("Stick or pad")};
    case Action::primary:
      return {tr("Fire or serve"), "A · RB · RT"};
    case Action::secondary:
      break;
  }
  return {tr("Skill"), "B · X · LB · LT"};
}

class SettingsScreen final : public Screen {
 public:
  [[nodiscard]] std::string name() const override { return "settings"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    if (ui::page_header(ui, tr("Settings"))) {
      shell.close();
    }
    ui::tabs(ui, "tab", {880, 44, 360, 44}, std::array{tr("General"), tr("Controls")}, tab_);
    Settings settings = shell.keeper.settings();
    const Rect body = ui::panel(ui.canvas, ui::page_body, 32);
    bool changed = tab_ == 0 ? show_general(ui, body, settings) : show_keys(ui, body, settings.interface.keys);
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Change"), tr("Back")));
    changed = listen_for_key(ui, settings.interface.keys) || changed;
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

  bool show_keys(ui::Ui& ui, Rect area, ui::Bindings& bindings) {
    const Rect heads = area.cut_top(28, 12);
    ui::caption(ui.canvas, heads.column(1, 4, 16), tr("Player {number}", {{"number", 1}}), theme::muted,
                ui::Align::centre);
    ui::caption(ui.canvas, heads.column(2, 4, 16), tr("Player {number}", {{"number", 2}}), theme::muted,
                ui::Align::centre);
    ui::caption(ui.canvas, heads.column(3, 4, 16), tr("Gamepad"), theme::muted, ui::Align::centre);
    for (const Action action : all_of<Action>()) {
      const Rect row = area.cut_top(52, 16);
      const auto [title, buttons] = action_words(action);
      ui.canvas.label(row.column(0, 4, 16), title, {.font = {.size = 18, .weight = 700}});
      for (std::size_t person = 0; person < bindings.size(); ++person) {
        if (ui::button(ui, fmt::format("key.{}.{}", person, name_of(action)), row.column(person + 1, 4, 16),
                       {.label = ui.services.key_name(bindings[person][action])})) {
          listening_ = {person, action};
        }
      }
      ui.canvas.label(row.column(3, 4, 16), buttons, {.colour = theme::muted, .align = ui::Align::centre});
    }
    Rect footer = area.cut_bottom(56);
    const bool resets = ui::button(ui, "reset", footer.cut_right(272, 24).inset(0, 6), {.label = tr("Reset the keys")});
    ui.canvas.paragraph(footer.inset(0, 4),
                        tr("Playing alone, you have both sets of keys and every gamepad. With two players and one "
                           "gamepad, it is player 2's."),
                        {.font = theme::small, .colour = theme::muted});
    if (resets) {
      bindings = ui::usual_bindings;
    }
    return resets;
  }

  bool listen_for_key(ui::Ui& ui, ui::Bindings& bindings) {
    if (!listening_) {
      return false;
    }
    const auto [person, action] = *listening_;
    const ui::Ui::Modal modal(ui, "key");
    const auto* press = ui.event<ui::input::KeyChanged>();
    const bool is_bound = press != nullptr && press->is_down && !press->is_repeat && !ui::is_reserved(press->key);
    if (is_bound) {
      ui::rebind(bindings, person, action, press->key);
      ui.use_up_event();
    }
    Rect inside = ui::dialog_card(ui, 520, 112, tr("Press a key"));
    ui.canvas.label(inside.cut_top(44, 24),
                    tr("For player {number}: {action}",
                       {{"number", static_cast<int>(person) + 1}, {"action", action_words(action).first}}),
                    {.colour = theme::muted});
    if (ui::button(ui, "cancel", inside, {.label = tr("Cancel")}) || ui.take(ui::Intent::back) || is_bound) {
      listening_.reset();
    }
    return is_bound;
  }

  std::size_t tab_ = 0;
  std::optional<std::pair<std::size_t, Action>> listening_;
};

}  // namespace

std::unique_ptr<Screen> settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace quarters::app
