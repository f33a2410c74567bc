#include "games/pour/screens/worktop.hpp"

#include <fmt/core.h>

#include "games/pour/screens/shortcuts.hpp"
#include "kernel/maths.hpp"
#include "ui/chimes.hpp"
#include "ui/furniture.hpp"
#include "ui/widgets.hpp"

namespace quarters::pour {
namespace {

constexpr float tube_room = 84;
constexpr float hand_height = 120;
constexpr Degrees tilt_step{10};
/// A click that wanders less than this is no drag.
constexpr float drag_slack = 14;

/// With its mouth over that column.
void draw_tipped_tube(ui::Canvas& canvas, Vec2 mouth, Degrees angle, Colour contents, float fullness) {
  constexpr float size = 92;
  const Radians tipped = to_radians(Degrees{angle < Degrees{} ? -125.F : 125.F} - angle * 0.55F);
  draw_tube(canvas, mouth + perpendicular(unit_vector(tipped)) * (size * 0.3F), size, contents, fullness, tipped);
}

Colour contents_colour(const Scene& scene, const Item& vial) {
  return colour_from(scene.rules.materials.entries[load_of(scene.build, vial).first].spec.colour);
}

}  // namespace

std::pair<Rect, ui::Camera> fit_beaker(const View& seen, Rect area) {
  const Rect beaker = area.fitted(to_float(seen.width()), to_float(seen.beaker.size()));
  return {beaker, {.origin = beaker.at(0, 0), .scale = beaker.width / to_float(seen.width())}};
}

void Worktop::prepare(const Rules& rules, const View& seen, const Build& build) {
  if (seen.phase != Phase::aim) {
    return;
  }
  bench_.load(rules, build, seen.beaker, seen.wells, seen.sand_seed);
  preview_.reset();
  pour_.vial = std::min(pour_.vial, static_cast<int>(seen.hand.size()) - 1);
  pour_.x = pour_.x < 0 ? seen.width() / 2 : pour_.x;
}

std::optional<Subject> Worktop::draw(const Scene& scene, const Spectacle& spectacle, Rect area, int beat) {
  ui::Ui& ui = scene.ui;
  const Rect hand = area.cut_bottom(hand_height, 22);
  area.cut_top(tube_room);
  std::tie(beaker_, camera_) = fit_beaker(scene.seen, area.inset(100, 0));
  const Vec2 jolt = spectacle.effects.jolt(ui.preferences.reduced_motion);
  draw_glassware(ui.canvas, beaker_.moved(jolt));
  scene.palette.draw(ui.canvas, beaker_.moved(jolt), scene.seen.beaker, scene.seen.grains, beat);
  spectacle.draw_sparks(ui, camera_);
  if (scene.is_played) {
    take_aim(scene);
    draw_aim(scene);
  }
  draw_pouring(scene);
  draw_lesson(scene);
  spectacle.draw_words(ui, scene.rules, camera_, beaker_, scene.is_played);
  name_the_cell(scene);
  draw_discard(scene, {area.x, beaker_.bottom() - 64, 88, 68});
  return draw_hand(scene, hand);
}

void Worktop::take_aim(const Scene& scene) {
  ui::Ui& ui = scene.ui;
  const int vials = static_cast<int>(scene.seen.hand.size());
  const command::Pour before = pour_;
  const Rect reach{beaker_.x - 8, beaker_.y - tube_room, beaker_.width + 16, beaker_.height + tube_room};
  const ui::Response response = ui.widget("beaker", reach, {.is_default = true, .slides = true});
  pour_.x += response.slid * (ui.devices.in_use() == ui::Device::gamepad ? 3 : 2);
  aim_by_pointer(scene, response);
  pour_.angle += tilt_step * to_float(ui.take_step(shortcuts::tilt_left, shortcuts::tilt_right));
  if (const auto* scrolled = ui.event<ui::input::Scrolled>()) {
    pour_.angle += tilt_step * (to_float(scrolled->lines) / 2);
  }
  for (int vial = 0; vial < vials; ++vial) {
    pour_.vial = ui.take(static_cast<ui::Key>(static_cast<int>(ui::Key::one) + vial)) ? vial : pour_.vial;
  }
  if (ui.take(shortcuts::next_vial)) {
    pour_.vial = pour_.vial + 1 < vials ? pour_.vial + 1 : 0;
  }

  const auto [first, last] = scene.build.mouth(scene.seen.width());
  const Degrees most{to_float(scene.build.whole(Stat::max_angle))};
  pour_.x = std::clamp(pour_.x, first, last);
  pour_.angle = std::clamp(pour_.angle, -most, most);
  if (pour_.vial != before.vial) {
    ui.play(ui::chimes::move);
    ui.focus("beaker");
  }
  if (response.focused && ui.devices.in_use() != ui::Device::pointer) {
    ui.canvas.halo(beaker_.inset(-5), 4, 12, ui.accent.faded(0.3F * response.glow));
  }
  if (response.activated) {
    scene.wishes.emplace_back(pour_);
    pour_.angle = {};
  }
}

/// Pointing sets the column, and dragging from there tilts the vial towards the pointer.
void Worktop::aim_by_pointer(const Scene& scene, const ui::Response& response) {
  const Vec2 pointer = scene.ui.devices.pointer();
  const bool has_moved = scene.ui.event<ui::input::PointerMoved>() != nullptr && response.focused;
  if (!drag_from_ && (response.press || (has_moved && beaker_.inset(-8, -tube_room).contains(pointer)))) {
    pour_.x = static_cast<int>((pointer.x - beaker_.x) / camera_.scale);
    angle_before_the_drag_ = pour_.angle;
  }
  drag_from_ = response.press ? drag_from_.value_or(pointer) : std::optional<Vec2>();
  if (drag_from_) {
    const float pulled = pointer.x - drag_from_->x;
    pour_.angle =
        angle_before_the_drag_ + Degrees{std::round((pulled - std::clamp(pulled, -drag_slack, drag_slack)) / 2.2F)};
  }
}

void Worktop::draw_aim(const Scene& scene) {
  ui::Canvas& canvas = scene.ui.canvas;
  const Aim aim = aim_of(scene.rules, scene.seen, pour_);
  const Colour colour = contents_colour(scene, aim.vial->spec);
  const auto place_of = [&](sand::Spot cell) { return camera_({to_float(cell.x) + 0.5F, to_float(cell.y) + 0.5F}); };
  std::vector<Vec2> landings;
  std::vector<std::size_t> touched;
  // Its middle, and each edge that would land somewhere else.
  const int half = scene.build.whole(Stat::spread) / 2;
  for (const int offset : {0, -half, half}) {
    const Aim strand{aim.vial, std::clamp(aim.x + offset, 0, scene.seen.width() - 1), aim.angle};
    const std::vector<sand::Spot> path = bench_.trajectory(strand);
    const Vec2 landing = place_of(path.back());
    const std::size_t known = touched.size();
    std::ranges::copy_if(bench_.touched(strand), std::back_inserter(touched),
                         [&](std::size_t material) { return std::ranges::count(touched, material) == 0; });
    if (touched.size() == known &&
        std::ranges::any_of(landings, [&](Vec2 other) { return length(other - landing) < 9 * camera_.scale; })) {
      continue;
    }
    landings.push_back(landing);
    Vec2 last_dot = place_of(path.front());
    for (const sand::Spot cell : path) {
      if (length(place_of(cell) - last_dot) > 10) {
        last_dot = place_of(cell);
        canvas.disc(last_dot, offset == 0 ? 2.5F : 1.6F, legible(colour).faded(0.85F));
      }
    }
    canvas.ring(landing, offset == 0 ? 9.F : 6, 2, theme::white);
  }
  const Vec2 mouth = place_of({aim.x, 0}) - Vec2{0, 14};
  draw_tipped_tube(canvas, mouth, pour_.angle, colour, 0.8F);
  if (pour_.angle != Degrees{}) {
    canvas.label(Rect::around(mouth + Vec2{pour_.angle < Degrees{} ? -34.F : 34, -12}, 60, 24),
                 ui::number(std::abs(pour_.angle.value)) + "°", {theme::small_strong, theme::muted, Align::centre});
  }
  draw_forecast(scene, aim, touched);
}

/// What it will land on, and which reaction that is if the player knows.
void Worktop::draw_forecast(const Scene& scene, const Aim& aim, std::span<const std::size_t> touched) {
  constexpr float line_height = 24;
  ui::Canvas& canvas = scene.ui.canvas;
  const Rules& rules = scene.rules;
  const bool previews = scene.build.whole(Stat::preview) > 0;
  if (previews && (!preview_ || preview_->first != pour_)) {
    preview_.emplace(pour_, preview(rules, scene.seen, pour_).score);
  }
  const float height = line_height * to_float(touched.size() + (previews ? 1 : 0));
  if (height == 0) {
    return;
  }
  constexpr float width = 168;
  // Beside the top of the stream, where it hides no deposit.
  const float column = camera_({to_float(aim.x), 0}).x;
  const bool is_on_the_left = aim.angle == Degrees{} ? column > beaker_.centre().x : aim.angle > Degrees{};
  Rect card{std::clamp(is_on_the_left ? column - 16 - width : column + 20, beaker_.x + 4,
                       std::max(beaker_.x + 4, beaker_.right() - 4 - width)),
            beaker_.y + 10, width, height + 10};
  canvas.box(card, {.fill = theme::ink.faded(0.88F), .edge = theme::line, .corner = 8});
  card = card.inset(10, 5);
  for (const std::size_t material : touched) {
    Rect row = card.cut_top(line_height);
    scene.palette.swatch(canvas, row.cut_left(12, 8).centred(12, 12), material);
    const Entry<ReactionSpec>* reaction =
        reaction_between(rules, bench_.chemistry(), load_of(scene.build, aim.vial->spec).first, material);
    ui::Type type{theme::small, theme::muted, Align::right};
    std::string result = tr("inert");
    if (reaction != nullptr) {
      const KindSpec& kind = rules.kinds.entries[reaction->spec.kind.at].spec;
      const bool is_known = knows_reaction(scene.known, reaction->id);
      result = is_known ? tr(kind.name) : tr("reacts!");
      type = {theme::small_strong, is_known ? colour_from(kind.colour) : theme::amber, Align::right};
    }
    row.cut_right(canvas.label(row, result, type).width, 6);
    canvas.label(row, tr(rules.materials.entries[material].spec.name), {.font = theme::small});
  }
  if (previews && preview_) {
    canvas.label(card, "= " + score_text(preview_->second), {theme::strong, theme::amber, Align::right});
  }
}

void Worktop::draw_pouring(const Scene& scene) const {
  if (const std::optional<Pouring>& pouring = scene.seen.pouring) {
    const Item& vial = scene.rules.item(Shelf::vials, pouring->vial);
    const float poured =
        to_float(pouring->ticks * scene.rules.tuning.stream_rate) / to_float(load_of(scene.build, vial).second);
    if (poured < 1.6F) {
      draw_tipped_tube(scene.ui.canvas, camera_({to_float(pouring->x) + 0.5F, 0}) - Vec2{0, 8}, pouring->angle,
                       contents_colour(scene, vial), 0.8F * (1 - poured));
    }
  }
}

void Worktop::draw_lesson(const Scene& scene) const {
  if (!scene.seen.lesson || scene.seen.phase != Phase::aim) {
    return;
  }
  ui::Canvas& canvas = scene.ui.canvas;
  const Lesson& lesson = nth(scene.rules.tutorial.lessons, *scene.seen.lesson);
  const Vec2 tip = camera_({to_float(lesson.column), to_float(scene.seen.beaker.size()) * 0.46F});
  canvas.add(ui::Fill{
      .points = {tip, tip + Vec2{-13, -18}, tip + Vec2{13, -18}}, .top = theme::amber, .bottom = theme::amber});
  canvas.box({tip.x - 4, tip.y - 40, 8, 24}, {.fill = theme::amber, .corner = 2});
}

void Worktop::name_the_cell(const Scene& scene) const {
  const Vec2 pointer = scene.ui.devices.pointer();
  if (!beaker_.inset(1).contains(pointer) || scene.seen.phase != Phase::aim ||
      scene.ui.devices.in_use() != ui::Device::pointer) {
    return;
  }
  const Vec2 cell = (pointer - camera_.origin) / camera_.scale;
  const char glyph = scene.seen.beaker[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
  for (const auto& [id, material] : scene.rules.materials.entries) {
    if (material.glyph.front() == glyph && glyph != air_glyph) {
      scene.ui.tip(Rect::around(camera_({std::floor(cell.x) + 0.5F, std::floor(cell.y) + 0.5F}), 24, 24),
                   tr(material.name) + "\n" + tr(material.blurb));
    }
  }
}

std::optional<Subject> Worktop::draw_hand(const Scene& scene, Rect area) {
  ui::Ui& ui = scene.ui;
  const Ids& hand = scene.seen.hand;
  const float pitch = std::min(104.F, (area.width + 8) / to_float(std::max<std::size_t>(hand.size(), 1)));
  area = area.centred((pitch * to_float(hand.size())) - 8, area.height);
  std::optional<Subject> looked_at;
  for (std::size_t at = 0; at < hand.size(); ++at) {
    const Subject vial{Shelf::vials, hand[at]};
    const bool is_chosen = scene.is_played && std::cmp_equal(at, pour_.vial);
    const Rect card = area.column(at, hand.size(), 8).moved({0, is_chosen ? -8.F : 0});
    const ui::Response response =
        ui::tile(ui, fmt::format("vial.{}", at), card, is_chosen, {.is_enabled = scene.is_played});
    if (response.activated) {
      pour_.vial = static_cast<int>(at);
      ui.focus("beaker");
    }
    if (is_attended(scene, response, card) || (is_chosen && !looked_at)) {
      looked_at = vial;
    }
    Rect inside = card.inset(5, 8);
    ui.canvas.label(inside.cut_bottom(17),
                    std::to_string(load_of(scene.build, scene.rules.item(Shelf::vials, hand[at])).second),
                    {theme::small, theme::muted, Align::centre});
    ui.canvas.label(inside.cut_bottom(20), describe(scene.rules, scene.build, vial).name,
                    {theme::small_strong, theme::text, Align::centre});
    draw_picture(ui.canvas, scene.rules, scene.build, vial, inside.centre(), 66);
    if (scene.is_played && ui.devices.in_use() == ui::Device::keyboard) {
      ui.canvas.label(inside.cut_top(16).inset(4, 0), std::to_string(at + 1), {theme::small, theme::muted});
    }
  }
  return looked_at;
}

void Worktop::draw_discard(const Scene& scene, Rect area) const {
  if (scene.seen.lesson) {
    return;
  }
  const bool can = scene.is_played && scene.seen.discards_left > 0;
  const Colour colour = can ? theme::text : theme::muted.faded(0.6F);
  const bool is_pressed =
      ui::tile(scene.ui, "discard", area, false,
               {.is_enabled = can, .tip = tr("Swap the chosen vial for one from your deck. It costs no pour.")})
          .activated;
  if (is_pressed || (scene.is_played && scene.ui.take(shortcuts::discard))) {
    scene.wishes.emplace_back(command::Discard{pour_.vial});
    scene.ui.focus("beaker");
  }
  Rect inside = area.inset(4, 8);
  scene.ui.canvas.label(inside.cut_bottom(22), tr("Discard"), {theme::small_strong, colour, Align::centre});
  scene.ui.canvas.icon("pour/ui/discard", inside.centre() - Vec2{12, 0}, 22, colour);
  scene.ui.canvas.label(inside.centred(30, 24).moved({16, 0}), std::to_string(scene.seen.discards_left),
                        {theme::lead, colour, Align::centre});
}

}  // namespace quarters::pour
