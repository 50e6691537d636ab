//! One group of dice: throws them, applies the modifiers in order, and remembers what happened to each die.
//! Every throw goes through the [`Cup`], which is what bounds the work.

use std::ops::RangeInclusive;

use crate::Refusal;
use crate::limits::{MAX_DICE, MAX_SIDES, MAX_THROWS};
use crate::syntax::{Action, Condition, End, Explosion, Modifier, Reroll, Selection};

/// The source of chance, with what a whole roll has used of its budgets.
pub struct Cup<'a> {
    face: &'a mut dyn FnMut(u32) -> u32,
    dice: usize,
    throws: usize,
}

/// A die that exists: 1 to [`MAX_SIDES`] consecutive faces.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub sides: u32,
    lowest: i64,
}

#[derive(Debug)]
pub struct Die {
    /// Faces that a reroll replaced.
    pub rerolled: Vec<i64>,
    /// The faces that stand: one, or several for a compounded die.
    pub faces: Vec<i64>,
    /// Their sum, after any penetration and bounds.
    pub value: i64,
    pub exploded: bool,
    pub dropped: bool,
}

impl Shape {
    pub const FATE: Self = Self { sides: 3, lowest: -1 };

    pub fn numbered(sides: i64) -> Result<Self, Refusal> {
        match u32::try_from(sides) {
            Ok(sides @ 1..=MAX_SIDES) => Ok(Self { sides, lowest: 1 }),
            _ => Err(Refusal::Sides(sides)),
        }
    }

    fn faces(self) -> RangeInclusive<i64> {
        self.lowest..=self.lowest + i64::from(self.sides) - 1
    }

    /// The lowest face that escapes every condition, if there is one, is the die's lowest or lies at or just past
    /// a condition's value. So only those need trying, however many sides there are.
    fn always_meets(self, conditions: &[Condition]) -> bool {
        let edges = conditions.iter().flat_map(|condition| [condition.value, condition.value + 1]);
        edges.chain([self.lowest]).filter(|face| self.faces().contains(face)).all(|face| meets(conditions, face))
    }
}

impl Die {
    fn showing(face: i64) -> Self {
        Self { rerolled: Vec::new(), faces: vec![face], value: face, exploded: false, dropped: false }
    }
}

impl<'a> Cup<'a> {
    pub fn new(face: &'a mut dyn FnMut(u32) -> u32) -> Self {
        Self { face, dice: 0, throws: 0 }
    }

    pub fn roll(&mut self, count: i64, shape: Shape, modifiers: &[Modifier]) -> Result<Vec<Die>, Refusal> {
        if count < 0 {
            return Err(Refusal::NegativeCount);
        }
        let count = usize::try_from(count).ok().filter(|count| *count <= MAX_DICE - self.dice);
        let count = count.ok_or(Refusal::TooManyDice)?;
        self.dice += count;
        check(count, shape, modifiers)?;

        let mut dice = (0..count).map(|_| self.throw(shape).map(Die::showing)).collect::<Result<Vec<_>, _>>()?;
        for modifier in modifiers {
            match modifier {
                Modifier::Select(selection) => select(&mut dice, *selection),
                Modifier::Explode(explosion, conditions) => {
                    dice = self.explode(dice, shape, *explosion, &exploding_faces(shape, conditions))?;
                }
                Modifier::Reroll(kind, conditions) => self.reroll(&mut dice, shape, *kind, conditions)?,
                Modifier::AtLeast(bound) => standing(&mut dice).for_each(|die| die.value = die.value.max(*bound)),
                Modifier::AtMost(bound) => standing(&mut dice).for_each(|die| die.value = die.value.min(*bound)),
            }
        }
        Ok(dice)
    }

    fn throw(&mut self, shape: Shape) -> Result<i64, Refusal> {
        if self.throws == MAX_THROWS {
            return Err(Refusal::TooManyThrows);
        }
        self.throws += 1;
        Ok(shape.lowest - 1 + i64::from((self.face)(shape.sides)))
    }

