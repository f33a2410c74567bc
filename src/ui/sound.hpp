// Sounds as recipes, and the synthesiser that turns them into samples.
#pragma once

#include <cstdint>
#include <vector>

#include "kernel/units.hpp"

namespace quarters::ui {

enum class Wave : std::uint8_t { sine, triangle, square, saw, noise };

/// One note: it swells, then dies away while its pitch slides. Times are seconds, and pitches hertz.
struct Voice {
  Wave wave = Wave::sine;
  float pitch = 440;
  float slide_to = 0;  ///< Zero to hold the pitch.
  float at = 0;
  float length = 0.1F;
  float gain = 0.3F;
  float attack = 0.003F;
  float cutoff = 9000;  ///< What is higher than this is softened.
};

struct Sound {
  std::vector<Voice> voices;
  Seconds loop;  ///< For music, the length after which it repeats.
  Seconds echo;
};

/// A request to play a sound. Sounds live for as long as the program, so their addresses name them.
struct Cue {
  const Sound* sound = nullptr;
  float gain = 1;
  float pan = 0;  ///< From -1, left, to 1.
  int semitones = 0;
};

using Cues = std::vector<Cue>;

/// In hertz, of a MIDI note.
float pitch_of(int note);

/// Mono, within -1..1.
std::vector<float> synthesise(const Sound& sound, int sample_rate, int semitones = 0);

/// Notes one after another.
Sound jingle(Wave wave, const std::vector<int>& notes, float step, float gain);

}  // namespace quarters::ui
