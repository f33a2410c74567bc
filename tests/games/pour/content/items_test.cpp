// A worked case for each shipped item. Each says what the blurb says, in the item's own numbers.
#include <cmath>

#include "games/pour/rules/layout.hpp"
#include "games/pour/rules/systems.hpp"
#include "games/pour/rules/targets.hpp"
#include "tests/games/pour/content/probe.hpp"

namespace quarters::pour {
namespace {

using P = const Probe&;
using Cases = std::map<std::string, void (*)(P)>;

double base(Stat stat) { return shipped_rules().tuning.stats[stat]; }
double more(P p, std::string_view percent = "percent") { return 1 + (p[percent] / 100); }
double less(P p) { return 1 - (p["percent"] / 100); }

// Two neighbours to repeat: one gives chips for each kind, and the other mult for a round's first pour.
double palette_chips() { return Probe(Shelf::catalysts, "palette")["chips"]; }
double fuse_mult() { return Probe(Shelf::catalysts, "short_fuse")["mult"]; }
Probe flanked(P p) { return p.between({"palette"}, {"short_fuse"}); }

// What `Probe::adds` can measure.
double pours(P p) { return p.dealt().pours_left; }
double discards(P p) { return p.dealt().discards_left; }
double hand_size(P p) { return static_cast<double>(p.dealt().hand.size()); }
double wells(P p) { return p.wells(); }
double cups(P p) { return p.cups(); }
double money_at_first(P p) { return p.started().money.value; }
double boss_rules(P p) { return static_cast<double>(p.started().bosses.size()); }
double round_pay(P p) { return p.paid(Origin::round); }
double most_interest(P p) { return p.rich(1'000).paid(Origin::interest); }
double on_show(P p) { return static_cast<double>(p.won().shop.offers.size()); }
double reroll_cost(P p) { return reroll_price(shipped_rules(), p.won()).value; }
double mult_of_three_steps(P p) { return p.with(&Outcome::depth, 3).tally().mult; }

State shopping_for(P p, Ware ware, const std::string& id) {
  State state{.run = p.won()};
  state.run.phase = Phase::shop;
  state.run.picks.clear();
  state.run.shop.offers = {{.ware = ware, .id = id}};
  return state;
}

double picks(P p) {
  State state = shopping_for(p, Ware::pack, "vial_rack");
  Sink unheard;
  buy(shipped_rules(), state, 0, unheard);
  return static_cast<double>(state.run.picks.size());
}

double slots(P p) {
  View run = shopping_for(p, Ware::catalyst, "palette").run;
  while (allows(shipped_rules(), run, command::Buy{0}).accepted()) {
    run.catalysts.push_back({.id = "palette"});
  }
  return static_cast<double>(run.catalysts.size());
}

double ticks_upside_down(P p) {
  Bench bench = p.pours("sand").poured_on(empty_rows(shipped_rules().tuning));
  int ticks = 0;
  while (bench.step()) {
    ticks += bench.world().is_upside_down ? 1 : 0;
  }
  EXPECT_TRUE(bench.outcome().is_settled);
  EXPECT_EQ(bench.rows().front().find('s'), std::string::npos);
  return ticks;
}

sand::Rows dressed(P p, const sand::Rows& rows) {
  Sample sample{.rows = rows};
  Rng rng;
  dress(shipped_rules(), p.build(), sample, rng);
  return sample.rows;
}

void starts_with(P p, Names vials) {
  for (const std::string_view vial : vials) {
    EXPECT_TRUE(contains(p.started().deck(), vial)) << vial;
  }
}

// clang-format off
Cases combustion() { return {
  {"kindling", [](P p) { p.sprinkles("oil", {p["grains"]}); p.reacts("burn").gives({.chips = p["chips"]}); p.gives_nothing(); }},
  {"flint", [](P p) { p.follows_with("fire", p["grains"]); }},
  {"bellows", [](P p) { p.tier("burn", 2 * p["every"]).gives({.mult = 2 * p["mult"]}); p.tier("burn", p["every"] - 1).gives_nothing(); }},
  {"ash_tray", [](P p) { p.reacts("burn", 5 * p["every"]).gives({.chips = 5 * p["chips"]}); p.reacts("burn", p["every"] - 1).gives_nothing(); }},
  {"matchbook", [](P p) { p.hand({"fire", "oil", "witchfire"}).gives({.mult = 2 * p["mult"]}); p.hand({"lava"}).gives_nothing(); }},
  {"pilot_light", [](P p) { p.charged(2).reacts("burn").gives({.mult = 3 * p["mult"], .charge = 1}); p.charged(2).gives({.charge = -2}); }},
  {"backdraft", [](P p) { p.causes("burn", "boil").gives({.times = p["times"]}); p.causes("boil", "burn").gives_nothing(); }},
  {"fuse_wire", [](P p) { flanked(p).reacts("burn").gives({.mult = fuse_mult()}); flanked(p).gives_nothing(); }},
  {"firestorm", [](P p) { p.reacts("burn", p["at_least"]).gives({.times = p["times"]}); p.reacts("burn", p["at_least"] - 1).gives_nothing(); }},
  {"autoignition", [](P p) { p.makes_react("steam", {"oil", "wood", "coal", "tar", "vine"}, "burn"); p.raises({"burn"}, p["levels"]); }},
  {"phlogiston", [](P p) { p.makes_react("fire", {"water", "brine"}, "burn"); p.reacts("burn").gives({.times = p["times"]}); p.gives_nothing(); }},
}; }

Cases thermal() { return {
  {"kettle", [](P p) { p.pours_as("water", "hot_water"); p.reacts("melt").gives({.chips = p["chips"]}); p.gives_nothing(); }},
  {"cold_room", [](P p) { p.sprinkles("snow", {p["grains"]}); p.reacts("freeze").gives({.mult = p["mult"]}); p.gives_nothing(); }},
  {"steam_whistle", [](P p) { p.tier("boil", 3).gives({.chips = 3 * p["chips"]}); p.reacts("mix").gives_nothing(); }},
  {"meltwater", [](P p) { p.tier("melt", 2 * p["every"]).gives({.mult = 2 * p["mult"]}); p.tier("melt", p["every"] - 1).gives_nothing(); }},
  {"slow_cooker", [](P p) { p.lasts(3).gives({.chips = 3 * p["chips"]}); p.lasts(0.9).gives_nothing(); }},
  {"thermal_shock", [](P p) { p.causes("melt", "freeze").gives({.times = p["times"]}); p.causes("freeze", "melt").gives({.times = p["times"]}); p.reacts("melt").reacts("freeze").gives_nothing(); }},
  {"condenser", [](P p) { p.counts_as("boil", {"mix"}); }},
  {"heat_pump", [](P p) { flanked(p).tier("boil", p["at_least"]).gives({.fed_right = p["feed"]}); flanked(p).tier("boil", p["at_least"] - 1).gives_nothing(); }},
  {"superheater", [](P p) { p.makes_react("fire", {"ice", "snow"}, "melt"); p.reacts("melt").gives({.times = p["times"]}); p.gives_nothing(); }},
  {"cold_press", [](P p) { p.makes_react("snow", {"oil", "tar"}, "freeze"); p.raises({"freeze"}, p["levels"]); }},
}; }

Cases strata() { return {
  {"sand_glass", [](P p) { p.sprinkles("sand", {p["grains"]}); p.raises({"mix"}, p["levels"]); }},
  {"hot_plate", [](P p) { p.pours_as("sand", "hot_sand"); p.pours("sand").gives({.chips = p["chips"]}); p.pours("salt").gives_nothing(); }},
  {"silt_trap", [](P p) { p.leaves("mud", 9 * p["every"]).gives({.chips = 9 * p["chips"]}); p.leaves("sand", 90).gives_nothing(); }},
  {"core_sample", [](P p) { p.with(&Outcome::layers, 3).gives({.mult = 3 * p["mult"]}); p.gives_nothing(); }},
  {"sieve", [](P p) { p.pours("salt").gives({.mult = p["mult"]}); p.pours("water").gives_nothing(); }},
  {"sediment", [](P p) { p.charged(2).reacts("mix").gives({.chips = 3 * p["chips"], .charge = 1}); p.charged(2).gives({.chips = 2 * p["chips"]}); }},
  {"bedrock", [](P p) { p.between({}, {"palette", "short_fuse"}).with(&Outcome::layers, p["at_least"]).gives({.mult = fuse_mult()}); flanked(p).with(&Outcome::layers, p["at_least"] - 1).gives_nothing(); }},
  {"jeweller", [](P p) { p.tier("fuse", 3).gives({.times = 1 + (3 * p["times"])}); p.gives_nothing(); }},
  {"glazier", [](P p) { p.makes_react("fire", {"sand", "salt", "gravel"}, "fuse"); p.raises({"fuse"}, p["levels"]); }},
  {"asphalt", [](P p) { p.makes_react("oil", {"sand", "gravel", "salt"}, "mix"); p.reacts("mix").gives({.times = p["times"]}); p.gives_nothing(); }},
}; }

Cases demolition() { return {
  {"powder_horn", [](P p) { p.sprinkles("gunpowder", {p["grains"]}); }},
  {"shaped_charge", [](P p) { p.scales_bursts("detonate", more(p)); p.tier("shatter", 2).gives({.chips = 2 * p["chips"]}); p.gives_nothing(); }},
  {"salvage_yard", [](P p) { p.with(&Outcome::broken, 7 * p["every"]).gives({.chips = 7 * p["chips"]}); p.gives_nothing(); }},
  {"shockwave", [](P p) { p.with(&Outcome::blasts, 2 * p["every"]).gives({.mult = 2 * p["mult"]}); p.with(&Outcome::blasts, p["every"] - 1).gives_nothing(); }},
  {"short_fuse", [](P p) { p.gives({.mult = p["mult"]}); p.after("fire", "burn").gives_nothing(); }},
  {"breacher", [](P p) { p.breach().gives({.times = p["times"]}); p.with(&Outcome::broken, 9).gives_nothing(); }},
  {"flashpoint", [](P p) { p.counts_as("blast", {"melt"}); p.sprinkles("gunpowder", {p["grains"]}); }},
  {"wrecking_ball", [](P p) { p.charged(2).reacts("shatter").gives({.mult = 3 * p["mult"], .charge = 1}); p.gives_nothing(); }},
  {"dust_storm", [](P p) { p.makes_react("fire", {"sand", "salt"}, "blast"); p.raises({"blast"}, p["levels"]); }},
  {"daisy_chain", [](P p) { flanked(p).with(&Outcome::blasts, 3).gives({.chips = palette_chips(), .mult = fuse_mult()}); flanked(p).gives_nothing(); }},
  {"chain_reactor", [](P p) { p.with(&Outcome::depth, 3).gives({.times = 1 + (3 * p["times"])}); }},
}; }

Cases growth() { return {
  {"seed_packet", [](P p) { p.follows_with("seed", p["grains"]); }},
  {"trellis", [](P p) { p.sprinkles("seed", {p["grains"]}); p.scales_bursts("sprout", more(p)); }},
  {"harvest", [](P p) { p.tier("grow", 3).gives({.mult = 3 * p["mult"]}); p.gives_nothing(); }},
  {"watering_can", [](P p) { p.hand({"water", "oil"}).pile({"flood", "hot_water"}).gives({.chips = 3 * p["chips"]}); p.gives_nothing(); }},
  {"sapling", [](P p) { p.on(Trigger::round_won).gives({.charge = 1}); p.charged(2).gives({.chips = 2 * p["chips"]}); p.gives_nothing(); }},
  {"canopy", [](P p) { p.leaves("vine", 2 * p["every"]).gives({.times = 1 + (2 * p["times"])}); p.leaves("vine", p["every"] - 1).gives_nothing(); }},
  {"wildfire", [](P p) { p.causes("grow", "burn").gives({.times = p["times"]}); p.causes("mix", "grow").gives_nothing(); }},
  {"graft", [](P p) { flanked(p).on(Trigger::round_won).gives({.fed_left = p["feed"]}); p.on(Trigger::round_won).gives_nothing(); }},
  {"mangrove", [](P p) { p.makes_react("water", {"wood"}, "grow"); p.raises({"grow"}, p["levels"]); }},
  {"perennial", [](P p) { p.charged(2).reacts("grow").gives({.times = 1 + (3 * p["times"]), .charge = 1}); p.gives_nothing(); }},
  {"world_tree", [](P p) { flanked(p).on(Trigger::round_won).gives({.fed_left = p["feed"], .fed_right = p["feed"]}); flanked(p).gives_nothing(); }},
}; }

Cases corrosion() { return {
  {"acid_drop", [](P p) { p.follows_with("acid", p["grains"]); }},
  {"sour_salt", [](P p) { p.pours_as("salt", "acid"); }},
  {"etching_needle", [](P p) { p.tier("corrode", 3).gives({.chips = 3 * p["chips"]}); p.gives_nothing(); }},
  {"litmus", [](P p) { p.reacts("corrode").gives({.mult = p["mult"]}); p.gives_nothing(); }},
  {"verdigris", [](P p) { p.charged(2).gives({.mult = p["mult"] - (2 * p["mult2"])}); p.on(Trigger::round_won).gives({.charge = 1}); p.charged(99).gives_nothing(); }},
  {"drain_cleaner", [](P p) { p.with(&Outcome::broken, p["at_least"]).gives({.times = p["times"]}); p.with(&Outcome::broken, p["at_least"] - 1).gives_nothing(); }},
  {"fume_hood", [](P p) { p.counts_as("corrode", {"boil", "melt"}); p.follows_with("acid", p["grains"]); }},
  {"scrap_eater", [](P p) { p.on(Trigger::discard).gives({.charge = 1}); p.charged(2).gives({.mult = 2 * p["mult"]}); p.gives_nothing(); }},
  {"acid_rain", [](P p) { p.makes_react("steam", {"wood", "wax", "stone", "gravel", "iron"}, "corrode"); }},
  {"sea_spray", [](P p) { p.makes_react("brine", {"wood", "stone", "gravel", "sand", "coal"}, "corrode"); p.raises({"corrode"}, p["levels"]); }},
}; }

Cases economy() { return {
  {"prospector", [](P p) { p.sprinkles("ore", {p["grains"]}); p.reacts("refine").gives({.money = p["money"]}); p.gives_nothing(); }},
  {"savings_jar", [](P p) { p.adds(p["add"], most_interest); p.on(Trigger::round_won).gives({.money = p["money"]}); p.gives_nothing(); }},
  {"petty_cash", [](P p) { p.with(&Outcome::depth, p["at_least"]).gives({.money = p["money"]}); p.with(&Outcome::depth, p["at_least"] - 1).gives_nothing(); }},
  {"deposit_slip", [](P p) { p.discards(2).on(Trigger::round_won).gives({.money = 2 * p["money"]}); p.on(Trigger::round_won).gives_nothing(); }},
  {"ledger", [](P p) { p.rich(7).gives({.chips = 7 * p["chips"]}); p.gives_nothing(); }},
  {"appraiser", [](P p) { p.between({"flint", "palette"}, {"lens"}).gives({.mult = (2 + 2) * p["mult"]}); p.gives_nothing(); }},
  {"loyalty_card", [](P p) { p.on(Trigger::purchase).gives({.charge = 1}); p.charged(2).gives({.chips = 2 * p["chips"]}); p.gives_nothing(); }},
  {"gold_pan", [](P p) { p.counts_as("mix", {"refine"}); }},
  {"bullion", [](P p) { p.rich(3 * p["every"]).gives({.times = 1 + (3 * p["times"])}); p.rich(p["every"] - 1).gives_nothing(); }},
  {"midas_touch", [](P p) { p.makes_react("lava", {"gravel", "stone", "crystal"}, "refine"); p.tier("refine", 2 * p["every"]).gives({.money = 2 * p["money"]}); p.gives_nothing(); }},
  {"philosophers_stone", [](P p) { p.reacts("burn", 3).reacts("mix", 4).gives({.studied = "mix"}); }},
}; }

Cases variety() { return {
  {"lens", [](P p) { p.adds(1, [](P any) { return any.build().stats[Stat::preview]; }); p.gives({.mult = p["mult"]}); }},
  {"extra_shelf", [](P p) { p.adds(p["add"], cups); p.with(&Outcome::wells, 3).gives({.chips = 3 * p["chips"]}); }},
  {"wide_nozzle", [](P p) { EXPECT_EQ(p.stream().spread, std::round(base(Stat::spread) * p["mul"])); p.with(&Outcome::wells, p["at_least"]).gives({.mult = p["mult"]}); p.with(&Outcome::wells, p["at_least"] - 1).gives_nothing(); }},
  {"palette", [](P p) { p.reacts("burn", 50).reacts("mix").gives({.chips = 2 * p["chips"]}); }},
  {"trick_shot", [](P p) { p.pours("fire", -p["at_least"]).gives({.chips = p["chips"], .mult = p["mult"]}); p.pours("fire", p["at_least"] - 0.5).gives({.chips = p["chips"]}); }},
  {"novelty", [](P p) { p.after("fire", "burn").reacts("burn").reacts("mix").reacts("melt").gives({.mult = 2 * p["mult"]}); p.after("fire", "boil").gives_nothing(); }},
  {"domino", [](P p) { p.with(&Outcome::depth, p["at_least"]).gives({.times = p["times"]}); p.with(&Outcome::depth, p["at_least"] - 1).gives_nothing(); }},
  {"mediator", [](P p) { p.between({"flint", "bellows"}, {"lens", "sieve"}).gives({.mult = 3 * p["mult"]}); }},
  {"understudy", [](P p) { p.between({"short_fuse", "flint"}, {}).reacts("burn").reacts("boil").reacts("melt").reacts("mix").reacts("fuse").gives({.mult = fuse_mult()}); flanked(p).reacts("burn").gives_nothing(); }},
  {"mirror", [](P p) { flanked(p).gives({.chips = palette_chips()}); p.between({}, {"palette"}).gives_nothing(); }},
  {"grand_tour", [](P p) { p.with(&Outcome::wells, 3).gives({.times = 1 + (3 * p["times"])}); }},
  {"kaleidoscope", [](P p) { EXPECT_DOUBLE_EQ(mult_of_three_steps(p.reacts("burn").reacts("mix")), 1 + (p["mul"] * (base(Stat::kind_mult) + (2 * base(Stat::depth_mult))))); EXPECT_EQ(p.tally().mult, 1); }},
}; }

Cases enchanted_vials() { return {
  {"witchfire", [](P p) { p.gives({.mult = p["mult"]}); p.pours("fire").hand({"witchfire"}).gives_nothing(); }},
  {"oil", [](P p) { p.gives({.chips = p["chips"]}); }},
  {"thermite", [](P p) { p.gives({.times = p["times"]}); }},
  {"seed", [](P p) { p.gives({.chips = p["chips"]}); }},
  {"ore", [](P p) { p.gives({.chips = p["chips"]}); }},
  {"moonwater", [](P p) { p.gives({.chips = p["chips"]}); }},
  {"stardust", [](P p) { p.gives({.times = p["times"]}); }},
  {"dragons_blood", [](P p) { p.gives({.times = p["times"]}); }},
  {"lucky_salt", [](P p) { p.gives({.money = p["money"]}); }},
}; }

Cases upgrades() { return {
  {"steady_hand", [](P p) { p.adds(p["add"], pours); }},
  {"longer_rack", [](P p) { p.adds(p["add"], hand_size); p.adds(p["add2"], discards); }},
  {"spare_clamp", [](P p) { p.adds(p["add"], slots); }},
  {"tall_vials", [](P p) { p.scales_vials(more(p)); }},
  {"rich_samples", [](P p) { p.scales_deposits(more(p)); }},
  {"thin_walls", [](P p) { p.thickens_dividers(-p["add"]); p.breach().gives({.chips = p["chips"]}); p.gives_nothing(); }},
  {"hanging_cup", [](P p) { p.adds(p["add"], cups); p.adds(p["add2"], wells); }},
  {"fine_scales", [](P p) { EXPECT_EQ(p.reacts("mix", 1 + (16 * std::round(base(Stat::tier_step) * less(p)))).tally().steps.at(0).tier, 5); }},
  {"pyrology", [](P p) { p.raises({"burn", "blast", "shatter"}, p["levels"]); }},
  {"thermology", [](P p) { p.raises({"boil", "melt", "freeze"}, p["levels"]); }},
  {"geology", [](P p) { p.raises({"mix", "fuse", "grow", "corrode", "refine"}, p["levels"]); }},
  {"chain_theory", [](P p) { p.adds(2 * p["add"], mult_of_three_steps); }},
  {"trade_discount", [](P p) { p.scales_prices(less(p)); }},
  {"catalogue", [](P p) { p.adds(p["add"], on_show); p.adds(p["add2"], picks); }},
  {"connections", [](P p) { p.adds(-p["add"], reroll_cost); p.scales_rares(p["mul"]); }},
  {"research_grant", [](P p) { p.adds(p["add"], round_pay); }},
}; }

Cases bosses() { return {
  {"cold_snap", [](P p) { EXPECT_EQ(dressed(p, {"oo", "ww"}), (sand::Rows{"oo", "ii"})); p.pours_as("water", "water"); }},
  {"upside_down", [](P p) { p.adds(p["add"], ticks_upside_down); }},
  {"damp_squib", [](P p) { p.voids({"burn"}); }},
  {"tight_lid", [](P p) { p.voids({"boil", "melt"}); }},
  {"thimble", [](P p) { p.scales_vials(less(p)); }},
  {"bunker", [](P p) { p.thickens_dividers(p["add"]); }},
  {"drought", [](P p) { p.scales_deposits(less(p)); }},
  {"bottleneck", [](P p) { p.closes_the_neck(p["add"]); }},
  {"rationing", [](P p) { p.adds(-p["add"], pours); }},
  {"butterfingers", [](P p) { p.adds(-p["add"], hand_size); }},
  {"no_returns", [](P p) { p.adds(-base(Stat::discards), discards); }},
  {"saboteur", [](P p) { flanked(p).adds(-palette_chips(), [](P any) { return any.tally().chips; }); EXPECT_EQ(flanked(p).tally().mult, 1 + fuse_mult()); }},
  {"circuit_breaker", [](P p) { EXPECT_EQ(mult_of_three_steps(p.reacts("burn").reacts("mix")), 1 + base(Stat::kind_mult)); }},
  {"toll_booth", [](P p) { p.gives({.money = -p["money"]}); }},
  {"creature_of_habit", [](P p) { p.after("water", "mix").gives({.times = p["times"]}); p.after("witchfire", "burn").gives_nothing(); }},
  {"sandstorm", [](P p) { p.sprinkles("sand", {p["grains"], p["grains2"]}); }},
}; }

Cases stakes() { return {
  {"tin_stake", [](P p) { EXPECT_EQ(p.started().target, rounded_target(shipped_rules().targets.rounds[0])); }},
  {"copper_stake", [](P p) { p.scales_targets(more(p)); }},
  {"bronze_stake", [](P p) { p.scales_rares(less(p)); }},
  {"iron_stake", [](P p) { p.ante(8).scales_targets(std::pow(more(p), 7)); EXPECT_EQ(p.dealt().target, p.without().dealt().target); }},
  {"lead_stake", [](P p) { p.sprinkles("gravel", {p["grains"]}); }},
  {"silver_stake", [](P p) { p.scales_vials(less(p)); }},
  {"gold_stake", [](P p) { p.adds(-p["add"], on_show); }},
  {"platinum_stake", [](P p) { p.adds(p["add"], boss_rules); }},
  {"iridium_stake", [](P p) { p.adds(-2 * base(Stat::pour_pay), [](P any) { return any.paid(Origin::spare_pours); }); }},
}; }

Cases costs() { return {
  {"shaky_hands", [](P p) { p.adds(-p["add"], hand_size); }},
  {"great_expectations", [](P p) { p.scales_targets(more(p)); }},
  {"debt", [](P p) { EXPECT_EQ(most_interest(p), 0); p.adds(-p["add"], round_pay); }},
  {"exhaustion", [](P p) { p.adds(-p["add"], pours); }},
}; }

Cases beakers() { return {
  {"beaker", [](P p) { EXPECT_EQ(p.dealt().beaker.front().find(glass_glyph), std::string::npos); EXPECT_EQ(pours(p), base(Stat::pours)); }},
  {"flask", [](P p) { p.closes_the_neck(p["add"]); p.adds(p["add2"], pours); }},
  {"tube_rack", [](P p) { p.adds(p["add"], wells); }},
  {"basin", [](P p) { p.adds(-p["add"], wells); p.scales_vials(more(p)); }},
  {"crucible", [](P p) { p.thickens_dividers(-p["add"]); p.scales_deposits(less(p)); }},
  {"still", [](P p) { p.adds(p["add"], cups); p.adds(-p["add2"], discards); }},
}; }

Cases decks() { return {
  {"starter_set", [](P p) { starts_with(p, {"fire", "water", "sand", "oil"}); EXPECT_EQ(p.started().deck().size(), 12); }},
  {"arsonists_kit", [](P p) { starts_with(p, {"fire", "oil", "coal"}); p.adds(-p["add"], discards); }},
  {"gardeners_shed", [](P p) { starts_with(p, {"seed", "water"}); p.raises({"grow"}, p["levels"]); }},
  {"assayers_case", [](P p) { starts_with(p, {"acid", "ore"}); p.adds(p["add"], money_at_first); }},
  {"curiosity_cabinet", [](P p) { const Ids deck = p.started().deck(); EXPECT_EQ(std::ranges::adjacent_find(deck), deck.end()); p.adds(p["add"], hand_size); }},
}; }
// clang-format on

/// Fails for an item that has no case, and for a case that has no item.
void work_through(Shelf shelf, std::vector<Cases> lists) {
  Cases cases;
  for (Cases& list : lists) {
    cases.merge(list);
  }
  for (const auto& [id, item] : shipped_rules().shelf(shelf).entries) {
    SCOPED_TRACE(id);
    if (const auto found = cases.extract(id)) {
      found.mapped()(Probe(shelf, id));
    } else {
      EXPECT_TRUE(shelf == Shelf::vials && item.abilities.empty()) << "it has no worked case";
    }
  }
  for (const auto& [id, unused] : cases) {
    ADD_FAILURE() << id << " is not in the tables";
  }
}

TEST(EachItem, OfTheCatalystsDoesWhatItSays) {
  work_through(Shelf::catalysts,
               {combustion(), thermal(), strata(), demolition(), growth(), corrosion(), economy(), variety()});
}

TEST(EachItem, OfTheEnchantedVialsDoesWhatItSays) { work_through(Shelf::vials, {enchanted_vials()}); }
TEST(EachItem, OfTheUpgradesDoesWhatItSays) { work_through(Shelf::upgrades, {upgrades()}); }
TEST(EachItem, OfTheBossesDoesWhatItSays) { work_through(Shelf::bosses, {bosses()}); }
TEST(EachItem, OfTheStakesDoesWhatItSays) { work_through(Shelf::stakes, {stakes()}); }
TEST(EachItem, OfTheCostsDoesWhatItSays) { work_through(Shelf::costs, {costs()}); }
TEST(EachItem, OfTheBeakersDoesWhatItSays) { work_through(Shelf::beakers, {beakers()}); }
TEST(EachItem, OfTheDecksDoesWhatItSays) { work_through(Shelf::decks, {decks()}); }

TEST(Feeding, LastsAndAddsToTheNeighboursMult) {
  const Probe graft = flanked(Probe(Shelf::catalysts, "graft"));
  const View run = graft.won();
  EXPECT_EQ(run.catalysts[0].fed, graft["feed"]);
  const Outcome burn{.counts = {1}, .depth = 1};
  EXPECT_EQ(tally_of(shipped_rules(), graft.build(), run, burn).mult, 1 + graft["feed"] + fuse_mult());
}

}  // namespace
}  // namespace quarters::pour
