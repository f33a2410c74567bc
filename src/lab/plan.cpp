#include "lab/plan.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "kernel/numerals.hpp"

namespace quarters::lab {
namespace {

/// Open MPI comes first, since its ranks inherit the variables of a Slurm job around them.
std::string launchers_shard() {
  for (const auto& [rank, size] :
       {std::pair{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"}, std::pair{"SLURM_PROCID", "SLURM_NTASKS"}}) {
    const char* index = std::getenv(rank);
    const char* count = std::getenv(size);
    if (index != nullptr && count != nullptr) {
      return fmt::format("{}/{}", index, count);
    }
  }
  throw UsageError("--shard auto works under mpirun or srun, and neither has set its rank here");
}

int count_in(std::string_view text) { return number_in<int>(trim(text)).value_or(-1); }

/// How many of the rounds before `end` are that shard's.
std::int64_t rounds_before(std::int64_t end, Shard shard) {
  return (end + shard.count - 1 - shard.index) / shard.count;
}

std::string item_named(const study::Syllabus& syllabus, std::string_view name) {
  std::vector<std::string_view> known;
  std::vector<std::string_view> fitting;
  for (const study::Item& item : syllabus.items) {
    known.emplace_back(item.id);
    if (item.id == name || study::key_of_item(item.id) == name) {
      fitting.emplace_back(item.id);
    }
  }
  if (fitting.size() != 1) {
    throw UsageError(fmt::format("--item: {} names {} item; {}", in_quotes(name),
                                 fitting.empty() ? "no" : "more than one",
                                 suggest(name, fitting.empty() ? known : fitting)));
  }
  return std::string(fitting.front());
}

}  // namespace

Shard Shard::parse(std::string_view text) {
  const std::string spelled = trim(text) == "auto" ? launchers_shard() : std::string(text);
  const std::vector<std::string_view> halves = split(spelled, '/');
  const Shard shard = halves.size() == 2 ? Shard{count_in(halves[0]), count_in(halves[1])} : Shard{-1};
  if (shard.index < 0 || shard.index >= shard.count || shard.count > most_shards) {
    throw UsageError(fmt::format("--shard takes auto or I/N, with I from 0 to N-1 and N at most {}, not {}",
                                 most_shards, in_quotes(spelled)));
  }
  return shard;
}

void Plan::check(Complaints& complaints) const {
  if (bots.empty()) {
    complaints.add("bots", "a batch needs a bot");
  }
}

Seed Plan::seed_of(std::int64_t number) const {
  return {is_trial(number) ? fmt::format("trial{}-{}", number - runs, seed.text)
                           : fmt::format("run{}-{}", number, seed.text)};
}

std::size_t Plan::subject() const {
  return static_cast<std::size_t>(std::ranges::find(bots, usual_bot) - bots.begin()) % bots.size();
}

Targets Plan::targets() const {
  const Targets* own = settings.targets.find(game);
  return own != nullptr ? *own : Targets{};
}

std::int64_t Plan::jobs_in(Shard shard) const {
  return (rounds_before(runs, shard) * (std::ssize(bots) - 1)) + rounds_before(runs + trials, shard);
}

Job Plan::job(Shard shard, std::int64_t place) const {
  const std::int64_t plain_rounds = rounds_before(runs, shard);
  const std::int64_t past_them = place - (plain_rounds * std::ssize(bots));
  const std::int64_t turn = past_them < 0 ? place / std::ssize(bots) : plain_rounds + past_them;
  return {.number = (turn * shard.count) + shard.index,
          .bot = past_them < 0 ? static_cast<std::size_t>(place) % bots.size() : subject()};
}

std::string Plan::difference_from(const Plan& other) const {
  constexpr std::size_t longest_quoted = 60;
  const Value own = encode(*this);
  const Value others = encode(other);
  for (const auto& [key, value] : *own.as<Value::Object>()) {
    const std::string here = to_json(value);
    const std::string there = to_json(*others.find(key));
    // The same mod may have another path on another machine. The tables' hash covers what is in it.
    if (here != there && key != "arguments") {
      return std::max(here.size(), there.size()) > longest_quoted ? fmt::format("other {}", key)
                                                                  : fmt::format("{} {}, not {}", key, here, there);
    }
  }
  return "";
}

Batch Batch::of(const host::GameType& game, host::Tables tables, Settings settings, Request request) {
  Plan plan{.game = std::string(game.info().id),
            .title = std::string(game.info().title),
            .seed = request.seed,
            .tables = to_hex(tables->hash),
            .bots = std::move(request.bots),
            .runs = request.runs,
            .syllabus = game.syllabus(*tables),
            .settings = std::move(settings),
            .arguments = std::move(request.arguments)};
  const Value setup = game.make_setup(*tables, plan.seed_of(0), request.options);
  plan.seats = static_cast<int>(game.start(tables, setup)->status().seats);
  for (const auto& [name, value] : request.options) {
    plan.options.entries.push_back({name, value});
  }
  for (const std::string& bot : plan.bots) {
    static_cast<void>(game.make_bot(*tables, bot, plan.seed, Seat{0}));
    if (std::ranges::count(plan.bots, bot) > 1) {
      throw UsageError(fmt::format("the bot {} is named twice", in_quotes(bot)));
    }
  }
  if (!plan.syllabus.has_picks && (request.trials > 0 || !request.focus.empty())) {
    throw UsageError(
        fmt::format("--trials and --item need a game in which items are picked, and {} is not one", plan.title));
  }
  for (const std::string& name : request.focus) {
    plan.focus.push_back(item_named(plan.syllabus, trim(name)));
  }
  const double usual_trials = plan.syllabus.has_picks ? plan.settings.method.trials_a_run : 0;
  plan.trials = request.trials.value_or(std::llround(usual_trials * static_cast<double>(plan.runs)));
  return {.game = &game, .tables = std::move(tables), .plan = std::move(plan)};
}

}  // namespace quarters::lab
