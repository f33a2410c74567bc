// The launcher: a card for each game, with bots playing on the one in focus, and the day's challenges.
#include <map>

#include "app/arcade/challenges.hpp"
#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "app/cabinet/standing.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"
#include "ui/music.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

/// A demonstration starts this far in, where something is happening.
constexpr Seconds demonstration_lead{4.6F};
constexpr Seconds demonstration_step{0.05F};

const ui::Sound& launcher_music() {
  static const ui::Sound music = ui::arrange({.beats_per_minute = 84,
                                              .chords = {{53, 57, 60}, {55, 59, 62}, {52, 55, 59}, {57, 60, 64}},
                                              .bass = "0.........0.....",
                                              .melody = "2..1..3...2.....",
                                              .answer = "4..3..2...1..2..",
                                              .lead = ui::Wave::sine});
  return music;
}

std::string boast(const Shell& shell, const Machine& machine, const ui::Look& look) {
  const Standing standing = standing_in(shell.keeper.records(), machine.id(), look.bests);
  if (standing.played == 0) {
    return "";
  }
  return ui::trn("{wins} won of {count} played", "{wins} won of {count} played", standing.played,
                 {{"wins", standing.wins}});
}

std::vector<std::size_t> games_with_cards(const Shell& shell) {
  std::vector<std::size_t> games;
  for (std::size_t at = 0; at < shell.machines.size(); ++at) {
    if (std::ranges::count(shell.machines, shell.machines[at].cabinet->look().home, &Machine::id) == 0) {
      games.push_back(at);
    }
  }
  return games;
}

/// A button for each game that is reached from this card, cut from the bottom of the area.
void show_lodgers(Shell& shell, const Machine& host, Rect& area) {
  for (Machine& machine : shell.machines) {
    if (const ui::Look look = machine.cabinet->look(); look.home == host.id()) {
      const std::string id(machine.id());
      const bool continues = shell.keeper.has_unfinished(machine);
      Rect row = area.cut_bottom(40, 8);
      if (continues &&
          ui::button(shell.ui, "play." + id, row.cut_right((row.width - 8) / 2, 8), {.label = tr("Continue")})) {
        shell.resume(machine);
      }
      if (ui::button(shell.ui, (continues ? "new." : "play.") + id, row,
                     {.label = look.title, .icon = "flag", .tip = look.blurb})) {
        shell.open(lobby_screen(shell, machine));
      }
    }
  }
}

std::string what_quitting_costs(const Shell& shell) {
  if (shell.is_all_saved()) {
    return tr("Everything is saved.");
  }
  return shell.is_saving() ? tr("Saving has failed, so what you have done since the last save may be lost.")
                           : tr("What you have done in this window will be lost.");
}

class Launcher final : public Screen {
 public:
  [[nodiscard]] std::string name() const override { return "launcher"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    shell.music = &launcher_music();
    const ui::Colour accent = shell.machines[chosen_].cabinet->look().accent;
    ui.accent = accent;
    ui::backdrop(ui);
    Rect head{40, 44, 1200, 52};
    is_leaving_ =
        ui::button(ui, "quit", head.cut_right(44, 12).inset(0, 4), {.icon = "cross", .tip = tr("Quit")}) || is_leaving_;
    show_header(shell, head);
    const std::vector<std::size_t> cards = games_with_cards(shell);
    for (std::size_t at = 0; at < cards.size(); ++at) {
      show_card(shell, cards[at], Rect{40, 128, 1200, 504}.column(at, cards.size(), 16));
    }
    ui.accent = accent;
    show_challenges(shell, {40, 648, 1200, 88});
    ui::Hints hints = ui::menu_hints(ui, tr("Select"), tr("Quit"));
    if (ui.devices.in_use() != ui::Device::gamepad) {
      hints.push_back({"F3", tr("Debug overlay")});
    }
    Rect foot = ui::hint_bar;
    if (!shell.is_saving()) {
      const std::string warning = tr("Nothing will be saved");
      const Rect place = foot.cut_right(ui::pill_width(ui.canvas, warning, true), 16);
      ui::pill(ui.canvas, place, warning, theme::amber, "ui/warning");
      ui.tip(place, shell.why_unsaved());
    }
    ui::draw_hints(ui, hints, foot);
    is_leaving_ = is_leaving_ || ui.take(ui::Intent::back);
    show_dialogs(shell);
  }

