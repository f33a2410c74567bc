// The text files that a game keeps for its player, such as scenes.
#pragma once

#include <filesystem>

#include "ui/game_screens.hpp"

namespace quarters::app {

class TextFiles final : public ui::Files {
 public:
  /// The folder is made when it is first written to. With none, nothing can be.
  explicit TextFiles(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::vector<std::string> names(std::string_view extension) override;
  std::string read(const std::string& name, std::string_view extension) override;
  std::string write(const std::string& name, std::string_view extension, std::string_view bytes) override;

 private:
  std::filesystem::path folder_;
};

}  // namespace quarters::app
