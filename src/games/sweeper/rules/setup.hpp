// What an adventure starts from, and the options that choose it.
#pragma once

#include "games/sweeper/rules/rules.hpp"

namespace quarters::sweeper {

struct Setup {
  Seed seed;
  std::string hero;
  int rank = 0;
  std::vector<std::string> unlocks;  ///< Of the relics and terrains that cost keystones, in the tables' order.
  bool tutorial = false;

  static constexpr void fields(auto&& field) {
    field("seed", &Setup::seed, required);
    field("hero", &Setup::hero, required);
    field("rank", &Setup::rank, any_figure);
    field("unlocks", &Setup::unlocks);
    field("tutorial", &Setup::tutorial);
  }
};

/// The relics and terrains that cost keystones.
std::vector<std::string> lockable(const Rules& rules);

std::vector<Option> options(const Rules& rules);
Setup make_setup(const Rules& rules, const Seed& seed, const Options& chosen);
Options options_of(const Rules& rules, const Setup& setup);
Verdict validate(const Rules& rules, const Setup& setup);

}  // namespace quarters::sweeper
