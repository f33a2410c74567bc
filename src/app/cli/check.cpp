// `quarters check`: validates every game's tables.
#include <fmt/core.h>

#include <ostream>

#include "app/cli/requests.hpp"
#include "app/registry.hpp"
#include "kernel/encode.hpp"
#include "kernel/error.hpp"
#include "kernel/json.hpp"
#include "lab/settings.hpp"

namespace quarters::app {
namespace {

struct TableReport {
  std::string_view game;
  bool ok = false;
  std::optional<std::string> tables;  ///< Their hash.
  std::vector<std::string> problems;
  QUARTERS_FIELDS(TableReport, game, ok, tables, problems)
};

TableReport check(std::string_view folder, const host::TableSources& sources) {
  TableReport finding{.game = folder};
  try {
    finding.tables = to_hex(folder == lab::settings_folder ? hash_of(lab::read_settings(sources))
                                                           : host::load_tables(registry().find(folder), sources)->hash);
    finding.ok = true;
  } catch (const Error& error) {
    for (const std::string_view line : split(error.what(), '\n')) {
      finding.problems.emplace_back(line);
    }
  }
  return finding;
}

}  // namespace

Exit check_tables(const SetupRequest& setup, const Console& console) {
  const host::TableSources sources = setup.sources();
  std::vector<TableReport> findings;
  for (const std::string_view folder : table_folders()) {
    const TableReport& finding = findings.emplace_back(check(folder, sources));
    for (const std::string& problem : finding.problems) {
      console.err << problem << '\n';
    }
    if (!console.json) {
      const std::size_t count = finding.problems.size();
      console.out << (finding.ok ? fmt::format("{}: the tables are valid\n", finding.game)
                                 : fmt::format("{}: {} problem{}\n", finding.game, count, count == 1 ? "" : "s"));
    }
  }
  if (console.json) {
    console.out << to_json(encode(findings)) << '\n';
  }
  return std::ranges::all_of(findings, &TableReport::ok) ? Exit::success : Exit::failure;
}

}  // namespace quarters::app
