// The game's things in the player's language, with their colours and icons.
#pragma once

#include "games/pour/screens/screens.hpp"

namespace quarters::pour {

/// With separators; from a million, shortened; from 1e11, with an exponent.
std::string score_text(double score);
/// The same, with up to two decimals while it is small.
std::string mult_text(double mult);
std::string money_text(Money money);
std::string round_title(int ante, int round);

/// With its own numbers filled in.
std::string blurb_of(const Item& item);
std::string rarity_name(Rarity rarity);
Colour rarity_colour(Rarity rarity);
std::string role_name(Role role);
std::string achievement_text(const Achievement& achievement);

Colour colour_from(std::string_view text);
/// Lightened as far as it must be to be read on a panel.
Colour legible(Colour colour);
std::string kind_icon(std::string_view kind);
std::string item_icon(Shelf shelf, std::string_view id, const Item& item);

/// A line of a tally or a payout.
struct Line {
  std::string icon;
  Colour icon_colour;
  std::string label;
  std::string amount;
  Colour colour;
};

Line line_of(const Rules& rules, const Step& step);

}  // namespace quarters::pour
