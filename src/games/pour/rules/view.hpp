// All that the player knows of a run, which is everything but the random streams.
#pragma once

#include <string>
#include <vector>

#include "engines/sand/scene.hpp"
#include "games/pour/rules/command.hpp"
#include "games/pour/rules/setup.hpp"
#include "kernel/text.hpp"

namespace quarters::pour {

QUARTERS_ENUM(Phase, aim, pouring, bargain, shop, pack, victory, over)

/// Scores and targets stop here, so that none becomes infinite.
constexpr double highest_score = 1e300;
constexpr Limit any_score = within(0, highest_score);
constexpr Limit any_tally = within(0, 1e9);
constexpr std::size_t most_slots = 8;

using Ids = std::vector<std::string>;

struct Catalyst {
  std::string id;
  double charge = 0;
  double fed = 0;  ///< Mult that its neighbours have given it.
  Money value;     ///< What it sells for.

  static constexpr void fields(auto&& field) {
    field("id", &Catalyst::id);
    field("charge", &Catalyst::charge, any_tally);
    field("fed", &Catalyst::fed, any_tally);
    field("value", &Catalyst::value, any_money);
  }
};

struct Offer {
  Ware ware{};
  std::string id;  ///< For a level, the kind; for a removal, the vial.
  Money price;
  std::string cost;  ///< What a bargain's catalyst comes with.
  bool sold = false;

  static constexpr void fields(auto&& field) {
    field("ware", &Offer::ware);
    field("id", &Offer::id);
    field("price", &Offer::price, any_money);
    field("cost", &Offer::cost);
    field("sold", &Offer::sold);
  }
};

/// The columns between two dividers.
struct Well {
  int left = 0;
  int right = 0;  ///< One past the last.

  static constexpr void fields(auto&& field) {
    field("left", &Well::left, within(0, sand::longest_side));
    field("right", &Well::right, within(0, sand::longest_side));
  }
};

/// Where a line of a tally or a payout comes from. The first four are a pour's own, and the next three a round's.
QUARTERS_ENUM(Origin, kind, kinds, chain, item, round, spare_pours, interest)
QUARTERS_ENUM(Gain, chips, mult, times, money, charge, fed, level)

struct Step {
  Origin origin{};
  Shelf shelf{};
  ShortText id;   ///< Of the kind or the item.
  int slot = 0;   ///< Of a catalyst.
  int count = 0;  ///< Reactions, kinds, or the chain's depth.
  int tier = 0;
  Gain gain{};
  double amount = 0;
  int target = 0;    ///< The slot that is fed, or the place of the kind that gains a level.
  double chips = 0;  ///< These two are the totals once this step is counted.
  double mult = 0;
  QUARTERS_FIELDS(Step, origin, shelf, id, slot, count, tier, gain, amount, target, chips, mult)
};

/// A pour under way. The sand is not saved, but worked out again from these.
struct Pouring {
  std::string vial;
  int x = 0;
  Degrees angle;
  int ticks = 0;
  sand::Rows before;

