// Sets up a worked case for one shipped item, and looks at what the real rules then do.
#pragma once

#include <gmock/gmock.h>

#include "games/pour/rules/tally.hpp"
#include "tests/games/pour/tables.hpp"

namespace quarters::pour {

/// All that one item gives in a tally.
struct Gains {
  double chips = 0;
  double mult = 0;
  double times = 1;
  double money = 0;
  double charge = 0;
  double fed_left = 0;
  double fed_right = 0;
  std::string studied;
};

using Names = std::initializer_list<std::string_view>;

/// A run that holds the item, in a boss round. Each "given" returns a changed copy, so one probe serves several cases.
class Probe {
 public:
  Probe(Shelf shelf, const std::string& id);

  /// One of the item's own numbers, by its placeholder.
  double operator[](std::string_view figure) const;

  // Given, of the pour. Unless some reaction is given, it had one Boil.
  [[nodiscard]] Probe reacts(std::string_view kind, double count = 1) const;
  [[nodiscard]] Probe tier(std::string_view kind, double reached) const;
  [[nodiscard]] Probe causes(std::string_view kind, std::string_view then) const;
  [[nodiscard]] Probe with(int Outcome::* measure, double value) const;
  [[nodiscard]] Probe breach() const;
  [[nodiscard]] Probe leaves(std::string_view material, double cells) const;
  [[nodiscard]] Probe pours(std::string_view vial, double angle = 0) const;
  [[nodiscard]] Probe lasts(double seconds) const;

  // Given, of the run.
  [[nodiscard]] Probe on(Trigger trigger) const;
  [[nodiscard]] Probe charged(double charge) const;
  [[nodiscard]] Probe rich(double money) const;
  [[nodiscard]] Probe hand(const Ids& vials) const;
  [[nodiscard]] Probe pile(const Ids& vials) const;
  [[nodiscard]] Probe discards(int left) const;
  /// An earlier pour of this round.
  [[nodiscard]] Probe after(const std::string& vial, std::string_view kind) const;
  /// Other catalysts, each of which sells for $2.
  [[nodiscard]] Probe between(const Ids& left, const Ids& right) const;
  [[nodiscard]] Probe ante(int number) const;
  [[nodiscard]] Probe without() const;

  // Expected, of the tally.
  void gives(const Gains& wanted) const;
  void gives_nothing() const { gives({}); }
  /// These kinds gain so many levels, and no others do.
  void raises(Names kinds, double levels) const;
  /// These kinds give no chips, and the others their usual ones.
  void voids(Names kinds) const;
  void counts_as(std::string_view kind, Names others) const;

  // Expected, of the sand.
  /// That reaction did not happen without the item.
  void makes_react(std::string_view material, Names others, std::string_view kind) const;
  /// Each heap is in a well of its own.
  void sprinkles(std::string_view material, std::vector<double> heaps) const;
  void follows_with(std::string_view material, double grains) const;
  void pours_as(std::string_view vial, std::string_view material) const;
  void scales_vials(double factor) const;
  void scales_bursts(std::string_view reaction, double factor) const;
  void scales_deposits(double factor) const;
  void thickens_dividers(double cells) const;
  void closes_the_neck(double share) const;

  // Expected, of the run.
  void scales_targets(double factor) const;
  void scales_prices(double factor) const;
  void scales_rares(double factor) const;
  /// What is measured is this much more than without the item.
  void adds(double more, double (*measure)(const Probe&)) const;

  // What the rules do.
  [[nodiscard]] Tally tally() const;
  [[nodiscard]] Build build() const { return build_of(shipped_rules(), run_); }
  [[nodiscard]] View started() const;
  [[nodiscard]] View dealt() const;
  /// With two pours to spare.
  [[nodiscard]] View won() const;
  [[nodiscard]] double paid(Origin origin) const;
  [[nodiscard]] Bench poured_on(const sand::Rows& rows) const;
  [[nodiscard]] sand::Stream stream() const;
  [[nodiscard]] int wells() const;
  [[nodiscard]] int cups() const;

 private:
  [[nodiscard]] Probe changed(const auto& change) const {
    Probe copy = *this;
    change(copy);
    return copy;
  }
  [[nodiscard]] std::size_t slot() const;

  Shelf shelf_;
  std::string id_;
  View run_;
  Outcome outcome_;
  Trigger trigger_ = Trigger::pour;
};

}  // namespace quarters::pour
