// A board being played: the counters, the tools, the board itself, and what the solver has to say.
#include "games/mines/screens/debrief.hpp"
#include "games/mines/screens/hands.hpp"
#include "games/mines/screens/lesson.hpp"
#include "games/mines/screens/shortcuts.hpp"
#include "games/mines/screens/sounds.hpp"
#include "ui/errand.hpp"
#include "ui/furniture.hpp"
#include "ui/tiles.hpp"
#include "ui/widgets.hpp"

namespace quarters::mines {
namespace {

constexpr float map_side = 160;

std::string promise_of(const View& seen) {
  if (seen.is_imported) {
    return tr("Your own board");
  }
  switch (seen.start) {
    case Start::no_guess:
      return tr("No guessing");
    case Start::opening:
    case Start::safe:
      break;
  }
  return tr("May need a guess");
}

void draw_counter(ui::Canvas& canvas, Rect area, const std::string& icon, const std::string& text, ui::Colour colour) {
  Rect inside = ui::panel(canvas, area, 0).inset(14, 0);
  canvas.icon(icon, inside.cut_left(26, 8).centre(), 26, colour);
  canvas.label(inside, text, {theme::heading, theme::text, ui::Align::right});
}

class BoardStage final : public Stage {
 public:
  explicit BoardStage(View seen)
      : seen_(std::move(seen)),
        viewport_(seen_.size),
        hands_(seen_.first_click.value_or(Spot{seen_.size.width / 2, seen_.size.height / 2})),
        to_show_(hands_.cursor()) {}

  void follow(const Rules& /*rules*/, View view, std::span<const Event> events, ui::Cues& cues) override {
    seen_ = std::move(view);
    picture_.follow(seen_, events, cues);
    wants_hint_ = false;
    for (const Event& event : events) {
      if (const auto* swept = std::get_if<event::Swept>(&event); swept != nullptr && !is_played_) {
        to_show_ = {swept->x, swept->y};
      }
    }
    to_show_ = seen_.blast ? seen_.blast : to_show_;
  }

  void animate(Seconds time) override { picture_.animate(time); }

  std::vector<Command> commands(const Rules& /*rules*/, Seat /*seat*/, const ui::Controls& /*hands*/) override {
    return std::exchange(commands_, {});
  }

  [[nodiscard]] bool is_on_the_clock() const override { return seen_.phase == Phase::sweeping; }
  ui::Asks take_asks() override { return std::exchange(asks_, {}); }

  [[nodiscard]] ui::Hints own_hints(const ui::Ui& ui) const override {
    if (ui.devices.in_use() == ui::Device::pointer) {
      return {{tr("Click"), tr("Dig")},
              {tr("Right click"), tr("Flag")},
              map_ ? ui::Hint{tr("Middle drag"), tr("Pan")} : ui::Hint{tr("Click a number"), tr("Dig round it")},
              {tr("Wheel"), tr("Zoom")}};
    }
    const ui::KeySet& keys = ui.preferences.keys[0];
    return {ui::either(ui, "← ↑ ↓ →", tr("Stick"), tr("Move")),
            ui::either(ui, ui.services.key_name(keys[ui::Action::primary]), "A", tr("Dig, or dig round a number")),
            {ui::name_for(ui, shortcuts::flag), tr("Flag")},
            {ui::name_for(ui, shortcuts::zoom_out) + " " + ui::name_for(ui, shortcuts::zoom_in), tr("Zoom")}};
  }

  void draw(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    is_played_ = showing.seats.front().hands.has_value();
    Rect area = showing.area.inset(24, 0);
    area.cut_top(16);
    const Rect bar = area.cut_top(48, 18);
    const Rect strip = area.cut_bottom(is_played_ ? 56 : 6, 12);
    place_board(area.inset(8, 0));
    if (is_played_) {
      read_hands(ui);
      read_zoom(ui);
    }
    draw_bar(ui, bar, showing.played);
    consult(ui, rules);
    if (showing.is_paused && is_played_) {
      // Or pausing would be time to think for nothing.
      Picture().draw(ui, {.size = seen_.size, .board = filled_rows(seen_.size, glyph::covered)}, viewport_);
      return;
    }
    draw_board(ui);
    if (is_played_) {
      draw_strip(ui, strip);
    }
  }

