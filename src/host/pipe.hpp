// The pipe protocol: one JSON request a line in, one reply a line out.
#pragma once

#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "host/bot_seats.hpp"
#include "host/session.hpp"
#include "host/table_sources.hpp"

namespace quarters::host {

class Pipe {
 public:
  Pipe(const Registry& registry, TableSources sources) : registry_(registry), sources_(std::move(sources)) {}

  /// Answers until the input ends.
  void serve(std::istream& in, std::ostream& out);

  /// A request that fails changes nothing.
  std::string answer(std::string_view line);

 private:
  Value handle(Value request);
  void start(const Value& request, Seat seat);
  void act(const Value& request, Seat seat);
  void tick(const Value& request);
  void play_bot(const Value& request);
  void replace(Session session, Seat seat);
  Session& session();
  Value reply(Seat seat);

  const Registry& registry_;
  TableSources sources_;
  std::optional<Session> session_;
  std::map<std::string, BotSeats> bots_;  ///< By name, so that each keeps its memory between requests.
};

}  // namespace quarters::host
