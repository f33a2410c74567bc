#include "games/pour/screens/wording.hpp"

#include <fmt/core.h>

#include <cmath>
#include "games/pour/rules/figures.hpp"

namespace quarters::pour {
namespace {

using ui::to_tr;

/// The rules' refusals that a player can meet, for the translators.
[[maybe_unused]] constexpr std::array refusals{
    to_tr("there is not enough money"),         to_tr("every slot is full; sell a catalyst first"),
    to_tr("the deck is as small as it may be"), to_tr("no discards are left"),
    to_tr("there is no other vial to draw"),    to_tr("that is not unlocked")};

std::string signed_text(double amount) { return (amount < 0 ? "−" : "+") + mult_text(std::abs(amount)); }

std::pair<std::string, Colour> gain_words(const Rules& rules, const Step& step) {
  const ui::Blank amount{"amount", signed_text(step.amount)};
  switch (step.gain) {
    case Gain::chips:
      return {amount.value, chips_colour};
    case Gain::mult:
      return {tr("{amount} mult", {amount}), mult_colour};
    case Gain::times:
      return {"×" + mult_text(step.amount), mult_colour};
    case Gain::money:
      return {(step.amount < 0 ? "−$" : "+$") + score_text(std::abs(step.amount)), money_colour};
    case Gain::charge:
      return {tr("{amount} charge", {amount}), theme::violet};
    case Gain::fed:
      return {tr("feeds {amount}", {amount}), theme::violet};
    case Gain::level:
      break;
  }
  const auto kind = static_cast<std::size_t>(step.target);
  return {kind < rules.kinds.entries.size() ? tr("{kind} level up", {{"kind", tr(rules.kinds.entries[kind].spec.name)}})
                                            : "",
          theme::violet};
}

Line origin_words(const Rules& rules, const Step& step) {
  const std::string id(step.id.view());
  switch (step.origin) {
    case Origin::kind:
      if (const KindSpec* kind = rules.kinds.find(id)) {
        return {kind_icon(id), colour_from(kind->colour), fmt::format("{} ({})", tr(kind->name), step.count)};
      }
      break;
    case Origin::kinds:
      return {"pour/ui/kinds", theme::muted, tr("{number} kinds", {{"number", step.count}})};
    case Origin::chain:
      return {"pour/ui/chain", theme::muted, tr("Chain of {number}", {{"number", step.count}})};
    case Origin::item:
      if (const Item* item = rules.shelf(step.shelf).find(id)) {
        return {step.shelf == Shelf::vials ? "pour/ui/enchanted" : item_icon(step.shelf, id, *item), theme::violet,
                tr(item->name)};
      }
      break;
    case Origin::round:
      return {"ui/check", theme::muted, tr("Round cleared")};
    case Origin::spare_pours:
      return {"pour/ui/drop", theme::muted, ui::trn("{count} unused pour", "{count} unused pours", step.count)};
    case Origin::interest:
      return {"pour/ui/coin", theme::muted, tr("Interest on {money}", {{"money", money_text(Money{step.count})}})};
  }
  return {.label = id};
}

}  // namespace

std::string score_text(double score) {
  if (score >= 1e11) {
    std::string text = fmt::format("{:.2e}", score);
    std::erase(text, '+');
    return text;
  }
  // Cut rather than rounded, so that a score that is short of a target never reads as equal to it.
  if (score >= 1e6) {
    const double unit = score >= 1e9 ? 1e9 : 1e6;
    return ui::number(std::floor(score / unit * 100) / 100, 2) + (score >= 1e9 ? "B" : "M");
  }
  std::string text = ui::number(std::floor(score));
  return score >= 1000 ? text.insert(text.size() - 3, ",") : text;
}

std::string mult_text(double mult) { return mult < 1000 ? ui::number(mult, mult < 100 ? 2 : 1) : score_text(mult); }

std::string money_text(Money money) { return "$" + score_text(money.value); }

std::string round_title(int ante, int round) {
  constexpr std::array titles{to_tr("Ante {ante} · Small round"), to_tr("Ante {ante} · Big round"),
                              to_tr("Ante {ante} · Boss round")};
  return tr(titles[static_cast<std::size_t>(round - 1)], {{"ante", ante}});
}

std::string blurb_of(const Item& item) {
  std::string text = tr(item.blurb);
  for (const Fact& figure : figures_of(item)) {
    const std::string blank = "{" + figure.name + "}";
    for (std::size_t at = text.find(blank); at != std::string::npos; at = text.find(blank)) {
      text.replace(at, blank.size(), mult_text(figure.value));
    }
  }
  return text;
}

std::string rarity_name(Rarity rarity) {
  constexpr EnumMap<Rarity, std::string_view> names{
      {to_tr("Common"), to_tr("Uncommon"), to_tr("Rare"), to_tr("Legendary")}};
  return tr(names[rarity]);
}

Colour rarity_colour(Rarity rarity) {
  return EnumMap<Rarity, Colour>{{theme::muted, theme::lime, theme::rival, theme::amber}}[rarity];
}

std::string role_name(Role role) {
  constexpr EnumMap<Role, std::string_view> names{{to_tr("sets it up"), to_tr("scores from it"),
                                                   to_tr("links it to others"), to_tr("earns money"),
                                                   to_tr("grows over time"), to_tr("helps out")}};
  return tr(names[role]);
}

std::string achievement_text(const Achievement& achievement) {
  constexpr EnumMap<Feat, std::string_view> deeds{
      {to_tr("Clear {number} rounds in one run"), to_tr("Score {number} with one pour"),
       to_tr("Make a chain of {number}"), to_tr("Cause {number} kinds of reaction with one pour"),
       to_tr("Make {number} wells react with one pour"), to_tr("Destroy {number} solid cells with one pour"),
       to_tr("Cause {number} reactions with one pour"), to_tr("Hold ${number}"),
       to_tr("Have {number} vials in your deck")}};
  return tr(deeds[achievement.feat], {{"number", score_text(achievement.at_least)}});
}

Colour colour_from(std::string_view text) { return Colour::rgb(parse_colour(text).value_or(0)); }

Colour legible(Colour colour) {
  const float brightness =
      ((0.3F * to_float(colour.red)) + (0.55F * to_float(colour.green)) + (0.15F * to_float(colour.blue))) / 255;
  return ui::mix(colour, theme::white, (0.62F - brightness) / (1.01F - brightness));
}

std::string kind_icon(std::string_view kind) { return fmt::format("pour/kinds/{}", kind); }

std::string item_icon(Shelf shelf, std::string_view id, const Item& item) {
  return fmt::format("pour/{}/{}", name_of(shelf), item.skin.empty() ? id : item.skin);
}

Line line_of(const Rules& rules, const Step& step) {
  Line line = origin_words(rules, step);
  std::tie(line.amount, line.colour) = gain_words(rules, step);
  return line;
}

}  // namespace quarters::pour
