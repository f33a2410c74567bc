// Each number and switch that the tables accept is turned, and the play of a scripted match must change.
#include <set>

#include "kernel/decode.hpp"
#include "kernel/dials.hpp"
#include "kernel/encode.hpp"
#include "kernel/hash.hpp"
#include "tests/games/top/rules/duel.hpp"
#include "tests/support/errors.hpp"

namespace quarters::top {
namespace {

/// The shipped tables, with the optional fields that none of them uses.
Rules tables_with_everything() {
  Rules rules = shipped_rules();
  for (Entry<Part>& shaft : rules.shafts.entries) {
    shaft.spec.stats[Stat::accel].min = 0.5F;
    shaft.spec.stats[Stat::accel].max = 5;
  }
  for (Entry<Part>& weapon : rules.weapons.entries) {
    if (std::optional<Melee>& blades = weapon.spec.melee) {
      blades->max_hits_per_rotation = 1;
    }
  }
  // Hooks that set each other off, so that the cap on their depth matters.
  rules.shafts.entries.front().spec.hooks[Trigger::on_hit] = Hook{.target = Target::rival, .damage = Spin{0.01F}};
  return rules;
}

/// Where the tops went, and with what spin. The first and last chase, and the middle one also runs at the wall. With a
/// name, that bot plays the first.
Hash play_of(const Rules& rules, const Setup& setup, std::string_view bot_name = {}) {
  State state = start(rules, setup);
  const std::unique_ptr<TopBot> bot = bot_name.empty() ? nullptr : make_bot(rules, bot_name, {});
  const View& world = state.world;
  std::vector<float> trace;
  Sink unheard;
  for (int ticks = 0; ticks < (bot ? 20 : 150) * second && !world.is_over; ++ticks) {
    for (std::size_t seat = bot ? 1 : 0; seat < world.seats(); ++seat) {
      const Top& top = world.tops[seat];
      const bool strays = (ticks / (4 * second) + static_cast<int>(seat)) % 3 == 0;
      state.intents[seat] = Steer::towards(strays ? top.position + perpendicular(top.position)
                                                  : world.tops[(seat + 1) % world.seats()].position - top.position);
      state.intents[seat].fire = state.intents[seat].skill = true;
    }
    if (const auto command = bot ? bot->decide(rules, world) : std::nullopt) {
      state.intents[0] = std::get<Steer>(*command);
    }
    tick(rules, state, unheard);
    for (const Top& top : std::span(world.tops).first(ticks % 20 == 0 ? world.seats() : 0)) {
      trace.insert(trace.end(), {top.position.x, top.spin.value});
    }
  }
  return hash_of(trace);
}

class EveryField : public ::testing::Test {
 protected:
  /// A field is named by its key, and the key of the table that holds it.
  static std::string field_at(std::string_view path) {
    std::vector<std::string_view> keys = split(path, '.');
    std::erase_if(keys, [](std::string_view key) { return std::isdigit(key.front()) != 0; });
    const std::string_view holder = keys.size() > 1 ? keys[keys.size() - 2] : "";
    return std::string(holder.starts_with("on_") ? "hook" : holder) + "." + std::string(keys.back());
  }

  /// `thing` is within `rules`.
  template <class Thing>
  void turn_each(Thing& thing, const top::Setup& setup, std::string_view bot = {}) {
    const Hash usual = play_of(rules, setup, bot);
    for (const Dial& dial : dials_of(thing)) {
      const std::string field = field_at(dial.path);
      const double was = dial.value();
      met.insert(field);
      for (const double value :
           {(was * 1.3) + 0.3, was / 2, 0.0, was + 1, (was * 4) + 4, was / 20, was - 1, (was + 1) * 15, 0.7}) {
        if (changed.contains(field)) {
          break;
        }
        dial.set(value);
        if (testing::error_of([&] { return decode<Thing>(encode(thing)); }) == "no error" &&
            play_of(rules, setup, bot) != usual) {
          changed.insert(field);
        }
        dial.set(was);
      }
    }
  }

  [[nodiscard]] top::Setup setup_of(const std::string& build, const std::string& arena = "open") const {
    return make_setup(rules, Seed{"1"},
                      {{"seats", "3"},
                       {"arena", arena},
                       {"build0", build},
                       {"build1", "comet/gunblade/gyro/pulse/shock"},
                       {"build2", "titan/seeker/spring/mason/mine"}});
  }

  void TearDown() override {
    EXPECT_GT(met.size(), 10U);
    for (const std::string& field : met) {
      EXPECT_TRUE(changed.contains(field)) << field << " changes nothing";
    }
  }

  Rules rules = tables_with_everything();
  std::set<std::string> met;
  std::set<std::string> changed;
};

TEST_F(EveryField, OfAPartOrAnArenaChangesTheGame) {
  for (const Slot slot : all_of<Slot>()) {
    for (Entry<Part>& entry : (rules.*Rules::shelves[slot]).entries) {
      auto setup = setup_of("comet/gunblade/needle/skate/venom", "pillars");
      setup.builds[0][slot] = entry.id;
      turn_each(entry.spec, setup);
    }
  }
  for (Entry<Arena>& arena : rules.arenas.entries) {
    turn_each(arena.spec, setup_of("striker", arena.id));
  }
}

TEST_F(EveryField, OfTheTuningChangesTheGame) {
  rules.tuning.rounds_to_win = 1;
  rules.tuning.max_rounds = 2;
  turn_each(rules.tuning, setup_of("gunner"));
  // Long rounds, that reach sudden death and the time limit.
  rules.tuning.sudden_death_at = Seconds{5};
  rules.tuning.round_limit = Seconds{12};
  rules.tuning.rounds_to_win = rules.tuning.max_rounds = 3;
  rules.tuning.wall_damage_k = 0.1F;
  turn_each(rules.tuning, setup_of("bruiser"));
  // Nothing hurts, so every round is drawn.
  rules.tuning.max_rounds = 4;
  rules.tuning.limits[Stat::damage_in].max = 0;
  rules.tuning.spin_drain_idle_per_sec = rules.tuning.ring_drain_per_sec = {};
  turn_each(rules.tuning, setup_of("striker"));
}

TEST_F(EveryField, OfABotChangesItsPlay) {
  for (const char* build : {"comet/scatter_gun/gyro/skate/venom", "striker"}) {
    for (Entry<BotSpec>& bot : rules.bots.entries) {
      turn_each(bot.spec, setup_of(build), bot.id);
    }
  }
}

TEST(Tempers, EachPlaysInItsOwnWay) {
  Rules rules = shipped_rules();
  const auto setup = make_setup(rules, Seed{"1"}, {{"build0", "gunner"}});
  std::set<Hash> plays;
  for (const Temper temper : all_of<Temper>()) {
    rules.bots.entries[rules.bots.place_of("greedy")].spec.temper = temper;
    plays.insert(play_of(rules, setup, "greedy"));
  }
  EXPECT_EQ(plays.size(), enum_count<Temper>);
}

}  // namespace
}  // namespace quarters::top
