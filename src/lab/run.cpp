#include "lab/run.hpp"

#include <fmt/core.h>

#include "host/bot_seats.hpp"

namespace quarters::lab {
namespace {

bool lists(const std::vector<std::string>& ids, std::string_view id) { return std::ranges::find(ids, id) != ids.end(); }

/// Draws the items of a trial.
class Wheel {
 public:
  Wheel(const Plan& plan, const Seed& seed) : plan_(plan), rng_(Rng::stream(seed, "lab picks")) {}

  /// Nothing if the bot is to have its own pick. With items in focus there is one draw in a run, and it gives one of
  /// them or another of the same rarity with even odds.
  std::optional<Draw> spin(const study::Pick& pick, int stage) {
    if (is_spent_ || pick.stand_ins.empty() || !rng_.chance(plan_.settings.method.random_picks)) {
      return std::nullopt;
    }
    std::string drawn = plan_.focus.empty() ? rng_.pick(pick.stand_ins) : draw_in_focus(pick);
    if (drawn.empty()) {
      return std::nullopt;
    }
    is_spent_ = !plan_.focus.empty();
    std::vector<std::string> barred = peers_of(drawn);
    std::erase_if(barred, [&](const std::string& id) { return lists(pick.stand_ins, id); });
    return Draw{.item = std::move(drawn), .stage = stage, .barred = std::move(barred)};
  }

 private:
  std::string draw_in_focus(const study::Pick& pick) {
    std::vector<std::string> wanted = plan_.focus;
    std::erase_if(wanted, [&](const std::string& id) { return !lists(pick.stand_ins, id); });
    if (wanted.empty()) {
      return "";
    }
    const std::string item = rng_.pick(wanted);
    std::vector<std::string> others = peers_of(item);
    std::erase_if(others, [&](const std::string& id) { return !lists(pick.stand_ins, id); });
    return others.empty() || rng_.chance(0.5F) ? item : rng_.pick(others);
  }

  [[nodiscard]] std::vector<std::string> peers_of(const std::string& id) const {
    const std::vector<study::Item>& items = plan_.syllabus.items;
    const study::Item& own = *std::ranges::find(items, id, &study::Item::id);
    std::vector<std::string> peers;
    for (const study::Item& item : items) {
      if (item.id != id && are_peers(item, own)) {
        peers.push_back(item.id);
      }
    }
    return peers;
  }

  const Plan& plan_;
  Rng rng_;
  bool is_spent_ = false;
};

/// Plays seat 0 at the stop points of a game with picks, and takes notes.
class Chaperone {
 public:
  Chaperone(const Plan& plan, const Seed& seed, Run& run) : run_(run) {
    if (plan.is_trial(run.number)) {
      wheel_.emplace(plan, seed);
    }
  }

  /// False if the bot has no move.
  bool decide(host::Session& session, host::AnyBot& bot) {
    note(session.match().observe());
    const std::optional<Value> command = bot.decide(session.match(), Seat{0});
    if (!command) {
      return false;
    }
    if (const std::optional<study::Pick> pick = session.match().pick_made_by(*command)) {
      if (std::optional<Draw> draw = wheel_ ? wheel_->spin(*pick, static_cast<int>(last_.stage)) : std::nullopt) {
        session.swap_pick(*command, draw->item);
        run_.draws.push_back(std::move(*draw));
      } else {
        run_.taken.push_back(pick->item);
      }
      // Another of the same may take its place.
      if (const auto shown = std::ranges::find(last_.offers, pick->item); shown != last_.offers.end()) {
        last_.offers.erase(shown);
      }
    }
    if (const Verdict verdict = session.act(Seat{0}, *command); verdict.refusal) {
      throw Error(fmt::format("{}'s command was refused on seed {}: {}", run_.bot, in_quotes(session.seed().text),
                              *verdict.refusal));
    }
    return true;
  }

 private:
  void note(study::Sight sight) {
    for (const std::string& item : sight.offers) {
      if (!lists(last_.offers, item)) {
        run_.offered.push_back(item);
      }
    }
    if (sight.shop) {
      const study::Counter now = *sight.shop;
      if (!last_.shop) {
        run_.shops.push_back({.stage = static_cast<int>(sight.stage), .money = now.money});
      }
      const study::Counter before = last_.shop.value_or(now);
      ShopVisit& visit = run_.shops.back();
      visit.purchases += now.purchases - before.purchases;
      visit.rerolls += now.rerolls - before.rerolls;
      visit.could_buy = visit.could_buy || now.can_buy;
    }
    last_ = std::move(sight);
  }

  Run& run_;
  std::optional<Wheel> wheel_;
  study::Sight last_;
};

host::Session start_session(const Batch& batch, const Seed& seed, const std::string& bot) {
  Options options;
  for (const auto& [name, value] : batch.plan.options.entries) {
    options[name] = value;
  }
  host::Session session = host::Session::start(
      *batch.game, batch.tables, batch.game->make_setup(*batch.tables, seed, options), host::Recording::off);
  std::vector<Player> players(session.status().seats, Player{.bot = usual_bot});
  players.front().bot = bot;
  session.seat_players(std::move(players));
  return session;
}

}  // namespace

Run play_run(const Batch& batch, Job job, const std::atomic<bool>* stop) {
  const Plan& plan = batch.plan;
  const Seed seed = plan.seed_of(job.number);
  Run run{.number = job.number, .bot = plan.bots[job.bot]};
  host::Session session = start_session(batch, seed, run.bot);
  host::BotSeats bots(session);
  Chaperone chaperone(plan, seed, run);
  for (std::int64_t steps = 0; steps < plan.settings.method.most_steps; ++steps, session.clear_events()) {
    if (stop != nullptr && stop->load(std::memory_order_relaxed)) {
      throw Interrupted("interrupted");
    }
    const bool may_pick = plan.syllabus.has_picks && session.status().flow == Flow::awaiting;
    if (!(may_pick && chaperone.decide(session, bots.bot(Seat{0}))) && !bots.step(session)) {
      break;
    }
  }
  run.is_unfinished = session.status().flow != Flow::over;
  run.won = session.status().won(Seat{0});
  run.ticks = session.ticks();
  run.hash = session.match().hash();
  run.facts = session.match().facts(Seat{0});
  run.outcome = session.match().conclude();
  if (job.bot == plan.subject() && job.number < std::min<std::int64_t>(plan.runs, plan.settings.method.probes)) {
    run.ratios = batch.game->probe(*batch.tables, seed);
  }
  return run;
}

}  // namespace quarters::lab
