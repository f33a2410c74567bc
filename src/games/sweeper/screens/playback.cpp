#include "games/sweeper/screens/playback.hpp"

#include "games/sweeper/rules/loot.hpp"
#include "games/sweeper/rules/statuses.hpp"

namespace quarters::sweeper {
namespace {

constexpr Seconds before_the_first_line{0.3F};
constexpr Seconds after_a_mistake{0.9F};
constexpr Seconds after_a_sum{0.2F};
constexpr Seconds after_a_blow{0.5F};
constexpr Seconds after_the_last_line{0.45F};

}  // namespace

void Playback::follow(View view, std::span<const Event> events) {
  finish();
  const auto end =
      std::ranges::find_if(events, [](const Event& any) { return std::holds_alternative<event::RoundEnd>(any); });
  due_.insert(due_.end(), events.begin(), end);
  if (end == events.end()) {
    shown_ = std::move(view);
    return;
  }
  std::for_each(events.begin(), end + 1, [&](const Event& event) { patch(event); });
  steps_.clear();
  played_ = 0;
  health_before_ = shown_.hp;
  for (const Event& event : std::span(end + 1, events.end())) {
    if (const auto* line = std::get_if<event::SettlementStep>(&event)) {
      steps_.push_back(line->step);
    } else {
      afterwards_.push_back(event);
    }
  }
  next_ = std::move(view);
}

void Playback::patch(const Event& event) {
  if (const auto* cell = std::get_if<event::CellRevealed>(&event)) {
    minefield::cell(shown_.board, {cell->x, cell->y}) =
        cell->is_mine ? glyph::blasted : minefield::glyph::of(cell->number);
  } else if (const auto* seal = std::get_if<event::FlagJudged>(&event); seal != nullptr && seal->is_mine) {
    minefield::cell(shown_.board, {seal->x, seal->y}) = glyph::sealed;
  } else if (const auto* end = std::get_if<event::RoundEnd>(&event)) {
    shown_.battle.field.hero = end->hero;
    shown_.ap = {};
    shown_.reserve = end->reason == Ending::spent ? Points{} : shown_.reserve;
    wait_ = end->reason == Ending::blast || end->reason == Ending::wrong_seal ? after_a_mistake : before_the_first_line;
  }
}

void Playback::play(const Step& step) {
  if (step.change == Change::summon && step.target) {
    shown_.enemies.resize(std::max(shown_.enemies.size(), static_cast<std::size_t>(*step.target) + 1));
    nth(shown_.enemies, *step.target) = {.id = {.id = step.subject}, .max_hp = step.hp};
  }
  Enemy* enemy =
      has_place(shown_.enemies, step.target.value_or(-1)) ? &nth(shown_.enemies, step.target.value_or(0)) : nullptr;
  (enemy != nullptr ? enemy->hp : shown_.hp) = step.hp;
  Health& shield = enemy != nullptr ? enemy->guard : shown_.battle.block;
  add(shield, Health{(step.change == Change::block || step.change == Change::guard ? step.amount : 0) - step.stopped});
  add(shown_.gold, Gold{step.change == Change::gold ? step.amount : 0});
  add(shown_.reserve, Points{step.change == Change::banked ? step.amount : 0});
  if (step.change == Change::status) {
    afflict(enemy != nullptr ? enemy->statuses : shown_.battle.statuses, {.id = step.subject}, step.amount, false);
  }
  if (step.stage >= Stage::loot) {
    collect_loot(shown_);
  }
}

void Playback::animate(Seconds time) {
  for (wait_ -= time; next_ && wait_ <= Seconds{};) {
    if (played_ == steps_.size()) {
      finish();
      return;
    }
    const Step& step = steps_[played_++];
    play(step);
    due_.emplace_back(event::SettlementStep{step});
    wait_ += (step.target || step.actor || step.change == Change::hurt ? after_a_blow : after_a_sum) +
             (played_ == steps_.size() ? after_the_last_line : Seconds{});
  }
}

void Playback::finish() {
  if (next_) {
    shown_ = std::move(*next_);
    next_.reset();
    played_ = steps_.size();
    std::ranges::move(std::exchange(afterwards_, {}), std::back_inserter(due_));
  }
}

}  // namespace quarters::sweeper
