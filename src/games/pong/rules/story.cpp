// A match in words and in numbers.
#include <fmt/core.h>

#include "games/pong/rules/state.hpp"
#include "games/pong/rules/tennis.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::pong {
namespace {

/// As the calls name them.
std::string who(Seat seat) { return fmt::format("player{}", index(seat) + 1); }

std::string pair_text(BySeat<int> score) { return fmt::format("{}-{}", score[0], score[1]); }

std::string point_line(const View& world, const event::Point& point) {
  const std::string how =
      point.rally == 0 ? "with an ace" : fmt::format("after {} return{}", point.rally, point.rally == 1 ? "" : "s");
  const bool ended_game = world.points == BySeat<int>{};
  return fmt::format("Point to {} {}{}{}", who(point.winner), how, ended_game ? "" : ": ",
                     ended_game ? "" : call_text(world).view());
}

std::string final_score(const View& world) {
  std::string text = world.format == Format::quick ? ", " + pair_text(world.games) : "";
  for (const SetScore& set : world.finished_sets()) {
    text += ", " + pair_text(set.games) + (set.tiebreak == BySeat<int>{} ? "" : " (" + pair_text(set.tiebreak) + ")");
  }
  return text;
}

}  // namespace

std::string narrate(const Rules& /*rules*/, const State& state, const Event& event) {
  const View& world = state.world;
  return match(
      event, [](const event::Served& /*minor*/) { return std::string(); },
      [](const event::PaddleHit& /*minor*/) { return std::string(); },
      [](const event::WallBounce& /*minor*/) { return std::string(); },
      [&](const event::Point& point) { return point_line(world, point); },
      [](const event::SpeedRose& rose) { return fmt::format("The ball speeds up to x{:g}", rose.multiplier.value); },
      [&](const event::GameEnded& game) {
        return fmt::format("Game to {}, {}{}", who(game.winner), pair_text(game.games),
                           world.is_tiebreak ? ": tiebreak" : "");
      },
      [](const event::SetEnded& set) { return fmt::format("Set to {}, {}", who(set.winner), pair_text(set.sets)); },
      [&](const event::MatchEnded& ended) { return "Win for " + who(ended.winner) + final_score(world); });
}

std::vector<Fact> facts(const Rules& /*rules*/, const State& state, Seat seat) {
  const View& world = state.world;
  const SeatStats& own = world.stats[index(seat)];
  const SeatStats& rival = world.stats[index(rival_of(seat))];
  const double points = std::max(1, own.points_won + rival.points_won);
  return {fact("sets_won", world.sets[index(seat)]),
          fact("sets_lost", world.sets[index(rival_of(seat))]),
          fact("games_won", own.games_won),
          fact("games_lost", rival.games_won),
          fact("points_won", own.points_won),
          fact("points_lost", rival.points_won),
          fact("point_share", own.points_won / points),
          fact("aces", own.aces),
          fact("returns", own.returns),
          fact("mean_rally", (own.returns + rival.returns) / points),
          fact("longest_rally", world.longest_rally)};
}

}  // namespace quarters::pong
