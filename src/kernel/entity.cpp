#include "kernel/entity.hpp"

#include <algorithm>

namespace quarters {
namespace {

constexpr unsigned slot_bits = 16;

std::uint16_t slot_of(EntityId id) { return static_cast<std::uint16_t>(id); }

EntityId id_of(std::uint16_t slot, std::uint16_t generation) {
  return EntityId{(std::uint32_t{generation} << slot_bits) | slot};
}

}  // namespace

Entities Entities::holding(std::span<const EntityId> living) {
  Entities entities;
  std::vector<bool> is_taken;
  for (const EntityId id : living) {
    is_taken.resize(std::max<std::size_t>(is_taken.size(), slot_of(id) + 1U));
    entities.generations.resize(is_taken.size());
    is_taken[slot_of(id)] = true;
    entities.generations[slot_of(id)] = static_cast<std::uint16_t>(static_cast<std::uint32_t>(id) >> slot_bits);
  }
  for (std::size_t slot = 0; slot < is_taken.size(); ++slot) {
    if (!is_taken[slot]) {
      entities.free_slots.push_back(static_cast<std::uint16_t>(slot));
    }
  }
  return entities;
}

EntityId Entities::create() {
  if (free_slots.empty()) {
    free_slots.push_back(static_cast<std::uint16_t>(generations.size()));
    generations.push_back(0);
  }
  const std::uint16_t slot = free_slots.back();
  free_slots.pop_back();
  return id_of(slot, generations[slot]);
}

void Entities::destroy(EntityId id) {
  if (is_alive(id)) {
    ++generations[slot_of(id)];
    free_slots.push_back(slot_of(id));
  }
}

bool Entities::is_alive(EntityId id) const {
  const std::uint16_t slot = slot_of(id);
  return slot < generations.size() && id_of(slot, generations[slot]) == id;
}

bool Entities::is_sound(std::span<const EntityId> living) const {
  std::vector<std::uint16_t> slots = free_slots;
  std::ranges::transform(living, std::back_inserter(slots), slot_of);
  std::ranges::sort(slots);
  return std::ranges::all_of(living, [&](EntityId id) { return is_alive(id); }) &&
         generations.size() < (std::size_t{1} << slot_bits) && std::ranges::adjacent_find(slots) == slots.end() &&
         (slots.empty() || slots.back() < generations.size());
}

}  // namespace quarters
