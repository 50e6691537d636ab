//! Casting a spell, from a sheet or a stat block.

use std::rc::Rc;

use dnd5e_rules::content::{Feature, Hook};
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Aim, Cast, Intent, Payment, Taken};
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::scrolls::Scroll;
use super::{storing, text, using};
use crate::act::Scene;
use crate::act::arguments::RealRoll;
use crate::act::offers::{Open, Pending};
use crate::compendium::{french, in_english};
use crate::game::Game;

pub const TOOLS: &[Tool] = tools![cast_spell];

/// Cast a spell: it spends the slot, takes over concentration, finds who is in the area (allies too), rolls, applies it
/// and keeps it running.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn cast_spell(
    game: &mut Game,
    caster: Name,
    spell: Name,
    /// The slot. Default: the spell's own level.
    #[arg(min = 0, max = 9)]
    level: Option<i64>,
    /// Also for an area. For darts or rays, repeat a name to share them unevenly.
    targets: Option<Vec<Name>>,
    /// On a map: the square or creature at an area's centre.
    at: Option<Line>,
    /// On a map: where a cone or line points.
    toward: Option<Line>,
    /// The monster that it summons, or turns its target into.
    form: Option<Line>,
    /// How many it summons.
    #[arg(min = 1, max = 100)]
    count: Option<i64>,
    /// Where the spell has one. The answer lists them.
    choice: Option<Line>,
    /// A number that the spell asks for.
    #[arg(min = -1_000, max = 1_000)]
    amount: Option<i64>,
    /// Features to cast it with: a metamagic, or the wand, staff or scroll that pays.
    features: Option<Vec<Name>>,
    ritual: bool,
    /// No slot, and nothing else is spent.
    free: bool,
    /// Use a spell that is still running, with no new slot.
    again: bool,
    approach: bool,
    end_turn: bool,
    /// On the attack roll, or else on the targets' saves; as are the next two.
    advantage: bool,
    disadvantage: bool,
    bonus: Option<Line>,
    /// Real dice: the attack's d20.
    #[arg(min = 1, max = 20)]
    roll: Option<i64>,
    /// Real dice: each target's d20 to save, or the caster's for each ray.
    rolls: Option<Vec<RealRoll>>,
    /// Real dice: the sum for each part, dart or ray, without modifiers.
    damage_rolls: Option<Vec<i64>>,
) -> Result<Answer> {
    let mut scene = Scene::for_action(game)?;
    let caster = scene.game.find_creature(&caster)?;
    let into = storing::vessel(scene.game, &caster, targets.as_deref().unwrap_or_default())?;
    ensure!(into.is_none() || !again, "Only a new casting can be stored. Leave out again.");
    let (targets, is_stored) = (if into.is_some() { None } else { targets }, into.is_some());
    let mut aim =
        Aim { form: text(form), count, choice: text(choice), amount, approach, ..scene.aim(targets, at, toward)? };
    aim.choice = choice_meant(scene.game.view()?, &aim);
    scene.ends_turn = end_turn;
    scene.take_dice(roll, rolls, damage_rolls)?;
    scene.take_roll_options(advantage, disadvantage, bonus)?;
    let payment = [(again, Payment::Again), (ritual, Payment::Ritual), (free, Payment::Free)];
    let payment = payment.into_iter().find(|(is_given, _)| *is_given).map_or(Payment::Slot, |(_, payment)| payment);
    let mut features = features.unwrap_or_default();
    let view = scene.game.view()?;
    let opens_a_list = |name: &Name| {
        find_casting_feature(view, &caster, name, &spell).is_ok_and(|it| it.casts.iter().any(|it| !it.list.is_empty()))
    };
    let picked = pick(scene.game, &caster, &spell, free || again || features.iter().any(opens_a_list));
    let held = Scroll::of(scene.game, &caster, &spell)?;
    let is_named = Scroll::is_named(held.as_ref(), &spell, picked.is_ok(), &mut features)?;
    ensure!(!is_named || !(again || ritual), "A scroll is read once, and not as a ritual. Leave out again and ritual.");
    let (scroll, spare) = if is_named || (picked.is_err() && !ritual) { (held, None) } else { (None, held) };
    let spell = match (&scroll, picked) {
        (Some(scroll), _) => scroll.spell.name.clone(),
        (None, Ok(spell)) => spell,
        (None, Err(error)) => return Err(using::idle_caster(scene.game, &caster, &spell)?.unwrap_or(error)),
    };
    let (mut through, mut taken) = (None, Vec::new());
    for name in features {
        let feature = find_casting_feature(scene.game.view()?, &caster, &name, &spell)?;
        if !feature.can_cast() {
            let trigger = feature.triggers.iter().find(|it| it.at.contains(&Hook::Casts) && !it.name.is_empty());
            let option = trigger.map_or(&feature.name, |trigger| &trigger.name).clone();
            taken.push(Taken { who: caster.clone(), option, ..Taken::default() });
        } else {
            through = Some(feature);
        }
    }
    let mut cast = Cast { caster: caster.clone(), spell: spell.clone(), level, payment, through, into, aim };
    let mut is_cast = true;
    if let Some(scroll) = &scroll {
        ensure!(cast.through.is_none(), "A spell comes from one thing. Name only that in features.");
        (cast.payment, cast.through) = (Payment::Slot, Some(scroll.feature()));
        is_cast = scroll.read(&mut scene, cast, taken, free)?;
    } else if let Some(pending) = offering(scene.game, &cast)?.filter(|_| taken.is_empty()) {
        let (who, roll_options) = (caster.clone(), std::mem::take(&mut scene.roll_options));
        scene.take_offer(pending, Taken { who, option: spell.clone(), level, roll_options, swing: None })?;
        if end_turn {
            scene.lines.add("This took the open offer, so end_turn did nothing: use next_turn.".to_owned());
        }
    } else {
        let hint = spare.filter(|_| !again).map(|scroll| scroll.how_to_read());
        scene.play_taking(Intent::Cast(cast), taken).map_err(|error| match &hint {
            Some(hint) => Error::new(format!("{error} {hint}")),
            None => error,
        })?;
        if let Some(hint) = hint
            && free
        {
            scene.lines.add(format!("No scroll was used up. {hint}"));
        }
    }

    if ritual && scene.game.view()?.creature(&caster).is_character() && !scene.game.build(&caster)?.casts_rituals() {
        scene.lines.add("None of its classes casts rituals. Unless a feature allows it, undo.".to_owned());
    }
    if !again && is_cast {
        let effects = &scene.game.view()?.creature(&caster).effects;
        let is_running = effects.iter().any(|effect| effect.is_casting() && effect.name() == spell);
        if is_running && !is_stored && scene.game.spell(&caster, &spell).is_some_and(|rules| rules.again.is_some()) {
            scene.lines.add("While it lasts, repeat this call with again.".to_owned());
        }
        scene.note_turn(&caster)?;
    }
    let used = scene.events.iter().find_map(|event| if let What::Used(used) = &event.what { Some(used) } else { None });
    let (level, dc) = (used.and_then(|used| used.slot).map(|(slot, _)| slot), used.map(|used| used.dc));
    let fields =
        json!({"caster": scene.name(&caster)?, "spell": spell, "level": level, "dc": dc, "results": scene.results()?});
    Ok(scene.finish().with_all(fields))
}

