#include "kernel/value.hpp"

#include <fmt/core.h>

#include <utility>

#include "kernel/overloaded.hpp"
#include "kernel/text.hpp"

namespace quarters {

std::string Place::prefix() const {
  if (!source) {
    return "";
  }
  return line == 0 ? *source + ": " : fmt::format("{}:{}: ", *source, line);
}

Value::Value() = default;
Value::Value(Data data, Place place) : data_(std::move(data)), place_(std::move(place)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::object() { return Value{Object{}}; }

std::optional<double> Value::number() const {
  if (const auto* whole = as<std::int64_t>()) {
    return static_cast<double>(*whole);
  }
  if (const auto* single = as<float>()) {
    return static_cast<double>(*single);
  }
  if (const auto* real = as<double>()) {
    return *real;
  }
  return std::nullopt;
}

const Value* Value::find(std::string_view key) const {
  if (const auto* members = as<Object>()) {
    for (const Member& member : *members) {
      if (member.key == key) {
        return &member.value;
      }
    }
  }
  return nullptr;
}

Value* Value::find(std::string_view key) { return const_cast<Value*>(std::as_const(*this).find(key)); }

void Value::add(std::string_view key, Value value) {
  std::get<Object>(data_).push_back({.key = std::string(key), .value = std::move(value)});
}

std::string Value::describe() const {
  return match(
      data_, [](std::monostate) -> std::string { return "null"; },
      [](const std::string& text) { return in_quotes(text); }, [](const Array&) -> std::string { return "a list"; },
      [](const Object&) -> std::string { return "a table"; }, [](auto scalar) { return fmt::format("{}", scalar); });
}

}  // namespace quarters
