// Plays sounds and music. With no audio device it is silent.
#pragma once

#include <SDL_mixer.h>

#include <future>
#include <map>
#include <vector>

#include "platform/sdl.hpp"
#include "ui/limiter.hpp"
#include "ui/sound.hpp"

namespace quarters::platform {

class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Volumes run from 0 to 1.
  void play(const ui::Cues& cues, float volume);
  /// Call each frame. A new loop is made on another thread, and fades in when it is ready. Null is silence.
  void keep_playing(const ui::Sound* music, float volume);

 private:
  struct Clip {
    std::vector<float> samples;
    Handle<Mix_Chunk, Mix_FreeChunk> chunk;
  };

  using ClipKey = std::pair<const ui::Sound*, int>;

  Mix_Chunk* keep(ClipKey key, std::vector<float> samples);

  Subsystem audio_{SDL_INIT_AUDIO};
  ui::Limiter limiter_;  ///< The audio thread's.
  bool is_open_ = false;
  std::map<ClipKey, Clip> clips_;
  std::map<const ui::Sound*, std::future<std::vector<float>>> making_;
  const ui::Sound* music_ = nullptr;
};

}  // namespace quarters::platform
