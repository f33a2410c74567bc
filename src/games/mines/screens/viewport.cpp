#include "games/mines/screens/viewport.hpp"

#include <cmath>

namespace quarters::mines {
namespace {

using ui::to_float;

constexpr std::array cell_sizes{3.F, 5.F, 8.F, 12.F, 18.F, 24.F, 30.F, 38.F, 46.F, 56.F};
constexpr float smallest_to_play = 22;
constexpr float comfortable = 30;

}  // namespace

Viewport Viewport::whole(Size board, Rect frame) {
  Viewport all(board);
  all.chosen_cell_ = 0.01F;
  all.fit(frame);
  return all;
}

float Viewport::fitting_cell() const {
  const float exact = std::min(frame_.width / to_float(board_.width), frame_.height / to_float(board_.height));
  return std::min(cell_sizes.back(), exact >= 2 ? std::floor(exact) : exact);
}

void Viewport::fit(Rect frame) {
  const bool is_first = std::exchange(frame_, frame) == Rect{};
  settle();
  if (is_first) {
    centre_on({board_.width / 2, board_.height / 2});
  }
}

void Viewport::settle() {
  const float fitting = fitting_cell();
  const float usual = fitting >= smallest_to_play ? fitting : comfortable;
  cell_ = chosen_cell_ > 0 ? std::max(chosen_cell_, fitting) : usual;
  const auto fits = [&](float room, int side) { return std::clamp(static_cast<int>((room / cell_) + 0.01F), 1, side); };
  shown_ = {fits(frame_.width, board_.width), fits(frame_.height, board_.height)};
  corner_ = {std::clamp(corner_.x, 0.F, to_float(board_.width - shown_.width)),
             std::clamp(corner_.y, 0.F, to_float(board_.height - shown_.height))};
  area_ = frame_.centred(cell_ * to_float(shown_.width), cell_ * to_float(shown_.height));
  area_.x = std::round(area_.x);
  area_.y = std::round(area_.y);
}

void Viewport::zoom(int steps, Spot anchor) {
  const Vec2 before = rect_of(anchor).centre();
  const auto* next =
      steps > 0 ? std::ranges::upper_bound(cell_sizes, cell_) : std::ranges::lower_bound(cell_sizes, cell_);
  if (steps > 0) {
    chosen_cell_ = next == cell_sizes.end() ? cell_ : *next;
  } else {
    chosen_cell_ = next == cell_sizes.begin() ? fitting_cell() : *std::prev(next);
  }
  settle();
  corner_ = {std::floor(corner_.x), std::floor(corner_.y)};
  pan(before - rect_of(anchor).centre() - Vec2{cell_, cell_} / 2);
}

void Viewport::pan(Vec2 pixels) {
  corner_ -= pixels / cell_;
  settle();
}

void Viewport::centre_on(Spot at) {
  corner_ = Vec2{to_float(at.x), to_float(at.y)} - Vec2{to_float(shown_.width - 1), to_float(shown_.height - 1)} / 2;
  settle();
}

void Viewport::bring_into_view(Spot at) {
  const auto follow = [](float first, int place, int count) {
    const int margin = std::min(2, (count - 1) / 2);
    return std::clamp(first, to_float(place + margin + 1 - count), to_float(place - margin));
  };
  corner_ = {follow(corner_.x, at.x, shown_.width), follow(corner_.y, at.y, shown_.height)};
  settle();
}

Rect Viewport::rect_of(Spot at) const {
  return {area_.x + (cell_ * to_float(at.x - corner().x)), area_.y + (cell_ * to_float(at.y - corner().y)), cell_,
          cell_};
}

std::optional<Spot> Viewport::cell_at(Vec2 place) const {
  const Vec2 inside = (place - area_.at(0, 0)) / cell_;
  const Spot at{corner().x + static_cast<int>(inside.x), corner().y + static_cast<int>(inside.y)};
  return area_.contains(place) && board_.contains(at) ? std::optional(at) : std::nullopt;
}

}  // namespace quarters::mines
