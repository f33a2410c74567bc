#include "platform/desk.hpp"

#include <array>

#include "ui/words.hpp"

namespace quarters::platform {
namespace {

constexpr auto short_names =
    std::to_array<std::pair<ui::Key, std::string_view>>({{ui::Key::up, "↑"},
                                                         {ui::Key::down, "↓"},
                                                         {ui::Key::left, "←"},
                                                         {ui::Key::right, "→"},
                                                         {ui::Key::enter, "Enter"},
                                                         {ui::Key::left_shift, "Shift"},
                                                         {ui::Key::right_shift, ui::to_tr("Right Shift")},
                                                         {ui::Key::space, ui::to_tr("Space")}});

}  // namespace

std::string Desk::key_name(ui::Key key) {
  for (const auto& [named, name] : short_names) {
    if (named == key) {
      return ui::tr(name);
    }
  }
  if (static_cast<int>(key) >= SDL_NUM_SCANCODES) {
    return "?";
  }
  const auto position = static_cast<SDL_Scancode>(key);
  const std::string printed = SDL_WasInit(SDL_INIT_VIDEO) != 0 ? SDL_GetKeyName(SDL_GetKeyFromScancode(position)) : "";
  return printed.empty() ? SDL_GetScancodeName(position) : printed;
}

std::string Desk::paste() {
  const Handle<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

void Desk::copy(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

std::string system_locale() {
  const Handle<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
  if (!locales || locales->language == nullptr) {
    return "";
  }
  return fmt::format("{}_{}", locales->language, locales->country != nullptr ? locales->country : "");
}

}  // namespace quarters::platform