/// The last call, if it offers this very casting and would have come out otherwise with it.
fn offering(game: &Game, cast: &Cast) -> Result<Option<Pending>> {
    let is_plain = matches!(cast.payment, Payment::Slot) && cast.through.is_none() && cast.into.is_none();
    let is_it = |offer: &Open| {
        let fits = |target: &Id| *target == offer.who || offer.other.as_ref() == Some(target);
        let follows = matches!(offer.hook, Some(Hook::Damaged | Hook::AfterHitBy));
        offer.who == cast.caster && offer.option == cast.spell && !follows && cast.aim.targets.iter().all(fits)
    };
    Ok(Pending::of(game)?.filter(|pending| is_plain && pending.offers.iter().any(is_it)))
}

/// A choice may name an effect on a target, to end it, and do so in French.
fn choice_meant(view: View<'_>, aim: &Aim) -> Option<String> {
    let choice = aim.choice.as_deref()?;
    let mut borne = aim.targets.iter().flat_map(|id| &view.creature(id).effects).map(|effect| effect.name());
    Some(borne.find(|name| french::is_name_of(choice, name)).unwrap_or(choice).to_owned())
}

/// One that casts spells, or changes them. An item's name means that of its features which has the spell.
fn find_casting_feature(view: View<'_>, caster: &Id, text: &str, spell: &str) -> Result<Rc<Feature>> {
    let mut all =
        view.features(caster, &|it| it.can_cast() || it.triggers.iter().any(|it| it.at.contains(&Hook::Casts)));
    let has_spell = |feature: &Feature| feature.casts.iter().any(|terms| names::same(&terms.name, spell));
    if let Some(index) =
        all.iter().position(|it| has_spell(it) && !names::containing(text, &[it.item.as_str()]).is_empty())
    {
        return Ok(all.swap_remove(index));
    }
    let listed: Vec<&str> = all.iter().map(|feature| feature.name.as_str()).collect();
    let index = names::find(
        &format!("casting feature of {}", view.creature(caster).name),
        &in_english(text, &listed),
        &listed,
    )?;
    Ok(all.swap_remove(index))
}

/// The name under which the caster has the spell. `is_anyones`: it need not have it.
fn pick(game: &Game, caster: &Id, text: &str, is_anyones: bool) -> Result<String> {
    let view = game.view()?;
    let (known, owner, mut listed) = (view.spell_names(caster), &view.creature(caster).name, Vec::new());
    for name in &known {
        if !listed.contains(&name.as_str()) {
            listed.push(name.as_str());
        }
    }
    if let Some(index) = names::whole(text, &listed) {
        return Ok(listed[index].to_owned());
    }
    let has_none = listed.is_empty() && !is_anyones;
    if has_none && !view.creature(caster).is_character() {
        refuse!("{owner} has no spells. Give its stat block some with save_monster, or give free.");
    }
    // A whole name is never taken as a part of another.
    let Some(spell) = game.compendium().spell(text)? else {
        return Ok(
            listed[names::find(&format!("spell of {owner}"), french::as_listed(text, &listed), &listed)?].to_owned()
        );
    };
    let name = spell.name;
    match listed.iter().find(|own| view.content.spell(caster, own).is_some_and(|own| own.name == name)) {
        Some(own) => Ok((*own).to_owned()),
        None if is_anyones => Ok(name),
        None if has_none => refuse!("{owner} knows no spell. Add {name} with set_known_spell, or give free."),
        None => refuse!(
            "{owner} does not know {name}. Known: {}. From a scroll or an item, give free.",
            names::list(&listed)
        ),
    }
}
