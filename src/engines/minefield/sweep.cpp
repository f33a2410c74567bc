#include "engines/minefield/sweep.hpp"

#include "engines/minefield/solver.hpp"

namespace quarters::minefield {
namespace {

/// Calls `visit(word, cells)` for all that touch these cells, themselves included.
void each_word_near(std::size_t middle, std::size_t stride, Word cells, const auto& visit) {
  for (const std::size_t word : {middle - stride, middle, middle + stride}) {
    visit(word, cells | (cells << 1U) | (cells >> 1U));
    if (stride > 2 && (cells & 1U) != 0) {
      visit(word - 1, cells << 63U);
    }
    if (stride > 2 && (cells >> 63U) != 0) {
      visit(word + 1, cells >> 63U);
    }
  }
}

}  // namespace

void Sweep::Agenda::add(std::size_t word) {
  if (std::exchange(is_listed[word], 1) == 0) {
    words.push_back(static_cast<std::uint32_t>(word));
  }
}

std::size_t Sweep::Agenda::take() {
  const std::size_t word = words.back();
  words.pop_back();
  is_listed[word] = 0;
  return word;
}

Sweep::Sweep(Size size)
    : size_(size),
      inside_(size),
      mines_(size),
      hidden_mines_(size),
      hidden_safe_(size),
      opened_(size),
      live_(size),
      unpaired_(size) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; x += 64) {
      inside_[inside_.word_of({x, y})] = ~Word{0} >> static_cast<unsigned>(std::max(0, 64 - (size.width - x)));
    }
  }
}

void Sweep::start(const Bitboard& mines, Spot first_click) {
  mines_ = mines;
  hidden_mines_ = mines_;
  for (std::size_t word = 0; word < inside_.words(); ++word) {
    hidden_safe_[word] = inside_[word] & ~mines_[word];
  }
  mines_left_ = mines_.count();
  safe_left_ = size_.area() - mines_left_;
  for (Bitboard* plane : {&opened_, &live_, &unpaired_}) {
    plane->clear();
  }
  for (Agenda* agenda : {&singles_, &pairs_}) {
    agenda->words.clear();
    agenda->is_listed.assign(inside_.words(), 0);
  }
  steps_ = {};
  was_cut_short_ = false;
  learn(inside_.word_of(first_click), Bitboard::bit_of(first_click));
}

void Sweep::learn(std::size_t word, Word cells) {
  const Word mines = cells & hidden_mines_[word];
  const Word safe = cells & hidden_safe_[word];
  if ((mines | safe) != 0) {
    hidden_mines_[word] ^= mines;
    hidden_safe_[word] ^= safe;
    opened_[word] |= safe;
    mines_left_ -= count_bits(mines);
    safe_left_ -= count_bits(safe);
    disturb(word, mines | safe);
  }
}

void Sweep::learn(Spot centre, Patch cells) {
  patch::each_bit(cells, [&](int bit) {
    const Spot at = patch::spot_at(centre, bit);
    learn(inside_.word_of(at), Bitboard::bit_of(at));
  });
}

void Sweep::disturb(std::size_t word, Word cells) {
  each_word_near(word, inside_.stride(), cells, [&](std::size_t near, Word touched) {
    if (const Word numbers = touched & opened_[near]; numbers != 0) {
      unpaired_[near] |= numbers;
      singles_.add(near);
    }
  });
}

void Sweep::flip(Spot at) {
  const int change = mines_.has(at) ? -1 : 1;
  mines_left_ += change;
  safe_left_ -= change;
  for (Bitboard* plane : {&mines_, &hidden_mines_, &hidden_safe_}) {
    plane->flip(at);
  }
  disturb(inside_.word_of(at), Bitboard::bit_of(at));
}

