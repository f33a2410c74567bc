// A run on the screen: which of its scenes is showing, and how fast it plays.
#include <fmt/core.h>

#include "games/pour/screens/codex.hpp"
#include "games/pour/screens/counter.hpp"
#include "games/pour/screens/debrief.hpp"
#include "games/pour/screens/ledger.hpp"
#include "games/pour/screens/rack.hpp"
#include "games/pour/screens/shortcuts.hpp"
#include "games/pour/screens/sidebars.hpp"
#include "games/pour/screens/sounds.hpp"
#include "games/pour/screens/worktop.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

/// Faster than any pour lasts.
constexpr float skipping_pace = 600;
constexpr Seconds news_time{3.2F};
/// One press too many to skip a tally must not pour the next vial, or buy something.
constexpr Seconds deaf_after_a_tally{0.4F};

bool is_between_rounds(const View& seen) { return !seen.is_in_round() && seen.phase != Phase::over; }

class RunStage final : public Stage {
 public:
  RunStage(const Rules& rules, View view, const Profile& profile)
      : before_the_run_(profile), known_(profile), view_(std::move(view)), palette_(rules) {
    take_stock(rules);
  }

  void follow(const Rules& rules, View view, std::span<const Event> events, ui::Cues& cues) override {
    const View before = std::exchange(view_, std::move(view));
    if (before.phase != Phase::pouring) {
      frozen_.reset();
    }
    for (const Event& event : events) {
      spectacle_.hear(rules, event, cues);
      hear(rules, event, before, cues);
    }
    if (view_.phase != Phase::pouring || before.phase != Phase::pouring) {
      is_skipping_ = false;
      take_stock(rules);
    }
  }

  void animate(Seconds time) override {
    clock_ += time;
    since_the_news_ += time;
    since_the_tally_ = reckoning_.is_playing() ? Seconds{} : since_the_tally_ + time;
    spectacle_.animate(time * speed_);
    reckoning_.animate(time * speed_);
    rack_.animate(time);
  }

  std::vector<Command> commands(const Rules& /*rules*/, Seat /*seat*/, const ui::Controls& /*hands*/) override {
    // A second was asked of a view that the first is about to change.
    wishes_.resize(std::min<std::size_t>(wishes_.size(), 1));
    return std::exchange(wishes_, {});
  }

  [[nodiscard]] float pace() const override { return is_skipping_ ? skipping_pace : speed_; }
  [[nodiscard]] bool is_busy() const override { return frozen_ && reckoning_.is_playing(); }

  [[nodiscard]] ui::Hints own_hints(const ui::Ui& ui) const override {
    const auto key = [&](const ui::Shortcut& shortcut) { return ui::name_for(ui, shortcut); };
    const bool points = ui.devices.in_use() == ui::Device::pointer;
    const std::string accept = points ? tr("Click") : ui.services.key_name(ui::Key::space);
    if (shown().phase == Phase::pouring) {
      return {ui::either(ui, accept, "A", tr("Skip")), {key(shortcuts::speed), tr("Speed")}};
    }
    if (is_between_rounds(shown())) {
      ui::Hints hints = ui::menu_hints(ui, tr("Select"), "");
      hints.pop_back();
      return hints;
    }
    if (points) {
      return {{tr("Click"), tr("Pour")}, {tr("Drag"), tr("Tilt, and let go to pour")}};
    }
    ui::Hints hints{ui::either(ui, fmt::format("1–{}", view_.hand.size()), key(shortcuts::next_vial), tr("Vial")),
                    ui::either(ui, "← →", tr("Stick"), tr("Aim")),
                    {key(shortcuts::tilt_left) + " " + key(shortcuts::tilt_right), tr("Tilt")},
                    ui::either(ui, accept, "A", tr("Pour"))};
    if (view_.hand.size() < 2) {
      hints.erase(hints.begin());
    }
    if (!view_.lesson) {
      hints.insert(hints.end(), {{key(shortcuts::discard), tr("Discard")}, {key(shortcuts::codex), tr("Codex")}});
    }
    return hints;
  }

  void draw(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    const View& seen = shown();
    const bool has_hands = showing.seats.front().hands.has_value();
    speed_ = has_hands ? to_float(ui.preferences.pace) : 1;
    if (has_hands && is_between_rounds(seen)) {
      ui.enter(seen.phase == Phase::shop ? "match.shop" : "match.pick");
    } else if (has_hands) {
      ui.forget("match.");
    }
    const bool has_just_moved_on = frozen_ && !reckoning_.is_playing() && since_the_tally_ < deaf_after_a_tally;
    if (has_just_moved_on && ui.event<ui::input::PointerChanged>() != nullptr &&
        showing.area.contains(ui.devices.pointer())) {
      ui.use_up_event();
    } else if (has_just_moved_on) {
      ui.take(ui::Intent::accept);
    }
    if (has_hands && seen.phase == Phase::pouring) {
      hurry_if_asked(ui);
    }
    reckoning_.sound(ui.cues);
    const Build build = build_of(rules, seen);
    const Scene scene{ui,
                      rules,
                      seen,
                      build,
                      palette_,
                      known_,
                      has_hands && seen.phase != Phase::pouring && seen.phase != Phase::over,
                      wishes_};
    draw_scene(scene, has_hands, showing.area.inset(24, 0).moved({0, 16}));
    rack_.draw_dialog(scene);
    is_ledger_open_ = is_ledger_open_ && draw_ledger(scene);
    if (codex_) {
      const ui::Ui::Modal modal(ui, "codex", 1);
      codex_ = codex_->draw(ui, rules, known_) ? codex_ : std::nullopt;
    }
  }

