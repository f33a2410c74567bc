// The parts of a screen that only show something, and the frame of a page.
#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace quarters::ui {

/// Between a page's header and its hints.
constexpr Rect page_body{40, 112, 1200, 624};

/// The light behind everything, in the accent's colour.
void backdrop(Ui& ui);

/// Draws the backdrop, a back button and the title. Returns true when the player goes back.
bool page_header(Ui& ui, std::string_view title);

/// Returns the area inside its padding.
Rect panel(Canvas& canvas, Rect area, float padding = 20);

/// A panel with a caption, cut from the top of the area. Returns the room under the caption.
Rect cut_section(Canvas& canvas, Rect& area, float height, std::string_view title);

/// One of the few things that a lobby tells a newcomer. Without an icon it has a bullet.
struct Precept {
  std::string icon;
  std::string text;
};

/// In equal rows.
void list_precepts(Canvas& canvas, Rect area, std::span<const Precept> precepts, Colour accent, const Type& type);

/// The panel of a result screen that says why the game went as it did, and what to try next.
void reason_panel(Canvas& canvas, Rect area, const std::string& reason, const std::string& advice);

/// Small capitals that name what follows.
void caption(Canvas& canvas, Rect area, std::string_view text, Colour colour = theme::muted, Align align = Align::left);

void meter(Canvas& canvas, Rect area, float share, Colour colour);

float pill_width(const Canvas& canvas, std::string_view text, bool has_icon);
void pill(Canvas& canvas, Rect area, std::string_view text, Colour colour, const std::string& icon = {});

/// From 0 to 1, quickly at first.
constexpr float ease_out(float share) {
  const float left = 1 - std::clamp(share, 0.F, 1.F);
  return 1 - (left * left * left);
}

/// The zoom of words that appeared that long ago: larger by `extra` at first, unless motion is reduced.
float pop_in(const Ui& ui, Seconds age, float extra = 0.3F);

}  // namespace quarters::ui
