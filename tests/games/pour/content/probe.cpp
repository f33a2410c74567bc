#include "tests/games/pour/content/probe.hpp"

#include <cmath>

#include "games/pour/rules/chemistry.hpp"
#include "games/pour/rules/figures.hpp"
#include "games/pour/rules/layout.hpp"
#include "games/pour/rules/systems.hpp"

namespace quarters::pour {
namespace {

const Rules& shipped() { return shipped_rules(); }
int whole(double number) { return static_cast<int>(std::lround(number)); }
double usual(Stat stat) { return shipped().tuning.stats[stat]; }

template <class T>
std::size_t place_in(const Catalogue<T>& table, std::string_view id) {
  return table.find(id) != nullptr ? table.place_of(id) : throw std::out_of_range(std::string(id));
}

std::size_t kind_at(std::string_view id) { return place_in(shipped().kinds, id); }
std::size_t material_at(std::string_view id) { return place_in(shipped().materials, id); }
char glyph_named(std::string_view id) { return shipped().materials.entries[material_at(id)].spec.glyph.front(); }

sand::Cell cell_named(const sand::Chemistry& chemistry, std::string_view id) {
  return chemistry.cell_of(static_cast<sand::MaterialId>(material_at(id)));
}

int count_in(const sand::Rows& rows, char glyph, Well well) {
  int cells = 0;
  for (const std::string& row : rows) {
    cells += static_cast<int>(std::count(row.begin() + well.left, row.begin() + well.right, glyph));
  }
  return cells;
}

/// With four wells, and neither cups nor ramps.
Rules plain_rules() {
  Rules rules = shipped();
  rules.tuning.sample.wells = {4};
  rules.tuning.sample.cups = {0};
  rules.tuning.sample.ramps = {0};
  return rules;
}

Sample laid_out(const Rules& rules, const View& run, std::uint64_t seed = 0) {
  Rng rng{.counter = seed};
  return lay_out(rules, chemistry_of(rules), build_of(rules, run), run, rng);
}

double mean_depth(const View& run) {
  Rules rules = plain_rules();
  rules.tuning.sample.wells = {1};
  rules.deposits.entries = {{"pond", {.layers = {{{"water", material_at("water")}, 30}}}}};
  int depth = 0;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    depth += count_in(laid_out(rules, run, seed).rows, 'w', {0, 1});
  }
  return depth / 8.;
}

}  // namespace

Probe::Probe(Shelf shelf, const std::string& id) : shelf_(shelf), id_(id) {
  run_ = {.setup = make_setup(shipped(), Seed{"probe"}, {}), .dt = shipped().tuning.dt, .round = rounds_an_ante};
  run_.pile.assign(12, "fire");
  outcome_.depth = 1;
  *this = pours(shelf == Shelf::vials ? id : "fire");
  if (shelf == Shelf::catalysts) {
    run_.catalysts = {{.id = id}};
  } else if (shelf == Shelf::stakes) {
    run_.setup.stake = 1 + static_cast<int>(shipped().stakes.place_of(id));
  } else if (shelf == Shelf::decks || shelf == Shelf::beakers) {
    (shelf == Shelf::decks ? run_.setup.deck : run_.setup.beaker) = id;
  } else if (shelf == Shelf::bosses) {
    run_.bosses = {id};
  } else if (shelf != Shelf::vials) {
    (shelf == Shelf::upgrades ? run_.upgrades : run_.costs) = {id};
  }
}

Probe Probe::without() const {
  return changed([&](Probe& copy) {
    View& run = copy.run_;
    std::erase_if(run.catalysts, [&](const Catalyst& held) { return held.id == id_; });
    run.upgrades = run.costs = run.bosses = {};
    run.setup.deck = shipped().decks.entries.front().id;
    run.setup.beaker = shipped().beakers.entries.front().id;
    run.setup.stake = std::max(1, run.setup.stake - 1);
  });
}

double Probe::operator[](std::string_view figure) const {
  const std::vector<Fact> figures = figures_of(shipped().item(shelf_, id_));
  EXPECT_EQ(std::ranges::count(figures, figure, &Fact::name), 1) << figure;
  return value_of(figures, figure);
}

std::size_t Probe::slot() const {
  return static_cast<std::size_t>(std::ranges::find(run_.catalysts, id_, &Catalyst::id) - run_.catalysts.begin());
}

