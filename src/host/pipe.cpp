#include "host/pipe.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <istream>
#include <ostream>

#include "host/files.hpp"
#include "host/fresh_seed.hpp"
#include "host/load.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "kernel/limits.hpp"

namespace quarters::host {
namespace {

QUARTERS_ENUM(Verb, start, act, tick, bot, view, save, load, record)

constexpr Limit step_count = within(0, limits::steps_per_request);

/// The keys that every request may have.
struct Envelope {
  Verb verb{};
  Seat seat{};

  static constexpr void fields(auto&& field) {
    field("do", &Envelope::verb, required);
    field("seat", &Envelope::seat);
  }
};

struct StartRequest {
  std::string game;
  Value seed;
  Catalogue<Value> options;
  Catalogue<Value> tune;

  static constexpr void fields(auto&& field) {
    field("game", &StartRequest::game, required);
    field("seed", &StartRequest::seed);
    field("options", &StartRequest::options);
    field("tune", &StartRequest::tune);
  }
};

struct ActRequest {
  Value command;
  static constexpr void fields(auto&& field) { field("command", &ActRequest::command, required); }
};

struct TickRequest {
  int count = 1;
  static constexpr void fields(auto&& field) { field("count", &TickRequest::count, step_count); }
};

struct BotRequest {
  std::string name = usual_bot;
  int steps = 1;
  std::optional<std::vector<Seat>> seats;

