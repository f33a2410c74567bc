// The codex: every reaction, material, catalyst and boss, once it has been met.
#pragma once

#include "games/pour/screens/cards.hpp"
#include "ui/widgets.hpp"

namespace quarters::pour {

class Codex {
 public:
  /// A whole page. Returns false once it is left.
  bool draw(ui::Ui& ui, const Rules& rules, const Profile& known);

 private:
  std::size_t tab_ = 0;
  std::size_t chosen_ = 0;
  ui::Pager pager_;
};

}  // namespace quarters::pour
