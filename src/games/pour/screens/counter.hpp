// The middle of the screen between rounds: the shop, an open pack, a bargain, or the choice after the last boss.
#pragma once

#include "games/pour/screens/cards.hpp"

namespace quarters::pour {

/// Left free beside the title.
constexpr float tools_width = 280;

/// Returns what is looked at.
std::optional<Subject> draw_counter(const Scene& scene, Rect area);

/// What the last round paid, and what is new in the samples of this ante.
void draw_pay(const Scene& scene, Rect area);

}  // namespace quarters::pour
