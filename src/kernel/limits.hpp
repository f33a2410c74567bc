// Sizes past which input is refused at once.
#pragma once

#include <cstddef>

namespace quarters::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

constexpr std::size_t pipe_line_bytes = mebibyte;
constexpr std::size_t table_file_bytes = 4 * mebibyte;
/// The largest sand scene, as UTF-16, with room for trailing spaces.
constexpr std::size_t scene_bytes = 8 * mebibyte;
/// A board file: the largest board as UTF-16, or one with the moves of a long game after it.
constexpr std::size_t option_file_bytes = 16 * mebibyte;
constexpr std::size_t unpacked_bytes = 256 * mebibyte;
/// Two bytes of JSON can make a value, which takes 64 in memory.
constexpr std::size_t json_values = 16'000'000;
constexpr std::size_t nesting = 64;
constexpr int steps_per_request = 1'000'000;

}  // namespace quarters::limits
