// What an item can do: abilities, which trigger, and changes, which hold for as long as it does.
// docs/modding.md explains each.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters::pour {

QUARTERS_ENUM(Trigger, pour, round_won, discard, reroll, sale, purchase)

QUARTERS_ENUM(Measure,
              // Of the pour that is being scored.
              reactions, tier, kinds, new_kinds, depth, causes, broken, breach, wells, blasts, poured, powder, modified,
              repeated, angle, seconds, layers, in_beaker, materials, headroom,
              // Of the run.
              money, pours_left, pours_made, discards_left, deck, in_deck, deck_materials, in_hand, hand_materials,
              levels, boss, free_slots, archetypes,
              // Of the catalyst itself.
              charge, kin, neighbours_value)

constexpr Limit any_amount = within(-1e6, 1e6);

/// Something counted, with what narrows it.
struct Gauge {
  Measure of{};
  std::optional<Ref> kind;
  std::optional<Ref> then;
  std::optional<Ref> material;
  std::optional<int> at_least;  ///< As a condition. With neither bound, at least one.
  std::optional<int> at_most;   ///< As a condition; or the most steps that `per` counts.
  std::optional<int> every;     ///< How many make one step of `per`.

  static constexpr void fields(auto&& field) {
    field("of", &Gauge::of, required);
    field("kind", &Gauge::kind);
    field("then", &Gauge::then);
    field("material", &Gauge::material);
    field("at_least", &Gauge::at_least, within(0, 1e6));
    field("at_most", &Gauge::at_most, within(0, 1e6));
    field("every", &Gauge::every, within(1, 1e6));
  }
};

QUARTERS_ENUM(Side, left, right, both, first, last)

namespace effect {

template <class Self>
constexpr void amount_field(auto&& field, Limit limit) {
  limit.is_required = true;
  field("amount", &Self::amount, limit);
}

struct Chips {
  static constexpr std::string_view type = "chips";
  double amount = 0;
  static constexpr void fields(auto&& field) { amount_field<Chips>(field, any_amount); }
};

struct Mult {
  static constexpr std::string_view type = "mult";
  double amount = 0;
  static constexpr void fields(auto&& field) { amount_field<Mult>(field, any_amount); }
};

/// With `per`, the factor is 1 and this much more for each step.
struct Times {
  static constexpr std::string_view type = "times";
  double amount = 0;
  static constexpr void fields(auto&& field) { amount_field<Times>(field, within(-1, 1e300)); }
};

struct Money {
  static constexpr std::string_view type = "money";
  double amount = 0;
  static constexpr void fields(auto&& field) { amount_field<Money>(field, within(-1'000, 1'000)); }
};

/// Adds to the catalyst's own count, which never falls below zero.
struct Charge {
  static constexpr std::string_view type = "charge";
  double amount = 0;
  static constexpr void fields(auto&& field) { amount_field<Charge>(field, any_amount); }
};

struct Reset {
  static constexpr std::string_view type = "reset";
  QUARTERS_FIELDS(Reset)
};

/// Another catalyst gains this much mult for good.
struct Feed {
  static constexpr std::string_view type = "feed";
  double amount = 0;
  Side side{};
  static constexpr void fields(auto&& field) {
    amount_field<Feed>(field, within(0, 1'000));
    field("side", &Feed::side, required);
  }
};

/// The chips, mult and money that another catalyst gives for this trigger, once more.
struct Repeat {
  static constexpr std::string_view type = "repeat";
  Side side{};
  static constexpr void fields(auto&& field) { field("side", &Repeat::side, required); }
};

/// Raises a kind's level; with no kind, that of the pour's most frequent.
struct Study {
  static constexpr std::string_view type = "study";
  std::optional<Ref> kind;
  QUARTERS_FIELDS(Study, kind)
};

}  // namespace effect

using Effect = std::variant<effect::Chips, effect::Mult, effect::Times, effect::Money, effect::Charge, effect::Reset,
                            effect::Feed, effect::Repeat, effect::Study>;

struct Ability {
  Trigger when{};
  std::optional<Gauge> condition;
  std::optional<Gauge> per;
  Effect effect;

  static constexpr void fields(auto&& field) {
    field("when", &Ability::when);
    field("if", &Ability::condition);
    field("per", &Ability::per);
    field("do", &Ability::effect, required);
  }
};

QUARTERS_ENUM(Stat, hand, pours, discards, slots, dead_slots, amount, spread, max_angle, preview, kind_mult, depth_mult,
              tier_step, blast_radius, stalk_length, reversal, wells, cups, ramps, deposits, barrier, neck,
              keeps_beaker, target, target_growth, boss_rules, starting_money, round_pay, pour_pay, interest_cap,
              prices, reroll_cost, shop_slots, pack_choices, rare_odds)

QUARTERS_ENUM(Where, sample, vials)

namespace change {

struct Adjust {
  static constexpr std::string_view type = "stat";
  Stat stat{};
  std::optional<double> add;
  std::optional<double> mul;
  static constexpr void fields(auto&& field) {
    field("stat", &Adjust::stat, required);
    field("add", &Adjust::add, within(-1'000, 1'000));
    field("mul", &Adjust::mul, within(0, 1'000));
  }
};

/// Wakes a dormant reaction.
struct Enable {
  static constexpr std::string_view type = "enable";
  Ref reaction;
  QUARTERS_FIELDS(Enable, reaction)
};

struct CountAs {
  static constexpr std::string_view type = "count_as";
  Ref kind;
  Ref also;
  QUARTERS_FIELDS(CountAs, kind, also)
};

/// Scales a kind's chips.
struct Worth {
  static constexpr std::string_view type = "worth";
  Ref kind;
  double mul = 1;
  static constexpr void fields(auto&& field) {
    field("kind", &Worth::kind);
    field("mul", &Worth::mul, within(0, 1'000));
  }
};

/// Of one kind, or of all.
struct Level {
  static constexpr std::string_view type = "level";
  std::optional<Ref> kind;
  int add = 1;
  static constexpr void fields(auto&& field) {
    field("kind", &Level::kind);
    field("add", &Level::add, within(-100, 100));
  }
};

struct Turn {
  static constexpr std::string_view type = "turn";
  Ref from;
  Ref into;
  Where in{};
  QUARTERS_FIELDS(Turn, from, into, in)
};

/// Laid on top of each sample, where it is safe.
struct Sprinkle {
  static constexpr std::string_view type = "sprinkle";
  Ref material;
  int grains = 0;
  static constexpr void fields(auto&& field) {
    field("material", &Sprinkle::material);
    field("grains", &Sprinkle::grains, within(1, 5'000));
  }
};

/// Follows each pour.
struct Chaser {
  static constexpr std::string_view type = "chaser";
  Ref material;
  int grains = 0;
  static constexpr void fields(auto&& field) {
    field("material", &Chaser::material);
    field("grains", &Chaser::grains, within(1, 5'000));
  }
};

}  // namespace change

using Change = std::variant<change::Adjust, change::Enable, change::CountAs, change::Worth, change::Level, change::Turn,
                            change::Sprinkle, change::Chaser>;

}  // namespace quarters::pour
