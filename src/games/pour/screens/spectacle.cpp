#include "games/pour/screens/spectacle.hpp"

#include <fmt/core.h>

#include "games/pour/screens/sounds.hpp"
#include "games/pour/screens/wording.hpp"
#include "ui/furniture.hpp"

namespace quarters::pour {
namespace {

constexpr Seconds between_notes{0.16F};
/// After the score, so that the tally can be read against the beaker.
constexpr Seconds popups_stay{2.6F};
constexpr float banner_height = 92;
constexpr float popup_height = 28;

Vec2 middle_of(sand::Spot cell) { return {to_float(cell.x) + 0.5F, to_float(cell.y) + 0.5F}; }

/// A dashed bow with an arrowhead, drawn so far. Pop-ups that stand over each other are joined by their ends, on the
/// side that is nearer the middle.
void draw_cause(ui::Canvas& canvas, Rect from, Rect to, float middle, float drawn, Colour colour) {
  const bool is_stacked = from.x < to.right() + 40 && to.x < from.right() + 40;
  const float side = (is_stacked ? middle : to.centre().x) > from.centre().x ? 1 : 0;
  const Vec2 start = from.at(side, 0.5F);
  const Vec2 end = to.at(is_stacked ? side : 1 - side, 0.5F);
  const float bulge = 24 + (0.6F * std::abs(end.y - start.y));
  const float outside = side > 0 ? std::max(start.x, end.x) + bulge : std::min(start.x, end.x) - bulge;
  const Vec2 bow = is_stacked ? Vec2{outside, (start.y + end.y) / 2} : between(start, end, 0.5F) - Vec2{0, 30};
  const auto along = [&](float share) { return between(between(start, bow, share), between(bow, end, share), share); };
  const int pieces = std::max(8, static_cast<int>((length(bow - start) + length(end - bow)) / 7));
  for (int piece = 0; to_float(piece + 1) < drawn * to_float(pieces); piece += 2) {
    canvas.line(along(to_float(piece) / to_float(pieces)), along(to_float(piece + 1) / to_float(pieces)), 2, colour);
  }
  const Vec2 tip = along(drawn);
  const Vec2 way = direction_or(tip - along(drawn - 0.08F), {0, 1});
  canvas.add(ui::Fill{.points = {tip, tip - way * 10 + perpendicular(way) * 5, tip - way * 10 - perpendicular(way) * 5},
                      .top = colour,
                      .bottom = colour});
}

}  // namespace

void Spectacle::hear(const Rules& rules, const Event& event, ui::Cues& cues) {
  if (const auto* reacted = std::get_if<event::Reacted>(&event)) {
    react(rules, *reacted, cues);
  } else if (const auto* blast = std::get_if<event::Exploded>(&event)) {
    const Vec2 centre = middle_of(blast->centre);
    effects.ripple(centre, 1, to_float(blast->radius), theme::amber, Seconds{0.35F});
    if (since_a_blast_ > between_notes) {
      since_a_blast_ = {};
      effects.flash(centre, to_float(blast->radius) * 2.5F, ui::mix(theme::amber, theme::white, 0.4F));
      effects.burst({.place = centre, .count = 14, .speed = 110, .colour = theme::amber});
      effects.shake(to_float(blast->radius) * 0.6F);
      cues.push_back({.sound = &sounds::blast, .gain = 0.7F});
    }
  } else if (std::holds_alternative<event::Scored>(event)) {
    since_scored_ = Seconds{};
  } else if (std::holds_alternative<event::Poured>(event)) {
    *this = {};
    cues.push_back({.sound = &sounds::pour});
  } else if (std::holds_alternative<event::RoundBegan>(event) || std::holds_alternative<event::TakenBack>(event)) {
    *this = {};
  }
}

void Spectacle::react(const Rules& rules, const event::Reacted& reacted, ui::Cues& cues) {
  const KindSpec& kind = *rules.kinds.find(reacted.kind.view());
  const auto at = static_cast<std::size_t>(
      std::ranges::find(popups_, reacted.kind, [](const Popup& any) { return any.latest.kind; }) - popups_.begin());
  if (at == popups_.size()) {
    popups_.push_back({.latest = reacted, .place = middle_of(reacted.place), .since_its_note = between_notes});
    effects.ripple(middle_of(reacted.place), 1, 9, colour_from(kind.colour), Seconds{0.5F});
  }
  follow_chain(reacted, at, cues);
  mult_ = reacted.mult;

  Popup& popup = popups_[at];
  popup.latest = reacted;
  popup.quiet = {};
  if (popup.since_its_note >= between_notes) {
    popup.since_its_note = {};
    effects.burst({.place = middle_of(reacted.place), .count = 3, .speed = 40, .colour = colour_from(kind.colour)});
    cues.push_back({.sound = &sounds::react,
                    .gain = 0.6F,
                    .pan = (to_float(reacted.place.x) / to_float(rules.tuning.width)) - 0.5F,
                    .semitones = kind.pitch});
  }
}

/// The arrows are those of the longest chain, which is the one that scores, and one into each kind that is not on it.
void Spectacle::follow_chain(const event::Reacted& reacted, std::size_t popup, ui::Cues& cues) {
  if (chains_.contains(reacted.link)) {
    return;
  }
  std::vector<std::size_t> chain = chains_[reacted.parent];
  if (std::ranges::count(chain, popup) == 0) {
    if (!chain.empty() && std::ranges::count(causes_, popup, &Cause::to) == 0 &&
        std::ranges::count(longest_, popup) == 0) {
      causes_.push_back({.from = chain.back(), .to = popup});
    }
    chain.push_back(popup);
  }
  chains_[reacted.link] = chain;
  if (chain.size() <= longest_.size()) {
    return;
  }
  longest_ = std::move(chain);
  std::erase_if(causes_, [&](const Cause& cause) {
    const auto to = std::ranges::find(longest_, cause.to);
    return to != longest_.end() && (to == longest_.begin() || *(to - 1) != cause.from);
  });
  for (std::size_t step = 1; step < longest_.size(); ++step) {
    if (std::ranges::count(causes_, longest_[step], &Cause::to) == 0) {
      causes_.push_back({.from = longest_[step - 1], .to = longest_[step]});
    }
  }
  if (longest_.size() > 1) {
    since_deeper_ = {};
    cues.push_back({.sound = &sounds::chain, .semitones = 2 * std::min(static_cast<int>(longest_.size()) - 2, 8)});
  }
}

void Spectacle::animate(Seconds time) {
  effects.animate(time);
  since_deeper_ += time;
  since_a_blast_ += time;
  if (since_scored_) {
    *since_scored_ += time;
  }
  for (Popup& popup : popups_) {
    popup.age += time;
    popup.quiet += time;
    popup.since_its_note += time;
    // It drifts after the reaction, slowly enough to be read.
    if (popup.quiet < between_notes) {
      popup.place = between(popup.place, middle_of(popup.latest.place), std::min(1.F, time.value * 0.6F));
    }
  }
  for (Cause& cause : causes_) {
    cause.age += time;
  }
}

void Spectacle::draw_sparks(ui::Ui& ui, ui::Camera camera) const {
  effects.draw(ui.canvas, camera, ui.preferences.reduced_motion);
}

/// Above its reaction, and above any earlier one that is in the way.
std::vector<Rect> Spectacle::place_popups(const ui::Canvas& canvas, std::span<const std::string> texts,
                                          ui::Camera camera, Rect beaker) const {
  std::vector<Rect> places;
  for (std::size_t at = 0; at < popups_.size(); ++at) {
    Rect place =
        Rect::around(camera(popups_[at].place) - Vec2{0, 58}, ui::pill_width(canvas, texts[at], true), popup_height);
    place.x = std::min(std::max(place.x, beaker.x - 12), beaker.right() + 12 - place.width);
    const auto is_in_the_way = [&](Rect other) {
      return other.inset((-place.width / 2) - 6, -popup_height * 0.7F).contains(place.centre());
    };
    for (auto other = std::ranges::find_if(places, is_in_the_way); other != places.end();
         other = std::ranges::find_if(places, is_in_the_way)) {
      place.y = other->y - (1.25F * popup_height);
    }
    places.push_back(place);
  }
  // The whole stack comes down, if it has grown into the chain's banner.
  float overlap = 0;
  for (const Rect& place : places) {
    overlap = std::max(overlap, beaker.y + banner_height - place.y);
  }
  for (Rect& place : places) {
    place.y += overlap;
  }
  return places;
}

void Spectacle::draw_words(ui::Ui& ui, const Rules& rules, ui::Camera camera, Rect beaker, bool is_aiming) const {
  ui::Canvas& canvas = ui.canvas;
  const float opacity = std::clamp((popups_stay - since_scored_.value_or(Seconds{})).value * 3, 0.F, 1.F);
  if (opacity == 0) {
    return;
  }
  std::vector<std::string> texts;
  std::vector<Colour> colours;
  for (const Popup& popup : popups_) {
    const KindSpec* kind = rules.kinds.find(popup.latest.kind.view());
    texts.push_back(fmt::format("{} ({}) +{}", kind != nullptr ? tr(kind->name) : "", popup.latest.total,
                                score_text(popup.latest.chips)));
    colours.push_back((kind != nullptr ? colour_from(kind->colour) : theme::text).faded(opacity));
  }
  const std::vector<Rect> places = place_popups(canvas, texts, camera, beaker);
  for (const Cause& cause : causes_) {
    draw_cause(canvas, places[cause.from], places[cause.to], beaker.centre().x, std::min(1.F, cause.age.value * 4),
               theme::white.faded((std::ranges::count(longest_, cause.to) > 0 ? 0.9F : 0.4F) * opacity));
  }
  for (std::size_t at = 0; at < popups_.size(); ++at) {
    const Popup& popup = popups_[at];
    Rect pill = places[at];
    canvas.box(pill, {.fill = theme::ink.faded(0.85F * opacity),
                      .edge = colours[at],
                      .edge_width = popup.quiet < between_notes ? 2.F : 1,
                      .corner = popup_height / 2});
    canvas.icon(kind_icon(popup.latest.kind.view()), pill.cut_left(30).centre() + Vec2{4, 0}, 18, colours[at]);
    canvas.label(pill, texts[at], {theme::small_strong, colours[at], Align::centre});
  }
  if (longest_.size() > 1 && !is_aiming) {
    draw_chain(ui, colours, beaker, opacity);
  }
}

void Spectacle::draw_chain(ui::Ui& ui, std::span<const Colour> colours, Rect beaker, float opacity) const {
  ui::Canvas& canvas = ui.canvas;
  const float zoom = ui::pop_in(ui, since_deeper_ * 0.8F, 0.5F);
  const Rect line{beaker.x, beaker.y + 4, beaker.width, 46};
  const ui::Font font{.size = 26 + (2 * to_float(std::min<std::size_t>(longest_.size(), 7))), .weight = 800};
  const std::string text = tr("Chain of {number}", {{"number", std::ssize(longest_)}});
  canvas.label(line.moved({0, 2}), text, {font, theme::ink.faded(opacity), Align::centre, zoom});
  canvas.label(line, text, {font, theme::white.faded(opacity), Align::centre, zoom});
  Rect icons = Rect::around(line.at(0.5F, 1) + Vec2{0, 16}, (44 * to_float(longest_.size())) - 20, 24);
  canvas.box(icons.inset(-10, -4), {.fill = theme::ink.faded(0.8F * opacity), .corner = 8});
  for (const std::size_t popup : longest_) {
    canvas.icon(kind_icon(popups_[popup].latest.kind.view()), icons.cut_left(24).centre(), 24, colours[popup]);
    canvas.label(icons.cut_left(20), popup == longest_.back() ? "" : "→",
                 {theme::small_strong, theme::text.faded(opacity), Align::centre});
  }
}

}  // namespace quarters::pour
