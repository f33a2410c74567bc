// What is shown and heard over the sand while it reacts: pop-ups, cause lines, the chain's depth and blasts.
#pragma once

#include <map>

#include "games/pour/screens/screens.hpp"
#include "ui/effects.hpp"

namespace quarters::pour {

/// Places are in cells.
class Spectacle {
 public:
  /// One kind's running count.
  struct Popup {
    event::Reacted latest;
    Vec2 place;
    Seconds age;
    Seconds quiet;  ///< Since it last reacted.
    Seconds since_its_note;
  };

  void hear(const Rules& rules, const Event& event, ui::Cues& cues);
  void animate(Seconds time);
  void draw_sparks(ui::Ui& ui, ui::Camera camera) const;
  void draw_words(ui::Ui& ui, const Rules& rules, ui::Camera camera, Rect beaker) const;

  /// In the order in which the kinds first reacted.
  [[nodiscard]] const std::vector<Popup>& popups() const { return popups_; }

  ui::Effects effects;

 private:
  struct Cause {
    std::size_t from = 0;  ///< Pop-ups.
    std::size_t to = 0;
    Seconds age;
  };

  void react(const Rules& rules, const event::Reacted& reacted, ui::Cues& cues);
  [[nodiscard]] std::vector<Rect> place_popups(const ui::Canvas& canvas, std::span<const std::string> texts,
                                               ui::Camera camera, Rect beaker) const;

  std::vector<Popup> popups_;
  std::map<int, std::size_t> popup_of_link_;
  std::vector<Cause> causes_;
  int depth_ = 0;
  Seconds since_deeper_;
  Seconds since_a_blast_{1};
  std::optional<Seconds> since_scored_;
};

}  // namespace quarters::pour
