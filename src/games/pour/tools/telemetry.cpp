#include "games/pour/tools/telemetry.hpp"

#include "kernel/encode.hpp"

namespace quarters::pour {
namespace {

/// Adds a line with those of its fields, if the event is one of these.
template <class Wanted>
void log_if(const Event& any, std::string_view name, std::initializer_list<std::string_view> keys,
            std::vector<Value>& lines) {
  if (const auto* wanted = std::get_if<Wanted>(&any)) {
    const Value whole = encode(*wanted);
    Value& line = lines.emplace_back(Value::object());
    line.add("event", encode(name));
    for (const std::string_view key : keys) {
      line.add(key, *whole.find(key));
    }
  }
}

}  // namespace

std::vector<Value> telemetry_of(const Profile& profile, std::span<const Event> events) {
  std::vector<Value> lines;
  for (const Event& any : profile.keeps_telemetry ? events : std::span<const Event>()) {
    log_if<event::RunStarted>(any, "run_start", {"deck", "beaker", "stake"}, lines);
    log_if<event::Scored>(any, "pour", {"vial", "x", "angle", "reactions", "score"}, lines);
    log_if<event::ShopLeft>(any, "shop", {"offered", "bought", "rerolls"}, lines);
    log_if<event::RunEnded>(any, "run_end", {"won", "ante", "cause", "build"}, lines);
  }
  return lines;
}

}  // namespace quarters::pour
