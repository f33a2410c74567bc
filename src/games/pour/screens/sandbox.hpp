// The sandbox: the sand engine on its own, with a brush, and scenes to open and save.
#pragma once

#include "games/pour/screens/sand_picture.hpp"
#include "ui/dialogs.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::pour {

class Sandbox {
 public:
  /// A whole page. Returns false once it is left.
  bool draw(ui::Ui& ui, const Lobby::Visit& visit);

 private:
  void fit_to(const Rules& rules);
  void load(const sand::Rows& rows);
  void run(ui::Ui& ui, const Rules& rules);
  void use_brush(ui::Ui& ui, Rect area);
  void paint(Vec2 from, Vec2 to);
  void draw_paints(ui::Ui& ui, const Lobby::Visit& visit, const Palette& palette, Rect area);
  void draw_controls(ui::Ui& ui, const Lobby::Visit& visit, Rect area);
  void draw_counts(ui::Canvas& canvas, const Rules& rules, Rect area) const;
  void draw_dialogs(ui::Ui& ui, const Lobby::Visit& visit);
  void open(const std::string& name, std::string_view bytes);

  const Rules* rules_ = nullptr;  ///< Only to notice a reload.
  sand::Chemistry chemistry_;
  sand::World world_;
  Seconds clock_;
  Seconds owed_;
  bool is_running_ = true;

  char glyph_ = 's';
  int radius_ = 3;
  Vec2 cursor_;  ///< In cells.
  bool is_stroking_ = false;
  bool is_steering_ = false;  ///< The keys or the stick move the brush, rather than the focus.

  std::string name_;
  std::string saved_as_;
  std::optional<ui::TextPrompt> prompt_;
  std::optional<std::string> replacing_;
  std::optional<ui::FileChooser> opening_;
};

}  // namespace quarters::pour
