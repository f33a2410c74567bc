#include "ui/music.hpp"

namespace quarters::ui {
namespace {

constexpr float steps_per_bar = 16;

struct Bar {
  std::array<int, 3> chord;
  float start;
  float step;
};

void play_notes(Sound& sound, const Bar& bar, std::string_view pattern, int octave, Voice voice) {
  voice.at = bar.start;
  for (const char mark : pattern) {
    if (mark != '.') {
      const int degree = mark - '0';
      voice.pitch = pitch_of(bar.chord[static_cast<std::size_t>(degree % 3)] + (12 * (octave + (degree / 3))));
      sound.voices.push_back(voice);
    }
    voice.at += bar.step;
  }
}

void play_drums(Sound& sound, const Bar& bar, std::string_view pattern) {
  float at = bar.start;
  for (const char mark : pattern) {
    if (mark == 'k') {
      sound.voices.push_back({.pitch = 130, .slide_to = 38, .at = at, .length = 0.16F, .gain = 0.3F});
    } else if (mark == 's') {
      sound.voices.push_back({.wave = Wave::noise, .at = at, .length = 0.13F, .gain = 0.12F, .cutoff = 3200});
    } else if (mark == 'h') {
      sound.voices.push_back({.wave = Wave::noise, .at = at, .length = 0.035F, .gain = 0.035F, .cutoff = 14'000});
    }
    at += bar.step;
  }
}

void play_pad(Sound& sound, const Bar& bar) {
  for (const int note : bar.chord) {
    for (const float detune : {0.997F, 1.003F}) {
      sound.voices.push_back({.wave = Wave::saw,
                              .pitch = pitch_of(note) * detune,
                              .at = bar.start,
                              .length = bar.step * steps_per_bar * 1.5F,
                              .gain = 0.035F,
                              .attack = bar.step * 5,
                              .cutoff = 750});
    }
  }
}

}  // namespace

Sound arrange(const Song& song) {
  const float step = 15 / song.beats_per_minute;
  Sound sound{.echo = Seconds{3 * step}};
  for (const std::string_view melody : {song.melody, song.answer}) {
    for (const std::array<int, 3>& chord : song.chords) {
      const Bar bar{.chord = chord, .start = sound.loop.value, .step = step};
      play_pad(sound, bar);
      play_notes(sound, bar, song.bass, -1, {.wave = Wave::saw, .length = 2.5F * step, .gain = 0.17F, .cutoff = 380});
      play_notes(sound, bar, melody, 1, {.wave = song.lead, .length = 3 * step, .gain = 0.075F, .cutoff = 2200});
      play_drums(sound, bar, song.drums);
      sound.loop += Seconds{step * steps_per_bar};
    }
  }
  return sound;
}

}  // namespace quarters::ui