  void draw_field(ui::Ui& ui, const Rules& /*rules*/, const ui::Showing& showing) override {
    const auto [beaker, camera] = fit_beaker(view_, showing.area.inset(16, 14).moved({0, 4}));
    draw_glassware(ui.canvas, beaker);
    palette_.draw(ui.canvas, beaker, view_.beaker, view_.grains, beat_at(clock_, ui.preferences.reduced_motion));
    spectacle_.draw_sparks(ui, camera);
  }

  std::vector<std::string> draw_debug(ui::Canvas& canvas) const override {
    const ui::Camera camera = worktop_.camera();
    for (const Well& well : view_.is_in_round() ? std::span(view_.wells) : std::span<const Well>()) {
      canvas.box({camera({to_float(well.left), 0}).x, camera.origin.y, to_float(well.right - well.left) * camera.scale,
                  worktop_.beaker().height},
                 {.edge = theme::cyan, .corner = 0});
    }
    return {fmt::format("{}   pour tick {}   grains {}", name_of(view_.phase), view_.pouring ? view_.pouring->ticks : 0,
                        view_.grains.size()),
            stats_};
  }

  void draw_result(ui::Ui& ui, const Rules& rules, const ui::Showing& showing, Seat /*seat*/) override {
    draw_debrief(ui, rules, view_, showing.counts ? &before_the_run_ : nullptr, showing.area);
  }

 private:
  /// While a tally plays, the run is shown as it was just before the score.
  [[nodiscard]] const View& shown() const { return frozen_ && reckoning_.is_playing() ? *frozen_ : view_; }

  void take_stock(const Rules& rules) {
    palette_ = Palette(rules);
    const Build build = build_of(rules, view_);
    worktop_.prepare(rules, view_, build);
    for (const auto& [known, met] :
         {std::pair{&known_.reactions, &view_.history.reactions},
          std::pair{&known_.catalysts, &view_.history.catalysts}, std::pair{&known_.bosses, &view_.history.bosses}}) {
      for (const std::string& id : *met) {
        add_once(*known, id);
      }
    }
    stats_.clear();
    for (const Stat stat : all_of<Stat>()) {
      stats_ += build.stats[stat] == rules.tuning.stats[stat]
                    ? ""
                    : fmt::format("{} {:g}   ", name_of(stat), build.stats[stat]);
    }
  }

  void hear(const Rules& rules, const Event& event, const View& before, ui::Cues& cues) {
    if (const auto* scored = std::get_if<event::Scored>(&event)) {
      frozen_ = before;
      frozen_->beaker = view_.beaker;
      frozen_->grains.clear();
      reckoning_.begin(*scored, is_between_rounds(view_));
    } else if (const auto* found = std::get_if<event::Found>(&event);
               found != nullptr && !knows_reaction(known_, found->reaction)) {
      known_.reactions.push_back(found->reaction);
      news_ = since_the_news_ < news_time ? news_ + 1 : 1;
      newest_ = recipe_of(rules, *rules.reactions.find(found->reaction), view_.setup);
      since_the_news_ = {};
      cues.push_back({.sound = &sounds::found, .gain = 0.6F});
    } else if (const auto* triggered = std::get_if<event::Triggered>(&event)) {
      rack_.flash(triggered->step);
    } else if (std::holds_alternative<event::Poured>(event) || std::holds_alternative<event::RoundBegan>(event)) {
      reckoning_.clear();
      rack_.flash_changes(rules, view_, std::holds_alternative<event::RoundBegan>(event));
      was_taken_back_ = false;
    } else if (std::holds_alternative<event::TakenBack>(event)) {
      was_taken_back_ = true;
      cues.push_back({.sound = &sounds::fizzle});
    } else if (std::holds_alternative<event::Bought>(event) || std::holds_alternative<event::Sold>(event)) {
      cues.push_back({.sound = &sounds::coin});
    } else if (std::holds_alternative<event::Discarded>(event) || std::holds_alternative<event::Rerolled>(event)) {
      cues.push_back({.sound = &sounds::shuffle});
    }
  }

  void hurry_if_asked(ui::Ui& ui) {
    const Rect beaker = worktop_.beaker();
    if (ui.widget("beaker", beaker, {.is_default = true}).activated) {
      is_skipping_ = view_.phase == Phase::pouring;
      reckoning_.skip();
    }
  }

