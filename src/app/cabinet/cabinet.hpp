// A game's screens and profile with their types erased, which is all that the arcade knows of them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "host/game_type.hpp"
#include "store/repository.hpp"
#include "ui/game_screens.hpp"

namespace quarters::app {

/// A `ui::Stage` that is shown the match, and passes on only the view.
class AnyStage {
 public:
  AnyStage() = default;
  AnyStage(const AnyStage&) = delete;
  AnyStage& operator=(const AnyStage&) = delete;
  virtual ~AnyStage() = default;

  virtual void follow(const host::Match& match, ui::Cues& cues) = 0;
  virtual void animate(Seconds time) = 0;
  virtual std::vector<Value> commands(Seat seat, const ui::Controls& hands) = 0;
  [[nodiscard]] virtual std::vector<ui::GameHint> hints(Seat seat) const = 0;
  [[nodiscard]] virtual ui::Hints own_hints(const ui::Ui& ui) const = 0;
  [[nodiscard]] virtual float pace() const = 0;
  [[nodiscard]] virtual bool is_busy() const = 0;
  [[nodiscard]] virtual bool is_on_the_clock() const = 0;
  virtual ui::Asks take_asks() = 0;
  [[nodiscard]] virtual std::string sequel() const = 0;
  virtual void draw(ui::Ui& ui, const ui::Showing& showing) = 0;
  virtual void draw_field(ui::Ui& ui, const ui::Showing& showing) = 0;
  virtual std::vector<std::string> draw_debug(ui::Canvas& canvas) const = 0;
  virtual void draw_result(ui::Ui& ui, const ui::Showing& showing, Seat seat) = 0;
};

/// What the arcade lends to a game's lobby.
struct LobbyMeans {
  const Seed& seed;
  ui::Files& files;
  std::function<std::optional<double>(const ui::Best&)> record;
  std::function<void(ui::Trial)> try_out;
};

struct LobbyOutcome {
  bool has_page = false;
  bool changed_profile = false;
  std::optional<std::string> refusal;
};

/// Holds the present profile's progress in its game.
class Cabinet {
 public:
  Cabinet() = default;
  Cabinet(const Cabinet&) = delete;
  Cabinet& operator=(const Cabinet&) = delete;
  virtual ~Cabinet() = default;

  [[nodiscard]] virtual const host::GameType& game() const = 0;
  [[nodiscard]] virtual ui::Look look() const = 0;
  [[nodiscard]] virtual std::string bot_name(const host::LoadedTables& tables, std::string_view bot) const = 0;
  [[nodiscard]] virtual std::unique_ptr<AnyStage> stage(const host::Match& match) const = 0;
  /// Among the events that the match holds.
  [[nodiscard]] virtual std::vector<ui::Moment> moments(const host::Match& match) const = 0;
  /// What the profile has asked to have logged of those events.
  [[nodiscard]] virtual std::vector<Value> telemetry(const host::Match& match) const = 0;

  /// Null for a game that keeps no SQL tables of its own.
  [[nodiscard]] virtual std::shared_ptr<const store::GameTables> own_tables(const host::LoadedTables& tables) const = 0;
  /// Nothing stored gives a new profile. Throws an `Error` if what was stored is not valid.
  virtual void load_profile(const host::LoadedTables& tables, const std::optional<Value>& stored) = 0;
  [[nodiscard]] virtual Value profile() const = 0;
  [[nodiscard]] virtual Value setup(const host::LoadedTables& tables, const Seed& seed) const = 0;
  [[nodiscard]] virtual std::vector<Player> seating(const host::LoadedTables& tables) const = 0;
  virtual void take_in(const host::Match& finished, const std::vector<Player>& seated) = 0;

  virtual void reset_lobby() = 0;
  virtual bool offer_to_lobby(std::string_view contents) = 0;
  /// With no area, only the game's own page, if one is open.
  virtual LobbyOutcome draw_lobby(ui::Ui& ui, const host::LoadedTables& tables, const LobbyMeans& means,
                                  std::optional<ui::Rect> area) = 0;
};

/// One for each registered game.
std::vector<std::unique_ptr<Cabinet>> make_cabinets();

}  // namespace quarters::app
