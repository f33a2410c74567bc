// Before a match: the Circuit or a quick battle, and the doors to the Garage, the Workshop and the arena editor.
#include "games/top/screens/editor.hpp"
#include "games/top/screens/garage.hpp"
#include "games/top/screens/venues.hpp"
#include "games/top/screens/workshop.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::top {
namespace {

class PitLobby final : public Lobby {
 public:
  bool draw_page(ui::Ui& ui, const Visit& visit) override {
    const bool is_open = page_.index() > 0;
    if (is_open &&
        !match(
            page_, [](std::monostate) { return false; }, [&](auto& page) { return page.draw(pit_for(ui, visit)); })) {
      page_ = {};
    }
    return is_open;
  }

  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    const Pit pit = pit_for(ui, visit);
    Rect bar = area.cut_top(theme::control_height, 12);
    door<Editor>(ui, "editor", bar.cut_right(180, 8),
                 {.label = tr("Arena editor"), .icon = "map", .tip = tr("Draw an arena of your own.")});
    door<Workshop>(ui, "workshop", bar.cut_right(168, 8),
                   {.label = tr("Workshop"), .icon = "sliders", .tip = tr("Copy a part, and change its numbers.")});
    door<Garage>(ui, "garage", bar.cut_right(168, 8),
                 {.label = tr("Garage"), .icon = "wrench", .tip = tr("Fit parts to your top.")});

    const bool has_circuit = !visit.rules.circuit.entries.empty();
    const Venue venue = has_circuit ? visit.profile.venue : Venue::quick_battle;
    if (has_circuit) {
      choose_venue(pit, venue, bar.cut_left(360, 16));
    }
    if (venue == Venue::quick_battle) {
      draw_quick_battle(pit, area);
      return;
    }
    if (ui::switch_row(ui, "open_all", bar.cut_left(250),
                       {.label = tr("Unlock all"),
                        .tip = tr("Opens every part and rival. Turn it off again, and you have what you have won.")},
                       visit.profile.is_all_open)) {
      pit.wish(meta::OpenEverything{!visit.profile.is_all_open});
    }
    draw_circuit(pit, area);
  }

  bool take_contents(std::string_view bytes) override {
    auto* editor = std::get_if<Editor>(&page_);
    if (editor != nullptr) {
      editor->import(bytes);
    }
    return editor != nullptr;
  }

 private:
  Pit pit_for(ui::Ui& ui, const Visit& visit) {
    turntable_.turn(ui);
    return {.ui = ui,
            .visit = visit,
            .profile = visit.profile,
            .turntable = turntable_,
            .all = visit.rules.with(visit.profile.own_parts)};
  }

  template <class Page>
  void door(ui::Ui& ui, std::string_view id, Rect area, const ui::Button& button) {
    if (ui::button(ui, id, area, button)) {
      page_.emplace<Page>();
    }
  }

  static void choose_venue(const Pit& pit, Venue venue, Rect area) {
    const std::array names{tr("Circuit"), tr("Quick battle")};
    for (const Venue offered : all_of<Venue>()) {
      const auto at = static_cast<std::size_t>(offered);
      Rect tile = area.column(at, names.size(), 8);
      if (ui::tile(pit.ui, name_of(offered), tile, offered == venue).activated) {
        pit.wish(meta::PickVenue{offered});
      }
      const ui::Colour colour = offered == venue ? pit.ui.accent : theme::muted;
      if (offered == venue) {
        pit.ui.canvas.box(Rect::around(tile.at(0.5F, 1) - Vec2{0, 6}, 28, 3), {.fill = colour});
      }
      tile = tile.inset(12, 0);
      pit.ui.canvas.icon(offered == Venue::circuit ? "ui/trophy" : "ui/people", tile.cut_left(20, 4).centre(), 20,
                         colour);
      pit.ui.canvas.label(tile, names[at],
                          {theme::strong, offered == venue ? theme::text : theme::muted, ui::Align::centre});
    }
  }

  Turntable turntable_;
  std::variant<std::monostate, Garage, Workshop, Editor> page_;
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<PitLobby>(); }

}  // namespace quarters::top
