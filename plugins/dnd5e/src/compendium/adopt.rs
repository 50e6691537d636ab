//! An entry with a built-in name takes the built-in rules, which are richer than what can be read from prose, as far as
//! its text bears out their figures. Whatever an author has changed is theirs.

use std::rc::Rc;

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::{
    Feature, Formula, Item, Spell, StatBlock, Step, Targeting, Trigger, Variable, ZoneDef, all_steps, attack_in,
    save_in,
};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::names;

use crate::compendium::block::{ACTION_KEYS, Action, lists};
use crate::compendium::clauses::{Clauses, Shape};
use crate::compendium::spell::span_in;
use crate::compendium::words::{self, Words, number};
use crate::compendium::{leading_number, routines, srd};

/// Figures that 5e-bits has wrong. An import that repeats one takes ours.
const KNOWN_FAULTS: [(&str, &str); 8] = [
    ("Basilisk", "ac 12"),
    ("Cult Fanatic", "hp 22"),
    ("Cult Fanatic", "hit dice 6d8-5"),
    ("Gynosphinx", "Claw +9"),
    ("Kraken", "Bite +7"),
    ("Kraken", "Tentacle +7"),
    ("Purple Worm", "Bite +9"),
    ("Purple Worm", "Tail Stinger +9"),
];
const LEGENDARY: usize = ACTION_KEYS.len() - 1;

/// `written` are the actions that the block's features were made from.
pub fn stat_block(edition: Edition, block: &mut StatBlock, written: &[Action]) {
    let mut built_in = srd::monster(edition, &block.name).unwrap_or_default();
    let name = built_in.name.clone();
    let is_fault = |figure: String| KNOWN_FAULTS.contains(&(&name, &figure));
    if is_fault(format!("ac {}", block.ac)) {
        block.ac = built_in.ac;
    }
    if is_fault(format!("hp {}", block.hp)) {
        block.hp = built_in.hp;
    }
    if is_fault(format!("hit dice {}", block.hit_dice)) {
        block.hit_dice.clone_from(&built_in.hit_dice);
    }
    if block.ac == built_in.ac {
        block.wears.clone_from(&built_in.wears);
    }

    let (whole, ours) = (block.clone(), lists(&mut built_in));
    let mut sorted: [Vec<Rc<Feature>>; 5] = Default::default();
    for (place, list) in lists(block).into_iter().enumerate() {
        let actions = written.iter().filter(|action| action.key == ACTION_KEYS[place]);
        for (theirs, action) in list.drain(..).zip(actions) {
            let read = action.read();
            // The sources list some bonus actions and reactions as traits.
            let places = [place].into_iter().chain((0..LEGENDARY).filter(|_| place != LEGENDARY));
            let mut same = places.filter_map(|at| Some((at, namesake(ours[at], &theirs.name)?)));
            let adopted = match same.next().filter(|(_, own)| stands_for(own, &theirs, action, &whole)) {
                Some((at, own)) => Some((at, own.clone())),
                None => shared(edition, action, &read).map(|own| (place, own)),
            };
            let Some((place, mut own)) = adopted else {
                sorted[place].push(theirs);
                continue;
            };
            // Another bonus to hit changes nothing else about an attack.
            if let Some(bonus) = read.to_hit.filter(|bonus| !is_fault(format!("{} {bonus:+}", own.name))) {
                set_bonus(&mut own.steps, bonus);
            }
            if theirs.uses.is_some() || theirs.recharge.is_some() {
                (own.uses, own.per, own.recharge) = (theirs.uses.clone(), theirs.per, theirs.recharge);
            }
            own.legendary = theirs.legendary.or(own.legendary);
            (own.name, own.text) = (theirs.name.clone(), theirs.text.clone());
            for name in own.routines.iter_mut().flatten() {
                if let Some(meant) = named(&whole, name) {
                    name.clone_from(&meant.name);
                }
            }
            sorted[place].push(Rc::new(own));
        }
    }
    for (list, features) in lists(block).into_iter().zip(sorted) {
        *list = features;
    }
}

