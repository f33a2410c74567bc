// A value tree to any listed type, validated.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "kernel/decoder.hpp"
#include "kernel/text.hpp"

namespace quarters {
namespace detail {

template <class T>
void read(Decoder& decoder, const Value& value, T& into, Limit limit);

template <class T, class Read>
void keep(T& into, const std::optional<Read>& read) {
  if (read) {
    into = static_cast<T>(*read);
  }
}

/// The limit, narrowed to what the type can hold and what a double can count exactly.
template <class T>
constexpr Limit fitting(Limit limit) {
  constexpr double exact = 9007199254740992.;
  limit.low = std::max({limit.low, static_cast<double>(std::numeric_limits<T>::min()), -exact});
  limit.high = std::min({limit.high, static_cast<double>(std::numeric_limits<T>::max()), exact});
  return limit;
}

template <class T>
bool may_be_absent(const T& fallback, Limit limit) {
  if constexpr (is_a<T, Quantity>) {
    return may_be_absent(fallback.value, limit);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return !limit.is_required && limit.allows(static_cast<double>(fallback));
  } else {
    return !limit.is_required;
  }
}

template <class T>
void read_fields(Decoder& decoder, const Value& value, T& into, std::vector<std::string_view> known) {
  const Value::Object* members = decoder.table(value);
  if (members == nullptr) {
    return;
  }
  const std::size_t problems_before = decoder.problem_count();
  for_each_field(into, [&](std::string_view name, auto& member, Limit limit) {
    known.push_back(name);
    const Decoder::Step step(decoder, name);
    if (const Value* given = value.find(name)) {
      read(decoder, *given, member, limit);
    } else if (!may_be_absent(member, limit)) {
      decoder.report_missing(value, limit);
    }
  });
  decoder.refuse_other_keys(*members, known);
  if constexpr (requires(Complaints& complaints) { into.check(complaints); }) {
    if (decoder.problem_count() == problems_before) {
      Complaints complaints(decoder, value);
      into.check(complaints);
    }
  }
}

template <class... Alternatives>
void read_variant(Decoder& decoder, const Value& value, std::variant<Alternatives...>& into) {
  if (decoder.table(value) == nullptr) {
    return;
  }
  constexpr std::array names{Alternatives::type...};
  std::optional<std::size_t> chosen;
  {
    const Decoder::Step step(decoder, "type");
    if (const Value* type = value.find("type")) {
      chosen = decoder.choice(*type, names);
    } else {
      decoder.report(value, "is missing; choose from " + join(names, ", "));
    }
  }
  std::size_t at = 0;
  ((chosen == at++ ? read_fields(decoder, value, into.template emplace<Alternatives>(), {"type"}) : void()), ...);
}

template <class T>
void read_list(Decoder& decoder, const Value& value, T& into, Limit limit) {
  const Value::Array* items = decoder.list(value, is_array<T> ? std::optional(into.size()) : std::nullopt);
  if (items == nullptr) {
    return;
  }
  if constexpr (!is_array<T>) {
    into.clear();
    into.resize(items->size());
  }
  for (std::size_t at = 0; at < items->size(); ++at) {
    const std::string index = std::to_string(at);
    const Decoder::Step step(decoder, index);
    read(decoder, (*items)[at], into[at], limit);
  }
}

template <class T>
void read_catalogue(Decoder& decoder, const Value& value, Catalogue<T>& into) {
  if (const Value::Object* members = decoder.table(value)) {
    decoder.refuse_repeated_keys(*members);
    into.entries.clear();
    for (const Member& member : *members) {
      const Decoder::Step step(decoder, member.key);
      Entry<T>& entry = into.entries.emplace_back();
      entry.id = member.key;
      read(decoder, member.value, entry.spec, {});
    }
  }
}

template <class T>
void read(Decoder& decoder, const Value& value, T& into, Limit limit) {
  if constexpr (std::is_same_v<T, Value>) {
    into = value;
  } else if constexpr (std::is_same_v<T, bool>) {
    keep(into, decoder.flag(value));
  } else if constexpr (std::is_same_v<T, float>) {
    keep(into, decoder.single(value, limit));
  } else if constexpr (std::is_same_v<T, double>) {
    keep(into, decoder.real(value, limit));
  } else if constexpr (std::is_same_v<T, std::uint64_t>) {
    keep(into, decoder.bits(value));
  } else if constexpr (std::is_integral_v<T>) {
    keep(into, decoder.whole(value, fitting<T>(limit)));
  } else if constexpr (NamedEnum<T>) {
    keep(into, decoder.choice(value, enum_names(into)));
  } else if constexpr (std::is_enum_v<T>) {
    std::underlying_type_t<T> number{};
    read(decoder, value, number, limit);
    into = T{number};
  } else if constexpr (std::is_same_v<T, std::string>) {
    keep(into, decoder.text(value));
  } else if constexpr (std::is_same_v<T, ShortText>) {
    keep(into, decoder.text(value, ShortText::capacity));
  } else if constexpr (std::is_same_v<T, Ref>) {
    keep(into.id, decoder.text(value));
  } else if constexpr (std::is_same_v<T, Axis>) {
    into = Axis::nearest(decoder.single(value, within(-1, 1)).value_or(0));
  } else if constexpr (is_a<T, Quantity>) {
    read(decoder, value, into.value, limit);
  } else if constexpr (is_a<T, std::optional>) {
    into.reset();
    if (!value.is_null()) {
      read(decoder, value, into.emplace(), limit);
    }
  } else if constexpr (is_a<T, std::vector> || is_array<T>) {
    read_list(decoder, value, into, limit);
  } else if constexpr (is_a<T, Catalogue>) {
    read_catalogue(decoder, value, into);
  } else if constexpr (is_a<T, std::variant>) {
    read_variant(decoder, value, into);
  } else {
    read_fields(decoder, value, into, {});
  }
}

}  // namespace detail

/// Throws an `Error` that lists every problem, each with its place, key and allowed range.
template <class T>
T decode(const Value& value) {
  Decoder decoder;
  T object{};
  detail::read(decoder, value, object, {});
  decoder.finish();
  return object;
}

}  // namespace quarters
