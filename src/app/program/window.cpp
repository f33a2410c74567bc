// Joins the arcade to the platform: the frame loop of the window.
#include "platform/window.hpp"

#include <ostream>

#include "app/arcade/arcade.hpp"
#include "app/folders.hpp"
#include "app/program/window_commands.hpp"
#include "app/registry.hpp"
#include "host/fresh_seed.hpp"
#include "host/load.hpp"
#include "platform/speaker.hpp"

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

void tell_of_stand_ins(Shell& shell, const platform::Lacks& lacks, const Console& console) {
  const auto logged = [&](std::string_view pattern, const std::vector<std::string>& names) {
    std::string text = ui::tr(pattern, {{"names", join(names, ", ")}});
    console.err << "quarters: " << text << '\n';
    return text;
  };
  // A picture may be missed in the middle of a match, which must not stop for it.
  if (!lacks.pictures.empty()) {
    shell.notify(logged(ui::to_tr("A plain shape stands in for a missing picture: {names}"), lacks.pictures));
  }
  if (!lacks.fonts.empty()) {
    shell.report(ui::tr("A font is missing"),
                 logged(ui::to_tr("Another font stands in for one that is not installed: {names}"), lacks.fonts));
  }
}

void run_frames(Arcade& arcade, platform::Desk& desk, const Console& console) {
  Shell& shell = arcade.shell;
  platform::Window window(desk, shipped_folder() / "assets");
  platform::Speaker speaker;
  for (Seconds time; !shell.has_quit(); time = window.show(shell.ui.canvas.list())) {
    desk.typesetter.set_language(name_of(ui::spoken()));
    arcade.frame(window.listen(), time);
    tell_of_stand_ins(shell, window.take_lacks(), console);
    const Settings& settings = shell.keeper.settings();
    speaker.play(shell.ui.cues, ui::to_float(settings.effects_percent) / 100);
    speaker.keep_playing(shell.music, ui::to_float(settings.music_percent) / 100);
    window.set_fullscreen(settings.fullscreen);
    window.set_typing(shell.ui.text_field());
  }
}

Exit play_in_window(const WindowRequest& request, const Console& console) {
  const host::TableSources sources = request.setup.sources();
  const std::string game(request.setup.game.empty() ? "" : registry().find(trim(request.setup.game)).info().id);
  std::optional<host::Playback> replay;
  if (!request.replay.empty()) {
    replay = host::load_replay(registry(), request.replay);
  }
  const std::filesystem::path folder = data_folder(request.data_dir);
  platform::Desk desk;
  Arcade arcade({.store = store::open_folder(folder),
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
  } else if (!request.file.empty()) {
    arcade.frame(std::array<ui::InputEvent, 1>{ui::input::FileDropped{request.file}}, {});
  } else if (!game.empty()) {
    Machine& machine = arcade.shell.machine(game);
    arcade.shell.start(machine, plan_of(machine, request));
  }
  run_frames(arcade, desk, console);
  const std::vector<std::string> problems = arcade.shell.keeper.last_problems();
  for (const std::string& problem : problems) {
    console.err << "quarters: " << problem << '\n';
  }
  return problems.empty() ? Exit::success : Exit::failure;
}

}  // namespace

std::optional<Exit> open_arcade(const WindowRequest& request, const Console& console) {
  const platform::Display display;
  if (!display.exists()) {
    return std::nullopt;
  }
  try {
    return play_in_window(request, console);
  } catch (const Error& error) {
    if (request.is_from_the_desktop) {
      platform::show_failure(error.what());
    }
    throw;
  }
}

}  // namespace quarters::app
