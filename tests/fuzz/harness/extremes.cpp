#include "tests/fuzz/harness/extremes.hpp"

#include <map>
#include <ranges>
#include <set>

#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "kernel/numerals.hpp"
#include "kernel/text.hpp"
#include "tests/fuzz/harness/mutator.hpp"

namespace quarters::fuzz {
namespace {

/// A table has the same keys in each of its hundred entries.
constexpr int most_namesakes = 3;
constexpr std::size_t most_names_tried = 20;

/// What follows those words in the first line of the message.
std::string_view after(std::string_view message, std::string_view words) {
  message = message.substr(0, message.find('\n'));
  const std::size_t at = message.rfind(words);
  return at == std::string_view::npos ? "" : message.substr(at + words.size());
}

/// The game and the phase, if the tree is a save. A key may matter in only one of them.
std::string occasion_of(const Value& tree) {
  std::string occasion;
  const auto* members = tree.as<Value::Object>();
  for (const Member& member : members != nullptr ? std::span(*members) : std::span<const Member>()) {
    occasion += member.key == "game" || member.key == "phase" ? member.value.describe() : occasion_of(member.value);
  }
  return occasion;
}

class Sweep {
 public:
  Sweep(const Target& target, int stride, const std::function<void(const std::string&)>& announce)
      : target_(target), stride_(stride), announce_(announce) {}

  void go_through(Value seed) {
    tree_ = std::move(seed);
    occasion_ = occasion_of(tree_);
    descend(tree_);
  }

  SweepCounts counts;

 private:
  void descend(Value& part) {
    if (auto* members = part.as<Value::Object>()) {
      for (Member& member : *members) {
        path_.push_back(member.key);
        descend(member.value);
        path_.pop_back();
      }
      return;
    }
    if (is_due(part)) {
      ++counts.keys;
      vary(part);
    }
    auto* items = part.as<Value::Array>();
    for (Value& item : items != nullptr ? std::span(*items) : std::span<Value>()) {
      descend(item);
    }
  }

  bool is_due(const Value& part) {
    const std::span<const std::string> path = path_;
    const std::size_t two = std::min<std::size_t>(2, path.size());
    const std::string key = occasion_ + join(path.first(two), ".") + (part.as<Value::Array>() != nullptr ? "[]" : ":");
    return ++tried_[key + join(path.last(two), ".")] == 1 && ++tried_[key + "*." + path.back()] <= most_namesakes &&
           passed_++ % stride_ == 0;
  }

  void vary(Value& part) {
    if (const auto* items = part.as<Value::Array>()) {
      Value::Array longer = *items;
      longer.insert(longer.end(), items->empty() ? 0 : 40, items->empty() ? Value{} : items->back());
      attempt(part, Value{std::move(longer)});
      attempt(part, Value{Value::Array{}});
    } else if (const auto* flag = part.as<bool>()) {
      attempt(part, Value{!*flag});
    } else if (part.as<std::string>() != nullptr) {
      vary_text(part);
    } else {
      vary_number(part);
    }
  }

  void vary_text(Value& part) {
    attempt(part, Value{std::string()});
    const std::string refusal = attempt(part, Value{std::string(24, '?')});
    for (const std::string_view name :
         split(after(refusal, "choose from "), ',') | std::views::take(most_names_tried)) {
      if (!name.empty()) {
        attempt(part, Value{std::string(trim(name))});
      }
    }
  }

  /// Also for a null, which may stand for one.
  void vary_number(Value& part) {
    const double now = part.number().value_or(0);
    const std::string refusal = attempt(part, Value{1e30});
    const std::vector<std::string_view> words = split(after(refusal, "allowed: "), ' ');
    const bool excludes_low = words.front() == "more";
    const double low = excludes_low ? number_in<double>(split(words[2], ',').front()).value_or(0) + 1e-6
                                    : number_in<double>(words.front()).value_or(-1e30);
    const double high = number_in<double>(words.back()).value_or(1e9);
    for (const double number : std::set{low, high, 0., now + 1}) {
      if (number >= low && number <= high && part.number() != number) {
        attempt(part, number_value(number));
      }
    }
  }

  /// Returns the refusal, if there is one.
  std::string attempt(Value& part, Value changed) {
    announce_(occasion_ + " " + join(path_, ".") + " = " + changed.describe());
    std::swap(part, changed);
    const std::string input = target_.syntax == Syntax::toml ? in_sections(tree_) : to_json(tree_);
    std::swap(part, changed);
    ++counts.inputs;
    try {
      target_.read(input);
      ++counts.accepted;
      return "";
    } catch (const Error& error) {
      return error.what();
    }
  }

  const Target& target_;
  int stride_;
  const std::function<void(const std::string&)>& announce_;
  Value tree_;
  std::string occasion_;
  std::vector<std::string> path_;
  std::map<std::string, int> tried_;
  int passed_ = 0;
};

}  // namespace

SweepCounts sweep_extremes(const Target& target, int stride, const std::function<void(const std::string&)>& announce) {
  const std::vector<std::string> seeds = target.seeds();
  Sweep sweep(target, stride, announce);
  // The last are the fullest.
  for (const std::string& seed : std::views::reverse(seeds)) {
    if (std::optional<Value> tree = parse_as(target.syntax, seed); tree && tree->as<Value::Object>() != nullptr) {
      sweep.go_through(std::move(*tree));
    }
  }
  return sweep.counts;
}

}  // namespace quarters::fuzz
