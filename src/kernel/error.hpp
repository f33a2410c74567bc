// The two ways in which a user's input can be wrong.
#pragma once

#include <stdexcept>

namespace quarters {

/// A bad file or request. The message names the cause and is fit to show as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A wrong command line or option.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace quarters
