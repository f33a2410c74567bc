// Visiting a variant with one lambda for each alternative.
#pragma once

#include <utility>
#include <variant>

namespace quarters {

template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

/// Calls the case that takes the variant's current alternative. A missing case fails to compile.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
  return std::visit(Overloaded<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

}  // namespace quarters
