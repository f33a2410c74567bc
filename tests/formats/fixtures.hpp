// What the tests of the released formats share with the recipe that made their fixtures.
#pragma once

#include <filesystem>
#include <string>

#include "host/playback.hpp"

namespace quarters::testing {

std::filesystem::path fixtures_of(std::uint32_t version);

/// Runs a command line whose words hold no spaces. `OUT/` stands for a scratch folder, and `HERE/` for `here`.
/// Expects success, and returns the standard output, in which `here` is `HERE/` again.
std::string printed_by(std::string_view line, const std::filesystem::path& here, const std::string& input = "");

/// Plays it through, and returns the first event of each type and the first view of each phase.
Value first_sights_in(host::Playback& playback);

}  // namespace quarters::testing
