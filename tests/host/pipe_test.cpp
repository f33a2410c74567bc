// The pipe protocol, on a turn-based game.
#include "host/pipe.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "host/load.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"
#include "kernel/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/marbles.hpp"
#include "tests/support/sessions.hpp"

namespace quarters::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr std::string_view start_line = R"({"do":"start","game":"marbles","seed":"7"})";
constexpr std::string_view play_line = R"({"do":"act","command":{"type":"play","card":0}})";
constexpr std::string_view view_line = R"({"do":"view"})";

class MarblesPipe : public ::testing::Test {
 protected:
  /// One member of the reply, as JSON; or the whole reply if it has no such member.
  std::string ask(std::string_view line, std::string_view key = "ok") {
    const Value reply = parse_json(pipe.answer(line));
    return to_json(reply.find(key) != nullptr ? *reply.find(key) : reply);
  }

  [[nodiscard]] std::string with_file(const std::string& verb) const {
    return R"({"do":")" + verb + R"(","path":")" + (folder / (verb == "record" ? "replay" : "save")) + R"("})";
  }

  ScratchFolder folder;
  host::Pipe pipe{every_game(), sources_of(marbles())};
};

TEST_F(MarblesPipe, NeedsAGameToStartFirst) { EXPECT_THAT(ask(view_line, "error"), HasSubstr("no game has started")); }

TEST(Pipe, TakesTrueAndFalseForYesAndNo) {
  host::Pipe pipe(every_game(), sources_of(every_game().find("pour")));
  const auto view_with = [&](const std::string& tutorial) {
    return pipe.answer(R"({"do":"start","game":"pour","seed":1,"options":{"tutorial":)" + tutorial + "}}");
  };
  EXPECT_EQ(view_with("true"), view_with(R"("yes")"));
  EXPECT_EQ(view_with("false"), view_with(R"("no")"));
  EXPECT_NE(view_with("true"), view_with("false"));
}

TEST_F(MarblesPipe, TicksStopAtAStopPointAndAreRefusedThere) {
  EXPECT_EQ(ask(start_line, "status"), R"("awaiting")");
  EXPECT_EQ(ask(play_line, "status"), R"("running")");
  EXPECT_EQ(ask(R"({"do":"tick","count":2})", "tick"), "2");
  EXPECT_EQ(ask(R"({"do":"tick","count":1000000})", "status"), R"("awaiting")");
  EXPECT_THAT(ask(R"({"do":"tick"})", "error"), HasSubstr("awaiting"));
}

TEST_F(MarblesPipe, ReportsEachEventOnceEvenAcrossAFailure) {
  ask(start_line);
  ask(play_line);
  EXPECT_EQ(ask(R"({"do":"tick","count":100})", "events"), R"([{"type":"stopped","seat":0}])");
  EXPECT_EQ(ask(play_line), "false");
  EXPECT_EQ(ask(view_line, "events"), "[]");
}

TEST_F(MarblesPipe, ShowsEachSeatOnlyItsOwnViewAndChoices) {
  ask(R"({"do":"start","game":"marbles","options":{"first":1},"tune":{"tuning.hand":1}})");
  EXPECT_EQ(ask(view_line, "choices"), "[]");
  EXPECT_EQ(ask(R"({"do":"view","seat":1})", "choices"), R"([{"type":"play","card":0}])");
  EXPECT_THAT(ask(view_line, "view"), ::testing::AllOf(HasSubstr(R"("rival_cards":1)"), Not(HasSubstr(R"("deck":)"))));
}

TEST_F(MarblesPipe, ABotPlaysOnlyItsSeats) {
  ask(start_line);
  EXPECT_EQ(ask(R"({"do":"bot","steps":500,"seats":[1]})", "tick"), "0");
  EXPECT_EQ(ask(R"({"do":"bot","steps":500,"seats":[0]})", "status"), R"("awaiting")");
  EXPECT_EQ(ask(view_line, "choices"), "[]");
  EXPECT_EQ(ask(R"({"do":"bot","name":"random","steps":1000000})", "status"), R"("over")");
}

