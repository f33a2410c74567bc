#include "app/arcade/challenges.hpp"

#include "app/cabinet/standing.hpp"
#include "ui/dialogs.hpp"
#include "ui/words.hpp"

namespace quarters::app {

using ui::tr;

void Challenges::show_button(Shell& shell, Machine& machine, ui::Rect area) {
  const std::string today = shell.today();
  const ui::Look look = machine.cabinet->look();
  const bool is_under_way = shell.keeper.unfinished_daily(machine) == today;
  ui::Button button{.label = look.title,
                    .icon = "calendar",
                    .tip = tr("Play today's challenge. Only your first attempt is recorded.")};
  if (const store::Record* record = daily_result(shell.keeper.records(), machine.id(), today)) {
    const bool won = record->result.outcome == store::Outcome::won;
    const ui::Blank score{"score", look.score(record->result.facts)};
    button.icon = won ? "trophy" : "check";
    button.tip = won ? tr("You won today's challenge {score}. Play it again for practice.", {score})
                     : tr("Today's challenge ended {score}. Play it again for practice.", {score});
  } else if (is_under_way) {
    button.icon = "play";
    button.tip = tr("Go on with today's challenge.");
  } else if (shell.keeper.has_tried_daily(machine, today)) {
    button.icon = "warning";
    button.tip = tr("You gave up today's challenge. Another attempt is only practice.");
  }
  if (ui::button(shell.ui, "daily." + std::string(machine.id()), area, button)) {
    if (is_under_way) {
      shell.resume(machine);
    } else {
      offered_ = &machine;
    }
  }
}

bool Challenges::show_offer(Shell& shell) {
  if (offered_ == nullptr) {
    return false;
  }
  Machine& machine = *offered_;
  const std::string today = shell.today();
  const bool is_practice = shell.keeper.has_tried_daily(machine, today);
  const std::optional<std::string> answer = ui::ask(
      shell.ui, "daily", tr("Today's challenge") + " · " + machine.cabinet->look().title,
      is_practice ? tr("You have had today's attempt, so this one is only practice.")
                  : tr("Everyone gets the same game today. Only your first attempt is recorded, and it counts from "
                       "the moment that it starts. You can leave it and come back."),
      {{"begin", {.label = is_practice ? tr("Practise") : tr("Begin"), .is_primary = true}},
       {"cancel", {.label = tr("Cancel")}}});
  if (answer == "begin") {
    shell.start(machine, Plan::daily_challenge(today));
  }
  offered_ = answer ? nullptr : offered_;
  return true;
}

}  // namespace quarters::app
