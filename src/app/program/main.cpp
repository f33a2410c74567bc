// The program's entry.
#include <iostream>

#include "app/cli/command_line.hpp"
#include "app/program/window_commands.hpp"

int main(int count, char** arguments) {
  using namespace quarters::app;
  std::ios::sync_with_stdio(false);
  const Console console{.in = std::cin, .out = std::cout, .err = std::cerr};
  return static_cast<int>(
      run_command_line({arguments + 1, arguments + count}, console, {.open = open_arcade, .shoot = shoot}));
}
