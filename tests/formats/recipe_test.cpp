// Makes the fixtures of a new format version. docs/formats.md says when.
#include <fmt/core.h>

#include "host/container.hpp"
#include "host/files.hpp"
#include "host/share_code.hpp"
#include "tests/app/arcade/visit.hpp"
#include "tests/formats/fixtures.hpp"
#include "tests/formats/keys.hpp"
#include "tests/support/console.hpp"

namespace quarters::app {
namespace {

/// The mod, the arena, the other text files and the requests are written by hand, and must be in the folder first.
class Recipe : public Visit {
 protected:
  void keep(const std::string& name, std::string_view bytes) const { host::write_file(here / name, bytes); }

  /// A finished game, and then an unfinished one.
  void play(const std::string& game, Seconds unfinished_after) {
    let_a_bot_stand_in("greedy");
    shell().start(shell().machine(game), {});
    const store::Record record = play_to_the_end();
    shell().keeper.star(record.id, true);
    host::Playback playback = host::open_replay(registry(), shell().keeper.replay(record.id));
    keep(game + ".replay", pack(playback.replay()));
    keep(game + ".sights.json", to_json(testing::first_sights_in(playback)) + '\n');
    shell().go_home();
    shell().start(shell().machine(game), game == "pong" ? Plan::daily_challenge(shell().today()) : Plan{});
    hands->wait(unfinished_after);
    const host::Session session = paused(game);
    keep(game + ".save", pack(session.snapshot()));
    codes += to_code(invitation_to(session.game(), *session.match().tables(), session.heading())) + '\n';
    click({"leave"});
  }

  void list_commands(const std::string& line, std::string& all) const {
    const auto offered = [](const std::string& typed) { return testing::run_quarters({"complete", typed}).out; };
    const std::string flags = offered(line + " --");
    const std::string words = offered(line + " ");
    all += fmt::format("{}: {}\n", line, join(split(trim(words + flags), '\n'), " "));
    for (const std::string_view word : split(trim(words), '\n')) {
      const bool is_a_game = line != "quarters" && std::ranges::count(registry().ids(), word) > 0;
      if (!word.empty() && (!is_a_game || offered(fmt::format("{} {} --", line, word)) != flags)) {
        list_commands(fmt::format("{} {}", line, word), all);
      }
    }
  }

  std::filesystem::path here = testing::fixtures_of(host::format_version);
  std::string codes;
};

TEST_F(Recipe, DISABLED_WritesTheFixturesOfThisVersion) {
  ASSERT_FALSE(std::filesystem::exists(here / "quarters.db")) << "A released fixture is never made again.";
  shell().keeper.rename({store::ProfileId{1}, "Quarter 硬幣"});
  click({"settings", "motion", "tab.1", "key.0.up"});
  hands->press(Key::t);
  click({"back"});
  play("pong", Seconds{25});
  play("pour", Seconds{70});
  play("sweeper", Seconds{120});
  play("mines", Seconds{0.9F});
  click({"play.top", "workshop", "part.flail", "copy"});
  type("Own flail");
  click({"fit"});
  restart();
  click({"play.top", "editor", "add.bumper", "back", "quick_battle", "back"});
  play("top", Seconds{12});
  close();
  keep("codes.txt", codes);
  std::filesystem::copy_file(folder / "quarters.db", here / "quarters.db");

  std::string words;
  list_commands("quarters", words);
  keep("words.txt", words);
  keep("commands.jsonl", testing::answers_to(testing::contents_of(here / "commands.txt"), here));
  keep("keys.tsv", to_text(testing::todays_keys()));
  keep("replies.jsonl", testing::replies_to(testing::contents_of(here / "requests.jsonl"), here));
}

}  // namespace
}  // namespace quarters::app
