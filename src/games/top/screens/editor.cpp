#include "games/top/screens/editor.hpp"

#include <fmt/core.h>

#include "games/top/screens/fixtures.hpp"
#include "ui/chimes.hpp"
#include "ui/dialogs.hpp"
#include "ui/furniture.hpp"

namespace quarters::top {
namespace {

constexpr std::string_view arena_extension = ".toml";
constexpr std::size_t palette_rows = 12;

/// So that the translators see what the rules may answer.
[[maybe_unused]] constexpr std::array lobby_refusals{
    ui::to_tr("its centre is outside the ring"),
    ui::to_tr("it must be gone before it returns"),
    ui::to_tr("it blocks a spot where a top starts"),
    ui::to_tr("a polygon has 3 to 12 corners"),
    ui::to_tr("a corner may be at most 30 m from the polygon's centre"),
    ui::to_tr("the polygon crosses itself"),
    ui::to_tr("the polygon has no area"),
    ui::to_tr("a name has 1 to 24 characters"),
    ui::to_tr("that part is still to be won in the Circuit"),
    ui::to_tr("beat the rival before this one first"),
    ui::to_tr("at most four people can play"),
    ui::to_tr("the Workshop holds 60 parts"),
    ui::to_tr("you have 60 arenas: export and delete one first")};

std::vector<Dial> dials_in(Arena& arena, std::optional<std::size_t> piece) {
  std::vector<Dial> dials = piece ? dials_of(arena.pieces[*piece]) : dials_of(arena);
  std::erase_if(dials,
                [](const Dial& dial) { return dial.path.starts_with("pieces.") || dial.key() == "spares_owner"; });
  put_last(dials, [](const Dial& dial) { return dial.path.find(".points.") != std::string::npos; });
  return dials;
}

/// One of each kind, about as large as the outline.
std::array<Shape, 3> shapes_like(const Outline& outline) {
  const float size = std::clamp(std::round(outline.reach().value * 3) / 4, 0.5F, 20.F);
  return {Circle{Metres{size}}, Rectangle{Metres{size * 2}, Metres{size * 2}},
          Polygon{{{size, 0}, {size / 2, size}, {-size, size / 2}, {-size, -size / 2}, {size / 2, -size}}}};
}

/// Never over another file.
void export_arena(const Pit& pit, const Arena& arena) {
  ui::Files& files = pit.visit.files;
  const std::string text = write_arena(arena);
  const std::vector<std::string> taken = files.names(arena_extension);
  std::string name = arena.name;
  for (int copy = 2; std::ranges::count(taken, name) > 0 && files.read(name, arena_extension) != text; ++copy) {
    name = fmt::format("{} {}", arena.name, copy);
  }
  ui::tell_where_saved(pit.ui, files.write(name, arena_extension, text));
}

}  // namespace

void Editor::import(std::string_view bytes) {
  Arena arena = read_arena(bytes);
  arena.name = trim(arena.name).empty() ? tr("Arena") : std::string(first_characters(trim(arena.name), longest_name));
  imported_ = std::move(arena);
  importing_.reset();
}

bool Editor::draw(const Pit& pit) {
  ui::Ui& ui = pit.ui;
  ui.enter("lobby.editor");
  const bool leaves = ui::page_header(ui, tr("Arena editor"));
  if (std::optional<Arena> arena = std::exchange(imported_, std::nullopt)) {
    add_arena(pit, std::move(*arena));
  }
  Arena arena = picked_arena(pit.all, pit.profile);
  arena.name = pit.arena_name();
  draw_bar(pit, arena, {420, 44, 820, 44});

  Rect body = ui::page_body;
  const Rect palette = body.cut_left(188, 12);
  const Rect side = body.cut_right(384, 12);
  draw_tools(pit, arena, body.cut_bottom(theme::control_height, 8));
  if (std::optional<Arena> dragged = board_.draw(ui, arena, body)) {
    change(pit, std::move(*dragged));
  }
  // After the board, which would drop the selection of a piece that the profile does not have yet.
  draw_palette(pit, arena, ui::panel(ui.canvas, palette, 10));
  draw_inspector(pit, arena, ui::panel(ui.canvas, side, 12));
  pit.draw_foot(ui.focused().starts_with("dial.") ? tr("Type a number") : tr("Select"));
  draw_dialogs(pit, arena);
  return !leaves;
}

bool Editor::change(const Pit& pit, Arena next) {
  for (const Piece& piece : next.pieces) {
    if (const std::string_view flaw = next.flaw_of(piece); !flaw.empty()) {
      pit.ui.play(ui::chimes::refuse);
      pit.ui.notice = tr(piece.obstacle.name.view()) + " · " + ui::refusal_text(flaw);
      return false;
    }
  }
  Arena before = picked_arena(pit.all, pit.profile);
  if (pit.profile.own_arena(pit.profile.arena) == nullptr) {
    next.name = next.name == pit.arena_name()
                    ? std::string(first_characters(tr("My {name}", {{"name", next.name}}), longest_name))
                    : next.name;
    next.blurb.clear();
    before.name = next.name;
  }
  done_.push_back(std::move(before));
  undone_.clear();
  pit.wish(meta::SaveArena{pit.profile.arena, std::move(next)});
  return true;
}

void Editor::start_afresh() {
  done_.clear();
  undone_.clear();
  board_.selected.reset();
}

void Editor::add_arena(const Pit& pit, Arena arena) {
  start_afresh();
  pit.wish(meta::SaveArena{"", std::move(arena)});
}

/// As near as can be to where it asks, clear of the starting spots and, if there is room, of the other pieces.
void Editor::place(const Pit& pit, Arena arena, Piece piece) {
  const Vec2 wanted = piece.position;
  const auto cost_at = [&](Vec2 spot) {
    piece.position = spot;
    const auto crowding = std::ranges::count_if(
        arena.pieces, [&](const Piece& other) { return other.outline().distance(spot) < piece.outline().reach(); });
    return std::tuple(!arena.flaw_of(piece).empty(), crowding, length_squared(spot - wanted));
  };
  std::vector<Vec2> spots;
  const int reach = static_cast<int>(arena.radius.value * 0.7F);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      spots.push_back({ui::to_float(x), ui::to_float(y)});
    }
  }
  const Vec2 best = std::ranges::min(spots, {}, cost_at);
  piece.position = best;
  const std::size_t place = arena.pieces.size();
  arena.pieces.push_back(std::move(piece));
  if (change(pit, std::move(arena))) {
    board_.selected = place;
    dials_.rewind();
  }
}

