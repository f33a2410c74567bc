#include "games/top/screens/coach.hpp"

#include "games/top/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr Seconds time_to_read{4.5F};

}  // namespace

bool Coach::is_learnt(const View& world, std::span<const Event> events) const {
  const Top& pupil = world.tops.front();
  const auto has_dealt = [&](DamageKind kind) {
    return std::ranges::any_of(events, [&](const Event& any) {
      const auto* blow = std::get_if<event::Damage>(&any);
      return blow != nullptr && blow->src == pupil.id && blow->kind == kind;
    });
  };
  switch (lesson_) {
    case Lesson::steer:
      return length(pupil.velocity) > world.stats(pupil).move_speed.value * 0.6F;
    case Lesson::ram:
      return has_dealt(DamageKind::collision);
    case Lesson::weapon:
      return has_dealt(world.loadout(pupil).ranged ? DamageKind::projectile : DamageKind::melee);
    case Lesson::skill:
      return !world.loadout(pupil).skill || is_running(pupil.skill_cooldown);
    case Lesson::win:
    case Lesson::done:
      break;
  }
  return true;
}

void Coach::follow(const View& world, std::span<const Event> events) {
  if (world.phase != Phase::fight || lesson_ == Lesson::done) {
    return;
  }
  shown_ += Ticks{1};
  is_done_ = is_done_ || is_learnt(world, events);
  if (is_done_ && world.seconds(shown_) > time_to_read) {
    lesson_ = static_cast<Lesson>(static_cast<int>(lesson_) + 1);
    shown_ = {};
    is_done_ = false;
  }
}

void Coach::draw(ui::Ui& ui, const View& world, ui::Person pupil, Rect card) const {
  if (lesson_ == Lesson::done || world.phase == Phase::round_over) {
    return;
  }
  const Loadout& loadout = world.loadouts.front();
  const auto keys = [&](ui::Grip grip) { return ui::Blank{"keys", ui::hint_for(ui, pupil, {.grip = grip}).keys}; };
  const std::array words{
      ui.devices.device_of(pupil) == ui::Device::pointer
          ? tr("Your top makes for the pointer. The floor has no friction, so it needs room to stop.")
          : tr("Steer with {keys}. The floor has no friction, so steer the other way to stop.",
               {keys(ui::Grip::steer)}),
      tr("Spin is health. Take a run-up and ram your rival: the faster top deals most of a crash."),
      loadout.ranged ? tr("Hold {keys} to shoot, and let go before the gun overheats.", {keys(ui::Grip::primary)})
                     : tr("Your blades hit by themselves. Brush past your rival to cut it."),
      tr("Use your skill with {keys}. Its dial, on the left, shows when it is ready.",
         {keys(loadout.ranged ? ui::Grip::secondary : ui::Grip::primary)}),
      tr("Run your rival's spin down to nothing to take the round.")};
  const ui::Colour colour = is_done_ ? theme::lime : theme::amber;
  ui.canvas.halo(card, theme::corner, 14, colour.faded(0.25F));
  ui.canvas.box(card, {.fill = theme::panel, .edge = colour, .edge_width = 2});
  Rect inside = card.inset(16, 12);
  Rect head = inside.cut_top(24, 6);
  ui.canvas.icon(is_done_ && lesson_ != Lesson::win ? "ui/check" : "ui/bulb", head.cut_left(20, 8).centre(), 20,
                 colour);
  const auto place = static_cast<std::size_t>(lesson_);
  ui::caption(
      ui.canvas, head,
      tr("Lesson {number} of {lessons}", {{"number", static_cast<int>(place) + 1}, {"lessons", std::ssize(words)}}),
      colour);
  ui.canvas.paragraph(inside, words[place], {.font = theme::strong});
}

}  // namespace quarters::top
