// A tree of plain data: what TOML, JSON and field lists are all converted through.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace quarters {

/// Where a value was written, for error messages. Line 0 means that the source has no lines.
struct Place {
  std::shared_ptr<const std::string> source;
  std::uint32_t line = 0;

  /// "file:line: ", or as much of it as is known.
  [[nodiscard]] std::string prefix() const;
};

struct Member;

/// Having our own tree keeps the slow-to-compile JSON and TOML libraries in one file each.
class Value {
 public:
  using Array = std::vector<Value>;
  using Object = std::vector<Member>;  ///< In written order.
  /// `float` stays apart from `double` so that it prints as 0.2, not 0.20000000298.
  using Data = std::variant<std::monostate, bool, std::int64_t, float, double, std::string, Array, Object>;

  Value();
  explicit Value(Data data, Place place = {});
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value object();

  template <class T>
  [[nodiscard]] const T* as() const {
    return std::get_if<T>(&data_);
  }
  template <class T>
  [[nodiscard]] T* as() {
    return std::get_if<T>(&data_);
  }

  [[nodiscard]] const Data& data() const { return data_; }
  [[nodiscard]] const Place& place() const { return place_; }
  [[nodiscard]] bool is_null() const { return data_.index() == 0; }
  [[nodiscard]] std::optional<double> number() const;

  /// The member of an object; null if there is none, or if this is no object.
  [[nodiscard]] const Value* find(std::string_view key) const;
  [[nodiscard]] Value* find(std::string_view key);

  /// Appends a member to an object that does not have the key yet.
  void add(std::string_view key, Value value);

  /// The value as an error message would quote it: `3.5`, `"abc"`, `a list`.
  [[nodiscard]] std::string describe() const;

 private:
  Data data_;
  Place place_;
};

struct Member {
  std::string key;
  Value value;
};

}  // namespace quarters
