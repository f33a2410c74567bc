#include "kernel/rng.hpp"

#include "kernel/error.hpp"
#include "kernel/hash.hpp"
#include "kernel/numerals.hpp"
#include "kernel/text.hpp"

namespace quarters {

Seed Seed::parse(std::string_view typed) {
  const std::string text = decode_text(typed);
  const std::string_view trimmed = trim(text);
  if (trimmed.empty()) {
    throw UsageError("the seed is empty; give a number or any text");
  }
  if (on_one_line(trimmed) != trimmed) {
    throw UsageError("the seed " + in_quotes(trimmed) + " holds a control character, which nobody could type again");
  }
  // Web pages and chats swap in no-break spaces, which look the same and would give another game.
  constexpr std::string_view no_break_space = "\u00A0";
  Seed seed{.text = std::string(trimmed)};
  for (std::size_t at = 0; (at = seed.text.find(no_break_space, at)) != std::string::npos;) {
    seed.text.replace(at, no_break_space.size(), " ");
  }
  return seed;
}

std::uint64_t Seed::number() const {
  return number_in<std::uint64_t>(text).value_or(static_cast<std::uint64_t>(hash_bytes(text)));
}

Rng Rng::stream(const Seed& seed, std::string_view name) {
  return {.counter = scramble(scramble(seed.number()) + static_cast<std::uint64_t>(hash_bytes(name)))};
}

std::uint64_t Rng::next() {
  counter += 0x9E3779B97F4A7C15U;
  return scramble(counter);
}

std::uint64_t Rng::below(std::uint64_t bound) {
  // The lowest 2^64 mod bound draws would favour small results, so they are drawn again.
  const std::uint64_t uneven = (0 - bound) % bound;
  std::uint64_t draw = next();
  while (draw < uneven) {
    draw = next();
  }
  return draw % bound;
}

float Rng::unit() { return static_cast<float>(next() >> 40U) * 0x1p-24F; }

float Rng::between(float low, float high) { return low + ((high - low) * unit()); }

bool Rng::chance(float probability) { return unit() < probability; }

}  // namespace quarters
