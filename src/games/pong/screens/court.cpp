#include "games/pong/screens/court.hpp"

#include <cmath>

#include "games/pong/screens/sounds.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pong {
namespace {

constexpr std::size_t trail_ticks = 22;
constexpr float recoil_per_second = 6;
constexpr float rush_per_second = 0.55F;
/// Each return sounds one step higher on this scale, so a long rally is heard to tighten.
constexpr std::array rally_notes{0, 2, 4, 5, 7, 9, 11, 12};

/// The court warms as the ball gets faster.
ui::Colour heat_of(Multiplier speed) {
  return ui::mix(ui::mix(theme::lime, theme::amber, 2 * (speed.value - 1)), theme::harm, 2 * (speed.value - 1.5F));
}

}  // namespace

void CourtScene::follow(const View& view, std::span<const Event> events, ui::Cues& cues) {
  before_ = std::exchange(now_, view);
  trail_.push_front(before_.ball.position);
  trail_.resize(std::min(trail_.size(), trail_ticks));
  if (now_.phase == Phase::serve) {
    trail_.clear();
  }
  if (before_.phase != now_.phase) {
    before_.ball = now_.ball;
  }
  for (const Event& event : events) {
    react(event, cues);
  }
}

void CourtScene::react(const Event& event, ui::Cues& cues) {
  const float speed = now_.speed_multiplier.value;
  const auto sound = [&](const ui::Sound& which, Vec2 place, int semitones) {
    cues.push_back({.sound = &which, .pan = (2 * place.x / now_.court.width.value) - 1, .semitones = semitones});
  };
  match(
      event,
      [&](const event::Served& served) {
        last_hitter_ = served.seat;
        recoil_[index(served.seat)] = 1;
        sound(sounds::serve, now_.ball.position, 0);
      },
      [&](const event::PaddleHit& hit) {
        last_hitter_ = hit.seat;
        recoil_[index(hit.seat)] = 1;
        effects_.burst({.place = hit.point,
                        .count = static_cast<int>(9 * speed),
                        .speed = 650 * speed,
                        .colour = colour_of(hit.seat),
                        .heading = {forward(hit.seat), hit.offset},
                        .spread = half_turn * 0.6F});
        effects_.flash(hit.point, 90, colour_of(hit.seat).faded(0.7F));
        effects_.shake(3 * (speed - 1));
        sound(sounds::hit, hit.point,
              rally_notes[std::min(rally_notes.size() - 1, static_cast<std::size_t>(std::max(0, hit.rally - 1)))]);
      },
      [&](const event::WallBounce& bounce) {
        effects_.burst({.place = bounce.point,
                        .count = 5,
                        .speed = 380,
                        .colour = theme::text,
                        .heading = {0, now_.ball.velocity.y}});
        sound(sounds::wall, bounce.point, 0);
      },
      [&](const event::Point& point) {
        effects_.burst({.place = point.point,
                        .count = 44,
                        .speed = 1300,
                        .colour = colour_of(point.winner),
                        .heading = {-forward(point.winner), 0},
                        .life = Seconds{0.7F}});
        effects_.flash(point.point, 300, colour_of(point.winner).faded(0.7F));
        effects_.shake(7);
        sound(sounds::point, point.point, point.winner == left_seat ? 0 : -5);
      },
      [&](const event::SpeedRose& /*rose*/) {
        rush_ = now_.winner ? 0 : 1;
        cues.push_back({.sound = &sounds::faster, .gain = rush_});
      },
      [&](const event::GameEnded& /*game*/) { cues.push_back({.sound = &sounds::game}); },
      // These come with a game's end, and the calls show them.
      [](const event::SetEnded& /*set*/) {}, [](const event::MatchEnded& /*match*/) {});
}

void CourtScene::animate(Seconds time) {
  effects_.animate(time);
  for (float& recoil : recoil_) {
    recoil = std::max(0.F, recoil - (recoil_per_second * time.value));
  }
  rush_ = std::max(0.F, rush_ - (rush_per_second * time.value));
}

