// A game being played or watched: its stage, its controls, pausing, and keeping it saved.
#include <cmath>

#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "kernel/maths.hpp"
#include "ui/chimes.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

constexpr Rect match_area{0, 0, 1280, 752};
constexpr Seconds autosave_period{10};
/// Going back into a moving game, the player gets three of these to find their place.
constexpr Seconds ready_beat{0.45F};
constexpr Seconds linger_at_end{1.2F};
/// A game against the clock that has gone on longer is not given up without a word.
constexpr Seconds lightly_given_up{90};

class MatchScreen final : public Screen {
 public:
  MatchScreen(Machine& machine, host::Session session, Plan plan)
      : machine_(machine), game_(machine, std::move(session)), plan_(std::move(plan)) {
    if (game_.session().ticks() > Ticks{0}) {
      get_ready();
    }
  }

  [[nodiscard]] std::string name() const override { return "match"; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    const ui::Look look = machine_.cabinet->look();
    ui.accent = look.accent;
    shell.music = look.music;
    ui::backdrop(ui);
    const std::vector<ui::SeatLabel> labels = game_.labels();
    game_.stage().draw(ui, {.area = match_area,
                            .seats = labels,
                            .blend = game_.blend(),
                            .played = game_.session().length(),
                            .is_paused = is_paused_});
    shell.debug.inspect(ui.canvas, game_.stage(), game_.session().match(), game_.session().ticks());
    if (is_paused_) {
      show_pause(shell);
      return;
    }
    show_controls(shell, labels);
    if (ready_in_ > Seconds{}) {
      const ui::Canvas::OnLayer layer(ui.canvas, ui::Layer::modal);
      const Rect spot = Rect::around(match_area.at(0.5F, 0.57F), 96, 96);
      ui.canvas.disc(spot.centre(), 48, theme::ink.faded(0.9F));
      ui.canvas.arc(spot.centre(), 48, -half_turn / 2, full_turn * (ready_in_ / ready_beat / 3), 4, look.accent);
      ui.canvas.label(spot, std::to_string(beats_left()),
                      {.font = {.size = 52, .weight = 800}, .align = ui::Align::centre});
    }
    if (wants_pause(ui)) {
      ui.play(ui::chimes::back);
      plan_.is_trial ? shell.close() : interrupt(shell);
    }
  }

  void advance(Shell& shell, Seconds time) override {
    if (!std::exchange(has_begun_, true)) {
      begin(shell);
    }
    if (is_paused_) {
      return;
    }
    if (ready_in_ > Seconds{}) {
      const int before = beats_left();
      ready_in_ -= time;
      shell.ui.devices.forget_taps();
      if (beats_left() != before) {
        shell.ui.play(ui::chimes::count);
      }
      return;
    }
    // Before the turn, so that help taken with the last move still counts.
    const ui::Asks asks = game_.take_asks();
    game_.advance(time, shell.ui, shell.ui.cues, shell.surroundings.thinking,
                  [&](const host::Match& match) { watch(shell, match); });
    if (const std::optional<std::string> refusal = game_.take_refusal()) {
      shell.ui.play(ui::chimes::refuse);
      shell.notify(ui::refusal_text(*refusal));
    }
    since_saving_ += game_.is_real_time() ? time : Seconds{};
    if (game_.is_over()) {
      wind_up(shell, time, asks.new_game);
    } else if (asks.new_game) {
      start_again(shell);
    } else if (game_.take_turn_taken() || asks.took_help || since_saving_ > autosave_period) {
      save(shell);
    }
  }

  void interrupt(Shell& shell) override {
    if (!is_finished_ && !is_paused_) {
      is_paused_ = true;
      save(shell);
    }
  }

  void take_tables(const Machine& machine) override {
    if (&machine == &machine_ && !is_finished_) {
      game_.reload(machine.tables());
    }
  }

 private:
  void begin(Shell& shell) {
    if (!shell.surroundings.stand_in.empty()) {
      game_.stand_in(shell.surroundings.stand_in);
    }
    shell.ui.devices.release_buttons(shell.ui.preferences.keys);
    shell.notice.reset();
    save(shell);
  }

  void watch(Shell& shell, const host::Match& match) const {
    shell.debug.note_events(match);
    const std::filesystem::path& folder = shell.surroundings.data_folder;
    if (std::vector<Value> lines = machine_.cabinet->telemetry(match);
        !lines.empty() && !game_.people().empty() && !folder.empty() && shell.is_saving()) {
      shell.keeper.log(folder / "telemetry" / (std::string(machine_.id()) + ".jsonl"), std::move(lines),
                       shell.surroundings.now());
    }
  }

  [[nodiscard]] bool is_kept() const { return !game_.people().empty() && !plan_.is_trial; }

  void save(Shell& shell) {
    since_saving_ = {};
    if (is_kept()) {
      shell.keeper.save(machine_, game_.session());
    }
  }

  /// The result is kept at once, and shown after a moment.
  void wind_up(Shell& shell, Seconds time, bool wants_another) {
    if (!std::exchange(is_finished_, true) && is_kept()) {
      record_ = shell.keeper.finish(machine_, game_.session(), shell.surroundings.now());
    }
    since_the_end_ += game_.stage().is_busy() ? Seconds{} : time;
    if (wants_another) {
      start_again(shell);
    } else if (since_the_end_ > linger_at_end) {
      shell.close();
      if (!plan_.is_trial) {
        shell.open(result_screen(machine_, std::move(game_), plan_, record_));
      }
    }
  }

  /// Giving up is part of playing against the clock, so there it takes no second word, unless a daily is at stake.
  void start_again(Shell& shell) {
    const bool is_routine = machine_.cabinet->look().is_timed && game_.session().heading().daily.empty() &&
                            game_.session().length() < lightly_given_up;
    shell.start(machine_, plan_.again(), is_routine && !game_.people().empty() ? Asking::never : Asking::if_unfinished);
  }

