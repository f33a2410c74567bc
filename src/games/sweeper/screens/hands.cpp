#include "games/sweeper/screens/hands.hpp"

#include "games/sweeper/screens/shortcuts.hpp"
#include "games/sweeper/screens/sounds.hpp"
#include "ui/chimes.hpp"
#include "ui/tiles.hpp"

namespace quarters::sweeper {
namespace {

using ui::PointerButton;

Deed first_deed(const View& seen, Spot at) {
  if (seen.is_covered(at)) {
    return Deed::dig;
  }
  const Batch chain = plan(seen, Deed::chain, at);
  return chain.objection.empty() || chain.cost > Points{} ? Deed::chain : Deed::move;
}

bool is_flagged(const View& seen, Spot at) {
  return holds(seen.battle.field.sensed, at) || std::ranges::any_of(seen.battle.field.notes, [&](const Note& note) {
           return note.at == at && note.mark == Mark::mine;
         });
}

std::optional<PointerButton> take_button(ui::Ui& ui) {
  if (ui.is_repeating()) {
    return std::nullopt;
  }
  if (ui.take(ui::Action::secondary) || ui.take(shortcuts::seal)) {
    return PointerButton::secondary;
  }
  if (ui.take(ui::Action::primary) || ui.take(ui::Intent::accept)) {
    return PointerButton::primary;
  }
  return ui.take(shortcuts::note) ? std::optional(PointerButton::middle) : std::nullopt;
}

}  // namespace

void Hands::read(const Scene& scene, const Lattice& lattice) {
  ui::Ui& ui = scene.ui;
  const std::optional<Spot> pointed = lattice.cell_at(ui.devices.pointer());
  const ui::tiles::Nudge nudge = ui::tiles::take_nudge(ui).value_or(ui::tiles::Nudge{});
  cursor_ = ui.devices.in_use() == ui::Device::pointer ? pointed.value_or(cursor_) : cursor_;
  cursor_ = {std::clamp(cursor_.x + nudge.x, 0, lattice.size.width - 1),
             std::clamp(cursor_.y + nudge.y, 0, lattice.size.height - 1)};
  if (const auto* click = ui.event<ui::input::PointerChanged>(); click != nullptr && click->is_down && pointed) {
    act(scene, click->button);
  } else if (const std::optional<PointerButton> button = take_button(ui)) {
    act(scene, *button);
  }
}

void Hands::act(const Scene& scene, PointerButton button) const {
  const View& seen = scene.seen;
  if (button == PointerButton::middle) {
    scene.wishes.emplace_back(command::Pencil{cursor_.x, cursor_.y});
    scene.ui.play(sounds::pencil);
    return;
  }
  const Deed second = seen.is_covered(cursor_) ? Deed::seal : Deed::move;
  const Deed deed = button == PointerButton::primary ? first_deed(seen, cursor_) : second;
  if (deed == Deed::dig && is_flagged(seen, cursor_)) {
    scene.ui.notice = tr("That cell is marked as a mine. Seal it, rather than dig it.");
    scene.ui.play(ui::chimes::refuse);
    return;
  }
  scene.wishes.push_back(command_for(deed, cursor_));
  if (deed == Deed::move) {
    scene.ui.play(sounds::step);
  }
}

std::optional<Batch> Hands::aim(const Scene& scene, const Lattice& lattice) const {
  const ui::Ui& ui = scene.ui;
  if (!ui.has_input() || !lattice.size.contains(cursor_) ||
      (ui.devices.in_use() == ui::Device::pointer && !lattice.cell_at(ui.devices.pointer()))) {
    return std::nullopt;
  }
  return plan(scene.seen, first_deed(scene.seen, cursor_), cursor_);
}

std::string Hands::control(const ui::Ui& ui, PointerButton button) {
  const bool is_pointing = ui.devices.in_use() == ui::Device::pointer;
  switch (button) {
    case PointerButton::primary:
      break;
    case PointerButton::secondary:
      return is_pointing ? tr("Right click") : ui::name_for(ui, shortcuts::seal);
    case PointerButton::middle:
      return is_pointing ? tr("Middle click") : ui::name_for(ui, shortcuts::note);
  }
  return is_pointing ? tr("Click")
                     : ui::either(ui, ui.services.key_name(ui.preferences.keys[0][ui::Action::primary]), "A", "").keys;
}

ui::Hints Hands::hints(const ui::Ui& ui) {
  ui::Hints hints{{control(ui, PointerButton::primary), tr("Dig, chain or move")},
                  {control(ui, PointerButton::secondary), tr("Seal or move")},
                  {control(ui, PointerButton::middle), tr("Note")}};
  if (ui.devices.in_use() != ui::Device::pointer) {
    hints.insert(hints.begin(), ui::either(ui, "← ↑ ↓ →", tr("Stick"), tr("Choose")));
  }
  return hints;
}

std::string Hands::how_to(const ui::Ui& ui, Deed deed) {
  if (ui.devices.in_use() == ui::Device::pointer) {
    return deed == Deed::seal ? tr("Right click the green cell") : tr("Click the green cell");
  }
  return tr("Press {key} on the green cell",
            {{"key", control(ui, deed == Deed::seal ? PointerButton::secondary : PointerButton::primary)}});
}

}  // namespace quarters::sweeper
