// Sets text with Pango. A block is laid out once, at its logical size, so it wraps alike at every scale.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "platform/sdl.hpp"
#include "ui/draw_list.hpp"

namespace quarters::platform {

class Typesetter {
 public:
  /// White on clear, with `margin` pixels around the measured area for strokes that overhang it.
  struct Print {
    Surface surface;
    int margin = 0;
  };

  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  /// Chooses the regional shapes of Chinese characters.
  void set_language(std::string_view code);
  [[nodiscard]] const std::string& language() const { return language_; }

  Vec2 measure(const ui::TextBlock& block);
  Print print(const ui::TextBlock& block, float scale);

  /// Whether some font has each of its characters.
  [[nodiscard]] bool has_glyphs_for(const std::string& text) const;
  /// Those of our fonts that are not installed.
  [[nodiscard]] static std::vector<std::string> missing_fonts();

 private:
  struct Pango;

  std::unique_ptr<Pango> pango_;
  std::string language_;
  std::map<ui::TextBlock, Vec2> sizes_;
};

}  // namespace quarters::platform
