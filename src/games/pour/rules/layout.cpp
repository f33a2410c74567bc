#include "games/pour/rules/layout.hpp"

#include "kernel/lottery.hpp"

namespace quarters::pour {
namespace {

constexpr int narrowest_well = 9;
/// What is left free at the top of a well, so that a vial has room.
constexpr int well_headroom = 12;
constexpr int cup_depth = 9;
constexpr int cup_wall = 2;

using Layers = std::span<const Layer>;

class Draughtsman {
 public:
  Draughtsman(const Rules& rules, const sand::Chemistry& chemistry, const Build& build, const View& seen, Rng& rng)
      : rules_(rules),
        chemistry_(chemistry),
        build_(build),
        seen_(seen),
        rng_(rng),
        sample_{.rows = empty_rows(rules.tuning)} {}

  Sample draw() && {
    const SampleTuning& tuning = rules_.tuning.sample;
    place_wells(by_ante(tuning.wells) + build_.whole(Stat::wells));
    choose_deposits();
    for (std::size_t at = 0; at < plans_.size(); ++at) {
      fill_well(at);
    }
    for (std::size_t at = 0; at + 1 < plans_.size(); ++at) {
      raise_divider(at);
    }
    hang_fittings(by_ante(tuning.cups) + build_.whole(Stat::cups), by_ante(tuning.ramps) + build_.whole(Stat::ramps));
    narrow_the_neck();
    return std::move(sample_);
  }

 private:
  /// Rows count from the top.
  struct WellPlan {
    Layers layers;
    int floor = 0;
    int surface = 0;
    int rim = 0;  ///< These two are of the divider on its right.
    bool is_firebreak = false;
  };

  [[nodiscard]] int width() const { return rules_.tuning.width; }
  [[nodiscard]] int height() const { return rules_.tuning.height; }
  [[nodiscard]] int thickness() const { return std::max(1, build_.whole(Stat::barrier)); }
  [[nodiscard]] sand::Cell cell_of(const Layer& layer) const { return chemistry_.cell_of(material_id(layer.material)); }
  [[nodiscard]] char glyph_of(const Layer& layer) const { return chemistry_.traits(cell_of(layer)).glyph; }
  [[nodiscard]] int by_ante(const std::vector<int>& list) const {
    return list[std::min(static_cast<std::size_t>(seen_.ante), list.size()) - 1];
  }
  int between(int low, int high) {
    return low + static_cast<int>(rng_.below(static_cast<std::uint64_t>(std::max(0, high - low)) + 1));
  }
  int between(std::array<int, 2> range) { return between(range[0], range[1]); }

  void place_wells(int wanted) {
    const int count = std::clamp(wanted, 1, (width() + thickness()) / (narrowest_well + thickness()));
    const int usual = (width() - ((count - 1) * thickness())) / count;
    const int play = std::min(usual - narrowest_well, usual / 3) / 2;
    const auto [lowest, highest] = rules_.tuning.sample.divider_height;
    for (int at = 1, left = 0; at <= count; ++at) {
      const int right = at == count ? width() : (at * (usual + thickness())) - thickness() + between(-play, play);
      sample_.wells.push_back({left, right});
      WellPlan& plan = plans_.emplace_back();
      plan.floor =
          height() - std::max(0, between(-rules_.tuning.sample.floor_rise / 2, rules_.tuning.sample.floor_rise));
      plan.rim = at == count ? 0 : height() - (height() * between(lowest, highest) / 100);
      const bool follows_a_barrier =
          at > 1 ? !plans_[plans_.size() - 2].is_firebreak : count % 2 == 1 && rng_.chance(0.5F);
      plan.is_firebreak = follows_a_barrier && rng_.chance(rules_.tuning.sample.firebreak_chance);
      left = right + thickness();
    }
  }

  /// Whether anything in one would react with anything in the other, or with what a fire in the other would make.
  [[nodiscard]] bool is_lively(Layers one, Layers other) const {
    return std::ranges::any_of(
        one, [&](const Layer& layer) { return threatens(other, cell_of(layer)) || touches(other, cell_of(layer)); });
  }

  [[nodiscard]] bool touches(Layers layers, sand::Cell cell) const {
    return std::ranges::any_of(
        layers, [&](const Layer& layer) { return chemistry_.rule_for(cell_of(layer), cell) != nullptr; });
  }

