// Field lists: a struct names its members once, and that drives table loading, hashing, snapshots and JSON.
//
//   struct Shot {                          struct Gun {
//     int damage = 0;                        Seconds interval;
//     Seconds life;                          static constexpr void fields(auto&& field) {
//     QUARTERS_FIELDS(Shot, damage, life)      field("interval", &Gun::interval, within(0.01, 10));
//   };                                       }
//                                          };
//
// A member left out of the list fails to compile. An absent key keeps the member's default, unless its limit
// rules that default out; so a field added later, whose default means the old behaviour, breaks no old file.
#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "kernel/units.hpp"
#include "kernel/vec2.hpp"

namespace quarters {

/// What a field may hold. On a list or an optional it applies to the contents.
struct Limit {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();
  bool excludes_low = false;
  bool is_required = false;

  [[nodiscard]] constexpr bool allows(double number) const {
    return (excludes_low ? number > low : number >= low) && number <= high;
  }
};

constexpr Limit within(double low, double high) { return {.low = low, .high = high}; }
constexpr Limit above(double low, double high) { return {.low = low, .high = high, .excludes_low = true}; }
constexpr Limit required{.is_required = true};

/// Lists a `Vec2` as two keys of its owner.
struct Pair {
  std::string_view x;
  std::string_view y;
};

/// Working memory that a state keeps only to save allocations. It is never copied, saved or hashed.
template <class T>
class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch& /*other*/) {}
  Scratch(Scratch&&) noexcept = default;
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): nothing is assigned.
  Scratch& operator=(const Scratch& /*other*/) { return *this; }
  Scratch& operator=(Scratch&&) noexcept = default;
  ~Scratch() = default;

  T* operator->() { return &contents_; }
  const T* operator->() const { return &contents_; }
  T& operator*() { return contents_; }
  const T& operator*() const { return contents_; }

 private:
  T contents_;
};

/// An enum declared with `QUARTERS_ENUM`, which is written by name.
template <class T>
concept NamedEnum = std::is_enum_v<T> && requires { enum_names(T{}); };

template <NamedEnum E>
constexpr std::size_t enum_count = enum_names(E{}).size();

template <NamedEnum E>
constexpr std::string_view name_of(E item) {
  return enum_names(item)[static_cast<std::size_t>(item)];
}

template <NamedEnum E>
constexpr std::array<E, enum_count<E>> all_of() {
  std::array<E, enum_count<E>> items{};
  for (std::size_t at = 0; at < items.size(); ++at) {
    items[at] = static_cast<E>(at);
  }
  return items;
}

/// One `T` for each enumerator, written as a table keyed by their names.
template <NamedEnum E, class T>
struct EnumMap {
  std::array<T, enum_count<E>> items{};

  constexpr T& operator[](E key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return items[static_cast<std::size_t>(key)]; }
  bool operator==(const EnumMap&) const = default;
};

template <class T>
struct Entry {
  std::string id;
  T spec;
};

/// Content by id, in the order in which it was written. A mod adds an entry by adding a key.
template <class T>
struct Catalogue {
  std::vector<Entry<T>> entries;

  /// The number of entries if there is none with that id.
  [[nodiscard]] std::size_t place_of(std::string_view id) const {
    std::size_t at = 0;
    while (at < entries.size() && entries[at].id != id) {
      ++at;
    }
    return at;
  }

  [[nodiscard]] const T* find(std::string_view id) const {
    const std::size_t at = place_of(id);
    return at < entries.size() ? &entries[at].spec : nullptr;
  }

  [[nodiscard]] std::vector<std::string_view> ids() const {
    std::vector<std::string_view> names;
    names.reserve(entries.size());
    for (const Entry<T>& entry : entries) {
      names.emplace_back(entry.id);
    }
    return names;
  }
};

/// The id of an entry in another table, written as plain text. The tables' `check` links it to that entry's place, so
/// that nothing looks for it by name after loading.
struct Ref {
  std::string id;
  std::size_t at = 0;
};

