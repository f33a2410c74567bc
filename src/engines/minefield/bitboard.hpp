// One bit for each cell of a board, with a margin of empty bits all round so that no shift needs a bounds check.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engines/minefield/grid.hpp"

namespace quarters::minefield {

using Word = std::uint64_t;

/// `std::popcount` is a library call where the processor's own instruction cannot be assumed.
constexpr int count_bits(Word word) {
  word -= (word >> 1U) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
  return static_cast<int>((((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
}

/// The 7 × 7 cells around one, eight bits to a row: all that two neighbouring numbers can touch.
enum class Patch : Word {};

constexpr Patch operator&(Patch a, Patch b) { return Patch{static_cast<Word>(a) & static_cast<Word>(b)}; }
constexpr Patch operator|(Patch a, Patch b) { return Patch{static_cast<Word>(a) | static_cast<Word>(b)}; }
constexpr Patch operator-(Patch a, Patch b) { return Patch{static_cast<Word>(a) & ~static_cast<Word>(b)}; }
constexpr bool is_empty(Patch patch) { return patch == Patch{}; }
constexpr int count(Patch patch) { return count_bits(static_cast<Word>(patch)); }

namespace patch {

constexpr int middle = 27;
/// The cells that touch the one at that bit, and itself.
constexpr Patch block_at(int bit) { return Patch{Word{0x070707} << static_cast<unsigned>(bit - 9)}; }
constexpr Patch own_block = block_at(middle);
/// Where a number can share a cell with the one in the middle.
constexpr Patch partners = Patch{Word{0x1F1F1B1F1F} << 9U};

constexpr Spot spot_at(Spot centre, int bit) { return {centre.x + (bit % 8) - 3, centre.y + (bit / 8) - 3}; }

void each_bit(Patch patch, const auto& visit) {
  for (auto bits = static_cast<Word>(patch); bits != 0; bits &= bits - 1) {
    visit(std::countr_zero(bits));
  }
}

}  // namespace patch

class Bitboard {
 public:
  explicit Bitboard(Size size)
      : stride_((static_cast<std::size_t>(size.width + 63) / 64) + 1),
        words_((stride_ * static_cast<std::size_t>(size.height + (2 * margin))) + 2) {}

  /// From a word to the one below it.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::size_t words() const { return words_.size(); }
  Word& operator[](std::size_t word) { return words_[word]; }
  Word operator[](std::size_t word) const { return words_[word]; }

  [[nodiscard]] std::size_t word_of(Spot at) const {
    return (stride_ * static_cast<std::size_t>(at.y + margin)) + (static_cast<std::size_t>(at.x + 64) / 64);
  }
  static constexpr Word bit_of(Spot at) { return Word{1} << (static_cast<unsigned>(at.x) % 64); }
  [[nodiscard]] Spot spot_of(std::size_t word, int bit) const {
    return {(64 * (static_cast<int>(word % stride_) - 1)) + bit, static_cast<int>(word / stride_) - margin};
  }

  [[nodiscard]] bool has(Spot at) const { return (words_[word_of(at)] & bit_of(at)) != 0; }
  void flip(Spot at) { words_[word_of(at)] ^= bit_of(at); }
  void clear() { std::ranges::fill(words_, 0); }
  [[nodiscard]] int count() const {
    int cells = 0;
    for (const Word word : words_) {
      cells += count_bits(word);
    }
    return cells;
  }

  /// The cells of a word that touch a set bit, or are one.
  [[nodiscard]] Word near(std::size_t word) const {
    const Word own = column(word);
    return own | (own << 1U) | (own >> 1U) | (column(word - 1) >> 63U) | (column(word + 1) << 63U);
  }

  [[nodiscard]] Patch patch_at(Spot centre) const {
    const unsigned shift = static_cast<unsigned>(centre.x + 61) % 64;
    std::size_t word = word_of({centre.x - 3, centre.y - 3});
    Word bits = 0;
    for (unsigned row = 0; row < 7; ++row, word += stride_) {
      bits |= (((words_[word] >> shift) | ((words_[word + 1] << 1U) << (63 - shift))) & 0x7FU) << (8 * row);
    }
    return Patch{bits};
  }

  /// In row order.
  void list(std::vector<Spot>& spots) const {
    spots.clear();
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (Word bits = words_[word]; bits != 0; bits &= bits - 1) {
        spots.push_back(spot_of(word, std::countr_zero(bits)));
      }
    }
  }

 private:
  static constexpr int margin = 3;

  [[nodiscard]] Word column(std::size_t word) const {
    return words_[word - stride_] | words_[word] | words_[word + stride_];
  }

  std::size_t stride_;
  std::vector<Word> words_;
};

}  // namespace quarters::minefield
