#include "app/arcade/shell.hpp"

#include <fmt/core.h>

#include "app/arcade/screens.hpp"
#include "app/registry.hpp"
#include "host/load.hpp"

namespace quarters::app {

Shell::Shell(Surroundings given, ui::Services& services)
    : surroundings(std::move(given)), ui(services), machines(set_up_machines()), keeper(machines) {
  ui.waits_for_errands = surroundings.thinking == Thinking::awaited;
  open_store();
  if (!is_saving() && !is_damaged()) {
    reports.push_front({ui::tr("Nothing will be saved"), why_unsaved()});
  }
}

void Shell::open_store() {
  try {
    keeper.open(std::move(surroundings.store.repository));
  } catch (const store::Damaged& error) {
    if (!is_saving()) {
      throw;
    }
    give_up_on(surroundings.store, surroundings.data_folder, error.what());
    keeper.open(std::move(surroundings.store.repository));
  }
  apply_settings();
  back_up();
}

void Shell::back_up() {
  if (is_saving() && !surroundings.data_folder.empty()) {
    keeper.back_up(surroundings.data_folder, today());
  }
}

void Shell::recover(store::Recovery recovery) {
  go_home();
  moves_.emplace_back([this, recovery] {
    const std::filesystem::path aside = store::recover(surroundings.store, surroundings.data_folder, recovery);
    open_store();
    notify(ui::tr("The damaged data is kept in {folder}", {{"folder", aside.string()}}));
  });
}

std::string Shell::why_unsaved() const {
  if (surroundings.store.keeping == store::Keeping::open_elsewhere) {
    return ui::tr(
        "Quarters is already open in another window, which keeps your saves. You can play here too, but what you do is "
        "lost when this window closes.");
  }
  return ui::tr(
             "The data directory cannot be written to. You can play, but what you do is lost when this window closes. "
             "To keep it, choose another directory with --data-dir.") +
         "\n\n" + surroundings.store.cause;
}

std::vector<Machine> Shell::set_up_machines() {
  std::vector<Machine> all;
  for (std::unique_ptr<Cabinet>& cabinet : make_cabinets()) {
    host::TableSources sources{.shipped = surroundings.shipped / "data", .mods = surroundings.mods};
    if (cabinet->game().info().id == surroundings.tuned_game) {
      sources.tunes = surroundings.tunes;
    }
    Machine& added = all.emplace_back(std::move(cabinet), sources, surroundings.data_folder);
    try {
      if (!surroundings.data_folder.empty()) {
        if (is_saving()) {
          host::offer_tuning_file(sources.shipped, surroundings.data_folder, added.id());
        }
        added.have_tables_changed();
        added.reload();
      }
    } catch (const Error& error) {
      report(ui::tr("Your tuning was not loaded"), error.what());
    }
  }
  return all;
}

Machine& Shell::machine(std::string_view game) {
  return *std::ranges::find(machines, registry().find(game).info().id, &Machine::id);
}

std::filesystem::path Shell::files_folder(const Machine& machine) const {
  return surroundings.data_folder.empty() ? surroundings.data_folder
                                          : surroundings.data_folder / "files" / machine.id();
}

std::string Shell::today() const {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(surroundings.now()));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string Shell::profile_name(store::ProfileId profile) const {
  const auto found = std::ranges::find(keeper.profiles(), profile, &store::ProfileName::id);
  const bool is_named = found != keeper.profiles().end() && !found->name.empty();
  return is_named ? found->name : ui::tr("Profile {number}", {{"number", static_cast<int>(profile)}});
}

void Shell::change_settings(const Settings& settings) {
  keeper.change_settings(settings);
  apply_settings();
}

void Shell::apply_settings() {
  ui.preferences = keeper.settings().interface;
  ui::speak(keeper.settings().language.value_or(ui::language_of(surroundings.locale)), surroundings.shipped / "locale");
}

bool Shell::reload(Machine& machine) {
  try {
    machine.reload();
  } catch (const Error& error) {
    report(ui::tr("The tables were not reloaded"), error.what());
    return false;
  }
  keeper.refresh_progress(machine);
  for (const std::unique_ptr<Screen>& screen : screens) {
    screen->take_tables(machine);
  }
  return true;
}

void Shell::open(std::unique_ptr<Screen> screen) {
  // A std::function must be copyable.
  moves_.emplace_back([this, held = std::make_shared<std::unique_ptr<Screen>>(std::move(screen))] {
    if (!screens.empty()) {
      screens.back()->interrupt(*this);
    }
    screens.push_back(std::move(*held));
  });
}

void Shell::close() {
  moves_.emplace_back([this] { pop(); });
}

void Shell::go_home() {
  moves_.emplace_back([this] {
    while (screens.size() > 1) {
      pop();
    }
  });
}

void Shell::quit() {
  go_home();
  moves_.emplace_back([this] {
    back_up();
    has_quit_ = true;
  });
}

void Shell::pop() {
  if (screens.size() > 1) {
    const std::unique_ptr<Screen> screen = std::move(screens.back());
    screens.pop_back();
    ui.forget(screen->name());
    screen->interrupt(*this);
  }
}

void Shell::settle() {
  while (!moves_.empty()) {
    const std::function<void()> move = std::move(moves_.front());
    moves_.pop_front();
    move();
  }
}

void Shell::start(Machine& machine, Plan plan, Asking asking) {
  if (!plan.seed) {
    plan.seed = surroundings.fresh_seed();
  }
  host::Session session = machine.start(plan);
  if (!plan.daily.empty() && keeper.has_tried_daily(machine, plan.daily)) {
    session.mark(host::Mark::repeated_daily);
  }
  play(machine, std::move(session), plan, asking);
}

void Shell::play(Machine& machine, host::Session session, const Plan& plan, Asking asking) {
  if (plan.is_trial) {
    open(match_screen(machine, std::move(session), plan));
    return;
  }
  if (asking == Asking::if_unfinished && std::ranges::any_of(session.heading().players, &Player::is_person) &&
      keeper.has_unfinished(machine)) {
    replacement = {.machine = &machine, .session = std::move(session), .plan = plan};
    return;
  }
  go_home();
  open(match_screen(machine, std::move(session), plan));
}

void Shell::resume(Machine& machine) {
  go_home();
  // Only once any match that is open has been saved.
  moves_.emplace_back([this, &machine] { open(match_screen(machine, keeper.resume(machine), {})); });
}

void Shell::watch(host::Playback playback) {
  Machine& its = machine(playback.game().info().id);
  open(viewer_screen(its, std::move(playback)));
}

void Shell::watch(store::RecordId record) { watch(host::open_replay(registry(), keeper.replay(record))); }

void Shell::report(std::string title, std::string cause) {
  if (Report entry{std::move(title), std::move(cause)}; std::ranges::find(reports, entry) == reports.end()) {
    reports.push_back(std::move(entry));
  }
}

}  // namespace quarters::app
