#include "games/pour/rules/rules.hpp"

#include <charconv>

namespace quarters::pour {

const Contents& contents_of(const Item& vial) {
  static const Contents nothing;
  return vial.holds ? *vial.holds : nothing;
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  std::uint32_t colour = 0;
  const bool is_hex =
      text.size() == 7 && text.front() == '#' &&
      std::from_chars(text.data() + 1, text.data() + text.size(), colour, 16).ptr == text.data() + text.size();
  return is_hex ? std::optional(colour) : std::nullopt;
}

}  // namespace quarters::pour
