// What the tests of the released formats share with the recipe that made their fixtures.
#pragma once

#include <filesystem>
#include <string>

#include "host/playback.hpp"

namespace quarters::testing {

std::filesystem::path fixtures_of(std::uint32_t version);

// In commands and requests, `OUT/` stands for a scratch folder, and `HERE/` for `here`. It does in the answers too.

/// For each line, whose words hold no spaces, a line of JSON with its `exit` status and the `json` that it printed.
std::string answers_to(std::string_view commands, const std::filesystem::path& here);
std::string replies_to(const std::string& requests, const std::filesystem::path& here);

/// Plays it through, and returns the first event of each type and the first view of each phase.
Value first_sights_in(host::Playback& playback);

}  // namespace quarters::testing
