// The player's own files, as a screen sees them: their folder, choosing one, and saying where one went.
#pragma once

#include "ui/widgets.hpp"

namespace quarters::ui {

/// A folder of text files that the player can also reach from outside. Each function throws an `Error` with the cause.
class Files {
 public:
  Files() = default;
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  virtual ~Files() = default;

  /// Sorted, and without the extension, which starts with its dot.
  virtual std::vector<std::string> names(std::string_view extension) = 0;
  virtual std::string read(const std::string& name, std::string_view extension) = 0;
  /// Returns its path.
  virtual std::string write(const std::string& name, std::string_view extension, std::string_view bytes) = 0;
};

/// A modal list of files' names.
class FileChooser {
 public:
  FileChooser(std::string title, std::string help, std::vector<std::string> names)
      : title_(std::move(title)), help_(std::move(help)), names_(std::move(names)) {}

  friend std::optional<std::string> choice_of(Ui& ui, std::optional<FileChooser>& chooser);

 private:
  std::string title_;
  std::string help_;
  std::vector<std::string> names_;
  Pager pager_;
};

/// Shows the chooser if there is one, and drops it once it is closed. Returns the name in the pass in which it is
/// given.
std::optional<std::string> choice_of(Ui& ui, std::optional<FileChooser>& chooser);

/// Puts the path on the clipboard, and says so.
void tell_where_saved(Ui& ui, const std::string& path);

}  // namespace quarters::ui
