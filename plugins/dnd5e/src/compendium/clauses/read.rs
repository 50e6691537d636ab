//! Reads a line of clauses.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Variable;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, Condition, DamageType, Rest, Size};

use super::{Damage, Sum};

dnd5e_rules::keywords! {
    /// The clauses that are always the same words.
    Flag {
        Half = "half on a save", HalfOnMiss = "half on a miss", Magical = "magical",
        MeleeSpell = "melee spell attack", RangedSpell = "ranged spell attack", TripleCritical = "triple critical",
        Repeat = "repeats the save", NoFirstSave = "no first save", EndsOnDamage = "ends on damage",
        ThenPetrified = "then petrified", FoesOnly = "foes only", IgnoresCover = "ignores cover",
        OnSelf = "on self", Again = "can be used again", Zone = "only on named targets", Scales = "grows with level",
        Dies = "dies", Drops = "drops to 0", Stabilizes = "stabilizes", Revives = "revives", Drains = "drains half",
        Exposed = "easier to hit", Obscured = "harder to hit", Hindered = "attacks worse", Once = "for one attack",
        Raging = "raging", LeavesOne = "leaves 1 HP", HealsAll = "heals all", Shared = "shared out",
        Proof = "immune after a save", ProofOnceEnded = "immune after a save or its end",
        AlwaysDrains = "lowers the maximum either way", Lingers = "dies only if stopped",
    }
}
keywords!(Shape { Sphere = "sphere", Cube = "cube", Cone = "cone", Line = "line", Aura = "aura" });
dnd5e_rules::keywords! {
    Until {
        TargetStarts = "until its next turn starts", TargetEnds = "until its next turn ends",
        SourceStarts = "until the source's next turn starts", SourceEnds = "until the source's next turn ends",
    }
}

/// What befalls a target at one stage.
#[derive(Clone, Default)]
pub struct Stage {
    pub damage: Vec<Damage>,
    pub conditions: Vec<Condition>,
    /// Feet away from the source.
    pub push: Option<i64>,
    /// What its hit point maximum is lowered by: the whole blow, or its last part.
    pub drain: Option<Variable>,
}

impl Stage {
    /// Whether it does more than damage.
    pub fn has_riders(&self) -> bool {
        !self.conditions.is_empty() || self.push.is_some() || self.drain.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.damage.is_empty() && !self.has_riders()
    }
}

/// Hit points that come back as each of its turns starts.
#[derive(Clone)]
pub struct Regeneration {
    pub amount: i64,
    /// Damage of these types stops it for one turn.
    pub stopped_by: Vec<DamageType>,
}

#[derive(Clone, Default)]
pub struct Clauses {
    pub to_hit: Option<i64>,
    pub reach: Option<i64>,
    /// Normal and long.
    pub range: Option<(i64, i64)>,
    pub area: Option<(Shape, i64)>,
    pub width: Option<i64>,
    /// On a hit, or at once if there is no attack.
    pub first: Stage,
    pub save: Option<Ability>,
    /// A spell has none of its own.
    pub dc: Option<i64>,
    /// On a failed save.
    pub failed: Stage,
    /// On a save that fails by 5 or more.
    pub failed_badly: Vec<Condition>,
    /// Each takes the place of the first damage's amount.
    pub two_handed: Option<Sum>,
    pub thrown: Option<Sum>,
    pub bloodied: Option<Sum>,
    pub healing: Option<Sum>,
    pub temporary: Option<Sum>,
    pub regeneration: Option<Regeneration>,
    /// So many hit points of creatures are affected, the weakest first.
    pub pool: Option<Sum>,
    pub escape_dc: Option<i64>,
    pub rounds: Option<i64>,
    pub until: Option<Until>,
    /// Creature types, as `humanoid/beast`. Of an attack, these four limit only what follows its damage.
    pub only: String,
    pub not: String,
    pub largest: Option<Size>,
    pub most_hit_points: Option<i64>,
    pub targets: Option<i64>,
    /// Darts or rays: several may go to one target.
    pub missiles: Option<i64>,
    /// What is added for each so many slot levels above the spell's own.
    pub per_slot: Option<(Amount, i64)>,
    pub targets_per_slot: i64,
    pub armor_bonus: i64,
    /// The least armor class while it lasts, and whether the DEX modifier is added to that.
    pub armor_floor: Option<(i64, bool)>,
    /// Added to the target's attack rolls and saves.
    pub roll_bonus: Option<Amount>,
    /// The least face of a d6 that brings it back.
    pub recharge: Option<i64>,
    pub uses: Option<i64>,
    pub per: Option<Rest>,
    /// The name under which its uses are counted, if not its own.
    pub shares: String,
    pub legendary_cost: Option<i64>,
    /// The stat block's attack that this one is.
    pub same_as: String,
    pub flags: Vec<Flag>,
    /// What the game master must apply.
    pub left: String,
    /// Clauses that mean nothing here. They are passed on with `left`.
    pub unread: Vec<String>,
}

