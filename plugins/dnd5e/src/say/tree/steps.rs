//! What happens when something is used: whom it reaches, and its steps.

use dnd5e_rules::content::{
    Area, Attack, Check, Choice, Cure, Formula, Interrupt, Limit, Party, Save, Selection, Shape, Side, Step, Summon,
    Table, Targeting, Transform, Twist, Variable,
};
use dnd5e_rules::terms::Ability;

use super::modifiers::rolls;
use super::phrases::{commas, each, is_open, labelled, list, nested, only_if, sequence, with_terms, words};
use super::predicates::{one_of_type, with_article};
use super::{Describer, count};

/// Of a longer list, such as one of every weapon, only the first is explained.
const MAX_CHOICES_TOLD: usize = 15;

impl Describer {
    /// A spell's heading gives its range, so `with_distances` is false for that.
    pub(super) fn activity(mut self, target: Option<&Targeting>, steps: &[Step], with_distances: bool) -> String {
        let Some(target) = target else { return self.steps(steps) };
        self.other = self.source;
        let distances = if with_distances { distances(target) } else { String::new() };
        let aim = commas(&[distances, self.targets(target)]);
        match steps {
            [Step::Attack(attack), rest @ ..] => self.attack(attack, Some(target), aim, rest),
            _ => commas(&[aim, self.steps(steps)]),
        }
    }

