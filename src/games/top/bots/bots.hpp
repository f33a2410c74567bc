// Cyber Top's bots. They know no part by name, so they cope with a modded one like any other.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "games/top/rules/command.hpp"
#include "games/top/rules/view.hpp"

namespace quarters::top {

using TopBot = Bot<Rules, View, Command>;

std::vector<std::string_view> bot_names(const Rules& rules);

/// The name is one of `bot_names`.
std::unique_ptr<TopBot> make_bot(const Rules& rules, std::string_view name, Rng rng);

/// Of the `greedy` or `lookahead` style.
std::unique_ptr<TopBot> make_fallible_bot(const BotSpec& spec, Rng rng);

}  // namespace quarters::top
