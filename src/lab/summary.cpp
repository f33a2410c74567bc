#include "lab/summary.hpp"

#include "lab/alarms.hpp"

namespace quarters::lab {
namespace {

constexpr std::size_t unfinished_kept = 5;

}  // namespace

Summary::Summary(const Plan& plan) : plan_(plan), bots_(plan.bots.size()), items_(plan) {}

void Summary::add(const Run& run) {
  digest_ = hash_of(std::array{digest_, run.hash});
  const auto bot = static_cast<std::size_t>(std::ranges::find(plan_.bots, run.bot) - plan_.bots.begin());
  if (run.is_unfinished && examples_.unfinished.size() < unfinished_kept) {
    examples_.unfinished.push_back({.number = run.number, .bot = bot});
  }
  if (bot == plan_.subject()) {
    items_.add(run);
  }
  if (plan_.is_trial(run.number)) {
    ++trials_;
    return;
  }
  add_result(bots_[bot], run);
  if (bot == plan_.subject()) {
    add_build(run);
    add_shops(run);
  }
}

void Summary::add_result(BotTally& tally, const Run& run) {
  tally.wins.add(run.won);
  tally.unfinished += run.is_unfinished ? 1 : 0;
  tally.ticks.add(static_cast<double>(run.ticks.value));
  tally.losses[run.outcome.stage] += run.won ? 0 : 1;
  (run.won ? examples_.won_by : examples_.lost_by).try_emplace(run.bot, run.number);
  // The contract gives every run the same facts in the same order.
  tally.facts.resize(run.facts.size());
  for (std::size_t at = 0; at < run.facts.size(); ++at) {
    tally.facts[at].id = run.facts[at].name;
    tally.facts[at].spec.add(run.facts[at].value);
  }
}

void Summary::add_build(const Run& run) {
  const study::Outcome& outcome = run.outcome;
  hurdles_.resize(std::max(hurdles_.size(), outcome.hurdles.size()));
  for (std::size_t at = 0; at < outcome.hurdles.size(); ++at) {
    hurdles_[at].scores.add(outcome.hurdles[at].score);
    hurdles_[at].targets.add(outcome.hurdles[at].target);
  }
  if (run.won && !outcome.archetype.empty()) {
    ++archetype_wins_[outcome.archetype];
    examples_.won_as.try_emplace(outcome.archetype, run.number);
  }
  if (outcome.match_up.size() == 2) {
    match_ups_[outcome.match_up.front()][outcome.match_up.back()].add(run.won);
  }
  if (const auto gap = std::ranges::find(run.ratios, study::skill_gap, &study::Ratio::of); gap != run.ratios.end()) {
    skill_gap_.add(gap->over, gap->under);
  }
}

void Summary::add_shops(const Run& run) {
  std::map<int, std::pair<double, double>> money;
  int purchases = 0;
  int rerolls = 0;
  int in_a_row = 0;
  bool went_broke = false;
  for (const ShopVisit& visit : run.shops) {
    purchases += visit.purchases;
    rerolls += visit.rerolls;
    money[visit.stage].first += visit.money;
    ++money[visit.stage].second;
    in_a_row = visit.could_buy ? 0 : in_a_row + 1;
    went_broke = went_broke || in_a_row >= plan_.settings.alarms.broke_shops;
  }
  purchases_.add(purchases, static_cast<double>(run.shops.size()));
  rerolls_.add(rerolls, static_cast<double>(run.shops.size()));
  for (const auto& [stage, sums] : money) {
    money_[stage].add(sums.first, sums.second);
  }
  broke_.add(went_broke);
  if (went_broke && !examples_.broke) {
    examples_.broke = run.number;
  }
}

BotFinding Summary::finding_for(const BotTally& tally) const {
  BotFinding bot{.runs = tally.wins.of,
                 .wins = tally.wins.count,
                 .win_rate = tally.wins.estimate().mean,
                 .interval = wilson_interval(tally.wins.count, tally.wins.of),
                 .unfinished = tally.unfinished,
                 .ticks = tally.ticks.estimate()};
  for (const auto& [name, mean] : tally.facts) {
    bot.facts.entries.push_back({name, mean.estimate()});
  }
  for (int stage = 0; const std::string& name : plan_.syllabus.stages) {
    const auto lost = tally.losses.find(stage++);
    bot.ended.entries.push_back({name, Rate{lost != tally.losses.end() ? lost->second : 0, bot.runs}.estimate()});
  }
  return bot;
}

std::optional<EconomyFinding> Summary::economy() const {
  const std::optional<Estimate> purchases = purchases_.estimate();
  if (!purchases) {
    return std::nullopt;
  }
  EconomyFinding found{.purchases_a_shop = *purchases,
                       .rerolls_a_shop = rerolls_.estimate().value_or(Estimate{}),
                       .broke_runs = broke_.estimate(),
                       .economy_over_payoff = items_.economy_over_payoff()};
  for (int stage = 0; const std::string& name : plan_.syllabus.stages) {
    if (const auto money = money_.find(stage++); money != money_.end()) {
      found.money.entries.push_back({name, money->second.estimate().value_or(Estimate{})});
    }
  }
  return found;
}

Findings Summary::findings() const {
  Findings found{.game = plan_.game,
                 .seed = plan_.seed.text,
                 .options = plan_.options,
                 .tables = plan_.tables,
                 .trials = trials_,
                 .digest = to_hex(digest_),
                 .subject = plan_.bots[plan_.subject()],
                 .items = items_.findings(),
                 .economy = economy(),
                 .skill_gap = skill_gap_.estimate()};
  for (std::size_t at = 0; at < bots_.size(); ++at) {
    found.bots.entries.push_back({plan_.bots[at], finding_for(bots_[at])});
    found.runs += bots_[at].wins.of;
  }
  for (const auto& [scores, targets] : hurdles_) {
    found.rounds.push_back({.runs = scores.count(),
                            .target = targets.quantile(0.5),
                            .low = scores.quantile(0.1),
                            .median = scores.quantile(0.5),
                            .high = scores.quantile(0.9)});
  }
  for (const auto& [name, wins] : archetype_wins_) {
    found.archetypes.entries.push_back({name, Rate{wins, bots_[plan_.subject()].wins.count}.estimate()});
  }
  std::ranges::sort(found.archetypes.entries, {},
                    [](const Entry<Estimate>& share) { return std::pair(-share.spec.mean, share.id); });
  for (const auto& [own, rivals] : match_ups_) {
    Catalogue<Estimate>& row = found.match_ups.entries.emplace_back(own).spec;
    for (const auto& [rival, wins] : rivals) {
      row.entries.push_back({rival, wins.estimate()});
    }
  }
  raise_alarms(plan_, examples_, items_, found);
  return found;
}

}  // namespace quarters::lab
