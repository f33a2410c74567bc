// A match with its types known again, for the composition root that shows it on a screen.
#pragma once

#include <vector>

#include "host/game_type.hpp"

namespace quarters::host {

template <Game G>
const typename G::Rules& rules_of(const LoadedTables& tables) {
  return tables.as<typename G::Rules>();
}

/// Holds only the data, so that including this does not compile a game's whole field machinery again.
template <Game G>
class MatchOf : public Match {
 public:
  MatchOf(Tables tables, typename G::State state) : tables_(std::move(tables)), state_(std::move(state)) {}

  /// The match must be one of this game.
  static const MatchOf& from(const Match& match) { return static_cast<const MatchOf&>(match); }

  [[nodiscard]] const Tables& tables() const final { return tables_; }
  [[nodiscard]] const typename G::Rules& rules() const { return rules_of<G>(*tables_); }
  [[nodiscard]] const typename G::State& typed_state() const { return state_; }
  [[nodiscard]] const std::vector<typename G::Event>& typed_events() const { return events_; }
  void clear_events() final { events_.clear(); }

 protected:
  Tables tables_;
  typename G::State state_;
  std::vector<typename G::Event> events_;
};

/// A game's free functions, called from outside the classes whose members have the same names and would hide them.
namespace call {

template <class State>
Status status_of(const State& state) {
  return status(state);
}

template <class Rules, class State>
auto view_of(const Rules& rules, const State& state, Seat seat) {
  return view(rules, state, seat);
}

}  // namespace call
}  // namespace quarters::host
