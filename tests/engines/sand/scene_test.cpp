// Scenes as people write and save them.
#include "tests/engines/sand/tank.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saved_forms.hpp"

namespace quarters::sand {
namespace {

using ::testing::StartsWith;

std::string refusal_of(std::string_view bytes) {
  return testing::error_of([&] { return read_scene(bytes, shipped()); });
}

TEST(Scene, LoadsHoweverItWasSaved) {
  for (const std::string& bytes : testing::as_people_save("  .sw\n \n#of\n")) {
    EXPECT_THAT(read_scene(bytes, shipped()), ::testing::ElementsAre(".sw", "#of"));
  }
}

TEST(Scene, IsWrittenAsItWasRead) {
  EXPECT_EQ(to_text(Tank(shipped(), read_scene(".sw\n#of\n", shipped())).rows()), ".sw\n#of\n");
}

TEST(Scene, AnUnknownGlyphNamesItsLineAndColumn) {
  EXPECT_THAT(refusal_of("...\n\n.?.\n"), StartsWith("line 3, column 2: \"?\" is no material's glyph"));
  EXPECT_THAT(refusal_of("  ..沙\n"), StartsWith("line 1, column 5: \"沙\""));
  EXPECT_THAT(refusal_of(". .\n"), StartsWith("line 1, column 2: \" \""));
  EXPECT_THAT(refusal_of(testing::as_utf16(u"\uFEFF..\r\n?.\r\n", std::endian::little)),
              StartsWith("line 2, column 1:"));
}

TEST(Scene, ARaggedRowNamesItsLineAndColumn) {
  EXPECT_EQ(refusal_of("...\n..\n"), "line 2, column 3: this row has 2 cells, but the first has 3");
  EXPECT_EQ(refusal_of("...\n.....\n"), "line 2, column 4: this row has 5 cells, but the first has 3");
}

TEST(Scene, HasFromOneTo1024CellsEachWay) {
  EXPECT_EQ(refusal_of(" \n\n"), "the scene is empty");
  EXPECT_EQ(refusal_of(std::string(1'024, '.')), "no error");
  EXPECT_EQ(refusal_of(to_text(Rows(1'024, "."))), "no error");
  EXPECT_EQ(refusal_of(std::string(1'025, '.')), "line 1, column 1025: a scene has at most 1024 x 1024 cells");
  EXPECT_EQ(refusal_of(to_text(Rows(1'025, "."))), "line 1025, column 1: a scene has at most 1024 x 1024 cells");
}

}  // namespace
}  // namespace quarters::sand
