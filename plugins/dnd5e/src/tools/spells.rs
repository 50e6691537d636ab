//! Casting a spell, from a sheet or a stat block.

use tablehost_sdk::prelude::*;

use crate::act::aim::Aim;
use crate::act::dice::RealRoll;
use crate::act::{Actor, Blow, Power, Scene, Swing};
use crate::game::Game;
use crate::lore::block::Allowance;
use crate::lore::{self, Entry, Kind, leading_number, prose};
use crate::model::{Character, Lasting, Monster};
use crate::rules::abilities::Ability;
use crate::rules::damage::Nature;
use crate::rules::effect::{Flag, Shape};
use crate::say::{self, party};

pub const TOOLS: &[Tool] = tools![cast_spell];

/// A spell as one caster has it.
struct Known {
    name: String,
    level: i64,
    entry: Entry,
    allowance: Allowance,
}

/// A caster's numbers.
struct Talent {
    attack: i64,
    dc: i64,
    modifier: i64,
    level: i64,
}

/// Cast a spell on the caster's sheet or stat block: it spends the slot, takes over concentration, finds who is in the
/// area (allies too), rolls, and applies damage, healing and conditions. It says what is left for you.
#[tool(presets("5e-play"))]
fn cast_spell(
    game: &mut Game,
    caster: Name,
    spell: Name,
    /// The slot. Default: the spell's own level.
    #[arg(min = 0, max = 9)]
    level: Option<i64>,
    /// Also for an area. For darts or rays, repeat a name to share them unevenly.
    targets: Option<Vec<Name>>,
    /// On a map: the square or creature that an area is centred on.
    at: Option<Line>,
    /// On a map: where a cone or line points.
    toward: Option<Line>,
    ritual: bool,
    /// No slot: from a scroll, an item or a feature.
    free: bool,
    /// Use a spell that is still running (Spiritual Weapon, Moonbeam), with no new slot.
    again: bool,
    /// On the attack roll, or else on the targets' saves; as are the next two.
    advantage: bool,
    disadvantage: bool,
    bonus: Option<Line>,
    /// Real dice: the attack's d20.
    #[arg(min = 1, max = 20)]
    roll: Option<i64>,
    /// Real dice: each target's d20 to save, or the caster's for each ray.
    rolls: Option<Vec<RealRoll>>,
    /// Real dice: the sum of the faces for each damage or healing part, dart or ray, without modifiers.
    damage_rolls: Option<Vec<i64>>,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    let (caster, aim) = (scene.find(&caster)?, Aim::new(targets, at, toward)?);
    scene.require_able(&caster)?;
    scene.take_dice(roll, rolls, damage_rolls)?;
    scene.take_odds(advantage, disadvantage, bonus)?;
    let (known, talent) = match scene.creature(&caster)?.sheet {
        Some(sheet) => (on_sheet(sheet, &spell, free || again)?, talent_of(sheet)),
        None => from_block(&caster, &*scene.block(&caster)?, &spell, free || again)?,
    };
    let Known { name, entry, .. } = &known;
    let (slot, mut cost) = match () {
        () if again => (running_level(&scene, &caster, &known)?, String::new()),
        () if ritual => {
            let is_ritual = entry.get("level").is_empty() || !entry.get("ritual").is_empty();
            ensure!(is_ritual, "{name} is not a ritual. Cast it with a slot.");
            (known.level, "As a ritual it takes 10 minutes more, and no slot.".to_owned())
        }
        () if free => (level.unwrap_or(0).max(known.level), String::new()),
        () => pay(&mut scene, &caster, &known, level)?,
    };
    if !again && entry.get("time").contains("reaction") {
        cost += &scene.spend_reaction(&caster)?;
    }
    let mut power = empower(&caster, &known, &talent, slot);
    let effect = &power.effect;
    let mut opening = format!("{} {} {name}", caster.name, if again { "uses" } else { "casts" });
    opening += &if slot > known.level { format!(" at level {slot}") } else { String::new() };
    opening += &effect.area.map(|(shape, feet)| format!(", a {feet}-ft {shape}")).unwrap_or_default();
    opening +=
        &effect.save.map(|save| format!(": DC {} {} save", effect.dc.unwrap_or(0), save.short())).unwrap_or_default();
    scene.lines.add(opening + ".");
    let dc = effect.dc;
    if !again {
        begin(&mut scene, &caster, &power, slot)?;
    }

    if power.effect.resolves() {
        work(&mut scene, &caster, &mut power, aim)?;
    } else {
        let facts =
            ["range", "area", "duration"].map(|key| entry.get(key).to_lowercase()).join(", ").replace(", , ", ", ");
        let facts = format!("{facts}, DC {}, attack {:+}", talent.dc, talent.attack);
        let on = if aim.targets.is_empty() { String::new() } else { format!(" on {}", names::list(&aim.targets)) };
        scene.lines.add(format!("Its effect{on} is yours to apply ({}).", facts.trim_start_matches([',', ' '])));
    }
    scene.leave_to_game_master(&power, entry.get("text"));
    if power.effect.has(Flag::Again) && power.duration.is_some() && !again {
        cost += " While it lasts, repeat this call with again.";
    }
    scene.lines.add(cost.trim().to_owned());
    if !entry.get("time").contains("reaction") && !again {
        scene.note_turn(&caster)?;
    }
    let fields = json!({"caster": caster.name, "spell": name, "level": slot, "dc": dc, "results": scene.results()?});
    Ok(scene.finish()?.with_all(fields))
}

