// Classic's bots, one for each entry of `bots.toml`.
#pragma once

#include <memory>

#include "games/mines/rules/view.hpp"

namespace quarters::mines {

using MinesBot = Bot<Rules, View, Command>;

inline std::vector<std::string_view> bot_names(const Rules& rules) { return rules.bots.ids(); }
std::unique_ptr<MinesBot> make_bot(const Rules& rules, std::string_view name, Rng rng);

}  // namespace quarters::mines
