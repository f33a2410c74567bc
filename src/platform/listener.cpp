#include "platform/listener.hpp"

#include <array>

namespace quarters::platform {
namespace {

namespace input = ui::input;
using ui::PadButton;

static_assert(static_cast<int>(ui::Key::a) == SDL_SCANCODE_A &&
                  static_cast<int>(ui::Key::right_shift) == SDL_SCANCODE_RSHIFT,
              "SDL numbers keys as USB does");

constexpr auto pad_buttons = std::to_array<std::pair<int, PadButton>>({
    {SDL_CONTROLLER_BUTTON_A, PadButton::south},
    {SDL_CONTROLLER_BUTTON_B, PadButton::east},
    {SDL_CONTROLLER_BUTTON_X, PadButton::west},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::north},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_bumper},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_bumper},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
});

Vec2 on_canvas(ui::Camera canvas, int x, int y) {
  return (Vec2{ui::to_float(x), ui::to_float(y)} - canvas.origin) / canvas.scale;
}

ui::PointerButton button_of(const SDL_MouseButtonEvent& event) {
  if (event.button == SDL_BUTTON_LEFT) {
    return ui::PointerButton::primary;
  }
  return event.button == SDL_BUTTON_MIDDLE ? ui::PointerButton::middle : ui::PointerButton::secondary;
}

/// Of a run of movements only the last matters.
template <class Movement>
void add_movement(std::vector<ui::InputEvent>& events, const Movement& movement, auto is_same_thing) {
  if (const Movement* last = events.empty() ? nullptr : std::get_if<Movement>(&events.back());
      last != nullptr && is_same_thing(*last)) {
    events.pop_back();
  }
  events.emplace_back(movement);
}

}  // namespace

Listener::Heard Listener::listen(ui::Camera canvas) {
  Heard heard;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    hear(event, canvas, heard);
  }
  return heard;
}

void Listener::hear(const SDL_Event& event, ui::Camera canvas, Heard& heard) {
  std::vector<ui::InputEvent>& events = heard.events;
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      events.emplace_back(input::KeyChanged{static_cast<ui::Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN,
                                            event.key.repeat != 0});
      break;
    case SDL_TEXTINPUT:
      events.emplace_back(input::Typed{.text = event.text.text});
      break;
    case SDL_TEXTEDITING:
      events.emplace_back(input::Typed{.text = event.edit.text, .is_draft = true});
      break;
    case SDL_TEXTEDITING_EXT:
      events.emplace_back(input::Typed{.text = Handle<char, SDL_free>(event.editExt.text).get(), .is_draft = true});
      break;
    case SDL_MOUSEMOTION:
      if (event.motion.xrel == 0 && event.motion.yrel == 0) {
        break;  // The window has only opened under the pointer.
      }
      add_movement(events, input::PointerMoved{on_canvas(canvas, event.motion.x, event.motion.y)},
                   [](const auto& /*last*/) { return true; });
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      events.emplace_back(input::PointerChanged{on_canvas(canvas, event.button.x, event.button.y),
                                                event.type == SDL_MOUSEBUTTONDOWN, button_of(event.button)});
      break;
    case SDL_MOUSEWHEEL:
      if (event.wheel.y != 0) {
        events.emplace_back(input::Scrolled{-event.wheel.y});
      }
      break;
    case SDL_DROPFILE:
      events.emplace_back(input::FileDropped{Handle<char, SDL_free>(event.drop.file).get()});
      break;
    case SDL_WINDOWEVENT:
      heard.needs_repaint = true;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        events.emplace_back(input::FocusLost{});
      }
      break;
    case SDL_QUIT:
      events.emplace_back(input::Closed{});
      break;
    default:
      hear_pad(event, events);
  }
}

void Listener::hear_pad(const SDL_Event& event, std::vector<ui::InputEvent>& events) {
  if (event.type == SDL_CONTROLLERDEVICEADDED) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
    if (SDL_GameController* opened = pads_.contains(id) ? nullptr : SDL_GameControllerOpen(event.cdevice.which)) {
      pads_[id].handle.reset(opened);
      events.emplace_back(input::PadPlugged{ui::PadId{id}, true});
    }
  } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && pads_.erase(event.cdevice.which) > 0) {
    events.emplace_back(input::PadPlugged{ui::PadId{event.cdevice.which}, false});
  } else if (event.type == SDL_CONTROLLERAXISMOTION && pads_.contains(event.caxis.which)) {
    hear_axis(event.caxis, events);
  } else if ((event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) &&
             pads_.contains(event.cbutton.which)) {
    for (const auto& [theirs, ours] : pad_buttons) {
      if (theirs == event.cbutton.button) {
        events.emplace_back(
            input::PadChanged{ui::PadId{event.cbutton.which}, ours, event.type == SDL_CONTROLLERBUTTONDOWN});
      }
    }
  }
}

void Listener::hear_axis(const SDL_ControllerAxisEvent& moved, std::vector<ui::InputEvent>& events) {
  Pad& pad = pads_[moved.which];
  const ui::PadId id{moved.which};
  const float position = ui::to_float(moved.value) / SDL_JOYSTICK_AXIS_MAX;
  if (moved.axis == SDL_CONTROLLER_AXIS_LEFTX || moved.axis == SDL_CONTROLLER_AXIS_LEFTY) {
    (moved.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.stick.x : pad.stick.y) = position;
    add_movement(events, input::StickMoved{id, pad.stick},
                 [&](const input::StickMoved& last) { return last.pad == id; });
  } else if (moved.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || moved.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const PadButton trigger =
        moved.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PadButton::left_trigger : PadButton::right_trigger;
    const bool is_down = position > 0.35F;
    if (std::exchange(pad.triggers[trigger], is_down) != is_down) {
      events.emplace_back(input::PadChanged{id, trigger, is_down});
    }
  }
}

}  // namespace quarters::platform