  void draw_field(ui::Ui& ui, const Rules& /*rules*/, const ui::Showing& showing) override {
    picture_.draw(ui, seen_, Viewport::whole(seen_.size, showing.area.inset(8)));
  }

  std::vector<std::string> draw_debug(ui::Canvas& /*canvas*/) const override {
    return {"cell " + std::to_string(hands_.cursor().x) + "," + std::to_string(hands_.cursor().y),
            "opened " + std::to_string(seen_.opened) + " of " + std::to_string(seen_.safe_cells())};
  }

  void draw_result(ui::Ui& ui, const Rules& rules, const ui::Showing& showing, Seat /*seat*/) override {
    debrief_.draw(ui, rules, seen_, showing);
    asks_.new_game = asks_.new_game || ui.take(shortcuts::new_board) || ui.take(ui::Key::f2);
  }

 private:
  struct Consultation {
    int clicks = 0;  ///< Of the view that it is about.
    bool has_hint = false;
    Advice advice;
  };

  void place_board(Rect area) {
    // A board that starts with a map keeps it at any zoom, so that zooming does not move the frame.
    const auto needs_map = [area](Viewport trial) {
      trial.fit(area);
      return !trial.shows_all();
    };
    map_.reset();
    if (needs_map(viewport_) || needs_map(Viewport(seen_.size))) {
      map_ = Viewport::whole(seen_.size, area.cut_right(map_side, 24).cut_top(map_side));
    }
    viewport_.fit(area);
    if (const std::optional<Spot> at = std::exchange(to_show_, std::nullopt)) {
      viewport_.shows(*at) ? viewport_.bring_into_view(*at) : viewport_.centre_on(*at);
    }
  }

  void read_hands(ui::Ui& ui) {
    const std::optional<Command> command = hands_.read(ui, seen_, viewport_);
    const std::optional<Vec2> press = ui.widget("board", ui::whole_canvas.inset(0, 76)).press;
    if (const std::optional<Spot> at = press && map_ ? map_->cell_at(*press) : std::nullopt) {
      viewport_.centre_on(*at);
    }
    // Stray clicks are part of fast play, and do nothing. Before the first dig the reason is worth telling. After a
    // move in this frame the view is stale, so only the rules can judge the next.
    if (command && !seen_.is_over() &&
        (objection_to(seen_, *command).empty() || seen_.phase == Phase::ready || !commands_.empty())) {
      commands_.push_back(*command);
    }
  }

  void read_zoom(ui::Ui& ui) {
    int steps = ui.take_step(shortcuts::zoom_out, shortcuts::zoom_in);
    if (const auto* scrolled = ui.event<ui::input::Scrolled>()) {
      steps = -scrolled->lines;
    }
    if (steps != 0) {
      viewport_.zoom(steps, hands_.cursor());
    }
  }

  void draw_bar(ui::Ui& ui, Rect bar, Seconds played) {
    const int left = seen_.phase == Phase::won ? 0 : seen_.mines - seen_.flags;
    draw_counter(ui.canvas, bar.cut_left(140, 8), "ui/mine", ui::number(static_cast<double>(left)), theme::harm);
    draw_counter(ui.canvas, bar.cut_left(140, 16), "ui/clock", std::to_string(static_cast<int>(played.value)),
                 theme::violet);
    if (is_played_) {
      draw_tools(ui, bar);
    }
    const Rect words = bar.inset(0, 2);
    ui.canvas.label(words.row(0, 2, 0), std::to_string(seen_.size.width) + " × " + std::to_string(seen_.size.height),
                    {.font = theme::strong});
    ui.canvas.label(words.row(1, 2, 0), has_helped_ ? tr("With help") : promise_of(seen_),
                    {theme::small, has_helped_ ? theme::amber : theme::muted});
  }

