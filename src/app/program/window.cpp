// Joins the arcade to the platform: the frame loop of the window, and `quarters shot`.
#include "platform/window.hpp"

#include <charconv>
#include <ostream>

#include "app/arcade/poses.hpp"
#include "app/folders.hpp"
#include "app/program/window_commands.hpp"
#include "app/registry.hpp"
#include "host/files.hpp"
#include "host/fresh_seed.hpp"
#include "host/load.hpp"
#include "kernel/encode.hpp"
#include "kernel/json.hpp"
#include "platform/photograph.hpp"
#include "platform/speaker.hpp"
#include "store/sqlite_repository.hpp"

namespace quarters::app {
namespace {

Plan plan_of(const Machine& machine, const WindowRequest& request) {
  Plan plan{.is_seed_chosen = request.setup.seed.has_value(), .watched_bot = request.watch_bot};
  if (request.setup.seed) {
    plan.seed = request.setup.seed_or_fresh();
  }
  // With any of these it is the game that `quarters run` would play, and not the profile's.
  if (request.setup.seed || !request.setup.options.empty() || !request.watch_bot.empty()) {
    plan.options = with_files_read(machine.cabinet->game(), *machine.tables(), request.setup.parsed_options());
  }
  return plan;
}

void run_frames(Arcade& arcade, platform::Desk& desk, platform::Window& window) {
  const Shell& shell = arcade.shell;
  platform::Speaker speaker;
  for (Seconds time; !shell.has_quit(); time = window.show(shell.ui.canvas.list())) {
    desk.typesetter.set_language(name_of(ui::spoken()));
    arcade.frame(window.listen(), time);
    const Settings& settings = shell.keeper.settings();
    speaker.play(shell.ui.cues, ui::to_float(settings.effects_percent) / 100);
    speaker.keep_playing(shell.music, ui::to_float(settings.music_percent) / 100);
    window.set_fullscreen(settings.fullscreen);
    window.set_typing(shell.ui.wants_text());
  }
}

std::optional<Exit> open_arcade(const WindowRequest& request, const Console& console) {
  const platform::Display display;
  if (!display.exists()) {
    return std::nullopt;
  }
  const host::TableSources sources = request.setup.sources();
  const std::string game(request.setup.game.empty() ? "" : registry().find(trim(request.setup.game)).info().id);
  std::optional<host::Playback> replay;
  if (!request.replay.empty()) {
    replay = host::load_replay(registry(), request.replay);
  }
  const std::filesystem::path folder = data_folder(request.data_dir);
  platform::Desk desk;
  Arcade arcade({.repository = store::open_sqlite_repository(folder / "quarters.db"),
                 .shipped = shipped_folder(),
                 .data_folder = folder,
                 .mods = sources.mods,
                 .tuned_game = game,
                 .tunes = sources.tunes,
                 .watches_tables = request.watch_tables,
                 .locale = platform::system_locale(),
                 .now = [] { return std::chrono::floor<Time::duration>(std::chrono::system_clock::now()); },
                 .fresh_seed = host::fresh_seed},
                desk);
  if (replay) {
    arcade.shell.watch(std::move(*replay));
  } else if (!game.empty()) {
    Machine& machine = arcade.shell.machine(game);
    arcade.shell.start(machine, plan_of(machine, request));
  }
  {
    platform::Window window(desk, shipped_folder() / "assets");
    run_frames(arcade, desk, window);
  }
  const std::vector<std::string> problems = arcade.shell.keeper.last_problems();
  for (const std::string& problem : problems) {
    console.err << "quarters: " << problem << '\n';
  }
  return problems.empty() ? Exit::success : Exit::failure;
}

std::pair<int, int> parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = split(trim(text), 'x');
  const auto side = [&](std::size_t which) {
    int pixels = 0;
    const std::string_view digits = sides.size() == 2 ? sides[which] : "";
    if (std::from_chars(digits.begin(), digits.end(), pixels).ptr != digits.end() || pixels < 64 || pixels > 8192) {
      throw UsageError(fmt::format("--size takes WxH, each from 64 to 8192, not {}", in_quotes(text)));
    }
    return pixels;
  };
  return {side(0), side(1)};
}

/// Throws `UsageError` if it is not among the names.
std::size_t place_among(std::span<const std::string_view> names, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw UsageError(fmt::format("there is no {} {}; {}", what, in_quotes(name), suggest(name, names)));
  }
  return static_cast<std::size_t>(found - names.begin());
}

struct Picture {
  std::string screen;
  std::string file;
  int width = 0;
  int height = 0;
  QUARTERS_FIELDS(Picture, screen, file, width, height)
};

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
  Settings settings{.language =
                        all_of<ui::Language>()[place_among(enum_names(ui::Language{}), request.language, "language")]};
  settings.interface.text_percent = request.text_percent;

  platform::Desk desk;
  desk.typesetter.set_language(request.language);
  Surroundings surroundings = rehearsal();
  surroundings.stand_in = "greedy";
  Arcade arcade(std::move(surroundings), desk);
  arcade.shell.change_settings(settings);
  Driver driver(arcade);
  pose.reach(driver);
  driver.press(ui::Key::left_control);  // Shows the keyboard's hints.
  driver.wait(Seconds{0.15F});
  const platform::Surface picture =
      platform::photograph(arcade.shell.ui.canvas.list(), desk.typesetter, shipped_folder() / "assets", width, height);
  host::write_file(request.out, platform::as_png(*picture));
  if (console.json) {
    console.out << to_json(encode(Picture{pose.name, request.out, width, height})) << '\n';
  }
  return Exit::success;
}

}  // namespace

WindowCommands window_commands() { return {.open = open_arcade, .shoot = shoot}; }

}  // namespace quarters::app