pub fn spell(edition: Edition, spell: &mut Spell, read: &Clauses) {
    let Some(own) = srd::spell(edition, &spell.name).filter(|own| own.level == spell.level) else { return };
    let mut figures = Figures::of(own.target.as_deref(), &own.steps);
    figures.add(own.again.as_ref().map_or(&[], |again| &again.steps));
    figures.words += &[own.about.as_str(), &own.left].join(" ");
    if !figures.agree_with(&spell.text, read) {
        return;
    }
    let mut target = own.target;
    if let (Some(target), Some(feet)) = (&mut target, leading_number(&spell.range))
        && leading_number(&own.range).is_some_and(|usual| usual != feet && target.range == Some(usual))
    {
        target.range = Some(feet);
    }
    let usual = span_in(&own.duration, own.concentration);
    if spell.duration.is_empty() {
        (spell.duration, spell.concentration) = (own.duration, own.concentration || spell.concentration);
        (spell.lasts, spell.longer) = (own.lasts, own.longer);
    } else if spell.lasts == usual {
        (spell.lasts, spell.longer) = (own.lasts, own.longer);
    }
    for (place, text) in [(&mut spell.time, own.time), (&mut spell.range, own.range)] {
        if place.is_empty() {
            *place = text;
        }
    }
    (spell.name, spell.about, spell.left) = (own.name, own.about, own.left);
    (spell.target, spell.steps, spell.again, spell.reactions) = (target, own.steps, own.again, own.reactions);
    spell.again_takes = own.again_takes;
}

/// Open5e keeps an item's text, its weapon's numbers and their properties in separate files.
pub fn item(item: &mut Item, own: Item) {
    match (&mut item.weapon, own.weapon) {
        (Some(theirs), Some(ours)) if !theirs.damage.is_empty() && theirs.damage != ours.damage => {
            (theirs.disadvantage, theirs.hit) = (ours.disadvantage, ours.hit);
        }
        (_, Some(ours)) => (item.weapon, item.kind) = (Some(ours), own.kind.clone()),
        (_, None) => {}
    }
    if item.armor.is_none() && own.armor.is_some() {
        (item.armor, item.kind) = (own.armor, own.kind.clone());
    }
    let has_dice = words::split(&item.text).iter().any(|word| words::is_dice(word));
    item.consumed = own
        .consumed
        .filter(|ours| !has_dice || Figures::of(None, &ours.steps).agree_with(&item.text, &Clauses::default()));
    for (place, text) in [(&mut item.kind, own.kind), (&mut item.cost, own.cost), (&mut item.weight, own.weight)] {
        if place.is_empty() {
            *place = text;
        }
    }
}

/// The shared trait of this name, with the action's own DC.
fn shared(edition: Edition, action: &Action, read: &Clauses) -> Option<Feature> {
    let mut own = srd::shared_trait(edition, &action.name)?;
    if save_in(&own.steps).is_some_and(|save| save.dc.is_none()) {
        own.dc = Some(read.dc?.into());
    }
    let is_borne_out = || Figures::of_feature(&own).agree_with(evidence(action), read);
    (!read.resolves() || is_borne_out()).then_some(own)
}

/// A format 1 stat block may have clauses and no text.
fn evidence(action: &Action) -> &str {
    if action.text.is_empty() { &action.clauses } else { &action.text }
}

fn stands_for(own: &Feature, theirs: &Feature, action: &Action, block: &StatBlock) -> bool {
    let lacks = |step: &Step| matches!(step, Step::Use(name) if block.features().all(|it| it.name != *name));
    if all_steps(&own.steps).into_iter().any(lacks) {
        return false;
    }
    if !own.routines.is_empty() {
        return own.routines.iter().flatten().all(|name| named(block, name).is_some())
            && has_routines(own, theirs, block);
    }
    let is_reference = own.legendary.is_some() && !action.text.contains(|letter: char| letter.is_ascii_digit());
    (is_reference && !action.text.is_empty()) || Figures::of_feature(own).agree_with(evidence(action), &action.read())
}

