#include "kernel/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"
#include "kernel/text.hpp"

namespace quarters {
namespace {

using Source = std::shared_ptr<const std::string>;

[[noreturn]] void refuse_nesting(const Place& place) {
  throw Error(fmt::format("{}nested past the limit of {} levels", place.prefix(), limits::nesting));
}

/// The length of the comment or string that `text` starts with, or else 1.
std::size_t token_length(std::string_view text) {
  if (text[0] == '#') {
    return std::min(text.find('\n'), text.size());
  }
  if (text[0] != '"' && text[0] != '\'') {
    return 1;
  }
  const bool multiline = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view mark = text.substr(0, multiline ? 3 : 1);
  std::size_t at = mark.size();
  while (at < text.size() && !text.substr(at).starts_with(mark)) {
    at += text[0] == '"' && text[at] == '\\' ? 2U : 1U;
  }
  at = std::min(at + mark.size(), text.size());
  return multiline ? std::min(text.find_first_not_of(text[0], at), text.size()) : at;
}

/// toml++ has a limit of its own on nested brackets, and recurses without any over the parts of a dotted key.
void refuse_deep_text(std::string_view text, const Source& source) {
  std::size_t dots = 0;
  std::size_t brackets = 0;
  for (std::size_t at = 0; at < text.size(); at += token_length(text.substr(at))) {
    const char mark = text[at];
    if (mark == '\n' || mark == '=' || mark == ',') {
      dots = 0;
    } else if (mark == '.') {
      ++dots;
    } else if (mark == '[' || mark == '{') {
      ++brackets;
    } else if ((mark == ']' || mark == '}') && brackets > 0) {
      --brackets;
    }
    if (std::max(dots, brackets) > limits::nesting) {
      const auto line = static_cast<std::uint32_t>(std::ranges::count(text.substr(0, at), '\n') + 1);
      refuse_nesting({.source = source, .line = line});
    }
  }
}

Value convert(const toml::node& node, const Source& source, std::size_t depth) {
  const Place place{.source = source, .line = node.source().begin.line};
  if (depth > limits::nesting) {
    refuse_nesting(place);
  }
  if (const toml::table* table = node.as_table()) {
    Value::Object members;
    for (const auto& [key, child] : *table) {
      members.push_back({.key = std::string(key.str()), .value = convert(child, source, depth + 1)});
    }
    // toml++ sorts keys by name, but content is shown in the order that its author wrote it.
    std::ranges::sort(members, {},
                      [](const Member& member) { return std::tie(member.value.place().line, member.key); });
    return Value{std::move(members), place};
  }
  if (const toml::array* array = node.as_array()) {
    Value::Array items;
    for (const toml::node& child : *array) {
      items.push_back(convert(child, source, depth + 1));
    }
    return Value{std::move(items), place};
  }
  if (const auto* text = node.as_string()) {
    return Value{text->get(), place};
  }
  if (const auto* whole = node.as_integer()) {
    return Value{whole->get(), place};
  }
  if (const auto* real = node.as_floating_point()) {
    return Value{real->get(), place};
  }
  if (const auto* flag = node.as_boolean()) {
    return Value{flag->get(), place};
  }
  throw Error(place.prefix() + "no table takes a date or a time");
}

/// JSON spells scalars as TOML does, except that it leaves the delete character bare.
std::string scalar_text(const Value& value) { return join(split(to_json(value), '\x7F'), "\\u007F"); }

std::string on_one_line(const Value& value) {
  std::vector<std::string> pieces;
  if (const auto* members = value.as<Value::Object>()) {
    for (const Member& member : *members) {
      pieces.push_back(toml_key(member.key) + " = " + on_one_line(member.value));
    }
    return fmt::format("{{ {} }}", fmt::join(pieces, ", "));
  }
  if (const auto* items = value.as<Value::Array>()) {
    std::ranges::transform(*items, std::back_inserter(pieces), on_one_line);
    return fmt::format("[{}]", fmt::join(pieces, ", "));
  }
  return scalar_text(value);
}

}  // namespace

std::string toml_key(std::string_view key) {
  constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  return !key.empty() && key.find_first_not_of(bare) == std::string::npos ? std::string(key)
                                                                          : scalar_text(Value{std::string(key)});
}

std::string to_toml(const Value& table) {
  std::string text;
  for (const Member& member : *table.as<Value::Object>()) {
    const auto* items = member.value.as<Value::Array>();
    if (items == nullptr || items->empty()) {
      text += fmt::format("{} = {}\n", member.key, on_one_line(member.value));
      continue;
    }
    text += member.key + " = [\n";
    for (const Value& item : *items) {
      text += fmt::format("  {},\n", on_one_line(item));
    }
    text += "]\n";
  }
  return text;
}

Value parse_toml(std::string_view bytes, const std::string& source) {
  const auto shared_source = std::make_shared<const std::string>(source);
  const std::string text = decode_text(bytes);
  refuse_deep_text(text, shared_source);
  try {
    return convert(toml::parse(text), shared_source, 0);
  } catch (const toml::parse_error& error) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const std::size_t line = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
    throw Error(
        fmt::format("{}:{}: cannot read {}: {}", source, line, in_quotes(trim(lines[line - 1])), error.description()));
  }
}

}  // namespace quarters
