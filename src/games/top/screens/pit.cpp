#include "games/top/screens/pit.hpp"

#include <fmt/core.h>

namespace quarters::top {

void Pit::test_drive(const Build& build, std::optional<Arena> arena) const {
  Setup setup{.seed = visit.seed,
              .builds = {build, visit.rules.builds.entries.front().spec.parts},
              .own_arena = std::move(arena)};
  for (const Slot slot : all_of<Slot>()) {
    setup.builds[0][slot] = setup.builds[all.part(build, slot) != nullptr ? 0 : 1][slot];
  }
  setup.own_parts = parts_in_use(profile.own_parts, setup.builds);
  visit.try_out({.options = options_of(visit.rules, setup),
                 .bot = all.bots.find("sparring") != nullptr ? "sparring" : usual_bot});
}

void Pit::choose_own_build(Rect area) const {
  const std::vector<SavedBuild>& builds = profile.builds;
  const SavedBuild& own = profile.own_build();
  if (const int steps = ui::stepper(ui, "build", area, build_name(own)); steps != 0) {
    wish(meta::PickOwn{builds[ui::stepped(static_cast<std::size_t>(&own - builds.data()), steps, builds.size())].id});
  }
}

std::string Pit::build_name(const SavedBuild& build) const {
  const bool is_shipped =
      std::ranges::any_of(all.builds.entries, [&](const auto& entry) { return entry.spec.name == build.name; });
  return is_shipped ? tr(build.name) : build.name;
}

std::string Pit::arena_name() const {
  if (const Arena* own = profile.own_arena(profile.arena)) {
    return own->name;
  }
  const Arena* listed = all.arenas.find(profile.arena);
  return listed != nullptr ? tr(listed->name) : tr("Open Ring");
}

bool Pit::choose_arena(Rect area) const {
  std::vector<std::string_view> ids = all.arenas.ids();
  ids.insert(ids.begin(), "");
  for (const OwnArena& own : profile.own_arenas) {
    ids.emplace_back(own.id);
  }
  const int steps = ui::stepper(ui, "arena", area, arena_name());
  if (steps != 0) {
    const auto at = static_cast<std::size_t>(std::ranges::find(ids, profile.arena) - ids.begin()) % ids.size();
    wish(meta::PickArena{std::string(ids[ui::stepped(at, steps, ids.size())])});
  }
  return steps != 0;
}

void Pit::draw_build(const Build& build, Seat seat, Rect area) const {
  turntable.draw(ui.canvas, all, build, area.cut_left(std::min(area.height, area.width * 0.44F), 8).inset(4),
                 colour_of(seat));
  for (const Slot slot : all_of<Slot>()) {
    Rect row = area.row(static_cast<std::size_t>(slot), enum_count<Slot>, 2);
    const std::string id = fmt::format("part.{}.{}", index(seat), name_of(slot));
    const ui::Response response = ui.widget(id, row, {.tip = ui.focused() == id ? tooltip_of(all, build, slot) : ""});
    ui.canvas.box(row, {.fill = theme::raised.faded(response.glow),
                        .edge = ui.accent.faded(response.glow),
                        .edge_width = 2,
                        .corner = 10});
    const Part* part = all.part(build, slot);
    ui.canvas.icon(part != nullptr ? icon_of(part->skin) : "ui/warning", row.cut_left(44, 2).centre(), 32,
                   part != nullptr ? colour_of(seat) : theme::amber);
    const Rect words = row.centred(row.width, std::min(42.F, row.height));
    ui.canvas.label(words.row(0, 2, 0), part_name(all, build, slot), {.font = theme::strong});
    ui.canvas.label(words.row(1, 2, 0),
                    slot_name(slot) + (part != nullptr && part->skill ? " · " + tr(part->skill->name.view()) : ""),
                    {.font = {.size = 13, .weight = 500}, .colour = theme::muted});
  }
}

void Pit::draw_foot(const std::string& accept) const {
  ui::draw_hints(ui, ui::menu_hints(ui, accept, tr("Done")));
  ui.canvas.label(Rect{ui::hint_bar}.cut_right(400).moved({-8, 0}), tr("Changes are saved as you make them"),
                  {theme::small, theme::muted, ui::Align::right});
}

}  // namespace quarters::top
