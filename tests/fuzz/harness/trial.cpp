#include "tests/fuzz/harness/trial.hpp"

#include <fmt/core.h>

#include <map>

#include "app/cabinet/replay_player.hpp"
#include "app/cabinet/text_files.hpp"
#include "app/folders.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "tests/support/desk.hpp"

namespace quarters::fuzz {
namespace {

constexpr ui::Rect stage_area{0, 0, 1280, 752};

app::Machine& machine_of(const host::GameType& game) {
  static std::vector<app::Machine> machines = [] {
    std::vector<app::Machine> all;
    for (std::unique_ptr<app::Cabinet>& cabinet : app::make_cabinets()) {
      all.emplace_back(std::move(cabinet), host::TableSources{.shipped = app::shipped_folder() / "data"}, "");
    }
    return all;
  }();
  return *std::ranges::find(machines, game.info().id, &app::Machine::id);
}

/// A cabinet with a new profile, whatever the last input left in it.
app::Cabinet& fresh_cabinet(const host::GameType& game, const host::LoadedTables& tables) {
  app::Cabinet& cabinet = *machine_of(game).cabinet;
  cabinet.load_profile(tables, std::nullopt);
  return cabinet;
}

void draw(app::AnyStage& stage, const host::Match& match) {
  testing::PlainDesk desk;
  ui::Ui ui(desk);
  const std::vector<ui::SeatLabel> seats(match.status().seats);
  app::TextFiles files("");
  const ui::Showing showing{.area = stage_area, .seats = seats, .files = &files};
  stage.animate(Seconds{0.1F});
  ui.begin(nullptr, Seconds{0.1F});
  stage.draw(ui, showing);
  stage.draw_field(ui, showing);
  static_cast<void>(stage.draw_debug(ui.canvas));
  static_cast<void>(stage.own_hints(ui));
  if (match.status().flow == Flow::over) {
    stage.draw_result(ui, showing, Seat{0});
  }
  ui.end();
}

/// A command or a tick. Returns how much of the trial's budget that has used.
int take_step(const host::GameType& game, host::Match& match, Rng& rng) {
  const Status status = match.status();
  const Seat seat = seat_at(rng.below(status.seats));
  if (status.flow == Flow::running && (!game.info().is_real_time || rng.below(8) != 0)) {
    match.tick();
    return 1;
  }
  const std::vector<Value> choices = match.choices(seat);
  require(!choices.empty() || status.flow == Flow::running, "there being a move");
  if (!choices.empty()) {
    const Value& choice = rng.pick(choices);
    const Verdict verdict = match.apply(seat, choice);
    require(verdict.accepted(), (to_json(choice) + verdict.refusal.value_or("")).c_str());
  }
  return status.flow == Flow::running ? 1 : 20;
}

}  // namespace

void require(bool holds, const char* what, int line) {
  if (!holds) {
    throw std::logic_error(fmt::format("{} failed at line {}", what, line));
  }
}

void without_refusal(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

const host::Tables& shipped_tables(const host::GameType& game) { return machine_of(game).tables(); }

std::shared_ptr<const store::GameTables> own_tables_of(const host::GameType& game) {
  return machine_of(game).cabinet->own_tables(*shipped_tables(game));
}

void play_on(const host::GameType& game, host::Match& match, std::string_view seed, Origin origin) {
  Rng rng{.counter = static_cast<std::uint64_t>(hash_bytes(seed))};
  app::Cabinet& cabinet = fresh_cabinet(game, *match.tables());
  const std::unique_ptr<app::AnyStage> stage = cabinet.stage(match);
  draw(*stage, match);
  for (int left = origin == Origin::start ? 600 : 120; left > 0 && match.status().flow != Flow::over;) {
    left -= take_step(game, match, rng);
    ui::Cues cues;
    // Pour Decisions' view holds the whole beaker, which is slow to make at every tick.
    if (left % 16 == 0 || match.status().flow != Flow::running) {
      stage->follow(match, cues);
    }
    static_cast<void>(match.story());
    match.clear_events();
  }
  ui::Cues cues;
  stage->follow(match, cues);
  draw(*stage, match);
  static_cast<void>(match.facts(Seat{0}));
  if (match.status().flow == Flow::over) {
    cabinet.take_in(match, std::vector<Player>(match.status().seats));
  } else if (const bool is_slow = game.info().id == "pour"; rng.below(is_slow ? 40 : 2) == 0) {
    static_cast<void>(game.make_bot(*match.tables(), "greedy", Seed{"1"}, Seat{0})->decide(match, Seat{0}));
  }
  if (origin == Origin::start) {
    without_refusal(
        [&] { require(game.restore(match.tables(), parse_json(to_json(match.state())))->hash() == match.hash()); });
  }
}

void start_and_play(const host::GameType& game, const host::Tables& tables, const Options& options,
                    std::string_view seed) {
  const Value setup = game.make_setup(*tables, Seed{to_hex(hash_bytes(seed))}, options);
  play_on(game, *game.start(tables, setup), seed, Origin::start);
}

void watch(const host::Playback& playback) {
  fresh_cabinet(playback.game(), *playback.match().tables());
  app::ReplayPlayer player(machine_of(playback.game()), host::Playback(playback.game(), playback.replay()));
  ui::Cues cues;
  player.advance(Seconds{0.1F}, cues, [](const host::Match& /*match*/) {});
  player.seek(player.last_tick());
  static_cast<void>(player.played());
  draw(player.stage(), player.playback().match());
}

void show_lobby(const host::GameType& game, const host::LoadedTables& tables, const std::optional<Value>& progress) {
  app::Cabinet& cabinet = *machine_of(game).cabinet;
  cabinet.load_profile(tables, progress);
  app::TextFiles files("");
  const Seed seed{"1"};
  const app::LobbyMeans means{.seed = seed,
                              .files = files,
                              .record = [](const ui::Best& /*best*/) { return std::optional<double>(); },
                              .try_out = [](const ui::Trial& /*trial*/) {}};
  for (const std::string_view page : cabinet.look().pages) {
    testing::PlainDesk desk;
    ui::Ui ui(desk);
    cabinet.reset_lobby();
    const ui::InputEvent enter = ui::input::KeyChanged{.key = ui::Key::enter};
    for (const ui::InputEvent* event : std::array<const ui::InputEvent*, 3>{nullptr, &enter, nullptr}) {
      ui.begin(event, {});
      ui.enter("lobby");
      ui.focus(page);
      if (!cabinet.draw_lobby(ui, tables, means, std::nullopt).has_page) {
        cabinet.draw_lobby(ui, tables, means, stage_area);
      }
      ui.end();
    }
  }
  const auto held = std::make_shared<const host::LoadedTables>(host::LoadedTables{.rules = tables.rules});
  static_cast<void>(cabinet.seating(tables));
  static_cast<void>(game.start(held, cabinet.setup(tables, seed)));
}

}  // namespace quarters::fuzz
