#include "tests/formats/keys.hpp"

#include <fmt/core.h>

#include "app/cabinet/settings.hpp"
#include "games/mines/game.hpp"
#include "games/pong/game.hpp"
#include "games/pour/game.hpp"
#include "games/sweeper/game.hpp"
#include "games/top/game.hpp"
#include "host/replay.hpp"
#include "kernel/decode.hpp"
#include "lab/compare.hpp"
#include "lab/tune.hpp"

namespace quarters::testing {
namespace {

template <class T>
void list_keys(Keys& keys, const std::string& path, const T& usual, Limit limit = {});

template <class T>
void list_fields(Keys& keys, const std::string& path, const T& usual) {
  keys[path].kind = "table";
  for_each_field(usual, [&](std::string_view name, const auto& member, Limit limit) {
    const std::string inner = fmt::format("{}.{}", path, name);
    list_keys(keys, inner, member, limit);
    if (!detail::may_be_absent(member, limit)) {
      keys[inner].fallback = "required";
    }
  });
}

template <class... Alternatives>
void list_alternatives(Keys& keys, const std::string& path, const std::variant<Alternatives...>& usual) {
  keys[path] = {"choice", "", std::string(std::array{Alternatives::type...}[usual.index()])};
  (list_fields(keys, fmt::format("{}<{}>", path, Alternatives::type), Alternatives{}), ...);
}

template <class T>
KeyShape shape_of_scalar(const T& usual, Limit limit) {
  if constexpr (std::is_same_v<T, Value>) {
    return {"any"};
  } else if constexpr (std::is_same_v<T, bool>) {
    return {"flag", "", usual ? "true" : "false"};
  } else if constexpr (NamedEnum<T>) {
    return {"name", join(enum_names(usual), " "), std::string(name_of(usual))};
  } else if constexpr (std::is_enum_v<T>) {
    return shape_of_scalar(static_cast<std::underlying_type_t<T>>(usual), limit);
  } else if constexpr (std::is_same_v<T, std::uint64_t>) {
    return {"digits", "", std::to_string(usual)};
  } else if constexpr (std::is_arithmetic_v<T>) {
    limit = std::is_integral_v<T> ? detail::fitting<T>(limit) : limit;
    return {std::is_integral_v<T> ? "whole" : "number",
            fmt::format("{}{} {}", limit.excludes_low ? ">" : "", limit.low, limit.high), fmt::format("{}", +usual)};
  } else if constexpr (std::is_same_v<T, Axis>) {
    return shape_of_scalar(usual.position(), within(-1, 1));
  } else if constexpr (std::is_same_v<T, Ref>) {
    return {"text", "", usual.id};
  } else if constexpr (std::is_same_v<T, ShortText>) {
    return {"text", "", std::string(usual.view())};
  } else {
    return {"text", "", usual};
  }
}

template <class T>
void list_keys(Keys& keys, const std::string& path, const T& usual, Limit limit) {
  if constexpr (is_a<T, Quantity>) {
    list_keys(keys, path, usual.value, limit);
  } else if constexpr (is_a<T, std::optional>) {
    list_keys(keys, path, usual.value_or(typename T::value_type{}), limit);
    keys[path].fallback = usual ? keys[path].fallback : "null";
  } else if constexpr (is_a<T, std::vector>) {
    keys[path] = {"list", "", std::to_string(usual.size())};
    list_keys(keys, path + "[]", typename T::value_type{}, limit);
  } else if constexpr (is_array<T>) {
    keys[path].kind = fmt::format("list of {}", usual.size());
    for (std::size_t at = 0; at < usual.size(); ++at) {
      list_keys(keys, fmt::format("{}[{}]", path, at), usual[at], limit);
    }
  } else if constexpr (is_a<T, Catalogue>) {
    keys[path].kind = "table";
    list_keys(keys, path + ".ID", decltype(usual.entries.front().spec){});
  } else if constexpr (is_a<T, std::variant>) {
    list_alternatives(keys, path, usual);
  } else if constexpr (HasFields<T> || std::is_same_v<T, Vec2>) {
    list_fields(keys, path, usual);
  } else {
    keys[path] = shape_of_scalar(usual, limit);
  }
}

template <class... Games>
void list_games(Keys& keys) {
  const auto list = [&]<class G>(G /*game*/) {
    const std::string id(G::info.id);
    list_keys(keys, id + ":tables", typename G::Rules{});
    list_keys(keys, id + ":setup", typename G::Setup{});
    list_keys(keys, id + ":state", typename G::State{});
    list_keys(keys, id + ":profile", typename G::Profile{});
    list_keys(keys, id + ":command", typename G::Command{});
    list_keys(keys, id + ":event", typename G::Event{});
    list_keys(keys, id + ":view", typename G::View{});
  };
  (list(Games{}), ...);
}

bool still_allows(const KeyShape& old, const KeyShape& now) {
  const std::vector<std::string_view> before = split(old.allowed, ' ');
  const std::vector<std::string_view> after = split(now.allowed, ' ');
  if (old.kind != "whole" && old.kind != "number") {
    return std::ranges::all_of(before, [&](std::string_view name) { return std::ranges::count(after, name) > 0; });
  }
  const auto end = [](std::string_view text) {
    const bool is_left_out = text.starts_with('>');
    return std::pair(std::stod(std::string(text.substr(is_left_out ? 1 : 0))), is_left_out);
  };
  return end(after.front()) <= end(before.front()) && end(after.back()) >= end(before.back());
}

}  // namespace

Keys todays_keys() {
  Keys keys;
  list_games<top::CyberTop, pour::PourDecisions, sweeper::DungeonSweeper, pong::Pong, mines::Classic>(keys);
  list_keys(keys, "save", host::Snapshot{});
  list_keys(keys, "replay", host::Replay{});
  list_keys(keys, "record", store::Result{});
  list_keys(keys, "settings", app::Settings{});
  list_keys(keys, "lab:tables", lab::Settings{});
  list_keys(keys, "lab:summary", lab::Findings{});
  list_keys(keys, "lab:compare", lab::Comparison{});
  list_keys(keys, "lab:tune", lab::Tuned{});
  return keys;
}

std::string to_text(const Keys& keys) {
  std::string text;
  for (const auto& [path, key] : keys) {
    text += std::string(trim(fmt::format("{}\t{}\t{}\t{}", path, key.kind, key.allowed, key.fallback))) + '\n';
  }
  return text;
}

Keys read_keys(std::string_view text) {
  Keys keys;
  for (const std::string_view line : split(trim(text), '\n')) {
    std::vector<std::string_view> parts = split(line, '\t');
    parts.resize(4);
    keys[std::string(parts[0])] = {std::string(parts[1]), std::string(parts[2]), std::string(parts[3])};
  }
  return keys;
}

std::string breaks_between(const Keys& old, const Keys& now) {
  std::string breaks;
  for (const auto& [path, was] : old) {
    const auto kept = now.find(path);
    if (kept == now.end() || kept->second.kind != was.kind) {
      breaks += fmt::format("{} is no longer a {}\n", path, was.kind);
    } else if (!still_allows(was, kept->second)) {
      breaks += fmt::format("{} allows less\n", path);
    } else if (was.fallback != "required" && kept->second.fallback != was.fallback) {
      breaks += fmt::format("{} has another default\n", path);
    }
  }
  for (const auto& [path, key] : now) {
    if (key.fallback == "required" && !old.contains(path) && old.contains(path.substr(0, path.rfind('.')))) {
      breaks += fmt::format("{} is new, and has no default\n", path);
    }
  }
  return breaks;
}

}  // namespace quarters::testing
