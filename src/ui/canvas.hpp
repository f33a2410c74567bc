// Adds shapes and fitted text to a draw list.
#pragma once

#include <string>
#include <string_view>

#include "ui/services.hpp"

namespace quarters::ui {

struct Paint {
  Colour fill;
  Colour edge;
  float edge_width = 1;
  float corner = theme::corner;
  float sheen = 0;  ///< How much lighter the fill is at its top.
};

struct Type {
  Font font = theme::body;
  Colour colour = theme::text;
  Align align = Align::left;
  float zoom = 1;
};

class Canvas {
 public:
  /// Sends shapes to a layer for as long as it lives.
  class OnLayer {
   public:
    OnLayer(Canvas& canvas, Layer layer) : canvas_(canvas), before_(std::exchange(canvas.layer_, layer)) {}
    OnLayer(const OnLayer&) = delete;
    OnLayer& operator=(const OnLayer&) = delete;
    ~OnLayer() { canvas_.layer_ = before_; }

   private:
    Canvas& canvas_;
    Layer before_;
  };

  explicit Canvas(Services& services) : services_(services) {}

  void clear(float text_scale);
  [[nodiscard]] const DrawList& list() const { return list_; }

  void add(Shape shape) { list_[layer_].push_back(std::move(shape)); }
  void box(Rect area, const Paint& paint);
  /// Light around a box's edge.
  void halo(Rect area, float corner, float spread, Colour colour);
  void disc(Vec2 centre, float radius, Colour colour);
  void ring(Vec2 centre, float radius, float width, Colour colour, float blur = 0);
  /// Clockwise from `from`.
  void arc(Vec2 centre, float radius, Radians from, Radians sweep, float width, Colour colour, float blur = 0);
  void line(Vec2 from, Vec2 to, float width, Colour colour, float blur = 0);
  void glow(Vec2 centre, float radius, Colour colour);
  void icon(std::string skin, Vec2 centre, float size, Colour accent);

  // Text grows with the player's setting, and then shrinks as far as it must to fit. At the smallest size it is
  // condensed, and only then ends in an ellipsis. Each returns the area that the text took.

  /// One line, in the middle of the box's height.
  Rect label(Rect area, std::string_view text, const Type& type = {});
  /// Wrapped, from the top of the box.
  Rect paragraph(Rect area, std::string_view text, const Type& type = {});

  [[nodiscard]] float width_of(std::string_view text, Font font) const;
  [[nodiscard]] float height_of(std::string_view text, Font font, float width) const;

 private:
  [[nodiscard]] Font scaled(Font font) const;

  Services& services_;
  DrawList list_;
  Layer layer_ = Layer::widgets;
  float text_scale_ = 1;
};

}  // namespace quarters::ui
