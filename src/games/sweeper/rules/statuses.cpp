#include "games/sweeper/rules/statuses.hpp"

namespace quarters::sweeper {

void afflict(Statuses& statuses, const Ref& status, int stacks, bool is_fresh) {
  auto held = std::ranges::find(statuses, status.id, [](const Affliction& any) { return any.status.id; });
  if (held == statuses.end()) {
    held = statuses.insert(held, {.status = status});
  }
  add(held->stacks, stacks);
  add(held->fresh, is_fresh ? stacks : 0);
}

void decay(const Rules& rules, Statuses& statuses) {
  for (Affliction& held : statuses) {
    held.stacks -= std::min(spec_of(rules.statuses, held.status).decay, held.stacks - held.fresh);
    held.fresh = 0;
  }
  std::erase_if(statuses, [](const Affliction& held) { return held.stacks == 0; });
}

Health as_dealt(const Rules& rules, const Statuses& striker, Health blow) {
  std::int64_t power = blow.value;
  Percent share = whole;
  for (const Affliction& held : striker) {
    const StatusSpec& spec = spec_of(rules.statuses, held.status);
    power += std::int64_t{spec.power.value} * held.stacks;
    share += spec.dealt;
  }
  return scaled(Health{bounded(power)}, share);
}

Health as_taken(const Rules& rules, const Statuses& victim, Health blow) {
  Percent share = whole;
  for (const Affliction& held : victim) {
    share += spec_of(rules.statuses, held.status).taken;
  }
  return scaled(blow, share);
}

bool skips_turn(const Rules& rules, const Statuses& statuses) {
  return std::ranges::any_of(statuses,
                             [&](const Affliction& held) { return spec_of(rules.statuses, held.status).skips_turn; });
}

}  // namespace quarters::sweeper