TEST_F(MarblesPipe, ASeedMayBeANumberOrPastedText) {
  const std::string hash = ask(R"({"do":"start","game":"marbles","seed":18446744073709551615})", "hash");
  EXPECT_EQ(ask(R"({"do":"start","game":" marbles ","seed":" 18446744073709551615 "})", "hash"), hash);
  EXPECT_NE(ask(R"({"do":"start","game":"marbles","seed":18446744073709551614})", "hash"), hash);
}

TEST_F(MarblesPipe, LoadsWhatItSavedAndRecordsFromThere) {
  ask(start_line);
  ask(R"({"do":"bot","steps":30})");
  const std::string saved = ask(with_file("save"), "hash");
  const std::string ending = ask(R"({"do":"bot","steps":1000000})", "hash");
  EXPECT_EQ(ask(with_file("load"), "hash"), saved);
  EXPECT_EQ(ask(R"({"do":"bot","steps":1000000})", "hash"), ending);
  ask(with_file("record"));
  const host::Replay replay = host::load_replay(every_game(), folder / "replay").replay();
  EXPECT_EQ(in_quotes(to_hex(replay.checkpoints.front().hash)), saved);
  EXPECT_EQ(played_through(marbles(), replay).first_difference(), std::nullopt);
}

TEST_F(MarblesPipe, ABadRequestNamesItsCauseAndChangesNothing) {
  const std::vector<std::pair<std::string, const char*>> requests{
      {"", "empty"},
      {"{", "not valid JSON"},
      {"[]", "JSON object"},
      {"{}", "do: is missing"},
      {std::string(65, '['), "64 levels"},
      {std::string(limits::pipe_line_bytes + 1, ' '), "1 MiB"},
      {R"({"do":"jump"})", "choose from start"},
      {R"({"do":"view","do":"tick"})", "given twice"},
      {R"({"do":"view","seat":2})", "no seat 2"},
      {R"({"do":"view","seat":-1})", "out of range"},
      {R"({"do":"tick","cuont":1})", "did you mean"},
      {R"({"do":"tick","count":1000001})", "0 to 1000000"},
      {R"({"do":"act"})", "command: is missing"},
      {R"({"do":"act","command":{"type":"play","card":9}})", "no such card"},
      {R"({"do":"act","command":{"type":"play","card":"0"}})", "not a number"},
      {R"({"do":"bot","name":"gredy"})", "did you mean"},
      {R"({"do":"bot","seats":[0,2]})", "no seat 2"},
      {R"({"do":"bot","seats":[]})", "empty"},
      {R"({"do":"start","game":"chess"})", "no game"},
      {R"({"do":"start","game":"marbles","seat":2})", "no seat 2"},
      {R"({"do":"start","game":"marbles","seed":[]})", "seed"},
      {R"({"do":"start","game":"marbles","options":{"first":2}})", "choose 0 or 1"},
      {R"({"do":"start","game":"marbles","tune":{"tuning.hand":0}})", "1 to 5"},
      {R"({"do":"save","path":")" + (folder / "no/file") + R"("})", "cannot write"},
      {with_file("load"), "cannot read"}};
  const std::string before = pipe.answer(start_line);
  for (const auto& [line, cause] : requests) {
    EXPECT_THAT(pipe.answer(line), ::testing::AllOf(StartsWith(R"({"ok":false,"error":)"), HasSubstr(cause)));
    EXPECT_EQ(pipe.answer(view_line), before) << cause;
  }
}

TEST_F(MarblesPipe, AnswersEachLineOnceHoweverItEnds) {
  std::istringstream in("\xEF\xBB\xBF" + std::string(start_line) + "\r\n" +
                        std::string(2 * limits::pipe_line_bytes, 'x') + "\n\xFF\n" + std::string(view_line));
  std::ostringstream out;
  pipe.serve(in, out);
  const std::string replies = out.str();
  const auto succeeds = StartsWith(R"({"ok":true)");
  EXPECT_THAT(split(replies, '\n'),
              ::testing::ElementsAre(succeeds, HasSubstr("1 MiB"), HasSubstr("JSON"), succeeds, ""));
}

}  // namespace
}  // namespace quarters::testing
