#include "lab/report.hpp"

#include <fmt/format.h>

#include <cmath>

#include "lab/charts.hpp"
#include "lab/report_style.hpp"
#include "lab/shell.hpp"

namespace quarters::lab {
namespace {

constexpr Interval effects_shown{-0.3, 0.3};

/// Its cells are markup.
std::string table_row(const std::vector<std::string>& cells, std::string_view tag = "td") {
  std::string row = "<tr>";
  for (const std::string& cell : cells) {
    row += fmt::format("<{0}>{1}</{0}>", tag, cell);
  }
  return row + "</tr>\n";
}

std::string html_table(const std::vector<std::string>& heads, std::string_view rows, std::string_view style = "") {
  return fmt::format("<table class=\"{}\">{}{}</table>", style, table_row(heads, "th"), rows);
}

/// With its interval in small type.
std::string figure(const std::optional<Estimate>& estimate, std::string (*spell)(const Estimate&)) {
  std::string text = estimate ? spell(*estimate) : "–";
  const std::size_t open = text.find('(');
  return open == std::string::npos ? text : text.insert(open, "<small>") + "</small>";
}

std::string cards(const std::vector<Alarm>& alarms) {
  std::string all;
  for (const Alarm& alarm : alarms) {
    all += fmt::format("<article><strong>{}</strong><p>{}</p>{}</article>\n", escaped(alarm.message),
                       escaped(alarm.advice),
                       alarm.command.empty() ? "" : fmt::format("<code>{}</code>", escaped(alarm.command)));
  }
  return all;
}

class Report {
 public:
  Report(const Plan& plan, const Findings& found) : plan_(plan), limits_(plan.settings.alarms), found_(found) {
    add_alarms();
    add_wins();
    add_endings();
    if (!found.rounds.empty()) {
      add("scores", "Score against target",
          "Among the runs that got that far. The red line is the target, the dot is the median score, and the bar "
          "holds "
          "the middle 80%. A round stops once its target is reached.",
          hurdle_chart(found.rounds));
    }
    add_match_ups();
    add_archetypes();
    if (found.economy) {
      add_economy(*found.economy);
    }
    add_items();
    add_facts();
  }

  [[nodiscard]] std::string page() const {
    const std::string trials = found_.trials > 0 ? fmt::format(" and {} trials", found_.trials) : "";
    const std::string changes = plan_.arguments.empty() ? "the shipped tables" : command_line(plan_.arguments);
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\"><title>{0}: balance</title><style>{1}</style></head>\n"
        "<body><h1>{0}: balance</h1><p>{2} runs{3} on seed {4}, with {5}. Intervals are 95%.</p><nav>{6}</nav>\n{7}"
        "<p><small>Tables {8}, digest {9}</small></p></body></html>\n",
        escaped(plan_.title), report_style, found_.runs, trials, escaped(found_.seed), escaped(changes), links_,
        sections_, escaped(found_.tables), found_.digest);
  }

 private:
  /// The title and the lead are text, and the body is markup.
  void add(std::string_view id, std::string_view title, std::string_view lead, std::string_view body) {
    links_ += fmt::format("<a href=\"#{}\">{}</a> ", id, escaped(title));
    sections_ +=
        fmt::format("<section id=\"{}\"><h2>{}</h2><p>{}</p>\n{}</section>\n", id, escaped(title), escaped(lead), body);
  }

  [[nodiscard]] std::string name_of_item(const std::string& id) const {
    const ItemFinding* item = found_.items.find(id);
    return escaped(item != nullptr ? item->name : id);
  }

  void add_alarms() {
    const std::size_t count = found_.alarms.size();
    add("alarms", count == 0 ? "No alarms" : fmt::format("{} alarm{}", count, count == 1 ? "" : "s"),
        count == 0 ? "Nothing is surely past a threshold." : "Each command plays a run that shows it.",
        cards(found_.alarms));
    if (!found_.notes.empty()) {
      add("notes", "Worth a look", "", cards(found_.notes));
    }
  }

  void add_wins() {
    const Targets targets = plan_.targets();
    std::string rows;
    for (const auto& [name, bot] : found_.bots.entries) {
      const Interval* aim = targets.win_rates.find(name);
      rows += table_row({escaped(name), fmt::format("{} of {}", bot.wins, bot.runs), figure(bot.won(), spell_rate),
                         aim != nullptr ? fmt::format("{:g} to {:g}%", 100 * aim->front(), 100 * aim->back()) : "–",
                         whisker(bot.won(), {0, 1}, aim != nullptr ? std::optional(*aim) : std::nullopt,
                                 aim != nullptr && bot.won().is_surely_outside(*aim))});
    }
    const std::string gap =
        found_.skill_gap ? fmt::format(" The skill gap is {}.", spell_number(*found_.skill_gap)) : "";
    add("wins", "Win rates",
        (plan_.seats > 1 ? "From the first seat, against greedy. " : "") +
            std::string("The green band is the aim at the lowest difficulty.") + gap,
        html_table({"Bot", "Won", "Rate", "Aim", "0 to 100%"}, rows));
  }

  void add_endings() {
    std::string body;
    for (const auto& [name, bot] : found_.bots.entries) {
      body += fmt::format("<h3>{}</h3>{}", escaped(name), column_chart(bot.ended, plan_.syllabus.stage_name, true));
    }
    if (!plan_.syllabus.stages.empty()) {
      add("endings", "Where runs end", "The share of all runs that is lost at each stage.", body);
    }
  }

