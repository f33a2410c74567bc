// Changes one part of a JSON or TOML input, so that it still parses and reaches the checks behind the parser.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kernel/rng.hpp"
#include "kernel/value.hpp"
#include "tests/fuzz/harness/targets.hpp"

namespace quarters::fuzz {

/// Nothing if it does not parse.
std::optional<Value> parse_as(Syntax syntax, std::string_view input);
/// Written without a point, if it is whole.
Value number_value(double number);

/// As TOML with a heading for each of a game's tables, and so a line for each entry, which keeps them in order.
std::string in_sections(const Value& tree, const std::string& path = "");

class Mutator {
 public:
  /// It borrows names, numbers and whole parts from the seeds.
  Mutator(Syntax syntax, std::span<const std::string> seeds);

  /// Nothing if the input does not parse.
  [[nodiscard]] std::optional<std::string> mutate(std::string_view input, Rng& rng) const;

 private:
  void index(const Value& part);
  void change(Value& part, Rng& rng) const;
  void change_table(Value::Object& members, Rng& rng) const;

  Syntax syntax_;
  std::vector<Value> seeds_;
  std::map<std::string, std::vector<const Value*>, std::less<>> tables_with_key_;
};

}  // namespace quarters::fuzz
