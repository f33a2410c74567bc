#include "tests/fuzz/harness/mutator.hpp"

#include <algorithm>
#include <cmath>

#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "kernel/toml.hpp"

namespace quarters::fuzz {
namespace {

/// A limit is usually a round number or that of a type.
constexpr auto edges = std::to_array<double>(
    {0,   0,    1,    1,    2,     3,   4,   5,    8,    10,   16,    20,    30,         50,
     60,  64,   99,   100,  255,   256, 360, 600,  1000, 1024, 10000, 65535, 1e5,        1e6,
     1e9, 1e15, 1e30, 3e38, 1e300, 0.5, 0.1, 0.05, 0.01, 1e-3, 1e-9,  1e-40, 2147483647, 4294967295});

Value changed_number(double number, Rng& rng) {
  const double sign = rng.below(5) == 0 ? -1 : 1;
  const std::array choices{number + 1, number - 1, number * 2, number * 10, number / 10, -number};
  return number_value(rng.chance(0.3F) ? rng.pick(choices) : sign * rng.pick(edges));
}

void change_text(std::string& text, Rng& rng) {
  constexpr auto oddities = std::to_array<std::string_view>({"{", "{0}", "%", "\n", "陀", "-1", "nan", "@1", "."});
  const std::size_t at = rng.below(text.size() + 1);
  const std::uint64_t way = rng.below(5);
  if (way == 0 || text.empty()) {
    text.insert(at, rng.pick(oddities));
  } else if (way == 1) {
    text.resize(rng.chance(0.5F) ? 0 : at);
  } else if (way == 2) {
    text += std::string(text).substr(0, 1000);
  } else {
    text[at % text.size()] = rng.pick(text);
  }
}

void change_list(Value::Array& items, Rng& rng) {
  if (items.empty()) {
    items.push_back(rng.chance(0.5F) ? Value::object() : changed_number(0, rng));
    return;
  }
  const std::size_t at = rng.below(items.size());
  const std::uint64_t way = rng.below(5);
  if (way == 0) {
    items.clear();
  } else if (way == 1) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
  } else if (way == 2) {
    std::swap(items[at], items.back());
  } else {
    const Value copy = items[at];
    items.insert(items.end(), way == 3 || to_json(copy).size() > 1000 ? 1 : rng.below(80), copy);
  }
}

void gather(Value& part, std::vector<Value*>& parts, Rng& rng) {
  parts.push_back(&part);
  if (auto* members = part.as<Value::Object>()) {
    for (Member& member : *members) {
      gather(member.value, parts, rng);
    }
  } else if (auto* items = part.as<Value::Array>()) {
    // A long list must not crowd out everything else.
    for (std::size_t taken = 0; taken < std::min<std::size_t>(items->size(), 3); ++taken) {
      gather((*items)[rng.below(items->size())], parts, rng);
    }
  }
}

}  // namespace

std::string in_sections(const Value& tree, const std::string& path) {
  const Value::Object& members = *tree.as<Value::Object>();
  const auto is_table = [](const Member& member) { return member.value.as<Value::Object>() != nullptr; };
  if (members.empty() || path.find('.') != std::string::npos || !std::ranges::all_of(members, is_table)) {
    return (path.empty() ? "" : "[" + path + "]\n") + to_toml(tree);
  }
  std::string text;
  for (const Member& member : members) {
    text += in_sections(member.value, (path.empty() ? "" : path + ".") + member.key);
  }
  return text;
}

Mutator::Mutator(Syntax syntax, std::span<const std::string> seeds) : syntax_(syntax) {
  for (const std::string& seed : seeds) {
    seeds_.push_back(parse_as(syntax, seed).value_or(Value{}));
  }
  for (const Value& seed : seeds_) {
    index(seed);
  }
}

Value number_value(double number) {
  const bool is_whole = std::floor(number) == number && std::abs(number) < 9e18;
  return is_whole ? Value{static_cast<std::int64_t>(number)} : Value{number};
}

std::optional<Value> parse_as(Syntax syntax, std::string_view input) {
  if (syntax == Syntax::bytes) {
    return std::nullopt;
  }
  try {
    return syntax == Syntax::json ? parse_json(input) : parse_toml(input, "");
  } catch (const Error&) {
    return std::nullopt;
  }
}

void Mutator::index(const Value& part) {
  if (const auto* members = part.as<Value::Object>()) {
    for (const Member& member : *members) {
      tables_with_key_[member.key].push_back(&part);
      index(member.value);
    }
  } else if (const auto* items = part.as<Value::Array>()) {
    for (const Value& item : *items) {
      index(item);
    }
  }
}

void Mutator::change_table(Value::Object& members, Rng& rng) const {
  const std::size_t at = rng.below(members.size());
  const auto kin = tables_with_key_.find(members[at].key);
  if (kin == tables_with_key_.end() || rng.below(6) == 0) {
    members.erase(members.begin() + static_cast<std::ptrdiff_t>(at));
    return;
  }
  const Value& donor = *rng.pick(kin->second);
  const std::string key = rng.chance(0.6F) ? members[at].key : rng.pick(*donor.as<Value::Object>()).key;
  std::erase_if(members, [&](const Member& member) { return member.key == key; });
  members.push_back({.key = key, .value = *donor.find(key)});
}

void Mutator::change(Value& part, Rng& rng) const {
  auto* members = part.as<Value::Object>();
  if (members != nullptr && !members->empty()) {
    change_table(*members, rng);
  } else if (auto* items = part.as<Value::Array>()) {
    change_list(*items, rng);
  } else if (auto* flag = part.as<bool>()) {
    *flag = !*flag;
  } else if (syntax_ == Syntax::json && !part.is_null() && rng.below(20) == 0) {
    part = {};
  } else if (auto* text = part.as<std::string>()) {
    change_text(*text, rng);
  } else {
    part = changed_number(part.number().value_or(0), rng);
  }
}

std::optional<std::string> Mutator::mutate(std::string_view input, Rng& rng) const {
  std::optional<Value> tree = parse_as(syntax_, input);
  if (!tree) {
    return std::nullopt;
  }
  std::vector<Value*> parts;
  gather(*tree, parts, rng);
  // A table is one part, but stands for each name in it that could be borrowed.
  Value* chosen = rng.pick(parts);
  for (int tries = rng.chance(0.3F) ? 9 : 0; tries > 0 && chosen->as<Value::Object>() == nullptr; --tries) {
    chosen = rng.pick(parts);
  }
  change(*chosen, rng);
  return syntax_ == Syntax::toml && tree->as<Value::Object>() != nullptr ? in_sections(*tree) : to_json(*tree);
}

}  // namespace quarters::fuzz
