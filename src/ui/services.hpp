// The few things that a screen must ask of the platform while it is being made.
#pragma once

#include <string>

#include "ui/draw_list.hpp"
#include "ui/input.hpp"

namespace quarters::ui {

class Services {
 public:
  Services() = default;
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  virtual ~Services() = default;

  /// Its width and height in logical pixels.
  virtual Vec2 measure(const TextBlock& block) = 0;
  /// What is printed on the key at that position.
  virtual std::string key_name(Key key) = 0;
  virtual std::string paste() = 0;
  virtual void copy(const std::string& text) = 0;
};

}  // namespace quarters::ui
