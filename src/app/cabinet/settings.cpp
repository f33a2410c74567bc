#include "app/cabinet/settings.hpp"

#include "kernel/decode.hpp"
#include "kernel/error.hpp"

namespace quarters::app {
namespace {

/// Copies each member of `stored` into `part`, which lies within `whole`, unless that makes the whole unreadable.
void adopt(const Value::Object& stored, Value& part, const Value& whole, std::vector<std::string>& problems) {
  for (const Member& member : stored) {
    const auto* inner = member.value.as<Value::Object>();
    part.add(member.key, inner != nullptr ? Value::object() : member.value);
    try {
      decode<Settings>(whole);
    } catch (const Error& error) {
      part.as<Value::Object>()->pop_back();
      problems.push_back(ui::tr("A setting was reset: {cause}", {{"cause", error.what()}}));
      continue;
    }
    if (inner != nullptr) {
      adopt(*inner, *part.find(member.key), whole, problems);
    }
  }
}

}  // namespace

Settings read_settings(const Value& stored, std::vector<std::string>& problems) {
  Value readable = Value::object();
  adopt(*stored.as<Value::Object>(), readable, readable, problems);
  return decode<Settings>(readable);
}

}  // namespace quarters::app
