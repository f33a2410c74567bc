#include "ui/sound.hpp"

#include <algorithm>
#include <cmath>

#include "kernel/maths.hpp"
#include "kernel/rng.hpp"

namespace quarters::ui {
namespace {

constexpr float echo_share = 0.32F;
constexpr int echo_count = 3;

float sample_of(Wave wave, float phase, Rng& noise) {
  switch (wave) {
    case Wave::sine:
      break;
    case Wave::triangle:
      return (4 * std::abs(phase - 0.5F)) - 1;
    case Wave::square:
      return phase < 0.5F ? 0.6F : -0.6F;
    case Wave::saw:
      return (1.6F * phase) - 0.8F;
    case Wave::noise:
      return noise.between(-1, 1);
  }
  return std::sin(phase * full_turn.value);
}

/// Wraps round the end, so that a loop has no seam.
void add_voice(std::vector<float>& samples, const Voice& voice, float rate, float transpose) {
  const auto first = static_cast<std::size_t>(voice.at * rate);
  const auto count = static_cast<std::size_t>(voice.length * rate);
  const float slide = voice.slide_to > 0 ? std::pow(voice.slide_to / voice.pitch, 1 / (voice.length * rate)) : 1;
  const float smoothing = 1 - std::exp(-full_turn.value * voice.cutoff * transpose / rate);
  float step = voice.pitch * transpose / rate;
  float phase = 0;
  float once = 0;
  float twice = 0;
  Rng noise{.counter = first};
  for (std::size_t at = 0; at < count; ++at) {
    const float time = static_cast<float>(at) / rate;
    const float left = 1 - (std::max(0.F, time - voice.attack) / (voice.length - voice.attack));
    once += smoothing * (sample_of(voice.wave, phase, noise) - once);
    twice += smoothing * (once - twice);
    samples[(first + at) % samples.size()] += twice * voice.gain * std::min(1.F, time / voice.attack) * left * left;
    phase += step;
    phase -= std::floor(phase);
    step *= slide;
  }
}

void add_echoes(std::vector<float>& samples, std::size_t delay) {
  const std::vector<float> dry = samples;
  float share = 1;
  for (std::size_t echo = 1; echo <= echo_count; ++echo) {
    share *= echo_share;
    for (std::size_t at = 0; at < dry.size(); ++at) {
      samples[(at + (echo * delay)) % samples.size()] += dry[at] * share;
    }
  }
}

}  // namespace

float pitch_of(int note) { return 440 * std::exp2(static_cast<float>(note - 69) / 12); }

std::vector<float> synthesise(const Sound& sound, int sample_rate, int semitones) {
  const auto rate = static_cast<float>(sample_rate);
  float end = 0;
  for (const Voice& voice : sound.voices) {
    end = std::max(end, voice.at + voice.length + (sound.echo.value * echo_count));
  }
  std::vector<float> samples(static_cast<std::size_t>((sound.loop > Seconds{} ? sound.loop.value : end) * rate) + 1);
  for (const Voice& voice : sound.voices) {
    add_voice(samples, voice, rate, std::exp2(static_cast<float>(semitones) / 12));
  }
  if (sound.echo > Seconds{}) {
    add_echoes(samples, static_cast<std::size_t>(sound.echo.value * rate));
  }
  for (float& sample : samples) {
    sample /= std::sqrt(1 + (sample * sample));  // Rounds off a peak instead of clipping it.
  }
  return samples;
}

Sound jingle(Wave wave, const std::vector<int>& notes, float step, float gain) {
  Sound sound{.echo = Seconds{step * 1.5F}};
  for (const int note : notes) {
    const bool is_last = sound.voices.size() + 1 == notes.size();
    sound.voices.push_back({.wave = wave,
                            .pitch = pitch_of(note),
                            .at = step * static_cast<float>(sound.voices.size()),
                            .length = step * (is_last ? 5.F : 2.F),
                            .gain = gain,
                            .cutoff = 3500});
  }
  return sound;
}

}  // namespace quarters::ui
