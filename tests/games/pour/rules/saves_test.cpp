// A damaged save is refused, or else it can be played.
#include <functional>

#include "kernel/error.hpp"
#include "tests/games/pour/rules/sitting.hpp"

namespace quarters::pour {
namespace {

const State& state_in(const host::Match& match) {
  return dynamic_cast<const host::MatchOf<PourDecisions>&>(match).typed_state();
}

/// One from each phase of a run that cannot be lost, and from each phase of its tutorial.
void gather_states(const host::Tables& tables, Rng& rng, std::map<std::string, Value>& states) {
  const auto match = game_type().start(tables, game_type().make_setup(*tables, Seed{"1"}, {{"tutorial", "yes"}}));
  while (match->status().flow != Flow::over) {
    const View& run = state_in(*match).run;
    states[std::string(name_of(run.phase)) + (run.lesson ? " in a lesson" : "")] = match->state();
    while (match->status().flow == Flow::running) {
      match->tick();
    }
    if (const std::vector<Value> all = match->choices(Seat{}); !all.empty() && rng.chance(0.5F)) {
      EXPECT_TRUE(match->apply(Seat{}, rng.pick(all)).accepted());
    }
  }
}

std::vector<Value> damaged_forms_of(const Value& part) {
  if (const auto* items = part.as<Value::Array>()) {
    return {Value{Value::Array{}}, Value{items->empty() ? Value::Array{Value{std::string("fire")}}
                                                        : Value::Array(items->size() + 9, items->back())}};
  }
  if (const auto* text = part.as<std::string>()) {
    std::vector<Value> forms{Value{std::string()}, Value{*text + "?"}};
    const auto add_if_among = [&](const auto& names) {
      for (const std::string_view name : names) {
        if (std::ranges::count(names, *text) > 0) {
          forms.emplace_back(std::string(name));
        }
      }
    };
    add_if_among(enum_names(Phase{}));
    add_if_among(enum_names(Ware{}));
    add_if_among(enum_names(Origin{}));
    return forms;
  }
  if (part.number()) {
    return {Value{std::int64_t{-1}}, Value{std::int64_t{0}}, Value{std::int64_t{3}}, Value{std::int64_t{99}},
            Value{1e300}};
  }
  return {Value{}};
}

/// Calls `visit` with each part damaged in turn. Of a list, only the last item is.
void damage_each(Value& part, const std::function<void()>& visit) {
  const Value sound = part;
  for (const Value& form : damaged_forms_of(sound)) {
    part = form;
    visit();
  }
  part = sound;
  if (auto* members = part.as<Value::Object>()) {
    for (Member& member : *members) {
      damage_each(member.value, visit);
    }
  } else if (auto* items = part.as<Value::Array>(); items != nullptr && !items->empty()) {
    damage_each(items->back(), visit);
  }
}

void play_on(const Rules& rules, State state, Rng& rng) {
  for (int move = 0; move < 3 && state.run.phase != Phase::over; ++move) {
    const std::vector<Command> all = choices(rules, view(rules, state, Seat{}));
    std::vector<Event> events;
    Sink out(events);
    ASSERT_TRUE(state.run.phase == Phase::pouring || !all.empty());
    ASSERT_TRUE(all.empty() || apply(rules, state, Seat{}, rng.pick(all), out).accepted());
    while (state.run.phase == Phase::pouring) {
      tick(rules, state, out);
    }
    for (const Event& event : events) {
      narrate(rules, state, event);
    }
  }
}

TEST(Saves, ADamagedOneIsRefusedOrCanBePlayed) {
  const host::Tables tables =
      frozen_tables({"tuning.plays_out=true", "tuning.bargain_chance=1", "tuning.stats.starting_money=200"});
  std::map<std::string, Value> states;
  Rng rng;
  for (int run = 0; run < 5; ++run) {
    gather_states(tables, rng, states);
  }
  EXPECT_EQ(states.size(), 8);
  int refused = 0;
  int played = 0;
  for (auto& named : states) {
    SCOPED_TRACE(named.first);
    damage_each(*named.second.find("run"), [&] {
      try {
        const auto match = game_type().restore(tables, named.second);
        play_on(host::rules_of<PourDecisions>(*tables), state_in(*match), rng);
        ++played;
      } catch (const Error&) {
        ++refused;
      }
    });
  }
  EXPECT_GT(refused, 500);
  EXPECT_GT(played, 500);
}

TEST(Saves, OneThatAScreenCouldNotShowOrThatLeavesNoMoveIsRefused) {
  using Damage = void (*)(View&);
  for (const Damage damage :
       std::vector<Damage>{[](View& run) { run.history.best = {.vial = "gone", .score = 1}; },
                           [](View& run) { run.pours = {{.vial = "fire", .reactions = {{ShortText("gone"), 1}}}}; },
                           [](View& run) { run.pay = {{.origin = Origin::item, .id = ShortText("gone")}}; },
                           [](View& run) { run.spent = {"gone"}; }, [](View& run) { std::swap(run.hand, run.spent); },
                           [](View& run) { run.beaker.back().pop_back(); }, [](View& run) { run.wells = {{0, 49}}; }}) {
    for (const char* is_tutorial : {"yes", "no"}) {
      Sitting game({}, {{"tutorial", is_tutorial}});
      damage(game.run);
      EXPECT_FALSE(validate(game.rules, game.state).accepted());
    }
  }
  Sitting lesson({}, {{"tutorial", "yes"}});
  lesson.begin(command::Pour{0, 10});
  std::swap(lesson.run.hand, lesson.run.spent);
  EXPECT_FALSE(validate(lesson.rules, lesson.state).accepted());
}

}  // namespace
}  // namespace quarters::pour
