// An adventure on the screen: the hero's panels, and beside them whichever stop point the rules are at.
#include "games/sweeper/screens/arena.hpp"
#include "games/sweeper/screens/chart.hpp"
#include "games/sweeper/screens/combat.hpp"
#include "games/sweeper/screens/debrief.hpp"
#include "games/sweeper/screens/figures.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/shortcuts.hpp"
#include "games/sweeper/screens/stops.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::sweeper {
namespace {

std::string title_of(const Rules& rules, const View& seen) {
  const std::initializer_list<ui::Blank> blanks{{"level", tr(nth(rules.levels.entries, seen.journey.level).spec.name)},
                                                {"floor", std::ssize(seen.journey.path)},
                                                {"floors", seen.journey.map.back().floor + 1},
                                                {"round", seen.round()}};
  if (seen.journey.path.empty()) {
    return blanks.begin()->value;
  }
  return seen.board.empty() ? tr("{level} · Floor {floor} of {floors}", blanks)
                            : tr("{level} · Floor {floor} of {floors} · Round {round}", blanks);
}

void draw_news(const Scene& scene, Rect area) {
  Rect inside = ui::panel(scene.ui.canvas, area, 16);
  const bool is_told_elsewhere = scene.seen.phase == Phase::victory || scene.seen.stop.result;
  if (!scene.seen.news.empty() && !is_told_elsewhere) {
    ui::caption(scene.ui.canvas, inside.cut_top(20, 6), tr("Just now"));
    draw_steps(scene, inside, scene.seen.news);
    return;
  }
  const Item& hero = spec_of(scene.rules.heroes, scene.seen.hero);
  ui::caption(scene.ui.canvas, inside.cut_top(20, 6), tr(hero.name));
  scene.ui.canvas.paragraph(inside, item_text(scene.rules, hero), {theme::small, theme::muted});
}

void draw_stop(const Scene& scene, Rect area) {
  switch (scene.seen.phase) {
    case Phase::route:
      draw_route(scene, area);
      break;
    case Phase::pick:
    case Phase::shop:
      draw_offers(scene, area);
      break;
    case Phase::rest:
    case Phase::event:
      draw_event(scene, area);
      break;
    case Phase::victory:
    case Phase::over:
      draw_victory(scene, area);
      break;
    case Phase::battle:
      break;
  }
}

bool is_a_press(const ui::Ui& ui) {
  const auto* click = ui.event<ui::input::PointerChanged>();
  const auto* key = ui.event<ui::input::KeyChanged>();
  const auto* pad = ui.event<ui::input::PadChanged>();
  return (click != nullptr && click->is_down && click->place.y < ui::hint_bar.y) ||
         (key != nullptr && key->is_down && !key->is_repeat &&
          (key->key == ui::Key::space || key->key <= ui::Key::enter)) ||
         (pad != nullptr && pad->is_down && pad->button <= ui::PadButton::north);
}

class AdventureStage final : public GameStage {
 public:
  AdventureStage(const Rules& rules, View seen) : rules_(&rules), playback_(std::move(seen)) {}

  void follow(const Rules& /*rules*/, View view, std::span<const Event> events, ui::Cues& /*cues*/) override {
    playback_.finish();
    combat_.follow(playback_.shown(), events);
    playback_.follow(std::move(view), events);
  }

  void animate(Seconds time) override {
    playback_.animate(time);
    spectacle_.animate(time, playback_.shown());
  }

  std::vector<Command> commands(const Rules& /*rules*/, Seat /*seat*/, const ui::Controls& /*hands*/) override {
    std::vector<Command> wishes = std::exchange(wishes_, {});
    // A second was made from a stale view.
    wishes.resize(std::min<std::size_t>(wishes.size(), 1));
    return wishes;
  }

  [[nodiscard]] bool is_busy() const override { return playback_.is_settling(); }

  [[nodiscard]] ui::Hints own_hints(const ui::Ui& ui) const override {
    const View& seen = playback_.shown();
    if (seen.board.empty() || playback_.is_settling()) {
      ui::Hints hints = ui::menu_hints(ui, seen.board.empty() ? tr("Select") : tr("Skip"), "");
      hints.pop_back();
      return seen.board.empty() ? hints : ui::Hints{hints.back()};
    }
    ui::Hints hints = Hands::hints(ui);
    if (seen.enemies_alive() > 1) {
      hints.push_back({ui::name_for(ui, shortcuts::target), tr("Target")});
    }
    return hints;
  }

