#include <fmt/core.h>

#include "games/top/screens/fixtures.hpp"
#include "games/top/screens/venues.hpp"
#include "ui/furniture.hpp"
#include "ui/opponents.hpp"
#include "ui/widgets.hpp"

namespace quarters::top {
namespace {

std::string mode_name(Mode mode) {
  switch (mode) {
    case Mode::duel:
      return tr("Duel");
    case Mode::brawl:
      return tr("Free-for-all");
    case Mode::teams:
      break;
  }
  return tr("Teams");
}

struct Grid {
  const Pit& pit;
  ui::Ui& ui;
  Setup setup;
  std::vector<Player> seated;

  [[nodiscard]] const SeatChoice& choice(Seat seat) const { return pit.profile.seats[index(seat)]; }

  void choose_mode(Rect area) const {
    const Profile& profile = pit.profile;
    const Rect count = area.cut_right(220, 12);
    for (const Mode mode : all_of<Mode>()) {
      const Rect tile = area.column(static_cast<std::size_t>(mode), enum_count<Mode>, 8);
      if (ui::tile(ui, fmt::format("mode.{}", name_of(mode)), tile, profile.mode == mode).activated) {
        pit.wish(meta::PickMode{mode, profile.crowd});
      }
      ui.canvas.label(tile.inset(32, 0), mode_name(mode),
                      {theme::strong, profile.mode == mode ? theme::text : theme::muted, ui::Align::centre});
      if (profile.mode == mode) {
        ui.canvas.icon("ui/check", tile.inset(18, 0).at(0, 0.5F), 14, ui.accent);
      }
    }
    const std::string tops = ui::trn("{count} top", "{count} tops", std::ssize(seated));
    if (profile.mode == Mode::duel) {
      ui.canvas.label(count, tops, {theme::strong, theme::muted, ui::Align::centre});
    } else if (const int steps = ui::stepper(ui, "crowd", count, tops); steps != 0) {
      pit.wish(meta::PickMode{profile.mode, profile.crowd + steps});
    }
  }

  void choose_build(Seat seat, Rect area) const {
    if (seat == Seat{0}) {
      pit.choose_own_build(area);
      return;
    }
    const std::vector<SavedBuild>& builds = pit.profile.builds;
    const SavedBuild* chosen = choice(seat).build ? pit.profile.find(choice(seat).build.value_or(BuildId{})) : nullptr;
    const std::size_t at = chosen != nullptr ? static_cast<std::size_t>(chosen - builds.data()) : builds.size();
    if (const int steps = ui::stepper(ui, fmt::format("build.{}", index(seat)), area,
                                      chosen != nullptr ? pit.build_name(*chosen) : tr("Random"));
        steps != 0) {
      const std::size_t next = ui::stepped(at, steps, builds.size() + 1);
      pit.wish(meta::FillSeat{
          seat, {choice(seat).bot, next < builds.size() ? std::optional(builds[next].id) : std::nullopt}});
    }
  }

  void choose_player(Seat seat, Rect area) const {
    const std::string& bot = seated[index(seat)].bot;
    std::vector<std::string_view> ids = offered_bots(pit.all);
    if (bot.empty() || std::cmp_less(std::ranges::count(pit.profile.seats, "", &SeatChoice::bot), most_people)) {
      ids.emplace_back("");
    }
    const std::string name = bot.empty() ? tr("Person") : tr(pit.all.bots.find(bot)->level);
    if (const int steps = ui::stepper(ui, fmt::format("player.{}", index(seat)), area, name); steps != 0) {
      const auto at = static_cast<std::size_t>(std::ranges::find(ids, bot) - ids.begin()) % ids.size();
      pit.wish(meta::FillSeat{seat, {std::string(ids[ui::stepped(at, steps, ids.size())]), choice(seat).build}});
    }
  }

