// The pinned signature and playthrough that show any change in the rules. No bot plays them, so that a better bot does
// not move them.
#include "tests/games/sweeper/delve.hpp"

namespace quarters::sweeper {
namespace {

std::string play_out(Delve& game) {
  std::string story;
  for (Rng rng; game.seen.phase != Phase::over && !::testing::Test::HasFailure();) {
    game.act(informed_choice(game, rng));
    for (const std::string& line : game.story()) {
      story += line + '\n';
    }
  }
  return story;
}

TEST(Pinned, TheSignatureOfSeededAdventuresIsUnchanged) {
  std::string signature;
  for (int seed = 1; seed <= 4; ++seed) {
    Delve game(frozen_rules(), std::to_string(seed), {{"hero", "giant"}});
    play_out(game);
    signature +=
        fmt::format("seed {}: {} floors, {}\n", seed, game.seen.journey.trail.size(), to_hex(hash_of(game.state)));
  }
  testing::expect_pinned("games/sweeper/rules/signature.txt", signature);
}

TEST(Pinned, ThePlaythroughIsUnchanged) {
  Delve game;
  testing::expect_pinned("games/sweeper/rules/playthrough.txt", play_out(game));
}

}  // namespace
}  // namespace quarters::sweeper
