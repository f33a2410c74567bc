#include "host/bot_seats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "kernel/error.hpp"

namespace quarters::host {

BotSeats::BotSeats(const Session& session) {
  const std::vector<Player>& players = session.heading().players;
  for (std::size_t at = 0; at < std::min(players.size(), session.status().seats); ++at) {
    if (!players[at].is_person()) {
      seat(session, seat_at(at), players[at].bot);
    }
  }
}

void BotSeats::seat(const Session& session, Seat seat, std::string_view name) {
  std::unique_ptr<AnyBot> bot = session.game().make_bot(*session.match().tables(), name, session.seed(), seat);
  if (!has(seat)) {
    seats_.insert(std::ranges::upper_bound(seats_, seat), seat);
    bots_.resize(index(seats_.back()) + 1);
  }
  bots_[index(seat)] = std::move(bot);
}

bool BotSeats::has(Seat seat) const { return index(seat) < bots_.size() && bots_[index(seat)] != nullptr; }

bool BotSeats::step(Session& session, std::span<const Seat> seats) {
  switch (session.status().flow) {
    case Flow::running:
      if (session.game().info().is_real_time) {
        for (const Seat seat : seats) {
          ask(session, seat);
        }
      }
      return session.tick().accepted();
    case Flow::awaiting:
      return std::ranges::any_of(seats, [&](Seat seat) { return ask(session, seat); });
    case Flow::over:
      break;
  }
  return false;
}

bool BotSeats::ask(Session& session, Seat seat) {
  if (session.status().flow == Flow::over) {
    return false;  // An earlier seat's command has just ended the game.
  }
  const std::optional<Value> command = bots_[index(seat)]->decide(session.match(), seat);
  if (command) {
    if (const Verdict verdict = session.act(seat, *command); verdict.refusal) {
      throw std::logic_error("a bot's command was refused: " + *verdict.refusal);
    }
  }
  return command.has_value();
}

std::vector<Player> bot_players(std::span<const std::string> names, std::size_t seats) {
  if (names.size() > seats) {
    throw UsageError(fmt::format("{} bots were named, but this game seats {}", names.size(), seats));
  }
  std::vector<Player> players(seats);
  for (std::size_t at = 0; at < seats; ++at) {
    players[at].bot = names.empty() ? usual_bot : names[std::min(at, names.size() - 1)];
  }
  return players;
}

}  // namespace quarters::host
