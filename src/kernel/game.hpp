// The contract between a game and everything that is written once for all games.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/fields.hpp"
#include "kernel/rng.hpp"
#include "kernel/units.hpp"

namespace quarters {

/// A place at the game, counted from 0.
enum class Seat : std::uint8_t {};

constexpr std::size_t index(Seat seat) { return static_cast<std::size_t>(seat); }
constexpr Seat seat_at(std::size_t index) { return static_cast<Seat>(index); }

/// `running` advances by ticks. `awaiting` is a stop point, which only a command can pass.
QUARTERS_ENUM(Flow, running, awaiting, over)

/// What a table may make a tick last, and what one lasts in a game that has none.
constexpr Limit any_tick_length = within(0.002, 0.1);
constexpr Seconds usual_tick_length{1.F / 60};

struct Status {
  Flow flow = Flow::running;
  std::size_t seats = 1;
  Seconds tick_length;        ///< How long a tick lasts when the game is watched.
  std::uint64_t winners = 0;  ///< One bit for each seat that won, once the game is over.

  [[nodiscard]] bool won(Seat seat) const { return ((winners >> index(seat)) & 1U) != 0; }

  [[nodiscard]] std::vector<Seat> winning_seats() const {
    std::vector<Seat> list;
    for (std::size_t at = 0; at < seats; ++at) {
      if (won(seat_at(at))) {
        list.push_back(seat_at(at));
      }
    }
    return list;
  }
};

/// Acceptance, or the reason for a refusal.
struct [[nodiscard]] Verdict {
  std::optional<std::string> refusal;

  static Verdict accept() { return {}; }
  static Verdict refuse(std::string reason) { return {.refusal = std::move(reason)}; }
  [[nodiscard]] bool accepted() const { return !refusal; }
};

/// Where the rules report what happened. One made without a list drops its events, for a bot's search.
template <class Event>
class EventSink {
 public:
  EventSink() = default;
  explicit EventSink(std::vector<Event>& events) : events_(&events) {}

  template <class Alternative>
  void emit(const Alternative& event) {
    if (events_ != nullptr) {
      events_->emplace_back(event);
    }
  }

 private:
  std::vector<Event>* events_ = nullptr;
};

/// Plays one seat from its view alone, with a random stream of its own.
template <class Rules, class View, class Command>
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  /// Asked before each tick of a real-time game, where nothing means "hold the input", and at each stop point.
  virtual std::optional<Command> decide(const Rules& rules, const View& view) = 0;
};

/// Something that `--set NAME=VALUE` can choose.
struct Option {
  std::string name;
  std::string help;
  bool takes_file = false;  ///< Then the host gives the game a file's contents in place of its name.
  /// Whether dropped or pasted contents are meant for it. Null if any may be.
  bool (*recognises)(std::string_view bytes) = nullptr;
};

using Options = std::map<std::string, std::string, std::less<>>;

/// Every game has this bot, which plays wherever no other is named.
constexpr const char* usual_bot = "greedy";

/// Who sits in a seat.
struct Player {
  std::string name;  ///< Empty where the game should choose one.
  std::string bot;   ///< Empty for a person.
  QUARTERS_FIELDS(Player, name, bot)

  [[nodiscard]] bool is_person() const { return bot.empty(); }
};

/// A named measure of how a game went for one seat, for the lab and the records.
struct Fact {
  std::string name;
  double value = 0;
  QUARTERS_FIELDS(Fact, name, value)
};

Fact fact(std::string name, auto value) { return {std::move(name), static_cast<double>(value)}; }

/// Zero for a fact that is not there.
inline double value_of(const std::vector<Fact>& facts, std::string_view name) {
  const auto found = std::ranges::find(facts, name, &Fact::name);
  return found == facts.end() ? 0 : found->value;
}

struct GameInfo {
  std::string_view id;
  std::string_view title;
  bool is_real_time = false;  ///< Whether seats may act between ticks.
};

/// `G` names the value types. The functions are free, pure, and found in the namespace of those types.
///
/// A game may also declare `bool is_prearranged(setup)`, for a setup that brings content of the player's choosing and
/// so sets no records; and `Options settled_options(state)`, for what play has decided that a friend's game must match.
template <class G>
concept Game =
    std::copyable<typename G::State> && is_a<typename G::Command, std::variant> &&
    is_a<typename G::Event, std::variant> &&
    requires(const typename G::Rules& rules, const typename G::Setup& setup, typename G::State& state,
             const typename G::State& fixed, const typename G::View& seen, const typename G::Command& command,
             const typename G::Event& event, EventSink<typename G::Event>& out, Seat seat, Rng& rng) {
      { G::info } -> std::convertible_to<GameInfo>;

      // Play. A refused command leaves the state unchanged, and `tick` is called only while running.
      { start(rules, setup) } -> std::same_as<typename G::State>;
      { status(fixed) } -> std::same_as<Status>;
      { apply(rules, state, seat, command, out) } -> std::same_as<Verdict>;
      { tick(rules, state, out) };
      // Only what that seat may know; cheap to make.
      { view(rules, fixed, seat) } -> std::same_as<typename G::View>;
      // The legal commands, or a sample of them where input is continuous.
      { choices(rules, seen) } -> std::same_as<std::vector<typename G::Command>>;
      // A state that fits the view, with its hidden parts drawn afresh.
      { imagine(rules, seen, rng) } -> std::same_as<typename G::State>;
      // Refreshes what was derived from older tables. A refusal means "not yet", and the host asks again.
      { reload(rules, state) } -> std::same_as<Verdict>;
      // Whether a setup or state from a file is safe to play. Every reachable state passes.
      { validate(rules, setup) } -> std::same_as<Verdict>;
      { validate(rules, fixed) } -> std::same_as<Verdict>;

      // Setting up without a window. `make_setup` throws `UsageError` on a wrong value.
      { setup.seed } -> std::convertible_to<Seed>;
      { options(rules) } -> std::same_as<std::vector<Option>>;
      { make_setup(rules, setup.seed, Options{}) } -> std::same_as<typename G::Setup>;
      // The fewest options from which `make_setup` gives this setup again.
      { options_of(rules, setup) } -> std::same_as<Options>;
      // The same names, in the same order, for every game under one set of tables.
      { facts(rules, fixed, seat) } -> std::same_as<std::vector<Fact>>;
      // The event's line in the game's story; empty if it is not worth one.
      { narrate(rules, fixed, event) } -> std::same_as<std::string>;

      { bot_names(rules) } -> std::same_as<std::vector<std::string_view>>;
      {
        make_bot(rules, std::string_view{}, rng)
      } -> std::same_as<std::unique_ptr<Bot<typename G::Rules, typename G::View, typename G::Command>>>;
    };

/// What lasts between a game's runs, as pure functions over its `Profile`.
template <class G>
concept GameWithProfile =
    Game<G> && requires(const typename G::Rules& rules, typename G::Profile& profile, const typename G::State& finished,
                        const typename G::MetaCommand& command, const Seed& seed, const std::vector<Player>& seated) {
      { new_profile(rules) } -> std::same_as<typename G::Profile>;
      { apply(rules, profile, command) } -> std::same_as<Verdict>;
      { make_setup(rules, profile, seed) } -> std::same_as<typename G::Setup>;
      { players(rules, profile) } -> std::same_as<std::vector<Player>>;
      { absorb(rules, profile, finished, seated) };
    };

}  // namespace quarters
