// What Cyber Top sounds like.
#pragma once

#include "ui/music.hpp"

namespace quarters::top::sounds {

using ui::Sound;
using ui::Wave;

// Metal rings at pitches that are not in tune with each other.
inline const Sound clash{.voices = {{.pitch = 170, .slide_to = 55, .length = 0.16F, .gain = 0.7F},
                                    {.wave = Wave::noise, .length = 0.07F, .gain = 0.5F, .cutoff = 6000},
                                    {.pitch = 1187, .length = 0.3F, .gain = 0.13F},
                                    {.pitch = 1873, .length = 0.22F, .gain = 0.1F},
                                    {.pitch = 3061, .length = 0.14F, .gain = 0.07F}}};
inline const Sound blade{
    .voices = {{.wave = Wave::noise, .length = 0.11F, .gain = 0.35F, .cutoff = 12'000},
               {.wave = Wave::saw, .pitch = 2600, .slide_to = 1300, .length = 0.12F, .gain = 0.14F},
               {.pitch = 4170, .length = 0.2F, .gain = 0.06F}}};
inline const Sound wall{.voices = {{.pitch = 120, .slide_to = 60, .length = 0.14F, .gain = 0.55F},
                                   {.wave = Wave::triangle, .pitch = 420, .slide_to = 300, .gain = 0.12F}}};
inline const Sound shot{
    .voices = {{.wave = Wave::square, .pitch = 1300, .slide_to = 320, .length = 0.09F, .gain = 0.17F, .cutoff = 4500}}};
inline const Sound volley{
    .voices = {{.wave = Wave::noise, .length = 0.16F, .gain = 0.6F, .cutoff = 2800},
               {.wave = Wave::square, .pitch = 420, .slide_to = 90, .length = 0.13F, .gain = 0.25F, .cutoff = 2000}}};
inline const Sound struck{
    .voices = {{.wave = Wave::triangle, .pitch = 760, .slide_to = 380, .length = 0.06F, .gain = 0.3F},
               {.wave = Wave::noise, .length = 0.04F, .gain = 0.2F}}};
inline const Sound overheat{
    .voices = {{.wave = Wave::noise, .length = 0.6F, .gain = 0.16F, .attack = 0.04F, .cutoff = 7000},
               {.wave = Wave::square, .pitch = 330, .slide_to = 140, .length = 0.3F, .gain = 0.14F, .cutoff = 1400}}};
inline const Sound dash{
    .voices = {{.wave = Wave::noise, .length = 0.26F, .gain = 0.45F, .attack = 0.05F, .cutoff = 2200},
               {.wave = Wave::saw, .pitch = 180, .slide_to = 900, .length = 0.2F, .gain = 0.16F, .cutoff = 2200}}};
inline const Sound boon{
    .voices = {{.wave = Wave::triangle, .pitch = 440, .slide_to = 880, .length = 0.25F, .gain = 0.2F, .attack = 0.02F},
               {.pitch = 660, .slide_to = 1320, .length = 0.3F, .gain = 0.12F, .attack = 0.02F}}};
inline const Sound bane{.voices = {{.pitch = 520, .slide_to = 190, .length = 0.2F, .gain = 0.18F},
                                   {.pitch = 400, .slide_to = 150, .at = 0.07F, .length = 0.2F, .gain = 0.14F}}};
inline const Sound blast{.voices = {{.pitch = 110, .slide_to = 32, .length = 0.45F, .gain = 0.9F},
                                    {.wave = Wave::noise, .length = 0.4F, .gain = 0.9F, .cutoff = 1100}}};
inline const Sound drop{
    .voices = {{.wave = Wave::square, .pitch = 980, .length = 0.04F, .gain = 0.08F, .cutoff = 3000},
               {.wave = Wave::square, .pitch = 1470, .at = 0.06F, .length = 0.04F, .gain = 0.08F, .cutoff = 3000}}};
inline const Sound knockout{
    .voices = {{.wave = Wave::saw, .pitch = 700, .slide_to = 35, .length = 1.2F, .gain = 0.3F, .cutoff = 1800},
               {.pitch = 90, .slide_to = 30, .length = 0.7F, .gain = 0.9F},
               {.wave = Wave::noise, .length = 0.7F, .gain = 0.7F, .cutoff = 1800}}};
inline const Sound go{.voices = {{.wave = Wave::square, .pitch = 1047, .length = 0.45F, .gain = 0.22F, .cutoff = 3500},
                                 {.wave = Wave::saw, .pitch = 523, .length = 0.45F, .gain = 0.16F, .cutoff = 2500}}};
inline const Sound alarm = ui::jingle(Wave::saw, {69, 63, 69, 63}, 0.17F, 0.2F);

inline const Sound& music() {
  static const Sound loop = ui::arrange({.beats_per_minute = 126,
                                         .chords = {{57, 60, 64}, {53, 57, 60}, {55, 60, 64}, {55, 59, 62}},
                                         .bass = "0.0..0.00.0..03.",
                                         .melody = "0..2..1..3..2...",
                                         .answer = "3.2.4.2.3.2.5.4.",
                                         .drums = "k.h.s.h.k.hks.hh",
                                         .lead = Wave::square});
  return loop;
}

}  // namespace quarters::top::sounds
