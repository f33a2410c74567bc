// One game between bots, and all that the lab notes about it.
#pragma once

#include <atomic>

#include "kernel/error.hpp"
#include "lab/plan.hpp"

namespace quarters::lab {

/// An item that chance picked, in a trial.
struct Draw {
  std::string item;
  int stage = 0;
  std::vector<std::string> barred;  ///< Those of its table and rarity that could not have been drawn.
  QUARTERS_FIELDS(Draw, item, stage, barred)
};

struct ShopVisit {
  int stage = 0;
  int money = 0;  ///< On the way in.
  int purchases = 0;
  int rerolls = 0;
  bool could_buy = false;
  QUARTERS_FIELDS(ShopVisit, stage, money, purchases, rerolls, could_buy)
};

struct Run {
  std::int64_t number = 0;
  std::string bot;
  bool won = false;
  bool is_unfinished = false;  ///< It was stopped at the cap, or no bot had a move.
  Ticks ticks;
  Hash hash{};
  std::vector<Fact> facts;
  study::Outcome outcome;
  std::vector<std::string> offered;  ///< Once for each time that it was put on show.
  std::vector<std::string> taken;
  std::vector<ShopVisit> shops;
  std::vector<Draw> draws;
  std::vector<study::Ratio> ratios;
  QUARTERS_FIELDS(Run, number, bot, won, is_unfinished, ticks, hash, facts, outcome, offered, taken, shops, draws,
                  ratios)
};

class Interrupted : public Error {
 public:
  using Error::Error;
};

/// The same on any thread or machine. Throws `Interrupted` soon after the flag is raised.
Run play_run(const Batch& batch, Job job, const std::atomic<bool>* stop = nullptr);

/// Whether one item is a fair control for the other.
inline bool are_peers(const study::Item& one, const study::Item& other) {
  return one.table() == other.table() && one.rarity == other.rarity;
}

}  // namespace quarters::lab