  /// Whether these layers can feed a reaction that spreads by itself, and that would attack this cell.
  [[nodiscard]] bool threatens(Layers layers, sand::Cell cell) const {
    return std::ranges::any_of(chemistry_.rules(), [&](const sand::Chemistry::Rule& rule) {
      const bool is_fed =
          std::ranges::any_of(layers, [&](const Layer& layer) { return cell_of(layer) == rule.from[1]; });
      const bool shatters =
          rule.reaction.burst.every > 0 && !rule.reaction.burst.stalk && chemistry_.traits(cell).rubble;
      const sand::Chemistry::Rule* attack = chemistry_.rule_for(rule.into[1], cell);
      const bool spreads = rule.into[0] == rule.into[1] && chemistry_.is_gas(rule.into[1]);
      return is_fed && (shatters || (spreads && attack != nullptr && attack->into[1] != chemistry_.air &&
                                     attack->into[0] != chemistry_.air));
    });
  }

  Layers draw_deposit(Layers beside, bool must_be_loose) {
    const auto* drawn = draw_lot(rng_, rules_.deposits.entries, [&](const Entry<DepositSpec>& entry) {
      const Layers layers = entry.spec.layers;
      const bool is_used =
          std::ranges::any_of(plans_, [&](const WellPlan& plan) { return plan.layers.data() == layers.data(); });
      if (!is_in_play(rules_, seen_.setup, seen_.ante, entry.spec) || is_used ||
          (must_be_loose && !chemistry_.is_loose(cell_of(layers.back())))) {
        return 0;
      }
      const bool is_a_match = is_lively(layers, beside) || is_lively(beside, layers);

      return entry.spec.weight * (is_a_match ? rules_.tuning.sample.lively_neighbour : 1) *
             (entry.spec.from_ante == seen_.ante ? rules_.tuning.sample.newcomer : 1);
    });
    return drawn != nullptr ? Layers(drawn->spec.layers) : Layers();
  }

  void choose_deposits() {
    for (std::size_t at = 0; at < plans_.size(); ++at) {
      plans_[at].layers =
          draw_deposit(at > 0 && !plans_[at - 1].is_firebreak ? plans_[at - 1].layers : Layers(), false);
    }
  }

  /// The glyph of a barrier that can stand between these two.
  char draw_barrier(Layers one, Layers other) {
    const auto* drawn = draw_lot(rng_, rules_.materials.entries, [&](const Entry<MaterialSpec>& entry) {
      const sand::Cell cell = chemistry_.cell_of(entry.spec.glyph.front()).value_or(sand::wall);
      if (entry.spec.barrier == 0 || !seen_.setup.has(entry.spec.archetype) || touches(one, cell) ||
          touches(other, cell)) {
        return 0;
      }
      return entry.spec.barrier *
             (threatens(one, cell) || threatens(other, cell) ? rules_.tuning.sample.breakable_barrier : 1);
    });
    return drawn != nullptr ? drawn->spec.glyph.front() : glass_glyph;
  }

  void fill_well(std::size_t at) {
    WellPlan& plan = plans_[at];
    const Well well = sample_.wells[at];
    const int brim = std::max(plan.rim, at > 0 ? plans_[at - 1].rim : 0) + well_headroom;
    paint(sample_.rows, {well.left, plan.floor, well.right, height()}, glass_glyph);
    plan.surface = plan.floor;
    for (const Layer& layer : plan.layers) {
      const double scale = chemistry_.is_solid(cell_of(layer)) ? 1 : build_.stats[Stat::deposits];
      const int depth = std::max(2, static_cast<int>(layer.depth * scale * between(rules_.tuning.sample.depth) / 100));
      const int room = (plan.surface - brim) - (3 * static_cast<int>(&plan.layers.back() - &layer));
      const int top = plan.surface - std::clamp(room, 0, depth);
      paint(sample_.rows, {well.left, top, well.right, plan.surface}, glyph_of(layer));
      plan.surface = top;
    }
    if (!plan.layers.empty() && chemistry_.is_loose(cell_of(plan.layers.back())) &&
        !chemistry_.is_liquid(cell_of(plan.layers.back()))) {
      const int peak = between(well.left, well.right - 1);
      const int rise = between(rules_.tuning.sample.heap);
      for (int row = 0; row < rise; ++row) {
        const int half = (rise - row) * 3 / 2;
        paint(sample_.rows,
              {std::max(well.left, peak - half), plan.surface - row - 1, std::min(well.right, peak + half),
               plan.surface - row},
              glyph_of(plan.layers.back()));
      }
    }
  }

