#include "games/sweeper/screens/combat.hpp"

#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/screens/arena.hpp"
#include "games/sweeper/screens/figures.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/shortcuts.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/chimes.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::sweeper {
namespace {

constexpr float teacher_width = 236;

void draw_reckoning(const Scene& scene, Rect area, const std::string& title, std::span<const Step> steps, Health before,
                    bool is_complete) {
  ui::Canvas& canvas = scene.ui.canvas;
  Rect inside = ui::panel(canvas, area, 16);
  ui::caption(canvas, inside.cut_top(20, 6), title);
  const Rect total = inside.cut_bottom(30, 6);
  canvas.line(total.at(0, 0) - Vec2{0, 4}, total.at(1, 0) - Vec2{0, 4}, 1, theme::line);
  draw_steps(scene, inside, steps);
  const int change = change_of_health(before, steps).value;
  if (change == 0 && !is_complete) {
    return;
  }
  const std::string gain = change > 0 ? tr("You heal") : tr("You are unhurt");
  canvas.label(Rect{total}.cut_left(170), change < 0 ? tr("Health lost") : gain, {.font = theme::strong});
  if (change != 0) {
    canvas.label(total, std::to_string(std::abs(change)),
                 {theme::heading, change < 0 ? theme::harm : theme::lime, Align::right});
  }
}

void draw_ground(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  Rect inside = ui::panel(canvas, area, 0).inset(14, 6);
  canvas.label(inside.cut_right(44), std::to_string(mines_left(scene.seen)),
               {theme::heading, theme::text, Align::right});
  if (const std::optional<Ref>& terrain = scene.seen.battle.terrain) {
    const TerrainSpec& spec = spec_of(scene.rules.terrains, *terrain);
    scene.ui.tip(area, tr(spec.name) + "\n" + tr(spec.blurb));
    canvas.icon(art("terrains", terrain->id), inside.cut_left(36, 10).centre(), 36, theme::violet);
  }
  canvas.label(inside, tr("Mines left"), {theme::small, theme::muted});
}

/// What to say while the cursor has nothing to tell.
std::string idle_remark(const Scene& scene) {
  const View& seen = scene.seen;
  const int until_doom = seen.stats[Stat::doom_round] - seen.round();
  if (until_doom <= 2) {
    return tr("From round {round}, doom takes more of your health each round.",
              {{"round", seen.stats[Stat::doom_round]}});
  }
  return seen.battle.terrain ? tr(spec_of(scene.rules.terrains, *seen.battle.terrain).blurb) : "";
}

}  // namespace

void Combat::follow(const View& before, std::span<const Event> events) {
  forecast_.reset();
  if (!events.empty()) {
    review_ = review_of(before, events);
  }
}

bool Combat::draw(const Scene& scene, Floorplan plan, const Playback& playback, const Spectacle& spectacle) {
  const View& seen = scene.seen;
  const bool is_live = !playback.is_settling() && seen.phase == Phase::battle;
  const Scene live{scene.ui, scene.rules, seen, scene.wishes, scene.is_played && is_live};
  Lattice lattice = plan.lattice(seen);
  if (const int battle = seen.tally(Tally::battles, Scope::adventure); std::exchange(battle_, battle) != battle) {
    hands_.move_to(seen.battle.field.hero);
  }
  if (is_live && !forecast_) {
    forecast_ = forecast(scene.rules, seen);
  }
  // After one wish the view is stale until the next frame.
  if (live.is_played && scene.wishes.empty()) {
    hands_.read(live, lattice);
    read_target(live);
  }
  const std::optional<Batch> aim = live.is_played ? hands_.aim(live, lattice) : std::nullopt;
  draw_actions(scene, plan.actions, aim && aim->objection.empty() ? aim->cost : Points{});

  const Lesson* lesson = lesson_in(scene.rules, seen);
  Rect blackboard = plan.foes;
  plan.foes = lesson != nullptr ? blackboard.cut_left(teacher_width, 12) : plan.foes;
  for (int place = 0; has_place(seen.enemies, place); ++place) {
    const Health hp = nth(seen.enemies, place).hp;
    const Health blow = is_live && forecast_ ? hp - nth(forecast_->after.enemies, place).hp : Health{};
    draw_foe(live, plan.foe(place), place, std::max(blow, Health{}), spectacle);
  }

  ui::panel(scene.ui.canvas, plan.board);
  lattice.corner = lattice.corner + spectacle.jolt(scene.ui);
  draw_arena(scene, lattice, spectacle);
  if (review_ && review_->certain && lattice.size.contains(*review_->certain)) {
    ring_cell(scene.ui.canvas, lattice, *review_->certain, theme::amber);
  }
  if (aim) {
    draw_aim(scene, lattice, *aim);
  }
  if (lesson != nullptr && is_live) {
    draw_lesson(scene, blackboard, lattice, *lesson);
  }
  return draw_side(live, plan.side, playback, aim);
}

void Combat::read_target(const Scene& scene) {
  const View& seen = scene.seen;
  if (seen.enemies_alive() > 1 && scene.ui.take(shortcuts::target)) {
    int next = seen.battle.target;
    do {
      next = (next + 1) % static_cast<int>(seen.enemies.size());
    } while (!nth(seen.enemies, next).is_alive());
    scene.wishes.emplace_back(command::Target{next});
    scene.ui.play(ui::chimes::move);
  }
}

bool Combat::draw_side(const Scene& scene, Rect area, const Playback& playback, const std::optional<Batch>& aim) const {
  ui::Ui& ui = scene.ui;
  const bool wins = forecast_ && forecast_->outcome == Outcome::won && scene.is_played;
  if (ui::hot_button(
          ui, area.cut_bottom(48, 8),
          {.label = wins ? tr("Finish them") : tr("End round"), .is_primary = true, .is_enabled = scene.is_played},
          shortcuts::end_round)) {
    scene.wishes.emplace_back(command::EndRound{});
  }
  const bool wants_map = ui::hot_button(ui, area.cut_bottom(36, 8),
                                        {.label = tr("Map and pack"), .is_enabled = scene.is_played}, shortcuts::map);
  const Rect notes = area.cut_bottom(112, 10).inset(6, 0);
  draw_ground(scene, area.cut_bottom(56, 10));
  if (playback.is_settling() || !forecast_) {
    draw_reckoning(scene, area, tr("The round is settled"), playback.played(), playback.health_before(),
                   !playback.is_settling());
  } else {
    draw_reckoning(scene, area, tr("If you stop now"), forecast_->steps, scene.seen.hp, true);
  }
  if (review_) {
    ui.canvas.paragraph(notes, review_->words, {theme::small_strong, theme::amber});
  } else if (aim) {
    draw_cell_notes(scene, notes, *aim);
  } else {
    ui.canvas.paragraph(notes, idle_remark(scene), {theme::small, theme::muted});
  }
  return wants_map;
}

}  // namespace quarters::sweeper
