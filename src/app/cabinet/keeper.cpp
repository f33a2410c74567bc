#include "app/cabinet/keeper.hpp"

#include <fmt/core.h>

#include <ranges>

#include "app/cabinet/standing.hpp"
#include "host/bot_seats.hpp"
#include "host/files.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "store/backups.hpp"

namespace quarters::app {
namespace {

store::Progress progress_of(const Machine& machine) {
  return {.value = machine.cabinet->profile(), .own_tables = machine.cabinet->own_tables(*machine.tables())};
}

store::Result result_of(const host::Session& session) {
  const host::Heading& heading = session.heading();
  const Status status = session.status();
  const auto person = std::ranges::find_if(heading.players, &Player::is_person);
  const Seat seat =
      seat_at(person != heading.players.end() ? static_cast<std::size_t>(person - heading.players.begin()) : 0);
  const store::Outcome otherwise =
      status.winners == 0 && status.seats > 1 ? store::Outcome::drawn : store::Outcome::lost;
  store::Result result{.game = heading.game,
                       .seed = session.seed().text,
                       .players = heading.players,
                       .seat = seat,
                       .outcome = status.won(seat) ? store::Outcome::won : otherwise,
                       .facts = session.timed_facts(seat),
                       .length = session.length(),
                       .daily = heading.daily};
  for (const host::Mark mark : heading.marks) {
    result.marks.emplace_back(name_of(mark));
  }
  return result;
}

}  // namespace

void Keeper::open(std::unique_ptr<store::Repository> repository) {
  clerk_ = std::make_unique<store::Clerk>(std::move(repository));
  problems_.clear();
  profiles_ = clerk_->settled().profiles();
  settings_ = read_settings(clerk_->settled().settings(), problems_);
  const bool has_reset_settings = !problems_.empty();
  load(settings_.profile);
  if (has_reset_settings) {
    change_settings(settings_);
  }
}

void Keeper::load(store::ProfileId profile) {
  records_ = clerk_->settled().records(profile);
  for (Machine& machine : machines_) {
    const auto own_tables = machine.cabinet->own_tables(*machine.tables());
    const std::optional<Value> stored = clerk_->settled().progress(profile, machine.id(), own_tables.get());
    try {
      machine.cabinet->load_profile(*machine.tables(), stored);
    } catch (const Error& error) {
      throw store::Damaged(fmt::format("quarters.db: profile {}'s progress in {} is damaged: {}",
                                       static_cast<int>(profile), machine.id(), error.what()));
    }
    if (!stored) {
      commit({.profile = profile, .game = std::string(machine.id()), .progress = progress_of(machine)});
    }
    shelves_[machine.id()] = load_shelf(profile, machine);
  }
}

Keeper::Shelf Keeper::load_shelf(store::ProfileId profile, const Machine& machine) {
  Shelf shelf{.daily_attempt = clerk_->settled().daily_attempt(profile, machine.id())};
  if (const std::optional<store::Save> save = clerk_->settled().save(profile, machine.id())) {
    try {
      Unfinished game{.snapshot = host::unpack_snapshot(save->snapshot)};
      game.snapshot.tables = parse_json(save->tables);
      [[maybe_unused]] const host::BotSeats playable(host::Session::restore(machine.cabinet->game(), game.snapshot));
      game.replay = readable_replay(machine, save->replay);
      shelf.is_unreadable = !game.replay;
      shelf.unfinished = std::make_shared<const Unfinished>(std::move(game));
    } catch (const Error& error) {
      shelf.is_unreadable = true;
      problems_.push_back(
          ui::tr("Your unfinished game of {game} cannot be opened: {cause}. It stays in quarters.db as it is.",
                 {{"game", machine.cabinet->look().title}, {"cause", error.what()}}));
    }
  }
  return shelf;
}

/// A game is worth going on with even without its past.
std::optional<host::Replay> Keeper::readable_replay(const Machine& machine, std::string_view bytes) {
  try {
    return host::unpack_replay(bytes);
  } catch (const Error& error) {
    problems_.push_back(ui::tr("You can go on with your game of {game}, but its replay will start from there: {cause}.",
                               {{"game", machine.cabinet->look().title}, {"cause", error.what()}}));
    return std::nullopt;
  }
}

void Keeper::change_settings(const Settings& settings) {
  settings_ = settings;
  clerk_->post({.write = [value = encode(settings)](store::Repository& repository) { repository.put_settings(value); },
                .topic = "settings"});
}

void Keeper::rename(const store::ProfileName& profile) {
  std::ranges::replace(profiles_, profile.id, profile, &store::ProfileName::id);
  clerk_->post({.write = [profile](store::Repository& repository) { repository.rename(profile); }});
}

void Keeper::require_all_written() {
  clerk_->settled();
  if (const std::optional<std::string> cause = clerk_->hindrance()) {
    throw Error(ui::tr("That must wait until your game can be saved: {cause}", {{"cause", *cause}}));
  }
}

void Keeper::switch_to(store::ProfileId profile) {
  require_all_written();
  try {
    load(profile);
  } catch (const Error&) {
    load(settings_.profile);
    throw;
  }
  Settings changed = settings_;
  changed.profile = profile;
  change_settings(changed);
}

store::Change Keeper::change_to(const Machine& machine) const {
  const std::string& daily = shelves_.at(machine.id()).daily_attempt;
  return {.profile = settings_.profile,
          .game = std::string(machine.id()),
          .progress = progress_of(machine),
          .daily_attempt = daily.empty() ? std::nullopt : std::optional(daily)};
}

void Keeper::commit(store::Change change, std::string topic) {
  clerk_->post({.write = [change = std::move(change)](store::Repository& repository) { repository.commit(change); },
                .topic = std::move(topic)});
}

void Keeper::save_progress(const Machine& machine) {
  commit(change_to(machine), fmt::format("progress in {}", machine.id()));
}

void Keeper::refresh_progress(Machine& machine) {
  store::Repository& repository = clerk_->settled();
  // While writes are held back, what is stored is older than what is in memory.
  if (!is_behind()) {
    const auto own_tables = machine.cabinet->own_tables(*machine.tables());
    machine.cabinet->load_profile(*machine.tables(),
                                  repository.progress(settings_.profile, machine.id(), own_tables.get()));
  }
}

bool Keeper::has_unfinished(const Machine& machine) const { return shelves_.at(machine.id()).unfinished != nullptr; }

host::Session Keeper::resume(const Machine& machine) const {
  const Unfinished& game = *shelves_.at(machine.id()).unfinished;
  return host::Session::restore(machine.cabinet->game(), game.snapshot, game.replay);
}

void Keeper::save(const Machine& machine, const host::Session& session) {
  Shelf& shelf = shelves_.at(machine.id());
  shelf.unfinished =
      std::make_shared<const Unfinished>(Unfinished{.snapshot = session.snapshot(), .replay = session.replay()});
  shelf.daily_attempt = std::max(shelf.daily_attempt, session.heading().daily);
  store::Change change = change_to(machine);
  change.shelves_old_save = std::exchange(shelf.is_unreadable, false);
  const auto write = [change, game = shelf.unfinished](store::Repository& repository) {
    host::Snapshot snapshot = game->snapshot;
    const std::string tables = to_json(std::exchange(snapshot.tables, Value::object()));
    store::Change whole = change;
    whole.save = {.tables = tables, .snapshot = pack(snapshot), .replay = game->replay ? pack(*game->replay) : ""};
    repository.commit(whole);
  };
  clerk_->post({.write = write, .topic = change.shelves_old_save ? "" : fmt::format("save of {}", machine.id())});
}

std::string Keeper::unfinished_daily(const Machine& machine) const {
  return has_unfinished(machine) ? shelves_.at(machine.id()).unfinished->snapshot.heading.daily : "";
}

bool Keeper::has_tried_daily(const Machine& machine, std::string_view date) const {
  return shelves_.at(machine.id()).daily_attempt == date;
}

store::Record Keeper::finish(Machine& machine, const host::Session& session, Time now) {
  const Time after_the_last = records_.empty() ? now : time_of(records_.back().id) + Time::duration{1};
  store::Record record{.id = store::RecordId{std::max(now, after_the_last).time_since_epoch().count()},
                       .result = result_of(session),
                       .has_replay = true};
  records_.push_back(record);
  if (record.result.marks.empty()) {
    machine.cabinet->take_in(session.match(), session.heading().players);
  }
  Shelf& shelf = shelves_.at(machine.id());
  shelf.unfinished.reset();
  store::Change change = change_to(machine);
  change.clears_save = true;
  change.shelves_old_save = std::exchange(shelf.is_unreadable, false);
  change.dropped_replays = replays_past_the_limit();
  clerk_->post({.write = [change, record, replay = session.replay()](store::Repository& repository) mutable {
    change.finished = {.id = record.id, .result = record.result, .replay = pack(replay)};
    repository.commit(change);
  }});
  return record;
}

std::vector<store::RecordId> Keeper::replays_past_the_limit() {
  std::vector<store::RecordId> dropped;
  int kept = 0;
  for (store::Record& record : std::views::reverse(records_)) {
    if (record.has_replay && !record.starred && ++kept > settings_.replays_kept) {
      record.has_replay = false;
      dropped.push_back(record.id);
    }
  }
  return dropped;
}

std::string Keeper::replay(store::RecordId record) {
  std::string bytes = clerk_->settled().replay(settings_.profile, record);
  if (bytes.empty()) {
    require_all_written();
    bytes = clerk_->settled().replay(settings_.profile, record);
  }
  return bytes;
}

void Keeper::star(store::RecordId record, bool starred) {
  std::ranges::find(records_, record, &store::Record::id)->starred = starred;
  clerk_->post({.write = [profile = settings_.profile, record, starred](store::Repository& repository) {
    repository.star(profile, record, starred);
  }});
}

void Keeper::drop_replay(store::RecordId record) {
  std::ranges::find(records_, record, &store::Record::id)->has_replay = false;
  commit({.profile = settings_.profile, .dropped_replays = {record}});
}

void Keeper::log(std::filesystem::path file, std::vector<Value> lines, Time now) {
  std::string text;
  for (Value& line : lines) {
    line.add("time", encode(std::chrono::floor<std::chrono::seconds>(now).time_since_epoch().count()));
    text += to_json(line) + '\n';
  }
  clerk_->post(
      {.write = [file = std::move(file), text](store::Repository& /*unused*/) { host::append_to_file(file, text); },
       .is_extra = true});
}

void Keeper::back_up(const std::filesystem::path& folder, const std::string& day) {
  clerk_->post({.write = [folder, day](store::Repository& repository) { store::back_up(repository, folder, day); },
                .topic = "backup",
                .is_extra = true});
}

std::vector<std::string> Keeper::take_problems() {
  for (const store::Clerk::Failure& failure : clerk_->take_failures()) {
    problems_.push_back(
        (failure.will_retry
             ? ui::tr("Saving failed, so your last save stands. You can play on: each move tries again, and nothing is "
                      "lost if that works before you quit.")
             : ui::tr("Something could not be written.")) +
        "\n\n" + failure.cause);
  }
  return std::exchange(problems_, {});
}

std::vector<std::string> Keeper::last_problems() {
  clerk_->settled();
  const std::optional<std::string> cause = clerk_->hindrance();
  return cause ? std::vector{ui::tr("Saving failed, so the last save stands: {cause}", {{"cause", *cause}})}
               : take_problems();
}

}  // namespace quarters::app
