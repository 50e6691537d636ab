//! Answers predicates and works out formulas.

use std::rc::Rc;

use super::View;
use crate::amount::Amount;
use crate::content::{Formula, MINUTE, Predicate, Rating, Roll, Span, Spell, SpellTrait, Variable, damage_in, save_in};
use crate::map::FEET;
use crate::serial::Keyword;
use crate::terms::{Ability, Condition, DamageType, Mode, Property};
use crate::world::{Id, Numbers};

/// A modifier may hang on a number that modifiers change. Deeper than this, they go round in a circle.
const MAX_DEPTH: u8 = 3;
/// The levels at which a cantrip gains a die.
const TIERS: [i64; 3] = [5, 11, 17];

/// In order, so that "and" is the least and "or" the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    Unknown,
    Yes,
}

impl From<bool> for Truth {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

impl From<Option<bool>> for Truth {
    fn from(holds: Option<bool>) -> Self {
        holds.map_or(Self::Unknown, Self::from)
    }
}

/// What is happening: the action, the roll or the blow that a rule may ask about.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub name: Option<Rc<str>>,
    pub roll: Option<Roll>,
    pub ability: Option<Ability>,
    pub is_untrained: bool,
    pub mode: Mode,
    pub is_attack: bool,
    pub is_ranged: bool,
    pub is_weapon: bool,
    pub properties: Vec<Property>,
    /// The weapon's mastery property, if its wielder has mastered it.
    pub mastery: Option<Rc<str>>,
    /// The ability modifier that the attack uses.
    pub attack_modifier: i64,
    /// Another attack of the same action is left.
    pub is_followed: bool,
    /// The same call makes another attack, which the real dice that are left are for.
    pub leaves_dice: bool,
    pub two_handed: bool,
    pub off_hand: bool,
    pub is_critical: bool,
    /// What the d20 shows.
    pub face: i64,
    pub is_reaction: bool,
    /// Whoever asks is neither the attacker nor the target.
    pub is_bystander: bool,
    /// It is meant to knock out, and not to kill.
    pub knocks_out: bool,
    /// An earlier ray of the same spell has hit.
    pub has_hit: bool,
    /// The level of the spell, if it is one.
    pub spell_level: Option<i64>,
    /// The spell itself while it is cast, and how many targets the call names for it.
    pub spell: Option<Rc<Spell>>,
    pub targets: usize,
    pub takes_slot: bool,
    pub is_magical: bool,
    pub has_area: bool,
    pub is_harmful: bool,
    pub deals: Vec<DamageType>,
    pub inflicts: Vec<Condition>,
    pub failed_by: i64,
    pub damage: i64,
}

/// Whom and what a predicate or a formula is about.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub subject: &'a Id,
    pub other: Option<&'a Id>,
    pub source: Option<&'a Id>,
    /// Whose ability modifiers a formula means.
    pub owner: Option<&'a Id>,
    /// What the rule means by `this_weapon`.
    pub weapon: &'a str,
    pub numbers: Numbers,
    pub facts: &'a Facts,
}

