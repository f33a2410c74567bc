// The replay viewer: any speed, either direction, and a seat to take at any moment.
#include <fmt/core.h>

#include "app/arcade/screens.hpp"
#include "app/arcade/sharing.hpp"
#include "app/arcade/timeline.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::app {
namespace {

using ui::Rect;
using ui::tr;
namespace theme = ui::theme;

struct ReplaySpeed {
  float factor;
  std::string_view name;
};

constexpr auto replay_speeds =
    std::to_array<ReplaySpeed>({{0.25F, "×¼"}, {0.5F, "×½"}, {1, "×1"}, {2, "×2"}, {4, "×4"}, {8, "×8"}});
constexpr std::size_t natural_speed = 2;

class Viewer final : public Screen {
 public:
  Viewer(Machine& machine, host::Playback playback) : machine_(machine), player_(machine, std::move(playback)) {}

  [[nodiscard]] std::string name() const override { return "viewer"; }

  void advance(Shell& shell, Seconds time) override {
    player_.scout();
    if (is_playing_ && !is_dragging_ && !is_choosing_seat_) {
      const float factor = replay_speeds[speed_].factor;
      ui::Cues unheard;
      player_.advance(time * factor, factor <= 2 ? shell.ui.cues : unheard,
                      [&](const host::Match& match) { shell.debug.note_events(match); });
      is_playing_ = !player_.at_end();
    }
  }

  void interrupt(Shell& /*shell*/) override { is_playing_ = false; }

  void show(Shell& shell) override {
    ui::Ui& ui = shell.ui;
    const host::Playback& playback = player_.playback();
    const ui::Look look = machine_.cabinet->look();
    ui.accent = look.accent;
    shell.music = look.music;
    ui::backdrop(ui);
    const std::vector<ui::SeatLabel> labels = machine_.label_seats(
        *playback.match().tables(), playback.replay().heading.players, playback.match().status().seats);
    player_.stage().draw(
        ui, {.area = {0, 0, 1280, 644}, .seats = labels, .blend = player_.blend(), .played = player_.played()});
    shell.debug.inspect(ui.canvas, player_.stage(), playback.match(), playback.ticks());

    Rect deck = ui::panel(ui.canvas, {24, 644, 1232, 104}, 10);
    const ui::Response line = timeline(ui, deck.cut_top(36, 6), player_, labels);
    is_dragging_ = line.press.has_value();
    if (line.activated && !line.clicked) {
      toggle_playing();
    }
    show_actions(shell, deck);
    show_transport(ui, deck);
    show_hints(ui);
    if (is_choosing_seat_) {
      choose_seat(shell, labels);
    }
  }

 private:
  void toggle_playing() {
    if (player_.at_end()) {
      player_.seek(player_.first_tick());
    }
    is_playing_ = !is_playing_;
  }

  void step_by(std::int64_t ticks) {
    is_playing_ = false;
    player_.seek(player_.now() + Ticks{ticks});
  }

