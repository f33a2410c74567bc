#include "app/cabinet/machine.hpp"

#include <fmt/core.h>

#include "host/bot_seats.hpp"
#include "ui/words.hpp"

namespace quarters::app {

Plan Plan::daily_challenge(const std::string& date) {
  return {.seed = Seed{"daily-" + date}, .options = Options{}, .players = {Player{}}, .daily = date};
}

Machine::Machine(std::unique_ptr<Cabinet> its_cabinet, host::TableSources sources, std::filesystem::path own_folder)
    : cabinet(std::move(its_cabinet)),
      sources_(std::move(sources)),
      own_folder_(std::move(own_folder)),
      tables_(load(sources_)),
      shipped_hash_(load({.shipped = sources_.shipped})->hash) {
  have_tables_changed();
}

host::TableSources Machine::all_sources() const {
  host::TableSources all = sources_;
  if (!own_folder_.empty()) {
    all.mods.insert(all.mods.begin(), own_folder_);
  }
  return all;
}

host::Tables Machine::load(const host::TableSources& sources) const {
  return host::load_tables(cabinet->game(), sources);
}

void Machine::reload() { tables_ = load(all_sources()); }

bool Machine::have_tables_changed() {
  Stamps now;
  for (const std::filesystem::path& file : host::table_files(all_sources(), id())) {
    std::error_code gone;
    now.emplace_back(file, std::filesystem::last_write_time(file, gone));
  }
  return std::exchange(stamps_, now) != now;
}

std::optional<host::Mark> Machine::table_mark() const {
  if (tables_->hash == shipped_hash_) {
    return std::nullopt;
  }
  return sources_.mods.empty() ? host::Mark::tuned : host::Mark::modded;
}

host::Session Machine::start(const Plan& plan, host::Recording recording) const {
  const host::GameType& game = cabinet->game();
  const Seed seed = plan.seed.value_or(Seed{});
  const std::optional<Options> options = plan.daily.empty() ? plan.options : cabinet->look().daily;
  Value setup = options ? game.make_setup(*tables_, seed, *options) : cabinet->setup(*tables_, seed);
  const bool is_prearranged = game.is_prearranged(setup);
  host::Session session = host::Session::start(game, tables_, std::move(setup), recording);

  std::vector<Player> players = plan.players.empty() ? cabinet->seating(*tables_) : plan.players;
  players.resize(session.status().seats, plan.is_trial ? Player{players.back()} : Player{.bot = spare_bot(*tables_)});
  if (!plan.watched_bot.empty()) {
    std::ranges::fill(players, Player{.bot = plan.watched_bot});
  }
  session.seat_players(std::move(players));
  [[maybe_unused]] const host::BotSeats checked(session);

  session.make_daily(plan.daily);
  if (is_prearranged) {
    session.mark(host::Mark::prearranged);
  }
  if (plan.is_seed_chosen) {
    session.mark(host::Mark::chosen_seed);
  }
  if (const std::optional<host::Mark> mark = table_mark()) {
    session.mark(*mark);
  }
  return session;
}

std::string Machine::spare_bot(const host::LoadedTables& tables) const {
  const std::vector<std::string_view> bots = cabinet->game().bot_names(tables);
  return std::ranges::find(bots, "normal") != bots.end() ? "normal" : usual_bot;
}

std::vector<ui::SeatLabel> Machine::label_seats(const host::LoadedTables& tables, std::vector<Player> players,
                                                std::size_t seats) const {
  // A replay from the pipe names nobody.
  players.resize(seats);
  const bool is_solo = std::ranges::count_if(players, &Player::is_person) == 1;
  std::vector<ui::SeatLabel> labels;
  for (const Player& player : players) {
    const auto number = std::ssize(labels) + 1;
    if (!player.is_person()) {
      const std::string name = cabinet->bot_name(tables, player.bot);
      const bool has_twin = std::ranges::count(players, player.bot, &Player::bot) > 1;
      labels.push_back({.name = has_twin ? fmt::format("{} {}", name, number) : name});
    } else if (!player.name.empty()) {
      labels.push_back({.name = player.name});
    } else {
      labels.push_back(
          {.name = is_solo ? ui::tr("You") : ui::tr("Player {number}", {{"number", number}}), .is_you = is_solo});
    }
  }
  return labels;
}

}  // namespace quarters::app
