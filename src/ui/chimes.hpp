// The sounds of the interface itself.
#pragma once

#include "ui/sound.hpp"

namespace quarters::ui::chimes {

inline const Sound move{.voices = {{.pitch = 880, .length = 0.04F, .gain = 0.1F}}};
inline const Sound accept{.voices = {{.wave = Wave::triangle, .pitch = 660, .length = 0.07F, .gain = 0.2F},
                                     {.wave = Wave::triangle, .pitch = 990, .at = 0.05F, .gain = 0.2F}}};
inline const Sound back{.voices = {{.wave = Wave::triangle, .pitch = 620, .slide_to = 390, .gain = 0.18F}}};
inline const Sound refuse{
    .voices = {{.wave = Wave::square, .pitch = 150, .length = 0.18F, .gain = 0.25F, .cutoff = 900}}};
inline const Sound count{
    .voices = {{.wave = Wave::square, .pitch = 523, .length = 0.16F, .gain = 0.25F, .cutoff = 2500}}};
inline const Sound victory = jingle(Wave::square, {67, 72, 76, 79, 84}, 0.1F, 0.25F);
inline const Sound defeat = jingle(Wave::triangle, {67, 63, 60, 55}, 0.16F, 0.3F);

}  // namespace quarters::ui::chimes
