// What the lobby's pages share for one pass.
#pragma once

#include "games/top/screens/figure.hpp"
#include "games/top/screens/screens.hpp"
#include "games/top/screens/wording.hpp"

namespace quarters::top {

struct Pit {
  ui::Ui& ui;
  const Lobby::Visit& visit;
  const Profile& profile;
  const Turntable& turntable;
  Rules all;  ///< With the player's own parts.

  void wish(MetaCommand command) const { visit.wishes.push_back(std::move(command)); }

  /// Against a bot that hardly fights back.
  void test_drive(const Build& build, std::optional<Arena> arena = std::nullopt) const;
  /// Steps through the profile's builds, and asks for the one that is picked.
  void choose_own_build(Rect area) const;
  /// The same for the quick battle's arena. Returns whether it was stepped.
  [[nodiscard]] bool choose_arena(Rect area) const;
  [[nodiscard]] std::string arena_name() const;
  /// Translated, unless the player chose it.
  [[nodiscard]] std::string build_name(const SavedBuild& build) const;

  /// A top on its stand, beside a list of its parts.
  void draw_build(const Build& build, Seat seat, Rect area) const;
  /// The hints, and a word that nothing needs saving.
  void draw_foot(const std::string& accept) const;
};

}  // namespace quarters::top
