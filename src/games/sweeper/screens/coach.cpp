#include "games/sweeper/screens/coach.hpp"

#include "engines/minefield/solver.hpp"
#include "games/sweeper/rules/survey.hpp"
#include "games/sweeper/screens/arena.hpp"
#include "games/sweeper/screens/hands.hpp"
#include "games/sweeper/screens/wording.hpp"
#include "ui/furniture.hpp"
#include "ui/tiles.hpp"

namespace quarters::sweeper {
namespace {

using minefield::Face;

std::optional<Spot> slip_in(const Event& event) {
  if (const auto* cell = std::get_if<event::CellRevealed>(&event); cell != nullptr && cell->is_mine) {
    return Spot{cell->x, cell->y};
  }
  const auto* seal = std::get_if<event::FlagJudged>(&event);
  return seal != nullptr && !seal->is_mine ? std::optional(Spot{seal->x, seal->y}) : std::nullopt;
}

std::string deed_text(const Batch& aim) {
  static constexpr EnumMap<Deed, std::string_view> near{{to_tr("Dig or seal"), "", to_tr("Chain"), to_tr("Move")}};
  static constexpr EnumMap<Deed, std::string_view> far{
      {to_tr("Move, then dig or seal"), "", to_tr("Move, then chain"), ""}};
  const std::string cost = aim.cost > Points{} ? trn("{count} point", "{count} points", aim.cost.value) : tr("free");
  return tr("{when}: {gain}", {{"when", tr(aim.step_to ? far[aim.deed] : near[aim.deed])}, {"gain", cost}});
}

bool is_dangerous(const View& seen, const Batch& aim) {
  const auto is_hot = [&](Spot at) { return is_marked(seen, at); };
  return is_hot(aim.at) || (aim.step_to && is_hot(*aim.step_to)) || std::ranges::any_of(aim.cells, is_hot);
}

Review review_of_slip(const View& before, Spot at) {
  const minefield::Analysis analysis = analyse(position_in(before));
  if (const Face face = analysis.known.faces[at]; face != Face::covered) {
    return Review{face == Face::mine ? tr("A mistake: the numbers showed that it was a mine.")
                                     : tr("A mistake: the numbers showed that it was safe."),
                  at};
  }
  std::vector<Spot> certain;
  std::ranges::copy_if(before.size(), std::back_inserter(certain), [&](Spot cell) {
    return before.is_covered(cell) && analysis.known.faces[cell] != Face::covered;
  });
  const std::string guess = tr("That was a guess: the cell's chance of a mine was {chance}%.",
                               {{"chance", ui::number(std::clamp(100 * analysis.chance[at], 1., 99.))}});
  if (certain.empty()) {
    return Review{guess};
  }
  const Spot nearest = std::ranges::min(certain, {}, [&](Spot cell) { return distance(cell, at); });
  const std::string proof = analysis.known.faces[nearest] == Face::mine ? tr("The ringed cell was certainly a mine.")
                                                                        : tr("The ringed cell was certainly safe.");
  return Review{tr("{first} {second}", {{"first", guess}, {"second", proof}}), nearest};
}

}  // namespace

std::optional<Review> review_of(const View& before, std::span<const Event> events) {
  const auto slip = std::ranges::find_if(events, [](const Event& event) { return slip_in(event).has_value(); });
  if (slip == events.end() || before.board.empty()) {
    return std::nullopt;
  }
  Review review = review_of_slip(before, slip_in(*slip).value_or(Spot{}));
  if (before.tally(Tally::mistakes, Scope::battle) < before.stats[Stat::forgiven]) {
    review.words = tr("{first} {second}", {{"first", tr("Forgiven, this once.")}, {"second", review.words}});
  }
  return review;
}

void draw_cell_notes(const Scene& scene, Rect area, const Batch& aim) {
  ui::Canvas& canvas = scene.ui.canvas;
  const View& seen = scene.seen;
  const auto say = [&](const std::string& words, ui::Font font, Colour colour) {
    if (area.height >= 18) {
      area.cut_top(canvas.paragraph(area, words, {font, colour}).height, 3);
    }
  };
  if (aim.objection.empty()) {
    say(deed_text(aim), theme::small_strong, point_colour);
  } else if (seen.is_covered(aim.at) || aim.deed == Deed::chain) {
    say(ui::refusal_text(aim.objection), theme::small, theme::muted);
  }
  if (aim.objection.empty() && is_dangerous(seen, aim)) {
    say(aim.deed == Deed::move ? tr("Ending the round here gets you hit") : tr("This gets you hit by the zone"),
        theme::small_strong, theme::harm);
  }
  if (aim.deed == Deed::chain && aim.at != seen.battle.field.hero) {
    say(tr("{key} only moves here", {{"key", Hands::control(scene.ui, ui::PointerButton::secondary)}}), theme::small,
        theme::muted);
  }
  if (holds(seen.battle.field.sensed, aim.at)) {
    say(tr("You sense a mine here"), theme::small, theme::cyan);
  }
  const auto loot = std::ranges::find(seen.battle.field.loot, aim.at, &Loot::at);
  if (loot != seen.battle.field.loot.end()) {
    const LootSpec& spec = spec_of(scene.rules.loot, loot->kind);
    const std::string gain = boon_text(scene.rules, spec.boon);
    say(tr("{when}: {gain}",
           {{"when", tr(spec.name)},
            {"gain", spec.boon.gain == Gain::energy ? tr("{gain} next round", {{"gain", gain}}) : gain}}),
        theme::small, theme::text);
    say(loot->rounds ? trn("Gone after this round", "Gone after {count} rounds", loot->rounds.value_or(0))
                     : tr("Loot can lie on a mine"),
        theme::small, theme::muted);
  }
}

void draw_lesson(const Scene& scene, Rect area, const Lattice& lattice, const Lesson& lesson) {
  ui::Canvas& canvas = scene.ui.canvas;
  canvas.box(area,
             {.fill = ui::mix(theme::panel, theme::lime, 0.07F), .edge = theme::lime.faded(0.8F), .edge_width = 2});
  Rect inside = area.inset(12, 8);
  if (lesson.deed || lesson.stops) {
    canvas.label(inside.cut_bottom(22), lesson.deed ? Hands::how_to(scene.ui, *lesson.deed) : tr("Press End round"),
                 {theme::strong, theme::lime});
  }
  canvas.paragraph(inside, tr(lesson.blurb), {.font = {.size = 15, .weight = 500}});
  if (lesson.clue && lattice.size.contains(*lesson.clue)) {
    ring_cell(canvas, lattice, *lesson.clue, theme::white);
  }
  if (lesson.deed && lattice.size.contains(lesson.at)) {
    canvas.halo(lattice.rect_of(lesson.at), 8, 12, theme::lime.faded(0.6F));
    ui::tiles::draw_outline(canvas, lattice.rect_of(lesson.at).inset(2), theme::lime, 4);
  }
}

}  // namespace quarters::sweeper