  [[nodiscard]] std::string item_row(const Entry<ItemFinding>& entry) const {
    const auto& [id, item] = entry;
    const bool has_picks = plan_.syllabus.has_picks;
    const std::string title = fmt::format("<span title=\"{}\">{}</span> <small>{}</small>", escaped(id),
                                          escaped(item.name), escaped(item.rarity));
    return table_row(
        {title, figure(has_picks ? item.pick_rate : item.win_rate, spell_rate), figure(item.effect, spell_points),
         item.effect ? whisker(*item.effect, effects_shown, Interval{-limits_.item_adds, limits_.item_adds},
                               item.verdict == ItemVerdict::overpowered)
                     : "",
         fmt::format("<span class=\"{0}\">{0}</span>", name_of(item.verdict))});
  }

  void add_items() {
    std::map<std::string_view, std::vector<Entry<ItemFinding>>> tables;
    for (const Entry<ItemFinding>& entry : found_.items.entries) {
      tables[std::string_view(entry.id).substr(0, entry.id.find('.'))].push_back(entry);
    }
    std::string body;
    for (auto& [table, items] : tables) {
      std::ranges::sort(items, {}, [](const Entry<ItemFinding>& entry) {
        return std::pair(entry.spec.effect ? -entry.spec.effect->mean : 2., entry.id);
      });
      std::string rows;
      for (const Entry<ItemFinding>& entry : items) {
        rows += item_row(entry);
      }
      body += fmt::format("<h3>{}.toml</h3>", escaped(table)) +
              html_table({"Item", plan_.syllabus.has_picks ? "Taken when offered" : "Wins", "Effect on the win rate",
                          "−30 to +30 points", "Verdict"},
                         rows, "items");
    }
    if (!body.empty()) {
      add("items", "Items",
          fmt::format(
              "As {} plays, the strongest first. An effect compares runs in which chance gave the item with runs "
              "in which it gave another of the same kind and rarity at the same stage.",
              found_.subject),
          body);
    }
  }

  void add_match_ups() {
    std::vector<std::string> heads{""};
    std::string rows;
    for (const auto& [own, rivals] : found_.match_ups.entries) {
      heads.push_back(name_of_item(own));
      rows += fmt::format("<tr><th>{}</th>", name_of_item(own));
      for (const std::string_view rival : found_.match_ups.ids()) {
        const Estimate* wins = rivals.find(rival);
        const Interval ends = wins != nullptr ? wins->interval.value_or(Interval{0, 1}) : Interval{};
        // Coloured only by as much as is sure.
        const double edge = std::max(ends.front() - 0.5, 0.5 - ends.back());
        rows += wins == nullptr
                    ? "<td>–</td>"
                    : fmt::format("<td style=\"background: rgba({}, {:.2f})\">{:.0f}%<small>{:.0f}–{:.0f}</small></td>",
                                  wins->mean > 0.5 ? "20, 140, 230" : "235, 110, 30", std::max(0., edge) * 1.6,
                                  100 * wins->mean, 100 * ends.front(), 100 * ends.back());
      }
      rows += "</tr>\n";
    }
    if (!rows.empty()) {
      add("match-ups", "Match-ups",
          "How often the row beats the column. Blue is a sure edge, and orange a sure weakness.",
          html_table(heads, rows, "matrix"));
    }
  }

  void add_archetypes() {
    std::string rows;
    for (const auto& [name, share] : found_.archetypes.entries) {
      rows += table_row(
          {escaped(name), figure(share, spell_rate),
           whisker(share, {0, 1}, Interval{0, limits_.archetype_wins}, share.is_surely_above(limits_.archetype_wins))});
    }
    if (!rows.empty()) {
      add("archetypes", "Archetypes",
          fmt::format("Shares of {}'s wins, by what the last build held most of.", found_.subject),
          html_table({"Archetype", "Share", "0 to 100%"}, rows));
    }
  }

  void add_economy(const EconomyFinding& economy) {
    const std::string rows =
        table_row({"Purchases at a shop", figure(economy.purchases_a_shop, spell_number)}) +
        table_row({"Rerolls at a shop", figure(economy.rerolls_a_shop, spell_number)}) +
        table_row({fmt::format("Runs that can afford nothing at {} shops in a row", limits_.broke_shops),
                   figure(economy.broke_runs, spell_rate)}) +
        table_row({"Items that make money, over items that score", figure(economy.economy_over_payoff, spell_points)});
    add("economy", "Economy", fmt::format("As {} plays.", found_.subject),
        html_table({"Check", "Found"}, rows) + "<h3>Money on entering a shop</h3>" +
            column_chart(economy.money, plan_.syllabus.stage_name, false));
  }

  void add_facts() {
    std::vector<std::string> heads{"Fact"};
    std::ranges::transform(found_.bots.ids(), std::back_inserter(heads), escaped);
    std::string rows;
    for (const std::string_view fact : found_.bots.entries.front().spec.facts.ids()) {
      std::vector<std::string> cells{escaped(fact)};
      for (const auto& [name, bot] : found_.bots.entries) {
        const Estimate* mean = bot.facts.find(fact);
        cells.push_back(figure(mean != nullptr ? std::optional(*mean) : std::nullopt, spell_number));
      }
      rows += table_row(cells);
    }
    add("facts", "Facts", "Means over the runs. Any of them can be a goal of lab tune.", html_table(heads, rows));
  }

  const Plan& plan_;
  const Thresholds& limits_;
  const Findings& found_;
  std::string links_;
  std::string sections_;
};

}  // namespace

std::string report_html(const Plan& plan, const Findings& found) { return Report(plan, found).page(); }

}  // namespace quarters::lab
