// Before a game: the size of the board, what the first click is promised, and how to play.
#include <fmt/core.h>

#include "engines/minefield/formats.hpp"
#include "games/mines/screens/picture.hpp"
#include "kernel/text.hpp"
#include "ui/furniture.hpp"
#include "ui/text_prompt.hpp"

namespace quarters::mines {
namespace {

std::string shape_words(Shape shape) {
  return trn("{width} × {height}, {count} mine", "{width} × {height}, {count} mines", shape.mines,
             {{"width", shape.size.width}, {"height", shape.size.height}});
}

std::pair<std::string, std::string> start_words(Start start) {
  switch (start) {
    case Start::no_guess:
      return {tr("No guessing"), tr("Logic alone finishes the board.")};
    case Start::opening:
      return {tr("An opening"), tr("The first click opens a clearing. The rest is luck and logic.")};
    case Start::safe:
      break;
  }
  return {tr("Safe click"), tr("The first click is no mine, and that is all.")};
}

/// Returns the area for what it has to say.
Rect option_tile(ui::Ui& ui, const std::string& id, Rect area, const std::string& name, bool& is_chosen) {
  const bool was_chosen = is_chosen;
  is_chosen = ui::tile(ui, id, area, was_chosen).activated;
  if (was_chosen) {
    ui.canvas.icon("ui/check", area.inset(16).at(0, 0), 14, ui.accent);
  }
  Rect inside = area.inset(8, 14);
  ui.canvas.label(inside.cut_top(26, 2).inset(16, 0), name, {theme::strong, theme::text, ui::Align::centre});
  return inside;
}

void choose_size(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  const std::vector<Entry<StandardSize>>& sizes = visit.rules.tuning.sizes.entries;
  for (std::size_t at = 0; at <= sizes.size(); ++at) {
    const bool is_custom = at == sizes.size();
    const std::string id = is_custom ? "" : sizes[at].id;
    const Shape shape = is_custom ? visit.profile.custom : sizes[at].spec.shape();
    bool is_picked = std::min(visit.rules.tuning.sizes.place_of(visit.profile.size), sizes.size()) == at;
    const Rect words = option_tile(ui, is_custom ? "custom" : "size." + id, area.column(at, sizes.size() + 1, 8),
                                   is_custom ? tr("Custom") : tr(sizes[at].spec.name), is_picked);
    if (is_picked) {
      visit.wishes.emplace_back(meta::PickSize{id});
    }
    ui.canvas.label(words.row(0, 2, 0), shape_words(shape), {theme::small, theme::muted, ui::Align::centre});
    const std::optional<double> best = visit.record(best_time(shape, visit.profile.start == Start::no_guess));
    ui.canvas.label(words.row(1, 2, 0), best ? tr("Best {time}", {{"time", time_text(*best)}}) : "",
                    {theme::small_strong, theme::amber, ui::Align::centre});
  }
}

void choose_start(ui::Ui& ui, const Lobby::Visit& visit, Rect area) {
  Rect row = area.cut_bottom(theme::control_height, 12);
  for (const Start start : all_of<Start>()) {
    const auto [name, promise] = start_words(start);
    bool is_picked = visit.profile.start == start;
    const Rect words = option_tile(ui, fmt::format("start.{}", name_of(start)),
                                   area.column(static_cast<std::size_t>(start), enum_count<Start>, 8), name, is_picked);
    if (is_picked) {
      visit.wishes.emplace_back(meta::PickStart{start});
    }
    ui.canvas.paragraph(words, promise, {theme::small, theme::muted, ui::Align::centre});
  }
  if (bool is_marked = visit.profile.is_marked; ui::toggle(ui, "marked", row.cut_right(150, 16), is_marked)) {
    visit.wishes.emplace_back(meta::MarkFirstClick{is_marked});
  }
  ui.canvas.label(row, tr("Choose my first cell for me, so that friends with this seed get this board"),
                  {.colour = theme::muted});
}

void draw_how_to_play(ui::Ui& ui, Rect area) {
  ui::caption(ui.canvas, area.cut_top(22, 14), tr("How to win"), theme::amber);
  const View example{.phase = Phase::sweeping, .size = {6, 3}, .board = {"01FHHH", "012HHH", "001HHH"}};
  const Viewport viewport = Viewport::whole(example.size, area.cut_top(168, 24));
  Picture().draw(ui, example, viewport);
  const std::array<ui::Precept, 3> lessons{
      {{.text = tr("Dig every cell that is not a mine. A number counts the mines in the eight cells around it.")},
       {.text = tr(
            "Flag the mines that you are sure of. Click a number that has all its flags to dig the rest around it.")},
       {.text = tr("Stuck? A hint shows a move and explains it. Games without help set best times.")}}};
  ui::list_precepts(ui.canvas, area, lessons, ui.accent, {.colour = theme::muted});
}

class BoardLobby final : public Lobby {
 public:
  void draw(ui::Ui& ui, const Visit& visit, Rect area) override {
    draw_how_to_play(ui, ui::panel(ui.canvas, area.cut_left(400, 16), 24));

    Rect board = ui::cut_section(ui.canvas, area, 288, tr("Board"));
    choose_custom(ui, visit, board.cut_bottom(84, 16));
    choose_size(ui, visit, board);
    choose_start(ui, visit, ui::cut_section(ui.canvas, area, area.height, tr("First click")));
    if (const std::optional<std::string> text = ui::answer_of(ui, prompt_)) {
      take_typed(ui, visit, *text);
    }
  }

