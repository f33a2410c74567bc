// A short code from which a friend gets the same game: `pong:48392011:p+easy:format=set:7f3a`.
//
// Its pieces are the game, the seed, the seats (`p` for a person), each option, and four digits of checksum.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/game_type.hpp"
#include "host/snapshot.hpp"

namespace quarters::host {

struct Invitation {
  std::string game;
  Seed seed;
  Options options;
  std::vector<Player> players;  ///< Without their names.
};

Invitation invitation_to(const GameType& game, const LoadedTables& tables, const Heading& heading);

std::string to_code(const Invitation& invitation);

/// Nothing if the text does not begin with a game's id and a colon, and so is a plain seed. Throws an `Error` if it
/// does, but was cut short or mistyped.
std::optional<Invitation> read_code(const Registry& registry, std::string_view text);

}  // namespace quarters::host
