// Before a run: the deck, the beaker and the stake, what is unlocked, and the ways to the codex and the sandbox.
#include <fmt/core.h>

#include "games/pour/screens/codex.hpp"
#include "games/pour/screens/sandbox.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

std::string how_to_unlock(const Rules& rules, Shelf shelf, std::size_t place) {
  const std::vector<Entry<Item>>& entries = rules.shelf(shelf).entries;
  if (const std::optional<Achievement>& needed = entries[place].spec.earned_by) {
    return tr("Locked. {achievement}: {deed}",
              {{"achievement", tr(needed->name)}, {"deed", achievement_text(*needed)}});
  }
  return tr("Locked. Win a run at {stake}", {{"stake", tr(entries[place - 1].spec.name)}});
}

/// A row of pictures, with the words of whichever is chosen or looked at.
void choose_from(ui::Ui& ui, const Lobby::Visit& visit, Shelf shelf, std::size_t chosen, const std::string& title,
                 Rect area) {
  const Rules& rules = visit.rules;
  const std::vector<Entry<Item>>& entries = rules.shelf(shelf).entries;
  Rect inside = ui::panel(ui.canvas, area, 16);
  ui::caption(ui.canvas, inside.cut_top(20, 8), title);
  Rect words = inside.cut_bottom(46, 8);
  const Rect tiles = Rect{inside}.cut_left(std::min(inside.width, (80 * to_float(entries.size())) - 8));
  std::size_t told = chosen;
  for (std::size_t place = 0; place < entries.size(); ++place) {
    const auto& [id, item] = entries[place];
    const Rect whole = tiles.column(place, entries.size(), 8);
    const bool is_open = is_unlocked(rules, visit.profile, shelf, place);
    const ui::Response response = ui::tile(ui, fmt::format("{}.{}", name_of(shelf), id), whole, place == chosen);
    told = response.focused ? place : told;
    if (response.activated) {
      visit.wishes.emplace_back(meta::Choose{shelf, id});
    }
    ui.canvas.icon(item_icon(shelf, id, item), whole.centre(), std::min(48.F, whole.width - 8),
                   theme::amber.faded(is_open ? 1 : 0.25F));
    if (!is_open || place == chosen) {
      ui.canvas.icon(is_open ? "ui/check" : "pour/ui/lock", whole.inset(12).at(1, 1), 14,
                     is_open ? ui.accent : theme::muted);
    }
  }
  const Item& item = entries[told].spec;
  const bool is_open = is_unlocked(rules, visit.profile, shelf, told);
  Rect head = words.cut_top(24);
  head.cut_left(ui.canvas.label(head, tr(item.name), {theme::strong, theme::amber}).width, 14);
  for (const Ref& vial : item.vials) {
    if (head.width > 14) {
      draw_tube(ui.canvas, head.cut_left(14).centre(), 28,
                colour_from(rules.material(contents_of(rules.vials.entries[vial.at].spec).material).colour), 0.8F);
    }
  }
  const std::string effect = shelf == Shelf::stakes && told > 1
                                 ? tr("{rule}, on top of the stakes below", {{"rule", blurb_of(item)}})
                                 : blurb_of(item);
  ui.canvas.label(words, is_open ? effect : how_to_unlock(rules, shelf, told), {theme::small, theme::muted});
}

void draw_how_to_play(ui::Canvas& canvas, const Rules& rules, Rect area) {
  ui::caption(canvas, area.cut_top(20, 8), tr("How to win"), theme::amber);
  const std::array<ui::Precept, 3> lessons{
      {{"pour/ui/drop",
        tr("Reach each round's target in {pours} pours. Clear {rounds} rounds to win.",
           {{"pours", ui::number(rules.tuning.stats[Stat::pours])}, {"rounds", std::ssize(rules.targets.rounds)}})},
       {"pour/ui/chain",
        tr("Reactions give chips, and chains give mult. The best pours break from one well into the next.")},
       {"pour/ui/coin", tr("Between rounds, buy catalysts that reward the pours you make.")}}};
  ui::list_precepts(canvas, area, lessons, theme::amber, {.font = theme::small});
}

