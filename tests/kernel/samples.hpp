// A small table with one of each kind of field.
#pragma once

#include "kernel/decode.hpp"
#include "kernel/entity.hpp"
#include "kernel/toml.hpp"

namespace quarters::testing {

QUARTERS_ENUM(Metal, iron, brass)

struct Burn {
  static constexpr std::string_view type = "burn";
  int heat = 0;
  QUARTERS_FIELDS(Burn, heat)
};

struct Freeze {
  static constexpr std::string_view type = "freeze";
  int cold = 0;
  QUARTERS_FIELDS(Freeze, cold)
};

struct Gun {
  Seconds interval;
  int pellets = 1;
  bool loud = false;
  Metal metal = Metal::iron;
  ShortText label;
  std::uint64_t serial = 0;
  Vec2 muzzle;
  std::optional<std::variant<Burn, Freeze>> effect;
  std::vector<float> spreads;
  EnumMap<Metal, int> costs;

  static constexpr void fields(auto&& field) {
    field("interval", &Gun::interval, above(0, 10));
    field("pellets", &Gun::pellets, within(1, 8));
    field("loud", &Gun::loud);
    field("metal", &Gun::metal);
    field("label", &Gun::label);
    field("serial", &Gun::serial);
    field(Pair{"x", "y"}, &Gun::muzzle);
    field("effect", &Gun::effect);
    field("spreads", &Gun::spreads, within(0.1, 90));
    field("costs", &Gun::costs);
  }

  void check(Complaints& complaints) const {
    if (std::ssize(spreads) > pellets) {
      complaints.add("spreads", "there are more than pellets");
    }
  }
};

inline Gun gun_from(std::string_view toml) { return decode<Gun>(parse_toml(toml, "gun.toml")); }

}  // namespace quarters::testing
