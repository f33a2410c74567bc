// A subcommand that one game adds to the program.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "host/game_type.hpp"

namespace quarters::host {

struct ToolOption {
  std::string name;  ///< `--ticks`; or `FILE`, for an argument that is required.
  std::string shape;
  std::string help;
};

struct ToolCall {
  const GameType& game;
  Tables tables;  ///< With any `--mod` and `--tune`, which every tool takes.
  Options given;  ///< By the options' names.
  bool json = false;
  std::ostream& progress;

  [[nodiscard]] std::string text(std::string_view option, std::string_view usual = {}) const;
  /// Throws `UsageError` unless it is a whole number in that range.
  [[nodiscard]] std::int64_t number(std::string_view option, std::int64_t usual, std::int64_t least,
                                    std::int64_t most) const;
};

struct Tool {
  std::vector<std::string> words;  ///< What is typed, such as `lab`, `fit`, `pour`.
  std::string help;
  std::vector<ToolOption> options;
  /// Returns what to print. Throws `UsageError` or `Error` on what is wrong.
  std::string (*run)(const ToolCall& call) = nullptr;
};

}  // namespace quarters::host