impl Clauses {
    pub fn parse(line: &str) -> Self {
        let (clauses, left) = line.split_once(';').unwrap_or((line, ""));
        let mut read = Self { left: left.trim().to_owned(), ..Self::default() };
        for clause in clauses.split(',').map(str::trim).filter(|clause| !clause.is_empty()) {
            if read.read(clause).is_none() {
                read.unread.push(clause.to_owned());
            }
        }
        read
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    pub fn is_attack(&self) -> bool {
        self.to_hit.is_some() || self.has(Flag::MeleeSpell) || self.has(Flag::RangedSpell)
    }

    /// Whether it changes the target's armor class or rolls for a while.
    pub fn marks(&self) -> bool {
        let flags = [Flag::Exposed, Flag::Obscured, Flag::Hindered, Flag::Raging];
        self.armor_bonus != 0
            || self.armor_floor.is_some()
            || self.roll_bonus.is_some()
            || flags.into_iter().any(|flag| self.has(flag))
    }

    /// Whether there is anything to roll or apply.
    pub fn resolves(&self) -> bool {
        let flags = [Flag::Dies, Flag::Drops, Flag::Stabilizes, Flag::Revives, Flag::HealsAll];
        self.is_attack()
            || self.save.is_some()
            || !self.first.is_empty()
            || self.healing.is_some()
            || self.temporary.is_some()
            || self.marks()
            || flags.into_iter().any(|flag| self.has(flag))
    }

    fn read(&mut self, clause: &str) -> Option<()> {
        let number = |text: &str| text.parse::<i32>().ok().map(i64::from);
        let positive = |text: &str| number(text).filter(|number| (1..=1_000_000).contains(number));
        let stage = if self.save.is_some() { &mut self.failed } else { &mut self.first };
        if let Some(flag) = Flag::from_word(clause) {
            self.flags.push(flag);
            return Some(());
        }
        match clause.split(' ').collect::<Vec<_>>()[..] {
            [bonus, "to", "hit"] => self.to_hit = Some(number(bonus)?),
            ["reach", feet] => self.reach = Some(number(feet)?.max(5)),
            ["range", feet] => {
                let (normal, long) = feet.split_once('/').unwrap_or((feet, feet));
                self.range = Some((positive(normal)?, positive(long)?));
            }
            [feet, "ft", "wide"] => self.width = Some(positive(feet)?),
            [feet, "ft", shape] => self.area = Some((Shape::from_word(shape)?, positive(feet)?)),
            ["DC", dc, key] => (self.dc, self.save) = (Some(number(dc)?), Some(Ability::from_word(key)?)),
            [key, "save"] => self.save = Some(Ability::from_word(key)?),
            ["escape", "DC", dc] => self.escape_dc = Some(number(dc)?),
            [condition, "if", "failed", "by", "5"] => self.failed_badly.push(condition_named(condition)?),
            ["two-handed", amount] => self.two_handed = Some(Sum::parse(amount)?),
            ["thrown", amount] => self.thrown = Some(Sum::parse(amount)?),
            ["bloodied", amount] => self.bloodied = Some(Sum::parse(amount)?),
            ["pushed", feet, "ft"] => stage.push = Some(positive(feet)?),
            ["lowers", "the", "maximum"] => stage.drain = Some(Variable::Damage),
            ["last", "part", "lowers", "the", "maximum"] => stage.drain = Some(Variable::LastPart),
            ["regenerates", amount] => {
                self.regeneration = Some(Regeneration { amount: positive(amount)?, stopped_by: Vec::new() });
            }
            ["stopped", "by", types] => {
                self.regeneration.as_mut()?.stopped_by =
                    types.split('/').map(DamageType::from_word).collect::<Option<_>>()?;
            }
            ["heals", amount] => self.healing = Some(Sum::parse(amount)?),
            [amount, "temporary", "HP"] => self.temporary = Some(Sum::parse(amount)?),
            [amount, "HP", "of", "creatures"] => self.pool = Some(Sum::parse(amount)?),
            [rounds, "round" | "rounds"] => self.rounds = Some(positive(rounds)?),
            ["until", ..] => self.until = Some(Until::from_word(clause)?),
            ["only", types] => types.clone_into(&mut self.only),
            ["not", types] => types.clone_into(&mut self.not),
            ["up", "to", hit_points, "HP"] => self.most_hit_points = Some(positive(hit_points)?),
            ["up", "to", size] => self.largest = Some(Size::from_word(size)?),
            [count, "target" | "targets"] => self.targets = Some(positive(count)?),
            [count, "darts" | "ray" | "rays"] => self.missiles = Some(positive(count).filter(|count| *count <= 100)?),
            ["+1", "target" | "dart" | "ray", "per", "slot"] => self.targets_per_slot = 1,
            [amount, "per", "slot"] => self.per_slot = Some((Amount::parse(amount)?, 1)),
            [amount, "per", "2", "slots"] => self.per_slot = Some((Amount::parse(amount)?, 2)),
            ["AC", bonus] => self.armor_bonus = number(bonus)?,
            ["AC", "at", "least", floor] => {
                self.armor_floor = Some((number(floor.trim_end_matches("+DEX"))?, floor.ends_with("+DEX")));
            }
            [amount, "to", "attacks", "and", "saves"] => self.roll_bonus = Some(Amount::parse(amount)?),
            ["recharge", face] => self.recharge = Some(positive(face)?),
            [uses, "a", "day"] => self.uses = Some(positive(uses)?),
            [uses, "a", "rest"] => (self.uses, self.per) = (Some(positive(uses)?), Some(Rest::Short)),
            ["legendary", cost] => self.legendary_cost = Some(positive(cost)?),
            ["shares", ref name @ ..] => self.shares = name.join(" "),
            ["as", ref name @ ..] => self.same_as = name.join(" "),
            _ => match condition_named(clause) {
                Some(condition) => stage.conditions.push(condition),
                None => stage.damage.push(Damage::parse(clause)?),
            },
        }
        Some(())
    }
}

/// Exhaustion has levels, which no clause gives.
pub fn condition_named(word: &str) -> Option<Condition> {
    Condition::from_word(word).filter(|condition| *condition != Condition::Exhaustion)
}
