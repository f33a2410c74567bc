#include "games/mines/screens/lesson.hpp"

#include "games/mines/screens/picture.hpp"
#include "ui/tiles.hpp"

namespace quarters::mines {
namespace {

using minefield::Clue;
using minefield::Proof;

/// Of a proof by two numbers, the one that needs more mines and the one that needs fewer.
std::pair<const Clue&, const Clue&> sides_of(const Proof& proof) {
  const bool is_first_more = proof.clues[0].cells.has(proof.cell) == proof.is_mine;
  return {proof.clues[is_first_more ? 0 : 1], proof.clues[is_first_more ? 1 : 0]};
}

bool is_pair(const Proof& proof) { return proof.clues.size() == 2 && !proof.count; }

std::string one_number_words(const View& seen, const Proof& proof) {
  const Clue& clue = proof.clues.front();
  const int number = seen.at(clue.at) - '0';
  if (proof.is_mine) {
    return trn("This {number} needs {count} more mine, and has only {count} cell left for it.",
               "This {number} needs {count} more mines, and has only {count} cells left for them.", clue.mines,
               {{"number", number}});
  }
  return number == 0
             ? tr("A blank cell touches no mine.")
             : trn("This {count} already touches its mine.", "This {count} already touches its {count} mines.", number);
}

std::string pair_words(const Proof& proof) {
  const auto [more, fewer] = sides_of(proof);
  const int own = cells_beyond(more, fewer).count();
  const ui::Blank shared{"shared", fewer.mines};
  if (proof.is_mine) {
    return trn(
        "A needs {count} more mine, and B allows only {shared} in the cells that they share. The rest must fill "
        "the cells that only A touches.",
        "A needs {count} more mines, and B allows only {shared} in the cells that they share. The rest must fill "
        "the cells that only A touches.",
        more.mines, {shared});
  }
  if (own == 0) {
    return trn("A needs {count} more mine, in a cell that B touches too. That is all that B needs.",
               "A needs {count} more mines, all in cells that B touches too. That is all that B needs.", more.mines);
  }
  return tr(
      "A needs {count} more mines, and the cells that only A touches hold at most {own}. That puts {shared} in the "
      "cells that it "
      "shares with B, which is all that B needs.",
      {{"count", more.mines}, {"own", own}, shared});
}

std::string count_words(const Proof& proof, const minefield::CountArgument& count) {
  const std::string left = trn("{count} mine is left to find.", "{count} mines are left to find.", count.left);
  const std::string supposing =
      proof.is_mine ? tr("Suppose that this cell were safe.") : tr("Suppose that this cell were a mine.");
  std::string trouble = tr("Then no way of meeting the marked numbers would use exactly that many.");
  if (count.fewest > count.left) {
    trouble = proof.clues.empty() ? tr("That would be one too many.")
                                  : tr("Then it would take at least {fewest} to meet the marked numbers too.",
                                       {{"fewest", count.fewest}});
  } else if (count.most < count.left) {
    trouble = tr("Then the covered cells could hold only {most}.", {{"most", count.most}});
  }
  return tr("{first} {second}",
            {{"first", tr("{first} {second}", {{"first", left}, {"second", supposing}})}, {"second", trouble}});
}

std::string reason_words(const View& seen, const Advice& advice, const Proof& proof) {
  if (proof.count) {
    return count_words(proof, *proof.count);
  }
  if (proof.clues.size() <= 2) {
    return is_pair(proof) ? pair_words(proof) : one_number_words(seen, proof);
  }
  const std::string supposing =
      proof.is_mine ? tr("Suppose that this cell were safe.") : tr("Suppose that this cell were a mine.");
  return tr("{first} {second}",
            {{"first", supposing},
             {"second", advice.sequel.broken
                            ? tr("The small marks would follow, and then the crossed number could not be met.")
                            : tr("Then the {count} marked numbers could not all be met, however the mines lay.",
                                 {{"count", std::ssize(proof.clues)}})}});
}

void draw_tag(ui::Canvas& canvas, Rect cell, std::string_view letter, ui::Colour colour) {
  canvas.disc(cell.at(0, 0), 10, colour);
  canvas.label(Rect::around(cell.at(0, 0), 20, 14), letter,
               {{.size = 13, .weight = 800}, theme::ink, ui::Align::centre});
}

void draw_clue(ui::Canvas& canvas, const Viewport& viewport, const Clue& clue, ui::Colour colour, float tint) {
  for (const Spot at : clue.cells) {
    if (viewport.shows(at)) {
      canvas.box(viewport.rect_of(at).inset(1.5F), {.fill = colour.faded(tint), .corner = viewport.cell() * 0.14F});
    }
  }
  if (viewport.shows(clue.at)) {
    ui::tiles::draw_outline(canvas, viewport.rect_of(clue.at), colour);
  }
}

void draw_proof(ui::Canvas& canvas, const Viewport& viewport, const Proof& proof, const Sequel& sequel) {
  if (is_pair(proof)) {
    const auto [more, fewer] = sides_of(proof);
    draw_clue(canvas, viewport, more, theme::amber, 0.26F);
    draw_clue(canvas, viewport, fewer, theme::cyan, 0.22F);
    for (const auto& [at, letter, colour] : {std::tuple{more.at, "A", theme::amber}, {fewer.at, "B", theme::cyan}}) {
      if (viewport.shows(at)) {
        draw_tag(canvas, viewport.rect_of(at), letter, colour);
      }
    }
    return;
  }
  for (const Clue& clue : proof.clues) {
    draw_clue(canvas, viewport, clue, theme::amber, proof.clues.size() > 1 ? 0.1F : 0.26F);
  }
  for (const auto& [at, is_mine] : sequel.marks) {
    if (viewport.shows(at)) {
      canvas.icon(is_mine ? "ui/mine" : "ui/check", viewport.rect_of(at).centre(), viewport.cell() * 0.4F, theme::text);
    }
  }
  if (sequel.broken && viewport.shows(*sequel.broken)) {
    const Rect cell = viewport.rect_of(*sequel.broken);
    ui::tiles::draw_outline(canvas, cell, theme::harm);
    canvas.disc(cell.at(0, 0), 10, theme::harm);
    canvas.icon("ui/cross", cell.at(0, 0), 14, theme::ink);
  }
}

}  // namespace

std::string words_for(const View& seen, const Advice& advice) {
  if (!advice.step) {
    const ui::Blank chance{"chance", chance_text(advice.analysis.chance[advice.safest])};
    if (advice.analysis.chance[advice.safest] == 0) {
      return tr("The marked cell is safe, but the reason is too long to show.");
    }
    return advice.analysis.finding == minefield::Finding::exact
               ? tr("No cell is certainly safe. The marked one is the best guess: it is a mine {chance} of the time.",
                    {chance})
               : tr("This position is too tangled to work out exactly. The marked cell is a mine about {chance} of the "
                    "time.",
                    {chance});
  }
  const Proof& proof = *advice.step;
  const bool is_flagged = seen.at(proof.cell) == glyph::flag;
  const std::string safe =
      is_flagged ? tr("So this flag is wrong: the cell is safe.") : tr("So the ringed cell is safe.");
  const std::string mine =
      seen.blast ? tr("So the cell that you dug had to be a mine.") : tr("So the ringed cell is a mine: flag it.");
  return tr("{first} {second}",
            {{"first", reason_words(seen, advice, proof)}, {"second", proof.is_mine ? mine : safe}});
}

void draw_advice(ui::Canvas& canvas, const Viewport& viewport, const Advice& advice) {
  if (advice.step) {
    draw_proof(canvas, viewport, *advice.step, advice.sequel);
  }
  const Spot target = advice.target();
  if (!viewport.shows(target)) {
    return;
  }
  const Rect cell = viewport.rect_of(target);
  const bool is_mine = advice.step && advice.step->is_mine;
  const ui::Colour sure = is_mine ? theme::rival : theme::lime;
  const ui::Colour colour = advice.step ? sure : theme::amber;
  const char* icon = is_mine ? "ui/mine" : "ui/check";
  canvas.glow(cell.centre(), cell.width * 1.3F, colour.faded(0.45F));
  canvas.disc(cell.centre(), cell.width * 0.46F, theme::ink.faded(0.8F));
  canvas.ring(cell.centre(), cell.width * 0.46F, 3, colour);
  canvas.icon(advice.step ? icon : "ui/dice", cell.centre(), cell.width * 0.52F, colour);
}

}  // namespace quarters::mines
