// Each reader that we wrote, as a function of bytes that goes on to use whatever it has accepted.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quarters::fuzz {

/// How an input is written, and so how to change one and still have it parse.
enum class Syntax : std::uint8_t { bytes, json, toml };

struct Target {
  std::string_view name;
  Syntax syntax;
  /// A refusal is an `Error`. Any other exception is a finding.
  void (*read)(std::string_view bytes);
  /// Inputs that it accepts.
  std::vector<std::string> (*seeds)();

  /// Says whether the input was accepted.
  [[nodiscard]] bool accepts(std::string_view bytes) const;
};

std::span<const Target> targets();

}  // namespace quarters::fuzz
