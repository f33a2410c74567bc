#include "app/arcade/debug_overlay.hpp"

#include <fmt/core.h>

#include <numeric>

#include "kernel/json.hpp"

namespace quarters::app {
namespace {

constexpr std::size_t frames_averaged = 60;
constexpr std::size_t events_shown = 8;

std::string brief(const Value& event) {
  std::string text;
  for (const auto& [key, value] : *event.as<Value::Object>()) {
    const auto* word = value.as<std::string>();
    const std::optional<double> figure = value.number();
    if (word != nullptr) {
      text += *word + " ";
    } else if (figure && key != "x" && key != "y") {
      text += fmt::format("{}={:.4g} ", key, *figure);
    }
  }
  return text;
}

}  // namespace

void DebugOverlay::note_frame(Seconds time) {
  frames_.push_front(time);
  frames_.resize(std::min(frames_.size(), frames_averaged));
}

void DebugOverlay::note_events(const host::Match& match) {
  if (!is_on_) {
    return;
  }
  for (const Value& event : match.events()) {
    // Only the latest of each kind, or one that comes every tick would hide the rest.
    const Value* variety = event.find("kind");
    const std::string kind = to_json(*event.find("type")) + (variety != nullptr ? to_json(*variety) : "");
    std::erase_if(events_, [&](const SeenEvent& seen) { return seen.kind == kind; });
    events_.push_front({.kind = kind, .text = brief(event)});
  }
  events_.resize(std::min(events_.size(), events_shown));
}

void DebugOverlay::inspect(ui::Canvas& canvas, const AnyStage& stage, const host::Match& match, Ticks tick) {
  if (!is_on_) {
    return;
  }
  const ui::Canvas::OnLayer layer(canvas, ui::Layer::debug);
  lines_ = stage.draw_debug(canvas);
  lines_.insert(lines_.begin(), fmt::format("tick {}   hash {}", tick.value, to_hex(match.hash())));
  for (const SeenEvent& event : events_) {
    lines_.push_back("› " + event.text);
  }
}

void DebugOverlay::draw(ui::Canvas& canvas) {
  std::vector<std::string> lines = std::exchange(lines_, {});
  if (!is_on_ || frames_.empty()) {
    return;
  }
  const Seconds mean = std::accumulate(frames_.begin(), frames_.end(), Seconds{}) / ui::to_float(frames_.size());
  lines.insert(lines.begin(), fmt::format("frame {:.1f} ms   worst {:.1f} ms", mean.value * 1000,
                                          std::ranges::max(frames_).value * 1000));
  const ui::Canvas::OnLayer layer(canvas, ui::Layer::debug);
  constexpr float line_height = 17;
  const ui::Rect panel{8, 152, 520, (line_height * ui::to_float(lines.size())) + 16};
  canvas.box(panel, {.fill = ui::theme::ink.faded(0.7F), .edge = ui::theme::line, .corner = 6});
  ui::Rect rows = panel.inset(10, 8);
  for (const std::string& line : lines) {
    canvas.label(rows.cut_top(line_height), line,
                 {.font = {.size = ui::theme::smallest_text, .weight = 500}, .colour = ui::theme::lime});
  }
}

}  // namespace quarters::app
