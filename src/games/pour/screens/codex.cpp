#include "games/pour/screens/codex.hpp"

#include <fmt/core.h>

#include <functional>

#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr std::size_t codex_columns = 3;
constexpr std::size_t codex_rows = 8;

enum class Chapter : std::uint8_t { reactions, materials, catalysts, bosses };

struct Article {
  bool is_known = false;
  Description words;
  std::function<void(Vec2 centre, float size)> picture;
  std::function<void(Rect area)> more;
};

class Writer {
 public:
  Writer(ui::Ui& ui, const Rules& rules, const Profile& known)
      : ui_(ui), rules_(rules), known_(known), palette_(rules), setup_(make_setup(rules, known, {})) {}

  [[nodiscard]] std::vector<Article> articles(Chapter chapter) const {
    std::vector<Article> all;
    switch (chapter) {
      case Chapter::reactions:
        for (const Entry<ReactionSpec>& entry : rules_.reactions.entries) {
          all.push_back(on_reaction(entry));
        }
        break;
      case Chapter::materials:
        for (std::size_t material = 0; material < rules_.materials.entries.size(); ++material) {
          if (rules_.materials.entries[material].spec.form != sand::Form::air) {
            all.push_back(on_material(material));
          }
        }
        break;
      case Chapter::catalysts:
        return on_items(Shelf::catalysts, known_.catalysts);
      case Chapter::bosses:
        return on_items(Shelf::bosses, known_.bosses);
    }
    return all;
  }

 private:
  [[nodiscard]] Article on_reaction(const Entry<ReactionSpec>& entry) const {
    const ReactionSpec& reaction = entry.spec;
    const KindSpec& kind = rules_.kinds.entries[reaction.kind.at].spec;
    return {.is_known = knows_reaction(known_, entry.id),
            .words = {.name = recipe_of(rules_, reaction, setup_),
                      .sort = tr(kind.name),
                      .sort_colour = colour_from(kind.colour),
                      .text = reaction.dormant ? tr("It needs a catalyst.") : ""},
            .picture =
                [this, &reaction, &kind](Vec2 centre, float size) {
                  ui_.canvas.icon(kind_icon(reaction.kind.id), centre, size, colour_from(kind.colour));
                },
            .more = [this, &reaction](Rect area) { draw_changes(reaction, area); }};
  }

  void draw_changes(const ReactionSpec& reaction, Rect area) const {
    const auto material = [&](Rect cell, const Ref& ref) {
      palette_.swatch(ui_.canvas, cell.cut_left(18, 8).centred(18, 18), ref.at);
      ui_.canvas.label(cell, tr(rules_.material(ref).name), {.font = theme::small});
    };
    const auto change = [&](const Ref& from, const Ref& into) {
      const Rect row = area.cut_top(30);
      material(row.column(0, 2, 36), from);
      ui_.canvas.label(row, "→", {theme::strong, theme::muted, Align::centre});
      material(row.column(1, 2, 36), into);
    };
    change(reaction.of, reaction.leaves.value_or(reaction.of));
    for (const Ref& other : reaction.with) {
      if (setup_.has(rules_.material(other).archetype) && area.height > 70) {
        change(other, reaction.makes);
      }
    }
    if (const std::optional<BurstSpec>& burst = reaction.burst) {
      area.cut_top(8);
      ui_.canvas.paragraph(area,
                           burst->stalk
                               ? tr("One in {every} sends up a stalk of {material}.",
                                    {{"every", burst->every}, {"material", tr(rules_.material(*burst->stalk).name)}})
                               : tr("One in {every} explodes, and shatters what is near.", {{"every", burst->every}}),
                           {theme::small, theme::muted});
    }
  }

  [[nodiscard]] Article on_material(std::size_t material) const {
    using ui::to_tr;
    constexpr EnumMap<sand::Form, std::string_view> forms{
        {to_tr("Gas"), to_tr("Gas"), to_tr("Liquid"), to_tr("Powder"), to_tr("Solid")}};
    const MaterialSpec& spec = rules_.materials.entries[material].spec;
    return {.is_known = knows_material(rules_, known_, material),
            .words = {.name = tr(spec.name),
                      .colour = legible(colour_from(spec.colour)),
                      .sort = tr(forms[spec.form]),
                      .text = tr(spec.blurb)},
            .picture = [this, material](
                           Vec2 centre,
                           float size) { palette_.swatch(ui_.canvas, Rect::around(centre, size, size), material, 4); },
            .more = [this, material](
                        Rect area) { draw_partners(ui_, rules_, palette_, known_, setup_, {}, material, area); }};
  }

