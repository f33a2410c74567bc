// Runs pours on one beaker: the real one tick by tick, and any number of trials for previews and bots.
#pragma once

#include "games/pour/rules/build.hpp"

namespace quarters::pour {

struct Aim {
  const Entry<Item>* vial = nullptr;
  int x = 0;
  Degrees angle;
};

/// What a pour did, before anything is scored.
struct Outcome {
  Aim aim;
  std::size_t material = 0;  ///< That was poured.
  ByKind<int> counts{};
  ByKind<sand::KindSet> caused{};
  int depth = 0;
  int broken = 0;
  bool is_breach = false;  ///< A chain broke a barrier, and went on in another well.
  int wells = 0;           ///< In which anything reacted.
  int blasts = 0;
  int ticks = 0;
  bool is_settled = false;
  int layers = 0;                                     ///< Of different loose materials, in the column with the most.
  int headroom = 0;                                   ///< Rows above the highest loose cell.
  std::array<int, sand::most_materials + 1> cells{};  ///< Of each material, afterwards.
};

/// Once warm, a trial allocates nothing.
class Bench {
 public:
  /// The rules must outlive its use.
  void load(const Rules& rules, const Build& build, const sand::Rows& beaker, std::span<const Well> wells,
            std::uint64_t seed);

  void begin(const Aim& aim);
  /// Returns false once the pour has settled or run out of time.
  bool step();
  [[nodiscard]] Outcome outcome() const;

  Outcome trial(const Aim& aim);

  /// The cells that the middle of the stream would pass, up to where it lands.
  [[nodiscard]] std::vector<sand::Spot> trajectory(const Aim& aim) const;
  /// The materials that it would land on, in the order in which it would meet them.
  [[nodiscard]] std::vector<std::size_t> touched(const Aim& aim) const;

  [[nodiscard]] sand::Rows rows() const { return rows_of(world_, chemistry_); }
  [[nodiscard]] const sand::World& world() const { return world_; }
  [[nodiscard]] const sand::Chemistry& chemistry() const { return chemistry_; }
  [[nodiscard]] const Build& build() const { return build_; }

 private:
  [[nodiscard]] sand::Stream stream_of(std::size_t material, int grains, const Aim& aim) const;
  void trace_chain(Outcome& outcome) const;
  void survey_beaker(Outcome& outcome) const;

  const Rules* rules_ = nullptr;
  Build build_;
  sand::Chemistry chemistry_;
  sand::Grid beaker_;
  std::vector<Well> wells_;
  std::uint64_t seed_ = 0;

  sand::World world_;
  Aim aim_;
  std::optional<int> reversal_left_;  ///< Nothing until gravity has been reversed.
  bool is_settled_ = false;
};

/// The command must be allowed.
Aim aim_of(const Rules& rules, const View& seen, const command::Pour& pour);

}  // namespace quarters::pour
