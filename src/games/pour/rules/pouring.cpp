// A pour from the tipping of the vial to its score.
#include <numeric>

#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/tally.hpp"
#include "kernel/hash.hpp"

namespace quarters::pour {
namespace {

/// Runs the pour again, up to where the run has got.
void rebuild(const Rules& rules, const View& run, const Pouring& pouring, Bench& bench) {
  bench.load(rules, build_of(rules, run), pouring.before, run.wells, run.sand_seed);
  bench.begin({&rules.vials.entries[rules.vials.place_of(pouring.vial)], pouring.x, pouring.angle});
  while (bench.world().ticks < pouring.ticks && bench.step()) {
  }
}

bool is_current(const LiveSand& live, const State& state, const Pouring& pouring) {
  return live.bench && live.key == state.pour_key && live.bench->world().ticks == pouring.ticks;
}

void remember_counts(LiveSand& live) {
  const std::vector<sand::Link>& links = live.bench->world().chain.links();
  live.told.resize(links.size());
  std::ranges::transform(links, live.told.begin(), &sand::Link::count);
}

void report_reactions(const Rules& rules, const LiveSand& live, Sink& out) {
  const sand::Chain& chain = live.bench->world().chain;
  const Build& build = live.bench->build();
  ByKind<int> counts{};
  for (std::size_t kind = 0; kind < rules.kinds.entries.size(); ++kind) {
    counts[kind] = chain.count(static_cast<sand::Kind>(kind));
  }
  int depth = 0;
  for (const sand::Link& link : chain.links()) {
    depth = std::max(depth, link.depth());
  }
  counts = build.counted(counts);
  const double mult =
      1 + ((kinds_in(counts) - 1) * build.stats[Stat::kind_mult]) + ((depth - 1) * build.stats[Stat::depth_mult]);
  const auto report = [&](std::size_t at, std::size_t kind) {
    const sand::Link& link = chain.links()[at];
    const int total = counts[kind];
    const int tier = tier_of(build, total);
    const int start = tier_start(build, tier);
    out.emit(event::Reacted{
        .kind = ShortText(rules.kinds.entries[kind].id),
        .link = static_cast<int>(at),
        .parent = static_cast<int>(link.parent),
        .depth = link.depth(),
        .place = link.latest,
        .total = total,
        .tier = tier,
        .chips = chips_of(rules, build, kind, total),
        .progress = static_cast<float>(total - start) / static_cast<float>(tier_start(build, tier + 1) - start),
        .mult = mult});
  };
  for (std::size_t at = 1; at < chain.links().size(); ++at) {
    if (at < live.told.size() && live.told[at] == chain.links()[at].count) {
      continue;
    }
    const std::size_t kind = index(chain.links()[at].kind);
    report(at, kind);
    for (sand::KindSet as = build.also[kind] & ~(1U << kind); as != 0; as &= as - 1) {
      report(at, static_cast<std::size_t>(std::countr_zero(as)));
    }
  }
}

void note_findings(const Rules& rules, const sand::World& world, View& run, Sink& out) {
  for (std::size_t at = 0; at < world.reacted.size(); ++at) {
    if (const std::string& id = rules.reactions.entries[at].id;
        world.reacted[at] > 0 && !contains(run.history.reactions, id)) {
      run.history.reactions.push_back(id);
      out.emit(event::Found{id});
    }
  }
}

void note_pour(View& run, const PourLog& log, const Outcome& outcome) {
  History& history = run.history;
  ++history.pours;
  history.unsettled += outcome.is_settled ? 0 : 1;
  if (log.score > history.best.score) {
    history.best = log;
  }
  note_feat(run, Feat::best_pour, log.score);
  note_feat(run, Feat::depth, outcome.depth);
  note_feat(run, Feat::kinds, static_cast<double>(log.reactions.size()));
  note_feat(run, Feat::wells, outcome.wells);
  note_feat(run, Feat::broken, outcome.broken);
  note_feat(run, Feat::reactions, std::accumulate(outcome.counts.begin(), outcome.counts.end(), 0));
  run.pours.push_back(log);
}

/// Returns whether it did.
bool take_back(const Rules& rules, View& run, Pouring& pouring, const Outcome& outcome) {
  const Lesson* lesson = run.lesson ? &nth(rules.tutorial.lessons, *run.lesson) : nullptr;
  if (lesson == nullptr || !lesson->needs || outcome.counts[lesson->needs->at] > 0) {
    return false;
  }
  run.beaker = std::move(pouring.before);
  run.hand = std::exchange(run.spent, {});
  ++run.pours_left;
  run.phase = Phase::aim;
  return true;
}

void finish_pour(const Rules& rules, State& state, Pouring pouring, const Bench& bench, Sink& out) {
  View& run = state.run;
  run.pouring.reset();
  state.pour_key = 0;
  const Outcome outcome = bench.outcome();
  if (take_back(rules, run, pouring, outcome)) {
    out.emit(event::TakenBack{});
    return;
  }
  run.beaker = bench.rows();
  const Tally tally = tally_of(rules, bench.build(), run, outcome);
  const PourLog log = log_of(pouring.vial, outcome, tally);
  enact(rules, run, tally.steps);
  run.score = std::min(run.score + tally.score, highest_score);
  note_pour(run, log, outcome);
  out.emit(event::Scored{pouring.vial, pouring.x, pouring.angle, log.reactions, outcome.is_settled, tally.chips,
                         tally.mult, tally.score, tally.steps});
  after_pour(rules, state, out);
}

}  // namespace

std::uint64_t key_of(const View& run) { return static_cast<std::uint64_t>(hash_of(run)); }

void begin_pour(const Rules& /*rules*/, State& state, const command::Pour& pour, Sink& out) {
  View& run = state.run;
  const std::string vial = nth(run.hand, pour.vial);
  take_vial(run, pour.vial);
  run.phase = Phase::pouring;
  run.pouring = {.vial = vial, .x = pour.x, .angle = pour.angle, .before = std::exchange(run.beaker, {})};
  state.pour_key = key_of(run);
  out.emit(event::Poured{vial, pour.x, pour.angle});
}

void step_pour(const Rules& rules, State& state, Sink& out) {
  View& run = state.run;
  if (!run.pouring) {
    return;
  }
  Pouring& pouring = *run.pouring;
  LiveSand& live = *state.live;
  if (pouring.ticks == 0 || !is_current(live, state, pouring)) {
    live.bench = live.bench ? std::move(live.bench) : std::make_unique<Bench>();
    live.key = state.pour_key;
    rebuild(rules, run, pouring, *live.bench);
  }
  const sand::World& world = live.bench->world();
  remember_counts(live);
  const std::size_t blasts = world.blasts.size();
  const bool goes_on = live.bench->step();
  ++pouring.ticks;
  report_reactions(rules, live, out);
  for (const sand::Blast& blast : std::span(world.blasts).subspan(blasts)) {
    out.emit(event::Exploded{blast.centre, blast.radius});
  }
  note_findings(rules, world, run, out);
  if (!goes_on) {
    finish_pour(rules, state, std::move(pouring), *live.bench, out);
  }
}

void show_sand(const Rules& rules, const State& state, View& seen) {
  if (!seen.pouring) {
    return;
  }
  std::optional<Bench> spare;
  const Bench* bench = state.live->bench.get();
  if (!is_current(*state.live, state, *seen.pouring)) {
    rebuild(rules, seen, *seen.pouring, spare.emplace());
    bench = &*spare;
  }
  seen.beaker = bench->rows();
  for (const sand::Grain& grain : bench->world().grains) {
    const sand::Spot spot = bench->world().upright(grain.spot());
    seen.grains.push_back({spot.x, spot.y, static_cast<int>(bench->chemistry().traits(grain.cell).material)});
  }
}

}  // namespace quarters::pour
