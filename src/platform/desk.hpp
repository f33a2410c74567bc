// The services that screens ask for, from Pango and, where there is a window, from the desktop.
#pragma once

#include "platform/typesetter.hpp"
#include "ui/services.hpp"

namespace quarters::platform {

class Desk final : public ui::Services {
 public:
  Vec2 measure(const ui::TextBlock& block) override { return typesetter.measure(block); }
  std::string key_name(ui::Key key) override;
  std::string paste() override;
  void copy(const std::string& text) override;

  Typesetter typesetter;
};

/// The desktop's first language, such as "zh_TW"; empty if it does not say.
std::string system_locale();

}  // namespace quarters::platform
