// One field list drives encoding, decoding and hashing.
#include <gmock/gmock.h>

#include <bit>
#include <set>

#include "kernel/encode.hpp"
#include "kernel/hash.hpp"
#include "kernel/json.hpp"
#include "kernel/rng.hpp"
#include "tests/kernel/samples.hpp"
#include "tests/support/errors.hpp"

namespace quarters::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view full_gun =
    R"({"interval":0.2,"pellets":3,"loud":true,"metal":"brass","label":"陀螺","serial":"18446744073709551615",)"
    R"("x":1.5,"y":-0.0,"effect":{"type":"freeze","cold":4},"spreads":[0.1,90.0],"costs":{"iron":1,"brass":2}})";

TEST(Fields, EachIsWrittenByNameAndReadsBackTheSame) {
  const auto gun = decode<Gun>(parse_json(full_gun));
  EXPECT_EQ(gun.interval, Seconds{0.2F});
  EXPECT_EQ(gun.serial, UINT64_MAX);
  EXPECT_EQ(gun.costs[Metal::brass], 2);
  EXPECT_EQ(to_json(encode(gun)), full_gun);
}

TEST(Fields, EveryFiniteFloatSurvivesJsonBitForBit) {
  Rng rng;
  for (int tried = 0; tried < 20'000; ++tried) {
    const auto bits = static_cast<std::uint32_t>(rng.next());
    if (const auto number = std::bit_cast<float>(bits); std::isfinite(number)) {
      ASSERT_EQ(std::bit_cast<std::uint32_t>(decode<float>(parse_json(to_json(encode(number))))), bits);
    }
  }
}

struct Forgetful {
  int listed = 0;
  int forgotten = 0;
  QUARTERS_FIELDS(Forgetful, listed)
};

TEST(Fields, AMemberLeftOutOfTheListIsDetected) {
  EXPECT_FALSE(detail::lists_every_member<Forgetful>());
  EXPECT_TRUE(detail::lists_every_member<Gun>());
}

struct OldShot {
  int damage = 0;
  int range = 0;
  QUARTERS_FIELDS(OldShot, damage, range)
};

struct NewShot {
  int range = 0;
  int bounces = 1;
  int damage = 0;
  Scratch<std::vector<int>> memory;
  QUARTERS_FIELDS(NewShot, range, bounces, damage, memory)
};

TEST(Hash, AddingADefaultedFieldOrReorderingKeepsIt) {
  EXPECT_EQ(hash_of(OldShot{.damage = 3, .range = 5}), hash_of(NewShot{.range = 5, .damage = 3}));
  EXPECT_NE(hash_of(OldShot{.damage = 3, .range = 5}), hash_of(NewShot{.range = 5, .bounces = 0, .damage = 3}));
  EXPECT_EQ(decode<NewShot>(encode(OldShot{})).bounces, 1);
}

TEST(Fields, ScratchMemoryIsNotCopiedSavedOrHashed) {
  NewShot shot;
  shot.memory->push_back(1);
  EXPECT_TRUE(NewShot(shot).memory->empty());
  EXPECT_EQ(encode(shot).find("memory"), nullptr);
  EXPECT_EQ(hash_of(shot), hash_of(NewShot{}));
}

TEST(Hash, AnyChangeOfValuePlaceOrOrderChangesIt) {
  const std::vector<std::string> changes{"",
                                         "pellets = 2",
                                         "loud = true",
                                         "metal = 'brass'",
                                         "label = 'a'",
                                         "serial = '1'",
                                         "x = 1",
                                         "y = 1",
                                         "costs.iron = 1",
                                         "costs.brass = 1",
                                         "effect.type = 'burn'",
                                         "effect.type = 'freeze'",
                                         "pellets = 2\nspreads = [1, 2]",
                                         "pellets = 2\nspreads = [2, 1]"};
  std::set<Hash> hashes;
  for (const std::string& change : changes) {
    hashes.insert(hash_of(gun_from("interval = 1\n" + change)));
  }
  EXPECT_EQ(hashes.size(), changes.size());
  EXPECT_NE(hash_of(std::vector{0}), hash_of(std::vector{0, 0}));
}

TEST(Hash, BytesHashAsXxh3Publishes) { EXPECT_EQ(to_hex(hash_bytes("")), "2d06800538d394c2"); }

std::string complaint_about(const std::string& toml) {
  return error_of([&] { return gun_from(toml); });
}

TEST(Decoding, AProblemNamesItsFileLineKeyAndRange) {
  EXPECT_EQ(complaint_about("interval = 1\n\npellets = 9"), "gun.toml:3: pellets: 9 is out of range; allowed: 1 to 8");
  EXPECT_EQ(complaint_about("interval = 0"), "gun.toml:1: interval: 0 is out of range; allowed: more than 0, up to 10");
  EXPECT_THAT(complaint_about("interval = 1\nspreads = [\n1,\n91]"), HasSubstr("gun.toml:4: spreads.1: 91 is out"));
}

