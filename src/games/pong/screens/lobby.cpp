// Before a match: the opponent, the length of the match, the players' names, and how to aim.
#include <fmt/core.h>

#include "games/pong/screens/screens.hpp"
#include "kernel/maths.hpp"
#include "ui/furniture.hpp"
#include "ui/opponents.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::pong {
namespace {

/// Its name, and what it takes to win.
std::pair<std::string, std::string> format_words(const Tuning& tuning, Format format) {
  switch (format) {
    case Format::quick:
      return {tr("Quick match"), ui::trn("First to {count} game", "First to {count} games", tuning.quick_games)};
    case Format::set:
      return {tr("One set"),
              ui::trn("{count} game, with a tiebreak", "{count} games, with a tiebreak", tuning.set_games)};
    case Format::match:
      break;
  }
  return {tr("Full match"), tr("Best of three sets")};
}

void choose_format(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  for (const Format format : all_of<Format>()) {
    const Rect whole = area.column(static_cast<std::size_t>(format), enum_count<Format>, 8);
    const bool is_chosen = visit.profile.format == format;
    if (ui::tile(ui, fmt::format("format.{}", name_of(format)), whole, is_chosen).activated) {
      visit.wishes.emplace_back(meta::PickFormat{format});
    }
    const auto [name, length] = format_words(visit.rules.tuning, format);
    const Rect words = whole.centred(whole.width - 16, 52);
    ui.canvas.label(words.row(0, 2, 0), name, {theme::strong, theme::text, ui::Align::centre});
    ui.canvas.label(words.row(1, 2, 0), length, {theme::small, theme::muted, ui::Align::centre});
    if (is_chosen) {
      ui.canvas.icon("ui/check", whole.inset(16).at(0, 0), 16, ui.accent);
    }
  }
}

void choose_opponent(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const Entry<BotSpec>* chosen = opponent_of(visit.rules, visit.profile);
  if (auto picked = ui::pick_opponent(ui, area, ui::opponents_in(visit.rules), chosen != nullptr ? chosen->id : "",
                                      visit.profile.beaten)) {
    visit.wishes.emplace_back(meta::PickOpponent{std::move(*picked)});
  }
}

void draw_lesson(ui::Canvas& canvas, const Tuning& tuning, Rect area) {
  ui::caption(canvas, area.cut_top(22, 10), tr("How to win"), theme::amber);
  const Rect picture = area.cut_top(248, 16);
  canvas.box(picture, {.fill = theme::ink.faded(0.6F), .corner = 8});
  const Rect paddle = Rect::around(picture.at(0.24F, 0.5F), 14, 96);
  canvas.add(ui::Glow{.area = paddle.inset(-32), .colour = theme::lime.faded(0.45F)});
  canvas.box(paddle, {.fill = theme::lime});
  for (const float offset : {-0.9F, -0.45F, 0.F, 0.45F, 0.9F}) {
    const Vec2 from = paddle.at(1, (offset + 1) / 2) + Vec2{8, 0};
    const Vec2 to = from + unit_vector(to_radians(tuning.edge_angle) * offset) * (210 - (140 * std::abs(offset)));
    canvas.add(ui::Stroke{.knots = {{from, 1, theme::lime.faded(0.2F)}, {to, 5, theme::lime.faded(0.8F)}}});
    canvas.disc(to, 7, theme::white);
  }
  const std::array<ui::Precept, 3> lessons{
      {{.text = tr("The ends of the paddle send the ball steeply, and moving as you hit slices it further.")},
       {.text = tr("Points go 15, 30, 40, game, and a game must be won by two.")},
       {.text = tr("The ball gets faster after each game, up to ×{most}. A long rally shrinks both paddles.",
                   {{"most", ui::number(tuning.multiplier_max.value, 2)}})}}};
  ui::list_precepts(canvas, area, lessons, theme::lime, {.colour = theme::muted});
}

class MatchLobby final : public Lobby {
 public:
  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    draw_lesson(ui.canvas, visit.rules.tuning, ui::panel(ui.canvas, area.cut_left(440, 16), 24));

    choose_names(ui, visit, ui::cut_section(ui.canvas, area, 132, tr("Players")));
    choose_format(ui, visit, ui::cut_section(ui.canvas, area, 180, tr("Match")));
    choose_opponent(ui, visit, ui::cut_section(ui.canvas, area, area.height, tr("Opponent")));
    if (std::optional<std::string> name = ui::answer_of(ui, prompt_)) {
      visit.wishes.emplace_back(meta::SetName{.seat = naming_, .name = std::move(*name)});
    }
  }

 private:
  void choose_names(ui::Ui& ui, const Visit& visit, Rect area) {
    const Entry<BotSpec>* bot = opponent_of(visit.rules, visit.profile);
    for (const Seat seat : both_seats) {
      const std::string& typed = visit.profile.names[index(seat)];
      const bool is_bots = seat == right_seat && bot != nullptr;
      const std::string usual =
          bot != nullptr ? tr("You") : tr("Player {number}", {{"number", static_cast<int>(seat) + 1}});
      const std::string name = typed.empty() ? usual : typed;
      Rect side = area.column(index(seat), 2, 24);
      ui.canvas.box((seat == left_seat ? side.cut_left(10, 10) : side.cut_right(10, 10)), {.fill = colour_of(seat)});
      if (ui::button(ui, fmt::format("name.{}", index(seat)), side,
                     {.label = is_bots ? tr(bot->spec.name) : name,
                      .icon = is_bots ? "bot" : "pencil",
                      .is_enabled = !is_bots})) {
        naming_ = seat;
        prompt_.emplace(tr("Name this player"), "", typed, longest_name);
      }
    }
  }

  std::optional<ui::TextPrompt> prompt_;
  Seat naming_{};
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<MatchLobby>(); }

}  // namespace quarters::pong
