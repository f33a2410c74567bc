// A bot's recent pours, by which it judges what a change to its build would be worth.
#pragma once

#include <deque>
#include <map>

#include "games/pour/bots/aiming.hpp"

namespace quarters::pour {

/// Worth is the natural logarithm of a typical pour's score, so that a gain is a share whatever the ante.
class Memory {
 public:
  void remember(const Rules& rules, const View& seen, std::vector<Attempt> attempts, int most);

  /// Of what the view holds, with its income and stats, but not its deck or the money in hand.
  double worth(const Rules& rules, const BotSpec& spec, const View& seen);
  /// Of one more of that vial in the deck; or, as a negative, of one fewer.
  double worth_of_vial(const Rules& rules, const View& seen, const std::string& vial);

 private:
  struct Occasion {
    sand::Rows beaker;
    std::vector<Well> wells;
    std::uint64_t seed = 0;
    Ids hand;
    std::vector<PourLog> earlier;
    int pours_left = 0;
    Ids physics;  ///< The items that changed its sand.
    /// The same aims under each such set of items.
    std::map<Ids, std::vector<Attempt>> attempts;
    /// For a vial that was not in the hand.
    std::map<std::string, std::vector<Attempt>> strangers;
  };

  const std::vector<Attempt>& attempts_under(const Rules& rules, const Build& build, Occasion& occasion);
  const std::vector<Attempt>& attempts_of(const Rules& rules, const Build& build, Occasion& occasion,
                                          const std::string& vial);
  Tally best_tally(const Rules& rules, const Build& build, View& run, Occasion& occasion);

  std::deque<Occasion> occasions_;  ///< The latest first.
  Bench bench_;
};

/// How many rounds remain before the run is won; at least one.
int rounds_left(const Rules& rules, const View& seen);

}  // namespace quarters::pour
