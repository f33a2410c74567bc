// The fixture that runs a test once for each game. A newly registered game joins with no edit here.
#pragma once

#include <gmock/gmock.h>

#include "kernel/json.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {

class EveryGame : public ::testing::TestWithParam<std::string_view> {
 protected:
  [[nodiscard]] static const host::GameType& game() { return every_game().find(GetParam()); }

  /// Calls `visit` on the first state of a randomly played game, on every `stride`th after it, and on the last.
  template <class Visit>
  static void along_a_game(const std::string& seed, int stride, Visit visit) {
    host::Session session = new_session(game(), seed);
    Monkey monkey;
    for (int step = 0; session.status().flow != Flow::over && !HasFailure(); ++step) {
      // Stop points are few, and each is a case of its own.
      if (step % stride == 0 || session.status().flow == Flow::awaiting) {
        visit(session);
      }
      monkey.step(session);
    }
    visit(session);
  }

  static std::vector<Seat> seats_of(const host::Session& session) {
    std::vector<Seat> seats;
    while (seats.size() < session.status().seats) {
      seats.push_back(seat_at(seats.size()));
    }
    return seats;
  }

  static host::Session finished_game(const std::string& seed) {
    host::Session session = new_session(game(), seed);
    Monkey().finish(session);
    return session;
  }
};

}  // namespace quarters::testing
