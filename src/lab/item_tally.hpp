// How often each item is picked, and what it does to the chance of a win.
#pragma once

#include <functional>

#include "lab/findings.hpp"
#include "lab/run.hpp"

namespace quarters::lab {

/// An effect comes only from items that chance gave. It sets them beside the others of their table and rarity that
/// chance gave at the same stage, when this one could have come instead. So an item gains nothing from turning up late,
/// in runs that were already doing well.
class ItemTally {
 public:
  /// The plan must outlive it.
  explicit ItemTally(const Plan& plan);

  /// A trial, or a run of the plan's subject.
  void add(const Run& run);

  [[nodiscard]] Catalogue<ItemFinding> findings() const;
  [[nodiscard]] std::optional<Estimate> economy_over_payoff() const;

  /// The number of a run that won with it; or else of one that had it, or saw it.
  [[nodiscard]] std::optional<std::int64_t> shown_strong_in(std::string_view item) const;
  /// The number of a run that lost with it, or passed it over.
  [[nodiscard]] std::optional<std::int64_t> shown_weak_in(std::string_view item) const;

 private:
  using ByStage = std::map<int, Rate>;

  struct Counts {
    const study::Item* item = nullptr;
    Rate picks;
    std::int64_t runs_with = 0;
    ByStage drawn;
    ByStage barred;  ///< Draws of its peers that could not have been of it.
    std::optional<std::int64_t> won_with;
    std::optional<std::int64_t> lost_with;
    std::optional<std::int64_t> passed_over;
    Quotient lift;
  };

  void add_draw(const Draw& draw, bool won);
  void add_holdings(const Run& run);
  [[nodiscard]] Counts* find(std::string_view item);
  [[nodiscard]] ByStage drawn_among(const std::function<bool(const study::Item&)>& counts) const;
  [[nodiscard]] std::optional<Estimate> effect_of(const Counts& own) const;
  [[nodiscard]] ItemVerdict verdict_on(const Counts& own, const Estimate& effect) const;

  const Plan& plan_;
  std::map<std::string, Counts, std::less<>> counts_;
  std::int64_t runs_ = 0;
};

}  // namespace quarters::lab
