// `quarters replay verify` and `quarters replay show`.
#include <fmt/core.h>

#include <ostream>

#include "app/cli/requests.hpp"
#include "app/cli/story.hpp"
#include "app/registry.hpp"
#include "host/load.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"

namespace quarters::app {
namespace {

struct Finding {
  std::string file;
  bool ok = false;
  std::optional<std::string> hash;
  std::optional<Ticks> first_difference;
  std::optional<std::string> error;
  QUARTERS_FIELDS(Finding, file, ok, hash, first_difference, error)
};

std::string difference(const std::string& file, Ticks tick) {
  return fmt::format("{}: tick {} differs from what was recorded", file, tick.value);
}

Finding verify(const std::string& file) {
  try {
    host::Playback playback = host::load_replay(registry(), file);
    while (!playback.at_end() && !playback.first_difference()) {
      host::naming(file, [&] { playback.step(); });
    }
    if (const std::optional<Ticks> tick = playback.first_difference()) {
      return {.file = file, .first_difference = tick, .error = difference(file, *tick)};
    }
    return {.file = file, .ok = true, .hash = to_hex(playback.match().hash())};
  } catch (const Error& error) {
    return {.file = file, .error = error.what()};
  }
}

}  // namespace

Exit verify_replays(const std::vector<std::string>& files, const Console& console) {
  std::vector<Finding> findings;
  for (const std::string& file : files) {
    const Finding& finding = findings.emplace_back(verify(file));
    if (finding.error) {
      console.err << "quarters: " << *finding.error << '\n';
    } else if (!console.json) {
      console.out << fmt::format("{}: verified, with hash {}\n", file, finding.hash.value_or(""));
    }
  }
  if (console.json) {
    console.out << to_json(encode(findings)) << '\n';
  }
  return std::ranges::all_of(findings, &Finding::ok) ? Exit::success : Exit::failure;
}

Exit show_replay(const std::string& file, const Console& console) {
  host::Playback playback = host::load_replay(registry(), file);
  Story story = Story::begin(playback.game(), playback.replay().heading);
  while (!playback.at_end()) {
    host::naming(file, [&] { playback.step(); });
    story.follow(playback.match(), playback.ticks());
  }
  story.finish(playback.match(), playback.ticks());
  if (const std::optional<Ticks> tick = playback.first_difference()) {
    console.err << "quarters: " << difference(file, *tick) << ", so the story resumes from each snapshot\n";
  }
  console.out << (console.json ? story.as_json()
                               : story.as_text(playback.game(), playback.match().status().tick_length));
  return Exit::success;
}

}  // namespace quarters::app
