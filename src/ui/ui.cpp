#include "ui/ui.hpp"

#include "ui/chimes.hpp"

namespace quarters::ui {
namespace {

constexpr Seconds glow_time{0.12F};
constexpr Seconds tip_delay{0.45F};
constexpr float widest_tip = 340;

bool types_a_character(const InputEvent* event) {
  const auto* change = std::get_if<input::KeyChanged>(event);
  return change != nullptr && (change->key < Key::enter || change->key == Key::space);
}

}  // namespace

Ui::Modal::Modal(Ui& ui, std::string_view name, float dimming)
    : ui_(ui), outer_(ui.scope_), layer_(ui.canvas, Layer::modal) {
  ui.enter(outer_ + "/" + std::string(name));
  // Far past the canvas, to cover a window of any shape.
  ui.canvas.box(whole_canvas.inset(-4000), {.fill = theme::ink.faded(dimming), .corner = 0});
}

void Ui::begin(const InputEvent* event, Seconds time) {
  event_ = event;
  elapsed_ = time;
  has_pointed_ = has_pointed_ || std::get_if<input::PointerMoved>(event) != nullptr;
  intent_ = event != nullptr ? devices.feed(*event) : devices.wait(time);
  if (std::exchange(text_field_, std::nullopt) && types_a_character(event)) {
    intent_.reset();
  }
  canvas.clear(to_float(preferences.text_percent) / 100);
  enter("");
}

void Ui::enter(std::string_view scope) {
  scope_ = scope;
  last_scope_ = scope;
  stops_.clear();
  tip_.reset();
}

void Ui::forget(std::string_view scope) {
  std::erase_if(focus_, [&](const auto& entry) { return entry.first.starts_with(scope); });
}

void Ui::end() {
  if (last_scope_ != active_) {
    // A modal that has closed opens afresh next time.
    forget(last_scope_ + "/");
    active_ = last_scope_;
    pressed_.clear();
    glows_.clear();
    has_pointed_ = false;
    intent_.reset();
  }
  if (const auto* change = std::get_if<input::PointerChanged>(event_); change != nullptr && !change->is_down) {
    pressed_.clear();
  }
  move_focus();
  show_tip();
  event_ = nullptr;
}

std::string_view Ui::focused() const {
  const auto found = focus_.find(active_);
  return found != focus_.end() ? std::string_view(found->second) : std::string_view();
}

Response Ui::widget(std::string_view id, Rect area, const Behaviour& behaviour) {
  Response response;
  if (!behaviour.is_enabled) {
    tip(area, behaviour.tip);
    return response;
  }
  if (scope_ == last_scope_) {
    stops_.push_back({.id = std::string(id), .area = area, .is_default = behaviour.is_default});
  }
  if (!has_input()) {
    return response;
  }
  follow_pointer(id, area, response);
  response.focused = focused() == id;
  response.glow = ease_glow(id, response.focused);
  if (!response.focused) {
    return response;
  }
  response.activated = response.clicked || take(Intent::accept);
  if (behaviour.slides) {
    response.slid = take_step(Intent::left, Intent::right);
  }
  if (!behaviour.tip.empty() && (devices.in_use() != Device::pointer || area.contains(devices.pointer()))) {
    tip_ = {.area = area, .text = behaviour.tip};
  }
  return response;
}

void Ui::follow_pointer(std::string_view id, Rect area, Response& response) {
  const bool is_over = area.contains(devices.pointer());
  const auto* change = event<input::PointerChanged>();
  const bool is_primary = change != nullptr && change->is_primary();
  if (is_primary && change->is_down && is_over) {
    pressed_ = id;
    focus(id);
  }
  if (event<input::PointerMoved>() != nullptr && is_over && pressed_.empty()) {
    focus(id);
  }
  if (pressed_ == id) {
    response.press = devices.pointer();
    response.clicked = is_primary && !change->is_down && is_over;
  }
}

float Ui::ease_glow(std::string_view id, bool focused) {
  const auto found = glows_.find(id);
  if (found == glows_.end()) {
    return focused ? glows_.emplace(id, 0.5F).first->second : 0;
  }
  const float change = preferences.reduced_motion ? 1 : elapsed_ / glow_time;
  found->second = std::clamp(found->second + (focused ? change : -change), 0.F, 1.F);
  return found->second;
}

void Ui::tip(Rect area, std::string text) {
  if (has_input() && has_pointed_ && !text.empty() && devices.in_use() == Device::pointer &&
      area.contains(devices.pointer())) {
    tip_ = {.area = area, .text = std::move(text)};
  }
}

bool Ui::take(Intent intent) {
  if (!has_input() || intent_ != intent) {
    return false;
  }
  use_up_event();
  return true;
}

bool Ui::take(Key key) {
  const auto* change = event<input::KeyChanged>();
  if (change == nullptr || change->key != key || !change->is_down) {
    return false;
  }
  use_up_event();
  return true;
}

bool Ui::take(PadButton button) {
  const auto* change = event<input::PadChanged>();
  if (change == nullptr || change->button != button || !change->is_down) {
    return false;
  }
  use_up_event();
  return true;
}

bool Ui::take(const Shortcut& shortcut) {
  const Shortcut bound = as_bound(shortcut, preferences.shortcuts);
  return (bound.key && take(*bound.key)) || (bound.button && take(*bound.button));
}

void Ui::use_up_event() {
  event_ = nullptr;
  intent_.reset();
}

void Ui::move_focus() {
  if (stops_.empty()) {
    return;
  }
  const auto from = std::ranges::find(stops_, focused(), &Stop::id);
  if (from == stops_.end()) {
    const auto chosen = std::ranges::find_if(stops_.rbegin(), stops_.rend(), &Stop::is_default);
    focus_[active_] = (chosen != stops_.rend() ? *chosen : stops_.front()).id;
  } else if (const Stop* to = intent_ ? stop_towards(stops_, *from, *intent_) : nullptr) {
    focus_[active_] = to->id;
    play(chimes::move);
  }
}

void Ui::show_tip() {
  const Rect about = tip_ ? tip_->area : Rect{};
  tip_age_ = std::exchange(tip_area_, about) == about ? tip_age_ + elapsed_ : Seconds{};
  if (!tip_ || tip_age_ < tip_delay) {
    return;
  }
  const Canvas::OnLayer layer(canvas, Layer::tooltip);
  const float width = std::min(widest_tip, canvas.width_of(tip_->text, theme::small) + 2);
  const float height = canvas.height_of(tip_->text, theme::small, width);
  Rect card = Rect::around(about.centre(), width + 24, height + 20);
  card.x = std::clamp(card.x, 8.F, whole_canvas.width - card.width - 8);
  card.y = about.bottom() + card.height + 56 < whole_canvas.height ? about.bottom() + 8 : about.y - card.height - 8;
  canvas.box(card, {.fill = theme::ink, .edge = mix(theme::line, accent, 0.4F), .corner = 8});
  canvas.paragraph(card.inset(12, 10), tip_->text, {.font = theme::small});
}

}  // namespace quarters::ui
