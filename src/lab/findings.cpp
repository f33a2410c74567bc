#include "lab/findings.hpp"

#include <fmt/core.h>

#include <cmath>

#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters::lab {
namespace {

std::string with_interval(const Estimate& estimate, std::string_view unit, std::string (*spell)(double)) {
  return spell(estimate.mean).append(unit) +
         (estimate.interval
              ? fmt::format(" ({} to {})", spell(estimate.interval->front()), spell(estimate.interval->back()))
              : "");
}

std::string alarms_as_text(std::string_view title, const std::vector<Alarm>& alarms) {
  std::string text = alarms.empty() ? "" : fmt::format("\n{}\n", title);
  for (const Alarm& alarm : alarms) {
    text += fmt::format("  {}\n", on_one_line(alarm.message));
  }
  return text;
}

}  // namespace

std::string Findings::as_json() const { return to_json(encode(*this), JsonStyle::indented) + '\n'; }

std::string Findings::as_text() const {
  std::string text = fmt::format("{}, seed {}. Intervals are 95%.\n", game, seed);
  for (const auto& [name, bot] : bots.entries) {
    text += fmt::format("\n{} won {} of {}: {}\n", name, bot.wins, bot.runs, spell_rate(bot.won()));
    for (const auto& [fact, estimate] : bot.facts.entries) {
      text += fmt::format("  {:<24}{}\n", fact, spell_number(estimate));
    }
  }
  return text + (alarms.empty() ? "\nNo alarms.\n" : alarms_as_text("Alarms", alarms)) +
         alarms_as_text("Worth a look", notes) + fmt::format("\nDigest {}\n", digest);
}

std::string spell_rate(const Estimate& rate) {
  return with_interval(rate, "%", [](double share) { return fmt::format("{:.1f}", 100 * share); });
}

std::string spell_points(const Estimate& difference) {
  return with_interval(difference, " points", [](double share) { return fmt::format("{:+.1f}", 100 * share); });
}

std::string spell_number(const Estimate& number) {
  return with_interval(number, "", [](double value) {
    const double size = std::abs(value);
    return size >= 1e9 ? fmt::format("{:.3g}", value)
                       : fmt::format("{:.{}f}", value, size < 100 ? 2 + int{size < 1} : 0);
  });
}

}  // namespace quarters::lab
