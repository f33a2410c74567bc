// An arena: a ring, and the obstacles and zones that stand in it.
#pragma once

#include <string>

#include "games/top/rules/effects.hpp"
#include "kernel/maths.hpp"

namespace quarters::top {

constexpr std::size_t most_pieces = 40;
/// Tops start on these, which are evenly spaced round the centre.
constexpr std::size_t pad_count = 8;
constexpr Metres pad_radius{1.25F};
constexpr Metres smallest_arena{8};
constexpr Metres largest_arena{30};

struct Piece {
  Vec2 position;
  Degrees angle;
  Seconds appears_at;
  std::optional<Seconds> returns_every;
  ObstacleSpec obstacle;

  static constexpr void fields(auto&& field) {
    field(Pair{"x", "y"}, &Piece::position, within(-30, 30));
    field("angle", &Piece::angle, within(-360, 360));
    field("appears_at", &Piece::appears_at, any_cooldown);
    field("returns_every", &Piece::returns_every, within(0.5, 600));
    field("obstacle", &Piece::obstacle, required);
  }

  [[nodiscard]] Outline outline() const { return {obstacle.shape, position, unit_vector(to_radians(angle))}; }
};

struct Arena {
  std::string name;
  std::string blurb;
  Metres radius;
  float spawn_share = 0.6F;
  std::vector<Piece> pieces;

  static constexpr void fields(auto&& field) {
    field("name", &Arena::name, required);
    field("blurb", &Arena::blurb);
    field("radius", &Arena::radius,
          within(static_cast<double>(smallest_arena.value), static_cast<double>(largest_arena.value)));
    field("spawn_share", &Arena::spawn_share, within(0.3, 0.85));
    field("pieces", &Arena::pieces);
  }
  void check(Complaints& complaints) const;

  [[nodiscard]] Vec2 pad(std::size_t which) const;
  /// Why the piece cannot stand where it does; empty if it can.
  [[nodiscard]] std::string_view flaw_of(const Piece& piece) const;
};

/// An arena's file is TOML, with the keys of an entry of `arenas.toml`.
bool looks_like_an_arena(std::string_view bytes);
/// Throws an `Error` that gives each problem with its line and key.
Arena read_arena(std::string_view bytes);
std::string write_arena(const Arena& arena);

}  // namespace quarters::top
