#include "ui/effects.hpp"

#include <cmath>
#include <ranges>

#include "ui/furniture.hpp"

namespace quarters::ui {
namespace {

constexpr std::size_t most_sparks = 600;
constexpr Seconds floater_life{0.95F};
constexpr Seconds flash_life{0.22F};
constexpr float spark_drag = 4.5F;
constexpr float shake_decay = 11;

template <class Thing>
void grow_older(std::vector<Thing>& things, Seconds time, auto life_of) {
  for (Thing& thing : things) {
    thing.age += time;
  }
  std::erase_if(things, [&](const Thing& thing) { return thing.age >= life_of(thing); });
}

}  // namespace

void Effects::burst(const Burst& spec) {
  const Radians spread = spec.heading == Vec2{} ? full_turn : spec.spread;
  for (int made = 0; made < spec.count && sparks_.size() < most_sparks; ++made) {
    const Vec2 direction = unit_vector(angle_of(spec.heading) + spread * rng_.between(-0.5F, 0.5F));
    const float speed = spec.speed * rng_.between(0.35F, 1);
    const Seconds life = spec.life * rng_.between(0.6F, 1.2F);
    sparks_.push_back({.place = spec.place, .velocity = direction * speed, .colour = spec.colour, .life = life});
  }
}

void Effects::ripple(Vec2 place, float from_radius, float to_radius, Colour colour, Seconds life) {
  ripples_.push_back(
      {.place = place, .from_radius = from_radius, .to_radius = to_radius, .colour = colour, .life = life});
}

void Effects::flash(Vec2 place, float radius, Colour colour) {
  flashes_.push_back({.place = place, .to_radius = radius, .colour = colour, .life = flash_life});
}

void Effects::animate(Seconds time) {
  if (time <= Seconds{}) {
    return;
  }
  const float kept = std::exp(-spark_drag * time.value);
  for (Spark& spark : sparks_) {
    spark.place += spark.velocity * time.value;
    spark.velocity = spark.velocity * kept;
  }
  const auto own_life = [](const auto& thing) { return thing.life; };
  grow_older(sparks_, time, own_life);
  grow_older(ripples_, time, own_life);
  grow_older(flashes_, time, own_life);
  grow_older(floaters_, time, [](const Floater& /*floater*/) { return floater_life; });
  shake_ = shake_ > 0.2F ? shake_ * std::exp(-shake_decay * time.value) : 0;
  jolt_ = unit_vector(full_turn * rng_.unit()) * shake_;
}

void Effects::draw(Canvas& canvas, Camera camera, bool reduced_motion) const {
  for (const Ripple& ripple : ripples_) {
    const float share = ripple.age / ripple.life;
    const float radius = std::lerp(ripple.from_radius, ripple.to_radius, ease_out(share)) * camera.scale;
    canvas.ring(camera(ripple.place), radius, 1 + (3 * (1 - share)), ripple.colour.faded(1 - share));
    canvas.ring(camera(ripple.place), radius, 0, ripple.colour.faded(0.4F * (1 - share)), std::min(14.F, radius));
  }
  for (const Spark& spark : sparks_) {
    const float left = 1 - (spark.age / spark.life);
    canvas.add(Stroke{.knots = {{camera(spark.place - spark.velocity * 0.06F), 0.8F, spark.colour.faded(0.3F * left)},
                                {camera(spark.place), 1.2F + (1.6F * left),
                                 mix(spark.colour, theme::white, left * 0.5F).faded(2 * left)}}});
  }
  if (!reduced_motion) {
    for (const Ripple& flash : flashes_) {
      canvas.glow(camera(flash.place), flash.to_radius * camera.scale,
                  flash.colour.faded(1 - (flash.age / flash.life)));
    }
  }
}

void Effects::draw_text(Canvas& canvas, Camera camera) const {
  std::vector<Rect> taken;
  // The newest first: one that it would lie on gives way, so that each can be read.
  for (const Floater& floater : std::views::reverse(floaters_)) {
    const float share = floater.age / floater_life;
    const float opacity = std::min(1.F, 3 * (1 - share));
    const Rect line = Rect::around(camera(floater.place) + floater.drift * (0.62F + (0.38F * ease_out(share))), 240,
                                   floater.font.size * 1.5F);
    const float above = floater.caption.empty() ? 0 : 17;
    const Rect ink = Rect::around(
        line.centre() - Vec2{0, above / 2},
        std::max(canvas.width_of(floater.text, floater.font), canvas.width_of(floater.caption, theme::small_strong)),
        floater.font.size + above);
    if (std::ranges::any_of(
            taken, [&](Rect newer) { return newer.inset(-ink.width / 2, -ink.height / 2).contains(ink.centre()); })) {
      continue;
    }
    taken.push_back(ink);
    const auto outlined = [&](Rect area, const std::string& text, Font font, float zoom) {
      if (!text.empty()) {
        canvas.box(area.centred((canvas.width_of(text, font) * zoom) + 10, font.size * zoom * 1.2F),
                   {.fill = theme::ink.faded(0.7F * opacity), .corner = 7});
      }
      canvas.label(area, text, {font, floater.colour.faded(opacity), Align::centre, zoom});
    };
    outlined(line, floater.text, floater.font, 1.4F - (0.4F * ease_out(share * 6)));
    outlined({line.x, line.y - 17, line.width, 22}, floater.caption, theme::small_strong, 1);
  }
}

}  // namespace quarters::ui
