#include "games/sweeper/bots/tactics.hpp"

#include <cmath>

#include "games/sweeper/bots/knowledge.hpp"
#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/rules/state.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/rules/sweeping.hpp"

namespace quarters::sweeper {
namespace {

constexpr float worth_of_dying = -1000;
/// Of two orders of the same actions, the one that digs first may learn of a better end.
constexpr float worth_of_news = 0.005F;
/// Free actions could otherwise make a line as long as a mod likes.
constexpr int longest_line = 12;

/// Some actions of this round, and what stopping after them would be worth.
struct Line {
  View seen;
  std::optional<Command> first;
  Points cost;
  bool digs_first = false;
  bool is_finished = false;
  float worth = 0;
};

Health total_health(const std::vector<Enemy>& enemies) {
  Health total;
  for (const Enemy& enemy : enemies) {
    total += enemy.hp;
  }
  return total;
}

class Search {
 public:
  /// One that `plans` also values what it keeps for later rounds: points, known mines and the loot on known cells.
  Search(const Rules& rules, const View& seen, Knowledge known, bool plans, Rng& rng)
      : rules_(rules),
        known_(std::move(known)),
        plans_(plans),
        urgency_(1 + (rules.judgement.impatience * static_cast<float>(seen.round() - 1))),
        root_{.seen = seen},
        layout_(imagine(rules, seen, rng).layout) {
    // What lies on other cells could be won only by a cascade that is imagined.
    std::erase_if(root_.seen.battle.field.loot,
                  [&](const Loot& loot) { return seen.is_covered(loot.at) && !known_.has(loot.at); });
    // No round reads these, and each line is a copy.
    root_.seen.journey.map.clear();
    root_.seen.journey.met.clear();
    root_.seen.locked.clear();
    root_.worth = judge(root_.seen, Ending::stopped);
  }

  /// The action that gains most for each point, if any gains at all.
  std::optional<Command> best_action() {
    std::optional<Command> best;
    float best_rate = 4 * worth_of_news;
    for (const Line& line : extensions(root_)) {
      const float rate = (line.worth - root_.worth) / (static_cast<float>(line.cost.value) + 0.25F);
      if (rate > best_rate) {
        best = line.first;
        best_rate = rate;
      }
    }
    return best;
  }

  /// The first action of the best round.
  std::optional<Command> best_plan(int width) {
    std::optional<Command> best;
    float best_worth = root_.worth + (2 * worth_of_news);
    std::vector<Line> beam{root_};
    for (int length = 0; length < longest_line && !beam.empty(); ++length) {
      std::vector<Line> longer;
      for (const Line& line : beam) {
        std::ranges::move(extensions(line), std::back_inserter(longer));
      }
      for (const Line& line : longer) {
        if (line.worth > best_worth) {
          best = line.first;
          best_worth = line.worth;
        }
      }
      beam = most_promising(std::move(longer), static_cast<std::size_t>(width));
    }
    return best;
  }

 private:
  [[nodiscard]] float worth(Good good, int amount) const {
    return rules_.judgement.worth[good] * static_cast<float>(amount);
  }

  [[nodiscard]] static int still_covered(const View& seen, const std::vector<Spot>& cells) {
    return static_cast<int>(std::ranges::count_if(cells, [&](Spot at) { return seen.is_covered(at); }));
  }

  float judge(const View& seen, Ending ending) {
    after_ = seen;
    const Outcome outcome = settle(rules_, after_, ending, nullptr);
    const View& before = root_.seen;
    const float kept =
        static_cast<float>((after_.hp - before.hp).value) + worth(Good::gold, (after_.gold - before.gold).value);
    const float dealt = worth(Good::damage, (total_health(before.enemies) - total_health(after_.enemies)).value) +
                        worth(Good::kill, after_.tally(Tally::kills));
    if (outcome == Outcome::won) {
      return kept + (urgency_ * (worth(Good::damage, total_health(before.enemies).value) +
                                 worth(Good::kill, before.enemies_alive()) + worth(Good::victory, 1)));
    }
    // Only what is known counts, since what a dig uncovers on the imagined board is not real.
    const int opened = static_cast<int>(known_.telling.size()) - still_covered(seen, known_.telling);
    const float saved = worth(Good::known_mine, still_covered(seen, known_.mines)) +
                        worth(Good::known_loot, static_cast<int>(after_.battle.field.loot.size())) +
                        worth(Good::point, (after_.reserve + after_.battle.owed.energy).value);
    const float progress = dealt + worth(Good::opening, opened) + worth(Good::seal, seen.tally(Tally::seals));
    return kept + (urgency_ * progress) + (outcome == Outcome::lost ? worth_of_dying : 0) + (plans_ ? saved : 0);
  }

  /// What a line could still become: each point that it has left may seal a known mine.
  [[nodiscard]] float promise_of(const Line& line) const {
    const View& seen = line.seen;
    int near = 0;
    for (const Spot at : known_.mines) {
      near += seen.is_covered(at) && is_in_reach(seen, seen.battle.field.hero, at) ? 1 : 0;
    }
    const int points = (seen.ap + seen.reserve).value;
    float promise = line.worth + worth(Good::point, seen.ap.value);
    for (int more = 0; more < std::min(near, points); ++more) {
      promise += urgency_ * worth(Good::damage, seal_worth(seen, seen.tally(Tally::seals) + more).value) / 2;
    }
    return promise;
  }

