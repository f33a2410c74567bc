#include "app/arcade/sharing.hpp"

#include <fmt/chrono.h>

#include "app/registry.hpp"
#include "host/container.hpp"
#include "host/files.hpp"
#include "host/load.hpp"
#include "host/share_code.hpp"
#include "kernel/error.hpp"
#include "kernel/limits.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::app {
namespace {

/// One may hold an arena.
constexpr std::size_t longest_code = 32'000;

void accept_invitation(Shell& shell, const host::Invitation& invitation) {
  Plan plan{
      .seed = invitation.seed, .is_seed_chosen = true, .options = invitation.options, .players = invitation.players};
  // A code from a game between bots is still an invitation to play.
  if (!plan.players.empty() && std::ranges::none_of(plan.players, &Player::is_person)) {
    plan.players.front() = {};
  }
  shell.start(shell.machine(invitation.game), plan);
}

void play_contents(Shell& shell, std::string_view bytes, std::string_view what_it_is_not) {
  if (shell.screens.back()->take_contents(bytes)) {
    return;
  }
  std::string cause;
  // A game that knows the contents for its own has the last word on them.
  const auto claims = [&](const Machine& machine) {
    return std::ranges::any_of(machine.cabinet->game().options(*machine.tables()), [&](const Option& option) {
      return option.recognises != nullptr && option.recognises(bytes);
    });
  };
  if (const auto owner = std::ranges::find_if(shell.machines, claims); owner != shell.machines.end()) {
    shell.start(*owner, {.options = host::options_for_contents(owner->cabinet->game(), *owner->tables(), bytes),
                         .players = {Player{}}});
    return;
  }
  for (Machine& machine : shell.machines) {
    if (!machine.cabinet->look().pastes_boards) {
      continue;
    }
    std::optional<Options> options;
    try {
      options = host::options_for_contents(machine.cabinet->game(), *machine.tables(), bytes);
    } catch (const Error& error) {
      cause = error.what();
    }
    if (options) {
      shell.start(machine, {.options = std::move(options), .players = {Player{}}});
      return;
    }
  }
  throw Error(fmt::format("{}\n{}", what_it_is_not, cause));
}

}  // namespace

void open_clipboard(Shell& shell) {
  const std::string text = shell.ui.services.paste();
  if (const std::optional<host::Invitation> invitation = host::read_code(registry(), text)) {
    accept_invitation(shell, *invitation);
  } else {
    play_contents(shell, text, ui::tr("The clipboard holds no game's code, and no board that can be played."));
  }
}

void open_file(Shell& shell, const std::filesystem::path& path) {
  const std::string bytes = host::read_file(path, limits::unpacked_bytes);
  host::naming(path, [&] {
    if (host::is_packed(bytes)) {
      shell.watch(host::open_replay(registry(), bytes));
    } else if (bytes.size() > limits::option_file_bytes) {
      throw Error(
          fmt::format("a board or an arena is past the limit of {} MiB", limits::option_file_bytes / limits::mebibyte));
    } else {
      play_contents(shell, bytes, ui::tr("this is not a Quarters replay, nor a board that can be played."));
    }
  });
}

void copy_code(Shell& shell, const host::GameType& game, const host::LoadedTables& tables,
               const host::Heading& heading) {
  const std::string code = to_code(invitation_to(game, tables, heading));
  shell.ui.services.copy(code);
  std::string notice = ui::tr("Copied {code}", {{"code", code}});
  if (std::ranges::any_of(heading.marks,
                          [](host::Mark mark) { return mark == host::Mark::modded || mark == host::Mark::tuned; })) {
    notice += "\n" + ui::tr("It gives the same game only with the same mods and tuning.");
  }
  shell.notify(notice);
}

void export_replay(Shell& shell, std::string_view game, Time played, std::string_view bytes) {
  const std::filesystem::path folder = std::filesystem::absolute(shell.surroundings.data_folder / "replays");
  const std::string stem =
      fmt::format("{}-{:%Y%m%d-%H%M%S}", game, fmt::localtime(std::chrono::system_clock::to_time_t(played)));
  std::filesystem::path file = folder / (stem + ".replay");
  std::error_code error;
  for (int copy = 2; std::filesystem::exists(file, error); ++copy) {
    file = folder / fmt::format("{}-{}.replay", stem, copy);
  }
  std::filesystem::create_directories(folder, error);
  host::write_file(file, bytes);
  ui::tell_where_saved(shell.ui, file.string());
}

void SeedPrompt::open(std::string text) {
  prompt_.emplace(
      ui::tr("Seed or code"),
      ui::tr("Type any number or words, or paste a friend's code with Ctrl+V. A chosen seed sets no records."),
      std::move(text), longest_code);
}

std::optional<Seed> SeedPrompt::show(Shell& shell) {
  if (!prompt_) {
    return std::nullopt;
  }
  const ui::TextPrompt::Progress progress = prompt_->show(shell.ui);
  if (progress == ui::TextPrompt::Progress::open) {
    return std::nullopt;
  }
  std::optional<Seed> seed;
  try {
    if (progress == ui::TextPrompt::Progress::done && !trim(prompt_->text()).empty()) {
      if (const std::optional<host::Invitation> invitation = host::read_code(registry(), prompt_->text())) {
        accept_invitation(shell, *invitation);
      } else {
        seed = Seed::parse(prompt_->text());
      }
    }
    prompt_.reset();
  } catch (const Error& error) {
    prompt_->refuse(ui::tr("That cannot be played: {cause}.", {{"cause", error.what()}}));
  }
  return seed;
}

}  // namespace quarters::app
