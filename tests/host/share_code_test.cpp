#include "host/share_code.hpp"

#include <gmock/gmock.h>

#include "app/registry.hpp"
#include "kernel/error.hpp"

namespace quarters::host {
namespace {

Invitation read_back(std::string_view code) { return read_code(app::registry(), code).value_or(Invitation{}); }

TEST(ShareCode, AnOrdinaryGameHasAShortCode) {
  const std::string code = to_code({.game = "pong", .seed = {"48392011"}, .players = {{}, {.bot = "easy"}}});
  EXPECT_THAT(code, ::testing::MatchesRegex("pong:48392011:p\\+easy:[0-9a-f]{4}"));
}

TEST(ShareCode, AnySeedOptionAndBotSurvivesInOneWord) {
  const Invitation sent{.game = "top",
                        .seed = {"a:b c+d=100% 陀螺"},
                        .options = {{"build0", "comet/saw/gyro/tank/mine"}, {"odd=name", "x:y"}},
                        .players = {{.bot = "p"}, {}}};
  const std::string code = to_code(sent);
  EXPECT_EQ(code.find(' '), std::string::npos);
  const Invitation got = read_back("  " + code + "\r\n");
  EXPECT_EQ(got.game, "top");
  EXPECT_EQ(got.seed.text, sent.seed.text);
  EXPECT_EQ(got.options, sent.options);
  ASSERT_EQ(got.players.size(), 2U);
  EXPECT_EQ(got.players[0].bot, "p");
  EXPECT_TRUE(got.players[1].is_person());
}

TEST(ShareCode, ACodeThatIsCutShortOrMistypedIsRefused) {
  const std::string code =
      to_code({.game = "pong", .seed = {"7"}, .options = {{"format", "set"}}, .players = {{}, {}}});
  for (std::size_t at = std::string_view("pong:").size(); at < code.size(); ++at) {
    EXPECT_THROW(read_back(code.substr(0, at)), Error) << at;
    EXPECT_THROW(read_back(std::string(code).replace(at, 1, "Z")), Error) << at;
  }
}

TEST(ShareCode, OtherTextIsASeed) {
  for (const std::string_view text : {"42", "pong", "12:30", "", "tops: mine"}) {
    EXPECT_FALSE(read_code(app::registry(), text)) << text;
  }
}

}  // namespace
}  // namespace quarters::host