  void draw_duel(Rect area) const {
    const std::vector<ui::Opponent> bots = ui::opponents_in(pit.all);
    if (auto picked = ui::pick_opponent(ui, area.cut_bottom(92, 12), bots, seated[1].bot, pit.profile.beaten)) {
      pit.wish(meta::FillSeat{Seat{1}, {std::move(*picked), choice(Seat{1}).build}});
    }
    for (const Seat seat : {Seat{0}, Seat{1}}) {
      Rect side = ui::panel(ui.canvas, area.column(index(seat), 2, 12), 14);
      Rect foot = side.cut_bottom(theme::control_height, 10);
      if (seat == Seat{0}) {
        choose_player(seat, foot.cut_right(190, 8));
      }
      choose_build(seat, foot);
      pit.draw_build(seat == Seat{0} ? pit.profile.own_build().parts : setup.builds[1], seat, side);
    }
  }

  /// What the person in that seat steers with, and whether that is at hand.
  [[nodiscard]] std::pair<std::string, bool> hands_of(Seat seat) const {
    const auto people_before = [&](std::size_t end) {
      return static_cast<std::size_t>(std::ranges::count_if(std::span(seated).first(end), &Player::is_person));
    };
    const ui::Person person{.index = people_before(index(seat)), .of = people_before(seated.size())};
    if (!ui.devices.can_serve(person)) {
      return {tr("Needs a gamepad"), false};
    }
    return {ui::hint_for(ui, person, {}).keys, true};
  }

  void draw_card(Seat seat, Rect area) const {
    Rect inside = ui::panel(ui.canvas, area, 8);
    choose_build(seat, inside.cut_bottom(40, 6));
    choose_player(seat, inside.cut_bottom(40, 6));
    const Build& build = setup.builds[index(seat)];
    pit.turntable.draw(ui.canvas, pit.all, build, inside.cut_left(76, 8), colour_of(seat));
    const Rect words = inside.centred(inside.width, 84);
    const std::string team = index(seat) % 2 == 0 ? tr("Cool team") : tr("Warm team");
    ui.canvas.label(
        words.row(0, 3, 0),
        setup.mode == Mode::teams ? team : tr("Seat {number}", {{"number", static_cast<int>(index(seat)) + 1}}),
        {theme::strong, colour_of(seat)});
    ui.canvas.label(words.row(1, 3, 0), part_name(pit.all, build, Slot::weapon_wheel), {.font = theme::small});
    if (seated[index(seat)].is_person()) {
      const auto [hands, is_served] = hands_of(seat);
      ui.canvas.label(words.row(2, 3, 0), hands, {theme::small, is_served ? theme::muted : theme::amber});
    }
  }

  /// Each team has a row.
  void draw_crowd(Rect area) const {
    for (std::size_t at = 0; at < most_seats; ++at) {
      const bool is_teams = setup.mode == Mode::teams;
      const Rect card = area.row(is_teams ? at % 2 : at / 4, 2, 8).column(is_teams ? at / 2 : at % 4, 4, 8);
      if (at < seated.size()) {
        draw_card(seat_at(at), card);
      } else {
        ui.canvas.box(card, {.edge = theme::line.faded(0.5F)});
      }
    }
  }
};

}  // namespace

void draw_quick_battle(const Pit& pit, Rect area) {
  Profile quick = pit.profile;
  quick.venue = Venue::quick_battle;
  const Grid grid{.pit = pit,
                  .ui = pit.ui,
                  .setup = make_setup(pit.visit.rules, quick, pit.visit.seed),
                  .seated = players(pit.all, quick)};

  Rect ground = ui::panel(pit.ui.canvas, area.cut_right(256, 12), 14);
  const Arena arena = picked_arena(pit.all, pit.profile);
  ui::caption(pit.ui.canvas, ground.cut_top(22, 6), tr("Arena"));
  static_cast<void>(pit.choose_arena(ground.cut_bottom(theme::control_height, 10)));
  draw_arena_plan(pit.ui.canvas, arena, ground.cut_top(ground.width, 12));
  std::string blurb = arena.name.empty() ? tr("Nothing but the wall and your rivals.") : tr(arena.blurb);
  blurb = is_prearranged(grid.setup) ? tr("Your own arenas and parts set no records.") : blurb;
  pit.ui.canvas.paragraph(ground, blurb, {.colour = theme::muted});

  grid.choose_mode(area.cut_top(theme::control_height, 12));
  pit.profile.mode == Mode::duel ? grid.draw_duel(area) : grid.draw_crowd(area);
}

}  // namespace quarters::top
