//! Which features and weapon proficiencies a sheet has: its class's, its race's, and those written on it.

use dnd5e_rules::content::{Class, Feature, Item, Race};
use tablehost_sdk::names::fold;

use crate::lore::srd;
use crate::model::{Character, Resource};

/// No feature has a longer name, so a longer text is not looked up.
const MAX_NAME_BYTES: usize = 60;
/// Folded starts of the words that make a line on a sheet one about proficiency.
const TRAINING_WORDS: [&str; 4] = ["proficien", "training", "trained", "maitrise"];

impl Character {
    pub(super) fn features(&self, class: Option<&Class>, races: &[Race]) -> Vec<Feature> {
        let mut features = Vec::new();
        for (from, name) in class.iter().flat_map(|class| &class.features) {
            if self.level() >= *from {
                add(&mut features, name);
            }
        }
        for name in races.iter().flat_map(|race| &race.features) {
            add(&mut features, name);
        }
        for line in self.written_features() {
            add_written(&mut features, line);
        }
        for feature in &mut features {
            if let Some(uses) = class.and_then(|class| class.uses.get(&feature.name)) {
                feature.uses = Some(uses.clone());
            }
        }
        for resource in &self.own_resources {
            add_resource(&mut features, resource);
        }
        features
    }

    /// A class that the content lacks is given the benefit of the doubt.
    pub fn is_trained_in(&self, weapon: &Item, class: Option<&Class>, races: &[Race]) -> bool {
        let Some(class) = class else { return true };
        let (name, group) = (fold(&weapon.name), weapon.kind.split(' ').next().unwrap_or_default());
        let mut given = class.weapons.iter().chain(races.iter().flat_map(|race| &race.weapons));
        if given.any(|known| known == group || known.eq_ignore_ascii_case(&name)) {
            return true;
        }
        let all_of_group = format!("{group} weapon");
        self.written_features().map(|line| fold(line)).any(|line| trains(&line, &name) || trains(&line, &all_of_group))
    }

    fn written_features(&self) -> impl Iterator<Item = &String> {
        self.race.traits.iter().chain(&self.features_and_traits)
    }
}

/// Adds the feature of this whole name or alias, once. Says whether there is one.
fn add(features: &mut Vec<Feature>, name: &str) -> bool {
    let name = name.trim().trim_end_matches('.');
    if name.len() > MAX_NAME_BYTES {
        return false;
    }
    if features.iter().any(|known| known.name.eq_ignore_ascii_case(name)) {
        return true;
    }
    let Some(feature) = srd::feature(name) else { return false };
    if features.iter().all(|known| known.name != feature.name) {
        features.push(feature);
    }
    true
}

/// A line is `Name`, `Name (remark)`, `Name: remark`, `Heading (Name)` or `Heading: Name, Name`.
fn add_written(features: &mut Vec<Feature>, line: &str) {
    if add(features, line) {
        return;
    }
    let Some((head, rest)) = line.split_once([':', '(', '–', '—']).or_else(|| line.split_once(" - ")) else {
        return;
    };
    if add(features, head) || add(features, rest) {
        return;
    }
    let names = rest.split(['(', ')', ':']).next().unwrap_or_default();
    for name in names.split([',', ';']) {
        add(features, name);
    }
}

/// It takes the place of its namesake's uses, and keeps that one's rules. With no uses it hides its namesake.
fn add_resource(features: &mut Vec<Feature>, resource: &Resource) {
    let folded = fold(&resource.name);
    let namesake = match features.iter().position(|feature| fold(&feature.name) == folded) {
        Some(index) => Some(features.remove(index)),
        None => srd::feature(&folded).filter(|feature| feature.uses.is_some()),
    };
    if resource.uses > 0 {
        features.push(Feature {
            // Spent uses are counted under the resource's spelling.
            name: resource.name.clone(),
            uses: Some(resource.uses.into()),
            per: Some(resource.rest),
            short_from: None,
            ..namesake.unwrap_or_default()
        });
    }
}

/// Whether a folded line gives proficiency in these weapons: it lists them by name, or speaks of training in them.
fn trains(line: &str, weapons: &str) -> bool {
    let is_listed = line.split([':', '(', ')', ',', ';']).any(|piece| piece.trim().trim_end_matches('s') == weapons);
    is_listed || (line.contains(weapons) && TRAINING_WORDS.iter().any(|word| line.contains(word)))
}
