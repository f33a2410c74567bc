// The opt-in local log of how runs go.
#pragma once

#include "games/pour/meta/profile.hpp"
#include "games/pour/rules/events.hpp"
#include "kernel/value.hpp"

namespace quarters::pour {

/// `run_start`, `pour`, `shop` and `run_end` lines; none unless the profile has asked for them.
std::vector<Value> telemetry_of(const Profile& profile, std::span<const Event> events);

}  // namespace quarters::pour
