#include "ui/text_prompt.hpp"

#include <array>

#include "kernel/text.hpp"
#include "ui/dialogs.hpp"
#include "ui/hints.hpp"
#include "ui/words.hpp"

namespace quarters::ui {
namespace {

constexpr std::array<std::string_view, 4> plain_keys{"1234567890-", "qwertyuiop=", "asdfghjkl:/", "zxcvbnm_.,'"};
constexpr std::array<std::string_view, 4> shifted_keys{"!@#$%^&*()+", "QWERTYUIOP~", "ASDFGHJKL;?", "ZXCVBNM_<>\""};

}  // namespace

TextPrompt::Progress TextPrompt::show(Ui& ui) {
  const Ui::Modal modal(ui, "prompt");
  Rect inside = dialog_card(ui, 680, 428, title_);
  const Rect field = inside.cut_top(52, 8);
  ui.want_text(field);
  read_keyboard(ui);
  draw_field(ui, field);
  ui.canvas.paragraph(inside.cut_top(44, 8), refusal_.empty() ? help_ : refusal_,
                      {.font = theme::small, .colour = refusal_.empty() ? theme::muted : theme::harm});
  const Rect answers = inside.cut_bottom(theme::control_height, 20);
  draw_keys(ui, inside);
  draw_hints(ui, menu_hints(ui, tr("Select"), tr("Cancel")));
  const bool is_done = button(ui, "ok", answers.column(0, 2, 12), {.label = tr("OK"), .is_primary = true});
  if (button(ui, "cancel", answers.column(1, 2, 12), {.label = tr("Cancel")}) || ui.take(Intent::back)) {
    return Progress::cancelled;
  }
  return is_done || ui.take(Intent::pause) ? Progress::done : Progress::open;
}

std::optional<std::string> answer_of(Ui& ui, std::optional<TextPrompt>& prompt) {
  if (!prompt) {
    return std::nullopt;
  }
  const TextPrompt::Progress progress = prompt->show(ui);
  std::optional<std::string> text =
      progress == TextPrompt::Progress::done ? std::optional(prompt->text()) : std::nullopt;
  if (progress != TextPrompt::Progress::open) {
    prompt.reset();
  }
  return text;
}

void TextPrompt::read_keyboard(Ui& ui) {
  const bool has_control = ui.devices.is_control_held();
  if (const auto* typed = ui.event<input::Typed>()) {
    draft_ = typed->is_draft ? typed->text : "";
    if (!typed->is_draft) {
      type(typed->text);
    }
  } else if (!draft_.empty() && ui.event<input::KeyChanged>() != nullptr) {
    // An input method that dies never withdraws its draft, which would then hold the keyboard for ever.
    if (ui.take(Key::escape)) {
      draft_.clear();
    }
    ui.use_up_event();  // Enter, Escape and the rest are the input method's while it composes.
  } else if (has_control && ui.take(Key::v)) {
    type(trim(ui.services.paste()));
  } else if (has_control && ui.take(Key::a)) {
    is_selected_ = true;
  } else if (ui.take(Key::backspace)) {
    erase();
  } else {
    return;
  }
  ui.focus("ok");  // So that Enter ends the typing, wherever the pointer was left.
}

void TextPrompt::draw_field(Ui& ui, Rect area) const {
  Canvas& canvas = ui.canvas;
  canvas.box(area, {.fill = theme::ink, .edge = refusal_.empty() ? ui.accent.faded(0.6F) : theme::harm, .corner = 10});
  const std::string kept = is_selected_ && !draft_.empty() ? "" : text_;
  const Rect taken = canvas.label(area.inset(16, 0), kept + draft_, {.font = theme::lead});
  if (!draft_.empty()) {
    const float start = std::max(taken.x, taken.right() - canvas.width_of(draft_, theme::lead));
    canvas.line({start, taken.bottom()}, {taken.right(), taken.bottom()}, 2, ui.accent);
  } else if (is_selected_ && !text_.empty()) {
    canvas.box(taken.inset(-3, -2), {.fill = ui.accent.faded(0.25F), .corner = 4});
  } else {
    canvas.line({taken.right() + 2, area.y + 14}, {taken.right() + 2, area.bottom() - 14}, 2, ui.accent);
  }
}

void TextPrompt::draw_keys(Ui& ui, Rect area) {
  for (std::size_t row = 0; row < plain_keys.size(); ++row) {
    const std::string_view letters = (is_shifted_ ? shifted_keys : plain_keys)[row];
    for (std::size_t at = 0; at < letters.size(); ++at) {
      const std::string letter(1, letters[at]);
      if (button(ui, std::string("key.") + plain_keys[row][at], area.row(row, 5, 6).column(at, letters.size(), 6),
                 {.label = letter})) {
        type(letter);
      }
    }
  }
  const Rect last = area.row(4, 5, 6);
  if (button(ui, "shift", last.column(0, 4, 6), {.label = is_shifted_ ? "abc" : "ABC"})) {
    is_shifted_ = !is_shifted_;
  }
  if (button(ui, "space", last.column(1, 4, 6), {.label = tr("Space")})) {
    type(" ");
  }
  if (button(ui, "erase", last.column(2, 4, 6), {.label = tr("Erase")})) {
    erase();
  }
  if (button(ui, "paste", last.column(3, 4, 6), {.label = tr("Paste")})) {
    type(trim(ui.services.paste()));
  }
}

void TextPrompt::type(std::string_view more) {
  if (more.empty() || !is_utf8(more)) {
    return;
  }
  std::string whole = (std::exchange(is_selected_, false) ? "" : text_) + std::string(more);
  std::erase_if(whole, [](unsigned char byte) { return byte < ' '; });
  text_ = first_characters(whole, most_characters_);
  refusal_ = text_ == whole ? ""
                            : trn("There is room for {count} character.", "There is room for {count} characters.",
                                  static_cast<std::int64_t>(most_characters_));
}

void TextPrompt::erase() {
  const std::size_t count = std::exchange(is_selected_, false) ? 0 : count_characters(text_);
  text_.resize(first_characters(text_, count - std::min<std::size_t>(count, 1)).size());
  refusal_.clear();
}

}  // namespace quarters::ui
