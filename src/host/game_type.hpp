// The game contract with its types erased, which is all that the rest of the host knows of a game.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/game.hpp"
#include "kernel/hash.hpp"
#include "kernel/study.hpp"
#include "kernel/value.hpp"

namespace quarters::host {

/// A validated set of tables.
struct LoadedTables {
  Value tree;
  Hash hash{};                        ///< Of the values, so however they were spelled.
  std::shared_ptr<const void> rules;  ///< The game's `Rules`.

  /// They must be that game's.
  template <class Rules>
  [[nodiscard]] const Rules& as() const {
    return *static_cast<const Rules*>(rules.get());
  }
};

using Tables = std::shared_ptr<const LoadedTables>;

/// One game's state under its tables, and the events that nobody has taken yet.
class Match {
 public:
  Match() = default;
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  virtual Verdict apply(Seat seat, const Value& command) = 0;
  virtual void tick() = 0;
  virtual Verdict reload(Tables tables) = 0;

  [[nodiscard]] virtual Status status() const = 0;
  [[nodiscard]] virtual Hash hash() const = 0;
  [[nodiscard]] virtual const Tables& tables() const = 0;
  [[nodiscard]] virtual Value state() const = 0;
  [[nodiscard]] virtual Value view(Seat seat) const = 0;
  [[nodiscard]] virtual std::vector<Value> choices(Seat seat) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Match> imagine(Seat seat, Rng& rng) const = 0;
  [[nodiscard]] virtual Verdict validate() const = 0;
  [[nodiscard]] virtual std::vector<Fact> facts(Seat seat) const = 0;
  [[nodiscard]] virtual Options settled_options() const = 0;

  // As in `kernel/study.hpp`. A game that lacks one gives nothing.
  [[nodiscard]] virtual study::Sight observe() const = 0;
  [[nodiscard]] virtual study::Outcome conclude() const = 0;
  [[nodiscard]] virtual std::optional<study::Pick> pick_made_by(const Value& command) const = 0;
  virtual void swap_pick(const Value& command, std::string_view item) = 0;

  [[nodiscard]] virtual std::vector<Value> events() const = 0;
  /// The events as lines of a story. Ask after each step, while the state is still the one that they left.
  [[nodiscard]] virtual std::vector<std::string> story() const = 0;
  virtual void clear_events() = 0;
};

class AnyBot {
 public:
  AnyBot() = default;
  AnyBot(const AnyBot&) = delete;
  AnyBot& operator=(const AnyBot&) = delete;
  virtual ~AnyBot() = default;

  /// The match must be of the game that made this bot.
  virtual std::optional<Value> decide(const Match& match, Seat seat) = 0;
};

/// Every function that takes a `Value` throws an `Error` if it is not valid.
class GameType {
 public:
  GameType() = default;
  GameType(const GameType&) = delete;
  GameType& operator=(const GameType&) = delete;
  virtual ~GameType() = default;

  [[nodiscard]] virtual GameInfo info() const = 0;
  [[nodiscard]] virtual Tables load(Value tree) const = 0;

  [[nodiscard]] virtual std::vector<Option> options(const LoadedTables& tables) const = 0;
  /// Throws `UsageError` on an unknown option or a wrong value.
  [[nodiscard]] Value make_setup(const LoadedTables& tables, const Seed& seed, const Options& chosen) const;
  [[nodiscard]] virtual Options options_of(const LoadedTables& tables, const Value& setup) const = 0;
  [[nodiscard]] virtual Seed seed_of(const Value& setup) const = 0;
  [[nodiscard]] virtual bool is_prearranged(const Value& setup) const = 0;

  [[nodiscard]] virtual study::Syllabus syllabus(const LoadedTables& tables) const = 0;
  [[nodiscard]] virtual std::vector<study::Ratio> probe(const LoadedTables& tables, const Seed& seed) const = 0;

  [[nodiscard]] virtual std::unique_ptr<Match> start(Tables tables, const Value& setup) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Match> restore(Tables tables, const Value& state) const = 0;

  [[nodiscard]] virtual std::vector<std::string_view> bot_names(const LoadedTables& tables) const = 0;
  /// Throws `UsageError` on an unknown name.
  [[nodiscard]] std::unique_ptr<AnyBot> make_bot(const LoadedTables& tables, std::string_view name, const Seed& seed,
                                                 Seat seat) const;

 private:
  [[nodiscard]] virtual Value setup_from(const LoadedTables& tables, const Seed& seed, const Options& known) const = 0;
  [[nodiscard]] virtual std::unique_ptr<AnyBot> bot_from(const LoadedTables& tables, std::string_view known,
                                                         Rng rng) const = 0;
};

/// The games that a program offers.
struct Registry {
  std::vector<const GameType*> games;

  [[nodiscard]] std::vector<std::string_view> ids() const;
  /// Throws `UsageError` on an unknown id.
  [[nodiscard]] const GameType& find(std::string_view id) const;
};

}  // namespace quarters::host
