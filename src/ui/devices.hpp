// The state of the keyboard, pointer and gamepads, and what it means to a menu and to a game.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>

#include "kernel/fields.hpp"
#include "ui/input.hpp"

namespace quarters::ui {

QUARTERS_ENUM(Action, up, down, left, right, primary, secondary)

using KeySet = EnumMap<Action, Key>;
/// For the two people who can share a keyboard. One person alone has both.
using Bindings = std::array<KeySet, 2>;

constexpr Bindings usual_bindings{KeySet{{Key::w, Key::s, Key::a, Key::d, Key::space, Key::left_shift}},
                                  KeySet{{Key::up, Key::down, Key::left, Key::right, Key::enter, Key::right_shift}}};

/// What a gamepad fires with, and uses a skill with. The buttons that are left over keep their usual use.
struct PadBindings {
  PadButton primary = PadButton::south;
  PadButton secondary = PadButton::east;
  QUARTERS_FIELDS(PadBindings, primary, secondary)
};

/// Keys that mean the same everywhere, and so cannot be bound.
bool is_reserved(Key key);
bool is_reserved(PadButton button);
/// Whatever had the key gets the old one, so that no action is ever left without.
void rebind(Bindings& bindings, std::size_t person, Action action, Key key);
void rebind(PadBindings& bindings, Action action, PadButton button);

/// As most gamepads label it.
std::string button_name(PadButton button);
/// Whether a menu moves or chooses with it.
bool works_menus(Key key);

enum class Device : std::uint8_t { keyboard, pointer, gamepad };

/// What a press means to a menu.
enum class Intent : std::uint8_t { up, down, left, right, accept, back, pause, next, previous, page_up, page_down };

/// One of the people at the machine.
struct Person {
  std::size_t index = 0;
  std::size_t of = 1;
};

/// One person's hands, for one tick.
struct Controls {
  Vec2 stick;
  bool primary = false;
  bool secondary = false;
  std::optional<Vec2> pointer;  ///< While they steer with it.
};

class Devices {
 public:
  std::optional<Intent> feed(const InputEvent& event);
  /// A direction held on a gamepad repeats, as a key does.
  std::optional<Intent> wait(Seconds time);

  /// A tap that was over before the tick still counts, until `forget_taps`.
  [[nodiscard]] Controls controls(const Bindings& bindings, Person person, PadBindings on_pads = {}) const;
  void forget_taps();
  /// A press that worked a menu must not also fire a shot: held buttons count again only once they are pressed again.
  void release_buttons(const Bindings& bindings);

  [[nodiscard]] Device in_use() const { return in_use_; }
  [[nodiscard]] Device device_of(Person person) const;
  /// False for a third or fourth person who lacks a gamepad.
  [[nodiscard]] bool can_serve(Person person) const {
    return person.index < usual_bindings.size() || device_of(person) == Device::gamepad;
  }
  [[nodiscard]] Vec2 pointer() const { return pointer_; }
  [[nodiscard]] bool is_held(Key key) const { return keys_.held.contains(key); }
  [[nodiscard]] bool is_control_held() const { return is_held(Key::left_control) || is_held(Key::right_control); }

 private:
  template <class Button>
  struct Buttons {
    std::set<Button> held;
    std::set<Button> tapped;

    void set(Button button, bool is_down) {
      if (is_down) {
        held.insert(button);
        tapped.insert(button);
      } else {
        held.erase(button);
      }
    }
    [[nodiscard]] bool has(Button button) const { return held.contains(button) || tapped.contains(button); }
  };

  struct Pad {
    std::size_t socket = 0;  ///< The lowest that was free, so that a pad plugged in again goes back to its person.
    Buttons<PadButton> buttons;
    Vec2 stick;
    std::optional<Intent> heading;
  };

  std::optional<Intent> key_changed(const input::KeyChanged& change);
  std::optional<Intent> pad_changed(const input::PadChanged& change);
  std::optional<Intent> turn(Pad& pad);
  Pad& pad_called(PadId id);
  [[nodiscard]] bool is_held_by(Person person, const Pad& pad) const;

  Buttons<Key> keys_;
  Buttons<Action> clicks_;
  std::map<PadId, Pad> pads_;
  Vec2 pointer_;
  Vec2 pointer_rest_;  ///< Where it was when something else last steered.
  bool pointer_steers_ = false;
  Device in_use_ = Device::keyboard;
  std::optional<Intent> repeating_;
  Seconds until_repeat_;
};

}  // namespace quarters::ui
