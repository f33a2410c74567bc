#include "games/top/rules/arena.hpp"

#include <fmt/core.h>

#include "kernel/brief.hpp"
#include "kernel/toml.hpp"

namespace quarters::top {

Vec2 Arena::pad(std::size_t which) const {
  return unit_vector(half_turn + full_turn * (static_cast<float>(which) / pad_count)) * (radius.value * spawn_share);
}

std::string_view Arena::flaw_of(const Piece& piece) const {
  const ObstacleSpec& spec = piece.obstacle;
  if (const auto* polygon = std::get_if<Polygon>(&spec.shape); polygon != nullptr && !polygon->flaw().empty()) {
    return polygon->flaw();
  }
  if (length(piece.position) > radius.value) {
    return "its centre is outside the ring";
  }
  if (piece.returns_every && (!spec.lifetime || spec.lifetime > piece.returns_every)) {
    return "it must be gone before it returns";
  }
  for (std::size_t which = 0; which < pad_count && (spec.solid || spec.damage > Spin{}); ++which) {
    if (piece.outline().distance(pad(which)) < pad_radius) {
      return "it blocks a spot where a top starts";
    }
  }
  return "";
}

void Arena::check(Complaints& complaints) const {
  if (pieces.size() > most_pieces) {
    complaints.add("pieces", fmt::format("there are {}; allowed: at most {}", pieces.size(), most_pieces));
    return;
  }
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (const std::string_view flaw = flaw_of(pieces[at]); !flaw.empty()) {
      complaints.add(fmt::format("pieces.{}", at),
                     fmt::format("at {}, {}: {}", pieces[at].position.x, pieces[at].position.y, flaw));
    }
  }
}

bool looks_like_an_arena(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  return text.find('=') != std::string::npos &&
         (text.find("radius") != std::string::npos || text.find("pieces") != std::string::npos);
}

Arena read_arena(std::string_view bytes) { return decode<Arena>(parse_toml(bytes, "arena")); }

std::string write_arena(const Arena& arena) { return to_toml(encode_briefly(arena)); }

}  // namespace quarters::top
