#include "host/share_code.hpp"

#include <fmt/core.h>

#include <cctype>
#include <charconv>

#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::host {
namespace {

constexpr std::string_view person_mark = "p";
constexpr std::size_t check_digits = 4;

std::string checksum_of(std::string_view text) { return to_hex(hash_bytes(text)).substr(0, check_digits); }

/// As in a URL, so that the code is one word that any chat program leaves alone.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = std::isalnum(byte) != 0 || std::string_view("-_./,").find(letter) != std::string_view::npos;
    safe += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return safe;
}

std::string unescaped(std::string_view safe) {
  std::string text;
  while (!safe.empty()) {
    unsigned char byte = 0;
    const bool is_escape =
        safe.size() >= 3 && safe.front() == '%' && std::from_chars(&safe[1], &safe[2] + 1, byte, 16).ec == std::errc{};
    text += is_escape ? static_cast<char>(byte) : safe.front();
    safe.remove_prefix(is_escape ? 3 : 1);
  }
  return text;
}

std::string seat_mark(const Player& player) {
  if (player.is_person()) {
    return std::string(person_mark);
  }
  return player.bot == person_mark ? "%70" : escaped(player.bot);
}

}  // namespace

Invitation invitation_to(const GameType& game, const LoadedTables& tables, const Heading& heading) {
  Invitation invitation{
      .game = heading.game, .seed = game.seed_of(heading.setup), .options = game.options_of(tables, heading.setup)};
  for (const auto& [name, value] : heading.settled.entries) {
    invitation.options[name] = value;
  }
  for (const Player& player : heading.players) {
    invitation.players.push_back({.bot = player.bot});
  }
  return invitation;
}

std::string to_code(const Invitation& invitation) {
  std::string code = fmt::format("{}:{}:", invitation.game, escaped(invitation.seed.text));
  std::string_view joint;
  for (const Player& player : invitation.players) {
    code += fmt::format("{}{}", std::exchange(joint, "+"), seat_mark(player));
  }
  for (const auto& [name, value] : invitation.options) {
    code += fmt::format(":{}={}", escaped(name), escaped(value));
  }
  return code + ":" + checksum_of(code);
}

std::optional<Invitation> read_code(const Registry& registry, std::string_view text) {
  text = trim(text);
  const std::vector<std::string_view> pieces = split(text, ':');
  const std::vector<std::string_view> games = registry.ids();
  if (pieces.size() < 2 || std::ranges::find(games, pieces.front()) == games.end()) {
    return std::nullopt;
  }
  if (pieces.size() < 4 || pieces.back() != checksum_of(text.substr(0, text.rfind(':')))) {
    throw Error("this code was cut short or mistyped");
  }
  Invitation invitation{.game = std::string(pieces[0]), .seed = Seed::parse(unescaped(pieces[1]))};
  for (const std::string_view seat : pieces[2].empty() ? std::vector<std::string_view>() : split(pieces[2], '+')) {
    invitation.players.push_back({.bot = seat == person_mark ? "" : unescaped(seat)});
  }
  for (const std::string_view option : std::span(pieces).subspan(3, pieces.size() - 4)) {
    const std::size_t equals = std::min(option.find('='), option.size());
    invitation.options[unescaped(option.substr(0, equals))] =
        unescaped(option.substr(std::min(equals + 1, option.size())));
  }
  return invitation;
}

}  // namespace quarters::host
