#include "lab/csv.hpp"

#include <fmt/format.h>

#include "kernel/text.hpp"

namespace quarters::lab {
namespace {

/// Three cells: the mean, and the ends of its interval.
std::string csv_estimate(const std::optional<Estimate>& estimate) {
  if (!estimate) {
    return ",,";
  }
  return fmt::format("{:.4f},{}", estimate->mean,
                     estimate->interval ? fmt::format("{:.4f}", fmt::join(*estimate->interval, ",")) : ",");
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = trim(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char byte : text) {
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return cell + '"';
}

std::string csv_heading(const Run& run) {
  std::string line = "bot,run,seed,won,ticks,hash";
  for (const Fact& fact : run.facts) {
    line += ',' + csv_text(fact.name);
  }
  return line + ",unfinished,archetype,items\n";
}

std::string csv_row(const Plan& plan, const Run& run) {
  // Without its "0x", a hash such as 12e45 would be read as a number.
  std::string line = fmt::format("{},{},{},{:d},{},0x{}", csv_text(run.bot), run.number,
                                 csv_text(plan.seed_of(run.number).text), run.won, run.ticks.value, to_hex(run.hash));
  for (const Fact& fact : run.facts) {
    line += fmt::format(",{}", fact.value);
  }
  const std::string items = fmt::format("{}", fmt::join(plan.syllabus.has_picks ? run.taken : run.outcome.dealt, " "));
  return line + fmt::format(",{:d},{},{}\n", run.is_unfinished, csv_text(run.outcome.archetype), csv_text(items));
}

std::string csv_of_items(const Findings& findings) {
  std::string text =
      "item,name,rarity,archetype,verdict,offers,pick_rate,pick_low,pick_high,trials,win_rate,win_low,win_high,effect,"
      "effect_low,effect_high\n";
  for (const auto& [id, item] : findings.items.entries) {
    text += fmt::format("{},{},{},{},{},{},{},{},{},{}\n", csv_text(id), csv_text(item.name), csv_text(item.rarity),
                        csv_text(item.archetype), name_of(item.verdict), item.offers, csv_estimate(item.pick_rate),
                        item.trials, csv_estimate(item.win_rate), csv_estimate(item.effect));
  }
  return text;
}

}  // namespace quarters::lab
