#include "games/pour/tools/commands.hpp"

namespace quarters::pour {

std::vector<host::Tool> own_tools() {
  const host::ToolOption seed{"--seed", "SEED", "A number or any text (default: 0)"};
  return {{.words = {"sand"},
           .help = "Run a sand scene until it settles, and print it",
           .options = {{"FILE", "", "One line for each row, and one glyph for each cell"},
                       {"--ticks", "N", "Stop after this many (default: 10000)"},
                       seed,
                       {"--engine", "ENGINE", "vector (the default) or reference"}},
           .run = run_scene},
          {.words = {"lab", "fit", "pour"},
           .help = "Fit Pour Decisions' targets to greedy runs, and write them as a mod",
           .options = {{"--runs", "N", "Default: 1000"},
                       seed,
                       {"--threads", "T", "Default: one for each processor"},
                       {"--out", "DIR", "The mod's folder (default: fitted)"}},
           .run = fit_targets},
          {.words = {"lab", "gap", "pour"},
           .help = "Measure how much the position of a pour matters",
           .options = {{"--samples", "N", "Default: 200"}, seed},
           .run = report_gap}};
}

}  // namespace quarters::pour
