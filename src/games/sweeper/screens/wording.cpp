#include "games/sweeper/screens/wording.hpp"

#include <fmt/core.h>

namespace quarters::sweeper {
namespace {

/// The rules' refusals that a player can meet, for the translators.
[[maybe_unused]] constexpr std::array refusals{to_tr("follow the lesson: it shows what to do next"),
                                               to_tr("that cell is not covered"),
                                               to_tr("you are already there"),
                                               to_tr("you can stand only on an open cell"),
                                               to_tr("that cell is locked for this round"),
                                               to_tr("no open cell is within reach of that one"),
                                               to_tr("moving there and acting takes more action points than you have"),
                                               to_tr("only a covered cell takes a note"),
                                               to_tr("you do not have the gold"),
                                               to_tr("you do not have the keystones; every adventure earns some")};

void add_line(std::string& text, const std::string& line) { text += (text.empty() ? "" : "\n") + line; }

std::string listed(const std::string& first, const std::string& second) {
  return first.empty() ? second : tr("{first}, {second}", {{"first", first}, {"second", second}});
}

/// What needs a plural is not in the list.
std::string change_text(Stat stat, int change) {
  static constexpr EnumMap<Stat, std::string_view> texts{{
      to_tr("{amount} to your action points"),
      to_tr("{amount} to your reserve"),
      to_tr("{amount} reach"),
      to_tr("{amount} reach along your row and column"),
      to_tr("{amount} power for every seal"),
      to_tr("{amount} to how much each seal outdoes the last"),
      to_tr("Up to {number} of a round's seals count on into the next, so that it starts stronger"),
      "",
      "",
      "",
      to_tr("Chain a number whose covered cells are all mines to seal them in one action ({number} a round)"),
      to_tr("{amount} damage from a mistake"),
      to_tr("Mistakes neither hurt nor end the round ({number} a battle)"),
      to_tr("Sealed mines draw in the loot around them, up to {number} away"),
      to_tr("{amount}% chance of loot on a covered cell"),
      to_tr("{amount} to the rounds before rare loot vanishes"),
      to_tr("{amount}% of unspent block lasts into the next round"),
      to_tr("You can work {number} of a zone's cells without being hit"),
      to_tr("Shows how many mines each row has left"),
      to_tr("Shows how many mines each column has left"),
      to_tr("{amount} power for clearing a board"),
      to_tr("{amount} power for each mine left on a cleared board"),
      to_tr("{amount} to the rounds before a long battle starts to hurt"),
      to_tr("{amount}% shop prices"),
      to_tr("{amount}% healing"),
      to_tr("{amount}% enemy health"),
      to_tr("{amount}% enemy damage"),
      to_tr("{amount} to the mines on each board"),
  }};
  const std::initializer_list<ui::Blank> blanks{{"amount", signed_text(change)}, {"number", change}};
  const int count = std::abs(change);
  if (stat == Stat::free_moves) {
    return trn("{amount} free move a round", "{amount} free moves a round", count, blanks);
  }
  if (stat == Stat::free_digs) {
    return trn("{amount} free dig a round", "{amount} free digs a round", count, blanks);
  }
  return stat == Stat::free_chains ? trn("{amount} free chain a round", "{amount} free chains a round", count, blanks)
                                   : tr(texts[stat], blanks);
}

void add_changes(std::string& text, const Stats& changes) {
  for (const Stat stat : all_of<Stat>()) {
    if (changes[stat] != 0) {
      add_line(text, change_text(stat, changes[stat]));
    }
  }
}

std::string counted_text(Tally tally, int count) {
  switch (tally) {
    case Tally::seals:
      return trn("seal", "seals", count);
    case Tally::edge_seals:
      return trn("seal on the board's edge", "seals on the board's edge", count);
    case Tally::linked_seals:
      return trn("seal that touches another", "seals that touch another", count);
    case Tally::digs:
      return trn("dig", "digs", count);
    case Tally::chains:
      return trn("chain", "chains", count);
    case Tally::moves:
      return trn("move", "moves", count);
    case Tally::opened:
      return trn("cell opened", "cells opened", count);
    case Tally::high_numbers:
      return trn("number of 3 or more opened", "numbers of 3 or more opened", count);
    case Tally::mistakes:
      return trn("mistake", "mistakes", count);
    case Tally::loot:
      return trn("piece of loot", "pieces of loot", count);
    case Tally::kills:
      return trn("kill", "kills", count);
    case Tally::rounds:
      return trn("round", "rounds", count);
    case Tally::battles:
      return trn("battle", "battles", count);
    case Tally::wounds:
      break;
  }
  return tr("health lost");
}

std::string gauge_text(const Rules& rules, const Gauge& gauge, int count) {
  static constexpr EnumMap<Scope, std::string_view> scopes{{to_tr("{things} this round"), to_tr("{things} this battle"),
                                                            to_tr("{things} on this level"),
                                                            to_tr("{things} this adventure")}};
  if (gauge.loot) {
    return tr("{loot} collected", {{"loot", name_in(rules.loot, gauge.loot->id)}});
  }
  if (gauge.have) {
    return EnumMap<Holding, std::string>{{tr("gold that you hold"), trn("point in reserve", "points in reserve", count),
                                          tr("health missing"), trn("enemy", "enemies", count),
                                          tr("block")}}[*gauge.have];
  }
  return tr(scopes[gauge.in], {{"things", counted_text(gauge.count.value_or(Tally{}), count)}});
}

std::string condition_text(const Rules& rules, const Gauge& gauge) {
  const int least = gauge.at_least.value_or(0);
  const int most = gauge.at_most.value_or(most_amount);
  const std::initializer_list<ui::Blank> blanks{
      {"least", least}, {"most", most}, {"things", gauge_text(rules, gauge, most)}};
  if (most == 0) {
    return tr("with no {things}", blanks);
  }
  if (least == most) {
    return tr("with exactly {most} {things}", blanks);
  }
  if (!gauge.at_most) {
    return tr("with {least} or more {things}", blanks);
  }
  return least == 0 ? tr("with at most {most} {things}", blanks) : tr("with {least} to {most} {things}", blanks);
}

std::string effect_text(const Rules& rules, const Effect& effect) {
  static constexpr EnumMap<Trigger, std::string_view> triggers{
      {to_tr("At once"), to_tr("As a battle starts"), to_tr("On each new board"), to_tr("As a round starts"),
       to_tr("After a mistake"), to_tr("As a round ends"), to_tr("When you strike"), to_tr("On a kill"),
       to_tr("When enemies hurt you"), to_tr("When you would fall"), to_tr("After a battle"), to_tr("At a campfire")}};
  static constexpr EnumMap<Scope, std::string_view> limits{
      {to_tr("{rule} ({times} a round)"), to_tr("{rule} ({times} a battle)"), to_tr("{rule} ({times} a level)"),
       to_tr("{rule} ({times} an adventure)")}};
  std::string gain = boon_text(rules, effect.boon);
  if (const std::optional<Gauge>& per = effect.per) {
    const std::initializer_list<ui::Blank> blanks{
        {"gain", gain}, {"every", per->every}, {"things", gauge_text(rules, *per, per->every)}};
    gain = per->every == 1 ? tr("{gain} for each {things}", blanks) : tr("{gain} for every {every} {things}", blanks);
    gain = per->at_most ? listed(gain, tr("up to {most} times", {{"most", *per->at_most}})) : gain;
  }
  const std::string when = tr(triggers[effect.when]);
  std::string rule =
      effect.when == Trigger::pickup && !effect.condition
          ? ui::capitalised(gain)
          : tr("{when}: {gain}",
               {{"when", effect.condition ? listed(when, condition_text(rules, *effect.condition)) : when},
                {"gain", gain}});
  if (!effect.limit) {
    return rule;
  }
  const int times = effect.limit->times;
  return tr(limits[effect.limit->in],
            {{"rule", rule}, {"times", times == 1 ? tr("once") : tr("{number} times", {{"number", times}})}});
}

std::string outcome_text(const Rules& rules, const Consequence& outcome) {
  std::string text;
  for (const Boon& boon : outcome.gains) {
    const bool is_for_later = boon.gain <= Gain::block || boon.gain >= Gain::energy;
    const std::string gain = boon_text(rules, boon);
    text = listed(text, is_for_later ? tr("{gain} as the next battle starts", {{"gain", gain}}) : gain);
  }
  if (outcome.then) {
    const std::string fight = outcome.then == Room::elite ? tr("fight an elite") : tr("a fight");
    const std::string offers = outcome.then == Room::shop ? tr("a shop") : tr("pick a relic");
    text = listed(text, is_battle(*outcome.then) ? fight : offers);
  }
  return text.empty() ? tr("nothing") : text;
}

}  // namespace

std::string signed_text(int amount) { return (amount < 0 ? "−" : "+") + std::to_string(std::abs(amount)); }

std::string boon_text(const Rules& rules, const Boon& boon) {
  static constexpr EnumMap<Gain, std::string_view> texts{
      {to_tr("{amount} power"), to_tr("{amount}% power"), to_tr("{number} damage to every enemy"),
       to_tr("{amount} block"), to_tr("heal {number}"), to_tr("heal {number}% of your health"),
       to_tr("lose {number} health"), to_tr("{amount} max health"), to_tr("{amount} gold"), "", "", "", "",
       to_tr("gain {number} {status}"), to_tr("give the target {number} {status}"),
       to_tr("give every enemy {number} {status}")}};
  const std::initializer_list<ui::Blank> blanks{
      {"amount", signed_text(boon.amount)},
      {"number", boon.amount},
      {"status", boon.status ? name_in(rules.statuses, boon.status->id) : ""}};
  const int count = std::abs(boon.amount);
  if (boon.gain == Gain::keystones) {
    return trn("{amount} keystone", "{amount} keystones", count, blanks);
  }
  if (boon.gain == Gain::energy) {
    return trn("{amount} action point", "{amount} action points", count, blanks);
  }
  if (boon.gain == Gain::reveal) {
    return trn("open {count} safe cell", "open {count} safe cells", count);
  }
  return boon.gain == Gain::sense ? trn("mark {count} hidden mine", "mark {count} hidden mines", count)
                                  : tr(texts[boon.gain], blanks);
}

std::string item_text(const Rules& rules, const Item& item) {
  std::string text;
  add_changes(text, item.changes);
  for (const Effect& effect : item.effects) {
    add_line(text, effect_text(rules, effect));
  }
  for (const Effect& effect : item.effects) {
    if (const StatusSpec* status = effect.boon.status ? rules.statuses.find(effect.boon.status->id) : nullptr) {
      add_line(text, tr("{when}: {gain}", {{"when", tr(status->name)}, {"gain", status_text(*status)}}));
    } else if (effect.boon.gain == Gain::keystones) {
      add_line(text, tr("Keystones are kept, and unlock heroes and relics."));
    }
  }
  return text;
}

std::string status_text(const StatusSpec& status) {
  std::string text;
  const auto say = [&](int value, std::string_view words) {
    if (value != 0) {
      text = listed(text, tr(words, {{"amount", signed_text(value)}, {"number", value}}));
    }
  };
  say(status.harm.value, to_tr("each stack takes {number} health a round"));
  say(status.heal.value, to_tr("each stack heals {number} a round"));
  say(status.power.value, to_tr("each stack adds {number} to every blow"));
  say(status.thorns.value, to_tr("each stack returns {number} damage to a striker"));
  say(status.dealt.value, to_tr("{amount}% damage dealt"));
  say(status.taken.value, to_tr("{amount}% damage taken"));
  say(status.skips_turn ? 1 : 0, to_tr("misses its turn"));
  for (const Stat stat : all_of<Stat>()) {
    text = status.changes[stat] != 0 ? listed(text, change_text(stat, status.changes[stat])) : text;
  }
  say(status.decay, to_tr("fades by {number} a round"));
  return text;
}

std::string choice_text(const Rules& rules, const Choice& choice) {
  int weights = 0;
  for (const Consequence& outcome : choice.outcomes) {
    weights += outcome.weight;
  }
  std::string text;
  for (const Consequence& outcome : choice.outcomes) {
    const std::string chance = ui::number(100. * outcome.weight / weights) + "%";
    add_line(text, choice.outcomes.size() == 1
                       ? ui::capitalised(outcome_text(rules, outcome))
                       : tr("{when}: {gain}", {{"when", chance}, {"gain", outcome_text(rules, outcome)}}));
  }
  return text;
}

std::string room_name(Room room) {
  static constexpr EnumMap<Room, std::string_view> names{{to_tr("Battle"), to_tr("Elite"), to_tr("Event"),
                                                          to_tr("Shop"), to_tr("Rest"), to_tr("Treasure"),
                                                          to_tr("Boss")}};
  return tr(names[room]);
}

std::string room_text(Room room) {
  static constexpr EnumMap<Room, std::string_view> texts{
      {to_tr("Gold, and a small reward"), to_tr("A hard fight for a good relic"),
       to_tr("A choice, with its odds shown"), to_tr("Relics and supplies for gold"), to_tr("Heal, or grow stronger"),
       to_tr("A relic, with no fight"), to_tr("Beat it to clear the level")}};
  return tr(texts[room]);
}

std::string sort_name(Shelf shelf, Rarity rarity) {
  static constexpr EnumMap<Rarity, std::string_view> relics{
      {to_tr("Common relic"), to_tr("Uncommon relic"), to_tr("Rare relic")}};
  return tr(EnumMap<Shelf, std::string_view>{
      {relics[rarity], to_tr("Feat"), to_tr("Supply"), to_tr("Hero"), to_tr("Rank")}}[shelf]);
}

Colour sort_colour(Shelf shelf, Rarity rarity) {
  if (shelf == Shelf::relics) {
    return EnumMap<Rarity, Colour>{{theme::guard, theme::lime, theme::rival}}[rarity];
  }
  return shelf == Shelf::feats ? theme::amber : theme::muted;
}

std::string art(std::string_view folder, std::string_view id) { return fmt::format("sweeper/{}/{}", folder, id); }

std::string item_art(const Rules& rules, Shelf shelf, std::string_view id) {
  const Item* item = rules.shelf(shelf).find(id);
  return art(name_of(shelf), item != nullptr && !item->skin.empty() ? item->skin : id);
}

std::string enemy_art(const Rules& rules, std::string_view id) {
  const EnemySpec* enemy = rules.enemies.find(id);
  return art("enemies", enemy != nullptr && !enemy->skin.empty() ? enemy->skin : id);
}

}  // namespace quarters::sweeper
