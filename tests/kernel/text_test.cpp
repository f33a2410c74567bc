// Text is read as people save and paste it.
#include "kernel/text.hpp"

#include <gmock/gmock.h>

#include "tests/support/saved_forms.hpp"

namespace quarters::testing {
namespace {

TEST(Text, AByteOrderMarkIsDroppedAndEveryLineEndsInANewline) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFone\r\ntwo\rthree\n\r\n"), "one\ntwo\nthree\n\n");
}

TEST(Text, Utf16IsReadInEitherOrderWithOrWithoutAMark) {
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    EXPECT_EQ(decode_text(as_utf16(u"\uFEFF陀螺🎲\r\n", order)), "陀螺🎲\n");
    EXPECT_EQ(decode_text(as_utf16(u"a = '陀'", order)), "a = '陀'");
  }
}

TEST(Text, BytesThatAreNotUtf8AreWindows1252) {
  EXPECT_FALSE(is_utf8("caf\xE9"));
  EXPECT_EQ(decode_text("\x80 \x93un caf\xE9\x94 \x9F"), "€ “un café” Ÿ");
}

TEST(Text, TrimmingDropsTheSpacesThatComeWithPasting) {
  EXPECT_EQ(trim("\u00A0 \ta b\u3000\r\n"), "a b");
  EXPECT_EQ(trim(" \u3000 "), "");
}

TEST(Text, IsNeverCutInsideACharacter) {
  EXPECT_EQ(count_characters("a陀🎲"), 3);
  EXPECT_EQ(first_characters("a陀🎲", 2), "a陀");
  EXPECT_EQ(ShortText(std::string(30, 'a') + "陀").view(), std::string(30, 'a'));
}

TEST(Text, AQuoteIsShortenedPastSixtyCharacters) {
  EXPECT_EQ(in_quotes(std::string(61, 'a')), '"' + std::string(60, 'a') + "...\"");
}

TEST(Text, SplittingKeepsEmptyPiecesSoThatJoiningUndoesIt) {
  EXPECT_THAT(split("/a//", '/'), ::testing::ElementsAre("", "a", "", ""));
  EXPECT_EQ(join(split("/a//", '/'), "/"), "/a//");
}

}  // namespace
}  // namespace quarters::testing
