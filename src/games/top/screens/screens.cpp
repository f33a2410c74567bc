#include "games/top/screens/screens.hpp"

#include <cmath>

#include "games/top/screens/sounds.hpp"
#include "games/top/screens/wording.hpp"

namespace quarters::top {
namespace {

/// A blow that earns a mark on the timeline.
constexpr Spin notable_blow{4};

}  // namespace

ui::Look Screens::look() {
  return {
      .title = tr("Cyber Top"),
      .blurb = tr("Fit four parts to a top, and be the last one spinning."),
      .start = tr("Fight"),
      .accent = theme::cyan,
      .music = &sounds::music(),
      .bests = {{.fact = "fastest_win_seconds",
                 .label = tr("Fastest round won"),
                 .is_lowest = true,
                 .format = [](double time) { return tr("{seconds} s", {{"seconds", ui::number(time, 1)}}); }},
                {.fact = "most_spin_kept",
                 .label = tr("Most spin kept"),
                 .format = [](double spin) { return ui::number(std::ceil(spin)); }}},
      .score =
          [](const std::vector<Fact>& facts) {
            return ui::number(value_of(facts, "rounds_won")) + "–" + ui::number(value_of(facts, "rounds_lost"));
          },
      .pages = {"quick_battle", "garage", "workshop", "editor"},
      .sights = {
          {"first_fight", {"start", Seconds{0.5F}}},
          {"brawl",
           {"quick_battle", "mode.brawl", "crowd.more", "crowd.more", "crowd.more", "crowd.more", "start", Seconds{9}}},
          {"teams", {"quick_battle", "mode.teams", "start", Seconds{9}}},
          {"brawl_lobby", {"quick_battle", "mode.brawl", "crowd.more", "crowd.more", "crowd.more", "crowd.more"}},
          {"rename", {"garage", "rename"}},
          {"delete", {"editor", "new", "delete"}},
          {"own_part", {"workshop", "copy", "ok"}},
          {"import", {"editor", "import"}}}};
}

std::string Screens::bot_name(const Rules& rules, std::string_view bot) {
  const std::optional<BotSpec> spec = rules.bot(bot);
  return spec ? tr(spec->name) : std::string(bot);
}

std::optional<ui::Moment> Screens::moment(const Event& event) {
  if (const auto* ended = std::get_if<event::RoundEnded>(&event)) {
    return ui::Moment{
        .label = tr("Round {number}", {{"number", ended->round}}), .seat = ended->winner, .is_major = true};
  }
  if (std::holds_alternative<event::SuddenDeath>(event)) {
    return ui::Moment{.label = tr("Sudden death"), .is_major = true};
  }
  if (const auto* blow = std::get_if<event::Damage>(&event); blow != nullptr && blow->amount >= notable_blow) {
    return ui::Moment{.label = source_name(blow->kind) + " " + ui::tenths(-blow->amount.value)};
  }
  return std::nullopt;
}

}  // namespace quarters::top
