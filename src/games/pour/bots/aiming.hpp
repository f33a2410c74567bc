// Chooses a pour, or a discard, by trying pours under the real rules.
#pragma once

#include "games/pour/rules/tally.hpp"

namespace quarters::pour {

/// A pour that has been tried. It points at no table, so that it outlasts a reload.
struct Attempt {
  std::string vial;
  int x = 0;
  Degrees angle;
  Outcome outcome;  ///< Without its vial.
  double score = 0;
};

class Aimer {
 public:
  Command choose(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng);

  /// Among those that the last choice was made from.
  [[nodiscard]] std::vector<Attempt> best_of_each_vial() const;

 private:
  void sweep(const Rules& rules, const View& seen, int positions, Rng& rng, std::vector<Attempt>& attempts);
  void refine(const Rules& rules, const View& seen, int tries, Rng& rng);
  [[nodiscard]] Attempt best_with_a_sequel(const Rules& rules, const BotSpec& spec, const View& seen, int beam,
                                           Rng& rng);

  Bench bench_;
  std::uint64_t tried_on_ = 0;     ///< The sand's seed, which changes with each pour.
  std::vector<Attempt> attempts_;  ///< The best first. A discard leaves those of the other vials good.
};

}  // namespace quarters::pour
