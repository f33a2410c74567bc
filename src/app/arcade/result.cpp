// After a match: who won, why, what it did to the records, and what to do next.
#include "app/arcade/history.hpp"
#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "app/cabinet/standing.hpp"
#include "app/cabinet/text_files.hpp"
#include "ui/chimes.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

/// Someone who is still hammering the fire button must not dismiss the result unseen.
constexpr Seconds deaf_at_first{0.6F};

struct Badge {
  std::string text;
  ui::Colour colour;
  std::string icon;
};

std::vector<Badge> badges_for(const Shell& shell, const ui::Look& look, const store::Record& record) {
  if (const std::string mark = why_unrecorded(record.result.marks); !mark.empty()) {
    return {{tr("{reason}: no records are set", {{"reason", mark}}), theme::muted, "ui/warning"}};
  }
  const std::span<const store::Record> records = shell.keeper.records();
  const Standing before = standing_in(records.first(records.size() - 1), record.result.game, look.bests);
  const Standing now = standing_in(records, record.result.game, look.bests);
  std::vector<Badge> badges;
  if (now.streak > std::max(1, before.streak)) {
    badges.push_back({ui::trn("{count} win in a row", "{count} wins in a row", now.streak), theme::amber, "ui/trophy"});
  }
  for (std::size_t at = 0; at < look.bests.size(); ++at) {
    if (const std::optional<double> best = now.bests[at];
        best && (before.bests[at] || look.is_timed) && best != before.bests[at]) {
      badges.push_back(
          {tr("New best · {name} {value}", {{"name", look.bests[at].label}, {"value", look.bests[at].format(*best)}}),
           theme::amber, "ui/star"});
    }
  }
  return badges;
}

class ResultScreen final : public Screen {
 public:
  ResultScreen(Machine& machine, LiveGame game, Plan plan, std::optional<store::Record> record)
      : machine_(machine), game_(std::move(game)), plan_(std::move(plan)), record_(std::move(record)) {}

  [[nodiscard]] std::string name() const override { return "result"; }

  void advance(Shell& shell, Seconds time) override {
    if (age_ == Seconds{} && time > Seconds{}) {
      const bool is_defeat = game_.people().size() == 1 && !game_.session().status().won(game_.people().front());
      shell.ui.play(is_defeat ? ui::chimes::defeat : ui::chimes::victory);
    }
    age_ += time;
  }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    const ui::Look look = machine_.cabinet->look();
    ui.accent = look.accent;
    shell.music = look.music;
    if (age_ < deaf_at_first) {
      ui.use_up_event();
    }
    ui::backdrop(ui);
    const std::vector<ui::SeatLabel> labels = game_.labels();
    const Seat seat = game_.people().empty() ? Seat{0} : game_.people().front();
    show_headline(shell, look, labels, seat);
    Rect body = ui::page_body;
    show_footer(shell, body.cut_bottom(56, 16));
    TextFiles files(shell.files_folder(machine_));
    game_.stage().draw_result(ui,
                              {.area = body,
                               .seats = labels,
                               .counts = record_ && record_->result.marks.empty(),
                               .played = game_.session().length(),
                               .files = &files},
                              seat);
    if (game_.take_asks().new_game) {
      shell.start(machine_, plan_.again());
    }
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Launcher")));
    ui.canvas.label(Rect{ui::hint_bar}.cut_right(320).moved({-8, 0}),
                    tr("Seed {seed}", {{"seed", game_.session().seed().text}}),
                    {.font = theme::small, .colour = theme::muted, .align = ui::Align::right});
  }

 private:
  void show_headline(Shell& shell, const ui::Look& look, const std::vector<ui::SeatLabel>& labels, Seat seat) const {
    ui::Canvas& canvas = shell.ui.canvas;
    const std::vector<Seat> winners = game_.session().status().winning_seats();
    std::string headline = look.is_timed ? tr("Game over") : tr("Run over");
    headline = labels.size() > 1 ? tr("A draw") : headline;
    ui::Colour colour = theme::text;
    if (!winners.empty()) {
      const ui::SeatLabel& winner = labels[index(winners.front())];
      headline = winner.is_you ? tr("You win") : tr("{name} wins", {{"name", winner.name}});
      if (winners.size() > 1) {
        const bool is_yours = std::ranges::any_of(winners, [&](Seat one) { return labels[index(one)].is_you; });
        headline = is_yours ? tr("Your team wins") : tr("{name}'s team wins", {{"name", winner.name}});
      }
      colour = ui::seat_colour(winners.front(), look.accent);
      seat = winners.front();
    }
    constexpr ui::Font large{.size = 48, .weight = 800};
    Rect line{40, 32, 1200, 64};
    line.cut_left(canvas.label({line.x, line.y, 480, line.height}, headline, {.font = large, .colour = colour}).width,
                  20);
    line.cut_left(canvas
                      .label(line, look.score(game_.session().timed_facts(seat)),
                             {large, labels.size() > 1 ? theme::text : theme::muted})
                      .width,
                  20);
    Rect badges = line.inset(0, 17);
    for (const Badge& badge : record_ ? badges_for(shell, look, *record_) : std::vector<Badge>()) {
      if (const float width = ui::pill_width(canvas, badge.text, true); width <= badges.width) {
        ui::pill(canvas, badges.cut_right(width, 8), badge.text, badge.colour, badge.icon);
      }
    }
  }

  void show_footer(Shell& shell, Rect area) {
    ui::Ui& ui = shell.ui;
    const host::Session& session = game_.session();
    const std::string sequel = plan_.options ? "" : game_.stage().sequel();
    const std::string again = record_ ? tr("Play again") : tr("Watch another");
    if (ui::button(ui, "again", area.cut_right(280, 12),
                   {.label = sequel.empty() ? again : sequel, .icon = "play", .is_primary = true})) {
      if (sequel.empty()) {
        shell.start(machine_, plan_.again());
      } else {
        shell.go_home();
        shell.open(lobby_screen(shell, machine_));
      }
    }
    area = area.inset(0, 6);
    if (ui::button(ui, "setup", area.cut_right(200), {.label = tr("Change setup"), .icon = "wrench"})) {
      shell.go_home();
      // The same seed brings the same rival back. Where it hides anything, knowing it would be an unfair start.
      const bool keeps_seed =
          session.game().info().is_real_time && session.heading().marks.empty() && session.heading().daily.empty();
      shell.open(lobby_screen(shell, machine_, keeps_seed ? std::optional(session.seed()) : std::nullopt));
    }
    if (ui::button(ui, "home", area.cut_left(168, 8), {.label = tr("Launcher"), .icon = "back"}) ||
        ui.take(ui::Intent::back)) {
      shell.go_home();
    }
    if (ui::button(ui, "replay", area.cut_left(200, 8), {.label = tr("Watch replay"), .icon = "film"})) {
      shell.watch(host::Playback(session.game(), session.replay()));
    }
    if (ui::button(
            ui, "copy", area.cut_left(180),
            {.label = tr("Copy code"), .icon = "copy", .tip = tr("Copy a code that gives a friend this game")})) {
      copy_code(shell, session.game(), *session.match().tables(), session.heading());
    }
  }

  Machine& machine_;
  LiveGame game_;
  Plan plan_;
  std::optional<store::Record> record_;
  Seconds age_;
};

}  // namespace

std::unique_ptr<Screen> result_screen(Machine& machine, LiveGame game, Plan plan, std::optional<store::Record> record) {
  return std::make_unique<ResultScreen>(machine, std::move(game), std::move(plan), std::move(record));
}

}  // namespace quarters::app
