#include "ui/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/locale/gnu_gettext.hpp>
#include <cctype>
#include <locale>

#include "kernel/text.hpp"

namespace quarters::ui {
namespace {

using Messages = boost::locale::message_format<char>;

struct Tongue {
  Language language = Language::en;
  std::locale locale = std::locale::classic();  ///< Owns the messages.
  const Messages* messages = nullptr;
};

Tongue& tongue() {
  static Tongue current;
  return current;
}

bool& is_stretched() {
  static bool is_on = false;
  return is_on;
}

/// Doubles letters, evenly, and leaves each `{blank}` whole.
std::string stretched(std::string_view pattern) {
  constexpr int percent_longer = 35;
  std::string text;
  int owed = 99;  // Rounds up, so that short words grow too.
  bool is_in_blank = false;
  for (const char letter : pattern) {
    is_in_blank = letter == '{' || (is_in_blank && letter != '}');
    text += letter;
    const bool is_wording = !is_in_blank && (letter == ' ' || std::isalpha(static_cast<unsigned char>(letter)) != 0);
    owed += is_wording ? percent_longer : 0;
    for (; owed >= 100 && !is_in_blank && letter >= 'a' && letter <= 'z'; owed -= 100) {
      text += letter;
    }
  }
  return text;
}

/// One pass, so that braces in a player's name stay as they are.
std::string fill_blanks(std::string_view pattern, const std::vector<Blank>& blanks) {
  const std::string longer = is_stretched() ? stretched(pattern) : "";
  pattern = is_stretched() ? longer : pattern;
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) {
      break;
    }
    const auto blank = std::ranges::find(blanks, pattern.substr(open + 1, close - open - 1), &Blank::name);
    text += pattern.substr(0, open);
    text += blank != blanks.end() ? blank->value : pattern.substr(open, close + 1 - open);
    pattern.remove_prefix(close + 1);
  }
  return text += pattern;
}

}  // namespace

std::string_view own_name(Language language) {
  switch (language) {
    case Language::en:
      break;
    case Language::zh_TW:
      return "繁體中文";
    case Language::zh_CN:
      return "简体中文";
  }
  return "English";
}

Language language_of(std::string_view locale) {
  if (!locale.starts_with("zh")) {
    return Language::en;
  }
  const auto names = [&](std::string_view region) { return locale.find(region) != std::string_view::npos; };
  return names("TW") || names("HK") || names("MO") || names("Hant") ? Language::zh_TW : Language::zh_CN;
}

void speak(Language language, const std::filesystem::path& folder) {
  tongue() = {.language = language};
  if (language == Language::en) {
    return;
  }
  // glibc's gettext would ignore the choice under LC_ALL=C; this does not.
  const std::vector<std::string_view> code = split(name_of(language), '_');
  boost::locale::gnu_gettext::messages_info info;
  info.language = code.front();
  info.country = code.back();
  info.encoding = "UTF-8";
  info.paths.push_back(folder.string());
  info.domains.emplace_back("quarters");
  tongue().locale = std::locale(std::locale::classic(), boost::locale::gnu_gettext::create_messages_facet<char>(info));
  tongue().messages = &std::use_facet<Messages>(tongue().locale);
}

Language spoken() { return tongue().language; }

void stretch_words(bool is_on) { is_stretched() = is_on; }

std::string tr(std::string_view english, std::initializer_list<Blank> blanks) {
  const Messages* messages = english.empty() ? nullptr : tongue().messages;
  const char* found = messages != nullptr ? messages->get(0, nullptr, std::string(english).c_str()) : nullptr;
  return fill_blanks(found != nullptr ? found : english, blanks);
}

std::string trn(std::string_view one, std::string_view many, std::int64_t count, std::initializer_list<Blank> blanks) {
  const Messages* messages = tongue().messages;
  const char* found =
      messages != nullptr ? messages->get(0, nullptr, std::string(one).c_str(), static_cast<int>(count)) : nullptr;
  const std::string_view english = count == 1 ? one : many;
  std::vector<Blank> all(blanks);
  all.emplace_back("count", count);
  return fill_blanks(found != nullptr ? found : english, all);
}

std::string refusal_text(std::string_view reason) { return capitalised(tr(reason)); }

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

std::string number(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", std::abs(value), decimals);
  if (decimals > 0) {
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
  }
  return value < 0 && text != "0" ? "−" + text : text;
}

std::string tenths(float value) { return fmt::format("{}{:.1f}", value < 0 ? "−" : "", std::abs(value)); }

std::string clock_text(Seconds time) {
  const auto whole = static_cast<std::int64_t>(time.value);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

}  // namespace quarters::ui
