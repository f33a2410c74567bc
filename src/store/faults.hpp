// The two ways in which the store can fail that the program can do something about.
#pragma once

#include "kernel/error.hpp"

namespace quarters::store {

/// The file may be sound, but the disk or the system will not have it made or changed. That may pass.
class Unwritable : public Error {
 public:
  using Error::Error;
};

/// What was read is not what was written.
class Damaged : public Error {
 public:
  using Error::Error;
};

}  // namespace quarters::store
