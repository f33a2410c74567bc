#include "tests/lab/bazaar.hpp"

#include "app/folders.hpp"
#include "host/erase.hpp"
#include "kernel/toml.hpp"

namespace quarters::lab {
namespace bazaar {
namespace {

constexpr std::array wares{"charm", "dud", "late", "plain", "pebble", "button", "thimble", "spoon"};

struct Rules {
  float charm = 0;
  int stalls = 4;
  std::string charm_name = "Charm";
  bool is_defining = false;
  QUARTERS_FIELDS(Rules, charm, stalls, charm_name, is_defining)
};

struct Setup {
  Seed seed;
  QUARTERS_FIELDS(Setup, seed)
};

struct State {
  int stall = 0;
  std::string offer;
  bool has_charm = false;
  bool is_over = false;
  bool has_won = false;
  float luck = 0;
  Rng rng;
  QUARTERS_FIELDS(State, stall, offer, has_charm, is_over, has_won, luck, rng)
};

struct Answer {
  static constexpr std::string_view type = "answer";
  bool takes = false;
  QUARTERS_FIELDS(Answer, takes)
};

using Command = std::variant<Answer>;

std::vector<std::string> wares_for(const Rules& rules, const State& state) {
  std::vector<std::string> all(wares.begin(), wares.end());
  std::erase(all, state.stall == 0 ? "late" : "");
  std::erase(all, state.has_charm || (rules.is_defining && state.stall != 1) ? "charm" : "");
  return all;
}

State start(const Rules& rules, const Setup& setup) {
  State state{.rng = Rng::stream(setup.seed, "bazaar")};
  state.luck = state.rng.unit();
  state.offer = state.rng.pick(wares_for(rules, state));
  return state;
}

Status status(const State& state) {
  return {.flow = state.is_over ? Flow::over : Flow::awaiting, .winners = state.has_won ? 1U : 0U};
}

Verdict apply(const Rules& rules, State& state, Seat /*seat*/, const Command& command, EventSink<Command>& /*out*/) {
  state.has_charm = state.has_charm || (std::get<Answer>(command).takes && state.offer == "charm");
  const float worth = state.has_charm ? rules.charm : 0;
  state.is_over = rules.stalls > 0 && (state.luck > 0.6F + worth || state.stall + 1 == rules.stalls);
  state.has_won = state.is_over && state.luck < 0.3F + worth;
  state.stall += state.is_over ? 0 : 1;
  state.offer = state.rng.pick(wares_for(rules, state));
  return Verdict::accept();
}

void tick(const Rules& /*rules*/, State& /*state*/, EventSink<Command>& /*out*/) {}
State view(const Rules& /*rules*/, const State& state, Seat /*seat*/) { return state; }
std::vector<Command> choices(const Rules& /*rules*/, const State& /*seen*/) { return {Answer{true}, Answer{false}}; }
State imagine(const Rules& /*rules*/, const State& seen, Rng& /*rng*/) { return seen; }
Verdict reload(const Rules& /*rules*/, State& /*state*/) { return Verdict::accept(); }
Verdict validate(const Rules& /*rules*/, const auto& /*any*/) { return Verdict::accept(); }
std::vector<Option> options(const Rules& /*rules*/) { return {}; }
Setup make_setup(const Rules& /*rules*/, const Seed& seed, const Options& /*chosen*/) { return {seed}; }
Options options_of(const Rules& /*rules*/, const Setup& /*setup*/) { return {}; }
std::vector<Fact> facts(const Rules& /*rules*/, const State& /*state*/, Seat /*seat*/) { return {}; }
std::string narrate(const Rules& /*rules*/, const State& /*state*/, const Command& /*event*/) { return ""; }
std::vector<std::string_view> bot_names(const Rules& /*rules*/) { return {"greedy"}; }

/// It has no use for a spoon beside a charm that is worth something.
class Browser final : public Bot<Rules, State, Command> {
  std::optional<Command> decide(const Rules& rules, const State& seen) override {
    return Answer{seen.offer != "dud" && (seen.offer != "spoon" || rules.charm < 0.35F)};
  }
};

std::unique_ptr<Bot<Rules, State, Command>> make_bot(const Rules& /*rules*/, std::string_view /*name*/, Rng /*rng*/) {
  return std::make_unique<Browser>();
}

study::Syllabus syllabus(const Rules& rules) {
  study::Syllabus all{.has_picks = true, .stage_name = "Stall", .stages = {"1", "2", "3", "4"}};
  for (const char* ware : wares) {
    all.items.push_back({.id = study::item_id("wares", ware), .name = ware});
  }
  all.items.front().name = rules.charm_name;
  all.items.front().is_build_defining = rules.is_defining;
  return all;
}

study::Sight observe(const Rules& /*rules*/, const State& state) {
  return {.stage = static_cast<std::size_t>(state.stall), .offers = {study::item_id("wares", state.offer)}};
}

study::Outcome conclude(const Rules& rules, const State& state) {
  return {.stage = state.stall, .archetype = state.has_charm ? rules.charm_name : ""};
}

std::optional<study::Pick> pick_made_by(const Rules& rules, const State& state, const Command& command) {
  study::Pick pick{.item = study::item_id("wares", state.offer)};
  for (const std::string& ware : wares_for(rules, state)) {
    pick.stand_ins.push_back(study::item_id("wares", ware));
  }
  return std::get<Answer>(command).takes ? std::optional(pick) : std::nullopt;
}

void swap_pick(const Rules& /*rules*/, State& state, const Command& /*command*/, std::string_view item) {
  state.offer = study::key_of_item(item);
}

struct Bazaar {
  static constexpr GameInfo info{.id = "bazaar", .title = "Bazaar"};

  using Rules = bazaar::Rules;
  using Setup = bazaar::Setup;
  using State = bazaar::State;
  using Command = bazaar::Command;
  using Event = bazaar::Command;
  using View = bazaar::State;
};

}  // namespace
}  // namespace bazaar

Batch bazaar_batch(const std::string& tuning, Batch::Request request) {
  static const host::ErasedGame<bazaar::Bazaar> game;
  static const Settings settings = read_settings({.shipped = app::shipped_folder() / "data"});
  return Batch::of(game, game.load(parse_toml(tuning, "tuning")), settings, std::move(request));
}

}  // namespace quarters::lab
