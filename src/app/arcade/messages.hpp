// What the arcade has to say over any screen: reports, the question before a game is replaced, and passing notices.
#pragma once

#include "app/arcade/shell.hpp"

namespace quarters::app {

void show_messages(Shell& shell);

}  // namespace quarters::app
