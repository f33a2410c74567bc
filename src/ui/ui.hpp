// An immediate-mode interface: each pass, a screen declares its widgets and learns what was done to them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/focus.hpp"
#include "ui/shortcuts.hpp"
#include "ui/sound.hpp"

namespace quarters::ui {

/// What the player has chosen that a screen must respect.
struct Preferences {
  int text_percent = 100;
  bool reduced_motion = false;
  Bindings keys = usual_bindings;
  PadBindings pad;
  Rebindings shortcuts;
  int pace = 1;  ///< How fast a turn plays out. A screen may change it.

  static constexpr void fields(auto&& field) {
    field("text_percent", &Preferences::text_percent, within(100, 150));
    field("reduced_motion", &Preferences::reduced_motion);
    field("keys", &Preferences::keys);
    field("pad", &Preferences::pad);
    field("shortcuts", &Preferences::shortcuts);
    field("pace", &Preferences::pace, within(1, 4));
  }
};

struct Behaviour {
  bool is_enabled = true;
  bool is_default = false;  ///< The last of these has the focus when its screen opens.
  bool slides = false;      ///< Takes left and right for itself.
  std::string tip;
};

struct Response {
  bool focused = false;
  bool activated = false;
  bool clicked = false;       ///< Activated by the pointer.
  int slid = 0;               ///< -1 for left, 1 for right.
  std::optional<Vec2> press;  ///< Where the pointer is, while it is held down on the widget.
  float glow = 0;             ///< Eases between 0 and 1 with the focus.
};

/// A pass sees at most one event. Input goes to the last scope that the previous pass opened, so a modal blocks
/// everything beneath it.
class Ui {
 public:
  /// Dims the screen, and takes all input, for as long as it lives.
  class Modal {
   public:
    Modal(Ui& ui, std::string_view name, float dimming = 0.78F);
    Modal(const Modal&) = delete;
    Modal& operator=(const Modal&) = delete;
    ~Modal() { ui_.scope_ = std::move(outer_); }

   private:
    Ui& ui_;
    std::string outer_;
    Canvas::OnLayer layer_;
  };

  explicit Ui(Services& platform) : canvas(platform), services(platform) {}

  void begin(const InputEvent* event, Seconds time);
  void end();

  /// Names the screen, or the page of it, whose widgets follow. Each remembers its focus.
  void enter(std::string_view scope);
  void forget(std::string_view scope);
  [[nodiscard]] bool has_input() const { return scope_ == active_; }

  Response widget(std::string_view id, Rect area, const Behaviour& behaviour = {});
  /// A tooltip on hover, for something that is not a widget.
  void tip(Rect area, std::string text);
  void focus(std::string_view id) { focus_[scope_] = id; }

  /// Whether this pass brings the intent, which is then used up.
  bool take(Intent intent);
  /// The same for a press of the key, or of the button.
  bool take(Key key);
  bool take(PadButton button);
  /// The same for either of the keys that are bound to the action.
  bool take(Action action) { return take(preferences.keys[0][action]) || take(preferences.keys[1][action]); }
  /// The same for the key or the button that the shortcut now has.
  bool take(const Shortcut& shortcut);
  /// -1 or 1 if this pass brings one of the two, and otherwise 0.
  int take_step(const auto& less, const auto& more) { return (take(more) ? 1 : 0) - (take(less) ? 1 : 0); }
  /// Whether this pass brings only the repeat of a key that is being held.
  [[nodiscard]] bool is_repeating() const {
    const auto* key = event<input::KeyChanged>();
    return key != nullptr && key->is_repeat;
  }
  /// This pass's event, if it is one of these and is for the present scope.
  template <class Event>
  [[nodiscard]] const Event* event() const {
    return has_input() ? std::get_if<Event>(event_) : nullptr;
  }
  void use_up_event();
  /// While this is called each pass, letters and the space bar type rather than navigate.
  void want_text(Rect field) { text_field_ = field; }
  /// Where text is being typed, if it is.
  [[nodiscard]] std::optional<Rect> text_field() const { return text_field_; }

  void play(const Sound& sound) { cues.push_back({.sound = &sound}); }
  [[nodiscard]] Seconds elapsed() const { return elapsed_; }

  // What the last pass left, by which tests and `shot` find their way.
  [[nodiscard]] const std::vector<Stop>& stops() const { return stops_; }
  [[nodiscard]] const std::string& active_scope() const { return active_; }
  [[nodiscard]] std::string_view focused() const;

  Canvas canvas;
  Services& services;
  Devices devices;
  Preferences preferences;
  Colour accent = theme::cyan;
  Cues cues;
  std::string notice;              ///< A line for the arcade to show for a moment.
  bool waits_for_errands = false;  ///< In a rehearsal, so as to be the same every time.

 private:
  struct Tip {
    Rect area;
    std::string text;
  };

  void follow_pointer(std::string_view id, Rect area, Response& response);
  float ease_glow(std::string_view id, bool focused);
  void move_focus();
  void show_tip();

  const InputEvent* event_ = nullptr;
  std::optional<Intent> intent_;
  Seconds elapsed_;
  std::string scope_;
  std::string last_scope_;
  std::string active_;
  std::vector<Stop> stops_;                                ///< Of the last scope.
  std::map<std::string, std::string, std::less<>> focus_;  ///< By scope.
  std::map<std::string, float, std::less<>> glows_;
  std::string pressed_;
  std::optional<Rect> text_field_;
  bool has_pointed_ = false;  ///< Whether the pointer has moved on this screen, or was only left lying there.
  std::optional<Tip> tip_;
  Rect tip_area_;
  Seconds tip_age_;
};

}  // namespace quarters::ui
