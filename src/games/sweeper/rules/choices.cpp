#include "games/sweeper/rules/choices.hpp"

#include "games/sweeper/rules/economy.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::sweeper {
namespace {

using Objection = std::string_view;

constexpr Objection no_battle = "there is no battle now";
constexpr Objection off_the_lesson = "follow the lesson: it shows what to do next";

Objection to_act(const Rules& rules, const View& seen, Deed deed, Spot at) {
  if (seen.phase != Phase::battle) {
    return no_battle;
  }
  const Lesson* lesson = lesson_in(rules, seen);
  if (lesson != nullptr && (lesson->stops || (lesson->deed && (lesson->deed != deed || lesson->at != at)))) {
    return off_the_lesson;
  }
  return plan(seen, deed, at).objection;
}

Objection to_end_round(const Rules& rules, const View& seen) {
  if (seen.phase != Phase::battle) {
    return no_battle;
  }
  const Lesson* lesson = lesson_in(rules, seen);
  return lesson != nullptr && lesson->deed && !lesson->stops ? off_the_lesson : "";
}

Objection to_pencil(const View& seen, Spot at) {
  if (seen.phase != Phase::battle) {
    return no_battle;
  }
  return seen.size().contains(at) && seen.is_covered(at) ? "" : "only a covered cell takes a note";
}

Objection to_target(const View& seen, int enemy) {
  if (seen.phase != Phase::battle) {
    return no_battle;
  }
  return has_place(seen.enemies, enemy) && nth(seen.enemies, enemy).is_alive() ? "" : "there is no such enemy";
}

Objection to_travel(const View& seen, int node) {
  if (seen.phase != Phase::route) {
    return "this room is not finished";
  }
  return std::ranges::count(seen.journey.ways_on(), node) > 0 ? "" : "no path leads from here to that room";
}

Objection to_take(const View& seen, Phase phase, int place) {
  if (seen.phase != phase) {
    return phase == Phase::shop ? "this is not a shop" : "there is nothing to pick now";
  }
  if (!has_place(seen.stop.offers, place) || nth(seen.stop.offers, place).sold) {
    return "there is no such offer";
  }
  return nth(seen.stop.offers, place).price <= seen.gold ? "" : "you do not have the gold";
}

Objection to_choose(const Rules& rules, const View& seen, int place) {
  if (!seen.stop.event || seen.stop.result) {
    return "there is nothing to choose now";
  }
  const std::vector<Choice>& offered = spec_of(rules.events, *seen.stop.event).choices;
  if (!has_place(offered, place)) {
    return "there is no such choice";
  }
  return nth(offered, place).price <= seen.gold ? "" : "you do not have the gold";
}

Objection to_proceed(const View& seen) {
  switch (seen.phase) {
    case Phase::victory:
    case Phase::pick:
    case Phase::shop:
      return "";
    case Phase::rest:
    case Phase::event:
      return seen.stop.result ? "" : "make a choice first";
    case Phase::route:
      return "choose the next room";
    case Phase::battle:
    case Phase::over:
      break;
  }
  return "this room is not finished";
}

std::vector<Command> every_command(const View& seen) {
  std::vector<Command> all{command::EndRound{}, command::Proceed{}};
  for (const int node : seen.journey.ways_on()) {
    all.emplace_back(command::Travel{node});
  }
  for (int place = 0; place < most_offers; ++place) {
    all.insert(all.end(), {command::Pick{place}, command::Buy{place}, command::Choose{place}, command::Target{place}});
  }
  if (seen.phase == Phase::battle) {
    for (const Spot at : seen.size()) {
      for (const Deed deed : all_of<Deed>()) {
        all.push_back(command_for(deed, at));
      }
      all.emplace_back(command::Pencil{at.x, at.y});
    }
  }
  return all;
}

}  // namespace

std::string_view objection_to(const Rules& rules, const View& seen, const Command& command) {
  if (seen.phase == Phase::over) {
    return "the game is over";
  }
  return match(
      command, [&]<Deed Which>(command::Act<Which> act) { return to_act(rules, seen, Which, {act.x, act.y}); },
      [&](command::Pencil note) { return to_pencil(seen, {note.x, note.y}); },
      [&](command::Target target) { return to_target(seen, target.enemy); },
      [&](command::EndRound) { return to_end_round(rules, seen); },
      [&](command::Travel travel) { return to_travel(seen, travel.node); },
      [&](command::Pick pick) { return to_take(seen, Phase::pick, pick.offer); },
      [&](command::Buy buy) { return to_take(seen, Phase::shop, buy.offer); },
      [&](command::Choose choose) { return to_choose(rules, seen, choose.choice); },
      [&](command::Proceed) { return to_proceed(seen); });
}

std::vector<Command> choices(const Rules& rules, const View& seen) {
  std::vector<Command> legal = every_command(seen);
  std::erase_if(legal, [&](const Command& command) { return !objection_to(rules, seen, command).empty(); });
  return legal;
}

const Lesson* lesson_in(const Rules& rules, const View& seen) {
  const int place = seen.battle.lesson.value_or(-1);
  return has_place(rules.tutorial.lessons, place) ? &nth(rules.tutorial.lessons, place) : nullptr;
}

std::optional<Command> lesson_command(const Rules& rules, const View& seen) {
  const Lesson* lesson = lesson_in(rules, seen);
  if (lesson != nullptr && lesson->stops) {
    return command::EndRound{};
  }
  return lesson != nullptr && lesson->deed ? std::optional(command_for(*lesson->deed, lesson->at)) : std::nullopt;
}

}  // namespace quarters::sweeper
