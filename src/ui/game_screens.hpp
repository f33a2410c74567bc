// What a game's screens give the arcade. They see the rules, views, events and the profile, and never the state.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kernel/game.hpp"
#include "ui/files.hpp"
#include "ui/hints.hpp"
#include "ui/sight.hpp"

namespace quarters::ui {

/// A fact whose best value is a record. To the game's own facts the arcade adds `seconds`, how long it was played.
struct Best {
  std::string_view fact;
  std::string label;
  bool is_lowest = false;  ///< Then zero means "not yet".
  std::string (*format)(double value) = nullptr;
  std::function<double(const std::vector<Fact>&)> measure;  ///< In place of a fact. Zero for a game that has none.
};

/// How a game is introduced. Its text is already translated.
struct Look {
  std::string title;
  std::string blurb;
  std::string start;  ///< What the button that starts it says.
  Colour accent;
  const Sound* music = nullptr;
  std::vector<Best> bests;
  std::string (*score)(const std::vector<Fact>& facts) = nullptr;
  std::vector<std::string_view> pages;  ///< The ids of the lobby's buttons that open a page of the game's own.
  std::vector<Sight> sights;            ///< Its other screens and dialogs.
  std::span<const Shortcut> shortcuts;
  std::string_view home;       ///< The game whose card in the launcher it is reached from, if it has none of its own.
  Options daily;               ///< Of its daily challenge.
  bool pastes_boards = false;  ///< Then its lobby has a button for that.
  /// Played against the clock, in many short games: turns are replayed at their true pace, and bots play briskly.
  bool is_timed = false;
  /// For pictures: the buttons of the lobby to press first, and how far into a game to look.
  std::vector<std::string_view> shown_off_by;
  Seconds shown_off_after{12};
};

/// Something worth a mark on a replay's timeline.
struct Moment {
  std::string label;
  std::optional<Seat> seat;  ///< Who it was good for.
  bool is_major = false;
};

struct SeatLabel {
  std::string name;
  bool is_you = false;          ///< The only person in the game, who is then addressed rather than named.
  std::optional<Person> hands;  ///< Who is playing the seat now, if anyone is.
};

struct Showing {
  Rect area;
  std::span<const SeatLabel> seats;
  float blend = 1;      ///< How far to draw between the last two ticks.
  bool counts = false;  ///< For a result: whether the profile has learnt from this game.
  Seconds played;
  bool is_paused = false;
  Files* files = nullptr;  ///< For a result.
};

/// What a stage wants of the arcade, besides its commands.
struct Asks {
  bool took_help = false;  ///< The game then sets no records.
  bool new_game = false;
};

/// The even seats are cool and the odd ones warm, so that two teams can be told apart.
constexpr Colour seat_colour(Seat seat, Colour accent) {
  const std::array all{accent,        theme::rival,          Colour::rgb(0x5CE65C), theme::amber,
                       theme::violet, Colour::rgb(0xF5402C), Colour::rgb(0x5580FF), Colour::rgb(0xFFF8C8)};
  return all[index(seat) % all.size()];
}

/// One match on the screen. It is made from a view, and made afresh after any jump in time.
template <class Rules, class View, class Command, class Event>
class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  /// After each step: what there is to see now, and what happened on the way.
  virtual void follow(const Rules& rules, View view, std::span<const Event> events, Cues& cues) = 0;
  virtual void animate(Seconds time) = 0;

  /// What these hands ask for. The seat's input is held, so only a change is worth a command.
  virtual std::vector<Command> commands(const Rules& rules, Seat seat, const Controls& hands) = 0;
  [[nodiscard]] virtual std::vector<GameHint> hints(Seat /*seat*/) const { return {}; }

  // A turn-based game is played through the widgets that `draw` declares, and `commands` hands over what they asked
  // for.

  [[nodiscard]] virtual Hints own_hints(const Ui& /*ui*/) const { return {}; }
  /// How many times as fast as usual its ticks should pass.
  [[nodiscard]] virtual float pace() const { return 1; }
  /// Whether it is still showing the last step, so that bots and the result should wait.
  [[nodiscard]] virtual bool is_busy() const { return false; }
  /// Whether time is counted as play.
  [[nodiscard]] virtual bool is_on_the_clock() const { return true; }
  /// Since the last call.
  virtual Asks take_asks() { return {}; }
  /// After `draw_result`: what the next game is called, if it is a new one that the lobby should introduce.
  [[nodiscard]] virtual std::string sequel() const { return {}; }

  virtual void draw(Ui& ui, const Rules& rules, const Showing& showing) = 0;
  /// Only the field of play, with no words, for the launcher.
  virtual void draw_field(Ui& ui, const Rules& rules, const Showing& showing) = 0;
  /// Hitboxes over the last `draw`. Returns lines for the debug panel.
  virtual std::vector<std::string> draw_debug(Canvas& canvas) const = 0;
  /// Why the match ended as it did, for the seat that is asking.
  virtual void draw_result(Ui& ui, const Rules& rules, const Showing& showing, Seat seat) = 0;
};

/// A match for trying something out. It is not saved or recorded, and it leads back to the lobby's page.
struct Trial {
  Options options;
  std::string bot;  ///< In every seat but the first.
};

/// What comes before a match: choosing opponents and equipment. It changes the profile only by asking.
template <class Rules, class Profile, class MetaCommand>
class Lobby {
 public:
  struct Visit {
    const Rules& rules;
    const Profile& profile;
    const Seed& seed;  ///< Of the match that would start now.
    std::vector<MetaCommand>& wishes;
    Files& files;
    /// The profile's record, if it has one.
    std::function<std::optional<double>(const Best&)> record;
    std::function<void(Trial)> try_out;
  };

  Lobby() = default;
  Lobby(const Lobby&) = delete;
  Lobby& operator=(const Lobby&) = delete;
  virtual ~Lobby() = default;

  /// A page of the game's own, such as a garage, in place of the whole screen. Returns whether one is open.
  virtual bool draw_page(Ui& /*ui*/, const Visit& /*visit*/) { return false; }
  virtual void draw(Ui& ui, const Visit& visit, Rect area) = 0;
  /// What was dropped on the window or pasted. Returns whether an open page has taken it, and may throw an `Error`.
  virtual bool take_contents(std::string_view /*bytes*/) { return false; }
};

}  // namespace quarters::ui