  void get_ready() { ready_in_ = game_.people().empty() || !game_.is_real_time() ? Seconds{} : ready_beat * 3.F; }
  [[nodiscard]] int beats_left() const { return static_cast<int>(std::ceil(ready_in_ / ready_beat)); }

  /// A gamepad's back button is the game's own while people play, and so are the keys that would press a widget.
  [[nodiscard]] bool wants_pause(ui::Ui& ui) const {
    const Rect spot = Rect{ui::hint_bar}.cut_right(36).inset(0, -2);
    ui.canvas.box(spot, {.fill = theme::raised, .edge = theme::line, .corner = 8});
    ui.canvas.icon(plan_.is_trial ? "ui/back" : "ui/pause", spot.centre(), 16, theme::muted);
    const auto* click = ui.event<ui::input::PointerChanged>();
    return (click != nullptr && click->is_down && spot.contains(click->place)) || ui.take(ui::Key::escape) ||
           ui.take(ui::Intent::pause) || (game_.people().empty() && ui.take(ui::Intent::back));
  }

  void show_controls(Shell& shell, const std::vector<ui::SeatLabel>& labels) const {
    ui::Ui& ui = shell.ui;
    Rect bar = ui::hint_bar;
    bar.cut_right(36, 16);
    const std::vector<Seat>& people = game_.people();
    if (people.size() > 2) {
      for (std::size_t at = 0; at < people.size(); ++at) {
        const ui::SeatLabel& label = labels[index(people[at])];
        ui::draw_hints(ui, {ui::hint_for(ui, label.hands.value_or(ui::Person{}), {ui::Grip::steer, label.name})},
                       bar.column(at, people.size(), 16));
      }
      return;
    }
    if (people.size() > 1) {
      for (std::size_t at = 0; at < people.size(); ++at) {
        ui::draw_hints(ui, hints_of(ui, labels, people[at]), bar.column(at, people.size(), 16),
                       at == 0 ? ui::Align::left : ui::Align::right);
      }
      return;
    }
    ui::Hints hints =
        people.empty() ? ui::Hints{{.label = tr("Bots are playing")}} : hints_of(ui, labels, people.front());
    hints.push_back(ui::either(ui, "Esc", "Start", plan_.is_trial ? tr("End the test") : tr("Pause")));
    const bool is_practice = std::ranges::count(game_.session().heading().marks, host::Mark::repeated_daily) > 0;
    ui.canvas.label(bar.cut_right(200, 16),
                    is_practice ? tr("Daily practice") : tr("Seed {seed}", {{"seed", game_.session().seed().text}}),
                    {.font = theme::small, .colour = theme::muted, .align = ui::Align::right});
    ui::draw_hints(ui, hints, bar);
  }

  [[nodiscard]] ui::Hints hints_of(const ui::Ui& ui, const std::vector<ui::SeatLabel>& labels, Seat seat) const {
    ui::Hints hints = game_.stage().own_hints(ui);
    for (const ui::GameHint& hint : game_.stage().hints(seat)) {
      hints.push_back(ui::hint_for(ui, labels[index(seat)].hands.value_or(ui::Person{}), hint));
    }
    return hints;
  }

  void show_pause(Shell& shell) {
    ui::Ui& ui = shell.ui;
    const host::Session& session = game_.session();
    const ui::Ui::Modal modal(ui, "pause", 0.7F);
    Rect menu = ui::dialog_card(ui, 400, plan_.is_trial ? 100 : 368, tr("Paused"));
    const auto item = [&](std::string_view id, const ui::Button& spec) {
      return ui::button(ui, id, menu.cut_top(theme::control_height, 12), spec);
    };
    if (item("resume", {.label = tr("Resume"), .icon = "play", .is_primary = true}) || ui.take(ui::Intent::back) ||
        ui.take(ui::Intent::pause)) {
      is_paused_ = false;
      get_ready();
      ui.devices.release_buttons(ui.preferences.keys);
    }
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Resume")));
    if (plan_.is_trial) {
      if (item("leave", {.label = tr("End the test"), .icon = "back"})) {
        shell.close();
      }
      return;
    }
    if (item("new", {.label = tr("New game"), .icon = "dice"})) {
      start_again(shell);
    }
    if (item("setup", {.label = tr("Change setup"), .icon = "wrench"})) {
      shell.go_home();
      shell.open(lobby_screen(shell, machine_));
    }
    if (item("copy", {.label = tr("Copy code"), .icon = "copy"})) {
      copy_code(shell, session.game(), *session.match().tables(), session.heading());
    }
    if (item("settings", {.label = tr("Settings"), .icon = "settings"})) {
      shell.open(settings_screen());
    }
    if (item("leave", {.label = game_.people().empty() || !shell.is_all_saved() ? tr("Leave") : tr("Save and leave"),
                       .icon = "back"})) {
      save(shell);
      shell.go_home();
    }
    ui.canvas.label(menu, tr("Seed {seed}", {{"seed", session.seed().text}}),
                    {.font = theme::small, .colour = theme::muted, .align = ui::Align::centre});
  }

  Machine& machine_;
  LiveGame game_;
  Plan plan_;
  std::optional<store::Record> record_;
  bool has_begun_ = false;
  bool is_paused_ = false;
  bool is_finished_ = false;
  Seconds ready_in_;
  Seconds since_saving_;
  Seconds since_the_end_;
};

}  // namespace

std::unique_ptr<Screen> match_screen(Machine& machine, host::Session session, Plan plan) {
  return std::make_unique<MatchScreen>(machine, std::move(session), std::move(plan));
}

}  // namespace quarters::app
