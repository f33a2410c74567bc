// Places in a list, which a command, a view or a table gives as an `int`.
#pragma once

#include <cstddef>
#include <iterator>

namespace quarters {

constexpr bool has_place(const auto& list, int place) { return place >= 0 && place < std::ssize(list); }

/// The list must have that place.
constexpr auto& nth(auto& list, int place) { return list[static_cast<std::size_t>(place)]; }

}  // namespace quarters
