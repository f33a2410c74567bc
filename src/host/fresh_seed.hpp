// A seed for a game that was given none.
#pragma once

#include <random>
#include <string>

#include "kernel/rng.hpp"

namespace quarters::host {

/// Short enough to read out to a friend.
inline Seed fresh_seed() {
  std::random_device entropy;
  return {.text = std::to_string(entropy() % 1'000'000'000U)};
}

}  // namespace quarters::host
