#include "games/sweeper/screens/spectacle.hpp"

#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/sounds.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/chimes.hpp"

namespace quarters::sweeper {
namespace {

constexpr Seconds pulse_time{0.35F};
constexpr Seconds gleam_time{0.9F};

Vec2 place_of(Spot at) { return {to_float(at.x), to_float(at.y)}; }

const ui::Sound& sound_of(const Step& step) {
  if (step.change == Change::hurt) {
    return step.amount > 0 ? sounds::hurt : sounds::clang;
  }
  static const std::map<Change, const ui::Sound*> sounds{
      {Change::hit, &sounds::strike},  {Change::slain, &sounds::slain},        {Change::block, &sounds::clang},
      {Change::guard, &sounds::clang}, {Change::healed, &sounds::mend},        {Change::max_health, &sounds::mend},
      {Change::gold, &sounds::coin},   {Change::keystones, &sounds::treasure}, {Change::dodged, &sounds::whiff},
      {Change::status, &sounds::hex},  {Change::summon, &sounds::hex},         {Change::lock, &sounds::hex},
      {Change::steal, &sounds::whiff}, {Change::staggered, &sounds::clang},    {Change::won, &sounds::won},
      {Change::lost, &sounds::fizzle}, {Change::new_board, &sounds::treasure}};
  const auto found = sounds.find(step.change);
  return found != sounds.end() ? *found->second : sounds::tally;
}

}  // namespace

void Spectacle::show(const Scene& scene, const Floorplan& plan, std::span<const Event> events) {
  int cells = 0;
  for (const Event& event : events) {
    const bool has_board = !scene.seen.board.empty();
    if (const auto* cell = std::get_if<event::CellRevealed>(&event); cell != nullptr && has_board) {
      show_cell(scene, plan.lattice(scene.seen), *cell, cells++);
    } else if (const auto* seal = std::get_if<event::FlagJudged>(&event); seal != nullptr && has_board) {
      show_seal(scene, plan.lattice(scene.seen), *seal);
    } else if (const auto* line = std::get_if<event::SettlementStep>(&event)) {
      show_step(scene, plan, line->step);
    } else if (const auto* gained = std::get_if<event::Gained>(&event)) {
      show_step(scene, plan, gained->step);
    } else if (const auto* took = std::get_if<event::Took>(&event)) {
      gleams_[took->id] = 1;
      scene.ui.play(sounds::treasure);
    } else if (std::holds_alternative<event::RoomEntered>(event)) {
      scene.ui.play(sounds::step);
    }
  }
  seals_ = scene.seen.tally(Tally::seals);
}

void Spectacle::show_cell(const Scene& scene, const Lattice& lattice, const event::CellRevealed& cell, int order) {
  const Vec2 place = lattice.rect_of({cell.x, cell.y}).centre();
  if (cell.is_mine) {
    effects_.burst({.place = place, .count = 46, .speed = 420, .colour = theme::amber, .life = Seconds{0.6F}});
    effects_.ripple(place, 10, lattice.cell * 3, theme::harm, Seconds{0.5F});
    effects_.flash(place, lattice.cell * 3, theme::harm);
    effects_.shake(12);
    scene.ui.play(sounds::blast);
    return;
  }
  // Past 1 it waits its turn, so that a cascade is seen to spread.
  pulses_[{Kind::lifting, cell.x, cell.y}] = 1 + (scene.ui.preferences.reduced_motion ? 0 : 0.07F * to_float(order));
  if (order == 0) {
    effects_.burst({.place = place, .count = 7, .speed = 110, .colour = theme::muted});
    scene.ui.play(sounds::dig);
  }
}

void Spectacle::show_seal(const Scene& scene, const Lattice& lattice, const event::FlagJudged& seal) {
  const Vec2 place = lattice.rect_of({seal.x, seal.y}).centre();
  const Colour colour = seal.is_mine ? theme::violet : theme::harm;
  effects_.ripple(place, lattice.cell * 0.3F, lattice.cell * 1.3F, colour, Seconds{0.4F});
  effects_.burst({.place = place, .count = 12 + (3 * std::min(seals_, 8)), .speed = 190, .colour = colour});
  effects_.float_text({.place = place,
                       .drift = {0, -44},
                       .text = seal.is_mine ? signed_text(seal_worth(scene.seen, seals_).value) : tr("No mine"),
                       .font = theme::heading,
                       .colour = seal.is_mine ? theme::text : colour});
  if (seal.is_mine) {
    pulses_[{Kind::sealing, seal.x, seal.y}] = 1;
    scene.ui.cues.push_back({.sound = &sounds::seal, .semitones = 2 * std::min(seals_++, 9)});
  } else {
    effects_.shake(9);
    scene.ui.play(sounds::fizzle);
  }
}

void Spectacle::show_blow(const Scene& scene, const Floorplan& plan, const Step& step, Vec2 place) {
  const Colour colour = step.target ? theme::violet : theme::harm;
  const Vec2 hero = scene.seen.board.empty() ? plan.portrait()
                                             : plan.lattice(scene.seen).rect_of(scene.seen.battle.field.hero).centre();
  if (step.origin == Origin::strike) {
    bolts_.push_back({.from = hero, .to = place, .colour = colour});
  } else if (step.actor) {
    bolts_.push_back({.from = plan.foe(*step.actor).centre(), .to = hero, .colour = colour});
    effects_.burst({.place = hero, .count = 14, .speed = 220, .colour = step.amount > 0 ? colour : theme::guard});
  }
  if (step.amount > 0) {
    pulses_[{Kind::flinch, step.target.value_or(-1), 0}] = 1;
    effects_.burst({.place = place, .count = step.change == Change::slain ? 44 : 18, .speed = 280, .colour = colour});
    effects_.shake(step.target ? 2 : std::min(10.F, 2 + to_float(step.amount)));
  }
}

void Spectacle::show_step(const Scene& scene, const Floorplan& plan, const Step& step) {
  const Line line = line_of(scene.rules, scene.seen, step);
  const bool is_blow = step.change == Change::hurt || step.change == Change::hit || step.change == Change::slain;
  const std::optional<int> over = step.target || is_blow || step.change == Change::status ? step.target : step.actor;
  const Vec2 place = over ? plan.foe(*over).at(0, 0.5F) + Vec2{52, 0} : plan.portrait();
  scene.ui.play(sound_of(step));
  if (shelf_of(step.origin)) {
    gleams_[step.id] = 1;
  }
  if (step.actor) {
    pulses_[{Kind::lunge, *step.actor, 0}] = 1;
  }
  if (is_blow) {
    show_blow(scene, plan, step, place);
  }
  const bool is_a_sum = step.change <= Change::splash || step.change == Change::banked;
  if (!line.amount.empty() && !is_a_sum && (step.stage != Stage::outside || step.change == Change::healed)) {
    effects_.float_text({.place = place + Vec2{0, step.stage == Stage::outside ? 30.F : 0.F},
                         .drift = {0, -36},
                         .text = line.amount,
                         .font = is_blow ? theme::title : theme::lead,
                         .colour = line.colour});
  }
}

void Spectacle::animate(Seconds time, const View& seen) {
  effects_.animate(time);
  for (auto& [key, left] : pulses_) {
    left -= time / pulse_time;
  }
  for (auto& [key, left] : gleams_) {
    left -= time / gleam_time;
  }
  for (Bolt& bolt : bolts_) {
    bolt.left -= time / pulse_time;
  }
  std::erase_if(pulses_, [](const auto& entry) { return entry.second <= 0; });
  std::erase_if(gleams_, [](const auto& entry) { return entry.second <= 0; });
  std::erase_if(bolts_, [](const Bolt& bolt) { return bolt.left <= 0; });

  const Vec2 goal = place_of(seen.battle.field.hero);
  const Vec2 way = goal - hero_.value_or(goal);
  const bool is_there = length(way) < 0.02F;
  hero_ = seen.board.empty() ? std::nullopt
                             : std::optional(is_there ? goal : goal - (way * std::max(0.F, 1 - (18 * time.value))));
}

void Spectacle::draw(ui::Ui& ui) const {
  const ui::Canvas::OnLayer layer(ui.canvas, ui::Layer::widgets);
  for (const Bolt& bolt : bolts_) {
    const Vec2 tail = bolt.to + ((bolt.from - bolt.to) * bolt.left);
    ui.canvas.line(tail, bolt.to, 10 * bolt.left, bolt.colour.faded(bolt.left), 10);
    ui.canvas.line(tail, bolt.to, 3 * bolt.left, theme::white.faded(bolt.left));
  }
  effects_.draw(ui.canvas, {}, ui.preferences.reduced_motion);
  effects_.draw_text(ui.canvas, {});
}

Vec2 Spectacle::hero_place(const View& seen) const { return hero_.value_or(place_of(seen.battle.field.hero)); }

float Spectacle::pulse(const Key& key) const {
  const auto found = pulses_.find(key);
  return found != pulses_.end() ? std::min(1.F, found->second) : 0;
}

float Spectacle::gleam(std::string_view item) const {
  const auto found = gleams_.find(item);
  return found != gleams_.end() ? found->second : 0;
}

}  // namespace quarters::sweeper
