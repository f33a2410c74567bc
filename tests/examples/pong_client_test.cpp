// The example client, run against the real program.
#include <gmock/gmock.h>

#include <cstdlib>

#include "lab/shell.hpp"
#include "tests/support/files.hpp"

namespace quarters {
namespace {

TEST(PongClient, PlaysAMatchToItsEndAndBeatsTheEasyBot) {
  const testing::ScratchFolder folder;
  const std::filesystem::path program = std::filesystem::canonical("/proc/self/exe").parent_path() / "quarters";
  const std::string command = lab::command_line({"python3", testing::checkout() / "examples/pong_client.py", program}) +
                              " >" + lab::command_line({folder / "said"});
  ASSERT_EQ(std::system(command.c_str()), 0);
  EXPECT_THAT(testing::contents_of(folder / "said"),
              ::testing::MatchesRegex("Games 0-0: .*\nGames 3-[0-2]: Win for player1\n"));
}

}  // namespace
}  // namespace quarters
