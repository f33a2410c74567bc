#include "kernel/tables.hpp"

#include <map>

#include "kernel/error.hpp"
#include "kernel/limits.hpp"
#include "kernel/numerals.hpp"
#include "kernel/text.hpp"
#include "kernel/toml.hpp"

namespace quarters {
namespace {

/// A table of another `type` has other keys, and a mod could not take the old ones away.
bool changes_type(const Value& base, const Value& over) {
  const Value* before = base.find("type");
  const Value* after = over.find("type");
  return before != nullptr && after != nullptr && before->describe() != after->describe();
}

void overlay(Value& base, Value over) {
  auto* members = base.as<Value::Object>();
  auto* changes = over.as<Value::Object>();
  if (members == nullptr || changes == nullptr || changes_type(base, over)) {
    base = std::move(over);
    return;
  }
  std::map<std::string, std::size_t> positions;
  for (std::size_t at = 0; at < members->size(); ++at) {
    positions.emplace((*members)[at].key, at);
  }
  for (Member& change : *changes) {
    if (const auto known = positions.find(change.key); known != positions.end()) {
      overlay((*members)[known->second].value, std::move(change.value));
    } else {
      members->push_back(std::move(change));
    }
  }
}

/// The member or item that `key` names, made if the table lacks it so that decoding can judge the key.
Value& step_into(Value& owner, std::string_view key, const Place& place) {
  if (auto* items = owner.as<Value::Array>()) {
    const std::size_t index = number_in<std::size_t>(key).value_or(items->size());
    if (index >= items->size()) {
      throw Error(place.prefix() + in_quotes(key) + " is no item of a list of " + std::to_string(items->size()));
    }
    return (*items)[index];
  }
  auto* members = owner.as<Value::Object>();
  if (members == nullptr) {
    throw Error(place.prefix() + owner.describe() + " has no key " + in_quotes(key));
  }
  if (Value* member = owner.find(key)) {
    return *member;
  }
  owner.add(key, Value{Value::Object{}, place});
  return members->back().value;
}

void apply_tune(Value& tables, const Tune& tune) {
  const Place place{.source = std::make_shared<const std::string>("tune " + in_quotes(tune.path))};
  const std::vector<std::string_view> keys = split(tune.path, '.');
  if (keys.size() < 2 || keys.size() > limits::nesting) {
    throw UsageError(place.prefix() + "name a table and a key, such as tuning.arena_radius");
  }
  Value* target = &tables;
  for (const std::string_view key : keys) {
    target = &step_into(*target, key, place);
  }
  overlay(*target, Value{tune.value.data(), place});
}

}  // namespace

Tune Tune::parse(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw UsageError("--tune takes TABLE.KEY=VALUE, not " + in_quotes(assignment));
  }
  const std::string text(trim(assignment.substr(equals + 1)));
  Tune tune{.path = std::string(trim(assignment.substr(0, equals))), .value = Value{text}};
  try {
    const Value table = parse_toml("value = " + text, "--tune");
    if (const Value* value = table.find("value")) {
      tune.value = *value;
    }
  } catch (const Error&) {
    return tune;  // A bare word is text: shells eat the quotes that TOML wants.
  }
  return tune;
}

Value merge_tables(const std::vector<TableFile>& files, const std::vector<Tune>& tunes) {
  Value tables = Value::object();
  std::string problems;
  for (const TableFile& file : files) {
    try {
      Value layer = Value::object();
      layer.add(file.table, parse_toml(file.bytes, file.source));
      overlay(tables, std::move(layer));
    } catch (const Error& error) {
      problems += problems.empty() ? "" : "\n";
      problems += error.what();
    }
  }
  if (!problems.empty()) {
    throw Error(problems);
  }
  for (const Tune& tune : tunes) {
    apply_tune(tables, tune);
  }
  return tables;
}

}  // namespace quarters