  void draw_tools(ui::Ui& ui, Rect& bar) {
    const auto tool = [&](float width, const ui::Button& button, const ui::Shortcut& shortcut, bool is_on = false) {
      return ui::hot_button(ui, bar.cut_right(width, 8).inset(0, 2), button, shortcut, is_on);
    };
    const bool can_help = seen_.phase == Phase::sweeping;
    if (tool(168, {.label = seen_.is_imported ? tr("Start again") : tr("New board"), .icon = "dice"},
             shortcuts::new_board) ||
        ui.take(ui::Key::f2)) {
      asks_.new_game = true;
    }
    if (tool(140,
             {.label = tr("Odds"),
              .icon = "percent",
              .is_enabled = can_help,
              .tip = tr("Show each cell's exact chance of a mine. This game then sets no records.")},
             shortcuts::odds, shows_odds_)) {
      shows_odds_ = !shows_odds_;
      asks_.took_help = has_helped_ = true;
    }
    if (tool(140,
             {.label = tr("Hint"),
              .icon = "bulb",
              .is_enabled = can_help,
              .tip = tr("Show a move and why it is right. This game then sets no records.")},
             shortcuts::hint, wants_hint_)) {
      wants_hint_ = !wants_hint_;
      asks_.took_help = has_helped_ = true;
    }
    for (const int steps : {1, -1}) {
      if (tool(44, {.icon = steps > 0 ? "plus" : "minus", .tip = steps > 0 ? tr("Zoom in") : tr("Zoom out")}, {})) {
        const Spot corner = viewport_.corner();
        viewport_.zoom(steps, {corner.x + (viewport_.shown().width / 2), corner.y + (viewport_.shown().height / 2)});
      }
    }
  }

  [[nodiscard]] const Advice* advice(bool with_hint) const {
    const bool is_fresh = consulted_ && consulted_->clicks == seen_.clicks && (consulted_->has_hint || !with_hint);
    return is_fresh && !seen_.is_over() ? &consulted_->advice : nullptr;
  }

  void consult(ui::Ui& ui, const Rules& rules) {
    if ((wants_hint_ || shows_odds_) && advice(wants_hint_) == nullptr && !errand_.is_out() && !seen_.is_over()) {
      errand_.send(ui, [rules, seen = seen_, near = wants_hint_ ? std::optional(hands_.cursor()) : std::nullopt] {
        return Consultation{.clicks = seen.clicks, .has_hint = near.has_value(), .advice = advise(rules, seen, near)};
      });
    }
    if (std::optional<Consultation> back = errand_.take()) {
      consulted_ = std::move(back);
      if (const Advice* hint = wants_hint_ ? advice(true) : nullptr) {
        ui.play(sounds::hint);
        to_show_ = hint->target();
      }
    }
  }

