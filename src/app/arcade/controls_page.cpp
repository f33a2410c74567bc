#include "app/arcade/controls_page.hpp"

#include <fmt/core.h>

#include "ui/chimes.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Action;
using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

constexpr EnumMap<Action, std::string_view> action_names{{ui::to_tr("Up"), ui::to_tr("Down"), ui::to_tr("Left"),
                                                          ui::to_tr("Right"), ui::to_tr("Fire or serve"),
                                                          ui::to_tr("Skill")}};

/// Returns whether its reset button was pressed.
bool show_controls_footer(ui::Ui& ui, Rect area, const std::string& help) {
  const bool resets = ui::button(ui, "reset", area.cut_right(272, 24).inset(0, 6), {.label = tr("Reset these")});
  ui.canvas.paragraph(area.inset(0, 4), help, {.font = theme::small, .colour = theme::muted});
  return resets;
}

}  // namespace

bool ControlsPage::show_steering(ui::Ui& ui, Rect area, ui::Preferences& chosen) {
  const Rect heads = area.cut_top(28, 12);
  const std::array titles{tr("Player {number}", {{"number", 1}}), tr("Player {number}", {{"number", 2}}),
                          tr("Gamepad")};
  for (std::size_t at = 0; at < titles.size(); ++at) {
    ui::caption(ui.canvas, heads.column(at + 1, 4, 16), titles[at], theme::muted, ui::Align::centre);
  }
  for (const Action action : all_of<Action>()) {
    show_action(ui, area.cut_top(52, 16), action, chosen);
  }
  const bool resets = show_controls_footer(
      ui, area.cut_bottom(56),
      tr("Playing alone, you have both sets of keys and every gamepad. With two players and one gamepad, it is "
         "player 2's."));
  if (resets) {
    chosen.keys = ui::usual_bindings;
    chosen.pad = {};
  }
  return resets;
}

void ControlsPage::show_action(ui::Ui& ui, Rect row, Action action, const ui::Preferences& chosen) {
  const std::string title = tr(action_names[action]);
  ui.canvas.label(row.column(0, 4, 16), title, {.font = {.size = 18, .weight = 700}});
  for (std::size_t person = 0; person < chosen.keys.size(); ++person) {
    if (ui::button(ui, fmt::format("key.{}.{}", person, name_of(action)), row.column(person + 1, 4, 16),
                   {.label = ui.services.key_name(chosen.keys[person][action])})) {
      wanted_ = {
          .purpose = tr("For player {number}: {action}", {{"number", static_cast<int>(person) + 1}, {"action", title}}),
          .take_key = [=](ui::Preferences& changed, ui::Key key) {
            if (ui::is_reserved(key)) {
              return false;
            }
            ui::rebind(changed.keys, person, action, key);
            return true;
          }};
    }
  }
  if (action < Action::primary) {
    ui.canvas.label(row.column(3, 4, 16), tr("Stick or pad"), {.colour = theme::muted, .align = ui::Align::centre});
  } else if (ui::button(
                 ui, fmt::format("button.{}", name_of(action)), row.column(3, 4, 16),
                 {.label = ui::button_name(action == Action::primary ? chosen.pad.primary : chosen.pad.secondary),
                  .icon = "gamepad"})) {
    wanted_ = {.purpose = title, .take_button = [=](ui::Preferences& changed, ui::PadButton button) {
                 if (ui::is_reserved(button)) {
                   return false;
                 }
                 ui::rebind(changed.pad, action, button);
                 return true;
               }};
  }
}

