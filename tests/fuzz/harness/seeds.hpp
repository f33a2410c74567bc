// Sound inputs for the fuzzer to start from, made from today's games so that they never go stale.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace quarters::fuzz {

/// Holds every game's small test tables, under which a changed entry is soon met in play.
const std::filesystem::path& small_tables_folder();

std::vector<std::string> save_seeds();
std::vector<std::string> replay_seeds();
std::vector<std::string> table_seeds();
std::vector<std::string> pipe_seeds();
std::vector<std::string> board_seeds();
std::vector<std::string> scene_seeds();
std::vector<std::string> arena_seeds();
std::vector<std::string> code_seeds();
std::vector<std::string> profile_seeds();

}  // namespace quarters::fuzz
