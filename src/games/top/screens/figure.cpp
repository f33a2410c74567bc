#include "games/top/screens/figure.hpp"

#include "kernel/maths.hpp"

namespace quarters::top {
namespace {

struct Tier {
  Slot slot;
  float height;
  float turns;  ///< For each turn of the weapon. Whole, so that nothing jumps when the angle wraps.
};

constexpr auto tiers = std::to_array<Tier>({{Slot::chassis, 0, 2},
                                            {Slot::weapon_wheel, 0.35F, 1},
                                            {Slot::top, 0.6F, 3},
                                            {Slot::shaft, 0.85F, 2},
                                            {Slot::trait_screw, 1, 1}});

/// The art is four radii across.
constexpr float art_span = 4;

/// The art shows the shipped blades. Those of a Workshop part are drawn over it as they really are.
void draw_own_blades(ui::Canvas& canvas, const Melee& melee, const Figure& figure, Vec2 centre) {
  for (int blade = 0; blade < melee.blades; ++blade) {
    const Vec2 way = unit_vector(figure.weapon_angle + full_turn * (ui::to_float(blade) / ui::to_float(melee.blades)));
    const Vec2 tip = centre + way * (figure.radius * (1 + melee.reach));
    for (const float side : {-0.2F, 0.2F}) {
      canvas.line(centre + (way * 0.8F + perpendicular(way) * side) * figure.radius, tip, figure.radius * 0.09F,
                  (side > 0 ? ui::theme::white : figure.colour).faded(figure.opacity));
    }
  }
}

}  // namespace

void draw_figure(ui::Canvas& canvas, const Rules& rules, const Build& build, const Figure& figure) {
  for (const Tier& tier : tiers) {
    if (const Part* part = rules.part(build, tier.slot)) {
      const bool has_own_blades = part->melee && build[tier.slot].starts_with(OwnPart::mark);
      if (has_own_blades) {
        draw_own_blades(canvas, *part->melee, figure, figure.centre + figure.lean * (figure.radius * tier.height));
      }
      canvas.add(
          ui::Sprite{.skin = "top/layers/" + std::string(part->skin.view()),
                     .centre = figure.centre + figure.lean * (figure.radius * tier.height),
                     .size = figure.radius * art_span,
                     .accent = figure.colour,
                     .angle = tier.slot == Slot::weapon_wheel ? figure.weapon_angle : wrap(figure.angle * tier.turns),
                     .opacity = figure.opacity * (has_own_blades && !part->ranged ? 0.25F : 1)});
    }
  }
}

void Turntable::turn(const ui::Ui& ui) {
  constexpr float turns_a_second = 0.07F;
  if (!ui.preferences.reduced_motion) {
    angle_ = wrap(angle_ + full_turn * (turns_a_second * ui.elapsed().value));
  }
}

void Turntable::draw(ui::Canvas& canvas, const Rules& rules, const Build& build, ui::Rect area,
                     ui::Colour colour) const {
  const float room = std::min(area.width, area.height) / 2;
  canvas.disc(area.centre(), room, ui::theme::ink.faded(0.7F));
  canvas.ring(area.centre(), room, 1.5F, colour.faded(0.3F));
  canvas.glow(area.centre(), room, colour.faded(0.4F));
  draw_figure(
      canvas, rules, build,
      {.centre = area.centre(), .radius = room * 0.48F, .colour = colour, .angle = angle_, .weapon_angle = angle_});
}

}  // namespace quarters::top
