#include "kernel/json.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <utility>

#include "kernel/error.hpp"
#include "kernel/limits.hpp"
#include "kernel/overloaded.hpp"
#include "kernel/text.hpp"

namespace quarters {
namespace {

using Json = nlohmann::ordered_json;

/// Builds the tree while parsing, so that deep nesting is refused before it can exhaust the stack.
class TreeBuilder final : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return put(Value{}); }
  bool boolean(bool value) override { return put(Value{value}); }
  bool number_integer(number_integer_t value) override { return put(Value{value}); }
  bool number_unsigned(number_unsigned_t value) override {
    // Only seeds and hashes are this large, and both are read from text without loss.
    return put(std::in_range<std::int64_t>(value) ? Value{static_cast<std::int64_t>(value)}
                                                  : Value{std::to_string(value)});
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return put(Value{value}); }
  bool string(string_t& value) override { return put(Value{std::move(value)}); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Value::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Value{Value::Array{}}); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().add(name, {});
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    std::string_view reason = error.what();
    reason.remove_prefix(reason.find("] ") + 2);  // The library's error code means nothing to a user.
    throw Error("not valid JSON: " + std::string(first_characters(reason, 200)));
  }

  Value take() { return std::move(root_); }

 private:
  bool put(Value value) {
    if (++count_ > limits::json_values) {
      throw Error(fmt::format("JSON is past the limit of {} million values", limits::json_values / 1'000'000));
    }
    if (open_.empty()) {
      root_ = std::move(value);
    } else if (auto* items = open_.back().as<Value::Array>()) {
      items->push_back(std::move(value));
    } else if (auto* members = open_.back().as<Value::Object>()) {
      members->back().value = std::move(value);
    }
    return true;
  }

  bool open(Value container) {
    if (open_.size() == limits::nesting) {
      throw Error(fmt::format("JSON is nested past the limit of {} levels", limits::nesting));
    }
    open_.push_back(std::move(container));
    return true;
  }

  bool close() {
    Value done = std::move(open_.back());
    open_.pop_back();
    return put(std::move(done));
  }

  std::vector<Value> open_;
  Value root_;
  std::size_t count_ = 0;
};

/// The double with the fewest digits that narrows back to this float.
double shortest(float number) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  double wide = 0;
  std::from_chars(digits.data(), end, wide);
  return static_cast<float>(wide) == number ? wide : static_cast<double>(number);
}

Json convert(const Value& value) {
  return match(
      value.data(), [](std::monostate) { return Json(); }, [](float number) { return Json(shortest(number)); },
      [](const Value::Array& items) {
        Json::array_t list;
        list.reserve(items.size());
        for (const Value& item : items) {
          list.push_back(convert(item));
        }
        return Json(std::move(list));
      },
      [](const Value::Object& members) {
        // Appending to the map's vector skips a search for each key, which is known to be new.
        Json::object_t table;
        table.reserve(members.size());
        for (const Member& member : members) {
          table.emplace_back(member.key, convert(member.value));
        }
        return Json(std::move(table));
      },
      [](const auto& scalar) { return Json(scalar); });
}

}  // namespace

Value parse_json(std::string_view text) {
  try {
    TreeBuilder builder;
    Json::sax_parse(text, &builder);
    return builder.take();
  } catch (const std::bad_alloc&) {
    throw Error("there is not enough memory to read it");
  }
}

std::string to_json(const Value& value, JsonStyle style) {
  return convert(value).dump(style == JsonStyle::indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace quarters
