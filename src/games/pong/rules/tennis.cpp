#include "games/pong/rules/tennis.hpp"

#include <algorithm>

namespace quarters::pong {
namespace {

constexpr int forty = static_cast<int>(PointName::forty);
constexpr EnumMap<PointName, std::string_view> point_words{{"Love", "Fifteen", "Thirty", "Forty"}};

/// Whether one more would take the seat to the target, two clear.
bool is_one_away(BySeat<int> score, Seat seat, int target) {
  const int next = score[index(seat)] + 1;
  return next >= target && next - score[index(rival_of(seat))] >= 2;
}

/// Allocates nothing. fmt's `format_to` would do too, but Debian 12's build of it does not link with Clang 19.
ShortText short_text(std::initializer_list<std::string_view> pieces) {
  std::array<char, ShortText::capacity> bytes{};
  std::size_t size = 0;
  for (const std::string_view piece : pieces) {
    size += piece.copy(bytes.data() + size, bytes.size() - size);
  }
  return ShortText({bytes.data(), size});
}

}  // namespace

Call call_of(const View& world) {
  const auto [left, right] = world.points;
  const auto name = [](int points) { return static_cast<PointName>(std::min(points, forty)); };
  Call call{.names = {name(left), name(right)}, .leader = world.winner.value_or(right > left ? right_seat : left_seat)};
  if (world.winner) {
    call.kind = CallKind::win;
  } else if (world.is_tiebreak) {
    call.kind = CallKind::tiebreak;
  } else if (left >= forty && right >= forty) {
    call.kind = left == right ? CallKind::deuce : CallKind::advantage;
  } else {
    call.kind = left == right ? CallKind::all : CallKind::score;
  }
  return call;
}

ShortText call_text(const View& world) {
  const Call call = call_of(world);
  switch (call.kind) {
    case CallKind::score:
      return short_text({point_words[call.names[0]], "-", point_words[call.names[1]]});
    case CallKind::all:
      return short_text({point_words[call.names[0]], "-All"});
    case CallKind::deuce:
      return ShortText("Deuce");
    case CallKind::advantage:
      return short_text({"Advantage player", std::to_string(index(call.leader) + 1)});
    case CallKind::tiebreak:
      // A game has just ended, and the call after every game is the same.
      return world.points == BySeat<int>{}
                 ? ShortText("Love-All")
                 : short_text({std::to_string(world.points[0]), "-", std::to_string(world.points[1])});
    case CallKind::win:
      break;
  }
  return short_text({"Win for player", std::to_string(index(call.leader) + 1)});
}

Prize prize_for(const Tuning& tuning, const View& world, Seat seat) {
  if (!is_one_away(world.points, seat, world.is_tiebreak ? tuning.tiebreak_points : forty + 1)) {
    return Prize::point;
  }
  if (world.format == Format::quick) {
    return world.games[index(seat)] + 1 >= tuning.quick_games ? Prize::match : Prize::game;
  }
  if (!world.is_tiebreak && !is_one_away(world.games, seat, tuning.set_games)) {
    return Prize::game;
  }
  return world.format == Format::set || world.sets[index(seat)] > 0 ? Prize::match : Prize::set;
}

std::optional<Stake> stake_of(const Tuning& tuning, const View& world) {
  // A game is won from ahead, so only one seat at a time can have more than a point at stake.
  for (const Seat seat : both_seats) {
    if (const Prize prize = prize_for(tuning, world, seat); prize != Prize::point) {
      return Stake{.prize = prize, .seat = seat};
    }
  }
  return std::nullopt;
}

Seat server_due(const View& world) {
  // In a tiebreak the serve also changes after the first point, and then after every two.
  const int changes = world.games_played() + (world.is_tiebreak ? (world.points[0] + world.points[1] + 1) / 2 : 0);
  return changes % 2 == 0 ? world.first_server : rival_of(world.first_server);
}

Multiplier multiplier_after(const Tuning& tuning, int games) {
  return std::min(tuning.multiplier_start + (tuning.multiplier_step * static_cast<float>(games)),
                  tuning.multiplier_max);
}

}  // namespace quarters::pong
