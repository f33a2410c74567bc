#include "games/pong/screens/screens.hpp"

#include "games/pong/screens/sounds.hpp"

namespace quarters::pong {
namespace {

/// In sets, where there was more than one, and otherwise in games.
std::string final_score(const std::vector<Fact>& facts) {
  const std::string unit = value_of(facts, "sets_won") + value_of(facts, "sets_lost") > 1 ? "sets" : "games";
  return ui::number(value_of(facts, unit + "_won")) + "–" + ui::number(value_of(facts, unit + "_lost"));
}

}  // namespace

ui::Look Screens::look() {
  return {.title = tr("Pong"),
          .blurb = tr("Scored like tennis, with a ball that gets faster each game."),
          .start = tr("Play"),
          .accent = theme::lime,
          .music = &sounds::music(),
          .bests = {{.fact = "longest_rally",
                     .label = tr("Longest rally"),
                     .format = [](double hits) { return ui::number(hits); }}},
          .score = final_score,
          .sights = {{"serve", {"start"}}, {"name", {"name.0"}}}};
}

std::string Screens::bot_name(const Rules& rules, std::string_view bot) { return ui::name_in(rules.bots, bot); }

std::optional<ui::Moment> Screens::moment(const Event& event) {
  if (const auto* point = std::get_if<event::Point>(&event)) {
    return ui::Moment{.label = point->rally == 0
                                   ? tr("Ace")
                                   : ui::trn("Point after {count} hit", "Point after {count} hits", point->rally),
                      .seat = point->winner};
  }
  if (const auto* game = std::get_if<event::GameEnded>(&event)) {
    return ui::Moment{.label = tr("Game {left}–{right}", {{"left", game->games[0]}, {"right", game->games[1]}}),
                      .seat = game->winner,
                      .is_major = true};
  }
  return std::nullopt;
}

}  // namespace quarters::pong
