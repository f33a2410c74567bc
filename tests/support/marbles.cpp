#include "tests/support/marbles.hpp"

#include <fmt/core.h>

#include "host/erase.hpp"

namespace quarters::testing {
namespace marble_rules {
namespace {

constexpr int most_pips = 9;

struct Tuning {
  int cards = 0;
  int hand = 0;
  int ticks_per_pip = 0;
  int most_luck = 0;

  static constexpr void fields(auto&& field) {
    field("cards", &Tuning::cards, within(12, 100));
    field("hand", &Tuning::hand, within(1, 5));
    field("ticks_per_pip", &Tuning::ticks_per_pip, within(1, 100));
    field("most_luck", &Tuning::most_luck, within(1, 100));
  }
};

struct Rules {
  Tuning tuning;
  QUARTERS_FIELDS(Rules, tuning)
};

struct Setup {
  Seed seed;
  Seat first{};
  QUARTERS_FIELDS(Setup, seed, first)
};

/// What both seats can see.
struct Table {
  Seat turn{};
  Ticks rolling;
  std::array<int, 2> scores{};
  QUARTERS_FIELDS(Table, turn, rolling, scores)
};

struct State {
  Table table;
  std::array<std::vector<int>, 2> hands;
  std::vector<int> deck;
  Rng luck;
  QUARTERS_FIELDS(State, table, hands, deck, luck)
};

struct View {
  Seat seat{};
  Table table;
  std::vector<int> hand;
  std::uint8_t rival_cards = 0;
  std::uint8_t deck_cards = 0;
  QUARTERS_FIELDS(View, seat, table, hand, rival_cards, deck_cards)
};

struct Play {
  static constexpr std::string_view type = "play";
  std::uint8_t card = 0;
  QUARTERS_FIELDS(Play, card)
};

struct Stopped {
  static constexpr std::string_view type = "stopped";
  Seat seat{};
  QUARTERS_FIELDS(Stopped, seat)
};

using Command = std::variant<Play>;
using Event = std::variant<Stopped>;

Seat other(Seat seat) { return seat_at(1 - index(seat)); }

std::vector<int> draw_cards(std::size_t count, Rng& rng) {
  std::vector<int> cards(count);
  std::ranges::generate(cards, [&] { return 1 + static_cast<int>(rng.below(most_pips)); });
  return cards;
}

State start(const Rules& rules, const Setup& setup) {
  Rng rng = Rng::stream(setup.seed, "deck");
  State state{.table = {.turn = setup.first}, .luck = Rng::stream(setup.seed, "luck")};
  for (std::vector<int>& hand : state.hands) {
    hand = draw_cards(static_cast<std::size_t>(rules.tuning.hand), rng);
  }
  state.deck = draw_cards(static_cast<std::size_t>(rules.tuning.cards - (2 * rules.tuning.hand)), rng);
  return state;
}

Status status(const State& state) {
  Status now{.seats = 2, .tick_length = Seconds{0.1F}};
  if (!is_running(state.table.rolling)) {
    now.flow = state.hands[index(state.table.turn)].empty() ? Flow::over : Flow::awaiting;
  }
  if (now.flow == Flow::over) {
    now.winners = state.table.scores[0] >= state.table.scores[1] ? 1 : 2;
  }
  return now;
}

Verdict apply(const Rules& rules, State& state, Seat seat, const Command& command, EventSink<Event>& /*out*/) {
  if (is_running(state.table.rolling) || seat != state.table.turn) {
    return Verdict::refuse("it is not your turn");
  }
  std::vector<int>& hand = state.hands[index(seat)];
  const std::uint8_t card = std::get<Play>(command).card;
  if (card >= hand.size()) {
    return Verdict::refuse("there is no such card");
  }
  state.table.rolling = Ticks{std::int64_t{hand[card]} * rules.tuning.ticks_per_pip};
  hand.erase(hand.begin() + card);
  if (!state.deck.empty()) {
    hand.push_back(state.deck.back());
    state.deck.pop_back();
  }
  return Verdict::accept();
}

void tick(const Rules& rules, State& state, EventSink<Event>& out) {
  Table& table = state.table;
  table.scores[index(table.turn)] +=
      static_cast<int>(state.luck.below(static_cast<std::uint64_t>(rules.tuning.most_luck) + 1));
  count_down(table.rolling);
  if (!is_running(table.rolling)) {
    out.emit(Stopped{.seat = table.turn});
    table.turn = other(table.turn);
  }
}

View view(const Rules& /*rules*/, const State& state, Seat seat) {
  return {.seat = seat,
          .table = state.table,
          .hand = state.hands[index(seat)],
          .rival_cards = static_cast<std::uint8_t>(state.hands[index(other(seat))].size()),
          .deck_cards = static_cast<std::uint8_t>(state.deck.size())};
}

std::vector<Command> choices(const Rules& /*rules*/, const View& seen) {
  std::vector<Command> plays;
  if (!is_running(seen.table.rolling) && seen.seat == seen.table.turn) {
    while (plays.size() < seen.hand.size()) {
      plays.emplace_back(Play{.card = static_cast<std::uint8_t>(plays.size())});
    }
  }
  return plays;
}

State imagine(const Rules& /*rules*/, const View& seen, Rng& rng) {
  State state{.table = seen.table, .deck = draw_cards(seen.deck_cards, rng)};
  state.hands[index(seen.seat)] = seen.hand;
  state.hands[index(other(seen.seat))] = draw_cards(seen.rival_cards, rng);
  state.luck.counter = rng.next();
  return state;
}

Verdict reload(const Rules& /*rules*/, State& state) {
  return is_running(state.table.rolling) ? Verdict::refuse("the marble is rolling") : Verdict::accept();
}

Verdict check_seat(Seat seat) { return index(seat) < 2 ? Verdict::accept() : Verdict::refuse("there are two seats"); }
Verdict validate(const Rules& /*rules*/, const Setup& setup) { return check_seat(setup.first); }
Verdict validate(const Rules& /*rules*/, const State& state) { return check_seat(state.table.turn); }

std::vector<Option> options(const Rules& /*rules*/) { return {{.name = "first", .help = "0 or 1"}}; }

Setup make_setup(const Rules& /*rules*/, const Seed& seed, const Options& chosen) {
  const auto first = chosen.find("first");
  if (first != chosen.end() && first->second != "0" && first->second != "1") {
    throw UsageError("first: choose 0 or 1");
  }
  return {.seed = seed, .first = seat_at(first != chosen.end() && first->second == "1" ? 1 : 0)};
}

Options options_of(const Rules& /*rules*/, const Setup& setup) {
  return setup.first == Seat{0} ? Options{} : Options{{"first", "1"}};
}

std::vector<Fact> facts(const Rules& /*rules*/, const State& state, Seat seat) {
  return {{.name = "score", .value = static_cast<double>(state.table.scores[index(seat)])}};
}

std::string narrate(const Rules& /*rules*/, const State& state, const Event& event) {
  const std::size_t seat = index(std::get<Stopped>(event).seat);
  return fmt::format("Seat {} has {}", seat, state.table.scores[seat]);
}

class CardPicker final : public Bot<Rules, View, Command> {
 public:
  CardPicker(bool is_greedy, Rng rng) : is_greedy_(is_greedy), rng_(rng) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    const std::vector<Command> plays = choices(rules, seen);
    if (plays.empty()) {
      return std::nullopt;
    }
    const auto highest = static_cast<std::size_t>(std::ranges::max_element(seen.hand) - seen.hand.begin());
    return is_greedy_ ? plays[highest] : rng_.pick(plays);
  }

 private:
  bool is_greedy_;
  Rng rng_;
};

std::vector<std::string_view> bot_names(const Rules& /*rules*/) { return {"random", "greedy"}; }

std::unique_ptr<Bot<Rules, View, Command>> make_bot(const Rules& /*rules*/, std::string_view name, Rng rng) {
  return std::make_unique<CardPicker>(name == "greedy", rng);
}

struct Marbles {
  static constexpr GameInfo info{.id = "marbles", .title = "Marbles"};

  using Rules = marble_rules::Rules;
  using Setup = marble_rules::Setup;
  using State = marble_rules::State;
  using Command = marble_rules::Command;
  using Event = marble_rules::Event;
  using View = marble_rules::View;
};

}  // namespace
}  // namespace marble_rules

const host::GameType& marbles() {
  static const host::ErasedGame<marble_rules::Marbles> type;
  return type;
}

}  // namespace quarters::testing
