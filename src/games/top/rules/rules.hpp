// All of Cyber Top's tables.
#pragma once

#include <optional>

#include "games/top/rules/bot_spec.hpp"
#include "games/top/rules/parts.hpp"
#include "games/top/rules/tuning.hpp"

namespace quarters::top {

/// A build that every new profile starts with.
struct Preset {
  std::string name;
  Build parts;

  static constexpr void fields(auto&& field) {
    field("name", &Preset::name, required);
    field("parts", &Preset::parts, required);
  }
};

struct Rules {
  Tuning tuning;
  Catalogue<Part> tops;
  Catalogue<Part> weapons;
  Catalogue<Part> shafts;
  Catalogue<Part> chassis;
  Catalogue<Part> screws;
  Catalogue<Preset> builds;
  Catalogue<BotSpec> bots;

  static constexpr void fields(auto&& field) {
    field("tuning", &Rules::tuning, required);
    field("tops", &Rules::tops);
    field("weapons", &Rules::weapons);
    field("shafts", &Rules::shafts);
    field("chassis", &Rules::chassis);
    field("screws", &Rules::screws);
    field("builds", &Rules::builds);
    field("bots", &Rules::bots);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] const Catalogue<Part>& parts(Slot slot) const;
  /// Null if the part is gone, as after a mod was removed.
  [[nodiscard]] const Part* part(const Build& build, Slot slot) const { return parts(slot).find(build[slot]); }
  /// The first slot whose part is gone.
  [[nodiscard]] std::optional<Slot> missing_part(const Build& build) const;
};

}  // namespace quarters::top
