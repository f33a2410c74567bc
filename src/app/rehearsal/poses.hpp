// The screens that `quarters shot` can paint, and how to reach each from the launcher.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/rehearsal/driver.hpp"

namespace quarters::app {

struct Pose {
  std::string name;
  std::function<void(Driver&)> reach;
};

std::vector<Pose> poses();

}  // namespace quarters::app