/// `is_anyones`: it need not be on the sheet.
fn on_sheet(sheet: &Character, text: &str, is_anyones: bool) -> Result<Known> {
    let listed: Vec<&str> = sheet.spells_known.iter().map(|spell| spell.name.as_str()).collect();
    let spell = match pick(&sheet.name, text, &listed, is_anyones)? {
        Ok(index) => &sheet.spells_known[index],
        Err(known) => return Ok(known),
    };
    let entry = lore::find(Kind::Spell, &spell.name)?.unwrap_or_else(|| {
        let mut entry = Entry::default();
        let holds =
            [&spell.duration, &spell.description].iter().any(|text| names::fold(text).contains("concentration"));
        let exact = crate::rules::effect::Effect::parse(&spell.description);
        let is_exact = exact.unread.is_empty() && exact.resolves();
        entry.push(
            "effect",
            &if is_exact { spell.description.clone() } else { prose::spell(&spell.description, "", spell.level) },
        );
        entry.push("range", &spell.range.as_str().map_or_else(|| spell.range.to_string(), str::to_owned));
        entry.push("duration", &spell.duration);
        entry.push("concentration", if holds { "yes" } else { "" });
        entry.push("text", if is_exact { "" } else { &spell.description });
        entry
    });
    Ok(Known { name: spell.name.clone(), level: spell.level, entry, allowance: Allowance::Slots })
}

/// Which of the listed spells is meant, or else the spell itself if it need not be listed.
fn pick(owner: &str, text: &str, listed: &[&str], is_anyones: bool) -> Result<Result<usize, Known>> {
    if let Some(index) = names::whole(text, listed) {
        return Ok(Ok(index));
    }
    // A whole name is never taken as a part of another: Heal is not Healing Word.
    let Some(entry) = lore::find(Kind::Spell, text)? else {
        return names::find(&format!("spell of {owner}"), text, listed).map(Ok);
    };
    let name = entry.get("name").to_owned();
    let is_same = |own: &&str| lore::find(Kind::Spell, own).ok().flatten().is_some_and(|own| own.get("name") == name);
    match listed.iter().position(is_same) {
        Some(index) => Ok(Ok(index)),
        None if is_anyones => Ok(Err(Known {
            name,
            level: entry.fields().number("level").unwrap_or(0),
            entry,
            allowance: Allowance::AtWill,
        })),
        None if listed.is_empty() => refuse!("{owner} knows no spell. Add {name} with set_known_spell, or give free."),
        None => refuse!(
            "{owner} does not know {name}. Known: {}. From a scroll or an item, give free.",
            names::list(listed)
        ),
    }
}

