#include "games/sweeper/screens/screens.hpp"

#include "games/sweeper/screens/shortcuts.hpp"
#include "games/sweeper/screens/sounds.hpp"
#include "games/sweeper/screens/wording.hpp"

namespace quarters::sweeper {

ui::Look Screens::look() {
  const auto count = [](double value) { return ui::number(value); };
  const auto stop_point = [](std::string_view name, std::string_view scope) {
    return ui::Sight{name, {"start", ui::Until{scope}, Seconds{0.3F}}};
  };
  return {.title = tr("Dungeon Sweeper"),
          .blurb = tr("Every mine that you seal is a blow. Logic, and never luck."),
          .start = tr("Descend"),
          .accent = theme::violet,
          .music = &sounds::music(),
          .bests = {{.fact = "floors", .label = tr("Deepest floor"), .format = count},
                    {.fact = "seals", .label = tr("Most mines sealed"), .format = count}},
          .score =
              [](const std::vector<Fact>& facts) {
                return trn("{count} floor", "{count} floors", static_cast<int>(value_of(facts, "floors")));
              },
          .pages = {"unlocks"},
          .sights = {{"tutorial", {"start"}},
                     {"pack", {"tutorial", "start", ui::Key::m}},
                     stop_point("victory", "match.victory"),
                     stop_point("pick", "match.pick"),
                     stop_point("route", "match.route"),
                     stop_point("event", "match.event"),
                     stop_point("shop", "match.shop"),
                     stop_point("rest", "match.rest")},
          .shortcuts = shortcuts::all,
          .shown_off_by = {"tutorial"},
          .shown_off_after = Seconds{9}};
}

std::string Screens::bot_name(const Rules& rules, std::string_view bot) { return ui::name_in(rules.bots, bot); }

std::optional<ui::Moment> Screens::moment(const Event& event) {
  if (const auto* entered = std::get_if<event::RoomEntered>(&event)) {
    return ui::Moment{.label = room_name(entered->room), .is_major = entered->room == Room::boss};
  }
  const auto* end = std::get_if<event::RoundEnd>(&event);
  if (end != nullptr && (end->reason == Ending::blast || end->reason == Ending::wrong_seal)) {
    return ui::Moment{.label = end->reason == Ending::blast ? tr("Dug a mine") : tr("Wrong seal")};
  }
  return std::nullopt;
}

}  // namespace quarters::sweeper
