#include "games/pour/rules/figures.hpp"

#include <cmath>

#include "kernel/overloaded.hpp"

namespace quarters::pour {
namespace {

/// A second figure of one name is `name2`, and so on.
class Figures {
 public:
  void add(std::string_view name, std::optional<double> value) {
    if (value) {
      const int number = ++counts_[std::string(name)];
      list.push_back({std::string(name) + (number > 1 ? std::to_string(number) : ""), std::abs(*value)});
    }
  }

  void add_factor(std::optional<double> factor) {
    add("mul", factor);
    add("percent", factor ? std::optional((*factor - 1) * 100) : std::nullopt);
  }

  void add(const std::optional<Gauge>& gauge) {
    if (gauge) {
      add("at_least", gauge->at_least);
      add("at_most", gauge->at_most);
      add("every", gauge->every);
    }
  }

  std::vector<Fact> list;

 private:
  std::map<std::string, int> counts_;
};

}  // namespace

std::vector<Fact> figures_of(const Item& item) {
  Figures figures;
  for (const Ability& ability : item.abilities) {
    figures.add(ability.condition);
    figures.add(ability.per);
    std::visit(
        [&](const auto& effect) {
          if constexpr (requires { effect.amount; }) {
            figures.add(effect.type, effect.amount);
          }
        },
        ability.effect);
  }
  for (const Change& any : item.changes) {
    match(
        any,
        [&](const change::Adjust& adjust) {
          figures.add("add", adjust.add);
          figures.add_factor(adjust.mul);
        },
        [&](const change::Worth& worth) { figures.add_factor(worth.mul); },
        [&](const change::Level& level) { figures.add("levels", level.add); },
        [&](const change::Sprinkle& sprinkle) { figures.add("grains", sprinkle.grains); },
        [&](const change::Chaser& chaser) { figures.add("grains", chaser.grains); }, [](const change::Enable&) {},
        [](const change::CountAs&) {}, [](const change::Turn&) {});
  }
  return std::move(figures.list);
}

}  // namespace quarters::pour
