#include "games/mines/screens/picture.hpp"

#include <cmath>

#include "games/mines/screens/sounds.hpp"
#include "kernel/overloaded.hpp"
#include "ui/tiles.hpp"

namespace quarters::mines {
namespace {

namespace tiles = ui::tiles;
using ui::to_float;

constexpr Seconds lift_time{0.12F};
constexpr Seconds wave_a_cell{0.012F};
constexpr Seconds longest_wave{0.2F};
constexpr Seconds time_to_show_the_mines{0.7F};
constexpr ui::Colour flag_colour = theme::amber;

Vec2 middle_of(int x, int y) { return {to_float(x) + 0.5F, to_float(y) + 0.5F}; }

bool is_mine(const View& seen, Spot at) { return seen.is_over() && minefield::cell(seen.layout, at) == glyph::mine; }

ui::Colour miniature_colour(const View& seen, Spot at) {
  const char shown = seen.at(at);
  if (shown == glyph::flag || is_mine(seen, at)) {
    return shown == glyph::flag || seen.phase == Phase::won ? flag_colour : theme::harm;
  }
  if (shown == glyph::covered) {
    return tiles::covered;
  }
  return mix(tiles::floor, tiles::colour_of(shown - '0'), shown == '0' ? 0 : 0.3F);
}

/// Cells that touch no number all have the same chance, which the line under the board gives.
bool is_worth_a_figure(const View& seen, Spot at) {
  return std::ranges::any_of(seen.size.neighbours(at), [&](Spot beside) { return glyph::is_number(seen.at(beside)); });
}

/// A solid line where the board ends, and arrows where it goes on out of sight.
void draw_edges(ui::Canvas& canvas, Size board, const Viewport& viewport) {
  const Rect frame = viewport.area().inset(-7);
  const Spot first = viewport.corner();
  const Size shown = viewport.shown();
  const std::array<std::pair<Vec2, bool>, 4> sides{{{{-1, 0}, first.x > 0},
                                                    {{0, -1}, first.y > 0},
                                                    {{1, 0}, first.x + shown.width < board.width},
                                                    {{0, 1}, first.y + shown.height < board.height}}};
  for (const auto& [out, goes_on] : sides) {
    const Vec2 along = perpendicular(out);
    const auto point = [&, way = out](float share) {
      return frame.at(0.5F + ((way.x + (along.x * share)) / 2), 0.5F + ((way.y + (along.y * share)) / 2));
    };
    if (!goes_on) {
      canvas.line(point(-0.98F), point(0.98F), 3, theme::violet);
      continue;
    }
    for (const float share : {-0.75F, -0.25F, 0.25F, 0.75F}) {
      canvas.line(point(share) - along * 7 - out * 3, point(share) + out * 4, 2.5F, theme::text);
      canvas.line(point(share) + along * 7 - out * 3, point(share) + out * 4, 2.5F, theme::text);
    }
  }
}

}  // namespace

void Picture::follow(const View& seen, std::span<const Event> events, ui::Cues& cues) {
  std::optional<Spot> source;
  int highest = 0;
  for (const Event& event : events) {
    match(
        event,
        [&](const event::CellRevealed& cell) {
          const Spot at{cell.x, cell.y};
          source = source.value_or(at);
          highest = std::max(highest, cell.number);
          lifting_.push_back({at, -std::min(longest_wave, wave_a_cell * to_float(distance(at, *source)))});
        },
        [&](const event::FlagChanged& flag) {
          cues.push_back({.sound = flag.is_planted ? &sounds::flag : &sounds::unflag});
          effects_.ripple(middle_of(flag.x, flag.y), 0.3F, 0.75F, flag_colour.faded(0.7F), Seconds{0.18F});
        },
        [&](const event::Swept& swept) {
          cues.push_back(swept.cells > 8 ? ui::Cue{.sound = &sounds::cascade}
                                         : ui::Cue{.sound = &sounds::dig, .semitones = 2 * highest});
        },
        [&](const event::Exploded& blast) {
          const Vec2 place = middle_of(blast.x, blast.y);
          cues.push_back({.sound = &sounds::blast});
          effects_.burst({.place = place, .count = 40, .speed = 9, .colour = theme::amber, .life = Seconds{0.7F}});
          effects_.ripple(place, 0.4F, 4, theme::harm, Seconds{0.5F});
          effects_.flash(place, 5, theme::harm);
          effects_.shake(9);
          since_the_end_ = {};
        },
        [&](const event::Cleared& /*cleared*/) {
          cues.push_back({.sound = &sounds::cleared});
          const Spot last = source.value_or(seen.first_click.value_or(Spot{}));
          for (const ui::Colour colour : {theme::violet, theme::amber, theme::lime}) {
            effects_.burst({.place = middle_of(last.x, last.y),
                            .count = 24,
                            .speed = 10,
                            .colour = colour,
                            .life = Seconds{0.9F}});
          }
          effects_.ripple(middle_of(last.x, last.y), 0.5F, 6, theme::violet, Seconds{0.7F});
        });
  }
}

void Picture::animate(Seconds time) {
  for (Lifting& lifting : lifting_) {
    lifting.age += time;
  }
  std::erase_if(lifting_, [](const Lifting& lifting) { return lifting.age > lift_time; });
  since_the_end_ = std::min(since_the_end_ + time, Seconds{100});
  effects_.animate(time);
}

void Picture::draw_cell(ui::Canvas& canvas, const View& seen, Spot at, Rect cell) const {
  const char shown = seen.at(at);
  const float reach = to_float(std::max(seen.size.width, seen.size.height)) * (since_the_end_ / time_to_show_the_mines);
  const bool is_exposed = seen.blast && to_float(distance(at, *seen.blast)) <= reach;
  if (glyph::is_number(shown)) {
    tiles::draw_number(canvas, cell, shown - '0');
  } else if (shown == glyph::flag || seen.phase == Phase::won) {
    const bool is_wrong = is_exposed && !is_mine(seen, at);
    canvas.icon("ui/flag", cell.centre(), cell.width * 0.66F, is_wrong ? theme::muted : flag_colour);
    if (is_wrong) {
      canvas.line(cell.at(0.15F, 0.85F), cell.at(0.85F, 0.15F), 3, theme::harm);
    }
  } else if (is_exposed && is_mine(seen, at)) {
    canvas.icon("ui/mine", cell.centre(), cell.width * 0.7F, at == seen.blast ? theme::white : theme::harm);
  }
}

void Picture::draw(ui::Ui& ui, const View& seen, const Viewport& viewport, std::span<const Spot> pressed) const {
  ui::Canvas& canvas = ui.canvas;
  const Vec2 jolt = effects_.jolt(ui.preferences.reduced_motion);
  canvas.box(viewport.area().inset(-8).moved(jolt), {.fill = theme::panel, .edge = theme::line});
  if (!viewport.shows_all()) {
    draw_edges(canvas, seen.size, viewport);
  }
  if (viewport.cell() < Viewport::smallest_legible) {
    draw_in_miniature(canvas, seen, viewport);
    return;
  }
  // Covers first and marks after, so that the painter can draw each kind in one go.
  viewport.each_cell([&](Spot at, Rect cell) {
    if (glyph::is_number(seen.at(at)) || std::ranges::count(pressed, at) > 0) {
      tiles::draw_floor(canvas, cell.moved(jolt), glyph::is_number(seen.at(at)) ? tiles::floor : theme::raised);
    } else {
      tiles::draw_covered(canvas, cell.moved(jolt), at == seen.blast ? theme::harm : tiles::covered);
    }
  });
  viewport.each_cell([&](Spot at, Rect cell) { draw_cell(canvas, seen, at, cell.moved(jolt)); });
  for (const Lifting& lifting : ui.preferences.reduced_motion ? std::span<const Lifting>() : std::span(lifting_)) {
    if (viewport.shows(lifting.at)) {
      // Mostly gone from the first frame, since a quick player is already reading the number.
      const float share = lifting.age < Seconds{} ? 0 : 0.45F + (0.55F * (lifting.age / lift_time));
      tiles::draw_lifting(canvas, viewport.rect_of(lifting.at), share);
    }
  }
  effects_.draw(canvas, viewport.camera(), ui.preferences.reduced_motion);
}

void draw_in_miniature(ui::Canvas& canvas, const View& seen, const Viewport& viewport) {
  ui::Cells cells{.area = viewport.area(), .columns = viewport.shown().width};
  cells.colours.reserve(static_cast<std::size_t>(viewport.shown().area()));
  const Spot corner = viewport.corner();
  for (const Spot offset : viewport.shown()) {
    cells.colours.push_back(miniature_colour(seen, {corner.x + offset.x, corner.y + offset.y}));
  }
  canvas.add(std::move(cells));
}

void draw_odds(ui::Canvas& canvas, const View& seen, const Viewport& viewport, const minefield::Analysis& analysis) {
  if (viewport.cell() < Viewport::smallest_legible) {
    return;
  }
  viewport.each_cell([&](Spot at, Rect cell) {
    const auto chance = static_cast<float>(analysis.chance[at]);
    const minefield::Face known = analysis.known.faces[at];
    if (glyph::is_number(seen.at(at)) || (seen.at(at) == glyph::flag && known == minefield::Face::mine)) {
      return;
    }
    const bool is_safe = known == minefield::Face::safe;
    const ui::Colour tint = is_safe ? theme::lime.faded(0.3F) : theme::harm.faded(0.62F * chance * std::sqrt(chance));
    canvas.box(cell.inset(1.5F), {.fill = tint, .corner = cell.width * 0.14F});
    if (known != minefield::Face::covered) {
      canvas.icon(is_safe ? "ui/check" : "ui/warning", cell.centre(), cell.width * 0.55F,
                  is_safe ? theme::lime : theme::text);
    } else if (cell.width >= 22 && is_worth_a_figure(seen, at)) {
      canvas.label(
          cell.centred(cell.width, 14), ui::number(std::clamp(std::round(chance * 100), 1.F, 99.F)),
          {{.size = cell.width > 40 ? 16.F : 13.F, .weight = 600}, theme::text.faded(0.85F), ui::Align::centre});
    }
  });
}

void draw_safe_cells(ui::Canvas& canvas, const View& seen, const Viewport& viewport,
                     const minefield::Analysis& analysis) {
  viewport.each_cell([&](Spot at, Rect cell) {
    if (analysis.known.faces[at] == minefield::Face::safe && seen.at(at) == glyph::covered) {
      canvas.icon("ui/check", cell.centre(), cell.width * 0.52F, theme::lime);
    }
  });
}

std::string chance_text(double chance) {
  const bool is_certain = chance == 0 || chance == 1;
  return ui::number(is_certain ? chance * 100 : std::clamp(chance * 100, 0.1, 99.9), 1) + "%";
}

}  // namespace quarters::mines