fn talent_of(sheet: &Character) -> Talent {
    let minds = [Ability::Intelligence, Ability::Wisdom, Ability::Charisma].map(|ability| sheet.modifier(ability));
    let modifier = sheet.casting().map_or(minds.into_iter().max().unwrap_or(0), |it| sheet.modifier(it.ability));
    let attack = sheet.proficiency_bonus + modifier;
    Talent { attack, dc: 8 + attack, modifier, level: sheet.level() }
}

fn from_block(caster: &Actor, block: &Monster, text: &str, is_anyones: bool) -> Result<(Known, Talent)> {
    let (mut spells, fields) = (block.spells(), block.fields());
    ensure!(
        is_anyones || !spells.is_empty(),
        "{} has no spells. Give its stat block some with save_monster.",
        caster.name
    );
    let known = match pick(&caster.name, text, &spells.iter().map(|(name, _)| *name).collect::<Vec<_>>(), is_anyones)? {
        Ok(index) => {
            let (name, allowance) = spells.swap_remove(index);
            let entry = lore::find(Kind::Spell, name)?.unwrap_or_default();
            Known { name: name.to_owned(), level: entry.fields().number("level").unwrap_or(0), entry, allowance }
        }
        Err(known) => known,
    };
    let ability = fields.get("casting").rsplit(' ').next().and_then(Ability::recognise);
    let modifier = ability.and_then(|ability| block.modifier(ability)).unwrap_or(0);
    let dc = fields.bonus("casting", "DC").unwrap_or(10 + modifier);
    let (attack, level) = (fields.bonus("casting", "attack").unwrap_or(dc - 8), fields.bonus("casting", "level"));
    Ok((known, Talent { attack, dc, modifier, level: level.unwrap_or(1) }))
}

fn running_level(scene: &Scene<'_>, caster: &Actor, known: &Known) -> Result<i64> {
    let is_it =
        |lasting: &&Lasting| lasting.target == caster.key && lasting.terms.is_empty() && lasting.name == known.name;
    let is_held =
        scene.creature(caster)?.concentration().is_some_and(|held| names::fold(held) == names::fold(&known.name));
    match scene.game.state.get()?.lasting_effects.iter().find(is_it) {
        Some(lasting) => Ok(lasting.level),
        None if is_held => Ok(known.level),
        None => refuse!("{} has no {} running. Cast it without again.", caster.name, known.name),
    }
}

/// Spends the slot or the use, and gives the level that the spell is cast at, and what is left.
fn pay(scene: &mut Scene<'_>, caster: &Actor, known: &Known, asked: Option<i64>) -> Result<(i64, String)> {
    let Known { name, level: own, .. } = known;
    let who = &caster.name;
    match known.allowance {
        Allowance::Daily(uses) => {
            let Some(left) = scene.spend(caster, name, uses)? else {
                refuse!("{who} has cast {name} all {uses} times today.")
            };
            return Ok((*own, format!("{} left today.", say::count(left, "casting"))));
        }
        Allowance::Slots if *own > 0 => {}
        _ => return Ok((*own, String::new())),
    }
    ensure!(asked.is_none_or(|level| level >= *own), "{name} is a level {own} spell: level must be {own} or more.");
    let block = scene.block(caster)?;
    let sheet = scene.creature(caster)?.sheet;
    let most =
        |level: i64| sheet.map_or(block.slots(level), |sheet| sheet.slots_of(level).map_or(0, |slots| slots.max));
    // A warlock's slots are all of one level.
    let level = asked.or((*own..=9).find(|level| most(*level) > 0)).unwrap_or(*own);
    let (most, listing) = (most(level), sheet.map_or(block.fields().get("slots").to_owned(), party::slots));
    let left = match scene.sheet_mut(caster)? {
        Some(sheet) => sheet.spend_slot(level).map(|slots| slots.left),
        None => scene.spend(caster, &format!("slot {level}"), most)?,
    };
    match left {
        Some(left) => Ok((level, format!("Level {level} slots: {left} of {most} left."))),
        None if listing.is_empty() => refuse!("{who} has no spell slots. From an item or a feature, give free."),
        None => {
            refuse!("{who} has no level {level} slot left. Give a higher level if it has one. Its slots: {listing}.")
        }
    }
}

