// Choosing and naming one of the three profiles.
#include <fmt/core.h>

#include "app/arcade/screens.hpp"
#include "kernel/names.hpp"
#include "kernel/text.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

class ProfilesScreen final : public Screen {
 public:
  [[nodiscard]] std::string name() const override { return "profiles"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    if (ui::page_header(ui, tr("Profiles"))) {
      shell.close();
    }
    Rect middle = ui::page_body.centred(960, 440);
    ui.canvas.label(middle.cut_top(32, 28),
                    tr("Each profile has its own builds, unfinished games, records and replays."),
                    {.colour = theme::muted, .align = ui::Align::centre});
    const std::vector<store::ProfileName> profiles = shell.keeper.profiles();
    for (std::size_t at = 0; at < profiles.size(); ++at) {
      show_profile(shell, profiles[at], middle.column(at, profiles.size(), 24));
    }
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back")));
    if (const std::optional<std::string> typed = ui::answer_of(ui, prompt_)) {
      shell.keeper.rename({.id = renaming_, .name = std::string(trim(*typed))});
    }
  }

 private:
  void show_profile(Shell& shell, const store::ProfileName& profile, Rect area) {
    ui::Ui& ui = shell.ui;
    const int number = static_cast<int>(profile.id);
    const bool is_current = profile.id == shell.keeper.settings().profile;
    const Rect rename = area.cut_bottom(theme::control_height, 12);
    if (ui::tile(ui, fmt::format("profile.{}", number), area, is_current, {.is_default = is_current}).activated) {
      shell.keeper.switch_to(profile.id);
      shell.close();
    }
    Rect inside = area.centred(area.width - 32, 220);
    const Vec2 face = inside.cut_top(120, 20).centre();
    ui.canvas.disc(face, 58, theme::ink);
    ui.canvas.icon("ui/profile", face, 64, is_current ? ui.accent : theme::muted);
    ui.canvas.label(inside.cut_top(40, 8), shell.profile_name(profile.id),
                    {.font = theme::heading, .align = ui::Align::centre});
    ui::caption(ui.canvas, inside, is_current ? tr("In use") : "", ui.accent, ui::Align::centre);
    if (ui::button(ui, fmt::format("rename.{}", number), rename, {.label = tr("Rename"), .icon = "pencil"})) {
      renaming_ = profile.id;
      prompt_.emplace(tr("Name this profile"), "", profile.name, longest_name);
    }
  }

  std::optional<ui::TextPrompt> prompt_;
  store::ProfileId renaming_{};
};

}  // namespace

std::unique_ptr<Screen> profiles_screen() { return std::make_unique<ProfilesScreen>(); }

}  // namespace quarters::app
