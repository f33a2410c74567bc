#include <gtest/gtest.h>

#include <algorithm>

#include "ui/music.hpp"

namespace quarters::ui {
namespace {

int rising_crossings(const std::vector<float>& samples) {
  int count = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    count += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
  }
  return count;
}

TEST(Synthesiser, ANoteHasItsPitchAndTwelveSemitonesDoubleIt) {
  const Sound note{.voices = {{.pitch = pitch_of(69), .length = 1}}};
  EXPECT_NEAR(rising_crossings(synthesise(note, 44'100)), 440, 1);
  EXPECT_NEAR(rising_crossings(synthesise(note, 44'100, 12)), 880, 1);
}

TEST(Synthesiser, ALoudSoundNeverClipsAndEndsInSilence) {
  const std::vector<float> samples =
      synthesise({.voices = std::vector<Voice>(20, {.wave = Wave::saw, .gain = 1})}, 44'100);
  EXPECT_LT(std::ranges::max(samples), 1);
  EXPECT_GT(std::ranges::max(samples), 0.9F);
  EXPECT_NEAR(samples.back(), 0, 0.001);
}

TEST(Synthesiser, ASongLoopsAfterTwiceItsChords) {
  const Sound song = arrange({.beats_per_minute = 120, .chords = {{57, 60, 64}}, .melody = "0123"});
  EXPECT_NEAR(static_cast<double>(synthesise(song, 8000).size()), 4 * 8000, 2);
}

}  // namespace
}  // namespace quarters::ui