 private:
  enum class Figure : std::uint8_t { width, height, mines };

  static int& figure_in(Shape& shape, Figure figure) {
    if (figure == Figure::mines) {
      return shape.mines;
    }
    return figure == Figure::width ? shape.size.width : shape.size.height;
  }

  static std::string range_of(Shape shape, Figure figure) {
    const bool is_side = figure != Figure::mines;
    return tr("From {least} to {most}.", {{"least", is_side ? shortest_custom_side : 1},
                                          {"most", is_side ? minefield::longest_side : most_custom_mines(shape.size)}});
  }

  /// Starts from whichever size is picked.
  void choose_custom(ui::Ui& ui, const Visit& visit, Rect area) {
    const std::array names{tr("Width"), tr("Height"), tr("Mines")};
    Shape shape = shape_of(visit.rules, visit.profile);
    for (const Figure figure : {Figure::width, Figure::height, Figure::mines}) {
      const auto at = static_cast<std::size_t>(figure);
      Rect column = area.column(at, names.size(), 16);
      Rect heading = column.cut_top(32, 8);
      if (figure == Figure::mines) {
        ui.canvas.label(heading.cut_right(80), ui::number(100.0 * shape.mines / shape.size.area(), 1) + "%",
                        {theme::small, theme::muted, ui::Align::right});
      }
      ui.canvas.label(heading, names[at], {.colour = theme::muted});
      const bool less = ui::button(ui, fmt::format("less.{}", at), column.cut_left(44, 4), {.icon = "minus"});
      const bool more = ui::button(ui, fmt::format("more.{}", at), column.cut_right(44, 4), {.icon = "plus"});
      const std::string shown = std::to_string(figure_in(shape, figure));
      if (ui::button(ui, fmt::format("type.{}", at), column, {.label = shown, .icon = "pencil"})) {
        typing_ = figure;
        prompt_.emplace(names[at], range_of(shape, figure), shown, 5);
      }
      if (less || more) {
        figure_in(shape, figure) += more ? 1 : -1;
        visit.wishes.emplace_back(meta::SetCustom{shape});
      }
    }
  }

  void take_typed(ui::Ui& ui, const Visit& visit, std::string_view text) const {
    text = trim(text);
    const std::optional<int> number = minefield::take_number(text);
    if (!number || !text.empty()) {
      ui.notice = tr("That is not a whole number");
      return;
    }
    Shape shape = shape_of(visit.rules, visit.profile);
    const double density = static_cast<double>(shape.mines) / shape.size.area();
    figure_in(shape, typing_) = typing_ == Figure::mines ? *number : std::clamp(*number, 1, minefield::longest_side);
    shape.mines = typing_ == Figure::mines ? shape.mines : static_cast<int>(density * shape.size.area());
    visit.wishes.emplace_back(meta::SetCustom{shape});
    const int most = typing_ == Figure::mines ? most_custom_mines(shape.size) : minefield::longest_side;
    if (*number > most) {
      ui.notice = tr("The most allowed is {most}", {{"most", most}});
    }
  }

  std::optional<ui::TextPrompt> prompt_;
  Figure typing_ = Figure::width;
};

}  // namespace

std::unique_ptr<Lobby> Screens::lobby() { return std::make_unique<BoardLobby>(); }

}  // namespace quarters::mines
