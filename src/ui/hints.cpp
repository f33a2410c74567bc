#include "ui/hints.hpp"

#include "ui/words.hpp"

namespace quarters::ui {
namespace {

std::string key_names(const Ui& ui, const KeySet& keys, std::initializer_list<Action> actions) {
  std::string names;
  for (const Action action : actions) {
    names += (names.empty() ? "" : " ") + ui.services.key_name(keys[action]);
  }
  return names;
}

struct GripNames {
  std::string keyboard;
  std::string pointer;
  std::string gamepad;
};

GripNames names_of(const Ui& ui, const KeySet& keys, Grip grip) {
  switch (grip) {
    case Grip::steer:
      return {key_names(ui, keys, {Action::up, Action::left, Action::down, Action::right}), tr("Mouse"), tr("Stick")};
    case Grip::up_down:
      return {key_names(ui, keys, {Action::up, Action::down}), tr("Mouse"), tr("Stick")};
    case Grip::primary:
      return {key_names(ui, keys, {Action::primary}), tr("Click"), button_name(ui.preferences.pad.primary)};
    case Grip::secondary:
      break;
  }
  return {key_names(ui, keys, {Action::secondary}), tr("Right click"), button_name(ui.preferences.pad.secondary)};
}

}  // namespace

Hint either(const Ui& ui, std::string keys, std::string buttons, std::string label) {
  return {.keys = ui.devices.in_use() == Device::gamepad ? std::move(buttons) : std::move(keys),
          .label = std::move(label)};
}

std::string name_for(const Ui& ui, const Shortcut& shortcut) {
  const Shortcut bound = as_bound(shortcut, ui.preferences.shortcuts);
  if (ui.devices.in_use() == Device::gamepad) {
    return bound.button ? button_name(*bound.button) : "";
  }
  return bound.key ? ui.services.key_name(*bound.key) : "";
}

Hints menu_hints(const Ui& ui, std::string accept, std::string back) {
  if (ui.devices.in_use() == Device::pointer) {
    return {{tr("Click"), std::move(accept)}, {"Esc", std::move(back)}};
  }
  return {either(ui, "← ↑ ↓ →", tr("Stick"), tr("Choose")), either(ui, "Enter", "A", std::move(accept)),
          either(ui, "Esc", "B", std::move(back))};
}

Hint hint_for(const Ui& ui, Person person, const GameHint& hint) {
  const Bindings& bindings = ui.preferences.keys;
  const GripNames names = names_of(ui, bindings[std::min(person.index, bindings.size() - 1)], hint.grip);
  switch (ui.devices.device_of(person)) {
    case Device::keyboard:
      break;
    case Device::pointer:
      return {names.pointer, hint.label};
    case Device::gamepad:
      return {names.gamepad, hint.label};
  }
  return {names.keyboard, hint.label};
}

void draw_hints(Ui& ui, const Hints& hints, Rect area, Align align) {
  if (!ui.has_input()) {
    return;
  }
  Canvas& canvas = ui.canvas;
  const auto key_width = [&](const Hint& hint) {
    return hint.keys.empty() ? 0 : canvas.width_of(hint.keys, theme::small_strong) + 20;
  };
  constexpr float near = 8;
  constexpr float far = 20;
  float total = -far;
  for (const Hint& hint : hints) {
    total += key_width(hint) + near + canvas.width_of(hint.label, theme::small) + far;
  }
  const float squeeze = std::min(1.F, area.width / total);
  area.cut_left(align == Align::right ? area.width - (total * squeeze) : 0);
  for (const Hint& hint : hints) {
    const Rect key = area.cut_left(key_width(hint) * squeeze, near * squeeze);
    canvas.box(key, {.fill = theme::raised, .edge = theme::line, .corner = 6});
    canvas.label(key, hint.keys, {.font = theme::small_strong, .align = Align::centre});
    canvas.label(area.cut_left(canvas.width_of(hint.label, theme::small) * squeeze, far * squeeze), hint.label,
                 {.font = theme::small, .colour = theme::muted});
  }
}

}  // namespace quarters::ui
