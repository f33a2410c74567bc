#include "app/arcade/messages.hpp"

#include "app/arcade/recovery.hpp"
#include "app/arcade/screens.hpp"
#include "ui/dialogs.hpp"

namespace quarters::app {
namespace {

using ui::tr;

void show_report(Shell& shell) {
  const auto& [title, cause] = shell.reports.front();
  if (ui::ask(shell.ui, "report", title, cause, {{"ok", {.label = tr("OK"), .is_primary = true}}})) {
    shell.reports.pop_front();
  }
}

void ask_about_replacing(Shell& shell, Shell::Replacement& waiting) {
  Machine& machine = *waiting.machine;
  const std::optional<std::string> answer =
      ui::ask(shell.ui, "replace", tr("You have an unfinished game"),
              shell.keeper.unfinished_daily(machine).empty()
                  ? tr("{game} keeps one unfinished game. Starting a new one ends it for good.",
                       {{"game", machine.cabinet->look().title}})
                  : tr("It is a daily challenge. Starting a new game ends that attempt for good."),
              {{"continue", {.label = tr("Go back to it"), .is_primary = true}},
               {"replace", {.label = tr("Start the new one")}},
               {"cancel", {.label = tr("Cancel")}}});
  if (answer == "replace") {
    shell.go_home();
    shell.open(match_screen(machine, std::move(waiting.session), waiting.plan));
  } else if (answer == "continue") {
    shell.resume(machine);
  }
  if (answer) {
    shell.replacement.reset();
  }
}

void show_notice(Shell& shell, Shell::Notice& notice) {
  constexpr float widest = 900;
  ui::Canvas& canvas = shell.ui.canvas;

  notice.age += shell.ui.elapsed();
  const float life = 2 + (0.04F * ui::to_float(notice.text.size()));
  const float opacity = std::min({1.F, 0.3F + (notice.age.value * 8), (life - notice.age.value) * 4});

  const ui::Canvas::OnLayer layer(canvas, ui::Layer::notice);
  const float width = std::min(widest, canvas.width_of(notice.text, ui::theme::strong) + 2);
  const float height = canvas.height_of(notice.text, ui::theme::strong, width);
  // Over the hints, which are the least missed.
  const ui::Rect card{(ui::whole_canvas.width - width - 48) / 2, ui::whole_canvas.height - height - 30, width + 48,
                      height + 24};
  canvas.box(card, {.fill = ui::theme::raised.faded(opacity), .edge = shell.ui.accent.faded(opacity)});
  canvas.paragraph(card.inset(24, 12), notice.text,
                   {.font = ui::theme::strong, .colour = ui::theme::text.faded(opacity), .align = ui::Align::centre});
  if (notice.age.value > life) {
    shell.notice.reset();
  }
}

}  // namespace

void show_messages(Shell& shell) {
  if (!shell.reports.empty()) {
    show_report(shell);
  } else if (shell.is_damaged()) {
    ask_about_damage(shell);
  } else if (shell.replacement) {
    ask_about_replacing(shell, *shell.replacement);
  }
  if (shell.notice) {
    show_notice(shell, *shell.notice);
  }
}

}  // namespace quarters::app