Probe Probe::reacts(std::string_view kind, double count) const {
  return changed([&](Probe& copy) { copy.outcome_.counts[kind_at(kind)] = whole(count); });
}

Probe Probe::tier(std::string_view kind, double reached) const {
  return reacts(kind, reached < 1 ? 0 : 1 + (usual(Stat::tier_step) * (reached - 1) * (reached - 1)));
}

Probe Probe::causes(std::string_view kind, std::string_view then) const {
  return reacts(kind).reacts(then).changed(
      [&](Probe& copy) { copy.outcome_.caused[kind_at(kind)] |= 1U << kind_at(then); });
}

Probe Probe::with(int Outcome::* measure, double value) const {
  return changed([&](Probe& copy) { copy.outcome_.*measure = whole(value); });
}

Probe Probe::breach() const {
  return changed([](Probe& copy) { copy.outcome_.is_breach = true; });
}

Probe Probe::leaves(std::string_view material, double cells) const {
  return changed([&](Probe& copy) { copy.outcome_.cells[material_at(material)] = whole(cells); });
}

Probe Probe::pours(std::string_view vial, double angle) const {
  return changed([&](Probe& copy) {
    const Entry<Item>& entry = shipped().vials.entries[place_in(shipped().vials, vial)];
    copy.outcome_.aim = {&entry, shipped().tuning.width / 2, Degrees{static_cast<float>(angle)}};
    copy.outcome_.material = load_of(build(), entry.spec).first;
  });
}

Probe Probe::lasts(double seconds) const { return with(&Outcome::ticks, seconds / static_cast<double>(run_.dt.value)); }

Probe Probe::on(Trigger trigger) const {
  return changed([&](Probe& copy) { copy.trigger_ = trigger; });
}

Probe Probe::charged(double charge) const {
  return changed([&](Probe& copy) { copy.run_.catalysts.at(slot()).charge = charge; });
}

Probe Probe::rich(double money) const {
  return changed([&](Probe& copy) { copy.run_.money = Money{whole(money)}; });
}

Probe Probe::hand(const Ids& vials) const {
  return changed([&](Probe& copy) { copy.run_.hand = vials; });
}

Probe Probe::pile(const Ids& vials) const {
  return changed([&](Probe& copy) { copy.run_.pile = vials; });
}

Probe Probe::discards(int left) const {
  return changed([&](Probe& copy) { copy.run_.discards_left = left; });
}

Probe Probe::after(const std::string& vial, std::string_view kind) const {
  return changed([&](Probe& copy) { copy.run_.pours.push_back({.vial = vial, .reactions = {{ShortText(kind), 1}}}); });
}

Probe Probe::between(const Ids& left, const Ids& right) const {
  return changed([&](Probe& copy) {
    std::vector<Catalyst>& held = copy.run_.catalysts;
    for (const std::string& id : left) {
      held.insert(held.end() - std::ssize(run_.catalysts), {.id = id, .value = Money{2}});
    }
    for (const std::string& id : right) {
      held.push_back({.id = id, .value = Money{2}});
    }
  });
}

Probe Probe::ante(int number) const {
  return changed([&](Probe& copy) { copy.run_.ante = number; });
}

Tally Probe::tally() const {
  const Outcome outcome = std::ranges::max(outcome_.counts) > 0 ? outcome_ : reacts("boil").outcome_;
  return trigger_ == Trigger::pour ? tally_of(shipped(), build(), run_, outcome)
                                   : Tally{.steps = steps_on(trigger_, shipped(), build(), run_)};
}

void Probe::gives(const Gains& wanted) const {
  Gains got;
  for (const Step& step : tally().steps) {
    if (step.origin != Origin::item || step.shelf != shelf_ || step.id.view() != id_) {
      continue;
    }
    const auto amount_if = [&](bool holds) { return holds ? step.amount : 0; };
    got.chips += amount_if(step.gain == Gain::chips);
    got.mult += amount_if(step.gain == Gain::mult);
    got.times *= step.gain == Gain::times ? step.amount : 1;
    got.money += amount_if(step.gain == Gain::money);
    got.charge += amount_if(step.gain == Gain::charge);
    got.fed_left += amount_if(step.gain == Gain::fed && step.target == step.slot - 1);
    got.fed_right += amount_if(step.gain == Gain::fed && step.target == step.slot + 1);
    got.studied += step.gain == Gain::level ? shipped().kinds.ids().at(static_cast<std::size_t>(step.target)) : "";
  }
  const auto numbers = [](const Gains& all) {
    return std::array{all.chips, all.mult, all.times, all.money, all.charge, all.fed_left, all.fed_right};
  };
  EXPECT_THAT(numbers(got), ::testing::Pointwise(::testing::DoubleNear(1e-9), numbers(wanted)));
  EXPECT_EQ(got.studied, wanted.studied);
}