  void draw(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    const bool is_played = showing.seats.front().hands.has_value();
    catch_up(rules);
    if (is_played && playback_.is_settling() && is_a_press(ui)) {
      ui.use_up_event();
      playback_.finish();
    }
    const View& seen = playback_.shown();
    const Scene scene{ui, rules, seen, wishes_, is_played};
    const Floorplan plan = Floorplan::of(showing.area, seen);
    if (is_played) {
      enter_scope(ui, seen);
    }
    spectacle_.show(scene, plan, playback_.take_due());
    ui::caption(ui.canvas, plan.title, title_of(rules, seen), ui.accent, Align::centre);
    draw_hero_panel(scene, plan.hero, spectacle_);
    draw_relics(scene, plan.relics, spectacle_, is_played && seen.board.empty());
    if (seen.board.empty()) {
      draw_news(scene, plan.actions);
      draw_stop(scene, plan.hall);
    } else {
      shows_pack_ = combat_.draw(scene, plan, playback_, spectacle_) || shows_pack_;
    }
    spectacle_.draw(ui);
    shows_pack_ = shows_pack_ && !seen.board.empty() && !showing.is_paused && draw_pack(scene, spectacle_);
  }

  void draw_field(ui::Ui& ui, const Rules& rules, const ui::Showing& showing) override {
    catch_up(rules);
    playback_.take_due();
    const View& seen = playback_.shown();
    const Scene scene{ui, rules, seen, wishes_};
    Rect area = showing.area.inset(8);
    if (seen.board.empty()) {
      draw_map(scene, area);
      return;
    }
    const Rect foes = area.cut_top(area.height * 0.24F, 6);
    for (std::size_t at = 0; at < seen.enemies.size(); ++at) {
      const Enemy& enemy = seen.enemies[at];
      Rect spot = foes.column(at, seen.enemies.size(), 4).centred(foes.height, foes.height);
      ui::meter(ui.canvas, spot.cut_bottom(5, 1), to_float(enemy.hp.value) / to_float(enemy.max_hp.value), theme::harm);
      ui.canvas.add(ui::Sprite{.skin = enemy_art(rules, enemy.id.id),
                               .centre = spot.centre(),
                               .size = spot.height,
                               .opacity = enemy.is_alive() ? 1 : 0.15F});
    }
    draw_arena(scene, Lattice::of(seen, area), spectacle_);
  }

  std::vector<std::string> draw_debug(ui::Canvas& /*canvas*/) const override {
    std::vector<std::string> lines{"phase " + std::string(name_of(playback_.shown().phase))};
    for (const Stat stat : all_of<Stat>()) {
      if (const int value = playback_.shown().stats[stat]; value != rules_->tuning.stats[stat]) {
        lines.push_back(std::string(name_of(stat)) + " " + std::to_string(value));
      }
    }
    return lines;
  }

  void draw_result(ui::Ui& ui, const Rules& rules, const ui::Showing& showing, Seat /*seat*/) override {
    playback_.finish();
    draw_debrief({ui, rules, playback_.shown(), wishes_}, showing.area, showing.counts);
  }

 private:
  /// New tables may lack what a finished battle held, so its settlement is not played under them.
  void catch_up(const Rules& rules) {
    if (std::exchange(rules_, &rules) != &rules) {
      playback_.finish();
    }
  }

  /// Each stop point opens with its default focus.
  void enter_scope(ui::Ui& ui, const View& seen) {
    if (std::exchange(phase_, seen.phase) != seen.phase) {
      ui.forget("match.");
    }
    if (seen.board.empty()) {
      ui.enter("match." + std::string(name_of(seen.phase)));
    }
  }

  const Rules* rules_;
  Playback playback_;
  Spectacle spectacle_;
  Combat combat_;
  std::vector<Command> wishes_;
  Phase phase_ = Phase::battle;
  bool shows_pack_ = false;
};

}  // namespace

std::unique_ptr<GameStage> Screens::stage(const Rules& rules, const View& view, const Profile& /*profile*/) {
  return std::make_unique<AdventureStage>(rules, view);
}

}  // namespace quarters::sweeper
