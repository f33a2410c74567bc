#include "games/sweeper/rules/sweeping.hpp"

#include "games/sweeper/rules/survey.hpp"

namespace quarters::sweeper {
namespace {

constexpr int high_number = 3;

void uncover(View& seen, Spot at, char face) {
  minefield::cell(seen.board, at) = face;
  std::erase_if(seen.battle.field.notes, [&](const Note& note) { return note.at == at; });
  std::erase(seen.battle.field.sensed, at);
  std::erase(seen.battle.round.locked, at);
}

/// Each of these returns whether it was right.
bool seal_cell(View& seen, const Rows& layout, Spot at, Sink& out) {
  const bool is_mine = minefield::cell(layout, at) == minefield::glyph::mine;
  out.emit(event::FlagJudged{at.x, at.y, is_mine});
  if (!is_mine) {
    reveal(seen, layout, at, out);
    return false;
  }
  seen.count(Tally::seals);
  seen.count(Tally::edge_seals, seen.size().neighbours(at).count() < 8 ? 1 : 0);
  seen.count(Tally::linked_seals, minefield::count_around(seen.board, at, glyph::sealed) > 0 ? 1 : 0);
  uncover(seen, at, glyph::sealed);
  return true;
}

bool dig_cell(View& seen, const Rows& layout, Spot at, Sink& out) {
  if (minefield::cell(layout, at) != minefield::glyph::mine) {
    reveal(seen, layout, at, out);
    return true;
  }
  uncover(seen, at, glyph::blasted);
  out.emit(event::CellRevealed{.x = at.x, .y = at.y, .is_mine = true});
  return false;
}

std::optional<Ending> work(View& seen, const Rows& layout, const Batch& batch, Sink& out) {
  if (batch.deed == Deed::chain) {
    seen.count(Tally::chains);
    seen.battle.round.sealing_chains += batch.seals ? 1 : 0;
    seen.battle.round.worked.push_back(batch.at);
  }
  seen.count(Tally::digs, batch.deed == Deed::dig ? 1 : 0);
  for (const Spot at : batch.cells) {
    seen.battle.round.worked.push_back(at);
    if (batch.seals ? seal_cell(seen, layout, at, out) : dig_cell(seen, layout, at, out)) {
      continue;
    }
    seen.count(Tally::mistakes);
    if (seen.tally(Tally::mistakes, Scope::battle) > seen.stats[Stat::forgiven]) {
      return batch.seals ? Ending::wrong_seal : Ending::blast;
    }
  }
  return std::nullopt;
}

}  // namespace

void reveal(View& seen, const Rows& layout, Spot from, Sink& out) {
  cascade(seen.size(), from, [&](Spot at) {
    if (!seen.is_covered(at)) {
      return false;
    }
    const int number = minefield::count_around(layout, at, minefield::glyph::mine);
    uncover(seen, at, minefield::glyph::of(number));
    seen.count(Tally::opened);
    seen.count(Tally::high_numbers, number >= high_number ? 1 : 0);
    out.emit(event::CellRevealed{.x = at.x, .y = at.y, .number = number});
    return number == 0;
  });
}

std::optional<Ending> sweep(View& seen, const Rows& layout, const Batch& batch, Sink& out) {
  pay(seen, batch.cost);
  if (const std::optional<Spot> to = batch.deed == Deed::move ? batch.at : batch.step_to) {
    seen.battle.field.hero = *to;
    seen.count(Tally::moves);
  }
  std::optional<Ending> ending = work(seen, layout, batch, out);
  if (!ending && is_cleared(seen)) {
    ending = Ending::cleared;
  }
  if (!ending && seen.ap + seen.reserve == Points{}) {
    ending = Ending::spent;
  }
  if (ending) {
    end_round(seen, *ending, out);
  }
  return ending;
}

void end_round(const View& seen, Ending ending, Sink& out) {
  out.emit(event::RoundEnd{.round = seen.round(), .reason = ending, .hero = seen.battle.field.hero});
}

void pencil(View& seen, Spot at) {
  std::vector<Note>& notes = seen.battle.field.notes;
  const auto note = std::ranges::find(notes, at, &Note::at);
  if (note == notes.end()) {
    notes.push_back({.at = at});
  } else if (note->mark == Mark::mine) {
    note->mark = Mark::safe;
  } else {
    notes.erase(note);
  }
}

}  // namespace quarters::sweeper
