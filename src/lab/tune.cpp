#include "lab/tune.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>
#include <numeric>

#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "kernel/numerals.hpp"
#include "lab/mod_writer.hpp"
#include "lab/summary.hpp"

namespace quarters::lab {
namespace {

constexpr int scan_steps = 4;
constexpr int halvings = 4;
constexpr std::string_view win_rate = "win_rate";

using Point = std::vector<double>;

Estimate measured(const Findings& found, const Goal& goal) {
  const BotFinding& bot = *found.bots.find(goal.bot);
  return goal.measure == win_rate ? bot.won() : *bot.facts.find(goal.measure);
}

class Searcher {
 public:
  Searcher(const Search& search, const Crew& crew)
      : search_(search), crew_(crew), settings_(read_settings(search.sources)), request_(search.request) {
    settings_.method.probes = 0;
    request_.trials = 0;
    request_.bots.clear();
    for (const Goal& goal : search.goals) {
      if (std::ranges::count(request_.bots, goal.bot) == 0) {
        request_.bots.push_back(goal.bot);
      }
    }
    std::ranges::transform(search.knobs, std::back_inserter(grains_), [&](const Knob& knob) { return grain_of(knob); });
    for (std::size_t knob = 0; knob < grains_.size(); ++knob) {
      best_.push_back(snapped(knob, std::midpoint(search.knobs[knob].range.front(), search.knobs[knob].range.back())));
    }
    check_goals();
  }

  void run() {
    attempt(best_);
    for (std::size_t knob = 0; knob < best_.size(); ++knob) {
      const auto [low, high] = search_.knobs[knob].range;
      for (int step = 0; step <= scan_steps; ++step) {
        attempt(moved(best_, knob, std::lerp(low, high, static_cast<double>(step) / scan_steps)));
      }
    }
    for (int halving = 1; halving <= halvings; ++halving) {
      for (std::size_t knob = 0; knob < best_.size(); ++knob) {
        const auto [low, high] = search_.knobs[knob].range;
        const double step = std::ldexp((high - low) / scan_steps, -halving);
        const Point from = best_;
        attempt(moved(from, knob, from[knob] - step));
        if (best_ == from) {
          attempt(moved(from, knob, from[knob] + step));
        }
      }
    }
  }

  [[nodiscard]] Tuned confirm() const {
    Batch::Request fresh = request_;
    fresh.seed.text += "-fresh";
    const Findings found = play(best_, fresh);
    Tuned tuned{.reached = true};
    for (std::size_t knob = 0; knob < best_.size(); ++knob) {
      tuned.values.entries.push_back({search_.knobs[knob].key, best_[knob]});
    }
    for (const Goal& goal : search_.goals) {
      const Estimate estimate = measured(found, goal);
      // The search was as uncertain as this is, so the two may differ by more than one interval.
      const Interval ends = estimate.interval.value_or(Interval{estimate.mean, estimate.mean});
      const bool is_reached =
          std::abs(estimate.mean - goal.value) <= (ends.back() - ends.front()) / std::numbers::sqrt2;
      tuned.goals.entries.push_back({goal.name(), {goal.value, estimate, is_reached}});
      tuned.reached = tuned.reached && is_reached;
    }
    return tuned;
  }

  [[nodiscard]] Value best_tree() const { return tree_with(tunes_at(best_)); }

 private:
  static Tune tune_of(const Knob& knob, double value) {
    return Tune::parse(fmt::format("{}={:.12g}", knob.key, value));
  }

  [[nodiscard]] std::vector<Tune> tunes_at(const Point& point) const {
    std::vector<Tune> tunes(point.size());
    std::ranges::transform(search_.knobs, point, tunes.begin(), tune_of);
    return tunes;
  }

  [[nodiscard]] Value tree_with(const std::vector<Tune>& tunes) const {
    host::TableSources sources = search_.sources;
    sources.tunes.insert(sources.tunes.end(), tunes.begin(), tunes.end());
    return host::read_tables(sources, search_.game->info().id);
  }

  /// 1 for a key that takes only whole numbers, and otherwise a power of ten far finer than the last step.
  [[nodiscard]] double grain_of(const Knob& knob) const {
    const auto load_at = [&](double value) {
      static_cast<void>(search_.game->load(tree_with({tune_of(knob, value)})));
    };
    const auto [low, high] = knob.range;
    load_at(low);
    load_at(high);
    try {
      load_at(low + (std::min(1., high - low) / 3));
    } catch (const Error&) {
      return 1;
    }
    return std::pow(10., std::floor(std::log10((high - low) / 200)));
  }

  [[nodiscard]] double snapped(std::size_t knob, double value) const {
    const auto [low, high] = search_.knobs[knob].range;
    const double on_grain = std::round(value / grains_[knob]) * grains_[knob];
    return number_in<double>(fmt::format("{:.12g}", std::clamp(on_grain, low, high))).value_or(value);
  }

  [[nodiscard]] Point moved(Point point, std::size_t knob, double value) const {
    point[knob] = snapped(knob, value);
    return point;
  }

