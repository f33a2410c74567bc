#include "ui/dialogs.hpp"

#include "ui/chimes.hpp"
#include "ui/hints.hpp"
#include "ui/words.hpp"

namespace quarters::ui {
namespace {

constexpr float card_padding = 28;
constexpr float title_height = 52;

}  // namespace

Rect dialog_card(Ui& ui, float width, float height, std::string_view title) {
  const Rect card = whole_canvas.centred(width, height + title_height + (2 * card_padding));
  ui.canvas.halo(card, 16, 28, ui.accent.faded(0.1F));
  ui.canvas.box(card,
                {.fill = theme::panel, .edge = mix(theme::line, ui.accent, 0.25F), .corner = 16, .sheen = 0.015F});
  Rect inside = card.inset(card_padding);
  ui.canvas.label(inside.cut_top(title_height - 16, 16), title, {.font = theme::heading});
  return inside;
}

std::optional<std::string> ask(Ui& ui, std::string_view name, std::string_view title, std::string_view text,
                               const std::vector<Answer>& answers) {
  const Ui::Modal modal(ui, name);
  const float width = answers.size() > 2 ? 720 : 600;
  const float text_height = std::min(440.F, ui.canvas.height_of(text, theme::body, width - (2 * card_padding)));
  const std::size_t columns = answers.size() > 4 ? 3 : answers.size();
  const std::size_t rows = (answers.size() + columns - 1) / columns;
  Rect inside = dialog_card(ui, width, text_height + 16 + ((theme::control_height + 12) * to_float(rows)), title);
  ui.canvas.paragraph(inside.cut_top(text_height, 28), text, {.colour = theme::muted});
  std::optional<std::string> given;
  for (std::size_t at = 0; at < answers.size(); ++at) {
    if (button(ui, answers[at].id, inside.row(at / columns, rows, 12).column(at % columns, columns, 12),
               answers[at].button)) {
      given = answers[at].id;
    }
  }
  if (ui.take(Intent::back)) {
    ui.play(chimes::back);
    given = answers.back().id;
  }
  draw_hints(ui, menu_hints(ui, tr("Select"), answers.back().button.label));
  return given;
}

bool confirms_deletion(Ui& ui, bool& is_open, std::string_view title, std::string_view text) {
  if (!is_open) {
    return false;
  }
  const std::optional<std::string> answer = ask(
      ui, "delete", title, text,
      {{"delete", {.label = tr("Delete"), .icon = "trash"}}, {"keep", {.label = tr("Keep it"), .is_primary = true}}});
  is_open = !answer;
  return answer == "delete";
}

}  // namespace quarters::ui
