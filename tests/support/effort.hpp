// How much a soak or a sweep does: little in `./test`, and more when the environment asks.
#pragma once

#include <cstdlib>

#include "kernel/numerals.hpp"

namespace quarters::testing {

inline int effort(const char* variable, int usual) {
  const char* asked = std::getenv(variable);
  return asked != nullptr ? number_in<int>(asked).value_or(usual) : usual;
}

}  // namespace quarters::testing