void Probe::raises(Names kinds, double levels) const {
  for (const auto& [id, kind] : shipped().kinds.entries) {
    const double level = 1 + (std::ranges::count(kinds, id) > 0 ? levels : 0);
    EXPECT_EQ(reacts(id).tally().steps.at(0).amount, kind.chips * level) << id;
  }
}

void Probe::voids(Names kinds) const { raises(kinds, -1); }

void Probe::counts_as(std::string_view kind, Names others) const {
  double chips = shipped().kinds.find(kind)->chips;
  for (const std::string_view other : others) {
    chips += shipped().kinds.find(other)->chips;
    EXPECT_EQ(reacts(other).tally().steps.size(), 1);
  }
  EXPECT_EQ(tier(kind, 2).tally().chips, 2 * chips);
  EXPECT_EQ(tier(kind, 2).tally().mult, 1 + (static_cast<double>(others.size()) * usual(Stat::kind_mult)));
}

void Probe::makes_react(std::string_view material, Names others, std::string_view kind) const {
  const sand::Chemistry before = chemistry_of(shipped());
  const sand::Chemistry now = chemistry_of(shipped(), build().twist);
  for (const std::string_view other : others) {
    const auto* old = before.rule_for(cell_named(now, material), cell_named(now, other));
    sand::World world;
    fill(world.grid, {{glyph_named(material), glyph_named(other)}}, now);
    for (begin(world, now, 0); world.chain.links().size() == 1 && step(world, now);) {
    }
    EXPECT_GE(world.chain.count(static_cast<sand::Kind>(kind_at(kind))), 1) << other;
    EXPECT_TRUE(old == nullptr || world.reacted[old->reaction.id] == 0) << other;
  }
}

void Probe::sprinkles(std::string_view material, std::vector<double> heaps) const {
  const Tuning& tuning = shipped().tuning;
  const int third = tuning.width / 3;
  heaps.resize(3);
  Rng rng;
  for (int number = 0; number < 12; ++number) {
    Sample sample{empty_rows(tuning), {{0, third}, {third + 1, 2 * third}, {(2 * third) + 1, tuning.width}}};
    paint(sample.rows, {third, 0, third + 1, tuning.height}, glass_glyph);
    paint(sample.rows, {2 * third, 0, (2 * third) + 1, tuning.height}, glass_glyph);
    dress(shipped(), build(), sample, rng);
    std::vector<double> found(3);
    std::ranges::transform(sample.wells, found.begin(),
                           [&](Well well) { return count_in(sample.rows, glyph_named(material), well); });
    EXPECT_TRUE(std::ranges::is_permutation(found, heaps)) << sand::to_text(sample.rows);
  }
}

Bench Probe::poured_on(const sand::Rows& rows) const {
  Bench bench;
  bench.load(shipped(), build(), rows, {}, 0);
  bench.begin(outcome_.aim);
  return bench;
}

sand::Stream Probe::stream() const { return poured_on(empty_rows(shipped().tuning)).world().streams.front(); }

void Probe::follows_with(std::string_view material, double grains) const {
  const Bench bench = poured_on(empty_rows(shipped().tuning));
  ASSERT_EQ(bench.world().streams.size(), 2);
  EXPECT_EQ(bench.world().streams[1].middle.cell, cell_named(bench.chemistry(), material));
  EXPECT_EQ(bench.world().streams[1].left, grains);
}

void Probe::pours_as(std::string_view vial, std::string_view material) const {
  EXPECT_EQ(pours(vial).stream().middle.cell, cell_named(chemistry_of(shipped()), material));
  EXPECT_EQ(pours("oil").stream().middle.cell, cell_named(chemistry_of(shipped()), "oil"));
}

void Probe::scales_vials(double factor) const { EXPECT_NEAR(stream().left, without().stream().left * factor, 1); }

