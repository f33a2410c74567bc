// Before a duel: the two tops side by side, and who will steer the second.
#include <fmt/core.h>

#include "games/top/screens/garage.hpp"
#include "games/top/screens/wording.hpp"
#include "ui/furniture.hpp"
#include "ui/opponents.hpp"

namespace quarters::top {
namespace {

void list_parts(ui::Ui& ui, const Rules& rules, const Build& build, Seat seat, Rect area) {
  for (const Slot slot : all_of<Slot>()) {
    Rect row = area.row(static_cast<std::size_t>(slot), enum_count<Slot>, 2);
    const std::string id = fmt::format("part.{}.{}", index(seat), name_of(slot));
    const ui::Response response = ui.widget(id, row, {.tip = ui.focused() == id ? tooltip_of(rules, build, slot) : ""});
    ui.canvas.box(row, {.fill = theme::raised.faded(response.glow),
                        .edge = ui.accent.faded(response.glow),
                        .edge_width = 2,
                        .corner = 10});
    const Part* part = rules.part(build, slot);
    ui.canvas.icon(part != nullptr ? icon_of(part->skin) : "ui/warning", row.cut_left(56, 4).centre(), 38,
                   part != nullptr ? colour_of(seat) : theme::amber);
    const Rect words = row.inset(0, 4);
    ui.canvas.label(words.row(0, 2, 0), part_name(rules, build, slot), {.font = theme::strong});
    const std::string skill = part != nullptr && part->skill ? " · " + tr(part->skill->name.view()) : "";
    ui.canvas.label(words.row(1, 2, 0), slot_name(slot) + skill,
                    {.font = {.size = 13, .weight = 500}, .colour = theme::muted});
  }
}

void choose_rivals_build(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const std::vector<SavedBuild>& builds = visit.profile.builds;
  const SavedBuild* chosen = visit.profile.rivals ? visit.profile.find(*visit.profile.rivals) : nullptr;
  const std::size_t at = chosen != nullptr ? static_cast<std::size_t>(chosen - builds.data()) : builds.size();
  if (const int steps =
          ui::stepper(ui, "rivals_build", area, chosen != nullptr ? chosen->name : tr("Drawn from the seed"));
      steps != 0) {
    const std::size_t next = ui::stepped(at, steps, builds.size() + 1);
    visit.wishes.emplace_back(meta::PickRivals{next < builds.size() ? std::optional(builds[next].id) : std::nullopt});
  }
}

class DuelLobby final : public Lobby {
 public:
  bool draw_page(ui::Ui& ui, const Visit& visit) override {
    if (!garage_) {
      return false;
    }
    if (!garage_->draw(ui, visit)) {
      garage_.reset();
    }
    return true;
  }

  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    turntable_.turn(ui);
    const Rect strip = area.cut_bottom(136, 16);
    const Setup setup = make_setup(visit.rules, visit.profile, visit.seed);
    const Entry<BotSpec>* bot = opponent_of(visit.rules, visit.profile);

    Rect own =
        draw_side(ui, visit.rules, visit.profile.own_build().parts, Seat{0},
                  bot != nullptr ? tr("Your top") : tr("Player {number}", {{"number", 1}}), area.column(0, 2, 16));
    const Rect door = own.cut_right(168, 8);
    choose_own_build(ui, visit, own);
    if (ui::button(ui, "garage", door, {.label = tr("Garage"), .icon = "wrench"})) {
      garage_.emplace();
    }
    const std::string rival =
        bot != nullptr ? tr("{name}'s top", {{"name", tr(bot->spec.name)}}) : tr("Player {number}", {{"number", 2}});
    choose_rivals_build(ui, visit, draw_side(ui, visit.rules, setup.builds[1], Seat{1}, rival, area.column(1, 2, 16)));

    Rect rules = ui::panel(ui.canvas, strip.column(0, 2, 16), 0).inset(20, 14);
    ui::caption(ui.canvas, rules.cut_top(22, 2), tr("How to win"), theme::amber);
    ui.canvas.paragraph(
        rules,
        ui::trn("Spin is health, and the last top turning takes the round. Ram at speed: the faster top deals most of "
                "a crash. Nothing slows you but steering the other way. First to {count} round.",
                "Spin is health, and the last top turning takes the round. Ram at speed: the faster top deals most of "
                "a crash. Nothing slows you but steering the other way. First to {count} rounds.",
                visit.rules.tuning.rounds_to_win),
        {.colour = theme::muted});
    ui::choose_opponent<meta::PickOpponent>(ui, visit, ui::panel(ui.canvas, strip.column(1, 2, 16), 16));
  }

 private:
  /// Returns the row at its foot, for the side's controls.
  Rect draw_side(ui::Ui& ui, const Rules& rules, const Build& build, Seat seat, const std::string& title,
                 Rect area) const {
    Rect inside = ui::panel(ui.canvas, area);
    const Rect controls = inside.cut_bottom(theme::control_height, 12);
    ui.canvas.label(inside.cut_top(28, 4), title, {.font = theme::lead, .colour = colour_of(seat)});
    turntable_.draw(ui.canvas, rules, build, inside.cut_left(inside.height, 16).inset(8), colour_of(seat));
    list_parts(ui, rules, build, seat, inside);
    return controls;
  }

  Turntable turntable_;
  std::optional<Garage> garage_;
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<DuelLobby>(); }

}  // namespace quarters::top
