// Passing games between people: seeds, codes and replay files.
#pragma once

#include <optional>

#include "app/arcade/shell.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::app {

/// Starts whatever is on the clipboard: a friend's code, or a board. Throws an `Error` if it is neither.
void open_clipboard(Shell& shell);
/// Watches a replay, or plays a board. Throws an `Error` if it is neither.
void open_file(Shell& shell, const std::filesystem::path& path);

/// Puts the game's code on the clipboard, and says so.
void copy_code(Shell& shell, const host::GameType& game, const host::LoadedTables& tables,
               const host::Heading& heading);

/// Writes it to the data folder under a name that is free, and says where.
void export_replay(Shell& shell, std::string_view game, Time played, std::string_view bytes);

/// Asks for a seed or a code. A code starts its game at once.
class SeedPrompt {
 public:
  void open(std::string text);
  /// Shows the prompt while it is open. Returns a plain seed in the pass in which one is given.
  std::optional<Seed> show(Shell& shell);

 private:
  std::optional<ui::TextPrompt> prompt_;
};

}  // namespace quarters::app
