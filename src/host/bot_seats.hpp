// Bots at a session's seats. Their commands go in, and are recorded, like a player's.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host/session.hpp"

namespace quarters::host {

class BotSeats {
 public:
  BotSeats() = default;
  /// Seats the bots that the session's players name.
  explicit BotSeats(const Session& session);

  /// Throws `UsageError` on an unknown name.
  void seat(const Session& session, Seat seat, std::string_view name);
  [[nodiscard]] bool has(Seat seat) const;

  /// One step for these seats: while running, their commands and then a tick; at a stop point, one command.
  /// Returns false if nothing could happen, because the game is over or awaits another seat.
  bool step(Session& session, std::span<const Seat> seats);
  /// The same for every seat that has a bot.
  bool step(Session& session) { return step(session, seats_); }

  /// It only reads the match, so another thread may ask it while the session waits.
  [[nodiscard]] AnyBot& bot(Seat seat) const { return *bots_[index(seat)]; }

 private:
  bool ask(Session& session, Seat seat);

  std::vector<Seat> seats_;
  std::vector<std::unique_ptr<AnyBot>> bots_;  ///< By seat.
};

/// One player for each seat. The last name fills the seats that are left.
std::vector<Player> bot_players(std::span<const std::string> names, std::size_t seats);

}  // namespace quarters::host
