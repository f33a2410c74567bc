// The pinned signature and playthrough that show any change in the rules or the sand. No bot plays them, so that
// a better bot does not move them.
#include <fmt/core.h>

#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

/// The listed pour with the best preview, or else the first listed choice that neither sells nor reorders.
Command plain_choice(const Rules& rules, const View& run) {
  std::vector<Command> all = choices(rules, run);
  std::erase_if(all, [](const Command& any) {
    return std::holds_alternative<command::Sell>(any) || std::holds_alternative<command::Reorder>(any);
  });
  std::vector<double> scores(all.size());
  std::ranges::transform(all, scores.begin(), [&](const Command& any) {
    const auto* pour = std::get_if<command::Pour>(&any);
    return pour != nullptr ? preview(rules, run, *pour).score : 0;
  });
  return all.at(static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin()));
}

std::string play_plainly(Sitting& game) {
  std::string story;
  const auto tell = [&] {
    for (const Event& event : std::exchange(game.events, {})) {
      const std::string line = narrate(game.rules, game.state, event);
      story += line.empty() ? "" : line + '\n';
    }
  };
  while (game.run.phase != Phase::over && !::testing::Test::HasFailure()) {
    game.begin(plain_choice(game.rules, game.run));
    tell();
    game.advance(game.rules.tuning.tick_cap);
    tell();
  }
  return story;
}

TEST(Pinned, TheSignatureOfSeededRunsIsUnchanged) {
  std::string signature;
  for (int seed = 1; seed <= 6; ++seed) {
    Sitting game(frozen_rules(), std::to_string(seed));
    play_plainly(game);
    signature += fmt::format("seed {}: {} pours, {:016x}\n", seed, game.run.history.pours, key_of(game.run));
  }
  testing::expect_pinned("games/pour/rules/signature.txt", signature);
}

TEST(Pinned, ThePlaythroughIsUnchanged) {
  Sitting game;
  const std::string sample = sand::to_text(sand::Rows(game.run.beaker.begin() + 30, game.run.beaker.end()));
  testing::expect_pinned("games/pour/rules/playthrough.txt", sample + play_plainly(game));
}

}  // namespace
}  // namespace quarters::pour
