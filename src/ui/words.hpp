// Every word that a player reads goes through here, to be translated.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "kernel/fields.hpp"

namespace quarters::ui {

QUARTERS_ENUM(Language, en, zh_TW, zh_CN)  // NOLINT(readability-identifier-naming): the usual codes.

/// The language's name for itself.
std::string_view own_name(Language language);

/// The nearest that we have to a locale such as "zh_HK.UTF-8".
Language language_of(std::string_view locale);

/// Reads `<folder>/<language>/LC_MESSAGES/quarters.mo`. Whatever is not translated there stays in English.
void speak(Language language, const std::filesystem::path& folder);
Language spoken();
/// While this is on, every translation comes out 35% longer, as a wordier language's would.
void stretch_words(bool is_on);

/// What goes in place of `{name}`.
struct Blank {
  Blank(std::string_view key, std::string text) : name(key), value(std::move(text)) {}
  Blank(std::string_view key, std::int64_t count) : name(key), value(std::to_string(count)) {}

  std::string_view name;
  std::string value;
};

std::string tr(std::string_view english, std::initializer_list<Blank> blanks = {});

/// Chooses the plural form by `count`, which also fills `{count}`.
std::string trn(std::string_view one, std::string_view many, std::int64_t count,
                std::initializer_list<Blank> blanks = {});

/// Marks text for the translators where it is written, to be passed to `tr` later.
constexpr std::string_view to_tr(std::string_view english) { return english; }

/// The name of an entry, or its id if the table has lost it.
std::string name_in(const auto& table, std::string_view id) {
  const auto* spec = table.find(id);
  return spec != nullptr ? tr(spec->name) : std::string(id);
}

/// A rule's reason for a refusal, translated if the game's screens have marked it, and with a capital.
std::string refusal_text(std::string_view reason);
std::string capitalised(std::string text);

/// With at most that many decimals, no trailing zeros, and a true minus sign.
std::string number(double value, int decimals = 0);
inline std::string number(float value, int decimals = 0) { return number(static_cast<double>(value), decimals); }
/// With exactly one decimal, for a number that changes while it is read.
std::string tenths(float value);
/// As "1:05".
std::string clock_text(Seconds time);

}  // namespace quarters::ui