TEST(Decoding, EveryProblemIsListed) {
  const std::string listed = complaint_about("pellets = 1.5\nloud = 1\nmetal = 'tin'\nlabel = 4\ncosts = []");
  EXPECT_THAT(split(listed, '\n'),
              ::testing::ElementsAre(HasSubstr("interval: is missing"), HasSubstr("1.5 is not a whole number"),
                                     HasSubstr("1 is not true or false"), HasSubstr("choose from iron, brass"),
                                     HasSubstr("4 is not text"), HasSubstr("a list is not a table")));
}

TEST(Decoding, AFloodOfProblemsIsCutAtAHundred) {
  std::string toml = "interval = 1\n";
  for (int key = 0; key < 130; ++key) {
    toml += "key" + std::to_string(key) + " = 1\n";
  }
  EXPECT_THAT(complaint_about(toml), ::testing::EndsWith("\n...and 30 more"));
}

TEST(Decoding, AnUnknownKeySuggestsTheNearest) {
  EXPECT_EQ(complaint_about("interval = 1\npelets = 2"), R"(gun.toml:2: pelets: unknown key; did you mean "pellets"?)");
  EXPECT_THAT(complaint_about("interval = 1\ncosts.aluminium = 2"), HasSubstr("choose from iron, brass"));
}

TEST(Decoding, AControlCharacterCannotBreakOrEndAMessage) {
  EXPECT_THAT(complaint_about("interval = 1\n\"a\\nb\" = 1\nmetal = \"\\u0000\""),
              ::testing::AllOf(HasSubstr(R"(a\x0ab: unknown key)"), HasSubstr(R"("\x00" is unknown)")));
}

TEST(Decoding, NanInfinityAndOverflowAreRefused) {
  for (const std::string number : {"nan", "inf", "-inf", "1e39"}) {
    EXPECT_THAT(complaint_about("interval = 1\nx = " + number), HasSubstr("gun.toml:2: x: ")) << number;
    EXPECT_THAT(complaint_about("interval = 1\ncosts.iron = " + number), HasSubstr("costs.iron: ")) << number;
  }
  EXPECT_THAT(complaint_about("interval = 1\ncosts.iron = 2147483648"), HasSubstr("out of range"));
  EXPECT_THAT(complaint_about("interval = 1\nserial = '18446744073709551616'"), HasSubstr("not a 64-bit number"));
}

TEST(Decoding, AWholeNumberMayBeWrittenWithAPointAndARealWithout) {
  EXPECT_EQ(gun_from("interval = 10\npellets = 8.0").pellets, 8);
}

TEST(Decoding, AVariantNeedsAKnownType) {
  EXPECT_THAT(complaint_about("interval = 1\neffect.heat = 1"),
              HasSubstr("type: is missing; choose from burn, freeze"));
  EXPECT_THAT(complaint_about("interval = 1\neffect = { type = 'burn', cold = 1 }"), HasSubstr("effect.cold: unknown"));
}

TEST(Decoding, ARuleAcrossFieldsIsReportedAtItsKey) {
  EXPECT_EQ(complaint_about("interval = 1\nspreads = [1, 2]"), "gun.toml:2: spreads: there are more than pellets");
}

TEST(Decoding, AKeyGivenTwiceIsRefused) {
  EXPECT_EQ(error_of([] { return decode<Gun>(parse_json(R"({"interval":1,"interval":2})")); }),
            "interval: is given twice");
  EXPECT_EQ(error_of([] { return decode<Catalogue<int>>(parse_json(R"({"a":1,"b":2,"a":3})")); }), "a: is given twice");
}

TEST(Decoding, ShortTextPastItsCapacityIsRefusedRatherThanCut) {
  EXPECT_THAT(complaint_about("interval = 1\nlabel = '" + std::string(32, 'a') + "'"), HasSubstr("than 31 bytes"));
}

TEST(Fields, ARefIsWrittenAndHashedAsItsIdWhereverItIsLinked) {
  EXPECT_EQ(decode<Ref>(parse_json(R"("oil")")).id, "oil");
  EXPECT_EQ(to_json(encode(Ref{"oil", 7})), R"("oil")");
  EXPECT_EQ(hash_of(Ref{"oil", 7}), hash_of(Ref{"oil", 0}));
  EXPECT_NE(hash_of(Ref{"oil", 7}), hash_of(Ref{"tar", 7}));
  EXPECT_THAT(error_of([] { return decode<Ref>(parse_json("7")); }), HasSubstr("text"));
}

TEST(Fields, ThePlaceOfAnUnknownIdIsPastTheLastEntry) {
  const Catalogue<int> table{{{"oil", 5}, {"tar", 6}}};
  EXPECT_EQ(table.place_of("tar"), 1);
  EXPECT_EQ(table.place_of("wax"), 2);
}

}  // namespace
}  // namespace quarters::testing
