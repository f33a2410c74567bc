#include "games/pour/screens/screens.hpp"

#include "games/pour/screens/shortcuts.hpp"
#include "games/pour/screens/sounds.hpp"
#include "games/pour/screens/wording.hpp"

namespace quarters::pour {

ui::Look Screens::look() {
  return {.title = tr("Pour Decisions"),
          .blurb = tr("Pour a vial, and set off the longest chain reaction."),
          .start = tr("Start a run"),
          .accent = theme::amber,
          .music = &sounds::music(),
          .bests = {{.fact = "rounds_cleared", .label = tr("Most rounds"), .format = score_text},
                    {.fact = "best_pour", .label = tr("Best pour"), .format = score_text}},
          .score =
              [](const std::vector<Fact>& facts) {
                return tr("Ante {ante}", {{"ante", ui::number(value_of(facts, "ante"))}});
              },
          .pages = {"codex", "sandbox"},
          .sights = {{"tutorial", {"start"}},
                     {"aim", {"tutorial", "start"}},
                     {"pouring", {"tutorial", "start", Seconds{1.5F}}},
                     {"shop", {"start", ui::Until{"match.shop"}, Seconds{0.3F}}},
                     {"pick", {"start", ui::Until{"match.pick"}}},
                     {"catalyst", {"start", ui::Until{"match.shop", "catalyst.0"}, "catalyst.0"}},
                     {"ledger", {"start", ui::Until{"match.shop", "catalyst.0"}, "ledger"}},
                     {"codex_in_a_run", {"tutorial", "start", "codex", "chapter.1"}},
                     {"scenes", {"sandbox", "open"}}},
          .shortcuts = shortcuts::all,
          .shown_off_by = {"tutorial", "unlock_all"},
          .shown_off_after = Seconds{60}};
}

std::string Screens::bot_name(const Rules& rules, std::string_view bot) { return ui::name_in(rules.bots, bot); }

std::optional<ui::Moment> Screens::moment(const Event& event) {
  if (const auto* began = std::get_if<event::RoundBegan>(&event)) {
    return ui::Moment{.label = round_title(began->ante, began->round), .is_major = began->round == rounds_an_ante};
  }
  if (const auto* scored = std::get_if<event::Scored>(&event)) {
    return ui::Moment{.label = score_text(scored->score), .seat = Seat{0}};
  }
  return std::nullopt;
}

}  // namespace quarters::pour
