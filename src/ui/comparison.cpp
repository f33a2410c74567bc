#include "ui/comparison.hpp"

#include "ui/words.hpp"

namespace quarters::ui {

void draw_comparison(Canvas& canvas, Rect area, std::span<const Comparison> rows,
                     const std::array<std::string, 2>& sides, Colour accent, Scaling scaling) {
  const Rect heads = area.cut_top(32, 4);
  canvas.label(heads.column(0, 2, 16), sides[0], {.font = theme::strong, .colour = accent});
  canvas.label(heads.column(1, 2, 16), sides[1],
               {.font = theme::strong, .colour = theme::rival, .align = Align::right});
  float largest = 1;
  for (const Comparison& row : rows) {
    largest = std::max({largest, row.left, row.right});
  }
  const float pitch = std::min(60.F, area.height / to_float(std::max<std::size_t>(1, rows.size())));
  for (const Comparison& row : rows) {
    const float full = scaling == Scaling::shared ? largest : std::max({1.F, row.left, row.right});
    Rect line = area.cut_top(pitch).centred(area.width, std::min(pitch - 2, 38.F));
    const Rect bars = line.cut_bottom(8, 2);
    canvas.label(line.cut_left(64), number(row.left), {.font = theme::strong});
    canvas.label(line.cut_right(64), number(row.right), {.font = theme::strong, .align = Align::right});
    canvas.label(line, row.name, {.font = theme::small, .colour = theme::muted, .align = Align::centre});
    Rect left = bars.column(0, 2, 6);
    Rect right = bars.column(1, 2, 6);
    canvas.box(left, {.fill = theme::ink});
    canvas.box(right, {.fill = theme::ink});
    canvas.box(left.cut_right(left.width * row.left / full), {.fill = accent});
    canvas.box(right.cut_left(right.width * row.right / full), {.fill = theme::rival});
  }
}

}  // namespace quarters::ui
