#include "lab/alarms.hpp"

#include <fmt/format.h>

#include "lab/shell.hpp"

namespace quarters::lab {
namespace {

constexpr std::size_t names_listed = 12;

std::string percent(double share) { return fmt::format("{:g}%", 100 * share); }

std::optional<std::int64_t> run_for(const std::map<std::string, std::int64_t>& runs, const std::string& key) {
  const auto found = runs.find(key);
  return found != runs.end() ? std::optional(found->second) : std::nullopt;
}

std::string first_few(std::vector<std::string> names) {
  const std::size_t left_out = names.size() - std::min(names.size(), names_listed);
  names.resize(names.size() - left_out);
  return fmt::format("{}{}", fmt::join(names, ", "), left_out > 0 ? fmt::format(" and {} more", left_out) : "");
}

class Watchman {
 public:
  Watchman(const Plan& plan, const Examples& examples, const ItemTally& items, Findings& found)
      : plan_(plan),
        limits_(plan.settings.alarms),
        targets_(plan.targets()),
        examples_(examples),
        items_(items),
        found_(found) {}

  void check_bots() {
    for (const Job& job : examples_.unfinished) {
      const std::string& bot = plan_.bots[job.bot];
      Alarm alarm = watching(
          {Concern::endless_run, bot,
           fmt::format("A run of {} on seed {} never ended, and counts as lost.", bot, plan_.seed_of(job.number).text),
           "Look for a loop in the rules or the bot. If it is only long, raise most_steps in "
           "lab/method.toml."},
          job.number, bot);
      // Recording it would never end either.
      alarm.command = command({"play", plan_.game, "--seed", alarm.seed, "--watch", bot});
      found_.alarms.push_back(std::move(alarm));
    }
    for (const auto& [name, bot] : found_.bots.entries) {
      const Interval* band = targets_.win_rates.find(name);
      const std::string wins = fmt::format("{} wins {}", name, spell_rate(bot.won()));
      if (name == "lookahead" && targets_.expert_wins && bot.won().is_surely_above(*targets_.expert_wins)) {
        found_.alarms.push_back(watching({Concern::too_easy, name, wins + ": an expert never loses.",
                                          "Make the game harder, or look for a strategy that always works."},
                                         run_for(examples_.won_by, name), name));
      } else if (band != nullptr && plan_.seats <= 2 && bot.won().is_surely_outside(*band)) {
        const bool is_high = bot.win_rate > band->back();
        found_.notes.push_back(
            watching({Concern::win_rate, name,
                      fmt::format("{}, and the aim is {} to {}.", wins, percent(band->front()), percent(band->back())),
                      "The aim is for the lowest difficulty. `lab tune` can search a number for it."},
                     run_for(is_high ? examples_.won_by : examples_.lost_by, name), name));
      }
    }
  }

  void check_item(const std::string& id, const ItemFinding& item) {
    if (item.verdict == ItemVerdict::overpowered && item.effect) {
      raise({Concern::item_power, id, fmt::format("{} adds {} of win rate.", item.name, spell_points(*item.effect)),
             fmt::format("Lower the numbers of {}. The most is {:g} points over others of its kind and rarity.", id,
                         100 * limits_.item_adds)},
            items_.shown_strong_in(id));
    } else if (is_as_aimed() && item.effect && item.win_rate && targets_.item_wins &&
               item.win_rate->is_surely_outside(*targets_.item_wins)) {
      const bool is_high = item.win_rate->mean > targets_.item_wins->back();
      raise({Concern::item_wins, id, fmt::format("{} wins {}.", item.name, spell_rate(*item.win_rate)),
             fmt::format("{} the numbers of {}. The aim is {} to {}.", is_high ? "Lower" : "Raise", id,
                         percent(targets_.item_wins->front()), percent(targets_.item_wins->back()))},
            is_high ? items_.shown_strong_in(id) : items_.shown_weak_in(id));
    }
    if (item.pick_rate && item.pick_rate->is_surely_below(limits_.dead_item)) {
      raise({Concern::dead_item, id,
             fmt::format("{} is taken at {} of its {} offers.", item.name, spell_rate(*item.pick_rate), item.offers),
             fmt::format("Make {} stronger or cheaper, or check that the bot can see its use.", id)},
            items_.shown_weak_in(id));
    }
    if (item.score_lift && item.score_lift->is_surely_above(limits_.score_lift)) {
      found_.notes.push_back(watching({Concern::score_lift, id,
                                       fmt::format("{} multiplies a score by {}, beside the three strongest.",
                                                   item.name, spell_number(*item.score_lift)),
                                       "That is fine only if it is meant, and hard to put together."},
                                      items_.shown_strong_in(id), found_.subject));
    }
  }

  void check_builds() {
    for (const auto& [name, share] : found_.archetypes.entries) {
      if (share.is_surely_above(limits_.archetype_wins)) {
        raise({Concern::archetype, name, fmt::format("{} has {} of the wins.", name, spell_rate(share)),
               "Strengthen the items that start the other archetypes, before weakening this one."},
              run_for(examples_.won_as, name));
      }
    }
    if (found_.skill_gap && found_.skill_gap->is_surely_below(limits_.skill_gap)) {
      raise({Concern::skill_gap, "",
             fmt::format("The best play scores only {} times a random one.", spell_number(*found_.skill_gap)),
             fmt::format("Make the choice matter more. The least is {:g}.", limits_.skill_gap)});
    }
  }

