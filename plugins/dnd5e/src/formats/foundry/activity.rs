//! What one activity of an item rolls, and whom it reaches.

use dnd5e_rules::content::{Area, Attack, EffectDef, Formula, Part, Save, Shape, Span, Step, Targeting, Unit};
use dnd5e_rules::map::FEET;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, DamageType};
use serde_json::Value;

use super::actor::Actor;
use super::terms;
use crate::formats::loose::{Loose, meaning};

#[rustfmt::skip]
const SHAPES: [(&str, Shape); 9] = [
    ("cone", Shape::Cone), ("cube", Shape::Cube), ("square", Shape::Cube), ("line", Shape::Line), ("wall", Shape::Wall),
    ("sphere", Shape::Sphere), ("cylinder", Shape::Sphere), ("circle", Shape::Sphere), ("radius", Shape::Aura),
];
/// The most elaborate item of the books has a few dozen.
const MAX_ACTIVITIES: usize = 100;

#[derive(Clone, Copy)]
pub struct Activity<'a> {
    pub actor: &'a Actor<'a>,
    pub item: &'a Value,
    pub own: &'a Value,
}

impl<'a> Activity<'a> {
    /// In the order in which the item lists them.
    pub fn all(actor: &'a Actor<'a>, item: &'a Value) -> Vec<Self> {
        let mut all = item.list("system.activities");
        all.truncate(MAX_ACTIVITIES);
        all.sort_by_key(|own| own.number("sort"));
        all.into_iter().map(|own| Self { actor, item, own }).collect()
    }

