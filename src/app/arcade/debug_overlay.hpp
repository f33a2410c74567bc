// What F3 shows: frame time and, in a game, the tick, the hash, hitboxes, stats and the latest events.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "app/cabinet/cabinet.hpp"

namespace quarters::app {

class DebugOverlay {
 public:
  void toggle() { is_on_ = !is_on_; }
  void note_frame(Seconds time);
  void note_events(const host::Match& match);

  /// Call in each pass, after the stage has been drawn.
  void inspect(ui::Canvas& canvas, const AnyStage& stage, const host::Match& match, Ticks tick);
  void draw(ui::Canvas& canvas);

 private:
  struct SeenEvent {
    std::string kind;
    std::string text;
  };

  bool is_on_ = false;
  std::deque<Seconds> frames_;
  std::deque<SeenEvent> events_;
  std::vector<std::string> lines_;
};

}  // namespace quarters::app