  [[nodiscard]] std::vector<Line> most_promising(std::vector<Line> lines, std::size_t width) const {
    std::vector<std::pair<float, std::size_t>> order;
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (!lines[at].is_finished) {
        order.emplace_back(-promise_of(lines[at]), at);
      }
    }
    std::ranges::sort(order);
    std::vector<Line> kept;
    for (const auto& [promise, at] : order) {
      const View& seen = lines[at].seen;
      const auto is_alike = [&](const Line& other) {
        return other.seen.board == seen.board && other.seen.battle.field.hero == seen.battle.field.hero;
      };
      if (kept.size() < width && std::ranges::none_of(kept, is_alike)) {
        kept.push_back(std::move(lines[at]));
      }
    }
    return kept;
  }

  /// The unmarked cell with most of the known work in reach.
  [[nodiscard]] std::optional<Spot> best_stand(const View& seen) const {
    std::optional<Spot> best;
    int most = -1;
    for (const Spot at : seen.size()) {
      if (!glyph::is_number(root_.seen.at(at)) || is_marked(seen, at)) {
        continue;
      }
      const auto work_in = [&](const std::vector<Spot>& cells) {
        return static_cast<int>(std::ranges::count_if(
            cells, [&](Spot cell) { return is_in_reach(seen, at, cell) && seen.is_covered(cell); }));
      };
      if (const int work = (2 * work_in(known_.mines)) + work_in(known_.safe); work > most) {
        best = at;
        most = work;
      }
    }
    return best;
  }

  [[nodiscard]] std::vector<std::pair<Deed, Spot>> actions(const View& seen) const {
    std::vector<std::pair<Deed, Spot>> list;
    std::vector<Spot> numbers;
    const auto offer = [&](Deed deed, Spot cell) {
      if (!seen.is_covered(cell)) {
        return;
      }
      list.emplace_back(deed, cell);
      if (deed == Deed::seal && seen.stats[Stat::sealing_chains] == 0) {
        return;
      }
      seen.size().around(cell, 1, [&](Spot near) {
        if (glyph::is_number(root_.seen.at(near)) && !holds(numbers, near)) {
          numbers.push_back(near);
          list.emplace_back(Deed::chain, near);
        }
      });
    };
    std::ranges::for_each(known_.mines, [&](Spot cell) { offer(Deed::seal, cell); });
    std::ranges::for_each(known_.safe, [&](Spot cell) { offer(Deed::dig, cell); });
    if (const std::optional<Spot> stand =
            plans_ || is_marked(seen, seen.battle.field.hero) ? best_stand(seen) : std::nullopt) {
      list.emplace_back(Deed::move, *stand);
    }
    return list;
  }

  std::vector<Line> extensions(const Line& line) {
    std::vector<Line> lines;
    const Spot hero = line.seen.battle.field.hero;
    for (const auto& [deed, at] : actions(line.seen)) {
      // Far work is for the first action or for after a move, which keeps the search narrow.
      if (line.first && deed != Deed::move && !is_in_reach(line.seen, hero, at)) {
        continue;
      }
      if (const Batch batch = plan(line.seen, deed, at); batch.objection.empty()) {
        Line& next = lines.emplace_back(line);
        Sink unheard;
        const std::optional<Ending> ending = sweep(next.seen, layout_, batch, unheard);
        next.first = line.first ? line.first : command_for(deed, at);
        next.cost += batch.cost;
        next.is_finished = ending.has_value();
        next.digs_first = line.first ? line.digs_first : deed != Deed::move && !batch.seals;
        next.worth = judge(next.seen, ending.value_or(Ending::stopped)) + (next.digs_first ? worth_of_news : 0);
      }
    }
    return lines;
  }

  const Rules& rules_;
  Knowledge known_;
  bool plans_;
  float urgency_;
  Line root_;
  Rows layout_;
  View after_;
};

/// The enemy whose death would spare the most health, and of equals the weakest.
int best_target(const Rules& rules, const View& seen) {
  int best = seen.battle.target;
  std::tuple best_merit{Health{-1}, Health{}};
  for (int place = 0; seen.enemies_alive() > 1 && has_place(seen.enemies, place); ++place) {
    if (const Enemy& enemy = nth(seen.enemies, place); enemy.is_alive()) {
      View after = seen;
      after.battle.target = place;
      settle(rules, after, Ending::stopped, nullptr);
      if (const std::tuple merit{after.hp, -enemy.hp}; merit > best_merit) {
        best = place;
        best_merit = merit;
      }
    }
  }
  return best;
}

/// The safest cell that can be dug without being hit for it.
std::optional<Command> gamble(const View& seen) {
  for (const Spot at : guesses(seen)) {
    if (const Batch batch = plan(seen, Deed::dig, at);
        batch.objection.empty() && !is_marked(seen, at) &&
        !is_marked(seen, batch.step_to.value_or(seen.battle.field.hero))) {
      return command_for(Deed::dig, at);
    }
  }
  return std::nullopt;
}

}  // namespace

Command decide_in_battle(const Rules& rules, const BotSpec& spec, const View& seen, Rng& rng) {
  if (const int target = best_target(rules, seen); target != seen.battle.target) {
    return command::Target{target};
  }
  Knowledge known = study(spec, seen, rng);
  const bool is_stuck = known.is_stuck();
  Search search(rules, seen, std::move(known), spec.beam > 0, rng);
  std::optional<Command> action = spec.beam > 0 ? search.best_plan(spec.beam) : search.best_action();
  if (!action && is_stuck && forecast(rules, seen).outcome != Outcome::won) {
    action = gamble(seen);
  }
  return action.value_or(command::EndRound{});
}

}  // namespace quarters::sweeper
