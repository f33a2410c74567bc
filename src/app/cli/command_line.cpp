// The only file that includes CLI11, which is slow to compile.
#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <functional>

#include "app/cli/lab.hpp"
#include "app/cli/outline.hpp"
#include "app/registry.hpp"
#include "host/pipe.hpp"
#include "kernel/error.hpp"
#include "kernel/text.hpp"

namespace quarters::app {
namespace {

constexpr const char* mod_help = "Lay a folder of GAME/TABLE.toml files over the tables";

std::vector<std::string> choices_for(std::string_view shape) {
  if (shape == "GAME") {
    const std::vector<std::string_view> games = registry().ids();
    return {games.begin(), games.end()};
  }
  if (shape == "BOT") {
    return {"random", "greedy", "lookahead"};
  }
  return shape == "LANGUAGE" ? std::vector<std::string>{"en", "zh_TW", "zh_CN"} : std::vector<std::string>{};
}

Outline outline_of(const CLI::App& command) {
  Outline outline{.name = command.get_name(), .help = command.get_description()};
  for (const CLI::Option* option : command.get_options()) {
    // What follows a colon is CLI11's account of the checks.
    const std::string type = option->get_type_name();
    const std::string shape = option->get_positional() ? option->get_name() : type.substr(0, type.find(':'));
    if (option != command.get_help_ptr() || command.get_parent() == nullptr) {
      outline.arguments.push_back({.name = option->get_name(),
                                   .shape = option->get_expected_max() > 0 ? shape : "",
                                   .help = option->get_description(),
                                   .is_required = option->get_required(),
                                   .choices = choices_for(shape)});
    }
  }
  for (const CLI::App* inner : command.get_subcommands([](const CLI::App* any) { return !any->get_group().empty(); })) {
    outline.commands.push_back(outline_of(*inner));
  }
  return outline;
}

class CommandLine {
 public:
  CommandLine(const Console& console, const WindowCommands& window) : console_(console), window_(window) {
    program_.set_version_flag("--version", "Quarters " QUARTERS_VERSION);
    program_.fallthrough();
    add_shared_flags();
    add_play();
    add_open();
    add_run();
    add_replay();
    add_pipe();
    add_check();
    add_lab();
    add_shot();
    for (const auto& [game, tools] : tools_by_game()) {
      for (const host::Tool& tool : tools) {
        add_tool(game, tool);
      }
    }
    add_packaging_aids();
    program_.require_subcommand(0, 1);
  }

