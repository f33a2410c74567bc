#include "games/pour/screens/cards.hpp"

#include <fmt/core.h>

#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/tally.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

std::string sort_of(Shelf shelf, const Item& item) {
  using ui::to_tr;
  constexpr EnumMap<Shelf, std::string_view> sorts{{to_tr("{rarity} catalyst"), to_tr("Vial"), to_tr("Upgrade"),
                                                    to_tr("Pack"), to_tr("Boss"), to_tr("Lasting cost"),
                                                    to_tr("Beaker"), to_tr("Deck"), to_tr("Stake")}};
  return tr(sorts[shelf], {{"rarity", rarity_name(item.rarity)}});
}

Description describe_level(const Rules& rules, const Build& build, const std::string& id) {
  const std::size_t kind = rules.kinds.place_of(id);
  const KindSpec& spec = rules.kinds.entries[kind].spec;
  const int level = build.levels[kind];
  const int chips = spec.chips * level;
  return {.name = tr(spec.name),
          .colour = colour_from(spec.colour),
          .sort = tr("Level {now} → {next}", {{"now", level}, {"next", level + 1}}),
          .text = tr("Each tier gives {next} chips, up from {now}", {{"now", chips}, {"next", chips + spec.chips}})};
}

/// The game's word that this item leans on, explained.
std::string gloss_of(const Scene& scene, const Item& item) {
  const auto example = [&](const Ref& kind) {
    for (const auto& [id, reaction] : scene.rules.reactions.entries) {
      const std::optional<BurstSpec>& burst = reaction.burst;
      if (reaction.kind.at == kind.at || (burst && burst->kind.at == kind.at)) {
        return tr("{kind}, such as {one} + {other}.",
                  {{"kind", tr(scene.rules.kinds.entries[kind.at].spec.name)},
                   {"one", tr(scene.rules.material(reaction.of).name)},
                   {"other", tr(scene.rules.material(reaction.with.front()).name)}});
      }
    }
    return std::string();
  };
  for (const Ability& ability : item.abilities) {
    for (const std::optional<Gauge>& gauge : {ability.condition, ability.per}) {
      if (gauge && gauge->kind) {
        return example(*gauge->kind) +
               (gauge->of == Measure::tier ? " " + tr("The more that reacts, the higher the tier.") : "");
      }
      if (gauge && gauge->of == Measure::layers) {
        return tr("Layers are different liquids and powders, one above another.");
      }
    }
  }
  const bool sprinkles = std::ranges::any_of(
      item.changes, [](const Change& any) { return std::holds_alternative<change::Sprinkle>(any); });
  const bool adds_cups = std::ranges::any_of(item.changes, [](const Change& any) {
    const auto* adjust = std::get_if<change::Adjust>(&any);
    return adjust != nullptr && adjust->stat == Stat::cups;
  });
  if (adds_cups) {
    return tr("A cup hangs above the wells, full of something to spill.");
  }
  return sprinkles ? tr("The sample is what the beaker holds as a round starts.") : "";
}

}  // namespace

Description describe(const Rules& rules, const Build& build, const Subject& subject) {
  if (!subject.shelf) {
    return describe_level(rules, build, subject.id);
  }
  const Item& item = rules.item(*subject.shelf, subject.id);
  Description words{.name = tr(item.name),
                    .sort = sort_of(*subject.shelf, item),
                    .sort_colour = rarity_colour(item.rarity),
                    .text = blurb_of(item)};
  if (item.holds) {
    const auto [material, grains] = load_of(build, item);
    const MaterialSpec& spec = rules.materials.entries[material].spec;
    words.name = material == item.holds->material.at ? words.name : tr(spec.name);
    words.colour = legible(colour_from(spec.colour));
    words.sort = tr("Vial of {grains}", {{"grains", grains}});
    words.text = words.text.empty() ? tr(spec.blurb) : tr("When it scores: {bonus}", {{"bonus", words.text}});
  } else if (subject.shelf == Shelf::bosses || subject.shelf == Shelf::costs) {
    words.colour = theme::harm;
  } else if (item.archetype) {
    words.colour = colour_from(rules.archetypes.entries[item.archetype->at].spec.colour);
  }
  return words;
}

void draw_picture(ui::Canvas& canvas, const Rules& rules, const Build& build, const Subject& subject, Vec2 centre,
                  float size) {
  if (!subject.shelf) {
    canvas.icon(kind_icon(subject.id), centre, size, colour_from(rules.kinds.find(subject.id)->colour));
    return;
  }
  const Item& item = rules.item(*subject.shelf, subject.id);
  if (!item.holds) {
    canvas.icon(item_icon(*subject.shelf, subject.id, item), centre, size, theme::amber);
    return;
  }
  const auto [material, grains] = load_of(build, item);
  draw_tube(canvas, centre, size, colour_from(rules.materials.entries[material].spec.colour),
            0.35F + (to_float(grains) / 700));
  if (const std::optional<Modifier> modifier = item.holds->modifier) {
    canvas.icon(fmt::format("pour/ui/{}", name_of(*modifier)), centre + Vec2{size * 0.33F, -size * 0.22F}, size * 0.3F,
                EnumMap<Modifier, Colour>{{theme::harm, theme::cyan, theme::violet}}[*modifier]);
  }
}