template <class T, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
constexpr bool is_enum_map = false;
template <class E, class T>
constexpr bool is_enum_map<EnumMap<E, T>> = true;

template <class T>
constexpr bool is_array = false;
template <class T, std::size_t Size>
constexpr bool is_array<std::array<T, Size>> = true;

template <class T>
concept HasFields = is_enum_map<T> || requires { T::fields([](auto&&...) {}); };

namespace detail {

struct AnyMember {
  template <class T>
  operator T() const;  // NOLINT(google-explicit-constructor): stands in for any member.
};

template <class T, std::size_t... Index>
constexpr bool takes_members(std::index_sequence<Index...> /*members*/) {
  return requires { T{(static_cast<void>(Index), AnyMember{})...}; };
}

template <class T>
constexpr bool lists_every_member() {
  constexpr std::size_t listed = [] {
    std::size_t count = 0;
    T::fields([&](auto&&... /*field*/) { ++count; });
    return count;
  }();
  return !takes_members<T>(std::make_index_sequence<listed + 1>{});
}

}  // namespace detail

/// Calls `visit(name, member, limit)` for each listed field of a struct, `Vec2` or `EnumMap`.
template <class T, class Visit>
void for_each_field(T& object, Visit visit) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Vec2>) {
    visit("x", object.x, Limit{});
    visit("y", object.y, Limit{});
  } else if constexpr (is_enum_map<Plain>) {
    [&]<class E, class Item>(const EnumMap<E, Item>& /*map*/) {
      for (const E key : all_of<E>()) {
        visit(name_of(key), object[key], Limit{});
      }
    }(object);
  } else {
    static_assert(detail::lists_every_member<Plain>(), "a member is missing from this struct's field list");
    Plain::fields([&]<class Name, class Field>(Name name, Field Plain::* member, Limit limit = {}) {
      if constexpr (std::is_same_v<Name, Pair>) {
        visit(name.x, (object.*member).x, limit);
        visit(name.y, (object.*member).y, limit);
      } else if constexpr (!is_a<Field, Scratch>) {
        visit(std::string_view(name), object.*member, limit);
      }
    });
  }
}

}  // namespace quarters

// Applies a macro to each of up to 64 arguments.
#define QUARTERS_PARENS ()
#define QUARTERS_SCAN4(...) __VA_ARGS__
#define QUARTERS_SCAN3(...) QUARTERS_SCAN4(QUARTERS_SCAN4(QUARTERS_SCAN4(QUARTERS_SCAN4(__VA_ARGS__))))
#define QUARTERS_SCAN2(...) QUARTERS_SCAN3(QUARTERS_SCAN3(QUARTERS_SCAN3(QUARTERS_SCAN3(__VA_ARGS__))))
#define QUARTERS_SCAN(...) QUARTERS_SCAN2(QUARTERS_SCAN2(QUARTERS_SCAN2(QUARTERS_SCAN2(__VA_ARGS__))))
#define QUARTERS_NEXT() QUARTERS_STEP
#define QUARTERS_STEP(macro, Type, first, ...) \
  macro(Type, first) __VA_OPT__(QUARTERS_NEXT QUARTERS_PARENS(macro, Type, __VA_ARGS__))
#define QUARTERS_EACH(macro, Type, ...) __VA_OPT__(QUARTERS_SCAN(QUARTERS_STEP(macro, Type, __VA_ARGS__)))

#define QUARTERS_FIELD(Type, name) field(#name, &Type::name);
#define QUARTERS_NAME(Type, name) std::string_view(#name),

/// The field list of a struct whose fields need no limits.
#define QUARTERS_FIELDS(Type, ...) \
  static constexpr void fields([[maybe_unused]] auto&& field) { QUARTERS_EACH(QUARTERS_FIELD, Type, __VA_ARGS__) }

/// Declares an enum together with its names.
#define QUARTERS_ENUM(Type, ...)                  \
  enum class Type : std::uint8_t { __VA_ARGS__ }; \
  constexpr auto enum_names(Type /*any*/) { return std::array{QUARTERS_EACH(QUARTERS_NAME, Type, __VA_ARGS__)}; }