  static constexpr void fields(auto&& field) {
    field("vial", &Pouring::vial);
    field("x", &Pouring::x, within(0, sand::longest_side));
    field("angle", &Pouring::angle, within(-90, 90));
    field("ticks", &Pouring::ticks, within(0, 5'000));
    field("before", &Pouring::before);
  }
};

struct FlyingGrain {
  int x = 0;
  int y = 0;
  int material = 0;  ///< Its place in the table.
  QUARTERS_FIELDS(FlyingGrain, x, y, material)
};

/// How often one kind has reacted in a pour.
struct Count {
  ShortText kind;
  int count = 0;
  QUARTERS_FIELDS(Count, kind, count)
};

struct PourLog {
  std::string vial;
  double score = 0;
  double chips = 0;
  double mult = 0;
  int depth = 0;
  int ticks = 0;
  std::vector<Count> reactions;
  QUARTERS_FIELDS(PourLog, vial, score, chips, mult, depth, ticks, reactions)
};

struct RoundLog {
  double score = 0;
  double target = 0;
  int pours = 0;

  static constexpr void fields(auto&& field) {
    field("score", &RoundLog::score, any_score);
    field("target", &RoundLog::target, any_score);
    field("pours", &RoundLog::pours, any_tally);
  }
};

struct History {
  std::vector<RoundLog> rounds;  ///< Each finished one.
  PourLog best;
  EnumMap<Feat, double> feats;
  Ids reactions;  ///< Those that have happened.
  Ids catalysts;  ///< Those that have been offered.
  Ids bosses;     ///< Those that have been announced.
  int pours = 0;
  int unsettled = 0;
  int purchases = 0;
  int rerolls = 0;

  static constexpr void fields(auto&& field) {
    field("rounds", &History::rounds);
    field("best", &History::best);
    field("feats", &History::feats);
    field("reactions", &History::reactions);
    field("catalysts", &History::catalysts);
    field("bosses", &History::bosses);
    field("pours", &History::pours, any_tally);
    field("unsettled", &History::unsettled, any_tally);
    field("purchases", &History::purchases, any_tally);
    field("rerolls", &History::rerolls, any_tally);
  }
};

struct Shop {
  std::vector<Offer> offers;
  int rerolls = 0;
  Ids offered;
  Ids bought;

  static constexpr void fields(auto&& field) {
    field("offers", &Shop::offers);
    field("rerolls", &Shop::rerolls, within(0, 10'000));
    field("offered", &Shop::offered);
    field("bought", &Shop::bought);
  }
};

struct View {
  Setup setup;  ///< Without its seed, from which the future could be worked out.
  Seconds dt;
  Phase phase{};
  int ante = 1;  ///< Between rounds, these three are of the round to come.
  int round = 1;
  double target = 0;
  double score = 0;
  Money money;
  bool has_won = false;
  bool has_begun = false;
  std::optional<int> lesson;

  int pours_left = 0;
  int discards_left = 0;
  Ids hand;
  Ids pile;  ///< Yet to be drawn, in no telling order.
  Ids spent;
  std::vector<PourLog> pours;  ///< Of this round, or of the last.

  std::vector<Catalyst> catalysts;
  Ids upgrades;
  Ids costs;
  Ids studied;  ///< A kind, once for each level that it has gained.
  Ids bosses;   ///< Of this ante.

  sand::Rows beaker;
  std::vector<Well> wells;
  std::uint64_t sand_seed = 0;  ///< Of the next pour, so that a preview is exact.
  std::optional<Pouring> pouring;
  std::vector<FlyingGrain> grains;

  std::vector<Step> pay;  ///< For the last round.
  Shop shop;
  std::vector<Offer> picks;
  History history;

  static constexpr void fields(auto&& field) {
    field("setup", &View::setup, required);
    field("dt", &View::dt, any_tick_length);
    field("phase", &View::phase);
    field("ante", &View::ante, any_ante);
    field("round", &View::round, within(1, rounds_an_ante));
    field("target", &View::target, any_score);
    field("score", &View::score, any_score);
    field("money", &View::money, any_money);
    field("has_won", &View::has_won);
    field("has_begun", &View::has_begun);
    field("lesson", &View::lesson, within(0, 1'000));
    field("pours_left", &View::pours_left, within(0, 1'000));
    field("discards_left", &View::discards_left, within(0, 1'000));
    field("hand", &View::hand);
    field("pile", &View::pile);
    field("spent", &View::spent);
    field("pours", &View::pours);
    field("catalysts", &View::catalysts);
    field("upgrades", &View::upgrades);
    field("costs", &View::costs);
    field("studied", &View::studied);
    field("bosses", &View::bosses);
    field("beaker", &View::beaker);
    field("wells", &View::wells);
    field("sand_seed", &View::sand_seed);
    field("pouring", &View::pouring);
    field("grains", &View::grains);
    field("pay", &View::pay);
    field("shop", &View::shop);
    field("picks", &View::picks);
    field("history", &View::history);
  }

  [[nodiscard]] bool is_in_round() const { return phase == Phase::aim || phase == Phase::pouring; }
  [[nodiscard]] bool is_shopping() const {
    return phase == Phase::bargain || phase == Phase::shop || phase == Phase::pack;
  }
  [[nodiscard]] bool is_boss_round() const { return round == rounds_an_ante; }
  /// From 0, across antes.
  [[nodiscard]] int round_index() const { return ((ante - 1) * rounds_an_ante) + round - 1; }
  [[nodiscard]] int width() const { return static_cast<int>(beaker.front().size()); }
  /// Every vial, wherever it is, sorted.
  [[nodiscard]] Ids deck() const;
};

inline bool contains(const Ids& ids, std::string_view id) { return std::ranges::find(ids, id) != ids.end(); }

inline void add_once(Ids& ids, std::string_view id) {
  if (!contains(ids, id)) {
    ids.emplace_back(id);
  }
}

/// Whether the command would be accepted, and if not, why.
Verdict allows(const Rules& rules, const View& seen, const Command& command);
std::vector<Command> choices(const Rules& rules, const View& seen);

Money reroll_price(const Rules& rules, const View& seen);

/// The shelf that an offer's id is on; none for a level.
std::optional<Shelf> shelf_of(Ware ware);

}  // namespace quarters::pour
