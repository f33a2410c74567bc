// What the player is asked when their database is damaged.
#pragma once

#include "app/arcade/shell.hpp"

namespace quarters::app {

/// Stays until they restore the backup, start afresh or quit. Nothing on the disk changes before that.
void ask_about_damage(Shell& shell);

}  // namespace quarters::app
