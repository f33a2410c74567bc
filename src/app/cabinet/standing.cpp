#include "app/cabinet/standing.hpp"

namespace quarters::app {

bool counts(const store::Result& result) {
  return result.marks.empty() && std::ranges::count_if(result.players, &Player::is_person) == 1;
}

Standing standing_in(std::span<const store::Record> records, std::string_view game, std::span<const ui::Best> bests) {
  Standing standing{.bests = std::vector<std::optional<double>>(bests.size())};
  for (const store::Record& record : records) {
    const store::Result& result = record.result;
    if (result.game != game || !counts(result)) {
      continue;
    }
    const bool won = result.outcome == store::Outcome::won;
    ++standing.played;
    standing.wins += won ? 1 : 0;
    standing.streak = won ? standing.streak + 1 : 0;
    standing.best_streak = std::max(standing.best_streak, standing.streak);
    for (std::size_t at = 0; at < bests.size(); ++at) {
      const double value = bests[at].measure ? bests[at].measure(result.facts) : value_of(result.facts, bests[at].fact);
      std::optional<double>& best = standing.bests[at];
      if (value > 0 && (!best || (bests[at].is_lowest ? value < *best : value > *best))) {
        best = value;
      }
    }
  }
  return standing;
}

const store::Record* daily_result(std::span<const store::Record> records, std::string_view game,
                                  std::string_view date) {
  const auto found = std::ranges::find_if(records, [&](const store::Record& record) {
    return record.result.game == game && record.result.daily == date && counts(record.result);
  });
  return found != records.end() ? &*found : nullptr;
}

}  // namespace quarters::app