  void check_goals() const {
    const host::GameType& game = *search_.game;
    const host::Tables tables = game.load(best_tree());
    static_cast<void>(Batch::of(game, tables, settings_, request_));
    const std::vector<Fact> facts =
        game.start(tables, game.make_setup(*tables, request_.seed, request_.options))->facts(Seat{0});
    std::vector<std::string_view> known{win_rate};
    std::ranges::transform(facts, std::back_inserter(known), &Fact::name);
    for (const Goal& goal : search_.goals) {
      if (std::ranges::count(known, goal.measure) == 0) {
        throw UsageError(
            fmt::format("--goal: there is no measure {}; {}", in_quotes(goal.measure), suggest(goal.measure, known)));
      }
    }
  }

  [[nodiscard]] Findings play(const Point& point, const Batch::Request& request) const {
    const Batch batch = Batch::of(*search_.game, search_.game->load(tree_with(tunes_at(point))), settings_, request);
    Summary summary(batch.plan);
    crew_.play(batch, [&](const Run& run) { summary.add(run); });
    return summary.findings();
  }

  [[nodiscard]] bool is_allowed(const Point& point) const {
    try {
      return search_.game->load(tree_with(tunes_at(point))) != nullptr;
    } catch (const Error&) {
      return false;  // A rule that spans two keys may bar a corner of their ranges.
    }
  }

  void attempt(const Point& point) {
    if (is_close_enough_ || std::ranges::count(tried_, point) > 0 || !is_allowed(point)) {
      return;
    }
    tried_.push_back(point);
    const Findings found = play(point, request_);
    std::string line;
    for (std::size_t knob = 0; knob < point.size(); ++knob) {
      line += fmt::format("{}={:g} ", search_.knobs[knob].key, point[knob]);
    }
    double miss = 0;
    bool is_close = true;
    for (const Goal& goal : search_.goals) {
      const Estimate estimate = measured(found, goal);
      const Interval ends = estimate.interval.value_or(Interval{});
      const double off = std::abs(estimate.mean - goal.value);
      miss += std::pow(off / (goal.measure == win_rate || goal.value == 0 ? 1 : goal.value), 2);
      is_close = is_close && off <= (ends.back() - ends.front()) / 8;
      line += fmt::format(" {} {}", goal.name(), spell_number(estimate));
    }
    search_.log(line);
    if (miss < least_miss_) {
      least_miss_ = miss;
      best_ = point;
      is_close_enough_ = is_close;
    }
  }

  const Search& search_;
  const Crew& crew_;
  Settings settings_;
  Batch::Request request_;
  std::vector<double> grains_;
  std::vector<Point> tried_;
  Point best_;
  double least_miss_ = std::numeric_limits<double>::infinity();
  bool is_close_enough_ = false;  ///< Within half a standard error, past which a search only fits noise.
};

}  // namespace

Knob Knob::parse(std::string_view text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  const std::size_t dots = text.find("..", equals);
  const bool has_both = dots != std::string_view::npos;
  const std::optional<double> low =
      has_both ? number_in<double>(trim(text.substr(equals + 1, dots - equals - 1))) : std::nullopt;
  const std::optional<double> high = has_both ? number_in<double>(trim(text.substr(dots + 2))) : std::nullopt;
  if (!low || !high || *low >= *high) {
    throw UsageError("--vary takes TABLE.KEY=LOW..HIGH, with LOW under HIGH, not " + in_quotes(text));
  }
  return {std::string(trim(text.substr(0, equals))), {*low, *high}};
}

Goal Goal::parse(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::size_t dot = text.rfind('.', equals);
  const std::optional<double> value =
      equals != std::string_view::npos ? number_in<double>(trim(text.substr(equals + 1))) : std::nullopt;
  if (!value || dot == std::string_view::npos) {
    throw UsageError("--goal takes BOT.MEASURE=VALUE, such as greedy.win_rate=0.4, not " + in_quotes(text));
  }
  Goal goal{std::string(trim(text.substr(0, dot))), std::string(trim(text.substr(dot + 1, equals - dot - 1))), *value};
  if (goal.measure == win_rate && !any_share.allows(goal.value)) {
    throw UsageError("--goal: a win rate is from 0 to 1, not " + in_quotes(text));
  }
  return goal;
}

std::string Tuned::as_json() const { return to_json(encode(*this), JsonStyle::indented) + '\n'; }

std::string Tuned::as_text() const {
  std::string text;
  for (const auto& [key, value] : values.entries) {
    text += fmt::format("{} = {}\n", key, value);
  }
  text += "\nOn fresh seeds, with 95% intervals:\n";
  for (const auto& [name, goal] : goals.entries) {
    text += fmt::format("  {} is {}: the goal of {:g} is {}\n", name, spell_number(goal.found), goal.goal,
                        goal.reached ? "reached" : "NOT reached");
  }
  return text;
}

Tuned tune(const Search& search, const Crew& crew) {
  Searcher searcher(search, crew);
  std::vector<std::string> keys;
  std::ranges::transform(search.knobs, std::back_inserter(keys), &Knob::key);
  const ModWriter writer(search.mod / search.game->info().id, std::move(keys));
  searcher.run();
  Tuned tuned = searcher.confirm();
  writer.write(searcher.best_tree());
  return tuned;
}

}  // namespace quarters::lab
