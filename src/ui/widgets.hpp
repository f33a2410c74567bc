// The controls that screens are made of. Each works by pointer, keyboard and gamepad.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace quarters::ui {

struct Button {
  std::string label;
  std::string icon;
  bool is_primary = false;  ///< Filled with the accent, and focused first.
  bool is_enabled = true;
  std::string tip;
};

/// True when it is pressed.
bool button(Ui& ui, std::string_view id, Rect area, const Button& spec);

/// A button beside a board, where the directions move a cursor and never the focus. It is pressed by the pointer, or by
/// its shortcut, which it shows.
bool hot_button(Ui& ui, Rect area, const Button& spec, const Shortcut& shortcut, bool is_on = false);

/// The frame of something that can be focused, and perhaps chosen. The caller draws its contents.
Response tile(Ui& ui, std::string_view id, Rect area, bool is_chosen, const Behaviour& behaviour = {});

/// A value between two arrows, for a column of controls: left and right step it. Returns -1 or 1 when it is stepped.
int chooser(Ui& ui, std::string_view id, Rect area, std::string_view value);

/// The same for a row, where left and right must pass through: the arrows are buttons, `ID.less` and `ID.more`.
int stepper(Ui& ui, std::string_view id, Rect area, std::string_view value);

/// Returns whether the percentage changed.
bool slider(Ui& ui, std::string_view id, Rect area, int& percent);

/// Returns whether it changed.
bool toggle(Ui& ui, std::string_view id, Rect area, bool& is_on);

/// A toggle with its label, in a frame. True when it is pressed.
bool switch_row(Ui& ui, std::string_view id, Rect area, const Button& words, bool is_on);

/// A row of names, of which one is chosen. The bumpers and the page keys also change it.
void tabs(Ui& ui, std::string_view id, Rect area, std::span<const std::string> names, std::size_t& chosen);

/// The item that many steps on from `at`, going round the ends.
std::size_t stepped(std::size_t at, int steps, std::size_t count);

/// Shows a long list a page at a time. Every row on a page is whole and can be reached, with any device.
class Pager {
 public:
  /// Draws the page buttons in `area` if there is more than one page.
  void update(Ui& ui, std::string_view id, Rect area, std::size_t items, std::size_t per_page);
  void show(std::size_t item, std::size_t per_page) { page_ = item / per_page; }

  [[nodiscard]] std::size_t first() const { return first_; }
  [[nodiscard]] std::size_t end() const { return end_; }

 private:
  std::size_t page_ = 0;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace quarters::ui
