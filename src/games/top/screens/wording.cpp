#include "games/top/screens/wording.hpp"

#include "games/top/screens/stat_sheet.hpp"
#include "kernel/overloaded.hpp"

namespace quarters::top {
namespace {

using Phrases = std::vector<std::string>;

std::string listed(const Phrases& phrases) { return join(phrases, tr(", ")); }

ui::Blank figure(std::string_view name, float value) { return {name, ui::number(value, 2)}; }

void add_damage(Phrases& phrases, Spin damage) {
  if (damage > Spin{}) {
    phrases.push_back(tr("{amount} damage", {figure("amount", damage.value)}));
  }
}

void add_controls(Phrases& phrases, std::span<const Control> controls) {
  for (const Control& control : controls) {
    phrases.push_back(match(
        control, [](const Stun& stun) { return tr("stuns for {seconds} s", {figure("seconds", stun.duration.value)}); },
        [](const Slow& slow) {
          return tr("slows by {percent}% for {seconds} s",
                    {figure("percent", slow.ratio * 100), figure("seconds", slow.duration.value)});
        },
        [](const Knockback& knock) { return tr("knocks back {metres} m", {figure("metres", knock.distance.value)}); }));
  }
}

std::string describe_blades(const Melee& melee) {
  Phrases phrases;
  add_damage(phrases, melee.base_damage);
  phrases.push_back(tr("at most every {seconds} s", {figure("seconds", melee.hit_cooldown.value)}));
  add_controls(phrases, melee.controls);
  return ui::trn("{count} blade that hits by itself: {effects}.", "{count} blades that hit by themselves: {effects}.",
                 melee.blades, {{"effects", listed(phrases)}});
}

std::string describe_gun(const Ranged& gun) {
  const ui::Blank damage = figure("amount", gun.projectile_damage.value);
  Phrases phrases{gun.pellets == 1 ? tr("{amount} damage a shot", {damage})
                                   : tr("{pellets} pellets of {amount} damage", {{"pellets", gun.pellets}, damage}),
                  tr("{rate} shots a second", {figure("rate", gun.shots_per_sec)}),
                  tr("range {metres} m", {figure("metres", gun.range.value)}),
                  tr("{percent}% heat a shot", {figure("percent", gun.heat_per_shot * 100)})};
  if (gun.burst > 1) {
    phrases[1] = tr("Bursts of {shots}, {rate} a second", {figure("rate", gun.shots_per_sec), {"shots", gun.burst}});
  }
  if (gun.pierce > 0) {
    phrases.push_back(tr("pierces {count}", {{"count", gun.pierce}}));
  }
  if (gun.bounce > 0) {
    phrases.push_back(ui::trn("bounces {count} time", "bounces {count} times", gun.bounce));
  }
  add_controls(phrases, gun.controls);
  return tr("Gun: {effects}.", {{"effects", listed(phrases)}});
}

void add_heal(Phrases& phrases, Spin heal) {
  if (heal > Spin{}) {
    phrases.push_back(tr("restores {amount} spin", {figure("amount", heal.value)}));
  }
}

void add_factor(Phrases& phrases, Multiplier factor, std::string_view words) {
  if (factor != unchanged) {
    phrases.push_back(tr(words, {figure("factor", factor.value)}));
  }
}

std::string behaviours_of(const ObstacleSpec& obstacle) {
  Phrases phrases;
  if (obstacle.is_lasting_solid()) {
    phrases.push_back(tr("blocks tops and shots"));
  }
  add_damage(phrases, obstacle.damage);
  add_heal(phrases, obstacle.heal);
  add_controls(phrases, obstacle.control ? std::span(&*obstacle.control, 1) : std::span<const Control>());
  if (obstacle.status) {
    phrases.push_back(describe(*obstacle.status));
  }
  if (obstacle.boost > 0) {
    phrases.push_back(tr("speeds tops along its arrows"));
  }
  if (obstacle.pull != 0) {
    phrases.push_back(obstacle.pull > 0 ? tr("pulls tops to its centre") : tr("pushes tops away"));
  }
  add_factor(phrases, obstacle.damage_out, ui::to_tr("damage dealt ×{factor}"));
  add_factor(phrases, obstacle.damage_in, ui::to_tr("damage taken ×{factor}"));
  if (obstacle.breaks) {
    phrases.push_back(tr("works once"));
  } else if (!obstacle.solid && obstacle.damage + obstacle.heal > Spin{}) {
    phrases.push_back(tr("again and again while a top is in it"));
  }
  if (obstacle.lifetime) {
    phrases.push_back(tr("lasts {seconds} s", {figure("seconds", obstacle.lifetime->value)}));
  }
  return phrases.empty() ? tr("does nothing") : listed(phrases);
}

std::string describe_drop(const ObstacleSpec& obstacle) {
  return tr("{name} ({effects})", {{"name", tr(obstacle.name.view())}, {"effects", behaviours_of(obstacle)}});
}

std::string describe_hook(Trigger trigger, const Hook& hook) {
  Phrases phrases;
  add_damage(phrases, hook.damage);
  add_heal(phrases, hook.heal);
  if (hook.pellets > 0) {
    phrases.push_back(ui::trn("{count} more pellet", "{count} more pellets", hook.pellets));
  }
  add_controls(phrases, hook.controls);
  if (hook.status) {
    phrases.push_back(describe(*hook.status));
  }
  if (hook.obstacle) {
    phrases.push_back(describe_drop(*hook.obstacle));
  }
  if (trigger != Trigger::on_tick && hook.cooldown > Seconds{}) {
    phrases.push_back(tr("at most every {seconds} s", {figure("seconds", hook.cooldown.value)}));
  }
  const ui::Blank effects{"effects", hook.target == Target::rival
                                         ? tr("your rival gets {effects}", {{"effects", listed(phrases)}})
                                         : listed(phrases)};
  switch (trigger) {
    case Trigger::on_hit:
      return tr("When you hit: {effects}.", {effects});
    case Trigger::on_tick:
      return tr("Every {seconds} s: {effects}.", {figure("seconds", hook.cooldown.value), effects});
    case Trigger::on_wall_collision:
      return tr("When you hit the wall: {effects}.", {effects});
    case Trigger::on_fire_projectile:
      break;
  }
  return tr("When you fire: {effects}.", {effects});
}

struct SourceWords {
  std::string_view name;
  std::string_view advice;
};

SourceWords words_for(DamageKind kind) {
  using ui::to_tr;
  switch (kind) {
    case DamageKind::collision:
      return {to_tr("Ramming"), to_tr("The faster top deals most of a crash. Build up speed before you meet.")};
    case DamageKind::melee:
      return {to_tr("Melee"), to_tr("Melee weapons hit whatever lingers in their reach. If your rival's hits harder, "
                                    "strike and swing away.")};
    case DamageKind::projectile:
      return {to_tr("Shots"), to_tr("Weave across a gun's line of fire, and close in when it overheats.")};
    case DamageKind::wall:
      return {to_tr("Wall"),
              to_tr("Nothing slows you but your own thrust. Steer against your motion before the wall.")};
    case DamageKind::obstacle:
      return {
          to_tr("Hazards"),
          to_tr("Keep off what is red, or in a rival's colour. Cut across your rival's path instead of following.")};
    case DamageKind::drain:
      return {to_tr("Running down"), to_tr("Spin runs down by itself, and faster in a large top. Attack sooner.")};
    case DamageKind::ring:
      return {to_tr("Red ring"), to_tr("In sudden death, hold the middle and push your rival out.")};
    case DamageKind::status:
      return {to_tr("Poison"), to_tr("Every touch renews it. Take fewer hits, and make yours count.")};
    case DamageKind::skill:
      return {to_tr("Skills"), to_tr("Watch your rival's skill dial, and attack while it is recharging.")};
    case DamageKind::trait:
      break;
  }
  return {to_tr("Traits"), to_tr("Read your rival's screw before the fight.")};
}

}  // namespace

std::string slot_name(Slot slot) {
  switch (slot) {
    case Slot::top:
      return tr("Body");
    case Slot::weapon_wheel:
      return tr("Weapon wheel");
    case Slot::shaft:
      return tr("Shaft");
    case Slot::chassis:
      return tr("Chassis");
    case Slot::trait_screw:
      break;
  }
  return tr("Trait screw");
}

std::string source_name(DamageKind kind) { return tr(words_for(kind).name); }
std::string advice_against(DamageKind kind) { return tr(words_for(kind).advice); }

std::string name_of_part(std::string_view id, const Part& part) {
  return id.starts_with(OwnPart::mark) ? part.name : tr(part.name);
}

std::string part_name(const Rules& rules, const Build& build, Slot slot) {
  const Part* part = rules.part(build, slot);
  if (part != nullptr) {
    return name_of_part(build[slot], *part);
  }
  return build[slot].starts_with(OwnPart::mark) ? tr("A deleted part") : tr("{id} (missing)", {{"id", build[slot]}});
}

std::string icon_of(const ShortText& skin) { return "top/icons/" + std::string(skin.view()); }

std::string describe(const StatusSpec& status) {
  Phrases phrases;
  if (status.damage_per_sec > SpinPerSecond{}) {
    phrases.push_back(tr("{amount} damage a second", {figure("amount", status.damage_per_sec.value)}));
  }
  for (const auto& [factor, words] : {std::pair{status.damage_out, ui::to_tr("damage dealt ×{factor}")},
                                      std::pair{status.weapon_damage_out, ui::to_tr("weapon damage ×{factor}")},
                                      std::pair{status.damage_in, ui::to_tr("damage taken ×{factor}")},
                                      std::pair{status.wall_penalty, ui::to_tr("crash damage ×{factor}")},
                                      std::pair{status.move_speed, ui::to_tr("speed ×{factor}")},
                                      std::pair{status.fire_rate, ui::to_tr("fire rate ×{factor}")}}) {
    add_factor(phrases, factor, words);
  }
  return tr(
      "{status} for {seconds} s ({effects})",
      {{"status", tr(status.name.view())}, figure("seconds", status.duration.value), {"effects", listed(phrases)}});
}

std::string describe(const Skill& skill) {
  Phrases phrases;
  if (skill.dash) {
    phrases.push_back(tr("a burst to {speed} m/s where you steer", {figure("speed", skill.dash->value)}));
  }
  if (skill.status) {
    phrases.push_back(describe(*skill.status));
  }
  if (skill.blast) {
    phrases.push_back(tr("reaches {metres} m", {figure("metres", skill.blast->reach.value)}));
    add_damage(phrases, skill.blast->damage);
    add_controls(phrases, skill.blast->controls);
  }
  if (skill.clone) {
    phrases.push_back(tr("a double with {percent}% of your spin", {figure("percent", skill.clone->spin_share * 100)}));
    add_factor(phrases, skill.clone->damage_out, ui::to_tr("damage dealt ×{factor}"));
    phrases.push_back(tr("lasts {seconds} s", {figure("seconds", skill.clone->lifetime.value)}));
  }
  if (skill.drop) {
    phrases.push_back(behaviours_of(skill.drop->obstacle));
  }
  return tr("{skill}, every {seconds} s: {effects}.",
            {{"skill", tr(skill.name.view())}, figure("seconds", skill.cooldown.value), {"effects", listed(phrases)}});
}

std::vector<std::string> abilities_of(const Part& part) {
  std::vector<std::string> sentences;
  if (part.melee) {
    sentences.push_back(describe_blades(*part.melee));
  }
  if (part.ranged) {
    sentences.push_back(describe_gun(*part.ranged));
  }
  if (part.skill) {
    sentences.push_back(describe(*part.skill));
  }
  for (const Trigger trigger : all_of<Trigger>()) {
    if (const std::optional<Hook>& hook = part.hooks[trigger]) {
      sentences.push_back(describe_hook(trigger, *hook));
    }
  }
  return sentences;
}

std::string describe(const ObstacleSpec& obstacle) { return ui::capitalised(behaviours_of(obstacle)); }

std::string summary_of(const Rules& rules, const Build& build, Slot slot) {
  Phrases lines = abilities_of(*rules.part(build, slot));
  if (lines.empty()) {
    lines = stat_changes(rules, build, slot);
  }
  return join(lines, " · ");
}

std::vector<std::pair<Slot, std::string>> prizes_of(const Rival& rival) {
  std::vector<std::pair<Slot, std::string>> prizes;
  for (const Slot slot : all_of<Slot>()) {
    for (const std::string& id : rival.unlocks[slot]) {
      prizes.emplace_back(slot, id);
    }
  }
  return prizes;
}

std::string tooltip_of(const Rules& rules, const Build& build, Slot slot) {
  const Part* part = rules.part(build, slot);
  if (part == nullptr) {
    return tr("This part is not in the tables. Until you fit another, the seed draws one for each match.");
  }
  std::string text = tr(part->blurb);
  for (const std::string& sentence : abilities_of(*part)) {
    text += "\n" + sentence;
  }
  const Phrases stats = stat_changes(rules, build, slot);
  return std::string(trim(stats.empty() ? text : text + "\n" + listed(stats)));
}

}  // namespace quarters::top
