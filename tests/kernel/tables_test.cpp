// Reading TOML and JSON, and laying mods and tuned keys over tables.
#include "kernel/tables.hpp"

#include <gmock/gmock.h>

#include "kernel/json.hpp"
#include "kernel/toml.hpp"
#include "tests/support/errors.hpp"

namespace quarters::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string merged(const std::string& base, const std::string& mod, const std::vector<Tune>& tunes = {}) {
  return to_json(merge_tables({{"t", "base.toml", base}, {"t", "mod.toml", mod}}, tunes));
}

TEST(Tables, AModOverridesKeysAndAddsEntriesInWrittenOrder) {
  EXPECT_EQ(merged("[z]\nb = 1\na = 2", "[new]\nc = 4\n[z]\na = 3"), R"({"t":{"z":{"b":1,"a":3},"new":{"c":4}}})");
}

TEST(Tables, AModReplacesAListWhole) { EXPECT_EQ(merged("a = [1, 2]", "a = [3]"), R"({"t":{"a":[3]}})"); }

TEST(Tables, AModThatChangesATypeLeavesNoneOfTheOldKeys) {
  const std::string base = "[e]\ntype = 'burn'\nheat = 1";
  EXPECT_EQ(merged(base, "[e]\ntype = 'freeze'\ncold = 2"), R"({"t":{"e":{"type":"freeze","cold":2}}})");
  EXPECT_EQ(merged(base, "e.type = 'burn'"), R"({"t":{"e":{"type":"burn","heat":1}}})");
}

TEST(Tables, AValueRemembersTheFileThatSetItLast) {
  const Value tables = merge_tables({{"t", "base.toml", "a = 1\nb = 1"}, {"t", "mod.toml", "\n\nb = 2"}}, {});
  EXPECT_EQ(tables.find("t")->find("a")->place().prefix(), "base.toml:1: ");
  EXPECT_EQ(tables.find("t")->find("b")->place().prefix(), "mod.toml:3: ");
}

TEST(Tables, EveryUnreadableFileIsNamedWithItsLine) {
  EXPECT_THAT(error_of([] { return merged("a = 1\nb = 1,5", "c = 2026-01-01"); }),
              ::testing::AllOf(StartsWith(R"(base.toml:2: cannot read "b = 1,5")"), HasSubstr("\nmod.toml:1: ")));
}

TEST(Tunes, ApplyAfterModsAndCanPickAnItemOfAList) {
  EXPECT_EQ(merged("a = 1\nb = [1, 2]", "a = 2", {Tune::parse(" t.a = 3.5 "), Tune::parse("t.b.1=word")}),
            R"({"t":{"a":3.5,"b":[1,"word"]}})");
}

TEST(Tunes, AWrongShapeIsBadUsage) {
  EXPECT_THAT(error_of<UsageError>([] { return Tune::parse("t.a"); }), HasSubstr("TABLE.KEY=VALUE"));
  EXPECT_THAT(error_of<UsageError>([] { return merged("", "", {Tune::parse("a=1")}); }), HasSubstr("name a table"));
}

TEST(Tunes, APathThatLeadsNowhereIsNamed) {
  EXPECT_THAT(error_of([] { return merged("b = [1]", "", {Tune::parse("t.b.1=0")}); }), HasSubstr("a list of 1"));
  EXPECT_THAT(error_of([] { return merged("a = 1", "", {Tune::parse("t.a.b=0")}); }), HasSubstr(R"(has no key "b")"));
}

std::string nested(std::size_t levels) { return std::string(levels, '[') + std::string(levels, ']'); }

TEST(Nesting, JsonStopsAtSixtyFourLevels) {
  EXPECT_EQ(to_json(parse_json(nested(64))), nested(64));
  EXPECT_THAT(error_of([] { return parse_json(nested(65)); }), HasSubstr("64 levels"));
  EXPECT_THAT(error_of([] { return parse_json(nested(400'000)); }), HasSubstr("64 levels"));
}

TEST(Nesting, TomlStopsAtSixtyFourLevelsOfBracketsOrDots) {
  std::string dotted;
  for (int part = 0; part < 100'000; ++part) {
    dotted += "a.";
  }
  for (const std::string& text :
       {"a = " + nested(65), "a = " + nested(100'000), dotted + "a = 1", "[" + dotted + "a]"}) {
    EXPECT_THAT(error_of([&] { return parse_toml(text, "f"); }),
                ::testing::AllOf(StartsWith("f:1: "), HasSubstr("64 levels")));
  }
}

TEST(Nesting, DotsAndBracketsInCommentsAndTextDoNotCount) {
  const std::string marks = std::string(100, '.') + std::string(100, '[');
  EXPECT_EQ(to_json(parse_toml("# " + marks + "\na = '" + marks + "'", "f")), R"({"a":")" + marks + R"("})");
}

TEST(Json, BadSyntaxIsRefused) {
  for (const char* text : {"", "{", "{} {}", "{'a':1}", "[1,]", "NaN", "1e999", "\"\xFF\""}) {
    EXPECT_THAT(error_of([&] { return parse_json(text); }), StartsWith("not valid JSON")) << text;
  }
}

TEST(Json, ASixtyFourBitNumberSurvivesWhole) {
  EXPECT_EQ(to_json(parse_json("[9007199254740993,18446744073709551615]")),
            R"([9007199254740993,"18446744073709551615"])");
}

TEST(Toml, ReadsBackAnyKeyAndTextThatItWrote) {
  const Value table = parse_json(R"({"a":{"my 陀螺.b":"\u007f\n\"\\"}})");
  EXPECT_EQ(to_json(parse_toml(to_toml(table), "it.toml")), to_json(table));
}

}  // namespace
}  // namespace quarters::testing
