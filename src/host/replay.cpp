#include "host/replay.hpp"

#include <algorithm>

#include "host/container.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"

namespace quarters::host {
namespace {

constexpr std::size_t pulse_digits = 4;

std::string pulse_of(Hash hash) { return to_hex(hash).substr(0, pulse_digits); }

/// Whether the checkpoint falls between the entry before it and the entry after it.
bool fits_entries(const Checkpoint& checkpoint, const std::vector<ReplayEntry>& entries) {
  const std::size_t count = checkpoint.entries;
  return count <= entries.size() && (count == 0 || tick_of(entries[count - 1]) <= checkpoint.tick) &&
         (count == entries.size() || checkpoint.tick <= tick_of(entries[count]));
}

}  // namespace

Ticks tick_of(const ReplayEntry& entry) {
  return std::visit([](const auto& held) { return held.tick; }, entry);
}

void Replay::check(Complaints& complaints) const {
  if (checkpoints.empty() || checkpoints.front().entries != 0) {
    complaints.add("checkpoints", "the replay has no starting state");
    return;
  }
  if (!std::ranges::is_sorted(entries, {}, tick_of) || (!entries.empty() && tick_of(entries.back()) > end_tick)) {
    complaints.add("entries", "they are out of order");
  }
  const auto fits = [&](const Checkpoint& point) { return fits_entries(point, entries) && point.tick <= end_tick; };
  if (!std::ranges::all_of(checkpoints, fits) ||
      !std::ranges::is_sorted(checkpoints, {}, [&](const Checkpoint& point) { return step_of(point); })) {
    complaints.add("checkpoints", "they are out of order");
  }
  const std::int64_t steps = (end_tick - checkpoints.front().tick).value + std::ssize(entries);
  if (pulse.size() % pulse_digits != 0 || length() != Step{steps}) {
    complaints.add("pulse", "it does not cover the replay");
  }
}

Step Replay::length() const { return Step{static_cast<std::int64_t>(pulse.size() / pulse_digits)}; }

Step Replay::step_of(const Checkpoint& checkpoint) const {
  return Step{(checkpoint.tick - checkpoints.front().tick).value + checkpoint.entries};
}

const Value& Replay::tables_after(std::size_t entry_count) const {
  for (std::size_t at = entry_count; at > 0; --at) {
    if (const auto* reload = std::get_if<ReloadEntry>(&entries[at - 1])) {
      return reload->tables;
    }
  }
  return tables;
}

Milliseconds Replay::time_played() const {
  for (std::size_t at = entries.size(); at > 0; --at) {
    if (const auto* command = std::get_if<CommandEntry>(&entries[at - 1])) {
      return command->played;
    }
  }
  return {};
}

Replay Replay::cut(Step steps, std::size_t entry_count) const {
  Replay start = *this;
  start.entries.resize(entry_count);
  std::erase_if(start.checkpoints, [&](const Checkpoint& checkpoint) { return step_of(checkpoint) > steps; });
  start.pulse.resize(static_cast<std::size_t>(steps.value) * pulse_digits);
  return start;
}

void Replay::add_pulse(Hash hash) { pulse += pulse_of(hash); }

bool Replay::matches_pulse(Step step, Hash hash) const {
  return pulse.compare(static_cast<std::size_t>(step.value) * pulse_digits, pulse_digits, pulse_of(hash)) == 0;
}

std::string pack(const Replay& replay) { return pack(FileKind::replay, encode(replay)); }

Replay unpack_replay(std::string_view bytes) { return decode<Replay>(unpack(FileKind::replay, bytes)); }

}  // namespace quarters::host