  void draw_scene(const Scene& scene, bool has_hands, Rect area) {
    const View& seen = scene.seen;
    area.height -= 24;
    Rect left = area.cut_left(300, 20);
    Rect right = area.cut_right(300, 20);
    const Rect details = right.cut_bottom(164, 12);
    if (!seen.lesson && !seen.bosses.empty() && seen.phase != Phase::victory) {
      draw_bosses(scene, left.cut_bottom(height_of_bosses(seen), 12));
    }
    std::optional<Subject> subject;
    if (is_between_rounds(seen)) {
      draw_agenda(scene, left.cut_top(164, 12));
      draw_pay(scene, left);
      draw_tools(scene, has_hands, Rect{area}.cut_top(44).cut_right(tools_width), false);
      subject = draw_counter(scene, area);
    } else {
      draw_score_panel(
          scene, seen.score + (&seen == &view_ ? 0 : reckoning_.score() * static_cast<double>(reckoning_.counted())),
          left.cut_top(164, 12));
      reckoning_.draw(scene.ui, scene.rules, seen, spectacle_, left);
      subject = worktop_.draw(scene, spectacle_, area, beat_at(clock_, scene.ui.preferences.reduced_motion));
      draw_tools(scene, has_hands, {area.right() - 88, worktop_.beaker().bottom() - 216, 88, 220}, true);
      draw_banners(scene.ui);
    }
    if (seen.lesson) {
      draw_prompt(scene, was_taken_back_, right.cut_top(196));
    } else if (std::optional<Subject> catalyst = rack_.draw(scene, reckoning_, right)) {
      subject = std::move(catalyst);
    }
    if (subject) {
      draw_details(scene, *subject, details);
    }
  }

  void draw_tools(const Scene& scene, bool has_hands, Rect area, bool is_beside_the_beaker) {
    ui::Ui& ui = scene.ui;
    if (!has_hands) {
      return;
    }
    const auto tool = [&](std::size_t place, std::string_view id, const std::string& icon, const std::string& label) {
      const Rect whole = is_beside_the_beaker ? area.row(place, 3, 8) : area.column(place - 1, 2, 8);
      const bool is_pressed = ui::tile(ui, id, whole, false).activated;
      Rect inside = whole.inset(is_beside_the_beaker ? 4.F : 12, 8);
      ui.canvas.label(is_beside_the_beaker ? inside.cut_bottom(22) : inside.cut_right(inside.width - 24), label,
                      {theme::small_strong, theme::text, Align::centre});
      ui.canvas.icon(icon, inside.centre(), 22, theme::muted);
      return is_pressed;
    };
    if (is_beside_the_beaker &&
        (tool(0, "speed", "pour/ui/fast", tr("Speed ×{times}", {{"times", ui.preferences.pace}})) ||
         ui.take(shortcuts::speed))) {
      ui.preferences.pace = ui.preferences.pace >= 4 ? 1 : std::min(4, 2 * ui.preferences.pace);
    }
    is_ledger_open_ = tool(1, "ledger", "pour/ui/deck", tr("This run")) || is_ledger_open_;
    if (tool(2, "codex", "ui/book", tr("Codex")) || ui.take(shortcuts::codex)) {
      codex_.emplace();
    }
  }

  void draw_banners(ui::Ui& ui) const {
    const Rect beaker = worktop_.beaker();
    if (const std::optional<Seconds> age = reckoning_.cleared_for(); age && is_busy()) {
      const Rect band = Rect::around(beaker.at(0.5F, 0.3F), beaker.width + 60, 84);
      ui.canvas.box(band, {.fill = theme::ink.faded(0.92F), .edge = theme::lime, .edge_width = 2});
      ui.canvas.label(band, tr("Round cleared"), {theme::title, theme::lime, Align::centre, ui::pop_in(ui, *age)});
    }
    if (news_ > 0 && since_the_news_ < news_time) {
      const std::string text =
          tr("New in the codex: {recipe}", {{"recipe", newest_}}) + (news_ > 1 ? fmt::format(" (+{})", news_ - 1) : "");
      ui::pill(ui.canvas,
               Rect::around({beaker.centre().x, 26}, std::min(580.F, ui::pill_width(ui.canvas, text, true)), 28), text,
               theme::lime, "ui/book");
    }
  }

  Profile before_the_run_;
  Profile known_;
  View view_;
  std::optional<View> frozen_;
  Palette palette_;
  Spectacle spectacle_;
  Reckoning reckoning_;
  Worktop worktop_;
  CatalystRack rack_;
  std::optional<Codex> codex_;
  bool is_ledger_open_ = false;
  std::vector<Command> wishes_;
  std::string stats_;  ///< Those that the build has changed, for F3.

  Seconds clock_;
  float speed_ = 1;
  bool is_skipping_ = false;
  bool was_taken_back_ = false;
  int news_ = 0;  ///< Discoveries in quick succession.
  std::string newest_;
  Seconds since_the_news_;
  Seconds since_the_tally_;
};

}  // namespace

std::unique_ptr<Stage> Screens::stage(const Rules& rules, const View& view, const Profile& profile) {
  return std::make_unique<RunStage>(rules, view, profile);
}

}  // namespace quarters::pour
