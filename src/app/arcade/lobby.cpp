// Before a match: the game's own choices, the seed, and the button that starts it.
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

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Machine& machine, Seed seed) : machine_(machine), seed_(std::move(seed)) {
    machine.cabinet->reset_lobby();
  }

  [[nodiscard]] std::string name() const override { return "lobby"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    const ui::Look look = machine_.cabinet->look();
    ui.accent = look.accent;
    shell.music = look.music;
    if (let_the_game_draw(shell, std::nullopt)) {
      return;
    }
    if (ui::page_header(ui, look.title)) {
      shell.close();
    }
    if (machine_.table_mark()) {
      const std::string text = tr("Changed tables: no records are set");
      ui::pill(ui.canvas, Rect{40, 52, 1200, 28}.cut_right(ui::pill_width(ui.canvas, text, true)), text,
               ui::theme::amber, "ui/warning");
    }
    Rect body = ui::page_body;
    show_footer(shell, look, body.cut_bottom(56, 16));
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back")));
    let_the_game_draw(shell, body);
    if (std::optional<Seed> seed = prompt_.show(shell); seed && seed->text != seed_.text) {
      seed_ = std::move(*seed);
      is_seed_chosen_ = true;
    }
  }

  bool take_contents(std::string_view bytes) override { return machine_.cabinet->offer_to_lobby(bytes); }

 private:
  bool let_the_game_draw(Shell& shell, std::optional<Rect> area) {
    TextFiles files(shell.files_folder(machine_));
    const auto record = [&](const ui::Best& best) {
      return standing_in(shell.keeper.records(), machine_.id(), std::span(&best, 1)).bests.front();
    };
    const auto try_out = [&](ui::Trial trial) {
      shell.start(machine_, {.seed = seed_,
                             .options = std::move(trial.options),
                             .players = {Player{}, Player{.bot = std::move(trial.bot)}},
                             .is_trial = true});
    };
    const LobbyOutcome outcome = machine_.cabinet->draw_lobby(
        shell.ui, *machine_.tables(), {.seed = seed_, .files = files, .record = record, .try_out = try_out}, area);
    if (outcome.changed_profile) {
      shell.keeper.save_progress(machine_);
    }
    if (outcome.refusal) {
      shell.ui.play(ui::chimes::refuse);
      shell.notify(ui::refusal_text(*outcome.refusal));
    }
    return outcome.has_page;
  }

  void show_footer(Shell& shell, const ui::Look& look, Rect area) {
    ui::Ui& ui = shell.ui;
    Plan plan{.seed = seed_, .is_seed_chosen = is_seed_chosen_};
    if (ui::button(ui, "start", area.cut_right(280, 12), {.label = look.start, .icon = "play", .is_primary = true})) {
      shell.start(machine_, plan);
    }
    area = area.inset(0, 6);
    if (ui::button(ui, "watch", area.cut_right(180, 8),
                   {.label = tr("Watch bots"), .icon = "bot", .tip = tr("See bots play this game.")})) {
      plan.watched_bot = usual_bot;
      shell.start(machine_, plan);
    }
    if (look.pastes_boards &&
        ui::button(
            ui, "paste", area.cut_right(180, 8),
            {.label = tr("Paste a board"),
             .icon = "copy",
             .tip = tr("Play the board on the clipboard: an id, or rows of * and dots. Ctrl+V does this anywhere, "
                       "and so does dropping a file on the window.")})) {
      open_clipboard(shell);
    }
    if (ui::button(ui, "seed", area.cut_left(260, 8),
                   {.label = tr("Seed {seed}", {{"seed", seed_.text}}),
                    .icon = "pencil",
                    .tip = tr("The same seed gives the same game. Type one, or paste a friend's code.")})) {
      prompt_.open(seed_.text);
    }
    if (ui::button(ui, "reroll", area.cut_left(44, 8), {.icon = "dice", .tip = tr("Draw another seed")})) {
      seed_ = shell.surroundings.fresh_seed();
      is_seed_chosen_ = false;
    }
    if (ui::button(ui, "copy", area.cut_left(44, 16),
                   {.icon = "copy", .tip = tr("Copy a code that gives a friend this game")})) {
      copy_code(shell, machine_.cabinet->game(), *machine_.tables(),
                machine_.start(plan, host::Recording::off).heading());
    }
    if (is_seed_chosen_) {
      ui.canvas.label(area, tr("A chosen seed sets no records"),
                      {.font = ui::theme::small, .colour = ui::theme::amber});
    }
  }

  Machine& machine_;
  Seed seed_;
  bool is_seed_chosen_ = false;
  SeedPrompt prompt_;
};

}  // namespace

std::unique_ptr<Screen> lobby_screen(Shell& shell, Machine& machine, std::optional<Seed> seed) {
  return std::make_unique<LobbyScreen>(machine, seed ? std::move(*seed) : shell.surroundings.fresh_seed());
}

}  // namespace quarters::app
