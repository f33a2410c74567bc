// Board files and ids, however they were saved.
#include "engines/minefield/formats.hpp"

#include <gmock/gmock.h>

#include "engines/minefield/solver.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/saved_forms.hpp"

namespace quarters::minefield {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using namespace std::string_literals;

std::string fault_in_board(const std::string& bytes) {
  return testing::error_of([&] { return read_board(bytes); });
}

TEST(BoardFiles, EveryFormatGivesTheSameBoardHoweverItWasSaved) {
  for (const char* clean : {"*..\n..*\n", "*00\n00*\n", "3x2:u84\n", "3x2n2:84\n",
                            "RawVF_Version: Rev5\nWidth: 3\nBoard:\n*00\n00*\nEvents:\n0.00 start\n"}) {
    for (const std::string& bytes : testing::as_people_save(clean)) {
      EXPECT_THAT(rows_of(read_board(bytes).layout), ElementsAre("*..", "..*")) << clean;
    }
  }
  EXPECT_THAT(rows_of(read_board("\3\2\0\2\0\0\2\1"s).layout), ElementsAre("*..", "..*"));
  EXPECT_EQ(read_board("3x2:1,0,u84").first_click, (Spot{1, 0}));
}

TEST(BoardFiles, AMaskedIdIsUnmaskedWithSha1) {
  // SHA-1 of "0" begins with b6. With one byte, A is empty and only B ^= mask(A) does anything.
  EXPECT_EQ(to_tatham_id({.layout = layout_of({"....", "...."})}), "4x2:mb6");
  EXPECT_THAT(rows_of(read_board("4x2:m37").layout), ElementsAre("*...", "...*"));
}

TEST(BoardFiles, WhatIsExportedReadsBackAtAnySize) {
  Rng rng;
  // The last two begin, as MBF, with the bytes of a byte-order mark.
  for (const Size size : {Size{1, 1}, {3, 3}, {7, 5}, {10, 13}, {42, 46}, {255, 254}, {254, 255}}) {
    const Board board{draw_layout(Position::covered({size, size.area() / 5}), rng).value_or(Layout{}), Spot{0, 0}};
    EXPECT_TRUE(read_board(to_mbf(board.layout)).layout == board.layout) << size.width;
    EXPECT_TRUE(read_board(to_tatham_id(board)).layout == board.layout) << size.width;
  }
}

TEST(BoardFiles, ABadOneIsRefusedWithItsCause) {
  for (const auto& [bytes, cause] :
       std::vector<std::pair<std::string, std::string>>{{"", "no board"},
                                                        {"9x9n10#12345", "no layout"},
                                                        {"9x9:r10,u,0a1b", "no layout"},
                                                        {"3x2:u8", "1 digits, where 3 by 2 takes 2"},
                                                        {"3x2:u8z", "\"z\""},
                                                        {"3x2:3,0,u84", "off the board"},
                                                        {"3x2:1,u84", "x,y,"},
                                                        {"3x2:u84\n3x2:u84\n", "line 2"},
                                                        {"256x1:u0", "255 by 255"},
                                                        {"99999999999x99999999999:u0", "255 by 255"},
                                                        {std::string(256, '.'), "255 by 255"},
                                                        {"*..\n\n.?.\n", "line 3, column 2"},
                                                        {"*..\n..\n", "line 2: this row has 2 cells, not 3"},
                                                        {"3x1x1\n1HH\n", "position"},
                                                        {"\3\2\0\2\0\0"s, "8 bytes, not 6"},
                                                        {"\3\2\0\1\3\0"s, "off the board"},
                                                        {"\3\2\0\2\1\1\1\1"s, "two mines at 1,1"}}) {
    EXPECT_THAT(fault_in_board(bytes), HasSubstr(cause));
  }
}

TEST(Positions, ReadAlikeHoweverTheyWereSaved) {
  for (const std::string& bytes : testing::as_people_save("3x2x1\n1FH\n1HH\n")) {
    EXPECT_TRUE(read_position(bytes) == position_of({"1HH", "1HH"}, 1));
  }
}

TEST(Positions, ABadOneIsRefusedWithItsCause) {
  for (const auto& [bytes, cause] :
       std::vector<std::pair<std::string, std::string>>{{"1HH\n", "such as 30x16x99"},
                                                        {"3x2x1\n1HH\n", "1 rows, not 2"},
                                                        {"3x1x1\n9HH\n", "line 2, column 1"},
                                                        {"3x1x4\nHHH\n", "too many mines"},
                                                        {"300x300x1\n", "255 by 255"}}) {
    EXPECT_THAT(testing::error_of([text = bytes] { return read_position(text); }), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace quarters::minefield
