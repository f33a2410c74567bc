#include "games/pour/screens/counter.hpp"

#include <fmt/core.h>

#include <ranges>

#include "games/pour/rules/sample.hpp"
#include "games/pour/screens/shortcuts.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::pour {
namespace {

void draw_card_face(const Scene& scene, const Subject& subject, Rect inside) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Description words = describe(scene.rules, scene.build, subject);
  const float picture = std::clamp(inside.height - 134, 32.F, 96.F);
  draw_picture(canvas, scene.rules, scene.build, subject, inside.cut_top(picture, 4).centre(), picture);
  canvas.label(inside.cut_top(24), words.name, {{.size = 18, .weight = 700}, words.colour, Align::centre});
  canvas.label(inside.cut_top(18, 4), words.sort, {{.size = 13, .weight = 600}, words.sort_colour, Align::centre});
  canvas.paragraph(inside, words.text, {{.size = 15, .weight = 500}, theme::text, Align::centre});
}

/// Returns whether it is looked at.
bool draw_offer(const Scene& scene, const Offer& offer, const Command& take, const std::string& id, Rect card) {
  ui::Canvas& canvas = scene.ui.canvas;
  if (offer.sold) {
    // It keeps the focus, so that one press too many buys nothing else.
    const float glow = scene.ui.widget(id, card, {.is_enabled = scene.is_played}).glow;
    canvas.box(card,
               {.edge = ui::mix(theme::line.faded(0.6F), scene.ui.accent, glow), .edge_width = 1 + glow, .corner = 10});
    ui::caption(canvas, card, tr("Sold"), theme::muted.faded(0.6F), Align::centre);
    return false;
  }
  const ui::Response response =
      ui::tile(scene.ui, id, card, false, {.is_enabled = scene.is_played, .is_default = id.ends_with(".0")});
  if (response.activated) {
    scene.wishes.push_back(take);
  }
  Rect inside = card.inset(10);
  const Rect tag = inside.cut_bottom(26, 4).centred(96, 26);
  const bool can = offer.price <= scene.seen.money;
  const std::string free = offer.ware == Ware::removal ? tr("Remove") : tr("Take");
  canvas.box(tag, {.fill = can && response.focused ? money_colour : theme::ink, .corner = 13});
  const Colour lit = response.focused ? theme::ink : money_colour;
  canvas.label(tag, scene.seen.phase == Phase::shop ? money_text(offer.price) : free,
               {theme::strong, can ? lit : theme::harm, Align::centre});
  if (!can) {
    canvas.icon("ui/cross", tag.inset(16, 0).at(0, 0.5F), 12, theme::harm);
  }
  draw_card_face(scene, {shelf_of(offer.ware), offer.id}, inside);
  return is_attended(scene, response, card);
}

/// In centred rows of that many.
template <class Take>
std::optional<Subject> draw_offers(const Scene& scene, std::span<const Offer> offers, std::size_t first,
                                   std::size_t count, Rect row) {
  std::optional<Subject> looked_at;
  const float pitch = std::min(204.F, (row.width + 12) / to_float(std::max<std::size_t>(count, 1)));
  row = row.centred((pitch * to_float(count)) - 12, row.height);
  for (std::size_t at = first; at < first + count; ++at) {
    if (draw_offer(scene, offers[at], Take{static_cast<int>(at)}, fmt::format("{}.{}", Take::type, at),
                   row.column(at - first, count, 12))) {
      looked_at = Subject{shelf_of(offers[at].ware), offers[at].id};
    }
  }
  return looked_at;
}

void wish_on(const Scene& scene, std::string_view id, Rect area, ui::Button button, const Command& command) {
  button.is_enabled = button.is_enabled && scene.is_played;
  if (ui::button(scene.ui, id, area, button)) {
    scene.wishes.push_back(command);
  }
}

