// Erases a game's types. Slow to compile, so each game includes it in exactly one file.
#pragma once

#include "host/match_of.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"

namespace quarters::host {

namespace call {
auto apply_to(const auto& rules, auto& state, Seat seat, const auto& command, auto& out) {
  return apply(rules, state, seat, command, out);
}
void tick_in(const auto& rules, auto& state, auto& out) { tick(rules, state, out); }
auto reload_in(const auto& rules, auto& state) { return reload(rules, state); }
auto choices_in(const auto& rules, const auto& seen) { return choices(rules, seen); }
auto imagine_from(const auto& rules, const auto& seen, Rng& rng) { return imagine(rules, seen, rng); }
auto verdict_on(const auto& rules, const auto& loaded) { return validate(rules, loaded); }
auto start_from(const auto& rules, const auto& setup) { return start(rules, setup); }
auto options_in(const auto& rules) { return options(rules); }
auto setup_for(const auto& rules, const Seed& seed, const Options& chosen) { return make_setup(rules, seed, chosen); }
auto bots_in(const auto& rules) { return bot_names(rules); }
auto bot_for(const auto& rules, std::string_view name, Rng rng) { return make_bot(rules, name, rng); }
auto options_giving(const auto& rules, const auto& setup) { return options_of(rules, setup); }
auto facts_of(const auto& rules, const auto& state, Seat seat) { return facts(rules, state, seat); }
Options settled_in(const auto& state) {
  if constexpr (requires { settled_options(state); }) {
    return settled_options(state);
  }
  return {};
}
bool has_own_content(const auto& setup) {
  if constexpr (requires { is_prearranged(setup); }) {
    return is_prearranged(setup);
  }
  return false;
}
study::Syllabus syllabus_of(const auto& rules) {
  if constexpr (requires { syllabus(rules); }) {
    return syllabus(rules);
  }
  return {};
}
study::Sight sight_of(const auto& rules, const auto& state) {
  if constexpr (requires { observe(rules, state); }) {
    return observe(rules, state);
  }
  return {};
}
study::Outcome outcome_of(const auto& rules, const auto& state) {
  if constexpr (requires { conclude(rules, state); }) {
    return conclude(rules, state);
  }
  return {};
}
std::optional<study::Pick> pick_in(const auto& rules, const auto& state, const auto& command) {
  if constexpr (requires { pick_made_by(rules, state, command); }) {
    return pick_made_by(rules, state, command);
  }
  return std::nullopt;
}
void swap_in(const auto& rules, auto& state, const auto& command, std::string_view item) {
  if constexpr (requires { swap_pick(rules, state, command, item); }) {
    swap_pick(rules, state, command, item);
  }
}
std::vector<study::Ratio> ratios_of(const auto& rules, const Seed& seed) {
  if constexpr (requires { probe(rules, seed); }) {
    return probe(rules, seed);
  }
  return {};
}
}  // namespace call

template <class T>
std::vector<Value> encode_each(const std::vector<T>& items) {
  std::vector<Value> values;
  values.reserve(items.size());
  for (const T& item : items) {
    values.push_back(encode(item));
  }
  return values;
}

template <Game G>
class ErasedMatch final : public MatchOf<G> {
  using MatchOf<G>::state_;
  using MatchOf<G>::events_;

 public:
  using MatchOf<G>::MatchOf;
  using MatchOf<G>::rules;

  Verdict apply(Seat seat, const Value& command) override {
    typename G::Command typed;
    try {
      typed = decode<typename G::Command>(command);
    } catch (const Error& error) {
      return Verdict::refuse(std::string("bad command: ") + error.what());
    }
    EventSink out(events_);
    return call::apply_to(rules(), state_, seat, typed, out);
  }

  void tick() override {
    EventSink out(events_);
    call::tick_in(rules(), state_, out);
  }

  Verdict reload(Tables tables) override {
    Verdict verdict = call::reload_in(rules_of<G>(*tables), state_);
    if (verdict.accepted()) {
      this->tables_ = std::move(tables);
    }
    return verdict;
  }

  [[nodiscard]] Status status() const override { return call::status_of(state_); }
  [[nodiscard]] Hash hash() const override { return hash_of(state_); }
  [[nodiscard]] Value state() const override { return encode(state_); }
  [[nodiscard]] Value view(Seat seat) const override { return encode(call::view_of(rules(), state_, seat)); }
  [[nodiscard]] Verdict validate() const override { return call::verdict_on(rules(), state_); }
  [[nodiscard]] std::vector<Fact> facts(Seat seat) const override { return call::facts_of(rules(), state_, seat); }
  [[nodiscard]] Options settled_options() const override { return call::settled_in(state_); }
  [[nodiscard]] std::vector<Value> events() const override { return encode_each(events_); }