fn empower(caster: &Actor, known: &Known, talent: &Talent, slot: i64) -> Power {
    let entry = &known.entry;
    let mut power = Power::new(&known.name, Some(caster), entry.get("effect"));
    power.nature = Nature { magical: true, spell: true, ..Nature::default() };
    power.concentration = !entry.get("concentration").is_empty();
    power.duration = rounds_in(entry.get("duration"));
    let effect = &mut power.effect;
    effect.scale((slot - entry.fields().number("level").unwrap_or(known.level)).max(0), talent.level, talent.modifier);
    effect.dc = effect.dc.or(Some(talent.dc));
    effect.to_hit = effect.to_hit.or(effect.is_attack().then_some(talent.attack));
    let range = entry.get("range").to_lowercase();
    let feet = crate::rules::challenge::walking_speed(&range)
        .map(|feet| if range.contains("mile") { feet * 5_280 } else { feet });
    match (effect.range, feet.filter(|feet| *feet > 0), &mut effect.area) {
        (Some(_), ..) => {}
        (_, Some(_), Some((Shape::Cone | Shape::Line, _))) => {}
        (_, Some(feet), _) => effect.range = Some((feet, feet)),
        (_, _, Some((shape @ Shape::Sphere, _))) if range.starts_with("self") => *shape = Shape::Aura,
        _ if range.starts_with("touch") || effect.flags.contains(&Flag::MeleeSpell) => effect.reach = Some(5),
        _ => {}
    }
    power
}

/// `Up to 10 minutes` is 100.
fn rounds_in(duration: &str) -> Option<i64> {
    let duration = names::fold(duration);
    let count = leading_number(&duration[duration.find(|letter: char| letter.is_ascii_digit())?..])?.clamp(1, 1_000);
    let units = [("round", 1), ("minute", 10), ("hour", 600), ("heure", 600), ("day", 14_400)];
    units.iter().find(|(unit, _)| duration.contains(unit)).map(|(_, rounds)| count * rounds)
}

/// Takes over concentration, and notes the level and time of a spell that goes on.
fn begin(scene: &mut Scene<'_>, caster: &Actor, power: &Power, slot: i64) -> Result<()> {
    let unveiled = scene.after_casting(caster)?;
    scene.lines.add(unveiled.trim().to_owned());
    if power.concentration {
        let old = scene.game.status(&caster.target)?.1.concentration.take();
        let ending = old.map(|old| format!(" {old} ends.")).unwrap_or_default();
        scene.lines.add(format!("{} concentrates on it.{ending}", caster.name));
        scene.settle()?;
        *scene.game.status(&caster.target)?.1.concentration = Some(power.name.clone());
    }
    if power.concentration || (power.effect.has(Flag::Again) && power.duration.is_some()) {
        scene.add_lasting(Lasting {
            name: power.name.clone(),
            target: caster.key.clone(),
            source: caster.key.clone(),
            level: slot,
            concentration: power.concentration,
            // The turn of the casting ends first, and the targets must have all of theirs.
            turns_left: power.duration.map_or(0, |rounds| rounds + i64::from(power.concentration)),
            ..Lasting::default()
        })?;
    }
    Ok(())
}

