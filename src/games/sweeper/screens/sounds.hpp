// What Dungeon Sweeper sounds like.
#pragma once

#include "ui/music.hpp"

namespace quarters::sweeper::sounds {

using ui::Sound;
using ui::Wave;

inline const Sound dig{
    .voices = {{.wave = Wave::triangle, .pitch = 196, .slide_to = 150, .length = 0.07F, .gain = 0.3F},
               {.wave = Wave::noise, .length = 0.06F, .gain = 0.16F, .cutoff = 1800}}};
inline const Sound seal{.voices = {{.pitch = 440, .length = 0.35F, .gain = 0.25F},
                                   {.wave = Wave::triangle, .pitch = 660, .at = 0.03F, .length = 0.25F, .gain = 0.15F},
                                   {.wave = Wave::noise, .length = 0.03F, .gain = 0.12F}}};
inline const Sound step{.voices = {{.wave = Wave::noise, .length = 0.04F, .gain = 0.18F, .cutoff = 700},
                                   {.wave = Wave::noise, .at = 0.09F, .length = 0.04F, .gain = 0.14F, .cutoff = 600}}};
inline const Sound pencil{.voices = {{.wave = Wave::noise, .length = 0.05F, .gain = 0.08F, .cutoff = 6000}}};
inline const Sound blast{.voices = {{.pitch = 100, .slide_to = 30, .length = 0.6F, .gain = 0.55F},
                                    {.wave = Wave::noise, .length = 0.6F, .gain = 0.4F, .cutoff = 1200}}};
inline const Sound fizzle{
    .voices = {{.wave = Wave::saw, .pitch = 420, .slide_to = 70, .length = 0.45F, .gain = 0.3F, .cutoff = 1800}}};
inline const Sound tally{.voices = {{.wave = Wave::triangle, .pitch = 587, .length = 0.07F, .gain = 0.18F}}};
inline const Sound strike{.voices = {{.wave = Wave::noise, .length = 0.14F, .gain = 0.35F, .cutoff = 5000},
                                     {.wave = Wave::saw, .pitch = 330, .slide_to = 90, .gain = 0.3F, .cutoff = 2500}}};
inline const Sound slain{
    .voices = {{.wave = Wave::noise, .length = 0.35F, .gain = 0.3F, .cutoff = 2500},
               {.wave = Wave::square, .pitch = 260, .slide_to = 50, .length = 0.4F, .gain = 0.25F}}};
inline const Sound hurt{.voices = {{.pitch = 130, .slide_to = 55, .length = 0.22F, .gain = 0.5F},
                                   {.wave = Wave::noise, .length = 0.1F, .gain = 0.25F, .cutoff = 900}}};
inline const Sound clang{
    .voices = {{.wave = Wave::square, .pitch = 740, .length = 0.12F, .gain = 0.14F, .cutoff = 4000},
               {.pitch = 1109, .length = 0.25F, .gain = 0.14F}}};
inline const Sound whiff{
    .voices = {{.wave = Wave::noise, .length = 0.25F, .gain = 0.16F, .attack = 0.1F, .cutoff = 2200}}};
inline const Sound hex{
    .voices = {{.wave = Wave::saw, .pitch = 185, .slide_to = 247, .length = 0.3F, .gain = 0.16F, .cutoff = 1200}}};
inline const Sound coin = ui::jingle(Wave::square, {88, 95}, 0.05F, 0.1F);
inline const Sound mend = ui::jingle(Wave::sine, {69, 73, 76}, 0.05F, 0.2F);
inline const Sound treasure = ui::jingle(Wave::triangle, {69, 76, 81, 85}, 0.06F, 0.2F);
inline const Sound won = ui::jingle(Wave::triangle, {62, 66, 69, 74}, 0.09F, 0.26F);

inline const Sound& music() {
  static const Sound loop = ui::arrange({.beats_per_minute = 76,
                                         .chords = {{50, 53, 57}, {46, 50, 53}, {48, 52, 55}, {45, 49, 52}},
                                         .bass = "0.......0.....1.",
                                         .melody = "3...4...5.....4.",
                                         .answer = "5...6.5.4...3...",
                                         .drums = "k.........k.....",
                                         .lead = Wave::triangle});
  return loop;
}

}  // namespace quarters::sweeper::sounds
