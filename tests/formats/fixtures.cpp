#include "tests/formats/fixtures.hpp"

#include "kernel/json.hpp"
#include "kernel/text.hpp"
#include "tests/support/console.hpp"
#include "tests/support/files.hpp"

namespace quarters::testing {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

struct Folders {
  std::string here;
  ScratchFolder out;

  [[nodiscard]] std::string spelled_out(std::string text) const {
    return replaced(replaced(std::move(text), "OUT/", out / ""), "HERE/", here);
  }
  [[nodiscard]] std::string shortened(std::string text) const {
    return replaced(replaced(std::move(text), here, "HERE/"), out / "", "OUT/");
  }
};

}  // namespace

std::filesystem::path fixtures_of(std::uint32_t version) {
  return checkout() / "tests/formats" / std::to_string(version);
}

std::string answers_to(std::string_view commands, const std::filesystem::path& here) {
  const Folders folders{.here = here / ""};
  std::string answers;
  for (const std::string_view line : split(trim(commands), '\n')) {
    std::vector<std::string> arguments;
    for (const std::string_view word : split(line, ' ')) {
      arguments.push_back(folders.spelled_out(std::string(word)));
    }
    const Printed printed = run_quarters(arguments);
    Value answer = Value::object();
    answer.add("exit", Value{static_cast<std::int64_t>(printed.exit)});
    answer.add("json", printed.out.empty() ? Value{} : parse_json(folders.shortened(printed.out)));
    answers += to_json(answer) + '\n';
  }
  return answers;
}

std::string replies_to(const std::string& requests, const std::filesystem::path& here) {
  const Folders folders{.here = here / ""};
  return folders.shortened(run_quarters({"pipe"}, folders.spelled_out(requests)).out);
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