void Editor::turn(const Pit& pit, Arena arena, const DialBoard::Turn& turn) {
  const std::vector<Dial> dials = dials_in(arena, board_.selected);
  if (const auto dial = std::ranges::find(dials, turn.path, &Dial::path); dial != dials.end()) {
    dial->set(turn.value);
    change(pit, std::move(arena));
  }
}

void Editor::draw_bar(const Pit& pit, const Arena& arena, Rect area) {
  ui::Ui& ui = pit.ui;
  if (pit.choose_arena(area.cut_left(300, 8))) {
    start_afresh();
  }
  if (ui::button(ui, "test", area.cut_right(150, 8), {.label = tr("Test"), .icon = "flask"})) {
    pit.test_drive(pit.profile.own_build().parts, arena);
  }
  const bool is_own = pit.profile.own_arena(pit.profile.arena) != nullptr;
  if (ui::button(ui, "delete", area.cut_right(44, 8),
                 {.icon = "trash", .is_enabled = is_own, .tip = tr("Delete this arena")})) {
    is_deleting_ = true;
  }
  if (ui::button(ui, "rename", area.column(0, 2, 8), {.label = tr("Rename"), .icon = "pencil"})) {
    renaming_.emplace(tr("Name this arena"), "", arena.name, longest_name);
  }
  if (ui::button(ui, "new", area.column(1, 2, 8), {.label = tr("New"), .icon = "plus"})) {
    add_arena(pit, {.name = tr("Arena {number}", {{"number", std::ssize(pit.profile.own_arenas) + 1}}),
                    .radius = picked_arena(pit.all, {}).radius});
  }
}