void Probe::scales_bursts(std::string_view reaction, double factor) const {
  const auto size_in = [&](const sand::Chemistry& chemistry) {
    const auto id_of = [](const sand::Chemistry::Rule& rule) { return rule.reaction.id; };
    return std::ranges::find(chemistry.rules(), place_in(shipped().reactions, reaction), id_of)->reaction.burst.size;
  };
  EXPECT_EQ(size_in(chemistry_of(shipped(), build().twist)), std::floor(size_in(chemistry_of(shipped())) * factor));
}

void Probe::scales_deposits(double factor) const {
  EXPECT_NEAR(mean_depth(run_), mean_depth(without().run_) * factor, 1);
}

void Probe::thickens_dividers(double cells) const {
  const std::vector<Well> between_them = laid_out(plain_rules(), run_).wells;
  EXPECT_EQ(between_them.at(1).left - between_them.at(0).right, usual(Stat::barrier) + cells);
}

void Probe::closes_the_neck(double share) const {
  const View run = dealt();
  const auto closed = static_cast<int>(share * run.width());
  EXPECT_EQ(std::ranges::count(run.beaker.front(), glass_glyph), 2 * closed);
  EXPECT_FALSE(allows(shipped(), run, command::Pour{0, closed - 1}).accepted());
  EXPECT_TRUE(allows(shipped(), run, command::Pour{0, closed}).accepted());
}

int Probe::wells() const { return static_cast<int>(laid_out(plain_rules(), run_).wells.size()); }

/// Whatever hangs above the dividers, seen from above.
int Probe::cups() const {
  const Tuning& tuning = shipped().tuning;
  sand::Rows rows = laid_out(plain_rules(), ante(shipped().antes()).run_).rows;
  rows.resize(static_cast<std::size_t>(tuning.height - (tuning.height * tuning.sample.divider_height[1] / 100)));
  const auto is_clear = [&](int x) { return count_in(rows, air_glyph, {x, x + 1}) == std::ssize(rows); };
  int count = 0;
  for (int x = 1; x < tuning.width; ++x) {
    count += is_clear(x - 1) && !is_clear(x) ? 1 : 0;
  }
  return count;
}

View Probe::started() const { return start(shipped(), run_.setup).run; }

View Probe::dealt() const {
  State state{.run = run_};
  Sink unheard;
  begin_round(shipped(), state, unheard);
  return state.run;
}

View Probe::won() const {
  State state{.run = run_};
  state.run.pours_left = 2;
  Sink unheard;
  after_pour(shipped(), state, unheard);
  return state.run;
}

double Probe::paid(Origin origin) const {
  double dollars = 0;
  for (const Step& step : won().pay) {
    dollars += step.origin == origin ? step.amount : 0;
  }
  return dollars;
}

void Probe::adds(double more, double (*measure)(const Probe&)) const {
  EXPECT_NE(more, 0);
  EXPECT_DOUBLE_EQ(measure(*this), measure(without()) + more);
}

/// Each is rounded by up to a fortieth.
void Probe::scales_targets(double factor) const {
  const double wanted = without().dealt().target * factor;
  EXPECT_NEAR(dealt().target, wanted, wanted / 20);
  EXPECT_GT(dealt().target, without().dealt().target);
}

void Probe::scales_prices(double factor) const {
  for (const Offer& offer : won().shop.offers) {
    const Item& item = shipped().item(shelf_of(offer.ware).value_or(Shelf::vials), offer.id);
    EXPECT_NEAR(offer.price.value, item.price.value * factor, 0.5);
  }
}

void Probe::scales_rares(double factor) const {
  const auto& rarities = shipped().tuning.rarities;
  const double rare = rarities[Rarity::rare].weight * without().build().stats[Stat::rare_odds] * factor;
  const double share = rare / (rare + rarities[Rarity::common].weight + rarities[Rarity::uncommon].weight);
  State state{.run = ante(shipped().antes()).run_};
  double catalysts = 0;
  double rares = 0;
  while (catalysts < 4'000) {
    state.run.shop = {};
    open_shop(shipped(), state);
    if (const Offer& first = state.run.shop.offers.front(); first.ware == Ware::catalyst) {
      ++catalysts;
      rares += shipped().item(Shelf::catalysts, first.id).rarity == Rarity::rare ? 1 : 0;
    }
  }
  EXPECT_NEAR(rares, catalysts * share, 4 * std::sqrt(catalysts * share));
}

}  // namespace quarters::pour