fn work(scene: &mut Scene<'_>, caster: &Actor, power: &mut Power, aim: Aim) -> Result<()> {
    let effect = &power.effect;
    let is_boon = effect.save.is_none()
        && !effect.is_attack()
        && (effect.marks() || effect.temporary.is_some() || effect.has(Flag::Once));
    if effect.has(Flag::OnSelf) || (aim.is_empty() && is_boon && !effect.has(Flag::Hindered)) {
        return scene.resolve(power, std::slice::from_ref(caster));
    }
    let is_around = matches!(effect.area, Some((Shape::Aura, _))) && scene.footprint(caster)?.is_some();
    if aim.is_empty() && !is_around {
        let or_place = if effect.area.is_some() { ", or on a map at or toward" } else { "" };
        ensure!(effect.has(Flag::Again), "{} needs targets{or_place}.", power.name);
        scene.lines.add("Nobody is affected yet.".to_owned());
        return Ok(());
    }
    if effect.is_attack() || effect.missiles.is_some() {
        return volley(scene, caster, power, aim);
    }
    let targets = scene.aim(power, aim)?;
    scene.hand.roll.take_if(|_| targets.len() != 1);
    scene.lines.0.extend(targets.is_empty().then(|| "Nobody is affected yet.".to_owned()));
    scene.resolve(power, &targets)
}

/// An attack, or several rays or darts. With fewer names than missiles, the names take turns.
fn volley(scene: &mut Scene<'_>, caster: &Actor, power: &mut Power, aim: Aim) -> Result<()> {
    let named: Vec<Name> =
        if aim.targets.is_empty() { aim.at.or(aim.toward).into_iter().collect() } else { aim.targets };
    ensure!(!named.is_empty(), "{} needs targets.", power.name);
    let targets = named.iter().map(|name| scene.find(name)).collect::<Result<Vec<_>>>()?;
    let count = power.effect.missiles.or(power.effect.targets).unwrap_or(targets.len() as i64) as usize;
    ensure!(targets.len() <= count, "{} has at most {}.", power.name, say::count(count, "target"));
    let count = if power.effect.missiles.is_some() { count } else { targets.len() };
    let sheet =
        scene.creature(caster)?.sheet.filter(|it| power.name == "Eldritch Blast" && it.has_feature("agonizing blast"));
    let agony = sheet.map_or(0, |sheet| sheet.modifier(Ability::Charisma));
    power.effect.first.damage.iter_mut().for_each(|part| part.amount.constant += agony);

    // With a sum for every ray, that of a ray which misses is passed over.
    let has_every_sum = scene.hand.sums_left() >= count;
    let mut darts: Vec<(&Actor, i64, Vec<String>)> = Vec::new();
    for (number, target) in (1..=count).zip(targets.iter().cycle()) {
        if power.effect.is_attack() {
            let opening = if count > 1 {
                format!("Ray {number} at {}", target.name)
            } else {
                format!("Attack on {}", target.name)
            };
            if !scene.strike(caster, target, power, Swing { opening, ..Swing::default() })?.hit
                && has_every_sum
                && count > 1
            {
                scene.hand.pass_sum();
            }
            continue;
        }
        scene.check_range(power, target)?;
        let (damage, text) = scene.roll_damage(Some(caster), &power.name, &power.effect.first.damage, 1)?;
        let index = darts.iter().position(|(known, ..)| known.key == target.key).unwrap_or(darts.len());
        darts.extend((index == darts.len()).then(|| (target, 0, Vec::new())));
        darts[index].1 += damage.iter().map(|(_, amount)| amount).sum::<i64>();
        darts[index].2.push(text);
    }
    let kind = power.effect.first.damage.first().and_then(|part| part.kind);
    for (target, damage, rolled) in darts {
        let is_shielded = power.name == "Magic Missile" && scene.is_under(target, "Shield")?;
        scene.outcome(target).set("hit", (!is_shielded).into());
        let blow = Blow { nature: power.nature, critical: Some(false), ..Blow::default() };
        let text = if is_shielded {
            "Its Shield stops them.".to_owned()
        } else {
            scene.hurt(target, &vec![(kind, damage)], blow)?
        };
        scene.lines.add(format!(
            "{} at {}: {}. {text}",
            say::count(rolled.len(), "dart"),
            target.name,
            rolled.join("; ")
        ));
    }
    Ok(())
}