void Editor::draw_palette(const Pit& pit, const Arena& arena, Rect area) {
  ui::Ui& ui = pit.ui;
  const std::vector<Entry<Piece>>& kinds = pit.all.pieces.entries;
  ui::caption(ui.canvas, area.cut_top(22, 4).inset(4, 0), tr("Add"));
  const std::size_t rows = kinds.size() > palette_rows ? palette_rows - 1 : palette_rows;
  palette_pager_.update(ui, "palette", area.row(palette_rows - 1, palette_rows, 4), kinds.size(), rows);
  for (std::size_t at = palette_pager_.first(); at < palette_pager_.end(); ++at) {
    const auto& [id, piece] = kinds[at];
    Rect row = area.row(at - palette_pager_.first(), palette_rows, 4);
    const bool has_room = arena.pieces.size() < most_pieces;
    if (ui::tile(ui, "add." + id, row, false,
                 {.is_enabled = has_room,
                  .is_default = at == 0,
                  .tip = has_room ? describe(piece.obstacle) : tr("The arena is full.")})
            .activated) {
      place(pit, arena, piece);
    }
    const Metres reach = piece.outline().reach();
    draw_fixture(ui.canvas, {.origin = row.cut_left(50).centre(), .scale = 17 / reach.value}, reach * 2.F,
                 {.spec = piece.obstacle, .facing = {1, 0}});
    ui.canvas.label(row, tr(piece.obstacle.name.view()), {.font = theme::small_strong});
  }
}

void Editor::draw_tools(const Pit& pit, const Arena& arena, Rect area) {
  ui::Ui& ui = pit.ui;
  const auto travel = [&](const std::string& id, const std::string& tip, ui::Key key, std::vector<Arena>& from,
                          std::vector<Arena>& to) {
    const bool is_pressed =
        ui::button(ui, id, area.cut_left(44, 8), {.icon = id, .is_enabled = !from.empty(), .tip = tip});
    if ((is_pressed || (ui.devices.is_control_held() && ui.take(key))) && !from.empty()) {
      to.push_back(arena);
      pit.wish(meta::SaveArena{pit.profile.arena, std::move(from.back())});
      from.pop_back();
    }
  };
  travel("undo", tr("Undo") + " · Ctrl+Z", ui::Key::z, done_, undone_);
  travel("redo", tr("Redo") + " · Ctrl+Y", ui::Key::y, undone_, done_);
  if (ui::switch_row(ui, "snap", area.cut_left(196, 8),
                     {.label = tr("Snap"), .tip = tr("Drag by half metres, and turn by 15 degrees.")}, board_.snaps)) {
    board_.snaps = !board_.snaps;
  }
  if (ui::button(ui, "import", area.column(0, 2, 8), {.label = tr("Import"), .icon = "import"})) {
    importing_.emplace(tr("Import an arena"),
                       tr("Drop an arena's file on this window, or paste its text with Ctrl+V. Those that you have "
                          "exported are listed here."),
                       pit.visit.files.names(arena_extension));
  }
  if (ui::button(ui, "export", area.column(1, 2, 8), {.label = tr("Export"), .icon = "export"})) {
    export_arena(pit, arena);
  }
}

void Editor::draw_inspector(const Pit& pit, const Arena& arena, Rect area) {
  ui::Ui& ui = pit.ui;
  const std::size_t count = arena.pieces.size();
  const std::size_t at = std::min(board_.selected.value_or(count), count);
  const std::string title = at < count
                                ? fmt::format("{} · {} / {}", tr(arena.pieces[at].obstacle.name.view()), at + 1, count)
                                : tr("The ring");
  if (const int steps = ui::stepper(ui, "piece", area.cut_top(theme::control_height, 8), title); steps != 0) {
    const std::size_t next = ui::stepped(at, steps, count + 1);
    board_.selected = next < count ? std::optional(next) : std::nullopt;
    dials_.rewind();
  }
  if (at < count) {
    draw_piece_tools(pit, arena, at, area);
  } else {
    ui.canvas.paragraph(
        area.cut_bottom(area.height - 88).inset(6, 0),
        tr("Click a piece on the left to add it, then drag it about. Its square handles size it, and its round one "
           "turns it. On "
           "a polygon, drag a plus for a new corner, and right-click a corner to remove it.") +
            "\n\n" +
            tr("Tops start on the flags, so nothing solid or harmful may cover one. To play your arena, choose Quick "
               "battle."),
        {.colour = theme::muted});
  }
  Arena shown = arena;
  if (const auto turned = dials_.draw(ui, dials_in(shown, at < count ? std::optional(at) : std::nullopt), area)) {
    turn(pit, arena, *turned);
  }
}

