// What the arcade's screens share: the games, the profile, the way to other screens, and messages to the player.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/arcade/debug_overlay.hpp"
#include "app/cabinet/keeper.hpp"
#include "app/cabinet/live_game.hpp"
#include "host/playback.hpp"
#include "store/opening.hpp"

namespace quarters::app {

/// What the arcade needs from outside, so that a test can stand in for all of it.
struct Surroundings {
  store::Opened store;
  std::filesystem::path shipped;
  std::filesystem::path data_folder;  ///< For tuning files and exported replays.
  std::vector<std::filesystem::path> mods;
  std::string tuned_game;
  std::vector<Tune> tunes;
  bool watches_tables = false;
  std::string locale;
  std::function<Time()> now;
  std::function<Seed()> fresh_seed;
  Thinking thinking = Thinking::behind_the_frames;
  std::string stand_in;  ///< A bot that plays for people, as for a screenshot.
};

/// Whether to ask before a new game takes the place of an unfinished one.
enum class Asking : std::uint8_t { if_unfinished, never };

class Shell;

class Screen {
 public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Also the scope of its widgets.
  [[nodiscard]] virtual std::string name() const = 0;
  /// Draws it and answers its widgets, in each pass while it is on top.
  virtual void show(Shell& shell) = 0;
  /// Once a frame while it is on top.
  virtual void advance(Shell& /*shell*/, Seconds /*time*/) {}
  /// Something has come between it and the player, or it is about to close.
  virtual void interrupt(Shell& /*shell*/) {}
  virtual void take_tables(const Machine& /*machine*/) {}
  /// Whether it has a use of its own for what was dropped or pasted.
  virtual bool take_contents(std::string_view /*bytes*/) { return false; }
};

class Shell {
 public:
  struct Report {
    std::string title;
    std::string cause;

    bool operator==(const Report&) const = default;
  };

  struct Notice {
    std::string text;
    Seconds age;
  };

  /// A game that would take the place of an unfinished one, and waits for the player's word.
  struct Replacement {
    Machine* machine;
    host::Session session;
    Plan plan;
  };

  Shell(Surroundings given, ui::Services& services);

  Machine& machine(std::string_view game);
  /// Where the game keeps files for its player; empty if there is no data directory.
  [[nodiscard]] std::filesystem::path files_folder(const Machine& machine) const;
  [[nodiscard]] bool is_saving() const { return surroundings.store.keeping == store::Keeping::saved; }
  /// False also while the disk is refusing what it is given.
  [[nodiscard]] bool is_all_saved() const { return is_saving() && !keeper.is_behind(); }
  [[nodiscard]] bool is_damaged() const { return surroundings.store.keeping == store::Keeping::damaged; }
  /// Why nothing is being saved, and what to do about it.
  [[nodiscard]] std::string why_unsaved() const;
  /// The date in UTC, which names the daily challenge.
  [[nodiscard]] std::string today() const;
  [[nodiscard]] std::string profile_name(store::ProfileId profile) const;
  void change_settings(const Settings& settings);
  /// A game whose tables are wrong keeps its old ones, and the player is told why.
  bool reload(Machine& machine);

  // Each takes effect when the pass is over.
  void open(std::unique_ptr<Screen> screen);
  void close();
  /// Closes everything above the launcher.
  void go_home();
  void quit();
  /// Sets the damaged database aside, and goes on with another.
  void recover(store::Recovery recovery);

  void start(Machine& machine, Plan plan, Asking asking = Asking::if_unfinished);
  void play(Machine& machine, host::Session session, const Plan& plan, Asking asking = Asking::if_unfinished);
  void resume(Machine& machine);
  void watch(host::Playback playback);
  void watch(store::RecordId record);

  /// A line that shows for a moment, in place of any other.
  void notify(std::string text) { notice = {.text = std::move(text)}; }
  /// Stays until the player has seen it.
  void report(std::string title, std::string cause);

  /// Carries out the moves between screens that the pass asked for.
  void settle();
  [[nodiscard]] bool has_quit() const { return has_quit_; }

  Surroundings surroundings;
  ui::Ui ui;
  std::deque<Report> reports;
  std::vector<Machine> machines;
  Keeper keeper;
  std::vector<std::unique_ptr<Screen>> screens;  ///< The launcher first.
  std::optional<Notice> notice;
  std::optional<Replacement> replacement;
  DebugOverlay debug;
  const ui::Sound* music = nullptr;

 private:
  std::vector<Machine> set_up_machines();
  void open_store();
  void back_up();
  void apply_settings();
  void pop();

  std::deque<std::function<void()>> moves_;
  bool has_quit_ = false;
};

}  // namespace quarters::app
