#include "games/sweeper/rules/adventure.hpp"

#include <fmt/core.h>

#include "games/sweeper/rules/battle.hpp"
#include "games/sweeper/rules/map.hpp"
#include "games/sweeper/rules/offers.hpp"
#include "kernel/lottery.hpp"

namespace quarters::sweeper {
namespace {

void roll_streams(State& state) {
  const Seed floor{fmt::format("{}/{}", state.key, state.seen.journey.trail.size())};
  for (const Stream stream : all_of<Stream>()) {
    state.dice[stream] = Rng::stream(floor, name_of(stream));
  }
}

void step_onto(State& state, int node) {
  Journey& journey = state.seen.journey;
  journey.path.push_back(node);
  journey.trail.push_back({.room = nth(journey.map, node).room, .hp = state.seen.hp});
  roll_streams(state);
}

void grant_all(const Play& play, Cause cause, const std::vector<Boon>& boons) {
  play.transact([&](const Ledger& ledger) {
    for (const Boon& boon : boons) {
      grant(ledger, cause, boon);
    }
  });
}

void finish(const Play& play, bool has_won) {
  View& seen = play.state.seen;
  seen.phase = Phase::over;
  seen.has_won = has_won;
  seen.stop = {};
  play.out.emit(event::AdventureEnded{.won = has_won, .keystones = seen.keystones});
}

/// To the map, which after a boss is the next level's.
void leave_room(const Play& play) {
  View& seen = play.state.seen;
  seen.stop = {};
  seen.phase = Phase::route;
  if (seen.journey.ways_on().empty()) {
    ++seen.journey.level;
    seen.journey.map = draw_map(play.rules.tuning.map, play.dice(Stream::map));
    seen.journey.path.clear();
    seen.counters[Scope::level] = {};
  }
}

void lay_out_offers(const Play& play, Room room) {
  View& seen = play.state.seen;
  seen.stop = {.room = room, .offers = draw_offers(play.rules, seen, room, play.dice(Stream::offers))};
  seen.phase = room == Room::shop ? Phase::shop : Phase::pick;
  if (seen.stop.offers.empty()) {
    leave_room(play);
  }
}

/// No event comes twice until all have come.
void meet_event(const Play& play, Room room) {
  View& seen = play.state.seen;
  const auto pool_of = [&](bool may_repeat) {
    return refs_in(play.rules.events, [&](const std::string& id, const EventSpec& spec) {
      return spec.room == room && (may_repeat || !is_among(seen.journey.met, id));
    });
  };
  const std::vector<Ref> unmet = pool_of(false);
  const Ref event = play.dice(Stream::events).pick(unmet.empty() ? pool_of(true) : unmet);
  if (!unmet.empty()) {
    seen.journey.met.push_back(event);
  }
  seen.stop = {.room = room, .event = event};
  seen.phase = room == Room::rest ? Phase::rest : Phase::event;
}

void enter(const Play& play, Room room) {
  play.state.seen.stop = {};
  if (is_battle(room)) {
    begin_battle(play, room);
    return;
  }
  grant_all(play, {Origin::spoils}, play.rules.tuning.rewards[room].gains);
  if (room == Room::rest) {
    play.trigger(Trigger::rest);
  }
  room == Room::event || room == Room::rest ? meet_event(play, room) : lay_out_offers(play, room);
}

void take(const Play& play, const Offer& offer) {
  View& seen = play.state.seen;
  seen.news.clear();
  seen.gold -= offer.price;
  if (offer.shelf != Shelf::supplies) {
    (offer.shelf == Shelf::feats ? seen.feats : seen.relics).push_back(offer.id);
  }
  play.out.emit(event::Took{.shelf = offer.shelf, .id = offer.id.id, .price = offer.price});
  play.transact([&](const Ledger& ledger) {
    fire(ledger, Trigger::pickup, {offer.shelf, offer.id.id, spec_of(play.rules.shelf(offer.shelf), offer.id)});
  });
}

void follow(const Play& play, const Consequence& outcome) {
  outcome.then ? enter(play, *outcome.then) : leave_room(play);
}

}  // namespace

void set_out(const Play& play, bool with_tutorial) {
  View& seen = play.state.seen;
  seen.stats = stats_of(play.rules, seen);
  roll_streams(play.state);
  seen.journey.map = draw_map(play.rules.tuning.map, play.dice(Stream::map));
  play.trigger(Trigger::pickup);
  step_onto(play.state, 0);
  with_tutorial ? begin_tutorial(play) : begin_battle(play, Room::fight);
}

void leave_battle(const Play& play, bool has_won) {
  View& seen = play.state.seen;
  if (!has_won) {
    finish(play, false);
    return;
  }
  const Room room = seen.battle.room;
  seen.phase = Phase::victory;
  seen.stop = {.room = room};
  seen.battle = {};
  seen.board.clear();
  seen.enemies.clear();
  seen.reserve = {};
  play.state.layout.clear();
  grant_all(play, {Origin::spoils}, play.rules.tuning.rewards[room].gains);
  play.trigger(Trigger::battle_won);
  seen.counters[Scope::round] = {};
  seen.counters[Scope::battle] = {};
}

void travel(const Play& play, int node) {
  View& seen = play.state.seen;
  seen.news.clear();
  step_onto(play.state, node);
  const Node& entered = nth(seen.journey.map, node);
  play.out.emit(event::RoomEntered{.level = seen.journey.level, .floor = entered.floor, .room = entered.room});
  enter(play, entered.room);
}

void take_pick(const Play& play, int offer) {
  take(play, nth(play.state.seen.stop.offers, offer));
  leave_room(play);
}

void buy(const Play& play, int offer) {
  Offer& bought = nth(play.state.seen.stop.offers, offer);
  bought.sold = true;
  take(play, bought);
}

void choose(const Play& play, int choice) {
  View& seen = play.state.seen;
  const Ref event = seen.stop.event.value_or(Ref{});
  const Choice& chosen = nth(spec_of(play.rules.events, event).choices, choice);
  const Consequence& outcome =
      *draw_lot(play.dice(Stream::events), chosen.outcomes, [](const Consequence& any) { return any.weight; });
  const auto drawn = static_cast<int>(&outcome - chosen.outcomes.data());
  seen.news.clear();
  play.out.emit(event::Chose{.event = event.id, .choice = choice, .outcome = drawn});
  if (chosen.price > Gold{}) {
    grant_all(play, {Origin::event, event.id}, {{.gain = Gain::gold, .amount = -chosen.price.value}});
  }
  grant_all(play, {Origin::event, event.id}, outcome.gains);
  if (outcome.blurb.empty()) {
    follow(play, outcome);
  } else {
    seen.stop.result = {choice, drawn};
  }
}

void proceed(const Play& play) {
  const View& seen = play.state.seen;
  if (seen.stop.event && seen.stop.result) {
    const auto [choice, outcome] = *seen.stop.result;
    follow(play, nth(nth(spec_of(play.rules.events, *seen.stop.event).choices, choice).outcomes, outcome));
  } else if (seen.journey.ways_on().empty() && !has_place(play.rules.levels.entries, seen.journey.level + 1)) {
    finish(play, true);
  } else if (seen.phase == Phase::victory) {
    lay_out_offers(play, seen.stop.room);
  } else {
    leave_room(play);
  }
}

}  // namespace quarters::sweeper