  [[nodiscard]] study::Sight observe() const override { return call::sight_of(rules(), state_); }
  [[nodiscard]] study::Outcome conclude() const override { return call::outcome_of(rules(), state_); }

  [[nodiscard]] std::optional<study::Pick> pick_made_by(const Value& command) const override {
    return call::pick_in(rules(), state_, decode<typename G::Command>(command));
  }

  void swap_pick(const Value& command, std::string_view item) override {
    call::swap_in(rules(), state_, decode<typename G::Command>(command), item);
  }

  [[nodiscard]] std::vector<Value> choices(Seat seat) const override {
    return encode_each(call::choices_in(rules(), call::view_of(rules(), state_, seat)));
  }

  [[nodiscard]] std::unique_ptr<Match> imagine(Seat seat, Rng& rng) const override {
    return std::make_unique<ErasedMatch>(this->tables(),
                                         call::imagine_from(rules(), call::view_of(rules(), state_, seat), rng));
  }

  [[nodiscard]] std::vector<std::string> story() const override {
    std::vector<std::string> lines;
    for (const typename G::Event& event : events_) {
      if (std::string line = narrate(rules(), state_, event); !line.empty()) {
        lines.push_back(std::move(line));
      }
    }
    return lines;
  }
};

template <Game G>
class ErasedBot final : public AnyBot {
 public:
  using Typed = Bot<typename G::Rules, typename G::View, typename G::Command>;

  explicit ErasedBot(std::unique_ptr<Typed> bot) : bot_(std::move(bot)) {}

  std::optional<Value> decide(const Match& match, Seat seat) override {
    const MatchOf<G>& typed = MatchOf<G>::from(match);
    const auto command = bot_->decide(typed.rules(), view(typed.rules(), typed.typed_state(), seat));
    return command ? std::optional(encode(*command)) : std::nullopt;
  }

 private:
  std::unique_ptr<Typed> bot_;
};

template <Game G>
class ErasedGame final : public GameType {
 public:
  [[nodiscard]] GameInfo info() const override { return G::info; }

  [[nodiscard]] Tables load(Value tree) const override {
    auto rules = std::make_shared<const typename G::Rules>(decode<typename G::Rules>(tree));
    const Hash hash = hash_of(*rules);
    return std::make_shared<const LoadedTables>(
        LoadedTables{.tree = std::move(tree), .hash = hash, .rules = std::move(rules)});
  }

  [[nodiscard]] std::vector<Option> options(const LoadedTables& tables) const override {
    return call::options_in(rules_of<G>(tables));
  }

  [[nodiscard]] Options options_of(const LoadedTables& tables, const Value& setup) const override {
    return call::options_giving(rules_of<G>(tables), decode<typename G::Setup>(setup));
  }

  [[nodiscard]] Seed seed_of(const Value& setup) const override { return decode<typename G::Setup>(setup).seed; }

  [[nodiscard]] bool is_prearranged(const Value& setup) const override {
    return call::has_own_content(decode<typename G::Setup>(setup));
  }

  [[nodiscard]] study::Syllabus syllabus(const LoadedTables& tables) const override {
    return call::syllabus_of(rules_of<G>(tables));
  }

  [[nodiscard]] std::vector<study::Ratio> probe(const LoadedTables& tables, const Seed& seed) const override {
    return call::ratios_of(rules_of<G>(tables), seed);
  }

  [[nodiscard]] std::unique_ptr<Match> start(Tables tables, const Value& setup) const override {
    auto state = call::start_from(rules_of<G>(*tables), checked<typename G::Setup>(*tables, setup));
    return std::make_unique<ErasedMatch<G>>(std::move(tables), std::move(state));
  }

  [[nodiscard]] std::unique_ptr<Match> restore(Tables tables, const Value& state) const override {
    auto typed = checked<typename G::State>(*tables, state);
    return std::make_unique<ErasedMatch<G>>(std::move(tables), std::move(typed));
  }

  [[nodiscard]] std::vector<std::string_view> bot_names(const LoadedTables& tables) const override {
    return call::bots_in(rules_of<G>(tables));
  }

 private:
  template <class T>
  static T checked(const LoadedTables& tables, const Value& value) {
    T typed = decode<T>(value);
    if (const Verdict verdict = call::verdict_on(rules_of<G>(tables), typed); verdict.refusal) {
      throw Error(*verdict.refusal);
    }
    return typed;
  }

  [[nodiscard]] Value setup_from(const LoadedTables& tables, const Seed& seed, const Options& known) const override {
    return encode(call::setup_for(rules_of<G>(tables), seed, known));
  }

  [[nodiscard]] std::unique_ptr<AnyBot> bot_from(const LoadedTables& tables, std::string_view known,
                                                 Rng rng) const override {
    return std::make_unique<ErasedBot<G>>(call::bot_for(rules_of<G>(tables), known, rng));
  }
};

}  // namespace quarters::host
