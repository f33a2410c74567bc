// Pour Decisions' bots. They know no item by name: they try pours, and judge offers by what those would have scored.
#pragma once

#include <memory>

#include "games/pour/rules/view.hpp"

namespace quarters::pour {

using PourBot = Bot<Rules, View, Command>;

std::vector<std::string_view> bot_names(const Rules& rules);

/// The name is one of `bot_names`.
std::unique_ptr<PourBot> make_bot(const Rules& rules, std::string_view name, Rng rng);

}  // namespace quarters::pour
