// Catches the message of an error, for a test to match.
#pragma once

#include <string>

#include "kernel/error.hpp"

namespace quarters::testing {

/// The message of the `Kind` that the function throws, or "no error".
template <class Kind = Error, class Function>
std::string error_of(const Function& function) {
  try {
    static_cast<void>(function());
  } catch (const Kind& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace quarters::testing
