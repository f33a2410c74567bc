// Lets a test make a save or replay with any contents, and have it pass for unaltered.
#pragma once

#include <string>

#include "kernel/hash.hpp"

namespace quarters::testing {

inline std::string with_checksum(std::string bytes) {
  const auto checksum = static_cast<std::uint64_t>(hash_bytes(bytes));
  for (unsigned shift = 0; shift < 64; shift += 8) {
    bytes += static_cast<char>(checksum >> shift);
  }
  return bytes;
}

}  // namespace quarters::testing
