#include "games/mines/screens/screens.hpp"

#include <fmt/core.h>

#include <cmath>

#include "games/mines/screens/shortcuts.hpp"
#include "games/mines/screens/sounds.hpp"

namespace quarters::mines {
namespace {

double winning_time(const std::vector<Fact>& facts) {
  return value_of(facts, "cleared") >= 1 ? value_of(facts, "seconds") : 0;
}

std::string outcome_text(const std::vector<Fact>& facts) {
  const double cleared = value_of(facts, "cleared");
  return cleared >= 1 ? time_text(winning_time(facts))
                      : tr("{percent}% cleared", {{"percent", ui::number(std::floor(cleared * 100))}});
}

/// The sizes that players everywhere compare times on, whatever the tables offer.
std::vector<ui::Best> standard_records() {
  const std::array<std::pair<std::string, Shape>, 3> sizes{
      {{tr("Beginner"), {{9, 9}, 10}}, {tr("Intermediate"), {{16, 16}, 40}}, {tr("Expert"), {{30, 16}, 99}}}};
  std::vector<ui::Best> bests;
  for (const bool is_no_guess : {true, false}) {
    for (const auto& [name, shape] : sizes) {
      bests.push_back(best_time(shape, is_no_guess, is_no_guess ? name : tr("{size}, with guesses", {{"size", name}})));
    }
  }
  bests.push_back({.label = "3BV/s",
                   .format = [](double rate) { return fmt::format("{:.2f}", rate); },
                   .measure =
                       [](const std::vector<Fact>& facts) {
                         // On a smaller board a lucky click or two would set a rate that no play could match.
                         const bool is_long_enough = value_of(facts, "bbbv") >= 30 && winning_time(facts) > 0;
                         return is_long_enough ? value_of(facts, "bbbv") / winning_time(facts) : 0;
                       }});
  return bests;
}

}  // namespace

std::string time_text(double seconds) { return tr("{seconds} s", {{"seconds", fmt::format("{:.2f}", seconds)}}); }

ui::Best best_time(Shape shape, bool is_no_guess, std::string label) {
  return {.label = std::move(label),
          .is_lowest = true,
          .format = time_text,
          .measure = [=](const std::vector<Fact>& facts) {
            const auto whole = [&](std::string_view name) { return static_cast<int>(value_of(facts, name)); };
            const bool is_alike = Shape{{whole("width"), whole("height")}, whole("mines")} == shape &&
                                  (whole("no_guess") == 1) == is_no_guess;
            return is_alike ? winning_time(facts) : 0;
          }};
}

ui::Look Screens::look() {
  return {.title = tr("Classic"),
          .blurb = tr("Minesweeper against the clock, and never a forced guess."),
          .start = tr("Play"),
          .accent = theme::violet,
          .music = &sounds::music(),
          .bests = standard_records(),
          .score = outcome_text,
          .sights = {{"custom", {"custom"}},
                     {"hint", {"start", ui::Key::space, ui::Key::h}},
                     {"odds", {"start", ui::Key::space, ui::Key::p}},
                     {"size", {"custom", "type.0"}}},
          .shortcuts = shortcuts::all,
          .home = "sweeper",
          .daily = {{"board", "16x16n40"}, {"first", "marked"}},
          .pastes_boards = true,
          .is_timed = true,
          .shown_off_by = {"size.expert"},
          .shown_off_after = Seconds{14}};
}

std::string Screens::bot_name(const Rules& rules, std::string_view bot) { return ui::name_in(rules.bots, bot); }

std::optional<ui::Moment> Screens::moment(const Event& event) {
  constexpr int large_opening = 12;
  if (const auto* swept = std::get_if<event::Swept>(&event); swept != nullptr && swept->cells >= large_opening) {
    return ui::Moment{.label = trn("{count} cell opened", "{count} cells opened", swept->cells), .seat = Seat{0}};
  }
  if (std::holds_alternative<event::Exploded>(event)) {
    return ui::Moment{.label = tr("A mine"), .is_major = true};
  }
  if (std::holds_alternative<event::Cleared>(event)) {
    return ui::Moment{.label = tr("Cleared"), .seat = Seat{0}, .is_major = true};
  }
  return std::nullopt;
}

}  // namespace quarters::mines