void draw_details(const Scene& scene, const Subject& subject, Rect area) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Description words = describe(scene.rules, scene.build, subject);
  Rect inside = ui::panel(canvas, area, 14);
  Rect head = inside.cut_top(24, 2);
  constexpr ui::Font sort_font{.size = 13, .weight = 600};
  const Rect sort = head.cut_right(std::min(head.width / 2, canvas.width_of(words.sort, sort_font)), 8);
  canvas.label(head, words.name, {{.size = 18, .weight = 800}, words.colour});
  canvas.label(sort, words.sort, {sort_font, words.sort_colour, Align::right});
  const Item* item = subject.shelf ? &scene.rules.item(*subject.shelf, subject.id) : nullptr;
  const bool is_vial = item != nullptr && item->holds;
  inside.cut_top(canvas
                     .paragraph(Rect{inside}.cut_top(is_vial ? 38 : inside.height - 26), words.text,
                                {theme::small, is_vial ? theme::muted : theme::text})
                     .height,
                 6);
  if (is_vial) {
    draw_partners(scene.ui, scene.rules, scene.palette, scene.known, scene.seen.setup, scene.build.twist,
                  load_of(scene.build, *item).first, inside);
  } else if (item != nullptr && item->archetype && item->role) {
    Rect foot = inside.cut_bottom(22);
    constexpr ui::Font fine_print{.size = 13, .weight = 500};
    if (const std::string gloss = gloss_of(scene, *item);
        canvas.height_of(gloss, fine_print, inside.width) <= inside.height) {
      canvas.paragraph(inside, gloss, {fine_print, theme::muted});
    }
    canvas.icon("pour/archetypes/" + item->archetype->id, foot.cut_left(22, 8).centre(), 22, words.colour);
    canvas.label(foot,
                 tr(scene.rules.archetypes.entries[item->archetype->at].spec.name) + " · " + role_name(*item->role),
                 {theme::small, theme::muted});
  }
}

void draw_line(ui::Canvas& canvas, Rect row, const Line& line) {
  canvas.icon(line.icon, row.cut_left(20, 8).centre(), 20, line.icon_colour);
  row.cut_right(canvas.label(row, line.amount, {theme::small_strong, line.colour, Align::right}).width, 6);
  canvas.label(row, line.label, {.font = theme::small});
}

const Entry<ReactionSpec>* reaction_between(const Rules& rules, const sand::Chemistry& chemistry, std::size_t one,
                                            std::size_t other) {
  const sand::Chemistry::Rule* rule = chemistry.rule_for(chemistry.cell_of(static_cast<sand::MaterialId>(one)),
                                                         chemistry.cell_of(static_cast<sand::MaterialId>(other)));
  return rule != nullptr ? &rules.reactions.entries[rule->reaction.id] : nullptr;
}

std::string recipe_of(const Rules& rules, const ReactionSpec& reaction, const Setup& setup) {
  constexpr std::size_t most_named = 2;
  std::string partners;
  std::size_t count = 0;
  for (const Ref& other : reaction.with) {
    const bool worth_naming = setup.has(rules.material(other).archetype) || count == 0;
    count += worth_naming ? 1 : 0;
    if (worth_naming && count <= most_named) {
      partners += (partners.empty() ? "" : " / ") + tr(rules.material(other).name);
    }
  }
  return tr(rules.material(reaction.of).name) + " + " + partners + (count > most_named ? " / …" : "");
}

void draw_partners(ui::Ui& ui, const Rules& rules, const Palette& palette, const Profile& known, const Setup& setup,
                   const Twist& twist, std::size_t material, Rect area) {
  constexpr float side = 21;
  ui::Canvas& canvas = ui.canvas;
  const sand::Chemistry chemistry = chemistry_of(rules, twist);
  std::vector<std::vector<std::pair<std::size_t, bool>>> by_kind(rules.kinds.entries.size());
  for (std::size_t other = 0; other < rules.materials.entries.size(); ++other) {
    const MaterialSpec& spec = rules.materials.entries[other].spec;
    const Entry<ReactionSpec>* reaction = reaction_between(rules, chemistry, material, other);
    if (reaction != nullptr && setup.has(spec.archetype) &&
        (!spec.like || reaction_between(rules, chemistry, material, spec.like->at) != reaction)) {
      by_kind[reaction->spec.kind.at].emplace_back(other, knows_reaction(known, reaction->id));
    }
  }
  Rect line = area.cut_top(side + 2, 5);
  if (std::ranges::any_of(by_kind, [](const auto& partners) { return !partners.empty(); })) {
    line.cut_left(canvas.label(line, tr("Reacts with"), {theme::small, theme::muted}).width, 8);
  }
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind) {
    if (by_kind[kind].empty()) {
      continue;
    }
    if (line.width < (side + 3) * to_float(by_kind[kind].size() + 1)) {
      if (area.height < side) {
        return;
      }
      line = area.cut_top(side + 2, 5);
    }
    const auto& [id, spec] = rules.kinds.entries[kind];
    const bool is_known = std::ranges::any_of(by_kind[kind], [](auto partner) { return partner.second; });
    const Rect badge = line.cut_left(side, 4);
    if (is_known) {
      canvas.icon(kind_icon(id), badge.centre(), side, colour_from(spec.colour));
    } else {
      canvas.label(badge, "?", {theme::strong, theme::muted, Align::centre});
    }
    for (const auto& [other, is_discovered] : by_kind[kind]) {
      const Rect patch = line.cut_left(side, 3).centred(side - 3, side - 3);
      palette.swatch(canvas, patch, other);
      ui.tip(patch, tr("With {material}: {reaction}",
                       {{"material", tr(rules.materials.entries[other].spec.name)},
                        {"reaction", is_discovered ? tr(spec.name) : tr("a reaction that you have not seen yet")}}));
    }
    line.cut_left(9);
  }
}

bool is_attended(const Scene& scene, const ui::Response& response, Rect area) {
  return scene.is_played ? response.focused : area.contains(scene.ui.devices.pointer());
}

}  // namespace quarters::pour
