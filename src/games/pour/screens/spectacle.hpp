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
  /// The chain's banner gives way to the next aim.
  void draw_words(ui::Ui& ui, const Rules& rules, ui::Camera camera, Rect beaker, bool is_aiming) const;

  /// In the order in which the kinds first reacted.
  [[nodiscard]] const std::vector<Popup>& popups() const { return popups_; }

  [[nodiscard]] double mult() const { return mult_; }

  ui::Effects effects;

 private:
  struct Cause {
    std::size_t from = 0;  ///< Pop-ups.
    std::size_t to = 0;
    Seconds age;
  };

  void follow_chain(const event::Reacted& reacted, std::size_t popup, ui::Cues& cues);
  void draw_chain(ui::Ui& ui, std::span<const Colour> colours, Rect beaker, float opacity) const;
  void react(const Rules& rules, const event::Reacted& reacted, ui::Cues& cues);
  [[nodiscard]] std::vector<Rect> place_popups(const ui::Canvas& canvas, std::span<const std::string> texts,
                                               ui::Camera camera, Rect beaker) const;

  std::vector<Popup> popups_;
  /// For each link, the pop-ups of its kinds in the order in which they joined its chain.
  std::map<int, std::vector<std::size_t>> chains_;
  std::vector<std::size_t> longest_;
  double mult_ = 1;
  std::vector<Cause> causes_;
  Seconds since_deeper_;
  Seconds since_a_blast_{1};
  std::optional<Seconds> since_scored_;
};

}  // namespace quarters::pour
