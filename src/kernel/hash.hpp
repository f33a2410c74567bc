// A hash of any listed type, the same on every build.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "kernel/fields.hpp"
#include "kernel/text.hpp"

namespace quarters {

enum class Hash : std::uint64_t {};

/// Sixteen hexadecimal digits.
std::string to_hex(Hash hash);

Hash hash_bytes(std::string_view bytes);

/// SplitMix64's finaliser: each input bit moves about half of the output bits.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

namespace detail {

constexpr std::uint64_t chain(std::uint64_t so_far, std::uint64_t next) {
  return scramble((so_far * 0x9E3779B97F4A7C15U) + next + 1);
}

inline std::uint64_t digest_text(std::string_view text) { return static_cast<std::uint64_t>(hash_bytes(text)); }

template <class T>
std::uint64_t digest(const T& object);

struct FieldDigests {
  std::uint64_t name;
  std::uint64_t fallback;
};

/// A field at its default adds nothing, and the order of fields is ignored. So a struct can gain a field, and
/// old replays still verify.
template <class T>
std::uint64_t digest_fields(const T& object) {
  static const std::vector<FieldDigests> fields = [] {
    std::vector<FieldDigests> list;
    const T defaults{};
    for_each_field(defaults, [&](std::string_view name, const auto& member, Limit /*limit*/) {
      list.push_back({.name = digest_text(name), .fallback = digest(member)});
    });
    return list;
  }();
  std::uint64_t sum = 0;
  std::size_t at = 0;
  for_each_field(object, [&](std::string_view /*name*/, const auto& member, Limit /*limit*/) {
    const FieldDigests& field = fields[at++];
    const std::uint64_t bits = digest(member);
    sum += bits == field.fallback ? 0 : chain(field.name, bits);
  });
  return sum;
}

template <class T>
std::uint64_t digest(const T& object) {
  if constexpr (std::is_same_v<T, float>) {
    return std::bit_cast<std::uint32_t>(object);
  } else if constexpr (std::is_same_v<T, double>) {
    return std::bit_cast<std::uint64_t>(object);
  } else if constexpr (NamedEnum<T>) {
    return digest_text(name_of(object));
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return static_cast<std::uint64_t>(object);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return digest_text(object);
  } else if constexpr (std::is_same_v<T, ShortText>) {
    return digest_text(object.view());
  } else if constexpr (std::is_same_v<T, Ref>) {
    return digest_text(object.id);
  } else if constexpr (std::is_same_v<T, Axis>) {
    return static_cast<std::uint8_t>(object.step);
  } else if constexpr (is_a<T, Quantity>) {
    return digest(object.value);
  } else if constexpr (is_a<T, std::optional>) {
    return object ? chain(1, digest(*object)) : 0;
  } else if constexpr (is_a<T, std::vector> || is_array<T>) {
    std::uint64_t so_far = 0;
    for (const auto& item : object) {
      so_far = chain(so_far, digest(item));
    }
    return so_far;
  } else if constexpr (is_a<T, Catalogue>) {
    std::uint64_t so_far = 0;
    for (const auto& entry : object.entries) {
      so_far = chain(chain(so_far, digest(entry.id)), digest(entry.spec));
    }
    return so_far;
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](const auto& held) { return chain(digest_text(held.type), digest(held)); }, object);
  } else {
    return digest_fields(object);
  }
}

}  // namespace detail

template <class T>
Hash hash_of(const T& object) {
  return Hash{detail::chain(0, detail::digest(object))};
}

}  // namespace quarters