  void check_economy(const EconomyFinding& economy) {
    if (is_as_aimed() && targets_.purchases && economy.purchases_a_shop.is_surely_outside(*targets_.purchases)) {
      raise({Concern::purchases, "", fmt::format("A shop sells {} things.", spell_number(economy.purchases_a_shop)),
             fmt::format("Change the income or the prices. The aim is {:g} to {:g}.", targets_.purchases->front(),
                         targets_.purchases->back())});
    }
    if (economy.rerolls_a_shop.is_surely_above(limits_.rerolls_a_shop)) {
      raise({Concern::rerolls, "", fmt::format("A shop is rerolled {} times.", spell_number(economy.rerolls_a_shop)),
             "Rerolls are too cheap, or the offers too poor."});
    }
    if (economy.broke_runs.is_surely_above(limits_.broke_runs)) {
      raise({Concern::broke, "",
             fmt::format("{} of runs can afford nothing at {} shops in a row.", spell_rate(economy.broke_runs),
                         limits_.broke_shops),
             "Raise the income, or lower the cheapest prices."},
            examples_.broke);
    }
    if (economy.economy_over_payoff && economy.economy_over_payoff->is_surely_above(0)) {
      raise({Concern::economy_items, "",
             fmt::format("Items that make money beat items that score, by {}.",
                         spell_points(*economy.economy_over_payoff)),
             "Getting rich first may be the only good plan. Lower what they pay."},
            run_for(examples_.won_by, found_.subject));
    }
  }

  void note_picks() {
    std::vector<std::string> seldom;
    std::vector<std::string> often;
    for (const auto& [id, item] : found_.items.entries) {
      if (item.pick_rate && item.pick_rate->is_surely_outside(limits_.usual_picks)) {
        (item.pick_rate->mean < limits_.usual_picks.front() ? seldom : often).push_back(item.name);
      }
    }
    const auto note = [&](const std::vector<std::string>& names, std::string_view side, double limit,
                          const char* advice) {
      if (!names.empty()) {
        found_.notes.push_back(
            {Concern::pick_rate, std::string(side),
             fmt::format("Taken at {} {} of their offers: {}.", side, percent(limit), first_few(names)), advice});
      }
    };
    note(seldom, "under", limits_.usual_picks.front(), "Each needs a reason to choose it.");
    note(often, "over", limits_.usual_picks.back(), "An item that is always taken is no choice. See its effect below.");
  }

  void note_inconclusive() {
    std::vector<std::string> names;
    std::vector<std::string> suspects;
    for (const auto& [id, item] : found_.items.entries) {
      if (item.verdict == ItemVerdict::inconclusive &&
          (plan_.focus.empty() || std::ranges::count(plan_.focus, id) > 0)) {
        names.push_back(item.name);
        if (item.effect && item.effect->mean > limits_.suspect && item.effect->is_known_to(2 * limits_.screened_to)) {
          suspects.insert(suspects.end(), {"--item", id});
        }
      }
    }
    if (names.empty()) {
      return;
    }
    const bool has_picks = plan_.syllabus.has_picks;
    std::vector<std::string> words{"lab",
                                   "sim",
                                   plan_.game,
                                   "--seed",
                                   plan_.seed.text + "-again",
                                   "--bot",
                                   found_.subject,
                                   "--runs",
                                   std::to_string(has_picks ? plan_.runs : 4 * plan_.runs),
                                   "--out",
                                   "again"};
    if (has_picks) {
      words.insert(words.end(), {"--trials", std::to_string(4 * std::max(plan_.trials, plan_.runs))});
      words.insert(words.end(), suspects.begin(), suspects.end());
    }
    found_.notes.push_back({.kind = Concern::inconclusive,
                            .message = fmt::format("Too few runs to tell the effect of {}.", first_few(names)),
                            .advice = has_picks && !suspects.empty()
                                          ? "They are not known to be fine. This measures those that seem strong again."
                                          : "They are not known to be fine. This plays four times as many.",
                            .command = command(words)});
  }

 private:
  /// The aims for parts and shops are for a competent player, alone or in a duel.
  [[nodiscard]] bool is_as_aimed() const { return found_.subject == usual_bot && plan_.seats <= 2; }

  void raise(Alarm alarm, std::optional<std::int64_t> number = {}) {
    found_.alarms.push_back(watching(std::move(alarm), number, found_.subject));
  }

  [[nodiscard]] Alarm watching(Alarm alarm, std::optional<std::int64_t> number, const std::string& bot) const {
    alarm.seed = plan_.seed_of(number.value_or(0)).text;
    std::vector<std::string> words{"run", plan_.game, "--seed", alarm.seed, "--bot", bot, "--record", "run.replay"};
    if (plan_.seats > 1) {
      words.insert(words.end() - 2, {"--bot", usual_bot});
    }
    alarm.command = command(words) + " && " + own_command({"replay", "watch", "run.replay"});
    return alarm;
  }

  [[nodiscard]] std::string command(std::vector<std::string> words) const {
    words.insert(words.end(), plan_.arguments.begin(), plan_.arguments.end());
    return own_command(std::move(words));
  }

  const Plan& plan_;
  const Thresholds& limits_;
  Targets targets_;
  const Examples& examples_;
  const ItemTally& items_;
  Findings& found_;
};

}  // namespace

void raise_alarms(const Plan& plan, const Examples& examples, const ItemTally& items, Findings& found) {
  Watchman watchman(plan, examples, items, found);
  watchman.check_bots();
  for (const auto& [id, item] : found.items.entries) {
    watchman.check_item(id, item);
  }
  watchman.check_builds();
  if (found.economy) {
    watchman.check_economy(*found.economy);
  }
  watchman.note_picks();
  watchman.note_inconclusive();
  for (std::vector<Alarm>* list : {&found.alarms, &found.notes}) {
    std::ranges::sort(*list, {}, [](const Alarm& alarm) { return std::tie(alarm.kind, alarm.subject, alarm.seed); });
  }
}

}  // namespace quarters::lab
