// A bot's recent pours, by which it judges what a change to its build would be worth.
#pragma once

#include <deque>
#include <map>

#include "games/pour/bots/aiming.hpp"

namespace quarters::pour {

/// Worth is the natural logarithm of a typical pour's score, so that a gain is a share whatever the ante.
class Memory {
 public:
  void remember(const Rules& rules, const View& seen, std::vector<Attempt> attempts, const BotSpec& spec);

  /// Of what the view holds, with its income and stats, but not its deck or the money in hand.
  double worth(const Rules& rules, const BotSpec& spec, const View& seen);
  /// Of one more of that vial in the deck; or, as a negative, of one fewer.
  double worth_of_vial(const Rules& rules, const View& seen, const std::string& vial);
  /// A seed for what packs hold. It lasts an ante, so that asking again brings neither a luckier guess nor more pours.
  std::uint64_t guess_at_packs(const View& seen) {
    return guesses_.try_emplace(seen.ante, seen.sand_seed).first->second;
  }

 private:
  struct Occasion {
    sand::Rows beaker;
    std::vector<Well> wells;
    std::uint64_t seed = 0;
    Ids hand;
    std::vector<PourLog> earlier;
    int pours_left = 0;
    Ids sprinklers;             ///< The items whose grains are in the beaker already.
    std::vector<Attempt> made;  ///< Those that it would make again.
    /// The same aims, under each set of items that would change how the sand moves.
    std::map<Ids, std::vector<Attempt>> attempts;
    /// For a vial that was not in the hand.
    std::map<std::string, std::vector<Attempt>> strangers;
  };

  const std::vector<Attempt>& attempts_under(const Rules& rules, const Build& build, Occasion& occasion);
  const std::vector<Attempt>& attempts_of(const Rules& rules, const Build& build, Occasion& occasion,
                                          const std::string& vial);
  /// Those on which the vial has been tried come first, as they cost no more pours.
  std::vector<Occasion*> occasions_for(const std::string& vial);
  Tally best_tally(const Rules& rules, const Build& build, View& run, Occasion& occasion);

  std::deque<Occasion> occasions_;  ///< The latest first.
  std::map<int, std::uint64_t> guesses_;
  Bench bench_;
};

/// How many rounds remain before the run is won; at least one.
int rounds_left(const Rules& rules, const View& seen);

}  // namespace quarters::pour