void Editor::draw_piece_tools(const Pit& pit, const Arena& arena, std::size_t which, Rect& area) {
  ui::Ui& ui = pit.ui;
  Arena next = arena;
  Piece& piece = next.pieces[which];
  const Rect row = area.cut_top(40, 8);
  const auto tool = [&](std::size_t column, const std::string& icon, const std::string& tip, bool is_on = false,
                        bool is_enabled = true) {
    const bool is_pressed =
        ui::tile(ui, "piece." + icon, row.column(column, 6, 6), is_on, {.is_enabled = is_enabled, .tip = tip})
            .activated;
    ui.canvas.icon("ui/" + icon, row.column(column, 6, 6).centre(), 20, is_on ? ui.accent : theme::muted);
    return is_pressed;
  };
  const std::array<std::pair<std::string, std::string>, 3> kinds{
      {{"circle", tr("Circle")}, {"square", tr("Rectangle")}, {"polygon", tr("Polygon")}}};
  bool has_changed = false;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (const bool is_so = piece.obstacle.shape.index() == kind;
        tool(kind, kinds[kind].first, kinds[kind].second, is_so) && !is_so) {
      piece.obstacle.shape = Shape(shapes_like(piece.outline())[kind]);
      has_changed = true;
    }
  }
  if (const bool is_timed = piece.obstacle.lifetime.has_value(); tool(3, "clock", tr("Comes and goes"), is_timed)) {
    piece.obstacle.lifetime = is_timed ? std::nullopt : std::optional(Seconds{6});
    piece.returns_every = is_timed ? std::nullopt : std::optional(Seconds{10});
    has_changed = true;
  }
  if (tool(4, "copy", tr("Duplicate, on the opposite side"), false, arena.pieces.size() < most_pieces)) {
    piece.angle = Degrees{piece.angle.value + (piece.angle.value > 0 ? -180.F : 180.F)};
    piece.position = -piece.position;
    next.pieces.insert(next.pieces.begin() + static_cast<std::ptrdiff_t>(which), arena.pieces[which]);
    board_.selected = which + 1;
    has_changed = true;
  } else if (tool(5, "trash", tr("Remove this piece") + " · Delete") || ui.take(ui::Key::forward_delete)) {
    next.pieces.erase(next.pieces.begin() + static_cast<std::ptrdiff_t>(which));
    board_.selected.reset();
    has_changed = true;
  }
  ui.canvas.paragraph(area.cut_top(56, 4).inset(4, 0), describe(arena.pieces[which].obstacle),
                      {theme::small, theme::muted});
  if (has_changed) {
    change(pit, std::move(next));
  }
}

void Editor::draw_dialogs(const Pit& pit, const Arena& arena) {
  if (std::optional<std::string> name = ui::answer_of(pit.ui, renaming_); name && !trim(*name).empty()) {
    Arena next = arena;
    next.name = trim(*name);
    change(pit, std::move(next));
  }
  if (ui::confirms_deletion(pit.ui, is_deleting_, tr("Delete this arena?"), arena.name)) {
    start_afresh();
    pit.wish(meta::DeleteArena{pit.profile.arena});
  }
  if (const std::optional<DialBoard::Turn> typed = dials_.draw_prompt(pit.ui)) {
    turn(pit, arena, *typed);
  }
  if (const std::optional<std::string> name = ui::choice_of(pit.ui, importing_)) {
    import(pit.visit.files.read(*name, arena_extension));
  }
}

}  // namespace quarters::top
