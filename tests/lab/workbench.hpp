// The lab's commands, run as a designer runs them, in a scratch folder.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "app/cli/command_line.hpp"
#include "kernel/json.hpp"
#include "lab/crew.hpp"
#include "lab/shell.hpp"
#include "lab/summary.hpp"
#include "tests/support/files.hpp"

namespace quarters::lab {

using app::Exit;
using ::testing::HasSubstr;
using ::testing::Not;
using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

inline Findings findings_of(const Batch& batch) {
  Summary summary(batch.plan);
  Crew{}.play(batch, [&](const Run& run) { summary.add(run); });
  return summary.findings();
}

class Workbench : public ::testing::Test {
 protected:
  Exit quarters(Words arguments) {
    std::istringstream in;
    out.str("");
    err.str("");
    return app::run_command_line(std::move(arguments), {.in = in, .out = out, .err = err}, {});
  }

  Exit sim(const Words& arguments, const std::string& into = "out") {
    return quarters(Words{"lab", "sim", "--out", folder / into} + arguments);
  }

  static std::string program() {
    return (std::filesystem::canonical("/proc/self/exe").parent_path() / "quarters").string();
  }

  /// In the scratch folder. Returns whether it succeeded; what it printed is in the file `said`.
  [[nodiscard]] bool shell(const std::string& line) const {
    return std::system((command_line({"cd", folder.path().string()}) + " && (" + line + ") > said 2>&1").c_str()) == 0;
  }

  [[nodiscard]] std::string written(const std::string& name) const { return testing::contents_of(folder / name); }

  [[nodiscard]] std::string results(const std::string& in = "out") const {
    return written(in + "/runs.csv") + written(in + "/items.csv") + written(in + "/summary.json") +
           written(in + "/report.html");
  }

  testing::ScratchFolder folder;
  std::ostringstream out;
  std::ostringstream err;
};

}  // namespace quarters::lab
