// Works the arcade as a player would, by input events alone, for screenshots and tests.
#pragma once

#include <string_view>

#include "app/arcade/arcade.hpp"

namespace quarters::app {

class Driver {
 public:
  explicit Driver(Arcade& arcade) : arcade_(arcade) { wait(frame_time); }

  void send(const ui::InputEvent& event) { arcade_.frame(std::span(&event, 1), {}); }
  void press(ui::Key key);
  void press(ui::PadButton button);
  /// Throws `std::logic_error` unless a widget with that id can be reached.
  void click(std::string_view id);
  [[nodiscard]] ui::Rect area_of(std::string_view id) const;

  /// That bot plays for the person in any game that starts from now on.
  void stand_in(std::string bot) { arcade_.shell.surroundings.stand_in = std::move(bot); }

  /// As if the database had been found damaged, with a backup on offer.
  void pretend_damage();

  void wait(Seconds time);
  /// Lets time run until that scope has the input. Throws `std::logic_error` if an hour of play does not get there.
  void wait_for(std::string_view scope);
  /// The same, playing again whenever a game ends first, and until the widget is there too if one is named.
  void play_until(std::string_view scope, std::string_view widget = {});
  /// Touches a key that does nothing, so that the hints are the keyboard's.
  void show_the_keyboard();

  static constexpr Seconds frame_time{1.F / 60};

 private:
  void run_until(std::string_view scope, std::string_view widget, bool plays_again);

  Arcade& arcade_;
};

/// Surroundings that are the same every time: a fixed date, counted seeds, and a database in memory unless one is
/// named.
Surroundings rehearsal(const std::filesystem::path& data_folder = {});

}  // namespace quarters::app
