//! How ability scores rise: by a race, by levels and by feats. A score is stored with all of these in it, so each is
//! added once, when it is gained.

use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::Ability;
use tablehost_sdk::names::fold;

use super::choices::SCORE;
use super::options::MULTICLASS_SCORE;
use super::{Build, Part};
use crate::compendium::FEAT_GROUP;
use crate::model::{Character, MAX_SCORE};
use crate::rules::names;

const STANDARD_ARRAY: [i64; 6] = [15, 14, 13, 12, 10, 8];
const HIGHEST_SCORE: i64 = 20;
const POINTS_PER_IMPROVEMENT: i64 = 2;
/// What a save can hold.
const MAX_OPEN_POINTS: i64 = 100;
/// A last odd point evens out one of this many most useful scores.
const MAIN_SCORES: usize = 3;

/// What one build adds to the scores, beyond an earlier one.
#[derive(Default)]
pub struct Growth {
    points: i64,
    raises: Vec<Raise>,
    picks: Vec<Points>,
}

struct Points {
    count: usize,
    /// An empty list stands for all.
    from: Vec<Ability>,
    /// How many of them one score may take, and how high that may go.
    most: usize,
    highest: i64,
}

struct Raise {
    cause: String,
    ability: Ability,
    amount: i64,
    is_of_class: bool,
    /// Without one, a class's own raise lifts the highest score with it.
    highest: Option<i64>,
}

/// Where points are put when the player leaves that to us.
pub(super) struct Priorities {
    /// The most useful first. Those whose scores were given are not among them.
    pub order: Vec<Ability>,
}

impl Growth {
    pub fn between(before: &Build, after: &Build) -> Self {
        let improvements = after.improvements().saturating_sub(before.improvements()) as i64;
        Self { points: improvements * POINTS_PER_IMPROVEMENT, ..Self::of_parts(before, after, &|_| true) }
    }

    fn of_parts(before: &Build, after: &Build, counts: &dyn Fn(&Part) -> bool) -> Self {
        let mut growth = Self::default();
        let picked = |build: &Build, name: &str| -> usize {
            let picks = build.picks().filter(|(part, pick)| part.name == name && pick.of == SCORE);
            picks.map(|(part, pick)| build.count_of(part, pick)).sum()
        };
        for part in after.parts.iter().filter(|part| !part.source.is_gear && counts(part)) {
            if before.parts.iter().all(|old| old.name != part.name) {
                growth.raises.extend(part.grants.raises.iter().map(|(&ability, &amount)| Raise {
                    cause: part.name.clone(),
                    ability,
                    amount: amount.clamp(-HIGHEST_SCORE, HIGHEST_SCORE),
                    is_of_class: part.source.class.is_some(),
                    highest: part.grants.highest_score,
                }));
            }
            let mut had = picked(before, &part.name);
            for pick in part.grants.picks.iter().filter(|pick| pick.of == SCORE) {
                let count = after.count_of(part, pick);
                let from = pick.from.iter().filter_map(|name| names::ability(name)).collect();
                let most = pick.most.unwrap_or(1).clamp(1, HIGHEST_SCORE) as usize;
                let highest = part.grants.highest_score.unwrap_or(HIGHEST_SCORE);
                growth.picks.push(Points { count: count.saturating_sub(had), from, most, highest });
                had = had.saturating_sub(count);
            }
        }
        growth
    }

    /// Applies its raises, and leaves its points open. Gives a note for each raise.
    pub fn leave_open(&self, sheet: &mut Character) -> Vec<String> {
        let picked: usize = self.picks.iter().map(|points| points.count).sum();
        sheet.open_points = (sheet.open_points + self.points + picked as i64).clamp(0, MAX_OPEN_POINTS);
        self.raises.iter().filter_map(|raise| raise.apply(sheet)).collect()
    }

    /// The same, and it places every open point.
    pub(super) fn place(&self, sheet: &mut Character, build: &Build, priorities: &Priorities) -> Vec<String> {
        let raise = |sheet: &mut Character, of_class: bool| -> Vec<String> {
            let raises = self.raises.iter().filter(|it| it.is_of_class == of_class);
            raises.filter(|it| priorities.order.contains(&it.ability)).filter_map(|it| it.apply(sheet)).collect()
        };
        let mut notes = raise(sheet, false);
        for Points { count, from, most, highest } in &self.picks {
            let open = priorities.order.iter().filter(|ability| from.is_empty() || from.contains(ability));
            let mut left: Vec<Ability> = open.flat_map(|ability| std::iter::repeat_n(*ability, *most)).collect();
            for _ in 0..*count {
                let Some(ability) = best_for_a_point(sheet, build, &left, *highest, false) else { break };
                sheet.set_score(ability, sheet.score(ability) + 1);
                left.remove(left.iter().position(|other| *other == ability).unwrap_or(0));
            }
        }
        sheet.open_points = (sheet.open_points + self.points).clamp(0, MAX_OPEN_POINTS);
        while sheet.open_points > 0 {
            let is_last = sheet.open_points % POINTS_PER_IMPROVEMENT == 1;
            let Some(ability) = best_for_a_point(sheet, build, &priorities.order, HIGHEST_SCORE, is_last) else {
                break;
            };
            sheet.set_score(ability, sheet.score(ability) + 1);
            sheet.open_points -= 1;
        }
        notes.extend(raise(sheet, true));
        notes
    }

    fn raise_of(&self, ability: Ability) -> i64 {
        self.raises.iter().filter(|raise| raise.ability == ability).map(|raise| raise.amount).sum()
    }
}

