// For a game's checks across its tables: complaints under a dotted path, and the linking of each `Ref`.
#pragma once

#include <fmt/core.h>

#include "kernel/decoder.hpp"
#include "kernel/text.hpp"

namespace quarters {

class Inspector {
 public:
  Inspector(Complaints& complaints, int& count, std::string path)
      : complaints_(complaints), count_(count), path_(std::move(path)) {}

  [[nodiscard]] Inspector in(const auto& key) const {
    return {complaints_, count_, fmt::format("{}{}{}", path_, path_.empty() ? "" : ".", key)};
  }

  void complain(std::string_view message) const {
    complaints_.add(path_, message);
    ++count_;
  }

  void expect(bool holds, std::string_view key, std::string_view message) const {
    if (!holds) {
      in(key).complain(message);
    }
  }

 private:
  Complaints& complaints_;
  int& count_;
  std::string path_;
};

template <class T>
void link(const Inspector& key, Ref& ref, const Catalogue<T>& table) {
  ref.at = table.place_of(ref.id);
  if (ref.at == table.entries.size()) {
    key.complain(unknown_among(ref.id, table.ids()));
  }
}

template <class T>
void link(const Inspector& key, std::optional<Ref>& ref, const Catalogue<T>& table) {
  if (ref) {
    link(key, *ref, table);
  }
}

template <class T, class Visit>
void for_each_in(const Inspector& key, std::vector<T>& list, Visit visit) {
  for (std::size_t at = 0; at < list.size(); ++at) {
    visit(key.in(at), list[at]);
  }
}

}  // namespace quarters
