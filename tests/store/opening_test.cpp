// A data folder that another copy of the program has, or that cannot be written to.
#include "store/opening.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "tests/support/files.hpp"

namespace quarters::store {
namespace {

namespace fs = std::filesystem;

class Opening : public ::testing::Test {
 protected:
  static void name_profile(const Opened& opened, const std::string& name) {
    opened.repository->rename({ProfileId{1}, name});
  }

  static std::string name_in(const Opened& opened) { return opened.repository->profiles().front().name; }

  /// Root may write anywhere, so it opens the folder as a user who owns nothing.
  [[nodiscard]] Opened open_without_the_right_to_write() const {
    constexpr uid_t nobody = 65534;
    const uid_t user = geteuid();
    fs::permissions(scratch.path(), fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add);
    fs::permissions(folder / "quarters.db", static_cast<fs::perms>(0444));
    fs::permissions(folder, static_cast<fs::perms>(0555));
    EXPECT_EQ(seteuid(user == 0 ? nobody : user), 0);
    Opened opened = open_folder(folder);
    EXPECT_EQ(seteuid(user), 0);
    fs::permissions(folder, fs::perms::owner_all);
    return opened;
  }

  testing::ScratchFolder scratch;
  fs::path folder = scratch.path() / "100% my #1 saves?";
};

TEST_F(Opening, ASecondCopySeesTheSavesAndCannotChangeThem) {
  {
    const Opened first = open_folder(folder);
    name_profile(first, "First");
    const Opened second = open_folder(folder);
    EXPECT_EQ(first.keeping, Keeping::saved);
    EXPECT_EQ(second.keeping, Keeping::open_elsewhere);
    EXPECT_EQ(name_in(second), "First");
    name_profile(second, "Second");
    EXPECT_EQ(name_in(second), "Second");
    EXPECT_EQ(name_in(first), "First");
  }
  const Opened later = open_folder(folder);
  EXPECT_EQ(later.keeping, Keeping::saved);
  EXPECT_EQ(name_in(later), "First");
}

TEST_F(Opening, AReadOnlyFolderIsPlayedFromACopy) {
  name_profile(open_folder(folder), "Kept");
  const std::string before = testing::contents_of(folder / "quarters.db");
  const Opened opened = open_without_the_right_to_write();
  EXPECT_EQ(opened.keeping, Keeping::unwritable);
  EXPECT_THAT(opened.cause, ::testing::HasSubstr(folder.string()));
  EXPECT_EQ(name_in(opened), "Kept");
  name_profile(opened, "Lost");
  EXPECT_EQ(testing::contents_of(folder / "quarters.db"), before);
}

TEST_F(Opening, AFolderThatCannotBeMadeIsAnEmptyOne) {
  const Opened opened = open_folder(fs::path(scratch.write("file", "")) / "below");
  EXPECT_EQ(opened.keeping, Keeping::unwritable);
  EXPECT_EQ(opened.repository->profiles().size(), profile_count);
}

}  // namespace
}  // namespace quarters::store
