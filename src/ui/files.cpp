#include "ui/files.hpp"

#include "ui/dialogs.hpp"
#include "ui/hints.hpp"
#include "ui/words.hpp"

namespace quarters::ui {

std::optional<std::string> choice_of(Ui& ui, std::optional<FileChooser>& chooser) {
  constexpr std::size_t files_a_page = 6;
  if (!chooser) {
    return std::nullopt;
  }
  FileChooser& list = *chooser;
  const Ui::Modal modal(ui, "files");
  Rect card = dialog_card(ui, 560, 124 + (44 * to_float(std::min(list.names_.size(), files_a_page))), list.title_);
  ui.canvas.paragraph(card.cut_top(60, 8), list.help_, {.colour = theme::muted});
  Rect foot = card.cut_bottom(theme::control_height, 12);
  const bool cancels = button(ui, "cancel", foot.cut_right(160, 8), {.label = tr("Cancel"), .is_primary = true});
  list.pager_.update(ui, "page", foot.cut_left(200), list.names_.size(), files_a_page);
  draw_hints(ui, menu_hints(ui, tr("Select"), tr("Cancel")));
  std::optional<std::string> chosen;
  for (std::size_t at = list.pager_.first(); at < list.pager_.end(); ++at) {
    if (button(ui, "file." + std::to_string(at), card.cut_top(40, 4), {.label = list.names_[at]})) {
      chosen = list.names_[at];
    }
  }
  if (chosen || cancels || ui.take(Intent::back)) {
    chooser.reset();
  }
  return chosen;
}

void tell_where_saved(Ui& ui, const std::string& path) {
  ui.services.copy(path);
  ui.notice = tr("Saved as {file}\nThe path is on the clipboard.", {{"file", path}});
}

}  // namespace quarters::ui
