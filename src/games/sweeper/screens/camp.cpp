// The camp: choosing a hero and a rank, and spending keystones.
#include "games/sweeper/screens/lines.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::sweeper {
namespace {

constexpr std::size_t heroes_a_page = 4;
constexpr std::size_t unlocks_a_page = 12;

void draw_keystones(ui::Canvas& canvas, Rect area, int count, bool is_affordable) {
  ui::pill(canvas, area, std::to_string(count), is_affordable ? theme::violet : theme::muted, art("ui", "keystone"));
}

void draw_primer(ui::Canvas& canvas, Rect area) {
  Rect head = area.cut_top(92, 28);
  canvas.icon(art("scenes", "camp"), head.cut_left(96, 14).centre(), 100, theme::amber);
  ui::caption(canvas, head.cut_top(24), tr("How to win"), theme::violet);
  canvas.paragraph(head, tr("Fight down through the levels, and beat the boss of each."), {.font = theme::strong});
  const std::array<ui::Precept, 3> lessons{
      {{art("ui", "seal"), tr("Seal mines to strike. Each seal in a round hits harder than the last.")},
       {art("ui", "shovel"), tr("Dig safe cells for new numbers and loot. No board needs a guess.")},
       {art("ui", "zone"), tr("Enemies show their next move. You have few actions, so choose.")}}};
  ui::list_precepts(canvas, area, lessons, theme::violet, {});
}

void draw_hero_card(ui::Ui& ui, const Lobby::Visit& visit, const Entry<Item>& hero, bool is_chosen, Rect card) {
  ui::Canvas& canvas = ui.canvas;
  const bool is_open = visit.profile.has(hero.id, hero.spec.keystones);
  if (ui::tile(ui, "hero." + hero.id, card, is_chosen, {.tip = tr(hero.spec.blurb)}).activated) {
    visit.wishes.push_back(is_open ? MetaCommand{meta::PickHero{hero.id}} : MetaCommand{meta::Unlock{hero.id}});
  }
  Rect inside = card.inset(10);
  canvas.add(ui::Sprite{.skin = item_art(visit.rules, Shelf::heroes, hero.id),
                        .centre = inside.cut_top(112, 2).centre(),
                        .size = 112,
                        .opacity = is_open ? 1 : 0.35F});
  if (!is_open) {
    draw_keystones(canvas, card.inset(8).cut_top(26).cut_right(62), hero.spec.keystones,
                   hero.spec.keystones <= visit.profile.keystones);
  } else if (is_chosen) {
    canvas.icon("ui/check", card.inset(20).at(1, 0), 20, ui.accent);
  }
  canvas.label(inside.cut_top(26), tr(hero.spec.name),
               {theme::lead, is_open ? point_colour : theme::muted, Align::centre});
  canvas.label(inside.cut_top(20, 6), tr("{number} health", {{"number", hero.spec.health.value}}),
               {theme::small_strong, health_colour, Align::centre});
  draw_rules(canvas, inside, item_text(visit.rules, hero.spec), theme::small);
}

void draw_ranks(ui::Ui& ui, const Lobby::Visit& visit, int chosen, Rect area) {
  const std::vector<Entry<Item>>& ranks = visit.rules.ranks.entries;
  Rect inside = ui::panel(ui.canvas, area, 14);
  const Rect tiles = inside.cut_left(std::min(400.F, 64 * to_float(ranks.size())), 16);
  int told = chosen;
  for (int rank = 0; has_place(ranks, rank); ++rank) {
    const Rect column = tiles.column(static_cast<std::size_t>(rank), ranks.size(), 6);
    const Rect slot = column.centred(column.width, std::min(column.height, 64.F));
    const ui::Response response = ui::tile(ui, "rank." + std::to_string(rank), slot, rank == chosen);
    told = response.focused ? rank : told;
    if (response.activated) {
      visit.wishes.emplace_back(meta::PickRank{rank});
    }
    ui.canvas.icon(
        visit.profile.has_rank(rank) ? item_art(visit.rules, Shelf::ranks, nth(ranks, rank).id) : art("ui", "lock"),
        slot.centre(), visit.profile.has_rank(rank) ? std::min(42.F, slot.width) : 22,
        visit.profile.has_rank(rank) ? theme::violet : theme::muted);
  }
  const Item& rank = nth(ranks, told).spec;
  ui.canvas.label(inside.cut_top(24), tr("Rank: {rank}", {{"rank", tr(rank.name)}}), {theme::strong, theme::violet});
  const std::string rules = told == 0 ? tr("The dungeon as it is") : item_text(visit.rules, rank);
  ui.canvas.paragraph(inside,
                      visit.profile.has_rank(told) ? rules : tr("Win at the rank below to open it. Ranks add up."),
                      {theme::small, theme::muted});
}

struct Unlockable {
  std::string id;
  std::string picture;
  std::string name;
  std::string words;
  int price = 0;
};

std::vector<Unlockable> unlockables(const Rules& rules) {
  std::vector<Unlockable> all;
  all.reserve(rules.terrains.entries.size() + rules.relics.entries.size());
  for (const auto& [id, terrain] : rules.terrains.entries) {
    all.push_back({id, art("terrains", id), tr(terrain.name), tr(terrain.blurb), terrain.keystones});
  }
  for (const auto& [id, relic] : rules.relics.entries) {
    all.push_back({id, item_art(rules, Shelf::relics, id), tr(relic.name), item_text(rules, relic), relic.keystones});
  }
  std::erase_if(all, [](const Unlockable& any) { return any.price == 0; });
  return all;
}

void draw_unlockable(ui::Ui& ui, const Lobby::Visit& visit, const Unlockable& thing, Rect card) {
  const bool is_open = visit.profile.has(thing.id, thing.price);
  if (ui::tile(ui, "unlock." + thing.id, card, is_open).activated && !is_open) {
    visit.wishes.emplace_back(meta::Unlock{thing.id});
  }
  Rect inside = card.inset(12, 8);
  Rect left = inside.cut_left(64, 12);
  ui.canvas.icon(thing.picture, left.cut_top(72).centre(), 60, theme::violet);
  if (is_open) {
    ui.canvas.icon("ui/check", left.cut_top(26).centre(), 22, theme::lime);
  } else {
    draw_keystones(ui.canvas, left.cut_top(26), thing.price, thing.price <= visit.profile.keystones);
  }
  ui.canvas.label(inside.cut_top(24), thing.name, {.font = theme::strong});
  ui.canvas.paragraph(inside, thing.words, {theme::small, theme::muted});
}

class Camp final : public Lobby {
 public:
  bool draw_page(ui::Ui& ui, const Visit& visit) override {
    if (!shows_unlocks_) {
      return false;
    }
    ui.enter("lobby.unlocks");
    shows_unlocks_ = !ui::page_header(ui, tr("Unlocks"));
    Rect head{520, 44, 720, 44};
    draw_keystones(ui.canvas, head.cut_right(96, 16).inset(0, 4), visit.profile.keystones, true);
    ui.canvas.label(head, tr("What you unlock can turn up in any adventure."),
                    {theme::body, theme::muted, Align::right});
    const std::vector<Unlockable> all = unlockables(visit.rules);
    Rect area = ui::page_body;
    unlock_pages_.update(ui, "page", all.size() > unlocks_a_page ? area.cut_bottom(36, 8).centred(200, 36) : Rect{},
                         all.size(), unlocks_a_page);
    for (std::size_t at = unlock_pages_.first(); at < unlock_pages_.end(); ++at) {
      draw_unlockable(ui, visit, all[at],
                      area.row(at % unlocks_a_page / 3, unlocks_a_page / 3, 12).column(at % 3, 3, 12));
    }
    ui::draw_hints(ui, ui::menu_hints(ui, tr("Unlock"), tr("Back")));
    return true;
  }

  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    const Profile& profile = visit.profile;
    Rect side = area.cut_left(380, 16);
    Rect door = side.cut_bottom(theme::control_height, 8);
    draw_keystones(ui.canvas, door.cut_right(90, 8), profile.keystones, true);
    shows_unlocks_ = ui::button(
        ui, "unlocks", door,
        {.label = tr("Unlocks"), .icon = "star", .tip = tr("Every adventure earns keystones, won or lost.")});
    const Rect switches = side.cut_bottom(86, 8);
    if (ui::switch_row(ui, "tutorial", switches.row(0, 2, 6),
                       {.label = tr("Start with the tutorial"), .tip = tr("The first battle is guided.")},
                       profile.wants_tutorial)) {
      visit.wishes.emplace_back(meta::Switch{&Profile::wants_tutorial, !profile.wants_tutorial});
    }
    if (ui::switch_row(ui, "unlock_all", switches.row(1, 2, 6),
                       {.label = tr("Unlock everything"),
                        .tip = tr("While this is on, wins open no ranks. Your progress is kept.")},
                       profile.unlocks_all)) {
      visit.wishes.emplace_back(meta::Switch{&Profile::unlocks_all, !profile.unlocks_all});
    }
    draw_primer(ui.canvas, ui::panel(ui.canvas, side, 16));

    const Setup setup = make_setup(visit.rules, profile, visit.seed);
    draw_ranks(ui, visit, setup.rank, area.cut_bottom(116, 12));
    const std::vector<Entry<Item>>& heroes = visit.rules.heroes.entries;
    hero_pages_.update(ui, "page", heroes.size() > heroes_a_page ? area.cut_bottom(36, 8).centred(200, 36) : Rect{},
                       heroes.size(), heroes_a_page);
    for (std::size_t at = hero_pages_.first(); at < hero_pages_.end(); ++at) {
      draw_hero_card(ui, visit, heroes[at], heroes[at].id == setup.hero,
                     area.column(at % heroes_a_page, heroes_a_page, 10));
    }
  }

 private:
  bool shows_unlocks_ = false;
  ui::Pager hero_pages_;
  ui::Pager unlock_pages_;
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<Camp>(); }

}  // namespace quarters::sweeper
