// How each event looks and sounds: sparks, numbers, lunges and flinches.
#pragma once

#include <map>

#include "games/sweeper/screens/floorplan.hpp"
#include "ui/effects.hpp"

namespace quarters::sweeper {

class Spectacle {
 public:
  void show(const Scene& scene, const Floorplan& plan, std::span<const Event> events);
  /// Follows the hero, who glides to where they now stand.
  void animate(Seconds time, const View& seen);
  void draw(ui::Ui& ui) const;

  [[nodiscard]] Vec2 jolt(const ui::Ui& ui) const { return effects_.jolt(ui.preferences.reduced_motion); }
  /// In cells.
  [[nodiscard]] Vec2 hero_place(const View& seen) const;

  // Each is 1 as it happens, and dies away to 0.

  [[nodiscard]] float lifting(Spot at) const { return pulse({Kind::lifting, at.x, at.y}); }
  [[nodiscard]] float sealing(Spot at) const { return pulse({Kind::sealing, at.x, at.y}); }
  [[nodiscard]] float lunge(int enemy) const { return pulse({Kind::lunge, enemy, 0}); }
  [[nodiscard]] float flinch(std::optional<int> enemy) const { return pulse({Kind::flinch, enemy.value_or(-1), 0}); }
  [[nodiscard]] float gleam(std::string_view item) const;

 private:
  enum class Kind : std::uint8_t { lifting, sealing, lunge, flinch };
  using Key = std::tuple<Kind, int, int>;

  struct Bolt {
    Vec2 from;
    Vec2 to;
    Colour colour;
    float left = 1;
  };

  [[nodiscard]] float pulse(const Key& key) const;
  void show_cell(const Scene& scene, const Lattice& lattice, const event::CellRevealed& cell, int order);
  void show_seal(const Scene& scene, const Lattice& lattice, const event::FlagJudged& seal);
  void show_step(const Scene& scene, const Floorplan& plan, const Step& step);
  void show_blow(const Scene& scene, const Floorplan& plan, const Step& step, Vec2 place);

  ui::Effects effects_;
  std::map<Key, float> pulses_;
  std::map<std::string, float, std::less<>> gleams_;
  std::vector<Bolt> bolts_;
  std::optional<Vec2> hero_;
  int seals_ = 0;  ///< In this round, as far as it has been shown.
};

}  // namespace quarters::sweeper