  /// Glass, with a panel of something weaker where the deposits lie against it.
  void raise_divider(std::size_t at) {
    const WellPlan& left = plans_[at];
    const WellPlan& right = plans_[at + 1];
    const Box divider{sample_.wells[at].right, left.rim, sample_.wells[at + 1].left, height()};
    paint(sample_.rows, divider, glass_glyph);
    if (left.is_firebreak) {
      return;
    }
    const int top = std::max(divider.top + 3, std::min(left.surface, right.surface) - between(4, 9));
    paint(sample_.rows, {divider.left, top, divider.right, std::min(left.floor, right.floor)},
          draw_barrier(left.layers, right.layers));
  }

  /// Each gets a stretch of the beaker's width to itself.
  void hang_fittings(int cups, int ramps) {
    std::vector<std::uint8_t> is_cup(static_cast<std::size_t>(std::max(0, cups)), 1);
    is_cup.resize(
        static_cast<std::size_t>(std::min(std::max(0, cups) + std::max(0, ramps), rules_.tuning.sample.most_fittings)),
        0);
    rng_.shuffle(std::span(is_cup));
    const int lowest = height() - (height() * rules_.tuning.sample.divider_height[1] / 100) - 8;
    for (std::size_t at = 0; at < is_cup.size(); ++at) {
      const int stretch = width() / static_cast<int>(is_cup.size());
      const int size = std::min(stretch - 6, between(rules_.tuning.sample.fitting_size));
      const int left = (stretch * static_cast<int>(at)) + between(3, stretch - size - 3);
      const int bottom = lowest - between(0, lowest / 4);
      if (is_cup[at] != 0) {
        hang_cup({left, bottom - cup_depth - cup_wall, left + size, bottom});
      } else {
        hang_ramp({left, bottom - (size * 2 / 3), left + (size * 2 / 3), bottom});
      }
    }
  }

  void hang_cup(Box cup) {
    const auto under =
        std::ranges::find_if(sample_.wells, [&](const Well& well) { return well.right >= (cup.left + cup.right) / 2; });
    const Layers below = plans_[static_cast<std::size_t>(under - sample_.wells.begin())].layers;
    if (const Layers drawn = draw_deposit(below, true); !drawn.empty()) {
      paint(sample_.rows, cup, draw_barrier(drawn.last(1), {}));
      const Box inside{cup.left + cup_wall, cup.top, cup.right - cup_wall, cup.bottom - cup_wall};
      paint(sample_.rows, inside, air_glyph);
      paint(sample_.rows, {inside.left, inside.top + 2, inside.right, inside.bottom}, glyph_of(drawn.back()));
    }
  }

  void hang_ramp(Box ramp) {
    const bool falls_right = rng_.chance(0.5F);
    for (int y = ramp.top; y < ramp.bottom; ++y) {
      const int x = falls_right ? ramp.left + (y - ramp.top) : ramp.right - (y - ramp.top);
      paint(sample_.rows, {x, y, x + 1, y + 3}, glass_glyph);
    }
  }

  void narrow_the_neck() {
    const int closed = build_.mouth(width()).first;
    for (int y = 0; y < closed; ++y) {
      paint(sample_.rows, {0, y, closed - y, y + 1}, glass_glyph);
      paint(sample_.rows, {width() - closed + y, y, width(), y + 1}, glass_glyph);
    }
  }

  const Rules& rules_;
  const sand::Chemistry& chemistry_;
  const Build& build_;
  const View& seen_;
  Rng& rng_;
  Sample sample_;
  std::vector<WellPlan> plans_;
};

}  // namespace

sand::Rows empty_rows(const Tuning& tuning) {
  sand::Rows rows(static_cast<std::size_t>(tuning.height),
                  std::string(static_cast<std::size_t>(tuning.width), air_glyph));
  return rows;
}

void paint(sand::Rows& rows, Box box, char glyph) {
  for (int y = std::max(0, box.top); y < std::min(box.bottom, static_cast<int>(rows.size())); ++y) {
    std::string& row = rows[static_cast<std::size_t>(y)];
    for (int x = std::max(0, box.left); x < std::min(box.right, static_cast<int>(row.size())); ++x) {
      row[static_cast<std::size_t>(x)] = glyph;
    }
  }
}

Sample lay_out(const Rules& rules, const sand::Chemistry& chemistry, const Build& build, const View& seen, Rng& rng) {
  return Draughtsman(rules, chemistry, build, seen, rng).draw();
}

}  // namespace quarters::pour
