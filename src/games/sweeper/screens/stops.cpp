#include "games/sweeper/screens/stops.hpp"

#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::sweeper {
namespace {

void offer_to_proceed(const Scene& scene, Rect area, const std::string& label, bool is_primary) {
  if (ui::button(scene.ui, "proceed", area,
                 {.label = label, .is_primary = is_primary, .is_enabled = scene.is_played})) {
    scene.wishes.emplace_back(command::Proceed{});
  }
}

void draw_price(const Scene& scene, Rect tag, Gold price) {
  const bool can = price <= scene.seen.gold;
  ui::pill(scene.ui.canvas, tag, std::to_string(price.value), can ? theme::amber : theme::muted, art("loot", "gold"));
}

void draw_item_card(ui::Canvas& canvas, const Rules& rules, const Offer& offer, Rect inside) {
  const Item& item = spec_of(rules.shelf(offer.shelf), offer.id);
  const Colour colour = sort_colour(offer.shelf, item.rarity);
  const float picture = std::clamp(inside.height - 176, 56.F, 136.F);
  const Vec2 centre = inside.cut_top(picture, 6).centre();
  canvas.glow(centre, picture, colour.faded(0.22F));
  canvas.icon(item_art(rules, offer.shelf, offer.id.id), centre, picture * 0.9F, theme::violet);
  canvas.label(inside.cut_top(26), tr(item.name), {theme::lead, theme::text, Align::centre});
  ui::caption(canvas, inside.cut_top(20, 8), sort_name(offer.shelf, item.rarity), colour, Align::centre);
  draw_rules(canvas, inside, item_text(rules, item), {.size = picture > 100 ? 17.F : 15.F, .weight = 500});
}

void draw_offer(const Scene& scene, int place, Rect card) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Offer& offer = nth(scene.seen.stop.offers, place);
  const bool is_shop = scene.seen.phase == Phase::shop;
  const ui::Response response = ui::tile(scene.ui, "offer." + std::to_string(place), card, false,
                                         {.is_enabled = scene.is_played, .is_default = place == 0});
  if (offer.sold) {
    ui::caption(canvas, card, tr("Sold"), theme::muted.faded(0.6F), Align::centre);
    return;
  }
  if (response.activated) {
    scene.wishes.push_back(is_shop ? Command{command::Buy{place}} : Command{command::Pick{place}});
  }
  const Rect inside = card.inset(14, 12);
  if (is_shop) {
    draw_price(scene, Rect{inside}.cut_top(26).cut_right(78), offer.price);
  }
  draw_item_card(canvas, scene.rules, offer, inside);
}

std::string offers_title(const View& seen) {
  if (seen.phase == Phase::shop) {
    return tr("Shop");
  }
  return seen.stop.room == Room::boss ? tr("Learn a feat") : tr("Pick one");
}

void draw_choice(const Scene& scene, const Choice& choice, int place, Rect row) {
  ui::Canvas& canvas = scene.ui.canvas;
  if (ui::tile(scene.ui, "choice." + std::to_string(place), row, false,
               {.is_enabled = scene.is_played, .is_default = place == 0})
          .activated) {
    scene.wishes.emplace_back(command::Choose{place});
  }
  Rect inside = row.inset(18, 8);
  if (choice.price > Gold{}) {
    draw_price(scene, inside.cut_right(84, 12).centred(84, 28), choice.price);
  }
  canvas.label(inside.cut_left(270, 16), tr(choice.name),
               {{.size = 18, .weight = 700}, choice.price <= scene.seen.gold ? theme::text : theme::muted});
  const std::string words = choice_text(scene.rules, choice);
  const float height = std::min(inside.height, canvas.height_of(words, theme::body, inside.width));
  canvas.paragraph(inside.centred(inside.width, height), words, {theme::body, theme::violet});
}

}  // namespace

