#include "games/mines/rules/rules.hpp"

#include "kernel/decoder.hpp"
#include "kernel/roster.hpp"

namespace quarters::mines {

void StandardSize::check(Complaints& complaints) const {
  if (const std::optional<std::string> reason = why_overfull(shape(), std::nullopt, 1)) {
    complaints.add("mines", *reason);
  }
}

void Tuning::check(Complaints& complaints) const {
  if (sizes.entries.empty()) {
    complaints.add("sizes", "needs at least one size");
  }
}

minefield::Request Tuning::request(Shape shape, std::optional<Spot> first_click) const {
  return {.shape = shape,
          .first_click = first_click,
          .demands = {.logic = shape.size.area() <= counting_up_to ? logic : std::min(logic, minefield::Logic::pair)},
          .budget = generator_steps};
}

void Rules::check(Complaints& complaints) const { require_usual_bot(bots, complaints); }

}  // namespace quarters::mines
