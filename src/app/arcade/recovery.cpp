#include "app/arcade/recovery.hpp"

#include "ui/dialogs.hpp"

namespace quarters::app {

void ask_about_damage(Shell& shell) {
  using ui::tr;
  const store::Opened& store = shell.surroundings.store;
  std::vector<ui::Answer> answers{{"afresh", {.label = tr("Start afresh"), .is_primary = !store.backup}},
                                  {"quit", {.label = tr("Quit")}}};
  std::string text = tr("There is no backup. If you start afresh, the damaged file is set aside and kept.");
  if (store.backup) {
    answers.insert(answers.begin(), {"restore", {.label = tr("Restore the backup"), .is_primary = true}});
    text =
        tr("There is a backup from {date}. Whether you restore it or start afresh, the damaged file is set aside "
           "and kept.",
           {{"date", store.backup->day}});
  }
  const std::optional<std::string> answer =
      ui::ask(shell.ui, "damage", tr("Your saved data is damaged"), text + "\n\n" + store.cause, answers);
  if (answer == "quit") {
    shell.quit();
  } else if (answer) {
    shell.recover(answer == "restore" ? store::Recovery::restore : store::Recovery::start_afresh);
  }
}

}  // namespace quarters::app