ui::Camera CourtScene::draw(ui::Ui& ui, Rect area, float blend) const {
  const bool is_calm = ui.preferences.reduced_motion;
  const Rect floor = area.fitted(now_.court.width.value, now_.court.height.value);
  const ui::Camera steady{.origin = floor.at(0, 0), .scale = floor.width / now_.court.width.value};
  const ui::Camera camera{.origin = steady.origin + effects_.jolt(is_calm), .scale = steady.scale};
  draw_floor(ui.canvas, floor.moved(effects_.jolt(is_calm)));
  // Streaks race across the court when the ball speeds up.
  for (int streak = 0; streak < 18 && rush_ > 0 && !is_calm; ++streak) {
    const float lane = (ui::to_float(streak) + 0.5F) / 18;
    const float head = std::fmod((lane * 37.3F) + ((1 - rush_) * (1 - rush_) * 5), 1.F);
    const ui::Colour colour = heat_of(now_.speed_multiplier).faded(0.6F * std::sin(rush_ * half_turn.value));
    ui.canvas.add(ui::Stroke{.knots = {{floor.at(std::max(0.F, head - 0.2F), lane), 1, colour.faded(0)},
                                       {floor.at(head, lane), 3, colour}}});
  }
  for (const Seat seat : both_seats) {
    draw_paddle(ui.canvas, camera, seat, blend);
  }
  if (!now_.winner) {
    draw_ball(ui.canvas, camera, blend);
  }
  effects_.draw(ui.canvas, camera, is_calm);
  return steady;
}

void CourtScene::draw_floor(ui::Canvas& canvas, Rect floor) const {
  const ui::Colour heat = heat_of(now_.speed_multiplier);
  canvas.halo(floor, theme::corner, 16, heat.faded(0.12F + (0.5F * rush_)));
  canvas.box(floor.inset(-2),
             {.fill = ui::mix(ui::Colour::rgb(0x0A1220), heat, 0.025F), .edge = heat.faded(0.45F), .edge_width = 2});
  constexpr std::size_t dashes = 21;
  const Rect net = floor.centred(3, floor.height * 0.96F);
  for (std::size_t dash = 0; dash < dashes; ++dash) {
    canvas.box(net.row(dash, dashes, net.height / dashes / 2), {.fill = heat.faded(0.25F)});
  }
  canvas.ring(floor.centre(), floor.height * 0.15F, 2, heat.faded(0.1F));
}

void CourtScene::draw_paddle(ui::Canvas& canvas, ui::Camera camera, Seat seat, float blend) const {
  const Paddle& paddle = now_.paddle(seat);
  const float recoil = recoil_[index(seat)];
  const Vec2 centre =
      camera(between(before_.paddle(seat).position, paddle.position, blend) - Vec2{forward(seat) * 8 * recoil, 0});
  const float width = paddle.width.value * camera.scale;
  if (paddle.length < paddle.full_length) {
    canvas.box(Rect::around(centre, width, paddle.full_length.value * camera.scale),
               {.edge = colour_of(seat).faded(0.3F)});
  }
  const Rect body = Rect::around(centre, width, paddle.length.value * camera.scale);
  canvas.add(ui::Glow{.area = body.inset(-width * 2.2F), .colour = colour_of(seat).faded(0.4F + (0.4F * recoil))});
  canvas.box(body, {.fill = ui::mix(colour_of(seat), theme::white, 0.7F * recoil), .sheen = 0.2F});
}

void CourtScene::draw_ball(ui::Canvas& canvas, ui::Camera camera, float blend) const {
  const Vec2 centre = camera(between(before_.ball.position, now_.ball.position, blend));
  const float radius = std::max(3.F, now_.ball.radius.value * camera.scale);
  const ui::Colour colour = colour_of(last_hitter_);
  Vec2 from = centre;
  float left = 1;
  // In separate pieces, because a bounce is too sharp a corner for one ribbon.
  for (const Vec2 place : trail_) {
    const float next = left - (1.F / trail_ticks);
    canvas.add(ui::Stroke{.knots = {{from, radius * 1.2F * left, colour.faded(0.55F * left)},
                                    {camera(place), radius * 1.2F * next, colour.faded(0.55F * next)}},
                          .blur = 3});
    from = camera(place);
    left = next;
  }
  canvas.glow(centre, radius * (2.5F + (2 * now_.speed_multiplier.value)),
              ui::mix(heat_of(now_.speed_multiplier), theme::white, 0.4F).faded(0.55F));
  canvas.disc(centre, radius, theme::white);
}

}  // namespace quarters::pong
