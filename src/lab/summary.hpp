// Adds up a batch's runs, in memory that does not grow with their number.
#pragma once

#include "lab/item_tally.hpp"

namespace quarters::lab {

/// The numbers of the first runs that show each thing.
struct Examples {
  std::vector<Job> unfinished;                 ///< A few.
  std::map<std::string, std::int64_t> won_by;  ///< By bot.
  std::map<std::string, std::int64_t> lost_by;
  std::map<std::string, std::int64_t> won_as;  ///< By archetype.
  std::optional<std::int64_t> broke;
};

class Summary {
 public:
  /// The plan must outlive it.
  explicit Summary(const Plan& plan);

  /// The digest depends on the order of the runs.
  void add(const Run& run);
  /// Each bot must have had a run.
  [[nodiscard]] Findings findings() const;

 private:
  struct BotTally {
    Rate wins;
    std::int64_t unfinished = 0;
    Mean ticks;
    std::vector<Entry<Mean>> facts;
    std::map<int, std::int64_t> losses;  ///< By stage.
  };

  struct HurdleTally {
    Spread scores;
    Spread targets;
  };

  void add_result(BotTally& tally, const Run& run);
  void add_build(const Run& run);
  void add_shops(const Run& run);
  [[nodiscard]] BotFinding finding_for(const BotTally& tally) const;
  [[nodiscard]] std::optional<EconomyFinding> economy() const;

  const Plan& plan_;
  Hash digest_{};
  std::vector<BotTally> bots_;
  std::int64_t trials_ = 0;
  Examples examples_;

  // Of the plan's subject.
  ItemTally items_;
  std::vector<HurdleTally> hurdles_;
  std::map<std::string, std::int64_t> archetype_wins_;
  std::map<std::string, std::map<std::string, Rate>> match_ups_;
  Quotient skill_gap_;
  Quotient purchases_;
  Quotient rerolls_;
  Rate broke_;
  std::map<int, Quotient> money_;  ///< By stage.
};

}  // namespace quarters::lab
