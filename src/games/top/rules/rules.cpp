#include "games/top/rules/rules.hpp"

namespace quarters::top {

Rules Rules::with(const std::vector<OwnPart>& own_parts) const {
  Rules all = *this;
  for (const OwnPart& own : own_parts) {
    (all.*shelves[own.slot]).entries.push_back({own.id, own.spec});
  }
  return all;
}

std::optional<BotSpec> Rules::bot(std::string_view id) const {
  const Rival* rival = circuit.find(id);
  const BotSpec* found = bots.find(rival != nullptr ? rival->bot : id);
  if (found == nullptr) {
    return std::nullopt;
  }
  BotSpec spec = *found;
  if (rival != nullptr) {
    spec.name = rival->name;
    spec.temper = rival->temper;
  }
  return spec;
}

std::optional<Slot> Rules::missing_part(const Build& build) const {
  for (const Slot slot : all_of<Slot>()) {
    if (part(build, slot) == nullptr) {
      return slot;
    }
  }
  return std::nullopt;
}

}  // namespace quarters::top
