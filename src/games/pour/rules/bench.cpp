#include "games/pour/rules/bench.hpp"

#include <bit>
#include "games/pour/rules/chemistry.hpp"

namespace quarters::pour {

void Bench::load(const Rules& rules, const Build& build, const sand::Rows& beaker, std::span<const Well> wells,
                 std::uint64_t seed) {
  rules_ = &rules;
  build_ = build;
  chemistry_ = chemistry_of(rules, build.twist);
  fill(beaker_, beaker, chemistry_);
  wells_.assign(wells.begin(), wells.end());
  seed_ = seed;
}

sand::Stream Bench::stream_of(std::size_t material, int grains, const Aim& aim) const {
  const sand::Cell cell = chemistry_.cell_of(static_cast<sand::MaterialId>(material));
  return {.middle = launch(cell, aim.x, aim.angle, rules_->tuning.stream_speed),
          .left = grains,
          .rate = rules_->tuning.stream_rate,
          .spread = build_.whole(Stat::spread)};
}

void Bench::begin(const Aim& aim) {
  aim_ = aim;
  world_.grid = beaker_;
  sand::begin(world_, chemistry_, seed_);
  const auto [material, grains] = load_of(build_, aim.vial->spec);
  world_.streams.push_back(stream_of(material, grains, aim));
  for (const change::Chaser* chaser : build_.chasers) {
    world_.streams.push_back(stream_of(chaser->material.at, chaser->grains, aim));
  }
  reversal_left_.reset();
  is_settled_ = false;
}

bool Bench::step() {
  is_settled_ = !sand::step(world_, chemistry_);
  // Reversed gravity starts once the vial has landed, and has a budget like all else that lifts matter.
  if (const int reversal = build_.whole(Stat::reversal); reversal > 0 && reversal_left_ != 0) {
    is_settled_ = false;
    if (reversal_left_ ? --*reversal_left_ == 0 : world_.streams.empty() && world_.grains.empty()) {
      turn_over(world_);
      reversal_left_ = reversal_left_.value_or(reversal);
    }
  }
  if (!is_settled_ && world_.ticks >= rules_->tuning.tick_cap) {
    halt(world_, chemistry_);
    return false;
  }
  return !is_settled_;
}

Outcome Bench::trial(const Aim& aim) {
  for (begin(aim); step();) {
  }
  return outcome();
}

Outcome Bench::outcome() const {
  Outcome outcome{.aim = aim_,
                  .material = load_of(build_, aim_.vial->spec).first,
                  .broken = world_.chain.broken(),
                  .blasts = static_cast<int>(world_.blasts.size()),
                  .ticks = world_.ticks,
                  .is_settled = is_settled_};
  for (std::size_t kind = 0; kind < rules_->kinds.entries.size(); ++kind) {
    outcome.counts[kind] = world_.chain.count(static_cast<sand::Kind>(kind));
    outcome.caused[kind] = world_.chain.caused_by(static_cast<sand::Kind>(kind));
  }
  trace_chain(outcome);
  survey_beaker(outcome);
  return outcome;
}

void Bench::trace_chain(Outcome& outcome) const {
  const std::vector<sand::Link>& links = world_.chain.links();
  const auto wells_of = [&](int left, int right) {
    std::uint32_t wells = 0;
    for (std::size_t at = 0; at < std::min<std::size_t>(wells_.size(), 32); ++at) {
      wells |= left < wells_[at].right && right >= wells_[at].left ? 1U << at : 0;
    }
    return wells;
  };
  std::uint32_t all = 0;
  for (const sand::Link& link : std::span(links).subspan(1)) {
    const sand::Link* root = &link;
    while (root->parent != sand::Tag{}) {
      root = &links[index(root->parent)];
    }
    const std::uint32_t reached = wells_of(link.left, link.right);
    const std::uint32_t with_its_start = reached | wells_of(root->first.x, root->first.x);
    outcome.is_breach = outcome.is_breach || (link.is_past_barrier && std::popcount(with_its_start) > 1);
    outcome.depth = std::max(outcome.depth, link.depth());
    all |= reached;
  }
  outcome.wells = std::popcount(all);
}

void Bench::survey_beaker(Outcome& outcome) const {
  const sand::Grid& grid = world_.grid;
  const sand::Cell air = chemistry_.air;
  sand::Chemistry::ByCell<int> counts{};
  std::array<std::uint64_t, sand::longest_side> in_column;  // NOLINT(*-member-init): only the used part is cleared.
  std::fill_n(in_column.begin(), grid.width(), 0);
  const std::uint64_t loose = (std::uint64_t{1} << index(chemistry_.first_solid)) - (std::uint64_t{2} << index(air));
  for (int y = grid.height() - 1; y >= 0; --y) {
    const sand::Cell* row = grid.cells() + grid.address({0, y});
    std::uint64_t in_row = 0;
    for (std::size_t x = 0; std::cmp_less(x, grid.width()); ++x) {
      if (row[x] != air) {
        ++counts[index(row[x])];
        in_column[x] |= std::uint64_t{1} << index(row[x]);
        in_row |= std::uint64_t{1} << index(row[x]);
      }
    }
    outcome.headroom = (in_row & loose) != 0 ? 0 : outcome.headroom + 1;
  }
  for (const std::uint64_t column : std::span(in_column).first(static_cast<std::size_t>(grid.width()))) {
    outcome.layers = std::max(outcome.layers, std::popcount(column & loose));
  }
  for (std::size_t cell = 0; cell < chemistry_.size(); ++cell) {
    outcome.cells[index(chemistry_.traits(static_cast<sand::Cell>(cell)).material)] = counts[cell];
  }
}

std::vector<sand::Spot> Bench::trajectory(const Aim& aim) const {
  sand::Grain grain = stream_of(load_of(build_, aim.vial->spec).first, 1, aim).middle;
  std::vector<sand::Spot> path{grain.spot()};
  for (bool is_flying = beaker_[grain.spot()] <= chemistry_.air; is_flying;) {
    is_flying = fly(beaker_, chemistry_, grain);
    path.push_back(grain.spot());
  }
  return path;
}

std::vector<std::size_t> Bench::touched(const Aim& aim) const {
  std::vector<std::size_t> materials;
  const sand::Cell poured = chemistry_.cell_of(static_cast<sand::MaterialId>(load_of(build_, aim.vial->spec).first));
  const auto meet = [&](sand::Spot spot) {
    const sand::Cell cell = beaker_[spot];
    const std::size_t material = index(chemistry_.traits(cell).material);
    if (cell != chemistry_.air && chemistry_.traits(cell).glyph != glass_glyph &&
        std::ranges::count(materials, material) == 0) {
      materials.push_back(material);
    }
  };
  // Down through whatever it would sink through.
  sand::Spot spot = trajectory(aim).back();
  meet({spot.x - 1, spot.y});
  meet({spot.x + 1, spot.y});
  do {
    ++spot.y;
    meet(spot);
  } while (chemistry_.sinks_through(poured, beaker_[spot]));
  return materials;
}

Aim aim_of(const Rules& rules, const View& seen, const command::Pour& pour) {
  return {
      .vial = &rules.vials.entries[rules.vials.place_of(nth(seen.hand, pour.vial))], .x = pour.x, .angle = pour.angle};
}

}  // namespace quarters::pour
