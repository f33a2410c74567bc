// Items as the player sees them: a picture, a name, what it does, and what it reacts with.
#pragma once

#include "games/pour/rules/build.hpp"
#include "games/pour/screens/sand_picture.hpp"
#include "games/pour/screens/wording.hpp"

namespace quarters::pour {

/// What every part of a run's screen is drawn from, and where it leaves what the player asked for.
struct Scene {
  ui::Ui& ui;
  const Rules& rules;
  const View& seen;
  const Build& build;
  const Palette& palette;
  const Profile& known;    ///< With what this run has found.
  bool is_played = false;  ///< By a person, and open to a command. Otherwise it declares no widgets.
  std::vector<Command>& wishes;
};

/// Something that can be described.
struct Subject {
  std::optional<Shelf> shelf;  ///< None for a kind of reaction.
  std::string id;
};

struct Description {
  std::string name;
  Colour colour = theme::text;
  std::string sort;  ///< Such as "Rare catalyst".
  Colour sort_colour = theme::muted;
  std::string text;
};

Description describe(const Rules& rules, const Build& build, const Subject& subject);
void draw_picture(ui::Canvas& canvas, const Rules& rules, const Build& build, const Subject& subject, Vec2 centre,
                  float size);
/// The panel that says more of whatever has the focus.
void draw_details(const Scene& scene, const Subject& subject, Rect area);

void draw_line(ui::Canvas& canvas, Rect row, const Line& line);

/// The reaction that two materials have under that chemistry, if any.
const Entry<ReactionSpec>* reaction_between(const Rules& rules, const sand::Chemistry& chemistry, std::size_t one,
                                            std::size_t other);
/// As "Fire + Oil / Algae / …", leaving out what is still locked.
std::string recipe_of(const Rules& rules, const ReactionSpec& reaction, const Setup& setup);

/// For each kind that the material takes part in, its icon and the partners; "?" for those not yet discovered.
void draw_partners(ui::Ui& ui, const Rules& rules, const Palette& palette, const Profile& known, const Setup& setup,
                   const Twist& twist, std::size_t material, Rect area);

/// Whether a tile has the player's attention, as a widget or under the pointer.
bool is_attended(const Scene& scene, const ui::Response& response, Rect area);

}  // namespace quarters::pour
