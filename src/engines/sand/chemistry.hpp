// Materials and reactions, and the form that they are compiled to for stepping a grid.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kernel/fields.hpp"

namespace quarters::sand {

/// From the lightest to the heaviest. Air sinks through gas, which is how gas rises.
QUARTERS_ENUM(Form, gas, air, liquid, powder, solid)

/// A material's place in its table.
enum class MaterialId : std::uint8_t {};
/// What reactions are counted by.
enum class Kind : std::uint8_t {};
/// A material's rank by weight, so that whether one sinks through another is a comparison.
enum class Cell : std::uint8_t {};

constexpr std::size_t index(MaterialId material) { return static_cast<std::size_t>(material); }
constexpr std::size_t index(Kind kind) { return static_cast<std::size_t>(kind); }
constexpr std::size_t index(Cell cell) { return static_cast<std::size_t>(cell); }

constexpr std::size_t most_materials = 63;
constexpr std::size_t most_kinds = 32;

/// What surrounds a grid: the heaviest cell, and inert.
constexpr Cell wall{most_materials};

/// A cell that has moved or reacted is held until the tick ends. This bit makes it compare as a solid until then.
constexpr std::uint8_t held_bit = 0x40;
constexpr Cell held(Cell cell) { return static_cast<Cell>(index(cell) | held_bit); }
constexpr bool is_held(Cell cell) { return (index(cell) & held_bit) != 0; }
constexpr Cell released(Cell cell) { return static_cast<Cell>(index(cell) & (held_bit - 1U)); }

struct Material {
  char glyph = '?';
  Form form = Form::solid;
  int density = 0;        ///< Orders the materials of one form.
  float fade_chance = 0;  ///< For a gas, in each tick.
  MaterialId fades_into{};
  std::optional<MaterialId> rubble;  ///< What a blast makes of it.
  std::optional<MaterialId> like;    ///< A variant also has all the reactions of this one.
  bool is_pure = false;              ///< Where the material that it is like would be used up, it becomes that material.
};

/// What every so many reactions of one rule set off.
struct Burst {
  int every = 0;  ///< Zero for never.
  int size = 0;   ///< The radius of a blast, or the length of a stalk.
  Kind kind{};
  std::optional<MaterialId> stalk;  ///< What grows. Without it, this is a blast.
};

/// Two cells that touch become two others. Of two reactions for one pair, the later wins.
struct Reaction {
  std::size_t id = 0;  ///< The caller's own number, by which it is counted.
  Kind kind{};
  std::array<MaterialId, 2> from{};
  std::array<MaterialId, 2> into{};
  float chance = 1;  ///< In each tick that they touch.
  Burst burst;
};

/// Speeds are in 256ths of a cell a tick.
struct Physics {
  int gravity = 0;
  int flow = 0;    ///< How many cells of one pool may level out at a time.
  int jet = 0;     ///< How far they may spurt from its side.
  int blasts = 0;  ///< The budgets of one pour, which make it end.
  int growth = 0;

  static constexpr void fields(auto&& field) {
    field("gravity", &Physics::gravity, within(4, 256));
    field("flow", &Physics::flow, within(1, 1'024));
    field("jet", &Physics::jet, within(1, 16));
    field("blasts", &Physics::blasts, within(0, 1'000));
    field("growth", &Physics::growth, within(0, 100'000));
  }
};

/// The materials must include exactly one of the form `air`.
class Chemistry {
 public:
  template <class T>
  using ByCell = std::array<T, most_materials + 1>;

  /// A reaction for one pair of cells.
  struct Rule {
    Reaction reaction;
    std::array<Cell, 2> from{};
    std::array<Cell, 2> into{};
    std::uint32_t odds = 0;  ///< Out of 256.
  };

  struct Traits {
    MaterialId material{};
    char glyph = '#';
    std::uint32_t fade_odds = 0;
    Cell fades_into{};
    std::optional<Cell> rubble;
  };

  Chemistry() = default;
  Chemistry(std::span<const Material> materials, std::span<const Reaction> reactions, const Physics& its_physics);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Cell cell_of(MaterialId material) const { return cells_[index(material)]; }
  [[nodiscard]] std::optional<Cell> cell_of(char glyph) const { return glyphs_[static_cast<unsigned char>(glyph)]; }
  [[nodiscard]] const Traits& traits(Cell cell) const { return traits_[index(cell)]; }
  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }

  /// Null if they do not react. Neither may be held.
  [[nodiscard]] const Rule* rule_for(Cell one, Cell other) const {
    const std::uint16_t number = rule_numbers_[index(one)][index(other)];
    return number == 0 ? nullptr : &rules_[number - 1U];
  }

  [[nodiscard]] bool is_gas(Cell cell) const { return cell < air; }
  [[nodiscard]] bool is_liquid(Cell cell) const { return cell > air && cell < first_powder; }
  [[nodiscard]] bool is_loose(Cell cell) const { return cell > air && cell < first_solid; }
  [[nodiscard]] bool is_solid(Cell cell) const { return cell >= first_solid; }
  /// Whatever is not solid sinks through a lighter fluid.
  [[nodiscard]] bool sinks_through(Cell upper, Cell lower) const {
    return upper < first_solid && lower < std::min(upper, first_powder);
  }

  Physics physics;
  Cell air{};
  Cell first_powder{};
  Cell first_solid{};
  /// A filter that a byte shuffle can look up: two cells can react only if one's `acts` meets the other's `suffers`.
  ByCell<std::uint8_t> acts{};
  ByCell<std::uint8_t> suffers{};

 private:
  void rank(std::span<const Material> materials);
  void add_rule(std::span<const Material> materials, const Reaction& reaction, std::array<MaterialId, 2> pair);
  void make_filter();

  std::size_t size_ = 0;
  ByCell<Cell> cells_{};
  ByCell<Traits> traits_{};
  std::array<std::optional<Cell>, 256> glyphs_{};
  std::vector<Rule> rules_;
  ByCell<ByCell<std::uint16_t>> rule_numbers_{};  ///< From 1.
};

/// The ids of reactions that could feed each other for ever; empty if all reacting must end.
std::vector<std::size_t> endless_reactions(const Chemistry& chemistry);

}  // namespace quarters::sand
