// The stages of loading the tables. Each runs only if those before it found nothing wrong.
#pragma once

#include <fmt/core.h>

#include "games/pour/rules/rules.hpp"
#include "kernel/decoder.hpp"

namespace quarters::pour {

/// Complains about keys under a dotted path.
class Inspector {
 public:
  Inspector(Complaints& complaints, int& count, std::string path)
      : complaints_(complaints), count_(count), path_(std::move(path)) {}

  [[nodiscard]] Inspector in(const auto& key) const {
    return {complaints_, count_, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
  }

  void complain(std::string_view message) const {
    complaints_.add(path_, message);
    ++count_;
  }

  void expect(bool holds, std::string_view key, std::string_view message) const {
    if (!holds) {
      in(key).complain(message);
    }
  }

 private:
  Complaints& complaints_;
  int& count_;
  std::string path_;
};

void link_refs(Rules& rules, const Inspector& tables);
/// That the materials and reactions can be run.
void check_matter(const Rules& rules, const Inspector& tables);
/// That each item suits its shelf, and each catalyst the designers' checklist.
void check_items(const Rules& rules, const Inspector& tables);
void check_ending(const Rules& rules, const Inspector& tables);

}  // namespace quarters::pour
