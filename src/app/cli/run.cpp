// `quarters run`: bots play one game.
#include <ostream>

#include "app/cli/requests.hpp"
#include "app/cli/story.hpp"
#include "app/registry.hpp"
#include "host/bot_seats.hpp"
#include "host/files.hpp"
#include "host/load.hpp"

namespace quarters::app {

Exit run_game(const RunRequest& request, const Console& console) {
  const host::GameType& game = registry().find(trim(request.setup.game));
  const host::Tables tables = host::load_tables(game, request.setup.sources());
  Value setup = game.make_setup(*tables, request.setup.seed_or_fresh(),
                                with_files_read(game, *tables, request.setup.parsed_options()));
  host::Session session = host::Session::start(game, tables, std::move(setup),
                                               request.record.empty() ? host::Recording::off : host::Recording::on);
  session.seat_players(host::bot_players(request.bots, session.status().seats));

  Story story = Story::begin(game, session.heading());
  for (host::BotSeats bots(session); bots.step(session); session.clear_events()) {
    story.follow(session.match(), session.ticks());
  }
  story.finish(session.match(), session.ticks());
  if (!request.record.empty()) {
    host::write_file(request.record, pack(session.replay()));
  }
  console.out << (console.json ? story.as_json() : story.as_text(game, session.status().tick_length));
  return Exit::success;
}

}  // namespace quarters::app