  void advance(Shell& shell, Seconds time) override {
    if (shell.ui.active_scope() == name()) {
      ui::Cues unheard;
      demonstration(shell, shell.machines[chosen_]).advance(time, shell.ui, unheard, shell.surroundings.thinking);
    }
  }

  void take_tables(const Machine& machine) override { demonstrations_.erase(machine.id()); }

 private:
  LiveGame& demonstration(Shell& shell, const Machine& machine) {
    if (const auto found = demonstrations_.find(machine.id());
        found != demonstrations_.end() && !found->second.is_over()) {
      return found->second;
    }
    const Plan plan{.seed = shell.surroundings.fresh_seed(), .options = Options{}, .watched_bot = usual_bot};
    LiveGame game(machine, machine.start(plan, host::Recording::off));
    ui::Cues unheard;
    for (Seconds played; game.is_real_time() && played < demonstration_lead; played += demonstration_step) {
      game.advance(demonstration_step, shell.ui, unheard, shell.surroundings.thinking);
    }
    return demonstrations_.insert_or_assign(machine.id(), std::move(game)).first->second;
  }

  static void show_header(Shell& shell, Rect area) {
    ui::Ui& ui = shell.ui;
    ui.canvas.icon("ui/logo", area.cut_left(52, 16).centre(), 54, theme::cyan);
    ui.canvas.label(area.cut_left(344, 16), "Quarters", {.font = {.size = 40, .weight = 800}});
    const Rect menu = area.inset(0, 4);
    if (ui::button(ui, "profiles", menu.column(0, 4, 12),
                   {.label = shell.profile_name(shell.keeper.settings().profile), .icon = "profile"})) {
      shell.open(profiles_screen());
    }
    if (ui::button(ui, "replays", menu.column(1, 4, 12), {.label = tr("Replays"), .icon = "film"})) {
      shell.open(replays_screen());
    }
    if (ui::button(ui, "records", menu.column(2, 4, 12), {.label = tr("Records"), .icon = "trophy"})) {
      shell.open(records_screen(shell));
    }
    if (ui::button(ui, "settings", menu.column(3, 4, 12), {.label = tr("Settings"), .icon = "settings"})) {
      shell.open(settings_screen());
    }
  }

  void show_card(Shell& shell, std::size_t which, Rect card) {
    ui::Ui& ui = shell.ui;
    Machine& machine = shell.machines[which];
    const ui::Look look = machine.cabinet->look();
    const std::string id(machine.id());
    ui.accent = look.accent;
    if (ui.event<ui::input::PointerMoved>() != nullptr && card.contains(ui.devices.pointer())) {
      ui.focus("play." + id);
    }
    if (ui.has_input() && (ui.focused() == "play." + id || ui.focused() == "new." + id)) {
      chosen_ = which;
    }
    const bool is_chosen = which == chosen_;
    if (is_chosen) {
      ui.canvas.halo(card, theme::corner, 14, look.accent.faded(0.35F));
    }
    Rect inside = ui::panel(ui.canvas, card);
    ui.canvas.box(card, {.edge = is_chosen ? look.accent : theme::none, .edge_width = 2});
    Rect footer = inside.cut_bottom(theme::control_height, 12);
    const Rect blurb = inside.cut_bottom(64, 2);
    const Rect title = inside.cut_bottom(40, 8);
    ui.canvas.paragraph(blurb, look.blurb, {.colour = theme::muted});
    ui.canvas.label(title, look.title, {.font = {.size = 28, .weight = 800}, .colour = look.accent});
    show_lodgers(shell, machine, inside);
    const auto* click = ui.event<ui::input::PointerChanged>();
    bool plays = click != nullptr && click->is_primary() && click->is_down &&
                 (inside.contains(click->place) || title.contains(click->place) || blurb.contains(click->place));
    const LiveGame& game = demonstration(shell, machine);
    const std::vector<ui::SeatLabel> labels = game.labels();
    game.stage().draw_field(ui, {.area = inside, .seats = labels, .blend = game.blend()});

    const bool continues = shell.keeper.has_unfinished(machine);
    const float width = std::min(148.F, (footer.width - 8) / 2);
    plays = ui::button(ui, "play." + id, footer.cut_right(width, 8),
                       {.label = continues ? tr("Continue") : tr("Play"), .is_primary = is_chosen}) ||
            plays;
    const bool starts_anew =
        continues && ui::button(ui, "new." + id, footer.cut_right(width, 8), {.label = tr("New game")});
    if (footer.width > width / 2) {
      ui.canvas.label(footer, boast(shell, machine, look), {.font = theme::small, .colour = theme::muted});
    }
    if (plays && continues) {
      shell.resume(machine);
    } else if (plays || starts_anew) {
      shell.open(lobby_screen(shell, machine));
    }
  }

