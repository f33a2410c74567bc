// Statements with their values bound, so that no text is ever pasted into SQL.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace quarters::store {

struct Blob {
  std::string_view bytes;
};

template <class T>
void bind_value(SQLite::Statement& statement, int place, const T& value) {
  if constexpr (std::is_same_v<T, Blob>) {
    statement.bind(place, value.bytes.data(), static_cast<int>(value.bytes.size()));
  } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
    statement.bind(place, static_cast<std::int64_t>(value));
  } else {
    statement.bind(place, std::string(value));
  }
}

/// Calls `visit` with the statement at each row of the answer.
template <class Visit, class... Values>
void for_each_row(SQLite::Database& database, Visit visit, const char* sql, const Values&... values) {
  SQLite::Statement statement(database, sql);
  if constexpr (sizeof...(values) > 0) {
    int place = 0;
    (bind_value(statement, ++place, values), ...);
  }
  while (statement.executeStep()) {
    visit(statement);
  }
}

template <class... Values>
void execute(SQLite::Database& database, const char* sql, const Values&... values) {
  for_each_row(database, [](SQLite::Statement& /*row*/) {}, sql, values...);
}

inline std::string text_at(SQLite::Statement& row, int column) { return row.getColumn(column).getString(); }

}  // namespace quarters::store
