// Any listed type to a value tree with its defaults left out, for text that people read or pass on.
#pragma once

#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters {

template <class T>
Value encode_briefly(const T& object);

namespace detail {

template <class T>
Value encode_changed_fields(const T& object, Value table) {
  const Value usual = encode(T{});
  for_each_field(object, [&](std::string_view name, const auto& member, Limit limit) {
    if (!may_be_absent(member, limit) || to_json(encode(member)) != to_json(*usual.find(name))) {
      table.add(name, encode_briefly(member));
    }
  });
  return table;
}

}  // namespace detail

/// It decodes to the same, provided that no optional member has a value by default.
template <class T>
Value encode_briefly(const T& object) {
  if constexpr (is_a<T, std::optional>) {
    return object ? encode_briefly(*object) : Value{};
  } else if constexpr (is_a<T, std::vector>) {
    Value::Array items;
    for (const auto& item : object) {
      items.push_back(encode_briefly(item));
    }
    return Value{std::move(items)};
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit(
        [](const auto& alternative) {
          Value table = Value::object();
          table.add("type", encode(alternative.type));
          return detail::encode_changed_fields(alternative, std::move(table));
        },
        object);
  } else if constexpr (HasFields<T>) {
    return detail::encode_changed_fields(object, Value::object());
  } else {
    return encode(object);
  }
}

}  // namespace quarters