bool ControlsPage::show_shortcuts(ui::Ui& ui, Rect area, std::span<const Machine> machines, ui::Preferences& chosen) {
  const Rect footer = area.cut_bottom(56, 8);
  std::vector<ui::Look> looks;
  for (const Machine& machine : machines) {
    if (ui::Look look = machine.cabinet->look(); !look.shortcuts.empty()) {
      looks.push_back(std::move(look));
    }
  }
  for (std::size_t at = 0; at < looks.size(); ++at) {
    const std::span<const ui::Shortcut> game = looks[at].shortcuts;
    Rect column = area.column(at, looks.size(), 40);
    ui::caption(ui.canvas, column.cut_top(28, 12), looks[at].title, looks[at].accent);
    column.height = std::min(column.height, 64 * ui::to_float(game.size()));
    for (std::size_t row = 0; row < game.size(); ++row) {
      show_shortcut(ui, column.row(row, game.size(), 0).inset(0, 8), game, game[row], chosen);
    }
  }
  const bool resets = show_controls_footer(ui, footer, tr("Choosing a key or button that is taken swaps the two."));
  if (resets) {
    chosen.shortcuts.clear();
  }
  return resets;
}

void ControlsPage::show_shortcut(ui::Ui& ui, Rect row, std::span<const ui::Shortcut> game, const ui::Shortcut& usual,
                                 const ui::Preferences& chosen) {
  const ui::Shortcut bound = ui::as_bound(usual, chosen.shortcuts);
  const Rect for_button = row.cut_right(80, 8);
  const Rect for_key = row.cut_right(88, 12);
  ui.canvas.label(row, tr(usual.label), {.font = theme::strong});
  const bool is_heard = !bound.key || ui::is_free_for_shortcuts(*bound.key, chosen.keys);
  if (ui::button(ui, fmt::format("key.{}", usual.id), for_key,
                 {.label = bound.key ? ui.services.key_name(*bound.key) : "–",
                  .icon = is_heard ? "keyboard" : "warning",
                  .tip = is_heard ? "" : tr("This key also steers. Choose another.")})) {
    wanted_ = {.purpose = tr(usual.label), .take_key = [=](ui::Preferences& changed, ui::Key key) {
                 if (!ui::is_free_for_shortcuts(key, changed.keys)) {
                   return false;
                 }
                 ui::rebind(changed.shortcuts, game, usual, key);
                 return true;
               }};
  }
  if (ui::button(ui, fmt::format("button.{}", usual.id), for_button,
                 {.label = bound.button ? ui::button_name(*bound.button) : "–", .icon = "gamepad"})) {
    wanted_ = {.purpose = tr(usual.label), .take_button = [=](ui::Preferences& changed, ui::PadButton button) {
                 if (!ui::is_free_for_shortcuts(button)) {
                   return false;
                 }
                 ui::rebind(changed.shortcuts, game, usual, button);
                 return true;
               }};
  }
}

bool ControlsPage::listen(ui::Ui& ui, ui::Preferences& chosen) {
  if (!wanted_) {
    return false;
  }
  Wanted& wanted = *wanted_;
  const ui::Ui::Modal modal(ui, "key");
  const auto* key = ui.event<ui::input::KeyChanged>();
  const auto* pad = ui.event<ui::input::PadChanged>();
  std::optional<bool> is_bound;
  if (wanted.take_key && key != nullptr && key->is_down && !key->is_repeat && key->key != ui::Key::escape) {
    is_bound = wanted.take_key(chosen, key->key);
  } else if (wanted.take_button && pad != nullptr && pad->is_down && pad->button != ui::PadButton::start) {
    is_bound = wanted.take_button(chosen, pad->button);
  }
  if (is_bound) {
    ui.use_up_event();
    ui.play(*is_bound ? ui::chimes::accept : ui::chimes::refuse);
    wanted.has_refused = !*is_bound;
  }
  Rect inside = ui::dialog_card(ui, 520, 112, wanted.take_key ? tr("Press a key") : tr("Press a gamepad button"));
  ui.canvas.label(inside.cut_top(44, 24),
                  wanted.has_refused ? tr("That one has another use. Try another.") : wanted.purpose,
                  {.colour = wanted.has_refused ? theme::harm : theme::muted});
  ui::draw_hints(ui, {ui::either(ui, "Esc", "Start", tr("Cancel"))});
  if (ui::button(ui, "cancel", inside, {.label = tr("Cancel")}) || ui.take(ui::Intent::back) ||
      ui.take(ui::Intent::pause) || is_bound.value_or(false)) {
    wanted_.reset();
  }
  return is_bound.value_or(false);
}

}  // namespace quarters::app