  static constexpr void fields(auto&& field) {
    field("name", &BotRequest::name);
    field("steps", &BotRequest::steps, step_count);
    field("seats", &BotRequest::seats);
  }
};

struct ViewRequest {
  QUARTERS_FIELDS(ViewRequest)
};

struct FileRequest {
  std::string path;
  static constexpr void fields(auto&& field) { field("path", &FileRequest::path, required); }
};

struct Success {
  bool ok = true;
  std::string_view game;
  std::string seed;
  Flow status{};
  Ticks tick;
  std::string hash;
  std::vector<Seat> winners;
  Value events;
  Value view;
  Value choices;
  QUARTERS_FIELDS(Success, ok, game, seed, status, tick, hash, winners, events, view, choices)
};

struct Failure {
  bool ok = false;
  std::string error;
  QUARTERS_FIELDS(Failure, ok, error)
};

void require(const Verdict& verdict) {
  if (verdict.refusal) {
    throw Error(*verdict.refusal);
  }
}

/// Takes the envelope's keys out of a request, leaving the verb's own.
Envelope open_envelope(Value& request) {
  auto* members = request.as<Value::Object>();
  if (members == nullptr) {
    throw Error(R"(a request is a JSON object, such as {"do":"view"})");
  }
  Value envelope = Value::object();
  Value::Object rest;
  for (Member& member : *members) {
    if (member.key == "do" || member.key == "seat") {
      envelope.add(member.key, std::move(member.value));
    } else {
      rest.push_back(std::move(member));
    }
  }
  *members = std::move(rest);
  return decode<Envelope>(envelope);
}

/// Seeds and options are text on the command line, but a number is the natural JSON for many.
std::string as_text(std::string_view key, const Value& value) {
  if (const auto* text = value.as<std::string>()) {
    return std::string(trim(*text));
  }

  if (!value.number()) {
    throw Error(fmt::format("{}: {} is not text or a number", key, value.describe()));
  }
  return value.describe();
}

std::string option_text(const std::string& name, const Value& value) {
  if (const auto* flag = value.as<bool>()) {
    return *flag ? "yes" : "no";
  }
  return as_text("options." + name, value);
}

/// Reads one line, keeping only enough of an endless one to know that it is too long.
bool read_line(std::istream& in, std::string& line) {
  line.clear();
  std::streambuf& buffer = *in.rdbuf();
  for (int byte = buffer.sbumpc(); byte != '\n'; byte = buffer.sbumpc()) {
    if (byte == std::streambuf::traits_type::eof()) {
      return !line.empty();
    }
    if (line.size() <= limits::pipe_line_bytes) {
      line += static_cast<char>(byte);
    }
  }
  return true;
}

}  // namespace

void Pipe::serve(std::istream& in, std::ostream& out) {
  for (std::string line; out && read_line(in, line);) {
    out << answer(line) << '\n' << std::flush;
  }
}

std::string Pipe::answer(std::string_view line) {
  try {
    if (line.size() > limits::pipe_line_bytes) {
      throw Error(fmt::format("the line is past the limit of {} MiB", limits::pipe_line_bytes / limits::mebibyte));
    }
    if (trim(line).empty()) {
      throw Error("the line is empty");
    }
    return to_json(handle(parse_json(trim(line))));
  } catch (const Error& error) {
    return to_json(encode(Failure{.error = error.what()}));
  }
}

Value Pipe::handle(Value request) {
  const auto [verb, seat] = open_envelope(request);
  if (verb != Verb::start && verb != Verb::load) {
    require(session().check_seat(seat));
  }
  switch (verb) {
    case Verb::start:
      start(request, seat);
      break;
    case Verb::act:
      act(request, seat);
      break;
    case Verb::tick:
      tick(request);
      break;
    case Verb::bot:
      play_bot(request);
      break;
    case Verb::view:
      decode<ViewRequest>(request);
      break;
    case Verb::save:
      write_file(decode<FileRequest>(request).path, pack(session().snapshot()));
      break;
    case Verb::load:
      replace(load_save(registry_, decode<FileRequest>(request).path), seat);
      break;
    case Verb::record:
      write_file(decode<FileRequest>(request).path, pack(session().replay()));
      break;
  }
  return reply(seat);
}

void Pipe::start(const Value& request, Seat seat) {
  const auto wanted = decode<StartRequest>(request);
  const GameType& game = registry_.find(trim(wanted.game));
  TableSources sources = sources_;
  for (const auto& [path, value] : wanted.tune.entries) {
    sources.tunes.push_back({.path = path, .value = value});
  }
  Options options;
  for (const auto& [name, value] : wanted.options.entries) {
    options[name] = option_text(name, value);
  }
  const Seed seed = wanted.seed.is_null() ? fresh_seed() : Seed::parse(as_text("seed", wanted.seed));
  const Tables tables = load_tables(game, sources);
  replace(Session::start(game, tables, game.make_setup(*tables, seed, with_files_read(game, *tables, options))), seat);
}

void Pipe::act(const Value& request, Seat seat) { require(session().act(seat, decode<ActRequest>(request).command)); }

void Pipe::tick(const Value& request) {
  const int count = decode<TickRequest>(request).count;
  if (session().status().flow != Flow::running) {
    require(session().tick());
  }
  for (int done = 0; done < count && session().status().flow == Flow::running; ++done) {
    require(session().tick());
  }
}

void Pipe::play_bot(const Value& request) {
  const auto wanted = decode<BotRequest>(request);
  std::vector<Seat> seats = wanted.seats.value_or(std::vector<Seat>{});
  for (std::size_t at = 0; !wanted.seats && at < session().status().seats; ++at) {
    seats.push_back(seat_at(at));
  }
  if (seats.empty()) {
    throw Error("seats: the list is empty; leave it out to play every seat");
  }
  std::ranges::sort(seats);
  seats.erase(std::ranges::unique(seats).begin(), seats.end());
  require(session().check_seat(seats.back()));
  BotSeats& bots = bots_[wanted.name];
  for (const Seat seat : seats) {
    if (!bots.has(seat)) {
      bots.seat(session(), seat, wanted.name);
    }
  }
  for (int done = 0; done < wanted.steps && bots.step(session(), seats);) {
    ++done;
  }
}

void Pipe::replace(Session session, Seat seat) {
  require(session.check_seat(seat));
  session_ = std::move(session);
  bots_.clear();
}

Session& Pipe::session() {
  if (!session_) {
    throw Error(R"(no game has started; send {"do":"start","game":...} first)");
  }
  return *session_;
}

Value Pipe::reply(Seat seat) {
  const Match& match = session().match();
  const Status status = match.status();
  const Success success{.game = session().game().info().id,
                        .seed = session().seed().text,
                        .status = status.flow,
                        .tick = session().ticks(),
                        .hash = to_hex(match.hash()),
                        .winners = status.winning_seats(),
                        .events = Value{match.events()},
                        .view = match.view(seat),
                        .choices = Value{match.choices(seat)}};
  session().clear_events();
  return encode(success);
}

}  // namespace quarters::host