  void draw_board(ui::Ui& ui) const {
    ui::Canvas& canvas = ui.canvas;
    picture_.draw(ui, seen_, viewport_, hands_.pressed(ui, seen_, viewport_));
    const bool is_pointing = ui.devices.in_use() == ui::Device::pointer;
    if (is_played_ && !seen_.is_over() && viewport_.shows(hands_.cursor()) &&
        (!is_pointing || viewport_.cell_at(ui.devices.pointer()))) {
      ui::tiles::draw_outline(canvas, viewport_.rect_of(hands_.cursor()), theme::white.faded(is_pointing ? 0.4F : 1),
                              is_pointing ? 1.5F : 3);
    }
    if (const Advice* odds = shows_odds_ ? advice(false) : nullptr) {
      draw_odds(canvas, seen_, viewport_, odds->analysis);
    }
    if (const Advice* hint = wants_hint_ ? advice(true) : nullptr) {
      draw_advice(canvas, viewport_, *hint);
    }
    if (seen_.phase == Phase::ready && seen_.first_click && viewport_.shows(*seen_.first_click)) {
      const Rect cell = viewport_.rect_of(*seen_.first_click);
      canvas.glow(cell.centre(), std::max(24.F, cell.width * 1.4F), theme::lime.faded(0.5F));
      canvas.icon("ui/cross", cell.centre(), cell.width * 0.6F, theme::lime);
    }
    if (map_) {
      canvas.box(map_->area().inset(-6), {.fill = theme::panel, .edge = theme::line, .corner = 8});
      draw_in_miniature(canvas, seen_, *map_);
      const Rect first = map_->rect_of(viewport_.corner());
      canvas.box({first.x, first.y, map_->cell() * ui::to_float(viewport_.shown().width),
                  map_->cell() * ui::to_float(viewport_.shown().height)},
                 {.edge = theme::white, .edge_width = 2, .corner = 2});
      ui.tip(map_->area(), tr("Drag here to move about the board, or drag the board with the middle button."));
    }
  }

  [[nodiscard]] std::string remark() const {
    if (seen_.phase == Phase::ready) {
      return seen_.first_click ? tr("Dig the marked cell to begin.")
                               : tr("Dig anywhere to begin. Each number counts the mines that it touches.");
    }
    if (const Advice* odds = shows_odds_ ? advice(false) : nullptr;
        odds != nullptr && !glyph::is_number(seen_.at(hands_.cursor()))) {
      const ui::Blank chance{"chance", chance_text(odds->analysis.chance[hands_.cursor()])};
      return odds->analysis.finding == minefield::Finding::exact
                 ? tr("This cell's chance of a mine is {chance}.", {chance})
                 : tr("This cell's chance of a mine is about {chance}: the position is too tangled to count exactly.",
                      {chance});
    }
    return errand_.is_out() ? tr("Thinking…") : "";
  }

  void draw_strip(ui::Ui& ui, Rect strip) const {
    const Advice* hint = wants_hint_ ? advice(true) : nullptr;
    if (hint == nullptr) {
      ui.canvas.label(strip, remark(), {.colour = theme::muted, .align = ui::Align::centre});
      return;
    }
    Rect inside = ui::panel(ui.canvas, strip, 0).inset(16, 4);
    ui.canvas.icon("ui/bulb", inside.cut_left(26, 12).centre(), 26, theme::amber);
    const std::string words = words_for(seen_, *hint);
    const float height = std::min(inside.height, ui.canvas.height_of(words, theme::body, inside.width));
    ui.canvas.paragraph(inside.centred(inside.width, height), words);
  }

  View seen_;
  Viewport viewport_;
  std::optional<Viewport> map_;  ///< The whole board, small, while only a part of it is on show.
  Hands hands_;
  std::optional<Spot> to_show_;
  Picture picture_;
  Debrief debrief_;
  std::vector<Command> commands_;
  ui::Asks asks_;
  bool is_played_ = false;
  bool wants_hint_ = false;
  bool shows_odds_ = false;
  bool has_helped_ = false;
  std::optional<Consultation> consulted_;
  ui::Errand<Consultation> errand_;
};

/// So that the translators see what the rules may answer.
[[maybe_unused]] constexpr std::array refusals{ui::to_tr("this board starts on its marked cell"),
                                               ui::to_tr("dig a cell first"),
                                               ui::to_tr("that cell is flagged"),
                                               ui::to_tr("that cell is already open"),
                                               ui::to_tr("only an open number can be chorded"),
                                               ui::to_tr("nothing is left to dig beside that number"),
                                               ui::to_tr("a chord needs as many flags as the number says")};

}  // namespace

std::unique_ptr<Stage> Screens::stage(const Rules& /*rules*/, const View& view, const Profile& /*profile*/) {
  return std::make_unique<BoardStage>(view);
}

}  // namespace quarters::mines