bool Sweep::run(Logic logic, Budget& budget) {
  constexpr int cost_of_a_word = 4;
  while (mines_left_ > 0 && safe_left_ > 0) {
    if (!singles_.words.empty()) {
      budget.spend(cost_of_a_word);
      read_singles(singles_.take());
    } else if (logic >= Logic::pair && read_a_pair(budget)) {
      ++steps_[Logic::pair];
    } else if (logic >= Logic::counting && count(budget)) {
      ++steps_[Logic::counting];
    } else {
      return false;
    }
  }
  return true;
}

void Sweep::read_singles(std::size_t word) {
  const Word by_mines = hidden_mines_.near(word);
  const Word by_safe = hidden_safe_.near(word);
  live_[word] = opened_[word] & by_mines & by_safe;
  if ((live_[word] & unpaired_[word]) != 0) {
    pairs_.add(word);
  }
  if (const Word settled = opened_[word] & (by_mines ^ by_safe); settled != 0) {
    each_word_near(word, inside_.stride(), settled, [&](std::size_t near, Word cells) { learn(near, cells); });
  }
}

bool Sweep::read_a_pair(Budget& budget) {
  constexpr int cost_of_a_number = 10;
  while (!pairs_.words.empty()) {
    const std::size_t word = pairs_.words.back();
    const Word waiting = live_[word] & unpaired_[word];
    if (waiting == 0) {
      pairs_.take();
      continue;
    }
    budget.spend(cost_of_a_number);
    const Spot at = inside_.spot_of(word, std::countr_zero(waiting));
    if (read_pairs_at(at)) {
      return true;
    }
    unpaired_.flip(at);
  }
  return false;
}

bool Sweep::read_pairs_at(Spot at) {
  const Patch mines = hidden_mines_.patch_at(at);
  const Patch safe = hidden_safe_.patch_at(at);
  Patch settled{};
  patch::each_bit(live_.patch_at(at) & patch::partners, [&](int partner) {
    const Patch own = patch::own_block - patch::block_at(partner);
    const Patch theirs = patch::block_at(partner) - patch::own_block;
    if (is_empty((own & safe) | (theirs & mines)) || is_empty((own & mines) | (theirs & safe))) {
      settled = settled | ((own | theirs) & (mines | safe));
    }
  });
  learn(at, settled);
  return !is_empty(settled);
}

bool Sweep::count(Budget& budget) {
  constexpr int cost_of_a_cell = 16;
  if (!budget.spend(cost_of_a_cell * size_.area())) {
    was_cut_short_ = true;
    return false;
  }
  // Whatever is settled and says nothing more can pass for safe, with its mines taken off the numbers and the total.
  Position position{.faces = Grid(size_, Face::safe), .mines = mines_left_};
  for (const Spot at : size_) {
    if (live_.has(at)) {
      position.faces[at] = face_of(minefield::count(hidden_mines_.patch_at(at) & patch::own_block));
    } else if (hidden_mines_.has(at) || hidden_safe_.has(at)) {
      position.faces[at] = Face::covered;
    }
  }
  const Analysis analysis = analyse(std::move(position));
  budget.spend(analysis.work.value);
  was_cut_short_ = was_cut_short_ || analysis.finding != Finding::exact;
  const int before = mines_left_ + safe_left_;
  for (const Spot at : size_) {
    if (analysis.known.faces[at] != Face::covered) {
      learn(inside_.word_of(at), Bitboard::bit_of(at));
    }
  }
  return mines_left_ + safe_left_ < before;
}

Bitboard bits_of(const Layout& layout) {
  Bitboard mines(layout.size());
  for (const Spot at : layout.size()) {
    if (layout[at] == Ground::mine) {
      mines.flip(at);
    }
  }
  return mines;
}

std::optional<bool> is_solvable(const Layout& layout, Spot first_click) {
  if (layout[first_click] == Ground::mine) {
    return false;
  }
  Budget budget(usual_budget * 100);
  Sweep sweep(layout.size());
  sweep.start(bits_of(layout), first_click);
  const bool is_solved = sweep.run(Logic::counting, budget);
  return is_solved || !sweep.was_cut_short() ? std::optional(is_solved) : std::nullopt;
}

}  // namespace quarters::minefield
