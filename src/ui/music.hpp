// A quiet loop, arranged from a chord sequence and a few patterns.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "ui/sound.hpp"

namespace quarters::ui {

/// A pattern is one bar of sixteen steps. `.` rests, and a digit plays that note of the chord, counting on into the
/// next octave. For drums, `k` is the kick, `s` the snare and `h` the hi-hat.
struct Song {
  float beats_per_minute = 100;
  std::vector<std::array<int, 3>> chords;  ///< MIDI notes, a bar each.
  std::string_view bass;
  std::string_view melody;
  std::string_view answer;  ///< The melody of the second time through.
  std::string_view drums;
  Wave lead = Wave::triangle;
};

Sound arrange(const Song& song);

}  // namespace quarters::ui
