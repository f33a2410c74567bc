#include "lab/shell.hpp"

#include <cstdlib>
#include <string_view>

namespace quarters::lab {

std::string command_line(const std::vector<std::string>& words) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@%";
  std::string line;
  for (const std::string& word : words) {
    std::string quoted = "'";
    for (const char byte : word) {
      quoted += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    }
    line += line.empty() ? "" : " ";
    line += !word.empty() && word.find_first_not_of(plain) == std::string::npos ? word : quoted + "'";
  }
  return line;
}

std::string own_command(std::vector<std::string> words) {
  const char* started_by = std::getenv("QUARTERS_COMMAND");
  words.insert(words.begin(), started_by != nullptr ? started_by : "quarters");
  return command_line(words);
}

}  // namespace quarters::lab
