#include "lab/csv.hpp"

#include <fmt/core.h>

#include "kernel/text.hpp"

namespace quarters::lab {

std::string csv_text(std::string_view text) {
  std::string cell = trim(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char byte : text) {
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return cell + '"';
}

std::string csv_heading(const Run& run) {
  std::string line = "bot,run,seed,won,ticks,hash";
  for (const Fact& fact : run.facts) {
    line += ',' + csv_text(fact.name);
  }
  return line + '\n';
}

std::string csv_row(const Run& run) {
  // Without its "0x", a hash such as 12e45 would be read as a number.
  std::string line = fmt::format("{},{},{},{:d},{},0x{}", csv_text(run.bot), run.number, csv_text(run.seed.text),
                                 run.won, run.ticks.value, to_hex(run.hash));
  for (const Fact& fact : run.facts) {
    line += fmt::format(",{}", fact.value);
  }
  return line + '\n';
}

}  // namespace quarters::lab
