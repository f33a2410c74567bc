// What Pour Decisions sounds like.
#pragma once

#include "ui/music.hpp"

namespace quarters::pour::sounds {

using ui::Sound;
using ui::Wave;

inline const Sound pour{
    .voices = {{.pitch = 520, .slide_to = 900, .length = 0.06F, .gain = 0.25F},
               {.wave = Wave::noise, .at = 0.05F, .length = 0.9F, .gain = 0.2F, .attack = 0.2F, .cutoff = 2400}}};
/// Played at each kind's own pitch.
inline const Sound react{.voices = {{.wave = Wave::triangle, .pitch = 392, .length = 0.12F, .gain = 0.22F},
                                    {.wave = Wave::noise, .length = 0.07F, .gain = 0.08F, .cutoff = 3500}}};
inline const Sound chain{
    .voices = {{.wave = Wave::square, .pitch = 330, .slide_to = 495, .length = 0.2F, .gain = 0.2F, .cutoff = 2200},
               {.pitch = 990, .at = 0.08F, .length = 0.3F, .gain = 0.2F}}};
inline const Sound blast{.voices = {{.pitch = 110, .slide_to = 35, .length = 0.35F, .gain = 0.5F},
                                    {.wave = Wave::noise, .length = 0.35F, .gain = 0.35F, .cutoff = 1300}}};
inline const Sound chips{.voices = {{.wave = Wave::triangle, .pitch = 523, .length = 0.07F, .gain = 0.28F}}};
inline const Sound mult{
    .voices = {{.wave = Wave::square, .pitch = 294, .length = 0.11F, .gain = 0.22F, .cutoff = 1800}}};
inline const Sound times{
    .voices = {{.wave = Wave::saw, .pitch = 196, .slide_to = 588, .length = 0.25F, .gain = 0.28F, .cutoff = 2600},
               {.pitch = 98, .length = 0.2F, .gain = 0.4F}}};
inline const Sound total{
    .voices = {{.pitch = 131, .length = 0.25F, .gain = 0.45F},
               {.wave = Wave::triangle, .pitch = 784, .length = 0.4F, .gain = 0.2F},
               {.wave = Wave::triangle, .pitch = 1047, .at = 0.06F, .length = 0.4F, .gain = 0.18F}}};
inline const Sound fizzle{
    .voices = {{.wave = Wave::triangle, .pitch = 260, .slide_to = 130, .length = 0.3F, .gain = 0.25F}}};
inline const Sound coin{
    .voices = {{.wave = Wave::square, .pitch = 988, .length = 0.05F, .gain = 0.13F, .cutoff = 4000},
               {.wave = Wave::square, .pitch = 1319, .at = 0.05F, .length = 0.22F, .gain = 0.13F, .cutoff = 4000}}};
inline const Sound shuffle{
    .voices = {{.wave = Wave::noise, .length = 0.14F, .gain = 0.2F, .attack = 0.05F, .cutoff = 5000}}};
inline const Sound found = ui::jingle(Wave::sine, {79, 84, 88}, 0.06F, 0.2F);
inline const Sound cleared = ui::jingle(Wave::triangle, {62, 66, 69, 74, 78}, 0.07F, 0.28F);

inline const Sound& music() {
  static const Sound loop = ui::arrange({.beats_per_minute = 76,
                                         .chords = {{50, 53, 57}, {46, 50, 53}, {53, 57, 60}, {48, 52, 55}},
                                         .bass = "0.....0...2.....",
                                         .melody = "3...4.5...4.....",
                                         .answer = "5..4..3...2.3...",
                                         .drums = "k.....h...h.....",
                                         .lead = Wave::sine});
  return loop;
}

}  // namespace quarters::pour::sounds
