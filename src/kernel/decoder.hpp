// Reads scalars out of a value tree, and keeps a list of everything that is wrong with it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/fields.hpp"
#include "kernel/value.hpp"

namespace quarters {

class Decoder {
 public:
  /// Adds a key to the path that problems are reported under, for as long as it lives.
  class Step {
   public:
    Step(Decoder& decoder, std::string_view key) : decoder_(decoder) { decoder_.path_.push_back(key); }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { decoder_.path_.pop_back(); }

   private:
    Decoder& decoder_;
  };

  // Each reader reports a wrong value and returns nothing.
  std::optional<bool> flag(const Value& value);
  std::optional<double> real(const Value& value, Limit limit);
  std::optional<float> single(const Value& value, Limit limit);
  std::optional<std::int64_t> whole(const Value& value, Limit limit);
  std::optional<std::uint64_t> bits(const Value& value);
  std::optional<std::string_view> text(const Value& value, std::size_t most_bytes = SIZE_MAX);
  std::optional<std::size_t> choice(const Value& value, std::span<const std::string_view> names);
  const Value::Array* list(const Value& value, std::optional<std::size_t> size = {});
  const Value::Object* table(const Value& value);

  /// Reports each key of the table that is not known, or that is given twice.
  void refuse_other_keys(const Value::Object& members, std::span<const std::string_view> known);
  /// For a table whose keys are ids.
  void refuse_repeated_keys(const Value::Object& members);
  /// Reports that the current key is absent from `owner`.
  void report_missing(const Value& owner, Limit limit);
  void report(const Value& at, std::string_view message);

  [[nodiscard]] std::size_t problem_count() const { return count_; }

  /// Throws an `Error` with one line for each problem, if there is any.
  void finish() const;

 private:
  std::vector<std::string_view> path_;
  std::string problems_;
  std::size_t count_ = 0;
};

/// Given to a struct's `check` member, which holds the rules that span several fields.
class Complaints {
 public:
  Complaints(Decoder& decoder, const Value& table) : decoder_(decoder), table_(table) {}

  /// `key` is a dotted path from the struct, and gives the problem its line.
  void add(std::string_view key, std::string_view message);

 private:
  Decoder& decoder_;
  const Value& table_;
};

}  // namespace quarters
