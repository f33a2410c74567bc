// Stands in for the platform, so that screens are tested without Pango or a desktop.
#pragma once

#include <cmath>

#include "kernel/text.hpp"
#include "ui/services.hpp"

namespace quarters::testing {

class PlainDesk final : public ui::Services {
 public:
  /// Every character is half as wide as it is high.
  Vec2 measure(const ui::TextBlock& block) override {
    const float width = ui::to_float(count_characters(block.text)) * block.font.size * block.squeeze / 2;
    const float lines = block.width > 0 && block.lines != 1 ? std::ceil(width / block.width) : 1;
    return {block.width > 0 ? std::min(width, block.width) : width, lines * block.font.size * 1.2F};
  }
  std::string key_name(ui::Key key) override { return "key " + std::to_string(static_cast<int>(key)); }
  std::string paste() override { return clipboard; }
  void copy(const std::string& text) override { clipboard = text; }

  std::string clipboard;
};

inline std::vector<ui::Text> texts_in(const ui::DrawList& list) {
  std::vector<ui::Text> texts;
  for (const std::vector<ui::Shape>& layer : list.items) {
    for (const ui::Shape& shape : layer) {
      if (const auto* text = std::get_if<ui::Text>(&shape)) {
        texts.push_back(*text);
      }
    }
  }
  return texts;
}

}  // namespace quarters::testing
