// The report, in a real browser.
#include <unistd.h>

#include "lab/sim.hpp"
#include "tests/lab/bazaar.hpp"
#include "tests/lab/workbench.hpp"

namespace quarters::lab {
namespace {

class LabReport : public Workbench {
 protected:
  LabReport() {
    const Batch batch = bazaar_batch(R"(charm = 0.6
charm_name = "=1+1</td><img src=x>&amp;\"")",
                                     {.seed = {"<b>'$(x)"}, .runs = 400, .trials = 1000});
    play_shard(batch, {}, {}, folder / "out", "1");
    static_cast<void>(sum_up(folder / "out"));
  }
};

TEST_F(LabReport, ChromiumShowsAlarmsFirstAndAModdedNameStaysText) {
  ASSERT_TRUE(shell(std::string("chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync "
                                "--disable-background-networking --disable-component-update --user-data-dir=browser ") +
                    (geteuid() == 0 ? "--no-sandbox " : "") +
                    command_line({"--dump-dom", "file://" + folder / "out/report.html"}) + " > page"))
      << written("said");
  const std::string page = written("page");
  EXPECT_THAT(page, HasSubstr("<strong>=1+1&lt;/td&gt;&lt;img src=x&gt;&amp;amp;\" adds +"));
  EXPECT_LT(page.find("<section id=\"alarms\""), page.find("<svg"));
  EXPECT_THAT(page, HasSubstr("<rect class=\"column\""));
  for (const char* foreign : {"<img", "<b>", "<script", "<link", "http:", "https:", "nan"}) {
    EXPECT_THAT(page, Not(HasSubstr(foreign)));
  }
}

TEST_F(LabReport, AModdedNameStaysTextInTheCsvFiles) {
  for (const char* name : {"out/items.csv", "out/runs.csv"}) {
    EXPECT_THAT(written(name), HasSubstr(R"(,"'=1+1</td><img src=x>&amp;""",)"));
  }
}

TEST_F(LabReport, ACommandsWordsReachTheShellAsTheyWere) {
  ASSERT_TRUE(shell(command_line({"printf", "[%s]", "a b", "<b>'$(x)", "", "a=1.5"})));
  EXPECT_EQ(written("said"), "[a b][<b>'$(x)][][a=1.5]");
}

}  // namespace
}  // namespace quarters::lab
