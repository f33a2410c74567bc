// Runs the program's command line inside the test, which must link `cli`.
#pragma once

#include <sstream>

#include "app/cli/command_line.hpp"

namespace quarters::testing {

struct Printed {
  app::Exit exit;
  std::string out;
  std::string err;
};

inline Printed run_quarters(std::vector<std::string> arguments, const std::string& input = "",
                            const app::WindowCommands& window = {}) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const app::Exit exit = app::run_command_line(std::move(arguments), {.in = in, .out = out, .err = err}, window);
  return {.exit = exit, .out = out.str(), .err = err.str()};
}

}  // namespace quarters::testing