/// Whether ours make as many attacks as theirs do, or as their text counts.
fn has_routines(own: &Feature, theirs: &Feature, block: &StatBlock) -> bool {
    let is_attack = |name: &&String| named(block, name).is_some_and(Feature::is_attack);
    let times = |routine: &[String], name: &String| routine.iter().filter(|other| is_alike(other, name)).count();
    if let Some(first) = theirs.routines.first() {
        let is_same = |ours: &Vec<String>| {
            ours.iter().chain(first).filter(is_attack).all(|name| times(ours, name) == times(first, name))
        };
        return own.routines.iter().any(is_same);
    }
    let counts: Vec<usize> = words::split(&theirs.text).iter().filter_map(|word| routines::count_in(word)).collect();
    counts.is_empty() || own.routines.iter().any(|ours| counts.contains(&ours.iter().filter(is_attack).count()))
}

fn named<'a>(block: &'a StatBlock, name: &str) -> Option<&'a Feature> {
    [&block.actions, &block.bonus_actions, &block.traits].into_iter().find_map(|list| namesake(list, name))
}

fn namesake<'a>(list: &'a [Rc<Feature>], name: &str) -> Option<&'a Feature> {
    let exact = list.iter().find(|feature| feature.name == name);
    exact.or_else(|| list.iter().find(|feature| is_alike(&feature.name, name))).map(Rc::as_ref)
}

/// The sources differ in plurals, and in what they add in brackets.
fn is_alike(one: &str, other: &str) -> bool {
    let stem = |name: &str| names::fold(name.split('(').next().unwrap_or(name)).trim_end_matches('s').to_owned();
    stem(one) == stem(other)
}

fn set_bonus(steps: &mut [Step], bonus: i64) {
    for step in steps {
        if let Step::Attack(attack) = step {
            attack.bonus = Some(bonus.into());
        }
    }
}

/// What of a built-in tree a text would have to say.
#[derive(Default)]
struct Figures {
    /// Of damage and healing, as it is at the least level.
    amounts: Vec<Amount>,
    /// The types of that damage, and conditions.
    terms: Vec<&'static str>,
    first_save: Option<Ability>,
    dcs: Vec<i64>,
    /// Of areas.
    sizes: Vec<i64>,
    reach: Option<i64>,
    is_attack: bool,
    has_rules: bool,
    /// What it says and does not apply.
    words: String,
}

impl Figures {
    fn of(target: Option<&Targeting>, steps: &[Step]) -> Self {
        let mut figures = Self { is_attack: attack_in(steps).is_some(), ..Self::default() };
        figures.first_save = save_in(steps).map(|save| save.ability);
        figures.add_target(target);
        figures.add(steps);
        figures
    }

    fn of_feature(feature: &Feature) -> Self {
        let mut figures = Self::of(feature.target.as_deref(), &feature.steps);
        figures.reach = feature.target.as_ref().and_then(|target| target.reach);
        figures.dcs.extend(feature.dc.as_ref().and_then(plain).map(|dc| dc.constant));
        figures.add_triggers(&feature.triggers);
        feature.aura.iter().for_each(|aura| figures.add_zone(aura));
        figures.has_rules = feature.has_rules();
        figures.words += &[feature.about.as_str(), &feature.left].join(" ");
        figures
    }