    pub(super) fn steps(self, steps: &[Step]) -> String {
        let mut parts = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            if let Step::Attack(attack) = step {
                parts.push(self.attack(attack, None, String::new(), &steps[index + 1..]));
                break;
            }
            parts.push(self.step(step));
        }
        sequence(&parts)
    }

    pub(super) fn area(self, area: &Area) -> String {
        let shape = match area.shape {
            Shape::Sphere => "ft radius sphere",
            Shape::Cube => "ft cube",
            Shape::Cone => "ft cone",
            Shape::Line => "ft line",
            Shape::Aura => "ft aura",
            Shape::Wall => "ft wall",
        };
        self.measured(&area.feet, shape) + &area.width.map(|width| format!(" {width} ft wide")).unwrap_or_default()
    }

    /// "+4 to hit", "ranged spell attack".
    pub(super) fn to_hit(self, attack: &Attack, target: Option<&Targeting>) -> String {
        let known = self.numbers.map(|numbers| Formula::from(numbers.attack));
        let is_melee = attack.melee || target.is_some_and(|target| target.reach.is_some());
        match attack.bonus.as_ref().or(known.as_ref()) {
            Some(bonus) => {
                let terms = [only_if(attack.melee, "melee"), only_if(attack.spell, "spell attack")];
                with_terms(&(self.signed(bonus, "") + " to hit"), &terms)
            }
            None if is_melee => "melee spell attack".into(),
            None if target.is_some() => "ranged spell attack".into(),
            None => "spell attack".into(),
        }
    }

    /// "DC 11 STR save". A caster's own DC is not named.
    pub(super) fn save_name(self, ability: Ability, dc: Option<&Formula>) -> String {
        self.against(&(ability.short() + " save"), dc)
    }

    fn against(self, roll: &str, dc: Option<&Formula>) -> String {
        let dc = dc.filter(|dc| **dc != Formula::from(Variable::Dc));
        match dc.map(|dc| self.formula(dc)).or(self.dc.map(|dc| dc.to_string())) {
            Some(dc) if dc.contains(' ') => format!("DC ({dc}) {roll}"),
            Some(dc) => format!("DC {dc} {roll}"),
            None => roll.into(),
        }
    }

    fn targets(self, target: &Targeting) -> String {
        let of = |formula: &Option<Formula>, tell: &dyn Fn(&Formula) -> String| {
            formula.as_ref().map(tell).unwrap_or_default()
        };
        commas(&[
            target.area.as_ref().map(|area| self.area(area)).unwrap_or_default(),
            of(&target.count, &|most| match &*self.counted(most, "target") {
                "100 targets" => "any number of targets".into(),
                most => labelled("up to ", most, ""),
            }),
            of(&target.missiles, &|missiles| {
                self.counted(missiles, if target.reach.is_some() { "strike" } else { "missile" })
            }),
            of(&target.pool, &|pool| self.measured(pool, "HP of creatures") + " from the weakest up"),
            String::from(match target.side {
                None => "",
                Some(Side::Foes) => "foes only",
                Some(Side::Allies) => "allies only",
            }),
            self.proviso("only if ", target.only.as_ref()),
            only_if(target.seen, "must be seen"),
            target.near_first.map(|feet| format!("all within {feet} ft of the first")).unwrap_or_default(),
            target
                .leaps
                .map(|feet| format!("goes on to another within {feet} ft after two damage dice alike"))
                .unwrap_or_default(),
            only_if(target.ignores_cover, "ignores cover"),
        ])
    }

    fn step(self, step: &Step) -> String {
        let inner = |steps: &[Step]| self.outcome(steps);
        let of = |before: &str, formula, unit: &str| labelled(before, &self.measured(formula, unit), "");
        match step {
            Step::Attack(attack) => self.attack(attack, None, String::new(), &[]),
            Step::Save(save) => self.save(save),
            Step::Check(check) => self.check(check),
            Step::Damage(part) => self.damage(part),
            Step::Heal(amount) => of("heals ", amount, ""),
            Step::HealShared(amount) => of("heals ", amount, "") + " shared among the targets",
            Step::HealUpTo(amount, most) => {
                of("heals ", amount, "") + &of(" shared among the targets, none above ", most, "")
            }
            Step::Temporary(amount) => of("", amount, "temporary HP"),
            Step::LoseTemporary => "loses its temporary HP".into(),
            Step::Apply(def) => self.effect(def),
            Step::Proof(span) => labelled("immune to this ", &self.duration(Some(span)), ""),
            Step::Cure(cure) => cured(cure),
            Step::Dispel(level) if level.to_string() == "9" => "ends the spells on it".into(),
            Step::Dispel(level) => {
                of("ends the spells on it of a level up to ", level, "")
                    + " and higher ones on a check of DC 10 + their level"
            }
            Step::DispelOne => "ends one spell on it".into(),
            Step::End => "this ends".into(),
            Step::EndElsewhere => "it ends on anyone else".into(),
            Step::EndSpell => "the spell ends".into(),
            Step::Push(feet) => {
                let feet = self.measured(feet, "ft");
                feet.strip_prefix('-')
                    .map_or_else(|| labelled("pushed ", &feet, ""), |feet| labelled("pulled ", feet, ""))
            }
            Step::Teleport(feet) => of("teleports up to ", feet, "ft"),
            Step::Move(feet) if feet.to_string().contains("speed") => of("may move ", feet, ""),
            Step::Move(feet) => of("may move ", feet, "ft"),
            Step::MoveFreely(feet) => self.step(&Step::Move(feet.clone())) + " without opportunity attacks",
            Step::Inspire => "gains inspiration".into(),
            Step::Revert => "changes back into its own form".into(),
            Step::ShortRest => "has what a short rest gives".into(),
            Step::SpendHitDie => "spends a Hit Die, and heals by it".into(),
            Step::WeaponAttack => "makes an attack on it with a weapon".into(),
            Step::StrikeBeside => {
                "makes the same attack on a foe beside it, with no ability bonus to the damage".into()
            }
            Step::React(steps) => format!("if it has its reaction, it spends that: {}", inner(steps)),
            Step::Depart => "leaves the fight".into(),
            Step::Hide => "is hidden".into(),
            Step::Sneak => "is hidden, if no foe sees it clearly and its Stealth beats their passive Perception".into(),
            Step::Dash => "may move its speed again".into(),
            Step::Disengage => "provokes no opportunity attacks this turn".into(),
            Step::ExtraAction => "has one more action this turn".into(),
            Step::Alert => "is no longer surprised".into(),
            Step::Concentrate(span) => labelled("concentrates on this for up to ", &self.span(span), ""),
            Step::Contest(contest) => format!(
                "{} against {} of the target, on a win: {}",
                rolls(&contest.rolls, false),
                rolls(&contest.against, false),
                inner(&contest.win)
            ),
            Step::Zone(zone) => self.zone(zone),
            Step::MoveZone(feet) => format!("the area moves up to {feet} ft"),
            Step::DriftZone(feet) => format!("the area drifts {feet} ft away from {}", self.source),
            Step::Summon(summon) => self.summon(summon),
            Step::Split => "splits into two of the next smaller size with half its HP each".into(),
            Step::Transform(transform) => self.transform(transform),
            Step::Kill => "dies".into(),
            Step::Drop => "drops to 0 HP".into(),
            Step::Stabilize => "is stabilized".into(),
            Step::DeadWithin(span) => labelled("it must have been dead ", &self.duration(Some(span)), " at most"),
            Step::Revive(hit_points) => of("returns to life with ", hit_points, "HP"),
            Step::Exhaust(levels) => labelled(
                if *levels < 0 { "loses " } else { "gains " },
                &count(levels.unsigned_abs(), "level"),
                " of exhaustion",
            ),
            Step::Raise(ability, amount, most) => {
                format!("{} {} for good, to {most} at most", ability.short(), self.signed(amount, ""))
            }
            Step::Expertise(skill) => format!("gains expertise in {skill} for good"),
            Step::Experience(points @ 0..) => format!("gains {points} XP"),
            Step::Experience(points) => format!("loses {} XP, but no level", points.unsigned_abs()),
            Step::Ruin => "the item is gone".into(),
            Step::Become(name) => labelled("the item is left as ", &with_article(name), ""),
            Step::Use(name) => labelled("uses ", name, ""),
            Step::Strike => "makes a melee attack on it".into(),
            Step::StrikeWithItem(feet) => format!("makes a melee attack on it with this weapon, from up to {feet} ft"),
            Step::Shoot => "makes a ranged attack on it".into(),
            Step::Spend(uses) => labelled("spends ", &self.counted(uses, self.use_noun), ""),
            Step::Regain(uses) => labelled("regains ", &self.counted(uses, self.use_noun), ""),
            Step::SpendSlot(level) => format!("spends a level {level} slot"),
            Step::GainSlot(level) => format!("gains a level {level} slot"),
            Step::RecoverSlots(levels, highest) => {
                of("regains slots whose levels add up to ", levels, "") + &format!(", none above level {highest}")
            }
            Step::Twist(twist) => self.twist(twist),
            Step::Cast(name) => labelled("casts ", name, ""),
            Step::CastWith(terms) => {
                let dc = terms.dc.map(|dc| format!("DC {dc}")).unwrap_or_default();
                let slot = terms.slot.map(|slot| format!("at level {slot}")).unwrap_or_default();
                with_terms(&labelled("casts ", &terms.name, ""), &[slot, dc, self.casting_rules(terms)])
            }
            Step::If(branch) => {
                let otherwise = labelled("; otherwise: ", &nested(self.steps(&branch.otherwise)), "");
                format!("if {}: {}{otherwise}", self.predicate(&branch.test), inner(&branch.then))
            }
            Step::Choose(choices) => self.choice(choices),
            Step::Table(table) => self.table(table),
            Step::To(party, steps) => format!("for {}: {}", self.party(*party), inner(steps)),
            Step::Burst(burst) => {
                labelled("around it: ", &nested(self.activity(burst.target.as_deref(), &burst.steps, true)), "")
            }
            Step::AtTarget(aimed) => {
                labelled("at its place: ", &nested(self.activity(aimed.target.as_deref(), &aimed.steps, true)), "")
            }
            Step::Interrupt(interrupt) => match interrupt {
                Interrupt::Negate => "that is negated".into(),
                Interrupt::Succeed => "it succeeds instead".into(),
                Interrupt::Add(bonus) => self.signed(bonus, "") + " to the roll",
                Interrupt::Armor(bonus) => labelled("AC ", &self.signed(bonus, ""), " against that attack"),
                Interrupt::Reroll => "it rolls again".into(),
                Interrupt::RerollWithAdvantage => "it rolls again, with advantage".into(),
                Interrupt::RerollDie => "it rolls the d20 again".into(),
                Interrupt::Foil => "that is negated, and its slot is kept".into(),
                Interrupt::DamageTwice => "the weapon's dice are rolled twice, and the better roll counts".into(),
                Interrupt::Face(face) => format!("the d20 counts as {face}"),
                Interrupt::Hinder => "the attack has disadvantage".into(),
                Interrupt::Halve => "the damage is halved".into(),
                Interrupt::Reduce(amount) => of("the damage is reduced by ", amount, ""),
                Interrupt::Draw => "the attack is made on it instead".into(),
                Interrupt::Decoy(armor) => of("the attack is made on a decoy with AC ", armor, ""),
                Interrupt::Reflect(Party::Bearer) => "that falls on its maker instead, as the bearer's own".into(),
                Interrupt::Reflect(_) => "that falls on its maker instead".into(),
                Interrupt::StayAt(hit_points) => of("it stays at ", hit_points, "HP"),
            },
            Step::Note(note) => self.remark(note).trim_end_matches('.').into(),
            Step::Left(rule) => self.left(rule).trim_end_matches('.').into(),
        }
    }

    fn twist(self, twist: &Twist) -> String {
        let up_to = |count, after: &str| labelled("up to ", &self.measured(count, after), "");
        match twist {
            Twist::Spare(count) => up_to(count, "allies succeed on their saves"),
            Twist::Shelter(count) => up_to(count, "allies are unharmed"),
            Twist::Heighten => "its first foe saves with disadvantage".into(),
            Twist::HeightenAll => "its first foe makes every save against it with disadvantage".into(),
            Twist::Steady => "saves to keep concentrating on it have advantage".into(),
            Twist::Retype(_, kind) => format!("its elemental damage is {kind}"),
            Twist::OneMoreTarget => "it takes one more target".into(),
            Twist::KeepsSlot => "its slot is not spent".into(),
            Twist::Farther => "twice the range, or 30 ft for touch".into(),
            Twist::Longer => "it lasts twice as long, up to a day".into(),
            Twist::SecondTarget => "it takes a second target".into(),
            Twist::Quicker => "it takes a bonus action".into(),
            Twist::Unnoticed => "it needs no voice or gesture, and cannot be countered".into(),
            Twist::RerollDamage(count) => up_to(count, "low damage dice are rolled again"),
            Twist::MostDamage => "its damage dice roll their highest".into(),
        }
    }

    /// The steps that follow from a roll or a test.
    fn outcome(self, steps: &[Step]) -> String {
        if steps.is_empty() { "nothing".into() } else { nested(self.steps(steps)) }
    }

    /// `after` holds the steps that follow it, whatever it rolls.
    fn attack(self, attack: &Attack, target: Option<&Targeting>, aim: String, after: &[Step]) -> String {
        let terms = [
            self.proviso("advantage if ", attack.advantage.as_ref()),
            self.proviso("disadvantage if ", attack.disadvantage.as_ref()),
            attack
                .critical_times
                .map(|times| format!("a critical hit rolls the dice {times} times"))
                .unwrap_or_default(),
            attack
                .explodes
                .as_ref()
                .map(|most| labelled("each highest face adds a die, up to ", &self.formula(most), ""))
                .unwrap_or_default(),
        ];
        let mut hit = each(&attack.hit, &|step| self.step(step));
        let first_damage = attack.hit.iter().position(|step| matches!(step, Step::Damage(_)));
        if let Some((index, amount)) = first_damage.zip(attack.two_handed.as_ref()) {
            hit[index].push_str(&labelled(" (", &self.formula(amount), " two-handed)"));
        }
        let miss = commas(&[only_if(attack.half, "half damage"), nested(self.steps(&attack.miss))]);
        commas(&[with_terms(&self.to_hit(attack, target), &terms), aim, sequence(&hit)])
            + &labelled("; on a miss: ", &miss, "")
            + &labelled("; hit or miss: ", &nested(self.steps(after)), "")
    }

    fn save(self, save: &Save) -> String {
        let terms = [
            self.proviso("advantage if ", save.advantage.as_ref()),
            self.proviso("disadvantage if ", save.disadvantage.as_ref()),
            self.proviso("fails if ", save.fails.as_ref()),
        ];
        let abilities: Vec<String> = [Some(save.ability), save.or].into_iter().flatten().map(Ability::short).collect();
        let name = self.against(&(abilities.join("/") + " save"), save.dc.as_ref());
        let (roll, fail) = (with_terms(&name, &terms), self.steps(&save.fail));
        let fail = if is_open(&fail) { labelled("[", &fail, "]") } else { fail };
        let fail = labelled(if roll == name { " or " } else { ", on a failure: " }, &fail, "");
        if save.half && save.pass.is_empty() {
            return roll + &fail + ", half damage on a success";
        }
        let pass = commas(&[only_if(save.half, "half damage"), nested(self.steps(&save.pass))]);
        [roll, fail, labelled("; on a success: ", &pass, "")].concat()
    }

    fn check(self, check: &Check) -> String {
        let kinds = rolls(&check.rolls, false);
        let kinds = kinds.split_once(' ').map_or("casting ability check", |(_article, rest)| rest);
        let kinds =
            if check.rolls.len() == 1 && !kinds.contains(' ') { check.rolls[0].to_string() } else { kinds.into() };
        self.against(&kinds, check.dc.as_ref())
            + &labelled(", on a success: ", &nested(self.steps(&check.pass)), "")
            + &labelled("; on a failure: ", &nested(self.steps(&check.fail)), "")
    }

    /// Choices that differ only by their own names, as damage types do, are told once.
    fn choice(self, choices: &[Choice]) -> String {
        let told = each(choices, &|choice| labelled(" [", &self.steps(&choice.steps), "]"));
        let is_alike = |(choice, own): (&Choice, &String)| *own == told[0].replace(&choices[0].name, &choice.name);
        let are_alike = choices.len() > 1 && choices.iter().zip(&told).all(is_alike);
        let mut named = each(choices, &|choice| labelled("\"", &choice.name, "\""));
        if are_alike || choices.len() > MAX_CHOICES_TOLD {
            return format!(
                "choice of {}{}",
                list(&named, " or "),
                labelled(
                    &format!(", {} {}", if are_alike { "each like" } else { "for example" }, named[0]),
                    &told[0],
                    ""
                )
            );
        }
        for (name, own) in named.iter_mut().zip(&told) {
            name.push_str(own);
        }
        labelled("choice of ", &list(&named, " or "), "")
    }

    fn table(self, table: &Table) -> String {
        let (mut rows, mut below) = (Vec::new(), None);
        for (most, steps) in &table.rows {
            let faces = match below.map(|below: i64| below.saturating_add(1)) {
                None if *most != 1 => format!("up to {most}"),
                Some(least) if least < *most => format!("{least}-{most}"),
                _ => most.to_string(),
            };
            rows.push(format!("{faces}: {}", self.outcome(steps)));
            below = Some(*most);
        }
        format!("roll {} [{}]", self.formula(&table.roll), rows.join("; "))
    }

    fn summon(self, summon: &Summon) -> String {
        let limit = |limit: &Limit| {
            let rating = limit.cr.map(|rating| format!(" of CR {rating} or less")).unwrap_or_default();
            let rises = only_if(limit.rises, " (+1 CR for each slot level above)");
            [self.measured(&limit.count, limit.name.as_deref().unwrap_or_default()), rating, rises].concat()
        };
        let limits = list(&each(&summon.limits, &limit), " or ");
        let terms = [
            only_if(limits != "1", &limits),
            default_of(&summon.from),
            self.duration(summon.lasts.as_ref()),
            only_if(summon.turns_hostile, "hostile if concentration breaks"),
            only_if(summon.as_foes, "hostile"),
            only_if(summon.follows, &labelled("acts right after ", self.source, "")),
            summon.hp.as_ref().map(|hp| self.measured(hp, "HP")).unwrap_or_default(),
        ];
        let borne = summon.effect.as_ref().map(|def| self.effect(def)).unwrap_or_default();
        with_terms(&labelled("summons ", &selection(&summon.from), ""), &terms) + &labelled(", each: ", &borne, "")
    }

    fn transform(self, transform: &Transform) -> String {
        let terms = [
            match transform.cr {
                Some(rating) => format!("CR {rating} or less"),
                None => only_if(transform.into.names.is_empty(), "CR up to its own CR or level"),
            },
            default_of(&transform.into),
            String::from(match (transform.hp_as_temporary, transform.same_hp) {
                (true, _) => "keeps its HP, with the form's as temporary HP",
                (false, true) => "keeps its HP",
                (false, false) => "changes back at 0 HP",
            }),
            only_if(transform.same_type, "keeps its type"),
            only_if(transform.same_training, "keeps its training"),
            only_if(transform.same_mind, "keeps its INT, WIS and CHA"),
            only_if(transform.same_features, "keeps its features and training"),
            labelled("one that cannot ", &words(&transform.into.without, " or "), ""),
        ];
        let text = labelled("turns into ", &selection(&transform.into), "");
        let Some(def) = &transform.effect else { return with_terms(&text, &terms) };
        with_terms(&text, &[commas(&terms), self.effect_terms(def)]) + &labelled(" [", &self.effect_rules(def), "]")
    }
}