void draw_archetypes(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const std::vector<Entry<ArchetypeSpec>>& entries = visit.rules.archetypes.entries;
  const Rect head = area.cut_top(20, 8);
  ui::caption(ui.canvas, head, tr("Archetypes"));
  ui::caption(ui.canvas, head, tr("Insight {insight}", {{"insight", visit.profile.insight}}), theme::lime,
              Align::right);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const auto& [id, archetype] = entries[at];
    const bool is_open = is_unlocked(visit.profile, archetype);
    const Rect whole = area.column(at, entries.size(), 4);
    const std::string more = is_open ? tr(archetype.blurb)
                                     : tr("Unlocks at {insight} insight. Every run earns some, won or lost.",
                                          {{"insight", archetype.insight}});
    ui::tile(ui, "archetype." + id, whole, false, {.tip = tr(archetype.name) + "\n" + more});
    ui.canvas.icon("pour/archetypes/" + id, whole.centre(), std::min(32.F, whole.width - 4),
                   theme::amber.faded(is_open ? 1 : 0.2F));
    if (!is_open) {
      ui.canvas.icon("pour/ui/lock", whole.centre(), 16, theme::muted);
    }
  }
}

void draw_switch(ui::Ui& ui, const Lobby::Visit& visit, std::string_view id, bool Profile::* which,
                 const ui::Button& words, Rect row) {
  if (ui::switch_row(ui, id, row, words, visit.profile.*which)) {
    visit.wishes.emplace_back(meta::Switch{which, !(visit.profile.*which)});
  }
}

class RunLobby final : public Lobby {
 public:
  bool draw_page(ui::Ui& ui, const Visit& visit) override {
    if (codex_) {
      ui.enter("lobby.codex");
      codex_ = codex_->draw(ui, visit.rules, visit.profile) ? codex_ : std::nullopt;
      return true;
    }
    if (is_in_sandbox_ && sandbox_) {
      ui.enter("lobby.sandbox");
      is_in_sandbox_ = sandbox_->draw(ui, visit);
      return true;
    }
    return false;
  }

  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    const Rules& rules = visit.rules;
    Rect side = area.cut_left(420, 16);
    const Rect doors = side.cut_bottom(theme::control_height, 8);
    if (ui::button(ui, "codex", doors.column(0, 2, 8), {.label = tr("Codex"), .icon = "book"})) {
      codex_.emplace();
    }
    if (ui::button(ui, "sandbox", doors.column(1, 2, 8), {.label = tr("Sandbox"), .icon = "flask"})) {
      is_in_sandbox_ = true;
      sandbox_ = sandbox_ ? std::move(sandbox_) : std::make_unique<Sandbox>();
    }
    const Rect switches = side.cut_bottom(130, 8);
    draw_switch(ui, visit, "tutorial", &Profile::wants_tutorial,
                {.label = tr("Start with the tutorial"), .tip = tr("The first round is three guided pours.")},
                switches.row(0, 3, 6));
    draw_switch(ui, visit, "unlock_all", &Profile::unlocks_all,
                {.label = tr("Unlock everything"),
                 .tip = tr("While this is on, runs earn no decks, beakers or stakes. Your progress is kept.")},
                switches.row(1, 3, 6));
    draw_switch(
        ui, visit, "telemetry", &Profile::keeps_telemetry,
        {.label = tr("Keep a log of my runs"),
         .tip =
             tr("Writes each pour and shop to telemetry/pour.jsonl in your data directory. Nothing is sent anywhere.")},
        switches.row(2, 3, 6));
    draw_archetypes(ui, visit, ui::panel(ui.canvas, side.cut_bottom(112, 12), 16));
    draw_how_to_play(ui.canvas, rules, ui::panel(ui.canvas, side, 16));

    const Setup setup = make_setup(rules, visit.profile, visit.seed);
    choose_from(ui, visit, Shelf::decks, rules.decks.place_of(setup.deck), tr("Deck"), area.row(0, 3, 12));
    choose_from(ui, visit, Shelf::beakers, rules.beakers.place_of(setup.beaker), tr("Beaker"), area.row(1, 3, 12));
    choose_from(ui, visit, Shelf::stakes, static_cast<std::size_t>(setup.stake) - 1, tr("Stake"), area.row(2, 3, 12));
  }

 private:
  std::optional<Codex> codex_;
  std::unique_ptr<Sandbox> sandbox_;  ///< Kept when it is left, so that a scene is not lost to a slip.
  bool is_in_sandbox_ = false;
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<RunLobby>(); }

}  // namespace quarters::pour
