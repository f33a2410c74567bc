#include "lab/charts.hpp"

#include <fmt/core.h>

#include <cmath>

#include "kernel/text.hpp"

namespace quarters::lab {
namespace {

constexpr double chart_width = 900;
constexpr double plot_left = 56;
constexpr double plot_top = 12;
constexpr double plot_bottom = 200;
constexpr double whisker_width = 240;

/// From values to pixels.
struct Scale {
  Interval from;
  Interval to;

  double operator()(double value) const {
    return std::lerp(to.front(), to.back(), std::clamp((value - from.front()) / (from.back() - from.front()), 0., 1.));
  }
};

std::string svg_line(std::string_view style, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<line class="{}" x1="{:.1f}" y1="{:.1f}" x2="{:.1f}" y2="{:.1f}"/>)", style, x1, y1, x2, y2);
}

std::string svg_text(std::string_view anchor, double x, double y, std::string_view text) {
  return fmt::format(R"(<text text-anchor="{}" x="{:.1f}" y="{:.1f}">{}</text>)", anchor, x, y, escaped(text));
}

std::string grid_line(double y, std::string_view label) {
  return svg_line("grid", plot_left, y, chart_width, y) + svg_text("end", plot_left - 8, y + 4, label);
}

std::string chart(std::string_view across, std::string_view body) {
  return fmt::format(R"(<svg class="chart" role="img" viewBox="0 0 {} {}">{}{}</svg>)", chart_width, plot_bottom + 42,
                     body, svg_text("middle", (plot_left + chart_width) / 2, plot_bottom + 38, across));
}

/// 1, 2 or 5 times a power of ten, such that about four reach the top.
double grid_step(double top) {
  const double power = std::pow(10., std::floor(std::log10(top / 4)));
  const double times = top / 4 / power;
  if (times > 5) {
    return 10 * power;
  }
  return (times > 2 ? 5 : std::ceil(times)) * power;
}

std::string power_of_ten(int power) {
  constexpr std::array suffixes{"", "k", "M", "B"};
  return power < 12
             ? fmt::format("{}{}", std::lround(std::pow(10., power % 3)), suffixes[static_cast<std::size_t>(power / 3)])
             : fmt::format("1e{}", power);
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char byte : on_one_line(text)) {
    safe += std::string_view("<>&\"'").find(byte) == std::string_view::npos ? std::string(1, byte)
                                                                            : fmt::format("&#{};", int{byte});
  }
  return safe;
}

std::string whisker(const Estimate& estimate, Interval range, std::optional<Interval> band, bool is_alarming) {
  const Scale x{range, {6, whisker_width - 6}};
  std::string body = svg_line("grid", x(range.front()), 10, x(range.back()), 10);
  if (band) {
    body += fmt::format(R"(<rect class="band" x="{:.1f}" y="1" width="{:.1f}" height="18"/>)", x(band->front()),
                        x(band->back()) - x(band->front()));
  }
  if (range.front() < 0) {
    body += svg_line("zero", x(0), 0, x(0), 20);
  }
  const std::string_view tone = is_alarming ? "bad" : "mark";
  if (estimate.interval) {
    body += svg_line(tone, x(estimate.interval->front()), 10, x(estimate.interval->back()), 10);
  }
  return fmt::format(
      R"(<svg class="whisker" role="img" viewBox="0 0 {} 20">{}<circle class="{}" cx="{:.1f}" cy="10" r="3.5"/></svg>)",
      whisker_width, body, tone, x(estimate.mean));
}

std::string column_chart(const Catalogue<Estimate>& columns, std::string_view across, bool are_shares) {
  double highest = 0.01;
  for (const auto& [name, value] : columns.entries) {
    highest = std::max(highest, value.interval ? value.interval->back() : value.mean);
  }
  const double step = grid_step(highest);
  const auto steps = static_cast<int>(std::ceil(highest / step));
  const Scale y{{0, steps * step}, {plot_bottom, plot_top}};
  std::string body;
  for (int line = 0; line <= steps; ++line) {
    const double value = line * step;
    body += grid_line(y(value), are_shares ? fmt::format("{:g}%", 100 * value) : fmt::format("{:g}", value));
  }
  const double pitch =
      (chart_width - plot_left) / static_cast<double>(std::max<std::size_t>(1, columns.entries.size()));
  const double width = std::min(pitch * 0.7, 64.);
  for (double x = plot_left + (pitch / 2); const auto& [name, value] : columns.entries) {
    body += fmt::format(
        R"(<rect class="column" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        x - (width / 2), y(value.mean), width, plot_bottom - y(value.mean), escaped(name),
        are_shares ? spell_rate(value) : spell_number(value));
    if (value.interval) {
      body += svg_line("error", x, y(value.interval->front()), x, y(value.interval->back()));
    }
    body += svg_text("middle", x, plot_bottom + 17, name);
    x += pitch;
  }
  return chart(across, body);
}

std::string hurdle_chart(std::span<const HurdleFinding> rounds) {
  const auto power = [](double value) { return std::log10(std::max(1., value)); };
  double lowest = power(rounds.front().target);
  double highest = lowest;
  for (const HurdleFinding& round : rounds) {
    lowest = std::min({lowest, power(round.low), power(round.target)});
    highest = std::max({highest, power(round.high), power(round.target)});
  }
  const auto first = static_cast<int>(lowest);
  const int last = static_cast<int>(highest) + 1;
  const Scale y{{static_cast<double>(first), static_cast<double>(last)}, {plot_bottom, plot_top}};
  std::string body;
  for (int line = first; line <= last; line += 1 + ((last - first) / 8)) {
    body += grid_line(y(line), power_of_ten(line));
  }
  const double pitch = (chart_width - plot_left) / static_cast<double>(rounds.size());
  for (int number = 0; const HurdleFinding& round : rounds) {
    const double x = plot_left + (pitch * (number + 0.5));
    const double half = std::min(pitch * 0.4, 24.);
    ++number;
    body += fmt::format(R"(<rect class="range" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
                        "<title>Round {}, {} runs: median {:.3g}, target {:.3g}</title></rect>",
                        x - (half / 2), y(power(round.high)), half, y(power(round.low)) - y(power(round.high)), number,
                        round.runs, round.median, round.target);
    body += svg_line("bad", x - half, y(power(round.target)), x + half, y(power(round.target)));
    body += fmt::format(R"(<circle class="mark" cx="{:.1f}" cy="{:.1f}" r="2.5"/>)", x, y(power(round.median)));
    body += svg_text("middle", x, plot_bottom + 17, std::to_string(number));
  }
  return chart("Round", body);
}

}  // namespace quarters::lab
