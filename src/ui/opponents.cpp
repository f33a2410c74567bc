#include "ui/opponents.hpp"

#include "ui/widgets.hpp"
#include "ui/words.hpp"

namespace quarters::ui {

std::optional<std::string> pick_opponent(Ui& ui, Rect area, std::span<const Opponent> bots, std::string_view chosen,
                                         std::span<const std::string> beaten) {
  std::vector<Opponent> all(bots.begin(), bots.end());
  all.push_back({.level = tr("A friend"), .name = tr("Two players")});
  std::optional<std::string> picked;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Opponent& opponent = all[at];
    const Rect whole = area.column(at, all.size(), 8);
    const bool is_chosen = opponent.bot == chosen;
    const bool is_beaten = std::ranges::find(beaten, opponent.bot) != beaten.end();
    const std::string id = "opponent." + std::string(opponent.bot.empty() ? "person" : opponent.bot);
    if (tile(ui, id, whole, is_chosen, {.tip = is_beaten ? tr("You have beaten this one.") : ""}).activated) {
      picked = opponent.bot;
    }
    Rect inside = whole.centred(whole.width - 12, 80);
    ui.canvas.icon(opponent.bot.empty() ? "ui/profile" : "ui/bot", inside.cut_top(30, 4).centre(), 28,
                   is_chosen ? ui.accent : theme::muted);
    ui.canvas.label(inside.cut_top(24), opponent.level, {.font = theme::strong, .align = Align::centre});
    ui.canvas.label(inside, opponent.name, {.font = theme::small, .colour = theme::muted, .align = Align::centre});
    if (is_chosen) {
      ui.canvas.icon("ui/check", whole.inset(16).at(0, 0), 16, ui.accent);
    }
    if (is_beaten) {
      ui.canvas.icon("ui/trophy", whole.inset(16).at(1, 0), 18, theme::amber);
    }
  }
  return picked;
}

}  // namespace quarters::ui
