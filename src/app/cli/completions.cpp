#include <algorithm>
#include <span>

#include "app/cli/outline.hpp"
#include "kernel/text.hpp"

namespace quarters::app {
namespace {

/// How far the finished words of a line have come.
struct Reading {
  const Outline* command;
  std::vector<const Outline::Argument*> flags;  ///< The command's, and those of the commands above it.
  std::size_t values_given = 0;
  const Outline::Argument* awaiting = nullptr;  ///< A flag that lacks its value.

  void enter(const Outline& entered) {
    command = &entered;
    for (const Outline::Argument& argument : entered.arguments) {
      if (argument.is_flag()) {
        flags.push_back(&argument);
      }
    }
  }

  void read(std::string_view word) {
    if (std::exchange(awaiting, nullptr) != nullptr) {
      return;
    }
    if (const auto flag = std::ranges::find(flags, word, &Outline::Argument::name); flag != flags.end()) {
      awaiting = (*flag)->shape.empty() ? nullptr : *flag;
    } else if (const auto next = std::ranges::find(command->commands, word, &Outline::name);
               next != command->commands.end()) {
      enter(*next);
    } else if (!word.starts_with('-')) {
      ++values_given;
    }
  }

  [[nodiscard]] std::vector<std::string> what_may_follow(bool is_a_flag) const {
    if (awaiting != nullptr) {
      return awaiting->choices;
    }
    std::vector<std::string> words;
    if (is_a_flag) {
      std::ranges::transform(flags, std::back_inserter(words), &Outline::Argument::name);
      return words;
    }
    std::ranges::transform(command->commands, std::back_inserter(words), &Outline::name);
    std::size_t place = 0;
    for (const Outline::Argument& argument : command->arguments) {
      if (!argument.is_flag() && place++ == values_given) {
        return argument.choices;
      }
    }
    return words;
  }
};

}  // namespace

std::vector<std::string> completions(const Outline& program, std::string_view line) {
  const std::vector<std::string_view> words = split(line, ' ');
  if (words.size() < 2) {
    return {};
  }
  Reading reading{.command = &program};
  reading.enter(program);
  for (const std::string_view word : std::span(words).subspan(1, words.size() - 2)) {
    if (!word.empty()) {
      reading.read(word);
    }
  }
  std::vector<std::string> found = reading.what_may_follow(words.back().starts_with('-'));
  std::erase_if(found, [&](const std::string& word) { return !word.starts_with(words.back()); });
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace quarters::app
