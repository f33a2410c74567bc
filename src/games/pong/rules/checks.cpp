// The checks on the tables that span several fields.
#include "games/pong/rules/rules.hpp"

#include <fmt/core.h>

#include "kernel/decoder.hpp"
#include "kernel/roster.hpp"

namespace quarters::pong {

void Tuning::check(Complaints& complaints) const {
  const auto at_most = [&](std::string_view key, auto given, std::string_view bound, auto most) {
    if (given > most) {
      complaints.add(key, fmt::format("{} is more than {}, {}", given.value, bound, most.value));
    }
  };
  at_most("multiplier_start", multiplier_start, "multiplier_max", multiplier_max);
  at_most("paddle_length", paddle_length, "half of court_height", court_height / 2);
  at_most("min_angle", min_angle, "max_angle", max_angle);
}

void Rules::check(Complaints& complaints) const { require_usual_bot(bots, complaints); }

}  // namespace quarters::pong
