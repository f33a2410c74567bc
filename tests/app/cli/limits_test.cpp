// The real program, with half a gibibyte of address space, refuses what is far past each limit and names the limit.
#include <gmock/gmock.h>
#include <zstd.h>

#include <cstdlib>

#include "kernel/limits.hpp"
#include "tests/support/checksum.hpp"
#include "tests/support/files.hpp"

namespace quarters::app {
namespace {

using namespace std::string_literals;

class Limits : public ::testing::Test {
 protected:
  /// In the scratch folder, where `quarters` is the program.
  void expect_refusal(const std::string& command, const std::string& cause) const {
    const std::string program = std::filesystem::read_symlink("/proc/self/exe").replace_filename("quarters");
    setenv("QUARTERS_UNDER_TEST", program.c_str(), 1);
    setenv("QUARTERS_SCRATCH", folder.path().c_str(), 1);
    // A sanitizer reserves terabytes that it never touches.
    const std::string cap = std::getenv("ASAN_OPTIONS") == nullptr ? "ulimit -v 524288; " : "";
    const std::string script =
        R"(cd "$QUARTERS_SCRATCH"; quarters() { "$QUARTERS_UNDER_TEST" "$@"; }; )" + cap + command + " >said 2>&1";
    const int status = std::system(script.c_str());
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) <= 2) << command;
    EXPECT_THAT(testing::contents_of(folder / "said"), ::testing::ContainsRegex(cause)) << command;
  }

  /// It takes no room on the disk.
  void write_huge(const std::string& name) {
    std::filesystem::resize_file(folder.write(name, ""), 4096 * limits::mebibyte);
  }

  void write_replay(const std::string& frame) {
    folder.write("it.replay", testing::with_checksum("QUARTERS\1\1\0\0\0"s + frame));
  }

  testing::ScratchFolder folder;
};

TEST_F(Limits, APipeLineItsNestingAndItsCounts) {
  expect_refusal(R"({ head -c 600M /dev/zero; echo; echo '{"do":"view"}'; } | quarters pipe)", "1 MiB.*\n.*no game");
  folder.write("deep", std::string(1'000'000, '['));
  expect_refusal("quarters pipe <deep", "64 levels");
  for (const std::string request : {R"({"do":"tick","count":1000001})", R"({"do":"bot","steps":1e18})"}) {
    folder.write("many", "{\"do\":\"start\",\"game\":\"pong\"}\n" + request);
    expect_refusal("quarters pipe <many", "0 to 1000000");
  }
}

TEST_F(Limits, ATableAndItsNesting) {
  write_huge("huge/pong/tuning.toml");
  expect_refusal("quarters check --mod huge", "4 MiB");
  folder.write("deep/pong/tuning.toml", "a = " + std::string(1'000'000, '['));
  expect_refusal("quarters check --mod deep", "64 levels");
}

TEST_F(Limits, AReplayOrSaveAndWhatItUnpacksTo) {
  write_huge("huge");
  expect_refusal("quarters replay verify huge", "256 MiB");
  expect_refusal(R"(echo '{"do":"load","path":"huge"}' | quarters pipe)", "256 MiB");
  write_replay("\x28\xB5\x2F\xFD\xE0\0\0\0\0\0\1\0\0"s);  // The head of a frame of one tebibyte.
  expect_refusal("quarters replay verify it.replay", "256 MiB");
}

TEST_F(Limits, ASmallFileThatUnpacksToCountlessValues) {
  std::string text = "[0,0,0,0,";
  while (text.size() < 64 * limits::mebibyte) {
    text.append(text, 1);
  }
  std::string frame(limits::mebibyte, '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), 1));
  write_replay(frame);
  expect_refusal("quarters replay verify it.replay", "not enough memory|16 million values");
}

TEST_F(Limits, AMinefield) {
  for (const char* command :
       {"mines generate 256x9n10", "mines info 2000000000x2000000000:u0", "run mines --set board=100000x100000n10"}) {
    expect_refusal("quarters "s + command, "255");
  }
  folder.write("wide.txt", std::string(8'000'000, '.'));
  expect_refusal("quarters mines info wide.txt", "255");
  folder.write("position.txt", "99999x99999x1\n");
  expect_refusal("quarters mines analyse position.txt", "255");
  write_huge("huge.txt");
  expect_refusal("quarters mines info huge.txt", "16 MiB");
}

TEST_F(Limits, ASandScene) {
  folder.write("wide.txt", std::string(8'000'000, 's'));
  expect_refusal("quarters sand wide.txt", "1024 x 1024");
  expect_refusal("yes s | head -n 4000000 >tall.txt; quarters sand tall.txt", "1024 x 1024");
  expect_refusal("quarters sand /dev/zero", "8 MiB");
}

TEST_F(Limits, TheTopsAndPiecesOfAMatch) {
  expect_refusal("quarters run top --set mode=brawl --set seats=65", "seats.*8");
  std::string pieces;
  for (int count = 0; count < 5000; ++count) {
    pieces += "{ x = 0, y = 0, obstacle = { name = 'a', shape = { type = 'circle', radius = 1 } } },";
  }
  folder.write("arena.toml", "name = 'a'\nradius = 20\npieces = [" + pieces + "]");
  expect_refusal("quarters run top --set arena=arena.toml", "40");
}

}  // namespace
}  // namespace quarters::app
