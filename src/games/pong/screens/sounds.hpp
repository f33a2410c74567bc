// What Pong sounds like.
#pragma once

#include "ui/music.hpp"

namespace quarters::pong::sounds {

using ui::Sound;
using ui::Wave;

inline const Sound hit{.voices = {{.wave = Wave::square, .pitch = 392, .length = 0.09F, .gain = 0.3F, .cutoff = 2600},
                                  {.pitch = 196, .slide_to = 98, .length = 0.08F, .gain = 0.45F},
                                  {.wave = Wave::noise, .length = 0.02F, .gain = 0.2F}}};
inline const Sound wall{.voices = {{.wave = Wave::triangle, .pitch = 247, .length = 0.07F, .gain = 0.4F}}};
inline const Sound serve{
    .voices = {{.wave = Wave::square, .pitch = 330, .slide_to = 660, .length = 0.11F, .gain = 0.25F, .cutoff = 2600}}};
inline const Sound point{
    .voices = {{.pitch = 130, .slide_to = 45, .length = 0.3F, .gain = 0.6F},
               {.wave = Wave::noise, .length = 0.25F, .gain = 0.35F, .cutoff = 1800},
               {.wave = Wave::triangle, .pitch = 784, .at = 0.08F, .length = 0.25F, .gain = 0.2F}}};
inline const Sound game = ui::jingle(Wave::square, {67, 71, 74, 79}, 0.08F, 0.2F);
inline const Sound faster{
    .voices = {{.wave = Wave::saw,
                .pitch = 110,
                .slide_to = 1320,
                .at = 0.3F,
                .length = 1,
                .gain = 0.3F,
                .attack = 0.6F,
                .cutoff = 3000},
               {.wave = Wave::noise, .at = 0.3F, .length = 1, .gain = 0.2F, .attack = 0.7F, .cutoff = 5000}}};

inline const Sound& music() {
  static const Sound loop = ui::arrange({.beats_per_minute = 108,
                                         .chords = {{55, 59, 62}, {52, 55, 59}, {52, 55, 60}, {54, 57, 62}},
                                         .bass = "0..0..2.0..0..2.",
                                         .melody = "..3...2...4...2.",
                                         .answer = "3.4.5...4.3.2...",
                                         .drums = "k..h..h.k.k.s..h"});
  return loop;
}

}  // namespace quarters::pong::sounds
