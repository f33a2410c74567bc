// Properties of whole matches, over random shipped builds, random arenas and random input.
#include <rapidcheck/gtest.h>

#include "tests/games/top/rules/duel.hpp"

namespace quarters::top {
namespace {

Shape any_shape(Rng& rng) {
  const auto side = [&] { return Metres{rng.between(0.2F, 6)}; };
  if (rng.chance(0.6F)) {
    return rng.chance(0.5F) ? Shape{Circle{side() / 2}} : Shape{Rectangle{side(), side()}};
  }
  Polygon star;
  const auto corners = static_cast<int>(3 + rng.below(9));
  for (int corner = 0; corner < corners; ++corner) {
    star.points.push_back(unit_vector(full_turn * (static_cast<float>(corner) / static_cast<float>(corners))) *
                          side().value);
  }
  return star;
}

Arena any_arena(const Rules& rules, Rng& rng) {
  Arena arena{.name = "Any", .radius = Metres{rng.between(8, 14)}, .spawn_share = rng.between(0.3F, 0.85F)};
  for (int tries = 0; tries < 40; ++tries) {
    Piece piece = rng.pick(rules.pieces.entries).spec;
    piece.position = unit_vector(full_turn * rng.unit()) * rng.between(0, arena.radius.value);
    piece.angle = Degrees{rng.between(-360, 360)};
    piece.appears_at = Seconds{rng.chance(0.3F) ? rng.between(0, 5) : 0};
    piece.obstacle.shape = any_shape(rng);
    if (arena.flaw_of(piece).empty()) {
      arena.pieces.push_back(std::move(piece));
    }
  }
  return arena;
}

RC_GTEST_PROP(AnyArena, NothingIsNanOrInASolidOrOutsideTheRingAndEveryRoundEnds, (std::uint32_t number)) {
  static const Rules shipped = shipped_rules();
  Rules rules = shipped;
  const Seed seed{std::to_string(number)};
  Rng rng = Rng::stream(seed, "test");
  rules.tuning.rounds_to_win = rules.tuning.max_rounds = 1;
  rules.tuning.sudden_death_at = rules.tuning.ring_close_time = Seconds{8};
  rules.tuning.max_speed = Speed{rng.chance(0.3F) ? 100.F : 16.F};
  auto setup = make_setup(
      rules, seed, {{"mode", rng.chance(0.5F) ? "teams" : "brawl"}, {"seats", std::to_string(3 + rng.below(6))}});
  setup.own_arena = read_arena(write_arena(any_arena(rules, rng)));
  State state = start(rules, setup);
  std::vector<std::unique_ptr<TopBot>> bots;
  while (bots.size() < setup.builds.size()) {
    bots.push_back(make_bot(rules, rng.chance(0.7F) ? "random" : "greedy", {rng.next()}));
  }
  Sink unheard;
  while (!state.world.is_over) {
    for (std::size_t seat = 0; seat < bots.size(); ++seat) {
      state.world.seat = seat_at(seat);
      if (const std::optional<Command> command = bots[seat]->decide(rules, state.world)) {
        state.intents[seat] = std::get<Steer>(*command);
      }
    }
    tick(rules, state, unheard);
    // It refuses a top that is outside the ring or in a solid, and so one whose place is NaN.
    if (const Verdict verdict = validate(rules, state); verdict.refusal) {
      RC_FAIL(*verdict.refusal);
    }
    if (state.world.seconds(state.world.clock) > Seconds{120.1F}) {
      RC_FAIL("the round did not end");
    }
  }
  RC_ASSERT(std::ranges::all_of(state.world.tops,
                                [](const Top& top) { return std::isfinite(top.spin.value + length(top.velocity)); }));
}

}  // namespace
}  // namespace quarters::top
