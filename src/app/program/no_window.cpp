// The window's commands in a build without SDL and Pango.
#include "app/program/window_commands.hpp"
#include "kernel/error.hpp"

namespace quarters::app {

std::optional<Exit> open_arcade(const WindowRequest& /*request*/, const Console& /*console*/) { return std::nullopt; }

Exit shoot(const ShotRequest& /*request*/, const Console& /*console*/) {
  throw Error("this build cannot paint: it was made with QUARTERS_WINDOW=OFF");
}

}  // namespace quarters::app