  Exit run(std::vector<std::string> arguments) {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    try {
      program_.parse(arguments);
    } catch (const CLI::Success& wanted) {
      program_.exit(wanted, console_.out, console_.err);
      console_.out << (setup_.game.empty() ? "" : describe_game(setup_));
      return Exit::success;
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    setup_.mods.insert(setup_.mods.begin(), leading_mods_.begin(), leading_mods_.end());
    return action_ ? action_() : open_window();
  }

 private:
  /// Adds a command, and what to do if it is the one chosen.
  CLI::App& command(CLI::App& parent, const std::string& name, const std::string& help, std::function<Exit()> action) {
    return *parent.add_subcommand(name, help)->callback([this, action = std::move(action)] { action_ = action; });
  }

  static void add_repeated(CLI::App& to, const std::string& name, std::vector<std::string>& values,
                           const std::string& shape, const std::string& help) {
    to.add_option(name, values, help)->allow_extra_args(false)->type_name(shape);
  }

  void add_mods(CLI::App& to) { add_repeated(to, "--mod", setup_.mods, "DIR", mod_help); }

  void add_setup(CLI::App& to) {
    // Read as it is parsed, so that `--help` knows whose options to list.
    to.add_option("GAME", setup_.game, join(registry().ids(), ", "))->required()->type_name("")->trigger_on_parse();
    to.add_option_function<std::string>(
          "--seed", [this](const std::string& seed) { setup_.seed = seed; }, "A number or any text; random if left out")
        ->type_name("SEED");
    add_repeated(to, "--set", setup_.options, "OPTION=VALUE",
                 "Choose one of the game's options; GAME --help lists them");
    add_tables(to);
  }

  void add_tables(CLI::App& to) {
    add_repeated(to, "--tune", setup_.tunes, "TABLE.KEY=VALUE", "Change one number, such as tuning.arena_radius=10");
    add_mods(to);
  }

  void add_shared_flags() {
    program_.add_flag("--json", console_.json, "Print results as JSON");
    program_.add_option("--data-dir", opening_.data_dir, "Keep saves here; also QUARTERS_DATA_DIR")->type_name("DIR");
    program_.add_flag("--watch-tables", opening_.watch_tables, "In the window, reload the tables when one is saved");
    add_repeated(program_, "--mod", leading_mods_, "DIR", mod_help);
  }

  void add_play() {
    CLI::App& play = command(program_, "play", "Open straight into a game", [this] { return open_window(); });
    add_setup(play);
    play.add_option("--watch", opening_.watch_bot, "Watch this bot play instead")->type_name("BOT");
  }

  void add_open() {
    command(program_, "open", "Open a replay, a minesweeper board or an arena, as the desktop does", [this] {
      opening_.is_from_the_desktop = true;
      return open_window();
    }).add_option("FILE", opening_.file, "Without one, the launcher");
  }

  /// Not listed: the build and the shell call them.
  void add_packaging_aids() {
    command(program_, "manual", "Print the manual page", [this] {
      console_.out << manual_page(outline_of(program_), QUARTERS_VERSION);
      return Exit::success;
    }).group("");
    command(program_, "complete", "Print the words that could end a command line",
            [this] {
              for (const std::string& word : completions(outline_of(program_), typed_line_)) {
                console_.out << word << '\n';
              }
              return Exit::success;
            })
        .group("")
        ->add_option("LINE", typed_line_)
        ->required();
  }

  void add_run() {
    CLI::App& run = command(program_, "run", "Let bots play one game, and print its story",
                            [this] { return run_game({.setup = setup_, .bots = bots_, .record = file_}, console_); });
    add_setup(run);
    add_repeated(run, "--bot", bots_, "BOT", "One for each seat; the last fills the rest (default: greedy)");
    run.add_option("--record", file_, "Write the replay")->type_name("FILE");
  }

  void add_replay() {
    CLI::App& replay = *program_.add_subcommand("replay", "Verify, print or watch a replay")->require_subcommand(1);
    command(replay, "verify", "Re-simulate, and name the first tick that differs",
            [this] { return verify_replays(files_, console_); })
        .add_option("FILE", files_)
        ->required();
    command(replay, "show", "Print its story", [this] { return show_replay(file_, console_); })
        .add_option("FILE", file_)
        ->required();
    command(replay, "watch", "Open it in the viewer", [this] { return open_window(); })
        .add_option("FILE", opening_.replay)
        ->required();
  }

  void add_pipe() {
    add_mods(command(program_, "pipe", "Answer JSON requests on standard input, one a line", [this] {
      host::Pipe(registry(), setup_.sources()).serve(console_.in, console_.out);
      return Exit::success;
    }));
  }

  void add_check() {
    add_mods(
        command(program_, "check", "Validate every game's tables", [this] { return check_tables(setup_, console_); }));
  }

  CLI::App& lab_command(CLI::App& lab, const std::string& name, const std::string& help,
                        Exit (*action)(const LabRequest&, const Console&)) {
    return command(lab, name, help, [this, action] {
      lab_.setup = setup_;
      return action(lab_, console_);
    });
  }

  CLI::Option& add_batch(CLI::App& to, const std::string& runs_help) {
    add_setup(to);
    to.get_option("--seed")->description("A number or any text (default: lab)");
    to.add_option("--threads", lab_.threads, "Default: one for each processor")->check(CLI::Range(1, 1'024));
    return *to.add_option("--runs", lab_.runs, runs_help)->check(CLI::Range(1, 1'000'000'000));
  }

  void add_lab() {
    constexpr const char* bot_help = "Each plays seat 0, against greedy in any other (default: greedy)";
    CLI::App& lab = *program_.add_subcommand("lab", "Measure a game's balance with bots")->require_subcommand(1);
    CLI::App& sim =
        lab_command(lab, "sim", "Play many runs, and write a report; the same command resumes", simulate_batch);
    add_batch(sim, "How many for each bot").required();
    add_repeated(sim, "--bot", lab_.bots, "BOT", bot_help);
    sim.add_option("--trials", lab_.trials,
                   "Further runs with some random picks, which measure items (default: half as many)")
        ->check(CLI::Range(0, 1'000'000'000));
    add_repeated(sim, "--item", lab_.items, "ITEM",
                 "Spend the trials on these, or on all (default: any that a mod adds)");
    sim.add_option("--shard", lab_.shard, "Play one share of the batch, counted from 0")->type_name("I/N|auto");
    sim.add_option("--out", lab_.out, "The folder to write")->required()->type_name("DIR");

    lab_command(lab, "merge", "Join the shards under a folder into a report", merge_batch)
        .add_option("DIR", lab_.out)
        ->required();

    CLI::App& compare =
        lab_command(lab, "compare", "Play the same seeds with and without a --tune or --mod", compare_batches);
    add_batch(compare, "How many each way, for each bot").required();
    add_repeated(compare, "--bot", lab_.bots, "BOT", bot_help);

    CLI::App& tune = lab_command(lab, "tune", "Search numbers for a goal, and write them as a mod", tune_tables);
    add_batch(tune, "How many at each point (default: 400)");
    add_repeated(tune, "--vary", lab_.knobs, "TABLE.KEY=LOW..HIGH", "A number to search");
    add_repeated(tune, "--goal", lab_.goals, "BOT.MEASURE=VALUE",
                 "Such as greedy.win_rate=0.4; a measure may be any fact");
    tune.get_option("--vary")->required();
    tune.get_option("--goal")->required();
    tune.add_option("--out", lab_.out, "The mod's folder (default: tuned)")->type_name("DIR");
  }

  void add_shot() {
    CLI::App& shot = command(program_, "shot", "Paint a screen to a PNG, with no display",
                             [this] { return window_.shoot(shot_, console_); });
    shot.add_option("SCREEN", shot_.screen, "One of the names that --list prints")->type_name("");
    shot.add_option("--out", shot_.out, "The picture to write")->type_name("FILE");
    shot.add_option("--lang", shot_.language, "en, zh_TW or zh_CN")->type_name("LANGUAGE");
    shot.add_option("--size", shot_.size, "In pixels (default: 1280x800)")->type_name("WxH");
    shot.add_option("--text", shot_.text_percent, "Text size, in percent")->check(CLI::Range(100, 150));
    shot.add_flag("--stretch", shot_.is_stretched, "Make the English 35% longer, to see if a wordier language fits");
    shot.add_flag("--list", shot_.list, "Print the screens' names");
  }

  void add_tool(std::string_view game, const host::Tool& tool) {
    CLI::App* parent = &program_;
    for (const std::string& word : std::span(tool.words).first(tool.words.size() - 1)) {
      const std::vector<CLI::App*> known =
          parent->get_subcommands([&](const CLI::App* any) { return any->get_name() == word; });
      parent = known.empty()
                   ? parent
                         ->add_subcommand(
                             word, word == game ? std::string(registry().find(game).info().title) + "'s own commands"
                                                : tool.help)
                         ->require_subcommand(1)
                   : known.front();
    }
    CLI::App& added = command(*parent, tool.words.back(), tool.help, [this, game, tool] {
      setup_.game = game;
      return run_tool(tool, setup_, tool_options_, console_);
    });
    for (const host::ToolOption& option : tool.options) {
      added
          .add_option_function<std::string>(
              option.name, [this, name = option.name](const std::string& value) { tool_options_[name] = value; },
              option.help)
          ->type_name(option.shape)
          ->required(!option.name.starts_with('-'));
    }
    add_tables(added);
  }

  Exit open_window() {
    opening_.setup = setup_;
    if (const std::optional<Exit> exit = window_.open(opening_, console_)) {
      return *exit;
    }
    if (!opening_.file.empty()) {
      throw Error("there is no display to open " + opening_.file + " on");
    }
    if (!opening_.replay.empty()) {
      console_.err << "There is no display, so here is the replay as text.\n";
      return show_replay(opening_.replay, console_);
    }
    console_.err << "There is no display, so bots will play a game as text.\n";
    RunRequest request{.setup = setup_};
    if (request.setup.game.empty()) {
      request.setup.game = registry().ids().front();
    }
    if (!opening_.watch_bot.empty()) {
      request.bots = {opening_.watch_bot};
    }
    return run_game(request, console_);
  }

  Console console_;
  const WindowCommands& window_;
  CLI::App program_{"Quarters, an offline arcade. With no command it opens the launcher.", "quarters"};
  std::function<Exit()> action_;

  SetupRequest setup_;
  WindowRequest opening_;
  ShotRequest shot_;
  LabRequest lab_;
  Options tool_options_;
  std::vector<std::string> leading_mods_;  ///< Given before the command.
  std::vector<std::string> bots_;
  std::vector<std::string> files_;
  std::string file_;
  std::string typed_line_;
};

}  // namespace

Exit run_command_line(std::vector<std::string> arguments, Console console, const WindowCommands& window) {
  try {
    const Exit exit = CommandLine(console, window).run(std::move(arguments));
    if (!console.out.flush()) {
      throw Error("cannot write to standard output");
    }
    return exit;
  } catch (const UsageError& error) {
    console.err << "quarters: " << error.what() << "\nTry quarters --help.\n";
    return Exit::bad_usage;
  } catch (const std::exception& error) {
    console.err << "quarters: " << error.what() << '\n';
    return Exit::failure;
  }
}

}  // namespace quarters::app
