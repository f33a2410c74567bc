#include "games/top/rules/shapes.hpp"

#include "games/top/rules/geometry.hpp"
#include "kernel/decoder.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::top {
namespace {

/// Rounding leaves a circle that slides along an edge heading into it by less than this.
constexpr float least_approach = 1e-6F;
/// Parts of an outline that come nearer to each other than this are taken to cross.
constexpr float least_gap = 0.02F;

Vec2 nearest_on(Vec2 from, Vec2 to, Vec2 point) {
  const Vec2 edge = to - from;
  return from + edge * std::clamp(dot(point - from, edge) / std::max(length_squared(edge), 1e-12F), 0.F, 1.F);
}

bool come_together(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const bool cross_over =
      (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0) && (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
  return cross_over || std::min({length(nearest_on(a, b, c) - c), length(nearest_on(a, b, d) - d),
                                 length(nearest_on(c, d, a) - a), length(nearest_on(c, d, b) - b)}) < least_gap;
}

std::optional<Impact> sweep_point(Vec2 point, Vec2 from, Vec2 travel, Metres radius) {
  const std::optional<float> time = time_of_impact(from - point, travel, radius);
  if (!time) {
    return std::nullopt;
  }
  const Vec2 normal = direction_or(point - (from + travel * *time), fixed_normal);
  return dot(travel, normal) > least_approach ? std::optional(Impact{*time, normal}) : std::nullopt;
}

/// Its flat side alone; its ends are corners.
std::optional<Impact> sweep_edge(Vec2 start, Vec2 end, Vec2 from, Vec2 travel, Metres radius) {
  const Vec2 edge = end - start;
  Vec2 normal = direction_or(perpendicular(edge), fixed_normal);
  normal = dot(start - from, normal) < 0 ? -normal : normal;
  const float approach = dot(travel, normal);
  const float gap = std::max(0.F, dot(start - from, normal) - radius.value);
  if (approach <= least_approach || gap > approach) {
    return std::nullopt;
  }
  const float along = dot(from + travel * (gap / approach) - start, edge);
  return along >= 0 && along <= length_squared(edge) ? std::optional(Impact{gap / approach, normal}) : std::nullopt;
}

}  // namespace

float twice_the_area(const Corners& corners) {
  float sum = 0;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    sum += cross(corners[at], corners[(at + 1) % corners.size()]);
  }
  return sum;
}

std::string_view Polygon::flaw() const {
  const std::size_t count = points.size();
  if (count < 3 || count > most_corners) {
    return "a polygon has 3 to 12 corners";
  }
  Corners corners;
  for (const Vec2 point : points) {
    if (!within(0, widest_shape / 2).allows(static_cast<double>(length(point)))) {
      return "a corner may be at most 30 m from the polygon's centre";
    }
    corners.push_back(point);
  }
  for (std::size_t one = 0; one < count; ++one) {
    for (std::size_t other = one + 2; other < (one == 0 ? count - 1 : count); ++other) {
      if (come_together(points[one], points[one + 1], points[other], points[(other + 1) % count])) {
        return "the polygon crosses itself";
      }
    }
  }
  return std::abs(twice_the_area(corners)) < 0.1F ? "the polygon has no area" : "";
}

void Polygon::check(Complaints& complaints) const {
  if (!flaw().empty()) {
    complaints.add("points", flaw());
  }
}

Corners Outline::corners() const {
  Corners all;
  const auto add = [&](Vec2 point) { all.push_back(centre + facing * point.x + perpendicular(facing) * point.y); };
  match(
      shape, [](const Circle&) {},
      [&](const Rectangle& box) {
        for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
          add({side.x * box.width.value / 2, side.y * box.height.value / 2});
        }
      },
      [&](const Polygon& polygon) { std::ranges::for_each(polygon.points, add); });
  return all;
}

Metres Outline::reach() const {
  return match(
      shape, [](const Circle& circle) { return circle.radius; },
      [](const Rectangle& box) { return Metres{length({box.width.value, box.height.value}) / 2}; },
      [](const Polygon& polygon) { return Metres{length(std::ranges::max(polygon.points, {}, length_squared))}; });
}

Metres Outline::distance(Vec2 point) const {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return Metres{length(point - centre)} - circle->radius;
  }
  const Corners all = corners();
  float least = std::numeric_limits<float>::max();
  bool is_inside = false;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Vec2 from = all[at];
    const Vec2 to = all[(at + 1) % all.size()];
    least = std::min(least, length_squared(nearest_on(from, to, point) - point));
    if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      is_inside = !is_inside;
    }
  }
  return Metres{is_inside ? -std::sqrt(least) : std::sqrt(least)};
}

std::optional<Impact> Outline::sweep(Vec2 from, Vec2 travel, Metres radius) const {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    return sweep_point(centre, from, travel, radius + circle->radius);
  }
  if (!time_of_impact(from - centre, travel, radius + reach())) {
    return std::nullopt;
  }
  const Corners all = corners();
  std::optional<Impact> first;
  for (std::size_t at = 0; at < all.size(); ++at) {
    for (const std::optional<Impact>& hit : {sweep_edge(all[at], all[(at + 1) % all.size()], from, travel, radius),
                                             sweep_point(all[at], from, travel, radius)}) {
      first = hit && (!first || hit->time < first->time) ? hit : first;
    }
  }
  return first;
}

}  // namespace quarters::top
