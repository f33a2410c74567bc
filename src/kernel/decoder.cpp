#include "kernel/decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "kernel/error.hpp"
#include "kernel/numerals.hpp"
#include "kernel/text.hpp"

namespace quarters {
namespace {

constexpr std::size_t most_problems_listed = 100;

std::string allowed(Limit limit) {
  if (std::isinf(limit.low) || std::isinf(limit.high)) {
    return "";
  }
  return limit.excludes_low ? fmt::format("; allowed: more than {}, up to {}", limit.low, limit.high)
                            : fmt::format("; allowed: {} to {}", limit.low, limit.high);
}

std::string refusal(const Value& value, Limit limit) {
  const std::optional<double> number = value.number();
  return value.describe() + (number && !std::isnan(*number) ? " is out of range" : " is not a number") + allowed(limit);
}

}  // namespace

std::optional<bool> Decoder::flag(const Value& value) {
  if (const auto* flag = value.as<bool>()) {
    return *flag;
  }
  report(value, value.describe() + " is not true or false");
  return std::nullopt;
}

std::optional<double> Decoder::real(const Value& value, Limit limit) {
  const std::optional<double> number = value.number();
  if (number && std::isfinite(*number) && limit.allows(*number)) {
    return number;
  }
  report(value, refusal(value, limit));
  return std::nullopt;
}

std::optional<float> Decoder::single(const Value& value, Limit limit) {
  // Judged as floats, so that a value on a bound is still allowed once it has been saved and read back.
  const std::optional<double> number = value.number();
  if (number && std::abs(*number) <= static_cast<double>(std::numeric_limits<float>::max())) {
    const auto narrow = static_cast<float>(*number);
    const auto low = static_cast<float>(limit.low);
    if ((limit.excludes_low ? narrow > low : narrow >= low) && narrow <= static_cast<float>(limit.high)) {
      return narrow;
    }
  }
  report(value, refusal(value, limit));
  return std::nullopt;
}

std::optional<std::int64_t> Decoder::whole(const Value& value, Limit limit) {
  const std::optional<double> number = real(value, limit);
  if (!number) {
    return std::nullopt;
  }
  if (const auto* exact = value.as<std::int64_t>()) {
    return *exact;
  }
  if (std::floor(*number) != *number) {
    report(value, value.describe() + " is not a whole number" + allowed(limit));
    return std::nullopt;
  }
  return static_cast<std::int64_t>(*number);
}

std::optional<std::uint64_t> Decoder::bits(const Value& value) {
  if (const auto* digits = value.as<std::string>()) {
    if (const auto number = number_in<std::uint64_t>(*digits)) {
      return number;
    }
  }
  report(value, value.describe() + " is not a 64-bit number written as text");
  return std::nullopt;
}

std::optional<std::string_view> Decoder::text(const Value& value, std::size_t most_bytes) {
  const auto* text = value.as<std::string>();
  if (text == nullptr) {
    report(value, value.describe() + " is not text in quotes");
    return std::nullopt;
  }
  if (text->size() > most_bytes) {
    report(value, fmt::format("{} is longer than {} bytes", value.describe(), most_bytes));
    return std::nullopt;
  }
  return *text;
}

std::optional<std::size_t> Decoder::choice(const Value& value, std::span<const std::string_view> names) {
  const auto* name = value.as<std::string>();
  for (std::size_t at = 0; name != nullptr && at < names.size(); ++at) {
    if (names[at] == *name) {
      return at;
    }
  }
  report(value, fmt::format("{} is unknown; choose from {}", value.describe(), join(names, ", ")));
  return std::nullopt;
}

const Value::Array* Decoder::list(const Value& value, std::optional<std::size_t> size) {
  const auto* items = value.as<Value::Array>();
  if (items == nullptr) {
    report(value, value.describe() + " is not a list");
  } else if (size && items->size() != *size) {
    report(value, fmt::format("the list needs {} items, not {}", *size, items->size()));
    return nullptr;
  }
  return items;
}

const Value::Object* Decoder::table(const Value& value) {
  const auto* members = value.as<Value::Object>();
  if (members == nullptr) {
    report(value, value.describe() + " is not a table of keys and values");
  }
  return members;
}

void Decoder::refuse_other_keys(const Value::Object& members, std::span<const std::string_view> known) {
  std::vector<bool> is_given(known.size());
  for (const Member& member : members) {
    const Step step(*this, first_characters(member.key, 60));
    const auto at = static_cast<std::size_t>(std::ranges::find(known, member.key) - known.begin());
    if (at == known.size()) {
      report(member.value, count_ < most_problems_listed ? "unknown key; " + suggest(member.key, known) : "");
    } else if (is_given[at]) {
      report(member.value, "is given twice");
    } else {
      is_given[at] = true;
    }
  }
}

void Decoder::refuse_repeated_keys(const Value::Object& members) {
  std::set<std::string_view> given;
  for (const Member& member : members) {
    if (!given.insert(member.key).second) {
      const Step step(*this, first_characters(member.key, 60));
      report(member.value, "is given twice");
    }
  }
}

void Decoder::report_missing(const Value& owner, Limit limit) { report(owner, "is missing" + allowed(limit)); }

void Decoder::report(const Value& at, std::string_view message) {
  if (++count_ <= most_problems_listed) {
    problems_ += fmt::format("{}{}{}{}{}", count_ == 1 ? "" : "\n", at.place().prefix(), on_one_line(join(path_, ".")),
                             path_.empty() ? "" : ": ", message);
  }
}

void Decoder::finish() const {
  if (count_ > most_problems_listed) {
    throw Error(fmt::format("{}\n...and {} more", problems_, count_ - most_problems_listed));
  }
  if (count_ > 0) {
    throw Error(problems_);
  }
}

void Complaints::add(std::string_view key, std::string_view message) {
  const Value* nearest = &table_;
  for (const std::string_view part : split(key, '.')) {
    const Value* inner = nearest->find(part);
    if (const auto* items = nearest->as<Value::Array>()) {
      const std::size_t at = number_in<std::size_t>(part).value_or(items->size());
      inner = at < items->size() ? &(*items)[at] : nullptr;
    }
    if (inner == nullptr) {
      break;
    }
    nearest = inner;
  }
  const Decoder::Step step(decoder_, key);
  decoder_.report(*nearest, message);
}

}  // namespace quarters
