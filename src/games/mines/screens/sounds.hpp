// What Classic sounds like.
#pragma once

#include "ui/music.hpp"

namespace quarters::mines::sounds {

using ui::Sound;
using ui::Wave;

inline const Sound dig{.voices = {{.wave = Wave::triangle, .pitch = 392, .length = 0.05F, .gain = 0.25F},
                                  {.wave = Wave::noise, .length = 0.02F, .gain = 0.1F, .cutoff = 3000}}};
inline const Sound cascade = ui::jingle(Wave::sine, {67, 72, 76, 79}, 0.035F, 0.22F);
inline const Sound flag{
    .voices = {{.wave = Wave::triangle, .pitch = 520, .slide_to = 880, .length = 0.07F, .gain = 0.22F}}};
inline const Sound unflag{
    .voices = {{.wave = Wave::triangle, .pitch = 700, .slide_to = 420, .length = 0.07F, .gain = 0.18F}}};
inline const Sound hint = ui::jingle(Wave::sine, {76, 83}, 0.07F, 0.2F);
inline const Sound blast{.voices = {{.pitch = 110, .slide_to = 32, .length = 0.6F, .gain = 0.6F},
                                    {.wave = Wave::noise, .length = 0.7F, .gain = 0.45F, .cutoff = 1400}}};
inline const Sound cleared = ui::jingle(Wave::triangle, {72, 76, 79, 84, 88}, 0.06F, 0.22F);

inline const Sound& music() {
  static const Sound loop = ui::arrange({.beats_per_minute = 72,
                                         .chords = {{57, 60, 64}, {53, 57, 60}, {55, 60, 64}, {55, 59, 62}},
                                         .bass = "0...............",
                                         .melody = "....2.....3.....",
                                         .answer = "4.....3.....2...",
                                         .lead = Wave::sine});
  return loop;
}

}  // namespace quarters::mines::sounds
