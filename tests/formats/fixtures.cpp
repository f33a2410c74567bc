#include "tests/formats/fixtures.hpp"

#include <gtest/gtest.h>

#include <regex>
#include <sstream>

#include "app/cli/command_line.hpp"
#include "kernel/text.hpp"
#include "tests/support/files.hpp"

namespace quarters::testing {

std::filesystem::path fixtures_of(std::uint32_t version) {
  return checkout() / "tests/formats" / std::to_string(version);
}

std::string printed_by(std::string_view line, const std::filesystem::path& here, const std::string& input) {
  const ScratchFolder scratch;
  const auto placed = [&](const std::string& text) {
    return std::regex_replace(std::regex_replace(text, std::regex("OUT/"), scratch / ""), std::regex("HERE/"),
                              (here / "").string());
  };
  std::vector<std::string> arguments;
  for (const std::string_view word : split(line, ' ')) {
    arguments.push_back(placed(std::string(word)));
  }
  std::istringstream in(placed(input));
  std::ostringstream out;
  std::ostringstream err;
  EXPECT_EQ(app::run_command_line(arguments, {.in = in, .out = out, .err = err}, {}), app::Exit::success)
      << line << '\n'
      << err.str();
  std::string printed = out.str();
  const std::string folder = here / "";
  for (std::size_t at = printed.find(folder); at != std::string::npos; at = printed.find(folder, at)) {
    printed.replace(at, folder.size(), "HERE/");
  }
  return printed;
}

Value first_sights_in(host::Playback& playback) {
  Value sights = Value::object();
  const auto note = [&](const std::string& kind, const Value& sight, std::string_view key) {
    if (const std::string name = kind + *sight.find(key)->as<std::string>(); sights.find(name) == nullptr) {
      sights.add(name, sight);
    }
  };
  while (!playback.at_end()) {
    playback.step();
    const std::vector<Value> events = playback.match().events();
    for (const Value& event : events) {
      note("event ", event, "type");
    }
    if (!events.empty() || playback.match().status().flow != Flow::running) {
      note("view ", playback.match().view(Seat{0}), "phase");
    }
  }
  return sights;
}

}  // namespace quarters::testing
