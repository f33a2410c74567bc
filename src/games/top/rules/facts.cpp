// How a match went for one seat, in numbers.
#include <algorithm>

#include "games/top/rules/state.hpp"

namespace quarters::top {

std::vector<Fact> facts(const Rules& /*rules*/, const State& state, Seat seat) {
  const View& world = state.world;
  EnumMap<DamageKind, Spin> lost;
  Seconds fought;
  Seconds fastest_win;
  Spin most_kept;
  int rounds_lost = 0;
  for (const RoundLog& round : world.rounds) {
    const SeatLog& log = round.seats[index(seat)];
    const Seconds length = world.seconds(round.length);
    for (const DamageKind kind : all_of<DamageKind>()) {
      lost[kind] += log.lost[kind];
    }
    fought += length;
    rounds_lost += round.winner && round.winner != world.side_of(seat) ? 1 : 0;
    if (round.winner == world.side_of(seat)) {
      fastest_win = fastest_win > Seconds{} ? std::min(fastest_win, length) : length;
      most_kept = std::max(most_kept, log.spin.empty() ? Spin{} : log.spin.back());
    }
  }
  std::vector<Fact> list{
      fact("rounds_won", world.wins(seat)), fact("rounds_lost", rounds_lost),
      fact("round_seconds", world.rounds.empty() ? 0 : fought.value / static_cast<float>(world.rounds.size())),
      fact("fastest_win_seconds", fastest_win.value), fact("most_spin_kept", most_kept.value)};
  for (const DamageKind kind : all_of<DamageKind>()) {
    list.push_back(fact("lost_to_" + std::string(name_of(kind)), lost[kind].value));
  }
  return list;
}

}  // namespace quarters::top
