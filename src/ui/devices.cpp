#include "ui/devices.hpp"

#include <algorithm>
#include <cmath>

#include "kernel/overloaded.hpp"

namespace quarters::ui {
namespace {

constexpr float dead_zone = 0.2F;
constexpr float stick_engages = 0.6F;
constexpr float stick_releases = 0.4F;
/// A nudge of the desk must not take the steering from the keys.
constexpr float pointer_slack = 24;
constexpr Seconds first_repeat{0.4F};
constexpr Seconds later_repeat{0.11F};

template <class Button>
struct Meaning {
  Button button;
  Intent intent;
};

constexpr auto key_meanings = std::to_array<Meaning<Key>>({{Key::up, Intent::up},
                                                           {Key::w, Intent::up},
                                                           {Key::down, Intent::down},
                                                           {Key::s, Intent::down},
                                                           {Key::left, Intent::left},
                                                           {Key::a, Intent::left},
                                                           {Key::right, Intent::right},
                                                           {Key::d, Intent::right},
                                                           {Key::enter, Intent::accept},
                                                           {Key::keypad_enter, Intent::accept},
                                                           {Key::space, Intent::accept},
                                                           {Key::escape, Intent::back},
                                                           {Key::tab, Intent::next},
                                                           {Key::page_up, Intent::page_up},
                                                           {Key::q, Intent::page_up},
                                                           {Key::page_down, Intent::page_down},
                                                           {Key::e, Intent::page_down}});

constexpr auto pad_meanings = std::to_array<Meaning<PadButton>>({{PadButton::south, Intent::accept},
                                                                 {PadButton::east, Intent::back},
                                                                 {PadButton::start, Intent::pause},
                                                                 {PadButton::left_bumper, Intent::page_up},
                                                                 {PadButton::right_bumper, Intent::page_down}});

constexpr std::array primary_buttons{PadButton::south, PadButton::right_trigger, PadButton::right_bumper};
constexpr std::array secondary_buttons{PadButton::east, PadButton::west, PadButton::left_trigger,
                                       PadButton::left_bumper};

std::optional<Intent> meaning_of(auto button, const auto& meanings) {
  const auto found = std::ranges::find(meanings, button, [](const auto& meaning) { return meaning.button; });
  return found != meanings.end() ? std::optional(found->intent) : std::nullopt;
}

Vec2 direction_of(bool up, bool down, bool left, bool right) {
  return {(right ? 1.F : 0.F) - (left ? 1.F : 0.F), (down ? 1.F : 0.F) - (up ? 1.F : 0.F)};
}

Vec2 past_dead_zone(Vec2 stick) {
  return direction_or(stick, {}) * std::clamp((length(stick) - dead_zone) / (0.95F - dead_zone), 0.F, 1.F);
}

}  // namespace

bool is_reserved(Key key) { return key == Key::escape || key == Key::f3 || key == Key::f5 || key == Key::f11; }

bool is_reserved(PadButton button) { return button == PadButton::start || button >= PadButton::up; }

void rebind(Bindings& bindings, std::size_t person, Action action, Key key) {
  const Key old = bindings[person][action];
  for (KeySet& keys : bindings) {
    std::ranges::replace(keys.items, key, old);
  }
  bindings[person][action] = key;
}

void rebind(PadBindings& bindings, Action action, PadButton button) {
  PadButton& changed = action == Action::primary ? bindings.primary : bindings.secondary;
  PadButton& other = action == Action::primary ? bindings.secondary : bindings.primary;
  other = other == button ? changed : other;
  changed = button;
}

std::string button_name(PadButton button) {
  static constexpr EnumMap<PadButton, std::string_view> names{
      {"A", "B", "X", "Y", "Start", "LB", "RB", "LT", "RT", "↑", "↓", "←", "→"}};
  return std::string(names[button]);
}

bool works_menus(Key key) {
  const std::optional<Intent> intent = meaning_of(key, key_meanings);
  return intent && *intent < Intent::page_up;
}

std::optional<Intent> Devices::feed(const InputEvent& event) {
  std::optional<Intent> intent;
  match(
      event, [&](const input::KeyChanged& change) { intent = key_changed(change); },
      [&](const input::PadChanged& change) { intent = pad_changed(change); },
      [&](const input::StickMoved& moved) {
        pad_called(moved.pad).stick = moved.position;
        intent = turn(pad_called(moved.pad));
      },
      [&](const input::PointerMoved& moved) {
        pointer_ = moved.place;
        if (length(pointer_ - pointer_rest_) > pointer_slack) {
          in_use_ = Device::pointer;
          pointer_steers_ = true;
        }
      },
      [&](const input::PointerChanged& change) {
        pointer_ = change.place;
        in_use_ = Device::pointer;
        clicks_.set(change.is_primary() ? Action::primary : Action::secondary, change.is_down);
      },
      [&](const input::PadPlugged& plugged) {
        pads_.erase(plugged.pad);
        repeating_.reset();
        if (plugged.is_in) {
          pad_called(plugged.pad);
        } else {
          in_use_ = pads_.empty() && in_use_ == Device::gamepad ? Device::keyboard : in_use_;
        }
      },
      [&](const input::FocusLost&) {
        keys_ = {};
        clicks_ = {};
      },
      [](const input::Typed&) {}, [](const input::Scrolled&) {}, [](const input::FileDropped&) {},
      [](const input::Closed&) {});
  if (intent && *intent <= Intent::right) {
    pointer_steers_ = false;
  }
  if (in_use_ != Device::pointer && !std::holds_alternative<input::PointerMoved>(event)) {
    pointer_rest_ = pointer_;
  }
  return intent;
}

std::optional<Intent> Devices::key_changed(const input::KeyChanged& change) {
  if (!change.is_repeat) {
    keys_.set(change.key, change.is_down);
  }
  if (!change.is_down) {
    return std::nullopt;
  }
  in_use_ = Device::keyboard;
  const std::optional<Intent> intent = meaning_of(change.key, key_meanings);
  if (change.is_repeat && (intent == Intent::accept || intent == Intent::back)) {
    return std::nullopt;
  }
  return intent == Intent::next && (is_held(Key::left_shift) || is_held(Key::right_shift)) ? Intent::previous : intent;
}

std::optional<Intent> Devices::pad_changed(const input::PadChanged& change) {
  Pad& pad = pad_called(change.pad);
  pad.buttons.set(change.button, change.is_down);
  const std::optional<Intent> turned = turn(pad);
  if (!change.is_down) {
    return std::nullopt;
  }
  in_use_ = Device::gamepad;
  return turned ? turned : meaning_of(change.button, pad_meanings);
}

/// The direction that the pad has just taken up, if it has.
std::optional<Intent> Devices::turn(Pad& pad) {
  const std::set<PadButton>& held = pad.buttons.held;
  const Vec2 way = pad.stick + direction_of(held.contains(PadButton::up), held.contains(PadButton::down),
                                            held.contains(PadButton::left), held.contains(PadButton::right));
  std::optional<Intent> heading;
  if (length(way) > (pad.heading ? stick_releases : stick_engages)) {
    const Intent across = way.x > 0 ? Intent::right : Intent::left;
    const Intent upright = way.y > 0 ? Intent::down : Intent::up;
    heading = std::abs(way.x) > std::abs(way.y) ? across : upright;
  }
  if (std::exchange(pad.heading, heading) == heading) {
    return std::nullopt;
  }
  in_use_ = Device::gamepad;
  repeating_ = heading;
  until_repeat_ = first_repeat;
  return heading;
}

std::optional<Intent> Devices::wait(Seconds time) {
  until_repeat_ -= time;
  if (!repeating_ || until_repeat_ > Seconds{}) {
    return std::nullopt;
  }
  until_repeat_ = later_repeat;
  return repeating_;
}

Devices::Pad& Devices::pad_called(PadId id) {
  std::size_t socket = 0;
  while (std::ranges::any_of(pads_, [&](const auto& other) { return other.second.socket == socket; })) {
    ++socket;
  }
  return pads_.try_emplace(id, Pad{.socket = socket}).first->second;
}

/// With fewer pads than people, the first people have the keyboard.
bool Devices::is_held_by(Person person, const Pad& pad) const {
  const auto order = static_cast<std::size_t>(
      std::ranges::count_if(pads_, [&](const auto& other) { return other.second.socket < pad.socket; }));
  return person.of == 1 || order + person.of - std::min(person.of, pads_.size()) == person.index;
}

Device Devices::device_of(Person person) const {
  if (person.of == 1) {
    return in_use_;
  }
  return person.index + pads_.size() >= person.of ? Device::gamepad : Device::keyboard;
}

Controls Devices::controls(const Bindings& bindings, Person person, PadBindings on_pads) const {
  Controls hands;
  const auto take = [&](Vec2 stick, bool primary, bool secondary) {
    hands.stick += stick;
    hands.primary = hands.primary || primary;
    hands.secondary = hands.secondary || secondary;
  };
  for (std::size_t at = 0; at < bindings.size(); ++at) {
    const auto on = [&](Action action) {
      return (person.of == 1 || at == person.index) && keys_.has(bindings[at][action]);
    };
    take(direction_of(on(Action::up), on(Action::down), on(Action::left), on(Action::right)), on(Action::primary),
         on(Action::secondary));
  }
  for (const auto& [id, pad] : pads_) {
    const auto on = [&buttons = pad.buttons](PadButton button) { return buttons.has(button); };
    const auto is_spare_and_on = [&](PadButton button) {
      return button != on_pads.primary && button != on_pads.secondary && on(button);
    };
    if (is_held_by(person, pad)) {
      take(past_dead_zone(pad.stick) +
               direction_of(on(PadButton::up), on(PadButton::down), on(PadButton::left), on(PadButton::right)),
           on(on_pads.primary) || std::ranges::any_of(primary_buttons, is_spare_and_on),
           on(on_pads.secondary) || std::ranges::any_of(secondary_buttons, is_spare_and_on));
    }
  }
  if (person.index == 0) {
    take({}, clicks_.has(Action::primary), clicks_.has(Action::secondary));
    hands.pointer = pointer_steers_ && hands.stick == Vec2{} ? std::optional(pointer_) : std::nullopt;
  }
  hands.stick = {std::clamp(hands.stick.x, -1.F, 1.F), std::clamp(hands.stick.y, -1.F, 1.F)};
  return hands;
}

void Devices::forget_taps() {
  keys_.tapped.clear();
  clicks_.tapped.clear();
  for (auto& [id, pad] : pads_) {
    pad.buttons.tapped.clear();
  }
}

void Devices::release_buttons(const Bindings& bindings) {
  forget_taps();
  clicks_ = {};
  pointer_steers_ = false;
  pointer_rest_ = pointer_;
  for (const KeySet& keys : bindings) {
    keys_.held.erase(keys[Action::primary]);
  }
  for (auto& [id, pad] : pads_) {
    pad.buttons.held.erase(PadButton::south);
    pad.buttons.held.erase(PadButton::east);
  }
}

}  // namespace quarters::ui
