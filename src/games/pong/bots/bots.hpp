// Pong's bots. They see the ball late and judge it imperfectly, as people do.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "games/pong/rules/command.hpp"
#include "games/pong/rules/view.hpp"

namespace quarters::pong {

using PongBot = Bot<Rules, View, Command>;

std::vector<std::string_view> bot_names(const Rules& rules);

/// The name is one of `bot_names`.
std::unique_ptr<PongBot> make_bot(const Rules& rules, std::string_view name, Rng rng);

}  // namespace quarters::pong
