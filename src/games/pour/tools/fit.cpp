#include "games/pour/tools/fit.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <numeric>
#include <ostream>

#include "games/pour/rules/targets.hpp"
#include "games/pour/rules/view.hpp"
#include "games/pour/tools/commands.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "lab/crew.hpp"
#include "lab/mod_writer.hpp"

namespace quarters::pour {
namespace {

/// So that the curve never seems to stand still, each target is at least this times the last.
constexpr double least_rise = 1.03;
constexpr int smoothing_passes = 40;

std::vector<double> sorted_scores(const std::vector<std::vector<double>>& runs, std::size_t round) {
  std::vector<double> scores;
  scores.reserve(runs.size());
  for (const std::vector<double>& run : runs) {
    scores.push_back(run[round]);
  }
  std::ranges::sort(scores);
  return scores;
}

/// Averaging alone would also straighten the curve's bend, and so move the losses. A step back after each pass, as
/// Taubin smooths a surface, keeps the bend and takes out only the kinks.
std::vector<double> smoothed(std::vector<double> curve) {
  for (int pass = 0; pass < 2 * smoothing_passes; ++pass) {
    const std::vector<double> rough = curve;
    for (std::size_t at = 1; at + 1 < curve.size(); ++at) {
      curve[at] += (pass % 2 == 0 ? 0.6 : -0.62) * (((rough[at - 1] + rough[at + 1]) / 2) - rough[at]);
    }
  }
  return curve;
}

std::vector<std::vector<double>> play_out(const host::ToolCall& call) {
  Value tree = call.tables->tree;
  Value& tuning = *tree.find("tuning");
  if (Value* flag = tuning.find("plays_out")) {
    *flag = Value{true};
  } else {
    tuning.add("plays_out", Value{true});
  }
  const lab::Batch batch = lab::Batch::of(
      call.game, call.game.load(std::move(tree)), {.method = {.most_steps = std::numeric_limits<std::int64_t>::max()}},
      {.seed = Seed::parse(call.text("--seed", "0")), .runs = call.number("--runs", 1'000, 1, 1'000'000)});
  const auto threads = static_cast<unsigned>(call.number("--threads", lab::available_threads(), 1, 1'024));
  std::vector<std::vector<double>> scores;
  lab::Crew{.threads = threads}.play(batch, [&](const lab::Run& run) {
    std::vector<double>& own = scores.emplace_back();
    for (const Fact& fact : run.facts) {
      if (fact.name.starts_with("score_")) {
        own.push_back(fact.value);
      }
    }
    if (scores.size() % 25 == 0) {
      call.progress << fmt::format("{} of {} runs\n", scores.size(), batch.plan.runs) << std::flush;
    }
  });
  return scores;
}

}  // namespace

std::vector<FittedRound> fit_rounds(const Targets& targets, const std::vector<std::vector<double>>& scores) {
  const auto runs = static_cast<double>(scores.size());
  const double all_weights = std::accumulate(targets.loss_weights.begin(), targets.loss_weights.end(), 0.);
  std::vector<std::vector<double>> left = scores;
  std::vector<FittedRound> fitted;
  double due = 0;
  for (std::size_t round = 0; round < targets.rounds.size(); ++round) {
    FittedRound fit{.median = sorted_scores(scores, round)[scores.size() / 2]};
    const double along = static_cast<double>(round) / static_cast<double>(targets.rounds.size() - 1);
    fit.by_median = rounded_target(fit.median * std::lerp(targets.median_shares[0], targets.median_shares[1], along));

    // What one round ends too few or too many, the next makes up for.
    const double ante_share = targets.losses[std::min(round / rounds_an_ante, targets.losses.size() - 1)];
    due += runs * ante_share * targets.loss_weights[round % rounds_an_ante] / all_weights;
    const auto to_end = static_cast<std::size_t>(std::max(0., due - (runs - static_cast<double>(left.size()))));
    const double quantile = left.empty() ? 0 : sorted_scores(left, round)[std::min(to_end, left.size() - 1)];
    fit.target = rounded_target(std::max(quantile, fitted.empty() ? 1 : fitted.back().target * least_rise));
    fit.ended =
        static_cast<double>(std::erase_if(left, [&](const auto& run) { return run[round] < fit.target; })) / runs;
    fitted.push_back(fit);
  }
  return fitted;
}

void smooth_rounds(std::vector<FittedRound>& rounds, const std::vector<std::vector<double>>& scores) {
  std::vector<double> curve;
  double goal = 0;
  for (const FittedRound& round : rounds) {
    curve.push_back(std::log(round.target));
    goal += round.ended;
  }
  curve = smoothed(std::move(curve));
  const auto ended_at = [&](double shift) {
    std::vector<std::vector<double>> left = scores;
    for (std::size_t at = 0; at < rounds.size(); ++at) {
      rounds[at].target = rounded_target(std::exp(curve[at] + shift));
      const auto ended = std::erase_if(left, [&](const auto& run) { return run[at] < rounds[at].target; });
      rounds[at].ended = static_cast<double>(ended) / static_cast<double>(scores.size());
    }
    return 1 - (static_cast<double>(left.size()) / static_cast<double>(scores.size()));
  };
  double shift = 0;
  for (int halvings = 1; halvings < 10; ++halvings) {
    shift += std::ldexp(ended_at(shift) > goal + 1e-9 ? -1 : 1, -halvings);
  }
  ended_at(shift);
}

std::string fit_targets(const host::ToolCall& call) {
  const std::string folder = call.text("--out", "fitted");
  if (folder.empty()) {
    throw UsageError("--out needs the name of a folder");
  }
  // Before the runs, which may take an hour.
  const lab::ModWriter mod(std::filesystem::path(folder) / "pour", {"targets.rounds"});
  const Targets& targets = call.tables->as<Rules>().targets;
  const std::vector<std::vector<double>> scores = play_out(call);
  std::vector<FittedRound> rounds = fit_rounds(targets, scores);
  smooth_rounds(rounds, scores);
  Value tables = call.tables->tree;
  std::vector<double> fitted(rounds.size());
  std::ranges::transform(rounds, fitted.begin(), &FittedRound::target);
  *tables.find("targets")->find("rounds") = encode(fitted);
  mod.write(tables);
  if (call.json) {
    return to_json(encode(rounds)) + '\n';
  }
  std::string text = "Ante Round      Now   Fitted  Ends   Median  By median\n";
  double winners = 1;
  for (std::size_t at = 0; at < rounds.size(); ++at) {
    const FittedRound& round = rounds[at];
    winners -= round.ended;
    text += fmt::format("{:4} {:5} {:8.6g} {:8.6g} {:4.1f}% {:8.6g} {:10.6g}\n", 1 + (at / rounds_an_ante),
                        1 + (at % rounds_an_ante), targets.rounds[at], round.target, 100 * round.ended, round.median,
                        round.by_median);
  }
  return text + fmt::format("\n{:.1f}% of these runs would win. Try the fitted targets with --mod {}\n", 100 * winners,
                            folder);
}

}  // namespace quarters::pour
