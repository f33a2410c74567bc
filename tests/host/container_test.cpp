// A save or replay that is damaged, too new or of another kind is refused with the reason.
#include "host/container.hpp"

#include <gmock/gmock.h>

#include "host/files.hpp"
#include "host/load.hpp"
#include "kernel/json.hpp"
#include "tests/support/checksum.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/marbles.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {
namespace {

using host::FileKind;
using ::testing::HasSubstr;

std::string refusal_of(const std::string& bytes) {
  return error_of([&] { return host::unpack(FileKind::save, bytes); });
}

std::string small_save() { return pack(FileKind::save, parse_json(R"({"a":[1,2,3]})")); }

TEST(Container, GivesBackWhatWasPacked) {
  EXPECT_EQ(to_json(host::unpack(FileKind::save, small_save())), R"({"a":[1,2,3]})");
}

TEST(Container, ACutOrAChangeAtAnyByteIsRefused) {
  const std::string bytes = small_save();
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char* reason = at < std::string_view("QUARTERS").size() ? "not a Quarters save" : "damaged";
    std::string altered = bytes;
    ++altered[at];
    EXPECT_THAT(refusal_of(altered), HasSubstr(reason)) << at;
    EXPECT_THAT(refusal_of(bytes.substr(0, at)), HasSubstr(reason)) << at;
  }
  EXPECT_THAT(refusal_of(bytes + "\n"), HasSubstr("damaged"));
}

TEST(Container, ANewerFileOrOneOfAnotherKindSaysSo) {
  EXPECT_THAT(refusal_of(pack(FileKind::save, Value{}, host::format_version + 1)), HasSubstr("newer"));
  EXPECT_EQ(refusal_of(pack(FileKind::replay, Value{})), "this is a replay, not a save");
}

TEST(Container, AFileThatClaimsToUnpackPastTheLimitIsRefusedUnread) {
  using namespace std::string_literals;
  // A zstd frame header for one segment of 256 MiB and 1 byte, under a true checksum.
  const std::string bytes = with_checksum(small_save().substr(0, 13) + "\x28\xB5\x2F\xFD\xA0\x01\x00\x00\x10"s);
  EXPECT_THAT(refusal_of(bytes), HasSubstr("256 MiB"));
}

TEST(Loading, ARefusalNamesTheFileAndLeavesItAlone) {
  ScratchFolder folder;
  const std::string path = folder.write("cut.save", small_save().substr(0, 20));
  EXPECT_THAT(error_of([&] { return host::load_save(every_game(), path); }), ::testing::StartsWith(path + ": "));
  EXPECT_EQ(contents_of(path), small_save().substr(0, 20));
}

TEST(Loading, ASaveOfAnUnknownGameOrAnImpossibleStateIsRefused) {
  ScratchFolder folder;
  host::Snapshot snapshot = new_session(marbles(), "1").snapshot();
  const auto load = [&] { return host::load_save(every_game(), folder.write("save", pack(snapshot))); };
  *snapshot.state.find("table")->find("turn") = parse_json("2");
  EXPECT_THAT(error_of(load), HasSubstr("there are two seats"));
  snapshot.heading.game = "chess";
  EXPECT_THAT(error_of(load), HasSubstr(R"(no game "chess")"));
}

TEST(Files, AFailedReadOrWriteNamesTheFileAndTheCause) {
  ScratchFolder folder;
  const std::string big = folder.write("big", std::string((1U << 20U) + 1, ' '));
  EXPECT_THAT(error_of([&] { return host::read_file(big, 1U << 20U); }), HasSubstr("big: cannot read it: it is past"));
  EXPECT_THAT(error_of([&] { return host::read_file(folder / "none", 9); }), HasSubstr("No such file"));
  EXPECT_THAT(error_of([&] { return host::read_file(folder.path(), 9); }), HasSubstr("directory"));
  EXPECT_THAT(error_of([&] { host::write_file(folder / "no/file", ""); }), HasSubstr("no/file: cannot write it"));
  EXPECT_THAT(error_of([&] { host::write_file(folder.path(), ""); }), HasSubstr("not an ordinary file"));
  EXPECT_THAT(error_of([&] { host::write_file(big + std::string(1, '\0'), ""); }), HasSubstr("zero byte"));
}

TEST(Files, WritingKeepsALinkAndLeavesNoDraft) {
  ScratchFolder folder;
  const std::string file = folder.write("file", "old");
  std::filesystem::create_symlink(file, folder / "link");
  host::write_file(folder / "link", "new");
  EXPECT_EQ(contents_of(file), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 2);
}

}  // namespace
}  // namespace quarters::testing
