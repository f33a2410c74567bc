#include "games/sweeper/screens/lines.hpp"

#include "games/sweeper/rules/settlement.hpp"
#include "games/sweeper/rules/statuses.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "kernel/text.hpp"

namespace quarters::sweeper {
namespace {

std::string sign(std::string_view name) { return art("ui", name); }

Line origin_line(const Rules& rules, const Step& step) {
  switch (step.origin) {
    case Origin::relic:
    case Origin::feat:
    case Origin::supply:
    case Origin::hero:
    case Origin::rank: {
      const Shelf shelf = shelf_of(step.origin).value_or(Shelf{});
      return {item_art(rules, shelf, step.id), name_in(rules.shelf(shelf), step.id)};
    }
    case Origin::loot:
      return {art("loot", step.id),
              name_in(rules.loot, step.id) + (step.count > 1 ? " ×" + std::to_string(step.count) : "")};
    case Origin::status:
      return {art("statuses", step.id), name_in(rules.statuses, step.id)};
    case Origin::enemy:
      return {sign("strike"), step.change == Change::hurt
                                  ? tr("{enemy} hits you", {{"enemy", name_in(rules.enemies, step.id)}})
                                  : name_in(rules.enemies, step.id)};
    case Origin::zone:
      return {sign("zone"), step.change == Change::dodged
                                ? tr("{enemy} misses", {{"enemy", name_in(rules.enemies, step.id)}})
                                : tr("Caught in the zone")};
    case Origin::event:
      return {art("rooms", "event"), name_in(rules.events, step.id)};
    case Origin::spoils:
      return {art("rooms", "treasure"), tr("Spoils")};
    case Origin::mines:
      return {sign("seal"), trn("{count} mine sealed", "{count} mines sealed", step.count)};
    case Origin::clearing:
      return {"ui/check", tr("Board cleared")};
    case Origin::blast:
      return {"ui/mine", tr("Dug a mine")};
    case Origin::wrong_seal:
      return {"ui/cross", tr("Wrong seal")};
    case Origin::doom:
      return {sign("doom"), tr("Doom")};
    case Origin::strike:
    case Origin::round:
      break;
  }
  return {sign("strike")};
}

Line with(Line line, std::string amount, Colour colour, const std::string& icon = {}) {
  line.amount = std::move(amount);
  line.colour = colour;
  line.icon = icon.empty() ? line.icon : icon;
  return line;
}

Line wound_line(Line line, const Step& step, const std::string& victim) {
  if (step.stopped > 0) {
    line.more = tr("{number} more is stopped by block, guard or armour", {{"number", step.stopped}});
  }
  if (step.change == Change::hurt) {
    return step.amount == 0 && step.stopped > 0 ? with(line, tr("blocked"), theme::guard)
                                                : with(line, signed_text(-step.amount), theme::harm);
  }
  const ui::Blank name{"enemy", victim};
  line.label = step.change == Change::slain ? tr("Slay {enemy}", {name}) : tr("Hit {enemy}", {name});
  return with(line,
              step.stopped > 0
                  ? tr("{through} of {blow}", {{"through", step.amount}, {"blow", step.amount + step.stopped}})
                  : std::to_string(step.amount),
              theme::text);
}

std::string zone_text(const Sweep& sweep, const std::string& damage) {
  const ui::Blank blank{"damage", damage};
  switch (sweep.shape) {
    case Outline::row:
      return trn("Sweeps a row for {damage}", "Sweeps {count} rows for {damage}", sweep.size, {blank});
    case Outline::column:
      return trn("Sweeps a column for {damage}", "Sweeps {count} columns for {damage}", sweep.size, {blank});
    case Outline::area:
      break;
  }
  return tr("Slams an area for {damage}", {blank});
}

Line dose_line(const Rules& rules, const Dose& dose, std::string_view words) {
  const StatusSpec& status = spec_of(rules.statuses, dose.status);
  return {.icon = art("statuses", dose.status.id),
          .label = tr(words, {{"number", dose.stacks}, {"status", tr(status.name)}}),
          .colour = theme::violet,
          .more = tr("{when}: {gain}", {{"when", tr(status.name)}, {"gain", status_text(status)}})};
}

}  // namespace

Line line_of(const Rules& rules, const View& seen, const Step& step) {
  const Line line = origin_line(rules, step);
  const std::initializer_list<ui::Blank> blanks{{"amount", signed_text(step.amount)}, {"number", step.amount}};
  const bool is_enemys = step.origin == Origin::enemy;
  const int target = step.target.value_or(-1);
  switch (step.change) {
    case Change::power:
      return with(line, tr("{amount} power", blanks), theme::violet);
    case Change::boost:
      return with(line, signed_text(step.amount) + "%", theme::violet);
    case Change::splash:
      return with(line, tr("{number} to all", blanks), theme::violet);
    case Change::block:
      return with(line, tr("{amount} block", blanks), theme::guard);
    case Change::healed:
      return with(line, tr("heals {number}", blanks), step.target ? theme::muted : theme::lime,
                  is_enemys ? sign("heal") : "");
    case Change::hurt:
    case Change::hit:
    case Change::slain:
      return wound_line(line, step,
                        has_place(seen.enemies, target) ? name_in(rules.enemies, nth(seen.enemies, target).id.id) : "");
    case Change::max_health:
      return with(line, tr("{amount} max health", blanks), health_colour);
    case Change::gold:
      return with(line, tr("{amount} gold", blanks), theme::amber);
    case Change::keystones:
      return with(line, boon_text(rules, {.gain = Gain::keystones, .amount = step.amount}), theme::violet);
    case Change::energy:
      return with(line, trn("{amount} point", "{amount} points", std::abs(step.amount), blanks), point_colour,
                  is_enemys ? sign("drain") : "");
    case Change::reveal:
      return with(line, tr("opens {number}", blanks), theme::cyan);
    case Change::sense:
      return with(line, tr("marks {number}", blanks), theme::cyan);
    case Change::status:
      return with(line, name_in(rules.statuses, step.subject) + " " + std::to_string(step.amount), theme::violet,
                  is_enemys ? art("statuses", step.subject) : "");
    case Change::banked:
      return {art("loot", "energy"), tr("To the reserve"), signed_text(step.amount), reserve_colour};
    case Change::dodged:
      return with(line, "", theme::muted);
    case Change::staggered:
      return with(line, tr("staggered"), theme::lime, art("statuses", "stunned"));
    case Change::skipped:
      return with(line, tr("no turn"), theme::muted, sign("doom"));
    case Change::guard:
      return with(line, tr("guards {number}", blanks), theme::muted, sign("guard"));
    case Change::summon:
      return with(line, tr("summons"), theme::muted, sign("summon"));
    case Change::steal:
      return with(line, tr("steals {number}", blanks), theme::muted, sign("steal"));
    case Change::lock:
      return with(line, tr("locks {number}", blanks), theme::muted, sign("lock"));
    case Change::new_board:
      return {"ui/dice", tr("A new board"), "", theme::violet};
    case Change::won:
      return {"ui/trophy", tr("Victory"), "", theme::lime};
    case Change::lost:
      break;
  }
  return {sign("doom"), tr("You fall"), "", theme::harm};
}

std::vector<Line> intent_lines(const Rules& rules, const View& seen, const Enemy& enemy) {
  if (skips_turn(rules, enemy.statuses)) {
    return {{sign("doom"), tr("Misses its turn"), "", theme::muted}};
  }
  const Move& move = enemy.intent;
  const auto damage = [&](Health base) { return std::to_string(blow_from(rules, seen, enemy, base).value); };
  std::vector<Line> lines;
  const auto say = [&](int number, std::string_view icon, std::string_view words, Colour colour,
                       std::string_view more) {
    if (number > 0) {
      lines.push_back({sign(icon), tr(words, {{"number", number}}), "", colour, tr(more)});
    }
  };
  if (move.strike > Health{}) {
    const std::string blows = damage(move.strike) + (move.hits > 1 ? " × " + std::to_string(move.hits) : "");
    const std::initializer_list<ui::Blank> blanks{{"damage", blows}, {"poise", enemy.poise.value}};
    const bool can_stagger = enemy.poise > Health{} && enemy.poise < enemy.hp;
    lines.push_back(
        {sign("strike"), can_stagger ? tr("Hits {damage} · stagger at {poise}", blanks) : tr("Hits {damage}", blanks),
         "", theme::harm,
         can_stagger ? tr("It hits you wherever you stand. Block stops it, and a strike of {poise} or more staggers it "
                          "so that it misses.",
                          blanks)
                     : tr("It hits you wherever you stand. Block stops it, and so does killing it first.")});
  }
  if (move.zone) {
    lines.push_back({sign("zone"), zone_text(*move.zone, damage(move.zone->damage)), "", theme::harm,
                     tr("It hits if you end the round in the red zone, or dig, seal or chain any cell in it.")});
  }
  say(move.guard.value, "guard", to_tr("Guards {number}"), theme::guard, to_tr("Guard soaks up your next strike."));
  say(move.heal.value, "heal", to_tr("Heals {number}"), theme::lime, to_tr("It heals the enemy that is worst hurt."));
  if (move.summon) {
    lines.push_back({sign("summon"), tr("Summons {enemy}", {{"enemy", name_in(rules.enemies, move.summon->id)}}), "",
                     theme::violet, tr("There are never more than three enemies.")});
  }
  say(move.steal, "steal", to_tr("Steals {number} loot"), theme::amber,
      to_tr("It takes the loot that is nearest to you."));
  say(move.drain.value, "drain", to_tr("Drains {number}"), theme::amber,
      to_tr("You have that many fewer action points next round."));
  say(move.lock, "lock", to_tr("Locks {number} cells"), theme::amber,
      to_tr("The nearest cells of the frontier cannot be worked next round."));
  if (move.curse) {
    lines.push_back(dose_line(rules, *move.curse, to_tr("Gives you {number} {status}")));
  }
  if (move.empower) {
    lines.push_back(dose_line(rules, *move.empower, to_tr("Gains {number} {status}")));
  }
  return lines;
}

void draw_line(ui::Ui& ui, Rect row, const Line& line) {
  ui.tip(row, line.more);
  const float size = std::min(22.F, row.height);
  ui.canvas.icon(line.icon, row.cut_left(size, 8).centre(), size, line.colour);
  if (line.amount.empty()) {
    ui.canvas.label(row, line.label, {theme::small_strong, line.colour});
    return;
  }
  const Rect amount = Rect{row}.cut_right(row.width * 0.56F);
  row.cut_right(ui.canvas.label(amount, line.amount, {theme::small_strong, line.colour, Align::right}).width, 6);
  ui.canvas.label(row, line.label, {.font = theme::small});
}

float draw_steps(const Scene& scene, Rect area, std::span<const Step> steps) {
  const float height = std::clamp(area.height / to_float(std::max<std::size_t>(steps.size(), 1)), 20.F, 28.F);
  const auto shown = std::min(steps.size(), area.inset(0, -0.5F).rows_that_fit(height));
  for (const Step& step : steps.last(shown)) {
    draw_line(scene.ui, area.cut_top(height), line_of(scene.rules, scene.seen, step));
  }
  return height * to_float(shown);
}

void draw_rules(ui::Canvas& canvas, Rect area, const std::string& text, ui::Font font) {
  constexpr float gap = 8;
  const std::vector<std::string_view> lines = split(text, '\n');
  const bool has_room = canvas.height_of(text, font, area.width) + (gap * to_float(lines.size())) <= area.height;
  for (const std::string_view line : has_room ? lines : std::vector<std::string_view>{text}) {
    area.cut_top(canvas.paragraph(area, line, {font, theme::text, Align::centre}).height, gap);
  }
}

Health change_of_health(Health before, std::span<const Step> steps) {
  const auto last = std::ranges::find_if(steps.rbegin(), steps.rend(), [](const Step& step) { return !step.target; });
  return last != steps.rend() ? last->hp - before : Health{};
}

}  // namespace quarters::sweeper