/// "reach 5, range 20/60".
pub fn distances(target: &Targeting) -> String {
    let feet = |before, feet: Option<i64>| feet.map(|feet| format!("{before}{feet}")).unwrap_or_default();
    commas(&[feet("reach ", target.reach), feet("range ", target.range) + &feet("/", target.long)])
}

fn cured(cure: &Cure) -> String {
    let mut ills = each(&cure.conditions, &ToString::to_string);
    ills.extend(each(&cure.kinds, &|kind| format!("{} {kind}", if cure.one { "a" } else { "any" })));
    ills.extend_from_slice(&cure.named);
    let is_choice = cure.one && ills.len() > 1;
    labelled(
        if is_choice { "ends one of " } else { "ends " },
        &words(&ills, if is_choice { " or " } else { " and " }),
        "",
    )
}

fn selection(selection: &Selection) -> String {
    let mut kinds = each(&selection.types, &|kind| one_of_type(kind));
    kinds.extend_from_slice(&selection.names);
    if kinds.is_empty() { "any creature".into() } else { list(&kinds, " or ") }
}

fn default_of(selection: &Selection) -> String {
    let is_only_one = selection.types.is_empty() && selection.names.len() == 1;
    if is_only_one { String::new() } else { labelled("", &selection.default, " by default") }
}