std::optional<Subject> draw_shop(const Scene& scene, Rect area) {
  const std::vector<Offer>& offers = scene.seen.shop.offers;
  Rect foot = area.cut_bottom(52, 14);
  const Money price = reroll_price(scene.rules, scene.seen);
  wish_on(scene, "next_round", foot.cut_right(260), {.label = tr("Next round"), .icon = "play", .is_primary = true},
          command::NextRound{});
  wish_on(scene, "reroll", foot.cut_left(200).inset(0, 4),
          {.label = tr("Reroll {price}", {{"price", money_text(price)}}),
           .icon = "dice",
           .is_enabled = price <= scene.seen.money,
           .tip = tr("New offers in the top row")},
          command::Reroll{});
  if (scene.is_played && scene.ui.take(shortcuts::reroll)) {
    scene.wishes.emplace_back(command::Reroll{});
  }
  const auto loose = static_cast<std::size_t>(
      std::ranges::find_if(offers, [](const Offer& offer) { return offer.ware >= Ware::upgrade; }) - offers.begin());
  const std::optional<Subject> lower =
      draw_offers<command::Buy>(scene, offers, loose, offers.size() - loose, area.row(1, 2, 12));
  const std::optional<Subject> upper = draw_offers<command::Buy>(scene, offers, 0, loose, area.row(0, 2, 12));
  return upper ? upper : lower;
}

std::optional<Subject> draw_picks(const Scene& scene, Rect area) {
  const std::vector<Offer>& picks = scene.seen.picks;
  const bool is_bargain = scene.seen.phase == Phase::bargain;
  wish_on(scene, "skip", area.cut_bottom(52, 14).centred(220, 44),
          {.label = is_bargain ? tr("Refuse") : tr("Take none")}, command::Skip{});
  Rect row = area.centred(area.width, std::min(area.height, 290.F));
  if (is_bargain && !picks.empty() && !picks.front().cost.empty()) {
    const Rect cost = row.column(1, 2, 60).cut_left(192);
    scene.ui.canvas.label(row, "+", {theme::title, theme::muted, Align::centre});
    draw_card_face(scene, {Shelf::costs, picks.front().cost}, ui::panel(scene.ui.canvas, cost, 10));
    row = row.column(0, 2, 60).cut_right(192);
  }
  return draw_offers<command::Pick>(scene, picks, 0, picks.size(), row);
}

void draw_victory(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  Rect middle = area.centred(500, 340);
  canvas.glow(middle.at(0.5F, 0.15F), 170, theme::amber.faded(0.3F));
  canvas.icon("ui/trophy", middle.cut_top(110, 12).centre(), 100, theme::amber);
  const Rect buttons = middle.cut_bottom(52);
  canvas.paragraph(middle,
                   tr("The last boss is beaten. In Endless the targets rise ever faster, and when one stops you, the "
                      "run is still a win."),
                   {theme::lead, theme::text, Align::centre});
  wish_on(scene, "endless", buttons.column(0, 2, 16), {.label = tr("Play on in Endless")}, command::Endless{});
  wish_on(scene, "retire", buttons.column(1, 2, 16), {.label = tr("Finish the run"), .is_primary = true},
          command::Retire{});
}

std::string counter_title(const View& seen) {
  if (seen.phase == Phase::shop) {
    return tr("Shop");
  }
  if (seen.phase == Phase::pack) {
    return !seen.picks.empty() && seen.picks.front().ware == Ware::removal ? tr("Pick one to remove") : tr("Pick one");
  }
  return seen.phase == Phase::bargain ? tr("A legend, at a price") : tr("You win");
}

/// The materials that no earlier ante's samples could hold.
std::vector<std::size_t> new_materials(const Rules& rules, const View& seen) {
  std::vector<int> first_ante(rules.materials.entries.size(), seen.ante + 1);
  for (const auto& [id, deposit] : rules.deposits.entries) {
    for (const Layer& layer :
         is_in_play(rules, seen.setup, seen.ante, deposit) ? std::span(deposit.layers) : std::span<const Layer>()) {
      first_ante[layer.material.at] = std::min(first_ante[layer.material.at], deposit.from_ante);
    }
  }
  std::vector<std::size_t> found;
  for (std::size_t material = 0; material < first_ante.size(); ++material) {
    if (first_ante[material] == seen.ante && seen.ante > 1 && rules.materials.entries[material].spec.barrier == 0) {
      found.push_back(material);
    }
  }
  return found;
}

