// Generational entity ids: a slot is reused, but the id of a departed entity never names its successor.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters {

/// The slot in the low 16 bits, and its generation above them.
enum class EntityId : std::uint32_t {};

struct Entities {
  std::vector<std::uint16_t> generations;
  std::vector<std::uint16_t> free_slots;
  QUARTERS_FIELDS(Entities, generations, free_slots)

  /// A set in which just these ids are alive.
  static Entities holding(std::span<const EntityId> living);

  /// The game keeps the number of living entities under 65,536.
  EntityId create();
  void destroy(EntityId id);
  [[nodiscard]] bool is_alive(EntityId id) const;
  /// Whether these ids are alive, each in a slot of its own that is not free. In a file they may not be.
  [[nodiscard]] bool is_sound(std::span<const EntityId> living) const;
};

}  // namespace quarters