impl View<'_> {
    pub fn evaluate(self, formula: &Formula, scope: Scope<'_>) -> Amount {
        let (numbers, view) = (scope.numbers, Self { depth: self.depth + 1, ..self });
        let hit_points = || self.creature(scope.subject).hit_points().unwrap_or(0);
        formula.evaluate(&|variable| match variable {
            Variable::Modifier => numbers.modifier,
            Variable::Proficiency => numbers.proficiency,
            Variable::Level => numbers.level,
            Variable::Slot => numbers.slot,
            Variable::Up => numbers.up,
            Variable::Tier => 1 + TIERS.iter().filter(|from| numbers.level >= **from).count() as i64,
            Variable::Dc => numbers.dc,
            Variable::Damage => numbers.damage,
            Variable::LastPart => numbers.last_part,
            Variable::Amount => numbers.amount,
            Variable::SpellLevel => scope.facts.spell_level.unwrap_or(0),
            Variable::HitPoints => hit_points(),
            Variable::Spent => numbers.spent,
            Variable::Charges => numbers.charges,
            Variable::AttackModifier => scope.facts.attack_modifier,
            Variable::Caught => scope.facts.targets as i64,
            _ if self.depth > MAX_DEPTH => 0,
            Variable::Missing => (view.max_hit_points(scope.subject).unwrap_or(0) - hit_points()).max(0),
            Variable::MaxHitPoints => view.max_hit_points(scope.subject).unwrap_or(0),
            Variable::Speed => view.walking_speed(scope.subject),
            Variable::StrengthScore => scope.owner.and_then(|it| view.score(it, Ability::Strength)).unwrap_or(0),
            Variable::DexterityScore => scope.owner.and_then(|it| view.score(it, Ability::Dexterity)).unwrap_or(0),
            ability => {
                let ability = Ability::from_word(ability.word()).unwrap_or_default();
                scope.owner.and_then(|owner| view.modifier(owner, ability)).unwrap_or(0)
            }
        })
    }

    pub fn test(self, predicate: &Predicate, scope: Scope<'_>) -> Truth {
        match predicate {
            Predicate::All(parts) => {
                let mut truth = Truth::Yes;
                for part in parts {
                    truth = truth.min(self.test(part, scope));
                    if truth == Truth::No {
                        break;
                    }
                }
                truth
            }
            Predicate::Any(parts) => parts.iter().map(|part| self.test(part, scope)).max().unwrap_or(Truth::No),
            Predicate::Not(part) => [Truth::Yes, Truth::Unknown, Truth::No][self.test(part, scope) as usize],
            Predicate::Other(part) => self.test_on(scope.other, part, scope),
            Predicate::Source(part) => self.test_on(scope.source, part, scope),
            Predicate::Circumstance(_) => Truth::Unknown,
            _ if self.depth > MAX_DEPTH => Truth::Unknown,
            leaf => Self { depth: self.depth + 1, ..self }.test_leaf(leaf, scope),
        }
    }

    /// The part of a predicate that keeps it from holding: what a refusal or an offer should name.
    pub fn deciding_part(self, predicate: &Predicate, scope: Scope<'_>) -> Predicate {
        let truth = self.test(predicate, scope);
        let alike = |parts: &[Predicate]| -> Vec<Predicate> {
            let parts = parts.iter().filter(|part| self.test(part, scope) == truth);
            parts.map(|part| self.deciding_part(part, scope)).collect()
        };
        let lone = |mut parts: Vec<Predicate>, join: fn(Vec<Predicate>) -> Predicate| {
            if parts.len() == 1 { parts.remove(0) } else { join(parts) }
        };
        match predicate {
            Predicate::All(parts) => lone(alike(parts), Predicate::All),
            Predicate::Any(parts) => lone(alike(parts), Predicate::Any),
            Predicate::Not(inner) => Predicate::Not(Box::new(self.deciding_part(inner, scope))),
            other => other.clone(),
        }
    }

    fn test_on(self, party: Option<&Id>, predicate: &Predicate, scope: Scope<'_>) -> Truth {
        match party {
            Some(party) if party == scope.subject => self.test(predicate, scope),
            Some(party) => self.test(predicate, Scope { subject: party, other: Some(scope.subject), ..scope }),
            None => Truth::No,
        }
    }

    fn test_leaf(self, predicate: &Predicate, scope: Scope<'_>) -> Truth {
        let (id, facts) = (scope.subject, scope.facts);
        let (creature, combatant) = (self.creature(id), self.world.fight.combatant(id));
        let number = |formula| self.evaluate(formula, scope).most();
        let has_word =
            |text: &str, words: &[String]| text.split([' ', ',']).any(|own| words.iter().any(|it| it == own));
        let from_source =
            || creature.effects.iter().filter(|it| it.source.as_ref() == scope.source && !it.is_casting());
        match predicate {
            Predicate::Type(words) => {
                let keeps_type = creature.form().is_some_and(|form| form.same_type);
                let block = if keeps_type { self.own_block(id) } else { self.block(id) };
                (!block.kind.is_empty()).then(|| block.is_of_type(words)).into()
            }
            Predicate::StatBlock(names) => names.contains(&self.block(id).name).into(),
            Predicate::HasSpeed(way) => self.block(id).speed.get(way).is_some_and(|feet| *feet > 0).into(),
            Predicate::Alignment(words) => {
                let alignment = self.own_block(id).alignment.to_lowercase();
                (!alignment.is_empty() && !alignment.starts_with("any")).then(|| has_word(&alignment, words)).into()
            }
            Predicate::SizeAtMost(size) => (self.size(id) <= *size).into(),
            Predicate::RatingAtMost(rating) => self.rating(id).map(|own| own <= *rating).into(),
            Predicate::ScoreAtMost(ability, most) => (self.score(id, *ability).unwrap_or(10) <= *most).into(),
            Predicate::HpAtMost(most) => creature.hit_points().map(|own| own <= number(most)).into(),
            Predicate::Bloodied => {
                creature.hit_points().zip(self.max_hit_points(id)).map(|(now, max)| 2 * now <= max).into()
            }
            Predicate::Hurt => creature.hit_points().zip(self.max_hit_points(id)).map(|(now, max)| now < max).into(),
            Predicate::Down => creature.is_down().into(),
            Predicate::Dead => creature.is_dead().into(),
            Predicate::Condition(Condition::Incapacitated) => (!self.can_act(id)).into(),
            Predicate::Condition(condition) => self.has(id, *condition).into(),
            Predicate::ImmuneTo(condition) => self.is_immune_to(id, *condition, scope.other, facts).into(),
            Predicate::Under(name) => {
                let has_trait = || !self.features(id, &|feature| feature.name == *name).is_empty();
                let is_within = || {
                    self.holdings_with(id, &|_| false).iter().any(|it| it.name() == name && it.applies == Truth::Yes)
                };
                (has_trait() || is_within()).into()
            }
            Predicate::UnderOwn(name) => from_source().any(|effect| effect.name() == name).into(),
            Predicate::Held => from_source().any(|effect| effect.def.conditions.contains(&Condition::Grappled)).into(),
            Predicate::IsSource => (scope.source == Some(id)).into(),
            Predicate::Ally => scope.source.is_some_and(|source| !self.are_foes(source, id)).into(),
            Predicate::Wears(kinds) => self.block(id).wears.iter().any(|kind| kinds.contains(kind)).into(),
            Predicate::Concentrating => creature.concentration().is_some().into(),
            Predicate::LacksSlots => self.slots(id).iter().any(|slots| slots.left < slots.max).into(),
            Predicate::Inspired => self.own_block(id).is_inspired.into(),
            Predicate::Shifted => creature.form().is_some().into(),
            Predicate::Moved => combatant.is_some_and(|it| it.budget.has_walked).into(),
            Predicate::Surprised => combatant.is_some_and(|it| it.surprised).into(),
            Predicate::HasActed => combatant.is_none_or(|it| it.has_acted).into(),
            Predicate::OwnTurn => self.world.fight.acting().is_none_or(|acting| acting == id).into(),
            Predicate::Fighting => combatant.is_some_and(|it| it.is_fighting).into(),

            Predicate::Sees => scope.other.is_some_and(|other| self.blindness(id, other).is_none()).into(),
            Predicate::LargerBy(sizes) => {
                scope.other.is_some_and(|other| self.size(id) as i64 - self.size(other) as i64 >= *sizes).into()
            }
            Predicate::Senses(senses) => scope.other.is_some_and(|other| self.senses(id, other, senses)).into(),
            Predicate::Within(most) => match scope.other.map(|other| self.feet_between(id, other)) {
                None => Truth::No,
                Some(Some(feet)) => (feet <= *most).into(),
                Some(None) if facts.is_attack && !facts.is_bystander && (!facts.is_ranged || *most <= FEET) => {
                    (!facts.is_ranged).into()
                }
                Some(None) => Truth::Unknown,
            },
            Predicate::AllyBeside => scope.other.map_or(Truth::No, |other| self.has_ally_beside(id, other)),
            Predicate::FoeBeside => match scope.other.map(|other| (other, self.foe_beside(id, other))) {
                Some((other, Some(_))) if self.footprint(other).is_none() => Truth::Unknown,
                found => found.is_some_and(|(_, foe)| foe.is_some()).into(),
            },
            Predicate::Charged(feet) => scope.other.map_or(Truth::No, |other| self.has_charged(id, other, *feet)),

            Predicate::Roll(rolls) => facts.roll.is_some_and(|roll| rolls.iter().any(|it| it.covers(roll))).into(),
            Predicate::Using(ability) => (facts.ability == Some(*ability)).into(),
            Predicate::Untrained => facts.is_untrained.into(),
            Predicate::Expert => facts
                .roll
                .is_some_and(|roll| {
                    let training =
                        self.base_bonus(id, roll).amount.zip(roll.ability().and_then(|it| self.modifier(id, it)));
                    training.is_some_and(|(bonus, modifier)| bonus - modifier > self.block(id).proficiency_bonus())
                })
                .into(),
            Predicate::Advantage => (facts.mode == Mode::Advantage).into(),
            Predicate::Disadvantage => (facts.mode == Mode::Disadvantage).into(),
            Predicate::Attack => facts.is_attack.into(),
            Predicate::Melee => (facts.is_attack && !facts.is_ranged).into(),
            Predicate::Ranged => (facts.is_attack && facts.is_ranged).into(),
            Predicate::Weapon => facts.is_weapon.into(),
            Predicate::Property(property) => facts.properties.contains(property).into(),
            Predicate::Mastery(name) => self.mastery(id, facts).is_some_and(|own| *own == **name).into(),
            Predicate::Mastered => facts.mastery.is_some().into(),
            Predicate::LastAttack => (!facts.is_followed).into(),
            Predicate::WithSlot => facts.takes_slot.into(),
            Predicate::TwoHanded => facts.two_handed.into(),
            Predicate::OffHand => facts.off_hand.into(),
            Predicate::Critical => facts.is_critical.into(),
            Predicate::Twenty => (facts.face == 20).into(),
            Predicate::ThisWeapon => (facts.is_weapon && facts.name.as_deref() == Some(scope.weapon)).into(),
            Predicate::Reaction => facts.is_reaction.into(),
            Predicate::School(schools) => facts.spell.as_ref().is_some_and(|it| schools.contains(&it.school)).into(),
            Predicate::SpellIs(wanted) => {
                facts.spell.as_ref().is_some_and(|it| self.spell_is(it, *wanted, scope)).into()
            }
            Predicate::SpellOf(class) => facts.spell.as_ref().is_some_and(|it| self.is_spell_of(id, it, class)).into(),
            Predicate::SeveralTargets => (facts.targets > 1).into(),
            Predicate::FirstHit => (!facts.has_hit).into(),
            Predicate::Spell => facts.spell_level.is_some().into(),
            Predicate::Magical => facts.is_magical.into(),
            Predicate::Area => facts.has_area.into(),
            Predicate::Harmful => facts.is_harmful.into(),
            Predicate::Named(names) => {
                facts.name.as_ref().is_some_and(|own| names.iter().any(|name| name.eq_ignore_ascii_case(own))).into()
            }
            Predicate::Deals(kinds) => facts.deals.iter().any(|kind| kinds.contains(kind)).into(),
            Predicate::Inflicts(conditions) => facts.inflicts.iter().any(|one| conditions.contains(one)).into(),
            Predicate::FailedBy(margin) => (facts.failed_by >= *margin).into(),
            Predicate::AtMost(first, second) => (number(first) <= number(second)).into(),

            Predicate::All(_)
            | Predicate::Any(_)
            | Predicate::Not(_)
            | Predicate::Other(_)
            | Predicate::Source(_)
            | Predicate::Circumstance(_) => self.test(predicate, scope),
        }
    }

    fn spell_is(self, spell: &Spell, wanted: SpellTrait, scope: Scope<'_>) -> bool {
        let slot = scope.facts.spell_level.unwrap_or(spell.level);
        let numbers =
            Numbers { slot, up: slot - spell.level, level: self.own_block(scope.subject).level, ..scope.numbers };
        let number = |formula: &Formula| self.evaluate(formula, Scope { numbers, ..scope }).most();
        let aimed = spell.target.as_ref().filter(|target| target.reach.is_some() || target.range.is_some());
        match wanted {
            SpellTrait::Save => save_in(&spell.steps).is_some(),
            SpellTrait::Damaging => !damage_in(&spell.steps).is_empty(),
            SpellTrait::LongDuration => {
                matches!(spell.span_at(slot).0, Some(Span::Of(count, unit)) if number(count) * unit.seconds() >= MINUTE)
            }
            SpellTrait::Action => spell.time == "1 action",
            SpellTrait::Material => spell.components.contains('M'),
            SpellTrait::Somatic => spell.components.split('(').next().is_some_and(|letters| letters.contains('S')),
            SpellTrait::Widening => aimed
                .and_then(|target| target.count.as_ref())
                .is_some_and(|count| count.uses(Variable::Up) && number(count) < scope.facts.targets as i64),
            SpellTrait::Aimed => aimed.is_some(),
            SpellTrait::Single => aimed.is_some_and(|target| {
                target.area.is_none() && target.count.iter().chain(&target.missiles).all(|count| number(count) <= 1)
            }),
        }
    }

    /// Its challenge rating, or a character's level.
    pub fn rating(self, id: &Id) -> Option<Rating> {
        let block = self.own_block(id);
        if self.creature(id).is_character() { Some(Rating::whole(block.level)) } else { block.cr }
    }
}