  [[nodiscard]] std::vector<Article> on_items(Shelf shelf, const Ids& met) const {
    std::vector<Article> all;
    for (const Entry<Item>& entry : rules_.shelf(shelf).entries) {
      const Subject subject{shelf, entry.id};
      all.push_back(
          {.is_known = known_.unlocks_all || contains(met, entry.id),
           .words = describe(rules_, {}, subject),
           .picture = [this, subject](Vec2 centre,
                                      float size) { draw_picture(ui_.canvas, rules_, {}, subject, centre, size); },
           .more =
               [this, &item = entry.spec](Rect area) {
                 if (item.archetype && item.role) {
                   ui_.canvas.label(
                       area.cut_top(24),
                       fmt::format("{} · {} · {}", tr(rules_.archetypes.entries[item.archetype->at].spec.name),
                                   role_name(*item.role), money_text(item.price)),
                       {theme::small, theme::muted, Align::centre});
                 }
               }});
    }
    return all;
  }

  ui::Ui& ui_;
  const Rules& rules_;
  const Profile& known_;
  Palette palette_;
  Setup setup_;
};

void draw_article(ui::Canvas& canvas, const Article& article, Rect area) {
  const Vec2 picture = area.cut_top(112, 12).centre();
  if (!article.is_known) {
    canvas.icon("pour/ui/lock", picture, 56, theme::line);
    canvas.paragraph(area, tr("Not yet discovered. It is written here once you meet it in a run."),
                     {theme::body, theme::muted, Align::centre});
    return;
  }
  article.picture(picture, 96);
  area.cut_top(
      canvas.paragraph(Rect{area}.cut_top(60), article.words.name, {theme::lead, article.words.colour, Align::centre})
          .height,
      2);
  canvas.label(area.cut_top(24, 10), article.words.sort,
               {theme::small_strong, article.words.sort_colour, Align::centre});
  if (!article.words.text.empty()) {
    area.cut_top(
        canvas.paragraph(Rect{area}.cut_top(110), article.words.text, {theme::body, theme::text, Align::centre}).height,
        14);
  }
  article.more(area);
}

}  // namespace

bool Codex::draw(ui::Ui& ui, const Rules& rules, const Profile& known) {
  const bool is_left = ui::page_header(ui, tr("Codex"));
  const std::size_t tab = tab_;
  ui::tabs(ui, "chapter", {520, 44, 720, 44},
           std::array{tr("Reactions"), tr("Materials"), tr("Catalysts"), tr("Bosses")}, tab_);
  if (tab != tab_) {
    chosen_ = 0;
    pager_.show(0, 1);
  }
  const Writer writer(ui, rules, known);
  const std::vector<Article> articles = writer.articles(static_cast<Chapter>(tab_));
  Rect body = ui::page_body;
  const Rect page = ui::panel(ui.canvas, body.cut_right(348, 16), 24);
  Rect foot = body.cut_bottom(theme::control_height, 12);
  pager_.update(ui, "page", foot.cut_right(180), articles.size(), codex_columns * codex_rows);
  ui.canvas.label(foot,
                  tr("{known} of {all} discovered", {{"known", std::ranges::count(articles, true, &Article::is_known)},
                                                     {"all", std::ssize(articles)}}),
                  {theme::body, theme::muted});
  for (std::size_t at = pager_.first(); at < pager_.end(); ++at) {
    const std::size_t place = at - pager_.first();
    const Article& article = articles[at];
    const Rect whole = body.row(place / codex_columns, codex_rows, 8).column(place % codex_columns, codex_columns, 8);
    chosen_ = ui::tile(ui, fmt::format("entry.{}", place), whole, at == chosen_).focused ? at : chosen_;
    Rect inside = whole.inset(12, 8);
    const Vec2 picture = inside.cut_left(36, 12).centre();
    if (!article.is_known) {
      ui.canvas.label(Rect::around(picture, 36, 36), "?", {theme::heading, theme::muted.faded(0.5F), Align::centre});
      continue;
    }
    article.picture(picture, 36);
    ui.canvas.label(inside.row(0, 2, 0), article.words.name, {theme::small_strong, article.words.colour});
    ui.canvas.label(inside.row(1, 2, 0), article.words.sort, {theme::small, article.words.sort_colour});
  }
  if (chosen_ < articles.size()) {
    draw_article(ui.canvas, articles[chosen_], page);
  }
  ui::draw_hints(ui, ui::menu_hints(ui, tr("Select"), tr("Back")));
  return !is_left;
}

}  // namespace quarters::pour
