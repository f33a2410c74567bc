// What the rules report to screens, scripts and stories.
#pragma once

#include "games/pour/rules/view.hpp"

namespace quarters::pour {
namespace event {

/// With the first command.
struct RunStarted {
  static constexpr std::string_view type = "run_started";
  std::string deck;
  std::string beaker;
  int stake = 0;
  QUARTERS_FIELDS(RunStarted, deck, beaker, stake)
};

struct RoundBegan {
  static constexpr std::string_view type = "round_began";
  int ante = 0;
  int round = 0;
  double target = 0;
  QUARTERS_FIELDS(RoundBegan, ante, round, target)
};

struct Poured {
  static constexpr std::string_view type = "poured";
  std::string vial;
  int x = 0;
  Degrees angle;
  QUARTERS_FIELDS(Poured, vial, x, angle)
};

struct Discarded {
  static constexpr std::string_view type = "discarded";
  std::string vial;
  QUARTERS_FIELDS(Discarded, vial)
};

/// One link of the pour's chain has reacted in this tick.
struct Reacted {
  static constexpr std::string_view type = "reacted";
  ShortText kind;
  int link = 0;
  int parent = 0;  ///< Zero for the pour itself.
  int depth = 0;
  sand::Spot place;
  int total = 0;  ///< These three are of its kind, so far.
  int tier = 0;
  double chips = 0;
  float progress = 0;  ///< Towards the next tier.
  double mult = 0;     ///< Of the pour so far, from its kinds and its chain.
  QUARTERS_FIELDS(Reacted, kind, link, parent, depth, place, total, tier, chips, progress, mult)
};

struct Exploded {
  static constexpr std::string_view type = "exploded";
  sand::Spot centre;
  int radius = 0;
  QUARTERS_FIELDS(Exploded, centre, radius)
};

/// For the first time in this run.
struct Found {
  static constexpr std::string_view type = "found";
  std::string reaction;
  QUARTERS_FIELDS(Found, reaction)
};

struct Scored {
  static constexpr std::string_view type = "scored";
  std::string vial;
  int x = 0;
  Degrees angle;
  std::vector<Count> reactions;
  bool settled = false;
  double chips = 0;
  double mult = 0;
  double score = 0;
  std::vector<Step> steps;
  QUARTERS_FIELDS(Scored, vial, x, angle, reactions, settled, chips, mult, score, steps)
};

/// A tutorial pour missed its point, and was taken back.
struct TakenBack {
  static constexpr std::string_view type = "taken_back";
  QUARTERS_FIELDS(TakenBack)
};

/// An ability, outside a pour's tally or a round's pay.
struct Triggered {
  static constexpr std::string_view type = "triggered";
  Step step;
  QUARTERS_FIELDS(Triggered, step)
};

struct RoundWon {
  static constexpr std::string_view type = "round_won";
  int ante = 0;
  int round = 0;
  double score = 0;
  double target = 0;
  Money pay;
  QUARTERS_FIELDS(RoundWon, ante, round, score, target, pay)
};

struct Bought {
  static constexpr std::string_view type = "bought";
  Offer offer;
  QUARTERS_FIELDS(Bought, offer)
};

struct Sold {
  static constexpr std::string_view type = "sold";
  std::string catalyst;
  Money price;
  QUARTERS_FIELDS(Sold, catalyst, price)
};

struct Rerolled {
  static constexpr std::string_view type = "rerolled";
  Money price;
  QUARTERS_FIELDS(Rerolled, price)
};

struct ShopLeft {
  static constexpr std::string_view type = "shop_left";
  Ids offered;
  Ids bought;
  int rerolls = 0;
  QUARTERS_FIELDS(ShopLeft, offered, bought, rerolls)
};

QUARTERS_ENUM(Cause, retired, short_of_target, short_of_boss, last_ante)

struct RunEnded {
  static constexpr std::string_view type = "run_ended";
  bool won = false;
  int ante = 0;
  Cause cause{};
  Ids build;
  QUARTERS_FIELDS(RunEnded, won, ante, cause, build)
};

}  // namespace event

using Event =
    std::variant<event::RunStarted, event::RoundBegan, event::Poured, event::Discarded, event::Reacted, event::Exploded,
                 event::Found, event::Scored, event::TakenBack, event::Triggered, event::RoundWon, event::Bought,
                 event::Sold, event::Rerolled, event::ShopLeft, event::RunEnded>;

}  // namespace quarters::pour
