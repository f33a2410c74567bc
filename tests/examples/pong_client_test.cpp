// The example client, run against the real program.
#include <gmock/gmock.h>

#include <cstdlib>

#include "tests/support/files.hpp"

namespace quarters {
namespace {

std::string shell_word(const std::filesystem::path& path) {
  std::string word = "'";
  for (const char byte : path.string()) {
    word += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
  }
  return word + "' ";
}

TEST(PongClient, PlaysAMatchToItsEndAndBeatsTheEasyBot) {
  const testing::ScratchFolder folder;
  const std::filesystem::path program = std::filesystem::canonical("/proc/self/exe").parent_path() / "quarters";
  const std::string command = "python3 " + shell_word(testing::checkout() / "examples/pong_client.py") +
                              shell_word(program) + "> " + shell_word(folder / "said");
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_THAT(testing::contents_of(folder / "said"),
              ::testing::MatchesRegex("Games 0-0: .*\nGames 3-[0-2]: Win for player1\n"));
}

}  // namespace
}  // namespace quarters
