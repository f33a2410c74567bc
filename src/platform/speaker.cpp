#include "platform/speaker.hpp"

#include <algorithm>

namespace quarters::platform {
namespace {

constexpr int sample_rate = 44'100;
constexpr int buffer_samples = 512;
constexpr int channel_count = 32;
constexpr int music_channel = 0;
constexpr int fade_milliseconds = 400;

std::vector<float> stereo_samples(const ui::Sound* sound, int semitones) {
  std::vector<float> samples;
  for (const float sample : ui::synthesise(*sound, sample_rate, semitones)) {
    samples.insert(samples.end(), 2, sample);
  }
  return samples;
}

/// The mix is in floats, so nothing has clipped before this.
void limit_mix(void* limiter, Uint8* bytes, int size) {
  static_cast<ui::Limiter*>(limiter)->apply(
      {reinterpret_cast<float*>(bytes), static_cast<std::size_t>(size) / sizeof(float)});
}

int mixer_volume(float volume) { return static_cast<int>(std::clamp(volume, 0.F, 1.F) * MIX_MAX_VOLUME); }

}  // namespace

Speaker::Speaker()
    : limiter_(2 * sample_rate),
      is_open_(audio_.is_running() &&
               Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_samples, nullptr, 0) == 0) {
  if (is_open_) {
    Mix_AllocateChannels(channel_count);
    Mix_ReserveChannels(music_channel + 1);
    Mix_SetPostMix(limit_mix, &limiter_);
  }
}

Speaker::~Speaker() {
  if (is_open_) {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_HaltChannel(-1);
    clips_.clear();
    Mix_CloseAudio();
  }
}

Mix_Chunk* Speaker::keep(ClipKey key, std::vector<float> samples) {
  Clip& clip = clips_[key];
  clip.samples = std::move(samples);
  clip.chunk.reset(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                                     static_cast<Uint32>(clip.samples.size() * sizeof(float))));
  return clip.chunk.get();
}

void Speaker::play(const ui::Cues& cues, float volume) {
  if (!is_open_) {
    return;
  }
  std::vector<ClipKey> played;
  for (const ui::Cue& cue : cues) {
    const ClipKey key{cue.sound, cue.semitones};
    // Six pellets that land together are one hit, not one six times as loud.
    if (std::ranges::find(played, key) != played.end()) {
      continue;
    }
    played.push_back(key);
    Mix_Chunk* chunk =
        clips_.contains(key) ? clips_[key].chunk.get() : keep(key, stereo_samples(cue.sound, cue.semitones));
    for (int channel = music_channel + 1; channel < channel_count; ++channel) {
      if (Mix_Playing(channel) == 0) {
        const auto side = [](float away) {
          return static_cast<Uint8>(255 * (1 - (0.6F * std::clamp(away, 0.F, 1.F))));
        };
        Mix_Volume(channel, mixer_volume(volume * cue.gain));
        Mix_SetPanning(channel, side(cue.pan), side(-cue.pan));
        Mix_PlayChannel(channel, chunk, 0);
        break;
      }
    }
  }
}

void Speaker::keep_playing(const ui::Sound* music, float volume) {
  if (!is_open_) {
    return;
  }
  if (std::exchange(music_, music) != music) {
    Mix_FadeOutChannel(music_channel, fade_milliseconds);
  }
  if (music == nullptr) {
    return;
  }
  const ClipKey key{music, 0};
  if (!clips_.contains(key)) {
    std::future<std::vector<float>>& samples = making_[music];
    if (!samples.valid()) {
      samples = std::async(std::launch::async, stereo_samples, music, 0);
    } else if (samples.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      keep(key, samples.get());
    }
    return;
  }
  // The chunk's volume is ours, and the channel's belongs to the fade.
  Mix_VolumeChunk(clips_[key].chunk.get(), mixer_volume(volume));
  if (Mix_Playing(music_channel) == 0) {
    Mix_Volume(music_channel, MIX_MAX_VOLUME);
    Mix_FadeInChannel(music_channel, clips_[key].chunk.get(), -1, fade_milliseconds);
  }
}

}  // namespace quarters::platform
