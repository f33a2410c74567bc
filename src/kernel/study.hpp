// What a game may tell the balance lab beyond its facts. Each function is optional, pure, and found as the contract's
// are.
//
//   Syllabus syllabus(rules)                                 its items, and the stages of a run
//   Sight observe(rules, state)                              at a stop point
//   Outcome conclude(rules, state)                           once the run has ended, for seat 0
//   optional<Pick> pick_made_by(rules, state, command)       if the command would take an item
//   void swap_pick(rules, state, command, item)              makes it take one of the pick's stand-ins instead
//   vector<Ratio> probe(rules, seed)                         an experiment on the tables, apart from any run
#pragma once

#include <string>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters::study {

QUARTERS_ENUM(Role, other, economy, payoff)

/// Its id is `TABLE.KEY`, so that a designer knows what to edit.
struct Item {
  std::string id;
  std::string name;
  std::string rarity;
  std::string archetype;
  Role role{};
  bool is_build_defining = false;
  QUARTERS_FIELDS(Item, id, name, rarity, archetype, role, is_build_defining)

  [[nodiscard]] std::string_view table() const { return std::string_view(id).substr(0, id.find('.')); }
};

inline std::string item_id(std::string_view table, std::string_view key) {
  return std::string(table).append(".").append(key);
}
inline std::string key_of_item(std::string_view id) { return std::string(id.substr(id.find('.') + 1)); }

struct Syllabus {
  std::vector<Item> items;
  bool has_picks = false;  ///< Whether a player picks them, rather than being dealt them.
  std::string stage_name;
  std::vector<std::string> stages;
  QUARTERS_FIELDS(Syllabus, items, has_picks, stage_name, stages)
};

/// The counts may run on from earlier shops.
struct Counter {
  int money = 0;
  int purchases = 0;
  int rerolls = 0;
  bool can_buy = false;
};

struct Sight {
  std::size_t stage = 0;
  std::vector<std::string> offers;
  std::optional<Counter> shop;
};

struct Pick {
  std::string item;
  std::vector<std::string> stand_ins;  ///< Each item of its table that could be offered in its place, itself included.
};

struct Hurdle {
  double score = 0;
  double target = 0;
  QUARTERS_FIELDS(Hurdle, score, target)
};

struct Outcome {
  int stage = 0;
  std::vector<Hurdle> hurdles;
  std::string archetype;
  std::vector<std::string> dealt;     ///< The items that the seed drew.
  std::vector<std::string> match_up;  ///< In a duel, the item that sums up each side.
  QUARTERS_FIELDS(Outcome, stage, hurdles, archetype, dealt, match_up)
};

constexpr std::string_view skill_gap = "skill_gap";

/// Of `skill_gap`, the best play's score over a random one's. Of an item, a strong build's score with it, over without.
struct Ratio {
  std::string of;
  double over = 0;
  double under = 0;
  QUARTERS_FIELDS(Ratio, of, over, under)
};

}  // namespace quarters::study