void draw_victory(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const bool is_boss = seen.stop.room == Room::boss;
  const bool is_last = is_boss && !has_place(scene.rules.levels.entries, seen.journey.level + 1);
  Rect middle =
      ui::panel(canvas, area).centred(420, std::min(area.height - 40, 320 + (28 * to_float(seen.news.size()))));
  const Vec2 centre = middle.cut_top(170, 8).centre();
  canvas.glow(centre, 190, theme::amber.faded(0.28F));
  canvas.icon(art("scenes", "chest"), centre, 170, theme::amber);
  const std::string title = is_boss ? tr("Level cleared") : tr("Victory");
  canvas.label(middle.cut_top(52, 16), is_last ? tr("The dungeon is yours") : title,
               {theme::title, theme::text, Align::centre});
  middle.cut_top(draw_steps(scene, Rect{middle}.cut_top(middle.height - 72).inset(50, 0), seen.news), 20);
  offer_to_proceed(scene, middle.cut_top(52).inset(70, 0), tr("Continue"), true);
}

void draw_offers(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const bool is_shop = seen.phase == Phase::shop;
  const std::size_t count = seen.stop.offers.size();
  const std::size_t rows = count > 4 ? 2 : 1;
  Rect inside = ui::panel(canvas, area);
  inside = rows == 1 ? inside.centred(inside.width, std::min(inside.height, 500.F)) : inside;
  Rect head = inside.cut_top(64, 12);
  if (is_shop) {
    offer_to_proceed(scene, head.cut_right(220).inset(0, 8), tr("Leave"), false);
    canvas.icon(art("scenes", "merchant"), head.cut_left(76, 10).centre(), 80, theme::amber);
  } else {
    offer_to_proceed(scene, inside.cut_bottom(44, 24).centred(220, 44), tr("Take none"), false);
  }
  canvas.label(head, offers_title(seen), {theme::title, theme::text, is_shop ? Align::left : Align::centre});
  const std::size_t columns = (count + rows - 1) / rows;
  inside = inside.centred(std::min(inside.width, 300 * to_float(columns)), inside.height);
  for (std::size_t at = 0; at < count; ++at) {
    draw_offer(scene, static_cast<int>(at), inside.row(at / columns, rows, 14).column(at % columns, columns, 14));
  }
}

void draw_event(const Scene& scene, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Stop& stop = scene.seen.stop;
  const Ref id = stop.event.value_or(Ref{});
  const EventSpec& event = spec_of(scene.rules.events, id);
  Rect inside = ui::panel(canvas, area, 28);
  const std::size_t rows = stop.result ? 2 : event.choices.size();
  inside = inside.centred(inside.width, std::min(inside.height, 260 + (92 * to_float(rows))));
  Rect head = inside.cut_top(std::clamp(inside.height - (92 * to_float(rows)), 150.F, 240.F), 20);
  const Rect picture = head.cut_left(head.height, 28);
  canvas.glow(picture.centre(), picture.width * 0.8F, scene.ui.accent.faded(0.2F));
  canvas.icon(art("events", id.id), picture.centre(), picture.width, theme::violet);
  head = head.centred(head.width, 150);
  canvas.label(head.cut_top(52, 6), tr(event.name), {.font = theme::title});
  constexpr ui::Font prose{.size = 19, .weight = 500};
  if (stop.result) {
    const auto [choice, outcome] = *stop.result;
    canvas.paragraph(head, tr(nth(nth(event.choices, choice).outcomes, outcome).blurb), {.font = prose});
    inside.cut_top(draw_steps(scene, inside.inset(240, 0).cut_top(inside.height - 76), scene.seen.news), 24);
    offer_to_proceed(scene, inside.cut_top(52).centred(280, 52), tr("Continue"), true);
    return;
  }
  canvas.paragraph(head, tr(event.blurb), {prose, theme::muted});
  for (int place = 0; has_place(event.choices, place); ++place) {
    draw_choice(scene, nth(event.choices, place), place, inside.row(static_cast<std::size_t>(place), rows, 10));
  }
}

}  // namespace quarters::sweeper