    fn explode(
        &mut self,
        dice: Vec<Die>,
        shape: Shape,
        explosion: Explosion,
        conditions: &[Condition],
    ) -> Result<Vec<Die>, Refusal> {
        let mut all = Vec::with_capacity(dice.len());
        for mut die in dice {
            let mut again = !die.dropped && !die.exploded && meets(conditions, die.value);
            while again {
                die.exploded = true;
                let face = self.throw(shape)?;
                let value = face - i64::from(explosion.penetrate);
                if explosion.compound {
                    die.faces.push(face);
                    die.value += value;
                } else {
                    all.push(std::mem::replace(&mut die, Die { value, ..Die::showing(face) }));
                }
                again = meets(conditions, face);
            }
            all.push(die);
        }
        Ok(all)
    }

    fn reroll(
        &mut self,
        dice: &mut [Die],
        shape: Shape,
        kind: Reroll,
        conditions: &[Condition],
    ) -> Result<(), Refusal> {
        for die in standing(dice) {
            while meets(conditions, die.value) {
                die.rerolled.append(&mut die.faces);
                *die = Die { rerolled: std::mem::take(&mut die.rerolled), ..Die::showing(self.throw(shape)?) };
                if kind == Reroll::Once {
                    break;
                }
            }
        }
        Ok(())
    }
}

/// How many of `available` a selection leaves. `may_grow` says that explosions can add to them.
pub fn survivors(selection: Selection, available: usize, may_grow: bool) -> Result<usize, Refusal> {
    let asked = usize::try_from(selection.count).unwrap_or(usize::MAX);
    let left = match selection.action {
        Action::Keep if may_grow => asked.min(available),
        Action::Keep => asked,
        Action::Drop => available.saturating_sub(asked),
    };
    if (1..=available).contains(&left) {
        Ok(left)
    } else {
        Err(Refusal::Selection { asked: selection.count, available })
    }
}

/// The indices of the values that a selection leaves out. Among equals, the earlier one stays.
pub fn left_out<T: Ord>(values: &[T], selection: Selection) -> Vec<usize> {
    let asked = usize::try_from(selection.count).unwrap_or(usize::MAX).min(values.len());
    let mut best_first: Vec<usize> = (0..values.len()).collect();
    match (selection.action, selection.end) {
        (Action::Keep, End::Highest) | (Action::Drop, End::Lowest) => {
            best_first.sort_by_key(|&index| std::cmp::Reverse(&values[index]));
        }
        (Action::Keep, End::Lowest) | (Action::Drop, End::Highest) => best_first.sort_by_key(|&index| &values[index]),
    }
    best_first.split_off(if selection.action == Action::Keep { asked } else { values.len() - asked })
}

/// Refuses senseless modifiers before any throw, so that the refusal does not depend on luck.
fn check(mut count: usize, shape: Shape, modifiers: &[Modifier]) -> Result<(), Refusal> {
    let mut may_grow = false;
    for modifier in modifiers {
        match modifier {
            Modifier::Select(selection) => count = survivors(*selection, count, may_grow)?,
            Modifier::Explode(_, conditions) if shape.always_meets(&exploding_faces(shape, conditions)) => {
                return Err(Refusal::ExplodesForever);
            }
            Modifier::Explode(explosion, _) => may_grow |= !explosion.compound,
            Modifier::Reroll(Reroll::UntilGone, conditions) if shape.always_meets(conditions) => {
                return Err(Refusal::RerollsForever);
            }
            Modifier::Reroll(..) | Modifier::AtLeast(_) | Modifier::AtMost(_) => {}
        }
    }
    Ok(())
}

/// Marks as dropped the standing dice that a selection leaves out.
pub fn select(dice: &mut [Die], selection: Selection) {
    let mut dice: Vec<&mut Die> = standing(dice).collect();
    let values: Vec<i64> = dice.iter().map(|die| die.value).collect();
    for index in left_out(&values, selection) {
        dice[index].dropped = true;
    }
}

fn exploding_faces(shape: Shape, conditions: &[Condition]) -> Vec<Condition> {
    if conditions.is_empty() { vec![Condition::equal(*shape.faces().end())] } else { conditions.to_vec() }
}

fn standing(dice: &mut [Die]) -> impl Iterator<Item = &mut Die> {
    dice.iter_mut().filter(|die| !die.dropped)
}

fn meets(conditions: &[Condition], face: i64) -> bool {
    conditions.iter().any(|condition| condition.holds(face))
}