  void show_transport(ui::Ui& ui, Rect area) {
    if (ui::button(ui, "step_back", area.cut_left(48, 6), {.icon = "step_back", .tip = tr("One tick back")}) ||
        ui.take(ui::Key::comma)) {
      step_by(-1);
    }
    if (ui::button(ui, "play", area.cut_left(64, 6), {.icon = is_playing_ ? "pause" : "play"}) ||
        ui.take(ui::Intent::pause)) {
      toggle_playing();
    }
    if (ui::button(ui, "step", area.cut_left(48, 12), {.icon = "step", .tip = tr("One tick on")}) ||
        ui.take(ui::Key::period)) {
      step_by(1);
    }
    const int change = ui::stepper(ui, "speed", area.cut_left(148, 16), replay_speeds[speed_].name);
    speed_ = static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed_) + change, 0, std::ssize(replay_speeds) - 1));
    const auto clock = [&](Ticks tick) { return ui::clock_text(to_seconds(tick, player_.tick_length())); };
    ui.canvas.label(area.cut_left(160), fmt::format("{} / {}", clock(player_.now()), clock(player_.last_tick())),
                    {.font = theme::strong});
  }

  void show_actions(Shell& shell, Rect area) {
    ui::Ui& ui = shell.ui;
    const host::Playback& playback = player_.playback();
    if (ui::button(ui, "close", area.cut_right(120, 6), {.label = tr("Close"), .icon = "back"}) ||
        ui.take(ui::Intent::back)) {
      shell.close();
    }
    if (ui::button(ui, "export", area.cut_right(132, 6),
                   {.label = tr("Export"), .icon = "export", .tip = tr("Save this replay as a file")})) {
      export_replay(shell, machine_.id(), shell.surroundings.now(), pack(playback.replay()));
    }
    if (ui::button(
            ui, "copy", area.cut_right(156, 6),
            {.label = tr("Copy code"), .icon = "copy", .tip = tr("Copy a code that gives a friend this game")})) {
      copy_code(shell, playback.game(), *playback.match().tables(), playback.replay().heading);
    }
    const bool is_open = playback.match().status().flow != Flow::over;
    const bool is_asked = ui.take(ui::PadButton::north) || ui.take(ui::Key::t);
    if (ui::button(
            ui, "take_over", area.cut_right(168),
            {.label = tr("Take over"),
             .icon = "gamepad",
             .is_enabled = is_open,
             .tip = is_open ? tr("Play on from this moment") : tr("The game is over here. Go back a little.")}) ||
        (is_asked && is_open)) {
      is_choosing_seat_ = true;
    }
  }

  void show_hints(ui::Ui& ui) const {
    Rect bar = ui::hint_bar;
    const std::string seed = player_.playback().game().seed_of(player_.playback().replay().heading.setup).text;
    const bool differs = player_.differs();
    ui.canvas.label(bar.cut_right(differs ? 440 : 200, 16),
                    differs ? tr("Recorded under other rules, so it may jump") : tr("Seed {seed}", {{"seed", seed}}),
                    {.font = theme::small, .colour = differs ? theme::amber : theme::muted, .align = ui::Align::right});
    ui::Hints hints = ui.focused() == "timeline"
                          ? ui::Hints{ui::either(ui, tr("Space"), "A", is_playing_ ? tr("Pause") : tr("Resume")),
                                      ui::either(ui, "← →", tr("Stick"), tr("Scrub"))}
                          : ui::Hints{ui::either(ui, "Enter", "A", tr("Select"))};
    hints.push_back(ui::either(ui, ui.services.key_name(ui::Key::q) + " " + ui.services.key_name(ui::Key::e), "LB RB",
                               tr("Jump to a mark")));
    hints.push_back(ui::either(ui, ui.services.key_name(ui::Key::t), "Y", tr("Take over")));
    hints.push_back(ui::either(ui, "Esc", "B", tr("Close")));
    ui::draw_hints(ui, hints, bar);
  }

  void choose_seat(Shell& shell, const std::vector<ui::SeatLabel>& labels) {
    const std::vector<Player>& players = player_.playback().replay().heading.players;
    const auto person = std::ranges::find_if(players, &Player::is_person);
    const auto own = static_cast<std::size_t>(person != players.end() ? person - players.begin() : 0);
    std::vector<ui::Answer> answers;
    answers.reserve(labels.size() + 1);
    for (const ui::SeatLabel& label : labels) {
      answers.push_back({"seat." + std::to_string(answers.size()),
                         {.label = label.is_you ? tr("Your seat") : tr("{name}'s seat", {{"name", label.name}}),
                          .is_primary = answers.size() == own}});
    }
    answers.push_back({"cancel", {.label = tr("Cancel")}});
    const std::optional<std::string> answer = ui::ask(shell.ui, "take_over", tr("Take over"),
                                                      tr("Play on from this moment, with bots in the other seats. The "
                                                         "game gets a replay of its own, and sets no records."),
                                                      answers);
    is_choosing_seat_ = !answer;
    if (answer && answer != "cancel") {
      take_seat(shell,
                static_cast<std::size_t>(std::ranges::find(answers, *answer, &ui::Answer::id) - answers.begin()));
    }
  }

  void take_seat(Shell& shell, std::size_t seat) {
    host::Session session = player_.playback().take_over();
    const host::LoadedTables& tables = *session.match().tables();
    const std::vector<std::string_view> bots = session.game().bot_names(tables);
    std::vector<Player> players = session.heading().players;
    players.resize(session.status().seats);
    // Whoever takes a bot's seat faces that bot.
    const bool was_a_bots = std::ranges::find(bots, players[seat].bot) != bots.end();
    const std::string spare = was_a_bots ? players[seat].bot : machine_.spare_bot(tables);
    for (std::size_t at = 0; at < players.size(); ++at) {
      if (at == seat) {
        players[at].bot.clear();
      } else if (std::ranges::find(bots, players[at].bot) == bots.end()) {
        players[at] = {.bot = spare};
      }
    }
    session.seat_players(std::move(players));
    // Somebody else's challenge must not use up today's attempt.
    session.make_daily("");
    is_playing_ = false;
    shell.play(machine_, std::move(session), {});
  }

  Machine& machine_;
  ReplayPlayer player_;
  std::size_t speed_ = natural_speed;
  bool is_playing_ = true;
  bool is_dragging_ = false;
  bool is_choosing_seat_ = false;
};

}  // namespace

std::unique_ptr<Screen> viewer_screen(Machine& machine, host::Playback playback) {
  return std::make_unique<Viewer>(machine, std::move(playback));
}

}  // namespace quarters::app
