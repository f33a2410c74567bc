#include "games/mines/screens/hands.hpp"

#include "games/mines/screens/shortcuts.hpp"
#include "ui/tiles.hpp"

namespace quarters::mines {
namespace {

using ui::PointerButton;

constexpr float drag_slack = 14;
constexpr int long_stride = 5;

Command open_up(const View& seen, Spot at) {
  return glyph::is_number(seen.at(at)) ? Command{command::Chord{at.x, at.y}} : Command{command::Dig{at.x, at.y}};
}

}  // namespace

std::optional<Command> Hands::read(ui::Ui& ui, const View& seen, Viewport& viewport) {
  if (!ui.has_input()) {
    *this = Hands(cursor_);
    return std::nullopt;
  }
  const std::optional<Command> pointed = read_pointer(ui, seen, viewport);
  return pointed ? pointed : read_buttons(ui, seen, viewport);
}

std::optional<Command> Hands::read_pointer(ui::Ui& ui, const View& seen, Viewport& viewport) {
  const Vec2 pointer = ui.devices.pointer();
  const auto* change = ui.event<ui::input::PointerChanged>();
  if (ui.event<ui::input::PointerMoved>() != nullptr && grabbed_ &&
      (is_spent_ || (!viewport.shows_all() && length(pointer - *grabbed_) > drag_slack))) {
    viewport.pan(pointer - *grabbed_);
    grabbed_ = pointer;
    is_spent_ = true;
  }
  const std::optional<Spot> at = viewport.cell_at(pointer);
  cursor_ = ui.devices.in_use() == ui::Device::pointer ? at.value_or(cursor_) : cursor_;
  if (change == nullptr) {
    return std::nullopt;
  }
  if (change->is_down && change->button == PointerButton::middle && at) {
    grabbed_ = pointer;
  }
  return change->is_down ? press(seen, change->button, at) : let_go(seen, change->button, at);
}

std::optional<Command> Hands::press(const View& seen, PointerButton button, std::optional<Spot> at) {
  if (!at) {
    return std::nullopt;
  }
  is_spent_ = false;
  is_left_down_ = is_left_down_ || button == PointerButton::primary;
  is_right_down_ = is_right_down_ || button == PointerButton::secondary;
  if (button == PointerButton::secondary && !is_left_down_ && !glyph::is_number(seen.at(*at))) {
    return command::Flag{at->x, at->y};
  }
  return std::nullopt;
}

std::optional<Command> Hands::let_go(const View& seen, PointerButton button, std::optional<Spot> at) {
  const bool chords = is_chording();
  const bool digs = button == PointerButton::primary && is_left_down_;
  is_left_down_ = is_left_down_ && button != PointerButton::primary;
  is_right_down_ = is_right_down_ && button != PointerButton::secondary;
  grabbed_ = button == PointerButton::middle ? std::nullopt : grabbed_;
  if (!(chords || digs) || std::exchange(is_spent_, true) || !at) {
    return std::nullopt;
  }
  return chords ? Command{command::Chord{at->x, at->y}} : open_up(seen, *at);
}

std::optional<Command> Hands::read_buttons(ui::Ui& ui, const View& seen, Viewport& viewport) {
  if (const std::optional<ui::tiles::Nudge> nudge = ui::tiles::take_nudge(ui)) {
    const int stride = ui.devices.is_control_held() ? long_stride : 1;
    cursor_ = {std::clamp(cursor_.x + (stride * nudge->x), 0, seen.size.width - 1),
               std::clamp(cursor_.y + (stride * nudge->y), 0, seen.size.height - 1)};
    viewport.bring_into_view(cursor_);
    return std::nullopt;
  }
  if (ui.is_repeating()) {
    return std::nullopt;
  }
  if (ui.take(ui::Action::secondary) || ui.take(shortcuts::flag)) {
    return command::Flag{cursor_.x, cursor_.y};
  }
  if (ui.take(ui::Action::primary) || ui.take(ui::Intent::accept)) {
    cursor_ = seen.phase == Phase::ready ? seen.first_click.value_or(cursor_) : cursor_;
    return open_up(seen, cursor_);
  }
  return std::nullopt;
}

std::vector<Spot> Hands::pressed(const ui::Ui& ui, const View& seen, const Viewport& viewport) const {
  const std::optional<Spot> at = viewport.cell_at(ui.devices.pointer());
  if (!at || is_spent_ || seen.is_over() || !(is_left_down_ || is_chording())) {
    return {};
  }
  std::vector<Spot> cells{*at};
  if (is_chording() || glyph::is_number(seen.at(*at))) {
    std::ranges::copy(seen.size.neighbours(*at), std::back_inserter(cells));
  }
  std::erase_if(cells, [&](Spot cell) { return seen.at(cell) != glyph::covered; });
  return cells;
}

}  // namespace quarters::mines
