#include "platform/typesetter.hpp"

#include <pango/pangocairo.h>

#include <cmath>
#include <span>

#include "kernel/text.hpp"

namespace quarters::platform {
namespace {

using Layout = Handle<PangoLayout, g_object_unref>;

constexpr const char* latin_font = "Inter";
constexpr const char* traditional_font = "Noto Sans CJK TC";
constexpr const char* simplified_font = "Noto Sans CJK SC";
constexpr std::size_t most_sizes_kept = 4000;
constexpr float line_spacing = 1.12F;
constexpr int widest_print = 8192;

int to_units(float pixels) { return static_cast<int>(std::lround(pixels * PANGO_SCALE)); }
float to_pixels(int units) { return static_cast<float>(units) / PANGO_SCALE; }

PangoAlignment alignment_of(ui::Align align) {
  switch (align) {
    case ui::Align::left:
      break;
    case ui::Align::centre:
      return PANGO_ALIGN_CENTER;
    case ui::Align::right:
      return PANGO_ALIGN_RIGHT;
  }
  return PANGO_ALIGN_LEFT;
}

void set_attributes(PangoLayout* layout, std::string_view text, ui::Font font) {
  const Handle<PangoAttrList, pango_attr_list_unref> list(pango_attr_list_new());
  // Inter would otherwise redraw "->" as an arrow, and a player's text must stay as typed.
  pango_attr_list_insert(list.get(), pango_attr_font_features_new("calt=0"));
  pango_attr_list_insert(list.get(), pango_attr_insert_hyphens_new(FALSE));
  pango_attr_list_insert(list.get(), pango_attr_letter_spacing_new(to_units(font.tracking)));
  // Only the digits are tabular, because the feature also widens hyphens.
  constexpr std::string_view digits = "0123456789";
  for (std::size_t from = text.find_first_of(digits); from != std::string_view::npos;) {
    const std::size_t to = std::min(text.size(), text.find_first_not_of(digits, from));
    PangoAttribute* tabular = pango_attr_font_features_new("tnum=1");
    tabular->start_index = static_cast<guint>(from);
    tabular->end_index = static_cast<guint>(to);
    pango_attr_list_insert(list.get(), tabular);
    from = text.find_first_of(digits, to);
  }
  pango_layout_set_attributes(layout, list.get());
}

/// Cairo's colours are multiplied by their alpha, which SDL's software renderer cannot blend.
void straighten_alpha(SDL_Surface& surface) {
  for (Uint32& pixel :
       std::span(static_cast<Uint32*>(surface.pixels), static_cast<std::size_t>(surface.w * surface.h))) {
    const Uint32 alpha = pixel >> 24U;
    const auto channel = [&](Uint32 shift) {
      return (alpha == 0 ? 255 : ((pixel >> shift) & 255U) * 255 / alpha) << shift;
    };
    pixel = (alpha << 24U) | channel(16) | channel(8) | channel(0);
  }
}

}  // namespace

struct Typesetter::Pango {
  Handle<PangoContext, g_object_unref> context{pango_font_map_create_context(pango_cairo_font_map_get_default())};
  std::string families;

  [[nodiscard]] Layout lay_out(const ui::TextBlock& block) const {
    Layout layout(pango_layout_new(context.get()));
    const Handle<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family(font.get(), families.c_str());
    pango_font_description_set_absolute_size(font.get(), to_units(block.font.size));
    pango_font_description_set_weight(font.get(), static_cast<PangoWeight>(block.font.weight));
    pango_layout_set_font_description(layout.get(), font.get());

    const std::string text = is_utf8(block.text) ? block.text : decode_text(block.text);
    pango_layout_set_text(layout.get(), text.c_str(), -1);
    set_attributes(layout.get(), text, block.font);
    pango_layout_set_single_paragraph_mode(layout.get(), block.lines == 1 ? TRUE : FALSE);
    pango_layout_set_line_spacing(layout.get(), line_spacing);
    pango_layout_set_alignment(layout.get(), alignment_of(block.align));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout.get(), block.width > 0 ? to_units(block.width / block.squeeze) : -1);
    if (block.lines > 0) {
      pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
      pango_layout_set_height(layout.get(),
                              block.lines == 1 ? -1 : to_units(ui::to_float(block.lines) * block.font.size * 1.36F));
    }
    return layout;
  }
};

Typesetter::Typesetter() : pango_(std::make_unique<Pango>()) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(pango_->context.get(), options.get());
  pango_context_set_round_glyph_positions(pango_->context.get(), FALSE);
  set_language("en");
}

Typesetter::~Typesetter() = default;

void Typesetter::set_language(std::string_view code) {
  if (language_ != code) {
    language_ = code;
    pango_->families = fmt::format("{},{},Sans", latin_font, code == "zh_CN" ? simplified_font : traditional_font);
    pango_context_set_language(pango_->context.get(), pango_language_from_string(language_.c_str()));
    sizes_.clear();
  }
}

Vec2 Typesetter::measure(const ui::TextBlock& block) {
  if (const auto found = sizes_.find(block); found != sizes_.end()) {
    return found->second;
  }
  if (sizes_.size() >= most_sizes_kept) {
    sizes_.clear();
  }
  PangoRectangle extent;
  pango_layout_get_extents(pango_->lay_out(block).get(), nullptr, &extent);
  return sizes_[block] = {to_pixels(extent.width) * block.squeeze, to_pixels(extent.height)};
}

bool Typesetter::has_glyphs_for(const std::string& text) const {
  return pango_layout_get_unknown_glyphs_count(pango_->lay_out({.text = text}).get()) == 0;
}

std::vector<std::string> Typesetter::missing_fonts() {
  std::vector<std::string> missing;
  for (const char* name : {latin_font, traditional_font, simplified_font}) {
    if (pango_font_map_get_family(pango_cairo_font_map_get_default(), name) == nullptr) {
      missing.emplace_back(name);
    }
  }
  return missing;
}

Typesetter::Print Typesetter::print(const ui::TextBlock& block, float scale) {
  const Layout layout = pango_->lay_out(block);
  PangoRectangle extent;
  pango_layout_get_extents(layout.get(), nullptr, &extent);
  const int margin = 1 + static_cast<int>(block.font.size * scale / 8);
  const auto side = [&](float pixels) {
    return std::min(widest_print, static_cast<int>(std::ceil(pixels * scale)) + (2 * margin));
  };
  Surface surface = blank_surface(side(to_pixels(extent.width) * block.squeeze), side(to_pixels(extent.height)));
  {
    const Handle<cairo_surface_t, cairo_surface_destroy> target(cairo_image_surface_create_for_data(
        static_cast<unsigned char*>(surface->pixels), CAIRO_FORMAT_ARGB32, surface->w, surface->h, surface->pitch));
    const Handle<cairo_t, cairo_destroy> pen(cairo_create(target.get()));
    cairo_translate(pen.get(), margin, margin);
    cairo_scale(pen.get(), static_cast<double>(scale * block.squeeze), static_cast<double>(scale));
    cairo_move_to(pen.get(), -pango_units_to_double(extent.x), -pango_units_to_double(extent.y));
    cairo_set_source_rgb(pen.get(), 1, 1, 1);
    pango_cairo_show_layout(pen.get(), layout.get());
  }
  straighten_alpha(*surface);
  return {.surface = std::move(surface), .margin = margin};
}

}  // namespace quarters::platform