    fn agree_with(&self, text: &str, read: &Clauses) -> bool {
        let (all, own_words) = (words::split(text), words::split(&self.words));
        let (words, own_words) = (Words(&all), Words(&own_words));
        let has_number = |wanted: &i64| all.iter().any(|word| number(word) == Some(*wanted));
        let is_ours = |amount: &Amount| self.amounts.contains(amount) || own_words.has(&amount.to_string());
        let said: Vec<Amount> =
            all.iter().filter(|word| words::is_dice(word)).filter_map(|word| Amount::parse(word)).collect();
        // "3d10, and 1d10 more in a storm."
        let is_sum = |amount: &Amount| match amount.dice[..] {
            [(count, sides)] if amount.constant == 0 && count > 2 => {
                [count - 1, 1].iter().all(|count| said.contains(&Amount::of(*count, sides)))
            }
            _ => false,
        };
        let is_said = |amount: &Amount| amount.dice.is_empty() || said.contains(amount) || is_sum(amount);
        let names_save = |ability: Ability| words.has(&format!("{ability}|{}", ability.name()));
        let is_borne_out = self.amounts.iter().all(is_said)
            && self.dcs.iter().all(has_number)
            && self.first_save.is_none_or(names_save);

        // What was read from the fields beside a text, and not from the text, proves nothing.
        let all_damage = read.first.damage.iter().chain(&read.failed.damage);
        let mut damage = all_damage.filter(|part| words.has(&part.sum.amount.to_string()));
        let is_known = |term: &str| self.terms.contains(&term) || own_words.has(term);
        let has_no_more = damage
            .all(|part| is_ours(&part.sum.amount) && part.kind.is_none_or(|it| is_known(it.word())))
            && read.dc.is_none_or(|dc| self.dcs.contains(&dc) || own_words.has(&dc.to_string()))
            && read.failed.conditions.first().is_none_or(|condition| is_known(condition.word()))
            && (self.is_attack || read.to_hit.is_none())
            && (self.has_rules || !self.words.trim().is_empty() || !read.resolves());

        let size =
            read.area.filter(|(shape, feet)| *shape != Shape::Aura && has_number(feet) && !self.sizes.is_empty());
        let is_as_far = size.is_none_or(|_| self.sizes.iter().any(has_number))
            && self.reach.zip(read.reach).is_none_or(|(ours, theirs)| ours.max(5) == theirs);
        is_borne_out && has_no_more && is_as_far
    }

    fn add(&mut self, steps: &[Step]) {
        self.has_rules |= !steps.is_empty();
        for step in all_steps(steps) {
            match step {
                Step::Damage(part) => {
                    self.amounts.extend(plain(&part.amount));
                    self.terms.extend(part.kind.map(Keyword::word));
                }
                Step::Heal(amount) | Step::Temporary(amount) => self.amounts.extend(plain(amount)),
                Step::Save(save) => {
                    self.dcs.extend(save.dc.as_ref().and_then(plain).map(|dc| dc.constant));
                }
                Step::Check(check) => self.dcs.extend(check.dc.as_ref().and_then(plain).map(|dc| dc.constant)),
                Step::Apply(effect) => {
                    self.terms.extend(effect.conditions.iter().map(|condition| condition.word()));
                    self.dcs.extend(effect.escape.as_ref().and_then(|escape| escape.dc));
                    self.words += &format!(" {} {} ", effect.note, effect.left);
                    self.add_triggers(&effect.triggers);
                    effect.actions.iter().for_each(|action| self.add(&action.steps));
                }
                Step::Zone(zone) => self.add_zone(zone),
                Step::Burst(activity) | Step::AtTarget(activity) => self.add_target(activity.target.as_deref()),
                Step::Note(text) | Step::Left(text) => self.words += &format!(" {text} "),
                _ => {}
            }
        }
    }

    fn add_target(&mut self, target: Option<&Targeting>) {
        let Some(target) = target else { return };
        self.amounts.extend(target.pool.as_ref().and_then(plain));
        self.sizes.extend(target.area.as_ref().and_then(|area| plain(&area.feet)).map(|feet| feet.constant));
    }

    fn add_zone(&mut self, zone: &ZoneDef) {
        self.sizes.extend(zone.area.as_ref().and_then(|area| plain(&area.feet)).map(|feet| feet.constant));
        self.terms.extend(zone.conditions.iter().map(|condition| condition.word()));
        self.add_triggers(&zone.triggers);
    }

    fn add_triggers(&mut self, triggers: &[Trigger]) {
        triggers.iter().for_each(|trigger| self.add(&trigger.steps));
    }
}

/// A formula at the least level and slot, without the modifier. None if it hangs on anything else.
fn plain(formula: &Formula) -> Option<Amount> {
    let is_fixed = |variable| matches!(variable, Variable::Modifier | Variable::Up | Variable::Tier | Variable::Level);
    if Variable::ALL.iter().any(|variable| !is_fixed(*variable) && formula.uses(*variable)) {
        return None;
    }
    Some(formula.evaluate(&|variable| i64::from(matches!(variable, Variable::Tier | Variable::Level))))
}
