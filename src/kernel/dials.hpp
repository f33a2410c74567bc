// The numbers and switches inside any listed type, by dotted path, so that an editor needs no code for each.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters {

/// Where the limit leaves out its low end, a hundredth above it.
constexpr double least_allowed(Limit limit) { return limit.low + (limit.excludes_low ? 0.01 : 0); }

struct Dial {
  std::string path;  ///< As `--tune` spells it.
  std::variant<float*, int*, bool*> place;
  Limit limit;

  [[nodiscard]] bool is_switch() const { return std::holds_alternative<bool*>(place); }
  [[nodiscard]] bool is_whole() const { return !std::holds_alternative<float*>(place); }
  [[nodiscard]] std::string_view key() const { return std::string_view(path).substr(path.rfind('.') + 1); }

  [[nodiscard]] double value() const {
    return std::visit([](const auto* number) { return static_cast<double>(*number); }, place);
  }

  /// Held to the limit.
  void set(double value) const {
    value = std::clamp(is_whole() ? std::round(value) : value, least_allowed(limit), limit.high);
    std::visit([&]<class Number>(Number* number) { *number = static_cast<Number>(value); }, place);
  }
};

namespace detail {

template <class T>
void gather_dials(T& object, const std::string& path, Limit limit, std::vector<Dial>& dials) {
  const auto within_it = [&](std::string_view key) { return (path.empty() ? "" : path + ".") + std::string(key); };
  if constexpr (std::is_same_v<T, float> || std::is_same_v<T, int> || std::is_same_v<T, bool>) {
    dials.push_back({path, &object, std::is_same_v<T, bool> ? within(0, 1) : limit});
  } else if constexpr (is_a<T, Quantity>) {
    gather_dials(object.value, path, limit, dials);
  } else if constexpr (is_a<T, std::optional>) {
    if (object) {
      gather_dials(*object, path, limit, dials);
    }
  } else if constexpr (is_a<T, std::vector>) {
    for (std::size_t at = 0; at < object.size(); ++at) {
      gather_dials(object[at], within_it(std::to_string(at)), limit, dials);
    }
  } else if constexpr (is_a<T, std::variant>) {
    std::visit([&](auto& alternative) { gather_dials(alternative, path, limit, dials); }, object);
  } else if constexpr (std::is_same_v<T, Vec2> || HasFields<T>) {
    for_each_field(object, [&](std::string_view name, auto& member, Limit its_limit) {
      gather_dials(member, within_it(name), its_limit, dials);
    });
  }
}

}  // namespace detail

/// In the order of the field lists. They point into the object, and what is absent from it has none.
template <class T>
std::vector<Dial> dials_of(T& object) {
  std::vector<Dial> dials;
  detail::gather_dials(object, "", {}, dials);
  return dials;
}

/// Moves those that pass the test to the end. Both groups keep their order.
inline void put_last(std::vector<Dial>& dials, bool (*is_minor)(const Dial&)) {
  std::vector<Dial> minor;
  std::ranges::copy_if(dials, std::back_inserter(minor), is_minor);
  std::erase_if(dials, is_minor);
  dials.insert(dials.end(), minor.begin(), minor.end());
}

}  // namespace quarters