  void show_challenges(Shell& shell, Rect strip) {
    ui::Ui& ui = shell.ui;
    Rect inside = ui::panel(ui.canvas, strip, 22);
    const Rect words = inside.cut_left(188, 8).inset(0, -4);
    ui::caption(ui.canvas, words.row(0, 2, 0), tr("Today's challenge"), theme::amber);
    ui.canvas.label(words.row(1, 2, 0), tr("The same for everyone"), {.font = theme::small});
    // Each button has room in proportion to its name.
    const auto room_for = [&](const std::string& name) { return ui.canvas.width_of(name, theme::strong) + 60; };
    float wanted = room_for(tr("Enter a seed"));
    for (const Machine& machine : shell.machines) {
      wanted += room_for(machine.cabinet->look().title);
    }
    const float scale = inside.width / wanted;
    for (Machine& machine : shell.machines) {
      challenges_.show_button(shell, machine,
                              inside.cut_left((scale * room_for(machine.cabinet->look().title)) - 8, 8));
    }
    if (ui::button(ui, "seed", inside, {.label = tr("Enter a seed"), .icon = "dice"})) {
      seed_prompt_.open("");
    }
  }

  void show_dialogs(Shell& shell) {
    if (std::optional<Seed> seed = seed_prompt_.show(shell)) {
      typed_seed_ = std::move(seed);
    } else if (typed_seed_) {
      ask_which_game(shell, *typed_seed_);
    } else if (!challenges_.show_offer(shell) && is_leaving_) {
      const std::optional<std::string> answer =
          ui::ask(shell.ui, "quit", tr("Quit Quarters?"), what_quitting_costs(shell),
                  {{"quit", {.label = tr("Quit"), .is_primary = true}}, {"stay", {.label = tr("Stay")}}});
      is_leaving_ = !answer;
      if (answer == "quit") {
        shell.quit();
      }
    }
  }

  void ask_which_game(Shell& shell, const Seed& seed) {
    std::vector<ui::Answer> answers;
    answers.reserve(shell.machines.size() + 1);
    for (const Machine& machine : shell.machines) {
      answers.push_back({std::string(machine.id()),
                         {.label = machine.cabinet->look().title, .is_primary = answers.size() == chosen_}});
    }
    answers.push_back({"cancel", {.label = tr("Cancel")}});
    if (const auto answer =
            ui::ask(shell.ui, "which", tr("Which game?"), tr("Seed {seed}", {{"seed", seed.text}}), answers)) {
      const Plan plan{.seed = std::exchange(typed_seed_, std::nullopt), .is_seed_chosen = true};
      if (answer != "cancel") {
        shell.start(shell.machine(*answer), plan);
      }
    }
  }

  std::size_t chosen_ = 0;
  std::map<std::string_view, LiveGame> demonstrations_;
  SeedPrompt seed_prompt_;
  std::optional<Seed> typed_seed_;
  Challenges challenges_;
  bool is_leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> launcher_screen() { return std::make_unique<Launcher>(); }

}  // namespace quarters::app
