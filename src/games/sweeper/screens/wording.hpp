// The rules of each thing in words, written out from its numbers, and the picture that goes with it.
#pragma once

#include "games/sweeper/screens/screens.hpp"

namespace quarters::sweeper {

/// With its sign.
std::string signed_text(int amount);

std::string boon_text(const Rules& rules, const Boon& boon);
/// One rule to a line.
std::string item_text(const Rules& rules, const Item& item);
std::string status_text(const StatusSpec& status);
/// With the odds, if it has more than one outcome.
std::string choice_text(const Rules& rules, const Choice& choice);

std::string room_name(Room room);
std::string room_text(Room room);
std::string sort_name(Shelf shelf, Rarity rarity);
Colour sort_colour(Shelf shelf, Rarity rarity);

std::string art(std::string_view folder, std::string_view id);
std::string item_art(const Rules& rules, Shelf shelf, std::string_view id);
std::string enemy_art(const Rules& rules, std::string_view id);

}  // namespace quarters::sweeper