    pub fn kind(self) -> &'a str {
        self.own.text("type")
    }

    pub fn is_ranged(self) -> bool {
        match self.own.text("attack.type.value") {
            "" => self.item.text("system.type.value").ends_with('R') || self.is_spell(),
            kind => kind == "ranged",
        }
    }

    pub fn is_spell_attack(self) -> bool {
        self.own.text("attack.type.classification") == "spell" || self.is_spell()
    }

    /// The one behind `@mod`. None for a spell, which has its caster's.
    pub fn ability(self) -> Option<Ability> {
        let given = self.own.text("attack.ability");
        if self.is_spell() || given == "none" {
            return None;
        }
        if given == "spellcasting" || (given.is_empty() && self.is_spell_attack()) {
            return self.actor.casting_ability();
        }
        let is_nimbler = self.actor.score(Ability::Dexterity) > self.actor.score(Ability::Strength);
        // Foundry lets a natural weapon use the better of the two, as finesse does.
        let may_choose = self.has_property("fin") || self.item.text("system.type.value") == "natural";
        let usual = if (may_choose && is_nimbler) || (self.is_ranged() && !may_choose) {
            Ability::Dexterity
        } else {
            Ability::Strength
        };
        match self.kind() {
            "attack" => Ability::from_word(given).or(Some(usual)),
            _ => Ability::from_word(self.own.text("save.dc.calculation")).or(self.actor.casting_ability()),
        }
    }

    pub fn to_hit(self) -> i64 {
        let (actor, ability) = (self.actor, self.ability());
        let bonus = actor.value(&self.own.written("attack.bonus"), ability).unwrap_or(0);
        if self.own.is("attack.flat") {
            return bonus;
        }
        let is_trained =
            self.item.number("system.proficient") != Some(0) && *self.item.at("system.proficient") != false;
        let training = if is_trained { actor.proficiency() } else { 0 };
        let modifier = ability.map_or(0, |ability| actor.modifier(ability));
        bonus + training + modifier + self.magic() + actor.number(&format!("bonuses.{}.attack", self.action_type()))
    }

    pub fn save_ability(self) -> Option<Ability> {
        self.own.words("save.ability").first().and_then(|key| Ability::from_word(key))
    }

    /// None where it is the caster's own.
    pub fn dc(self) -> Option<Formula> {
        let calculation = self.own.text("save.dc.calculation");
        match Ability::from_word(calculation) {
            Some(ability) => self.actor.formula("8 + @prof + @mod", Some(ability)),
            None if calculation == "spellcasting" || calculation == "initial" => {
                (self.actor.is_monster && !self.is_spell()).then(|| self.actor.spell_dc().into())
            }
            None => self.actor.formula(&self.own.written("save.dc.formula"), self.ability()),
        }
    }

    /// A part whose formula cannot be read is left out. [`Self::unread`] names it.
    pub fn damage(self) -> Vec<Part> {
        let base = self.has_base().then(|| self.part(self.item.at("system.damage.base"), true));
        let others = self.own.list("damage.parts").into_iter().map(|part| self.part(part, false));
        base.into_iter().chain(others).flatten().collect()
    }

    pub fn two_handed(self) -> Option<Formula> {
        let own = self.item.at("system.damage.versatile");
        if !self.has_base() || !(self.has_property("ver") || own.is("whole")) {
            return None;
        }
        if !written(own).is_empty() {
            return Some(self.part(own, true)?.amount);
        }
        // Foundry then takes the next larger die.
        let mut base = self.item.at("system.damage.base").clone();
        *base.get_mut("denomination")? = (base.positive("denomination")? + 2).into();
        Some(self.part(&base, true)?.amount)
    }

    pub fn healing(self) -> Option<Formula> {
        Some(self.part(self.own.at("healing"), false)?.amount)
    }

    /// The formulas that could not be read.
    pub fn unread(self) -> Vec<String> {
        let mut parts = self.own.list("damage.parts");
        parts.push(self.own.at("healing"));
        parts.extend(self.has_base().then(|| self.item.at("system.damage.base")));
        let unread = parts.into_iter().filter(|part| self.part(part, false).is_none());
        unread.map(written).filter(|formula| !formula.is_empty()).collect()
    }

    /// `text` says whether a save halves the damage, where the fields do not.
    pub fn steps(self, text: &str) -> Vec<Step> {
        let mut harm: Vec<Step> = self.damage().into_iter().map(Step::Damage).collect();
        let deals_damage = !harm.is_empty();
        harm.extend(self.effect().map(|effect| Step::Apply(Box::new(effect))));
        match (self.kind(), self.save_ability()) {
            ("attack", _) => vec![Step::Attack(Box::new(Attack {
                bonus: (!self.is_spell() && self.actor.is_monster).then(|| self.to_hit().into()),
                melee: self.is_spell() && !self.is_ranged(),
                spell: !self.is_spell() && self.is_spell_attack(),
                two_handed: self.two_handed(),
                hit: harm,
                ..Attack::default()
            }))],
            ("save", Some(ability)) => {
                let half = deals_damage && self.halves(&text.to_lowercase());
                vec![Step::Save(Box::new(Save { ability, dc: self.dc(), fail: harm, half, ..Save::default() }))]
            }
            ("heal", _) if self.own.words("healing.types") == ["temphp"] => {
                self.healing().map(Step::Temporary).into_iter().collect()
            }
            ("heal", _) => self.healing().map(Step::Heal).into_iter().collect(),
            ("damage", _) => harm,
            _ => Vec::new(),
        }
    }

    /// Its own, or else its item's. `key` is `range`, `target` or `duration`.
    pub fn field(self, key: &str) -> &'a Value {
        let (own, items) = (self.own.at(key), self.item.at("system").at(key));
        let is_set = ["value", "template.size", "affects.count"].iter().any(|path| own.positive(path).is_some());
        if own.is("override") || !items.is_object() || (is_set && !self.is_spell()) { own } else { items }
    }

    pub fn targeting(self) -> Option<Targeting> {
        let (range, target) = (self.field("range"), self.field("target"));
        let (far, long) = (terms::feet(range, "value"), terms::feet(range, "long"));
        let mut targeting = Targeting { range: far, ..Targeting::default() };
        if self.kind() == "attack" && !self.is_spell() {
            let is_thrown = self.has_property("thr") || long.is_some();
            if !self.is_ranged() {
                let usual = if self.has_property("rch") { 2 * FEET } else { FEET };
                let reach = terms::feet(range, "reach").or(far.filter(|_| !is_thrown || long.is_none()));
                targeting.reach = reach.or(Some(usual));
                targeting.range = far.filter(|far| is_thrown && Some(*far) > targeting.reach);
            }
            targeting.long = long.filter(|long| targeting.range.is_some_and(|far| *long > far));
        } else if range.text("units") == "touch" {
            targeting.reach = Some(FEET);
        }
        let template = target.at("template");
        if let Some((shape, feet)) = meaning(&SHAPES, template.text("type")).zip(terms::feet(template, "size")) {
            let shape = if shape == Shape::Aura && far.is_some_and(|far| far > feet) { Shape::Sphere } else { shape };
            let width = terms::feet(template, "width").filter(|width| shape == Shape::Line && *width > FEET);
            targeting.area = Some(Area { shape, feet: feet.into(), width });
            targeting.range = far.filter(|_| [Shape::Sphere, Shape::Cube, Shape::Wall].contains(&shape));
        } else {
            targeting.count = target.number("affects.count").filter(|count| *count > 1).map(Formula::from);
        }
        let is_aimed = targeting.area.is_some() || targeting.reach.or(targeting.range).is_some();
        let is_on_self =
            target.text("affects.type") == "self" || (self.kind() == "heal" && range.text("units") == "self");
        (is_aimed || !is_on_self).then_some(targeting)
    }

    /// The conditions of the effects that it applies.
    fn effect(self) -> Option<EffectDef> {
        let ids: Vec<&str> = self.own.list("effects").into_iter().map(|effect| effect.text("_id")).collect();
        let effect = self.item.list("effects").into_iter().find(|effect| ids.first() == Some(&effect.text("_id")))?;
        let conditions = terms::conditions(&effect.words("statuses"));
        let rounds = effect.positive("duration.rounds").or(effect.positive("duration.seconds").map(|it| it / 6));
        let lasts = rounds.or(effect.positive("duration.turns")).map(|it| Span::Of(it.max(1).into(), Unit::Round));
        (!conditions.is_empty()).then(|| EffectDef { conditions, lasts, ..EffectDef::default() })
    }

    /// Foundry says `half` wherever nobody has chosen, so a text that says otherwise counts.
    fn halves(self, text: &str) -> bool {
        match self.own.text("damage.onSave") {
            "half" => text.contains("half") || !(text.contains("or take") || text.contains("failure:")),
            "" => text.contains("half"),
            _ => false,
        }
    }

    fn part(self, part: &Value, is_base: bool) -> Option<Part> {
        let mut text = written(part);
        if is_base && self.actor.is_monster && !text.is_empty() {
            // Foundry adds no modifier to damage that has no dice.
            if !part.is("whole") && !text.contains("@mod") && text.contains('d') {
                text += " + @mod";
            }
            let bonus = self.actor.number(&format!("bonuses.{}.damage", self.action_type()));
            text += &format!("{:+}", self.magic() + bonus);
        }
        let amount = if self.is_spell() {
            self.scaled(&Actor::none().formula(&text, None)?, part.at("scaling"))?
        } else {
            self.actor.formula(&text, self.ability())?
        };
        // Of several types its user picks one, and a weapon's usual one is physical.
        let kinds = part.words("types").into_iter().filter_map(DamageType::from_word);
        Some(Part { amount, kind: kinds.min_by_key(|kind| !kind.is_physical()) })
    }

    /// With what a higher slot adds, or for a cantrip a higher level.
    fn scaled(self, amount: &Formula, scaling: &Value) -> Option<Formula> {
        let times = match scaling.text("mode") {
            "whole" if self.item.count("system.level") == 0 => "(tier-1)",
            "whole" => "up",
            "half" => "(up/2)",
            _ => return Some(amount.clone()),
        };
        let mut step = Formula::parse(scaling.text("formula")).map(|it| it.evaluate(&|_| 0)).unwrap_or_default();
        let mut text = amount.to_string();
        if let Some(&(count, sides)) = amount.evaluate(&|_| 0).dice.first() {
            let usual = if step == Default::default() && times.contains("tier") { count } else { 0 };
            let more = scaling.number("number").unwrap_or(usual);
            let same = step.dice.iter().position(|dice| dice.1 == sides).map_or(0, |at| step.dice.remove(at).0);
            text = text.replacen(&format!("{count}d{sides}"), &format!("({count}+{}*{times})d{sides}", more + same), 1);
        }
        step.dice.iter().for_each(|(count, sides)| text += &format!("+({count}*{times})d{sides}"));
        if step.constant != 0 {
            text += &format!("+({})*{times}", step.constant);
        }
        Formula::parse(&text.replace("+1*", "+"))
    }

    fn is_spell(self) -> bool {
        self.item.text("type") == "spell"
    }

    fn has_base(self) -> bool {
        self.kind() == "attack" && self.item.text("type") == "weapon" && *self.own.at("damage.includeBase") != false
    }

    fn has_property(self, key: &str) -> bool {
        self.item.words("system.properties").contains(&key)
    }

    fn magic(self) -> i64 {
        self.item.number("system.magicalBonus").unwrap_or(0)
    }

    /// The key of the actor's bonuses for such an attack.
    fn action_type(self) -> String {
        format!("{}{}ak", if self.is_ranged() { 'r' } else { 'm' }, if self.is_spell_attack() { 's' } else { 'w' })
    }
}

/// The formula of a part of damage or healing. Empty if it has none.
pub fn written(part: &Value) -> String {
    if part.is("custom.enabled") {
        return part.written("custom.formula");
    }
    let dice = part.positive("denomination").map(|sides| format!("{}d{sides}", part.positive("number").unwrap_or(1)));
    let terms: Vec<String> = dice.into_iter().chain([part.written("bonus")]).filter(|it| !it.is_empty()).collect();
    terms.join(" + ")
}
