// Any listed type to a value tree.
#pragma once

#include <cstdint>
#include <string>

#include "kernel/fields.hpp"
#include "kernel/text.hpp"
#include "kernel/value.hpp"

namespace quarters {

template <class T>
Value encode(const T& object);

namespace detail {

template <class T>
Value encode_fields(const T& object, Value table) {
  for_each_field(object,
                 [&](std::string_view name, const auto& member, Limit /*limit*/) { table.add(name, encode(member)); });
  return table;
}

}  // namespace detail

/// A variant becomes its alternative's fields, with the alternative's `type` first.
template <class T>
Value encode(const T& object) {
  if constexpr (std::is_same_v<T, Value>) {
    return object;
  } else if constexpr (std::is_same_v<T, bool> || std::is_floating_point_v<T>) {
    return Value{object};
  } else if constexpr (std::is_same_v<T, std::uint64_t>) {
    return Value{std::to_string(object)};  // As text, because many JSON readers keep only 53 bits.
  } else if constexpr (std::is_integral_v<T>) {
    return Value{std::int64_t{object}};
  } else if constexpr (NamedEnum<T>) {
    return encode(name_of(object));
  } else if constexpr (std::is_enum_v<T>) {
    return encode(static_cast<std::underlying_type_t<T>>(object));
  } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
    return Value{std::string(object)};
  } else if constexpr (std::is_same_v<T, ShortText>) {
    return encode(object.view());
  } else if constexpr (std::is_same_v<T, Ref>) {
    return encode(object.id);
  } else if constexpr (std::is_same_v<T, Axis>) {
    return Value{object.position()};
  } else if constexpr (is_a<T, Quantity>) {
    return encode(object.value);
  } else if constexpr (is_a<T, std::optional>) {
    return object ? encode(*object) : Value{};
  } else if constexpr (is_a<T, std::vector> || is_array<T>) {
    Value::Array items;
    items.reserve(object.size());
    for (const auto& item : object) {
      items.push_back(encode(item));
    }
    return Value{std::move(items)};
  } else if constexpr (is_a<T, Catalogue>) {
    Value table = Value::object();
    for (const auto& entry : object.entries) {
      table.add(entry.id, encode(entry.spec));
    }
    return table;
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit(
        [](const auto& alternative) {
          Value table = Value::object();
          table.add("type", encode(alternative.type));
          return detail::encode_fields(alternative, std::move(table));
        },
        object);
  } else {
    return detail::encode_fields(object, Value::object());
  }
}

}  // namespace quarters
