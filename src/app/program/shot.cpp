// `quarters shot`: paints a real screen with no display.
#include <ostream>

#include "app/folders.hpp"
#include "app/program/window_commands.hpp"
#include "app/rehearsal/poses.hpp"
#include "host/files.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "kernel/numerals.hpp"
#include "kernel/options.hpp"
#include "platform/desk.hpp"
#include "platform/photograph.hpp"

namespace quarters::app {
namespace {

std::pair<int, int> parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = split(trim(text), 'x');
  const auto side = [&](std::size_t which) {
    const int pixels = sides.size() == 2 ? number_in<int>(sides[which]).value_or(0) : 0;
    if (pixels < 64 || pixels > 8192) {
      throw UsageError(fmt::format("--size takes WxH, each from 64 to 8192, not {}", in_quotes(text)));
    }
    return pixels;
  };
  return {side(0), side(1)};
}

struct Picture {
  std::string screen;
  std::string file;
  int width = 0;
  int height = 0;
  QUARTERS_FIELDS(Picture, screen, file, width, height)
};

}  // namespace

Exit shoot(const ShotRequest& request, const Console& console) {
  const std::vector<Pose> all = poses();
  std::vector<std::string_view> names(all.size());
  std::ranges::transform(all, names.begin(), &Pose::name);
  if (request.list) {
    console.out << (console.json ? to_json(encode(names)) : join(names, "\n")) << '\n';
    return Exit::success;
  }
  if (request.screen.empty() || request.out.empty()) {
    throw UsageError("shot takes a SCREEN and --out FILE, or --list");
  }
  const Pose& pose = all[place_among(names, request.screen, "screen")];
  const auto [width, height] = parse_size(request.size);
  const Settings settings{
      .language = all_of<ui::Language>()[place_among(enum_names(ui::Language{}), request.language, "language")],
      .interface = {.text_percent = request.text_percent}};
  ui::stretch_words(request.is_stretched);

  platform::Desk desk;
  desk.typesetter.set_language(request.language);
  Arcade arcade(rehearsal(), desk);
  arcade.shell.change_settings(settings);
  Driver driver(arcade);
  pose.reach(driver);
  driver.show_the_keyboard();
  const platform::Surface picture =
      platform::photograph(arcade.shell.ui.canvas.list(), desk.typesetter, shipped_folder() / "assets", width, height);
  host::write_file(request.out, platform::as_png(*picture));
  if (console.json) {
    console.out << to_json(encode(Picture{pose.name, request.out, width, height})) << '\n';
  }
  return Exit::success;
}

}  // namespace quarters::app