impl Raise {
    fn apply(&self, sheet: &mut Character) -> Option<String> {
        let usual = HIGHEST_SCORE + if self.is_of_class { self.amount.clamp(0, 10) } else { 0 };
        let highest = self.highest.unwrap_or(usual).min(MAX_SCORE);
        let before = sheet.score(self.ability);
        let after = (before + self.amount).min(highest.max(before)).max(1);
        sheet.set_score(self.ability, after);
        (after != before).then(|| format!("{} {:+} ({})", self.ability.short(), after - before, self.cause))
    }
}

impl Build {
    fn feats(&self) -> Vec<&str> {
        let feats = self.block.features().filter(|feature| feature.group == FEAT_GROUP && !feature.is_gear);
        feats.map(|feat| feat.name.as_str()).collect()
    }

    /// The points that its feats have taken. One that a race or a feature gives takes none.
    fn price_of_feats(&self) -> i64 {
        let brought =
            |feat: &&str| self.grants().flat_map(|grants| grants.features.values().flatten()).any(|name| name == feat);
        let mut paid: Vec<&str> = self.feats().into_iter().filter(|feat| !brought(feat)).collect();
        let mut spare_picks = 0;
        for (part, pick) in self.picks().filter(|(_, pick)| pick.of == FEAT_GROUP) {
            for _ in 0..self.count_of(part, pick) {
                match paid.iter().position(|feat| pick.from.is_empty() || pick.from.iter().any(|own| own == feat)) {
                    Some(index) => drop(paid.remove(index)),
                    None => spare_picks += 1,
                }
            }
        }
        let marked = self.unknown.iter().flat_map(|line| marked_as_feats(line));
        let unknown = marked.filter(|name| self.feats().iter().all(|known| fold(known) != *name)).count();
        (paid.len() + unknown.saturating_sub(spare_picks)) as i64 * POINTS_PER_IMPROVEMENT
    }
}

/// The folded names in a line that is written `Feat: Name`, `Feats: Name, Name` or `Name (feat)`.
pub fn marked_as_feats(line: &str) -> Vec<String> {
    let folded = fold(line);
    let Some((head, rest)) = folded.split_once([':', '(']) else { return Vec::new() };
    let named = rest.split(['(', ')', ':']).next().unwrap_or_default().trim();
    match head.trim() {
        "feat" | "don" => vec![named.to_owned()],
        "feats" | "dons" => named.split(',').map(|name| name.trim().to_owned()).collect(),
        name if matches!(named, "feat" | "don") => vec![name.to_owned()],
        _ => Vec::new(),
    }
}

/// After a sheet's features have changed: a new feat takes open points, a new feat or option raises scores, and one
/// that is gone takes its raises with it. Gives a note for each.
pub fn follow_feats(sheet: &mut Character, before: &Build, after: &Build) -> Vec<String> {
    let of_feats = |old: &Build, new: &Build| {
        let is_option = |part: &Part| new.block.features().any(|it| it.name == part.name && !it.group.is_empty());
        Growth::of_parts(old, new, &is_option)
    };
    let mut notes = Vec::new();
    for lost in of_feats(after, before).raises {
        notes.extend(Raise { amount: -lost.amount, cause: format!("without {}", lost.cause), ..lost }.apply(sheet));
    }
    let price = (after.price_of_feats() - before.price_of_feats()).clamp(0, sheet.open_points.max(0));
    if price > 0 {
        sheet.open_points -= price;
        notes.push(format!("{price} open points spent"));
    }
    notes.extend(of_feats(before, after).leave_open(sheet));
    notes
}

/// Deals the standard array to the abilities in `order`. Any other has a given score, which takes the array's nearest
/// number. What such a score has beyond that, and what feats cost, is owed out of the points to come.
pub(super) fn deal_array(sheet: &mut Character, build: &Build, priorities: &Priorities) {
    let (growth, order) = (Growth::between(&Build::default(), build), &priorities.order);
    let (mut array, mut owed) = (STANDARD_ARRAY.to_vec(), build.price_of_feats());
    for &ability in Ability::ALL.iter().filter(|ability| !order.contains(ability)) {
        let own = sheet.score(ability) - growth.raise_of(ability);
        if let Some(nearest) = (0..array.len()).min_by_key(|index| (array[*index] - own).abs()) {
            owed += (own - array.remove(nearest)).max(0);
        }
    }
    let mut needed = Vec::new();
    for (_, any) in build.needs() {
        let is_met = any.iter().any(|it| !order.contains(it) && sheet.score(*it) >= MULTICLASS_SCORE);
        needed.extend(order.iter().find(|ability| !is_met && any.contains(ability)));
    }
    let (mut first, rest): (Vec<Ability>, Vec<Ability>) = order.iter().partition(|ability| needed.contains(ability));
    if first.len() > array.iter().filter(|score| **score >= MULTICLASS_SCORE).count() {
        // The lower numbers go where the race makes up for them.
        first.sort_by_key(|ability| growth.raise_of(*ability));
    }
    for (ability, score) in first.into_iter().chain(rest).zip(array) {
        sheet.set_score(ability, score);
    }
    sheet.open_points = -owed;
}

/// One that a second class needs, or else the most useful that has room.
fn best_for_a_point(
    sheet: &Character,
    build: &Build,
    order: &[Ability],
    highest: i64,
    is_last: bool,
) -> Option<Ability> {
    let with_room = || order.iter().copied().filter(|ability| sheet.score(*ability) < highest);
    let unmet = build.unmet_needs(sheet);
    let needed = with_room().find(|ability| unmet.iter().any(|(_, any)| any.contains(ability)));
    let odd = with_room().take(MAIN_SCORES).find(|ability| is_last && sheet.score(*ability) % 2 == 1);
    needed.or(odd).or_else(|| with_room().next())
}
