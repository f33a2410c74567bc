#include "app/arcade/timeline.hpp"

#include <cmath>
#include <ranges>

#include "ui/words.hpp"

namespace quarters::app {
namespace {

constexpr Seconds timeline_nudge{2};
/// A jump to a moment lands this long before it, so that it can be seen happening.
constexpr Seconds moment_lead{2};

std::string describe_moment(const ui::Moment& moment, std::span<const ui::SeatLabel> seats) {
  const bool is_named = moment.seat && index(*moment.seat) < seats.size();
  return is_named ? moment.label + " · " + seats[index(*moment.seat)].name : moment.label;
}

void jump_to_moment(ReplayPlayer& player, int direction) {
  const Ticks lead = to_ticks(moment_lead, player.tick_length());
  const Ticks now = player.now();
  Ticks target = direction > 0 ? player.last_tick() : player.first_tick();
  for (const ReplayPlayer::TimedMoment& timed : player.moments()) {
    const Ticks start = timed.tick - lead;
    if (direction > 0 && start > now) {
      target = std::min(target, start);
    } else if (direction < 0 && start < now - lead / 2) {
      target = start;
    }
  }
  player.seek(target);
}

}  // namespace

ui::Response timeline(ui::Ui& ui, ui::Rect area, ReplayPlayer& player, std::span<const ui::SeatLabel> seats) {
  namespace theme = ui::theme;
  const ui::Response response = ui.widget("timeline", area, {.is_default = true, .slides = true});
  const ui::Rect track = area.centred(area.width - 24, 6);
  const float span = ui::to_float(std::max(Ticks{1}, player.last_tick() - player.first_tick()).value);
  const auto place_of = [&](Ticks tick) {
    return track.at(ui::to_float((tick - player.first_tick()).value) / span, 0.5F);
  };

  if (response.press) {
    player.seek(player.first_tick() + Ticks{std::lround((response.press->x - track.x) / track.width * span)});
  } else if (response.slid != 0) {
    player.seek(player.now() + to_ticks(timeline_nudge, player.tick_length()) * std::int64_t{response.slid});
  } else if (const int direction = ui.take_step(ui::Intent::page_up, ui::Intent::page_down); direction != 0) {
    jump_to_moment(player, direction);
  }

  ui::Canvas& canvas = ui.canvas;
  const Vec2 head = place_of(player.now());
  canvas.box(area, {.fill = theme::raised.faded(response.glow),
                    .edge = ui.accent.faded(response.glow),
                    .edge_width = 2,
                    .corner = 10});
  canvas.box(track, {.fill = theme::ink});
  canvas.box({track.x, track.y, head.x - track.x, track.height}, {.fill = theme::muted});
  for (const auto& [tick, moment] : player.moments()) {
    // Seat 0's marks point up and its rival's down, so that they differ by more than colour.
    const Vec2 foot = place_of(tick);
    const float reach = moment.is_major ? 14 : 9;
    const bool is_rivals = moment.seat && index(*moment.seat) > 0;
    const Vec2 top = foot - Vec2{0, is_rivals ? 0 : reach};
    const Vec2 bottom = foot + Vec2{0, moment.seat && !is_rivals ? 0 : reach};
    canvas.line(top, bottom, moment.is_major ? 4 : 2,
                moment.seat ? ui::seat_colour(*moment.seat, ui.accent) : theme::amber);
    ui.tip(ui::Rect::around(foot, 10, area.height), describe_moment(moment, seats));
  }
  canvas.disc(head, 9, theme::ink);
  canvas.disc(head, 7, theme::text);
  return response;
}

}  // namespace quarters::app
