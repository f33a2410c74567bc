#include "app/cli/story.hpp"

#include <fmt/core.h>

#include "kernel/encode.hpp"
#include "kernel/json.hpp"

namespace quarters::app {
namespace {

std::string clock_of(Ticks tick, Seconds tick_length) {
  const auto tenths = static_cast<std::int64_t>(to_seconds(tick, tick_length).value * 10);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string describe(const Player& player) {
  if (!player.is_person()) {
    return fmt::format("the {} bot", player.bot);
  }
  return player.name.empty() ? "a person" : player.name;
}

}  // namespace

Story Story::begin(const host::GameType& type, const host::Heading& heading) {
  return {.game = heading.game, .seed = type.seed_of(heading.setup).text, .players = heading.players};
}

void Story::follow(const host::Match& match, Ticks now) {
  for (std::string& text : match.story()) {
    story.push_back({.tick = now, .text = std::move(text)});
  }
}

void Story::finish(const host::Match& match, Ticks now) {
  const Status status = match.status();
  over = status.flow == Flow::over;
  won = status.won(Seat{0});
  winners = status.winning_seats();
  ticks = now;
  hash = to_hex(match.hash());
}

std::string Story::as_json() const { return to_json(encode(*this)) + '\n'; }

std::string Story::as_text(const host::GameType& type, Seconds tick_length) const {
  std::string text = fmt::format("{}, seed {}\n", type.info().title, seed);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    text += fmt::format("Seat {} is {}.\n", seat, describe(players[seat]));
  }
  text += '\n';
  for (const StoryLine& line : story) {
    text += fmt::format("{:>8}  {}\n", clock_of(line.tick, tick_length), line.text);
  }
  return text + fmt::format("\n{} after {} ticks, with hash {}\n", over ? "Over" : "Unfinished", ticks.value, hash);
}

}  // namespace quarters::app
