// The command line as plain data, from which the manual page and the shell's completions are made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace quarters::app {

struct Outline {
  struct Argument {
    std::string name;   ///< A flag starts with dashes.
    std::string shape;  ///< Of its value; empty if it takes none.
    std::string help;
    bool is_required = false;
    std::vector<std::string> choices;

    [[nodiscard]] bool is_flag() const { return name.starts_with('-'); }
  };

  std::string name;
  std::string help;
  std::vector<Argument> arguments;
  std::vector<Outline> commands;
};

/// In roff.
std::string manual_page(const Outline& program, std::string_view version);

/// The words that could end a line which has been typed so far, the program's name first. None means a file's name.
std::vector<std::string> completions(const Outline& program, std::string_view line);

}  // namespace quarters::app