/// What reacted in the pour, as far as there is room.
void draw_recap(const Scene& scene, const PourLog& pour, Rect area) {
  constexpr float height = 24;
  if (pour.reactions.empty() || area.height < 3 * height) {
    return;
  }
  ui::caption(scene.ui.canvas, area.cut_top(20, 4), tr("Best pour"));
  std::vector<Step> steps;
  if (pour.depth > 1) {
    steps.push_back({.origin = Origin::chain, .count = pour.depth});
  }
  for (const auto& [kind, cells] : pour.reactions) {
    steps.push_back({.origin = Origin::kind, .id = kind, .count = cells});
  }
  for (const Step& step : steps | std::views::take(static_cast<std::ptrdiff_t>(area.rows_that_fit(height)))) {
    const Line line = line_of(scene.rules, step);
    draw_line(scene.ui.canvas, area.cut_top(height), {line.icon, line.icon_colour, line.label});
  }
}

}  // namespace

std::optional<Subject> draw_counter(const Scene& scene, Rect area) {
  scene.ui.canvas.label(area.cut_top(44, 12).inset(4, 0).cut_left(area.width - tools_width - 20),
                        counter_title(scene.seen), {.font = {.size = 32, .weight = 800}});
  if (scene.seen.phase == Phase::victory) {
    draw_victory(scene, area);
    return std::nullopt;
  }
  return scene.seen.phase == Phase::shop ? draw_shop(scene, area) : draw_picks(scene, area);
}

void draw_pay(const Scene& scene, Rect area) {
  constexpr float row_height = 26;
  ui::Canvas& canvas = scene.ui.canvas;
  Rect inside = ui::panel(canvas, area, 16);
  if (const std::vector<std::size_t> materials = new_materials(scene.rules, scene.seen); !materials.empty()) {
    Rect news = inside.cut_bottom(24 + (row_height * to_float(materials.size())), 8);
    ui::caption(canvas, news.cut_top(20, 4), tr("New in this ante"), theme::lime);
    for (const std::size_t material : materials) {
      const MaterialSpec& spec = scene.rules.materials.entries[material].spec;
      Rect row = news.cut_top(row_height);
      scene.ui.tip(row, tr(spec.blurb));
      scene.palette.swatch(canvas, row.cut_left(20, 8).centred(15, 15), material);
      canvas.label(row, tr(spec.name), {.font = theme::small});
    }
  }
  ui::caption(canvas, inside.cut_top(20, 2), tr("The last round"));
  if (const std::vector<RoundLog>& rounds = scene.seen.history.rounds; !rounds.empty() && !scene.seen.pours.empty()) {
    const PourLog best = std::ranges::max(scene.seen.pours, {}, &PourLog::score);
    Rect score = inside.cut_top(32);
    score.cut_left(canvas.label(score, score_text(rounds.back().score), {theme::heading, theme::lime}).width, 8);
    canvas.label(score.moved({0, 3}), tr("of {target}", {{"target", score_text(rounds.back().target)}}),
                 {theme::body, theme::muted});
    canvas.label(
        inside.cut_top(22, 8),
        tr("Best pour: {chips} × {mult} = {score}",
           {{"chips", score_text(best.chips)}, {"mult", mult_text(best.mult)}, {"score", score_text(best.score)}}),
        {theme::small, theme::muted});
  }
  const float height = std::clamp(inside.height / to_float(scene.seen.pay.size() + 1), 18.F, row_height);
  for (const Step& step : scene.seen.pay) {
    if (inside.height >= height - 1) {
      draw_line(canvas, inside.cut_top(height), line_of(scene.rules, step));
    }
  }
  if (!scene.seen.pours.empty()) {
    inside.cut_top(12);
    draw_recap(scene, std::ranges::max(scene.seen.pours, {}, &PourLog::score), inside);
  }
}

}  // namespace quarters::pour
