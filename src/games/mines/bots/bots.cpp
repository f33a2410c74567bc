#include "games/mines/bots/bots.hpp"

#include "engines/minefield/clues.hpp"
#include "games/mines/bots/guessing.hpp"
#include "kernel/random_bot.hpp"

namespace quarters::mines {
namespace {

using minefield::Face;

/// A person may have left a wrong flag there.
Command uncover(const View& seen, Spot at) {
  return seen.at(at) == glyph::flag ? Command{command::Flag{at.x, at.y}} : Command{command::Dig{at.x, at.y}};
}

class Logician final : public MinesBot {
 public:
  explicit Logician(BotSpec spec) : spec_(std::move(spec)) {}

  std::optional<Command> decide(const Rules& rules, const View& seen) override {
    if (seen.is_over()) {
      return std::nullopt;
    }
    if (seen.phase == Phase::ready) {
      return uncover(seen, seen.first_click.value_or(first_click_for(seen)));
    }
    while (!planned_.empty() && glyph::is_number(seen.at(planned_.back()))) {
      planned_.pop_back();
    }
    if (planned_.empty()) {
      plan(rules, seen);
    }
    const Spot at = planned_.back();
    last_ = at;
    return uncover(seen, at);
  }

 private:
  /// A corner is likeliest to be a zero. Where a zero is promised, a little way in opens more.
  static Spot first_click_for(const View& seen) {
    const int inward = seen.start == Start::safe ? 0 : 3;
    return {std::min(inward, seen.size.width / 2), std::min(inward, seen.size.height / 2)};
  }

  void plan(const Rules& rules, const View& seen) {
    minefield::Analysis analysis{.known = seen.position()};
    for (const Spot mine : mines_) {
      analysis.known.faces[mine] = Face::mine;
    }
    deduce(analysis.known);
    planned_ = analysis.all(Face::safe);
    if (planned_.empty()) {
      analysis = analyse(std::move(analysis.known), rules.tuning.solver_steps);
      planned_ = analysis.all(Face::safe);
    }
    mines_ = analysis.all(Face::mine);
    if (planned_.empty()) {
      planned_.push_back(spec_.style == BotStyle::lookahead ? best_guess(rules, spec_, analysis)
                                                            : safest_guess(analysis));
    }
    // The nearest first, which is easier to watch.
    std::ranges::sort(planned_, std::greater{},
                      [&](Spot at) { return std::pair(distance(at, last_), seen.size.index(at)); });
  }

  BotSpec spec_;
  std::vector<Spot> planned_;  ///< The last is next.
  std::vector<Spot> mines_;    ///< Proved earlier, and kept only to save proving them again.
  Spot last_;
};

}  // namespace

std::unique_ptr<MinesBot> make_bot(const Rules& rules, std::string_view name, Rng rng) {
  const BotSpec& spec = *rules.bots.find(name);
  if (spec.style == BotStyle::random) {
    return std::make_unique<RandomChooser<Rules, View, Command>>(rng);
  }
  return std::make_unique<Logician>(spec);
}

}  // namespace quarters::mines
