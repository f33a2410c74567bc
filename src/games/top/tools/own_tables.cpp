#include "games/top/tools/own_tables.hpp"

#include <fmt/core.h>

#include "games/top/meta/profile.hpp"
#include "kernel/decode.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/hash.hpp"
#include "kernel/json.hpp"
#include "store/sql.hpp"

namespace quarters::top {
namespace {

using store::execute;
using store::for_each_row;
using store::ProfileId;
using store::text_at;
using Row = SQLite::Statement;

std::string row_id(ProfileId profile, BuildId build) {
  return fmt::format("{}/{}", static_cast<int>(profile), static_cast<std::uint32_t>(build));
}

std::string_view kind_of(Slot slot, const Part& part) {
  if (slot == Slot::weapon_wheel) {
    return name_of(part.weapon_kind());
  }
  const bool has_hook = std::ranges::any_of(part.hooks.items, &std::optional<Hook>::has_value);
  return part.skill || has_hook ? "active" : "passive";
}

class GarageTables final : public store::GameTables {
 public:
  explicit GarageTables(Rules rules)
      : rules_(std::move(rules)), balance_version_(static_cast<std::uint32_t>(hash_of(rules_))) {}

  Value put(SQLite::Database& database, ProfileId profile, const Value& progress) const override {
    auto rest = decode<Profile>(progress);
    sync_parts(database);
    execute(database, "DELETE FROM tops WHERE profile = ?", profile);
    execute(database, "DELETE FROM parts WHERE profile = ?", profile);
    const Rules all = rules_.with(rest.own_parts);
    for (const OwnPart& own : std::exchange(rest.own_parts, {})) {
      insert_part(database, own.slot, fmt::format("{}/{}", static_cast<int>(profile), own.id), own.spec, profile);
    }
    execute(database, "DELETE FROM builds WHERE profile = ?", profile);
    for (const SavedBuild& build : std::exchange(rest.builds, {})) {
      const std::string id = row_id(profile, build.id);
      execute(database, "INSERT INTO builds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, build.parts[Slot::top],
              build.parts[Slot::weapon_wheel], build.parts[Slot::shaft], build.parts[Slot::chassis],
              build.parts[Slot::trait_screw], build.name, profile, build.id);
      cached_stats(database, all, id, build.parts);
    }
    execute(database, "DELETE FROM effective_cache WHERE build_id NOT IN (SELECT id FROM builds)");
    return encode(rest);
  }

  Value get(SQLite::Database& database, ProfileId profile, const Value& rest) const override {
    auto whole = decode<Profile>(rest);
    sync_parts(database);
    for_each_row(
        database,
        [&](Row& row) {
          whole.builds.push_back(
              {.id = BuildId{row.getColumn(0).getUInt()},
               .name = text_at(row, 1),
               .parts = {{text_at(row, 2), text_at(row, 3), text_at(row, 4), text_at(row, 5), text_at(row, 6)}}});
        },
        "SELECT number, note, top_id, weapon_id, shaft_id, chassis_id, screw_id FROM builds WHERE profile = ?"
        " ORDER BY number",
        profile);
    for_each_row(
        database,
        [&](Row& row) {
          whole.own_parts.push_back({.slot = decode<Slot>(Value{text_at(row, 0)}),
                                     .id = text_at(row, 1),
                                     .spec = decode<Part>(parse_json(text_at(row, 2)))});
        },
        "SELECT slot, substr(id, instr(id, '/') + 1), spec_json FROM"
        " (SELECT 'top' AS slot, id, spec_json, profile FROM tops UNION ALL SELECT slot, id, spec_json, profile FROM "
        "parts)"
        " WHERE profile = ? ORDER BY CAST(substr(id, instr(id, '/') + 2) AS INTEGER)",
        profile);
    const Rules all = rules_.with(whole.own_parts);
    for (SavedBuild& build : whole.builds) {
      build.stats = cached_stats(database, all, row_id(profile, build.id), build.parts);
    }
    if (whole.builds.empty()) {
      whole.builds = new_profile(rules_).builds;
    }
    return encode(whole);
  }

 private:
  void sync_parts(SQLite::Database& database) const {
    bool is_current = false;
    for_each_row(
        database, [&](Row& /*row*/) { is_current = true; },
        "SELECT 1 FROM tops WHERE profile IS NULL AND balance_version = ?", balance_version_);
    if (is_current) {
      return;
    }
    execute(database, "DELETE FROM tops WHERE profile IS NULL");
    execute(database, "DELETE FROM parts WHERE profile IS NULL");
    for (const Slot slot : all_of<Slot>()) {
      for (const auto& [id, part] : rules_.parts(slot).entries) {
        insert_part(database, slot, id, part, std::nullopt);
      }
    }
  }

  void insert_part(SQLite::Database& database, Slot slot, const std::string& id, const Part& part,
                   std::optional<ProfileId> owner) const {
    const int whose = owner ? static_cast<int>(*owner) : 0;
    if (slot == Slot::top) {
      execute(database, "INSERT INTO tops VALUES (?, ?, ?, ?, nullif(?, 0), ?)", id, to_json(encode(part.base)),
              part.skin.view(), balance_version_, whose, to_json(encode(part)));
    } else {
      execute(database, "INSERT INTO parts VALUES (?, ?, ?, ?, ?, nullif(?, 0))", id, name_of(slot),
              kind_of(slot, part), to_json(encode(part)), balance_version_, whose);
    }
  }

  /// Reads through the cache. A build with a part that is gone has no stats.
  std::optional<Stats> cached_stats(SQLite::Database& database, const Rules& all, const std::string& id,
                                    const Build& build) const {
    if (all.missing_part(build)) {
      return std::nullopt;
    }
    std::vector<Hash> inputs{hash_of(build), hash_of(rules_.tuning)};
    for (const Part* part : parts_of(all, build).items) {
      inputs.push_back(hash_of(*part));
    }
    const std::string hash = to_hex(hash_of(inputs));
    std::optional<Stats> stats;
    try {
      for_each_row(
          database, [&](Row& row) { stats = decode<Stats>(parse_json(text_at(row, 0))); },
          "SELECT effective_stats_json FROM effective_cache WHERE build_id = ? AND hash = ?", id, hash);
    } catch (const Error&) {
      stats.reset();  // A spoilt row is only a miss.
    }
    if (!stats) {
      stats = stats_of(all, build);
      execute(database, "REPLACE INTO effective_cache VALUES (?, ?, strftime('%s'), ?, ?)", id, to_json(encode(stats)),
              balance_version_, hash);
    }
    return stats;
  }

  Rules rules_;
  std::uint32_t balance_version_;
};

}  // namespace

std::shared_ptr<const store::GameTables> own_tables(const Rules& rules) {
  return std::make_shared<GarageTables>(rules);
}

}  // namespace quarters::top
