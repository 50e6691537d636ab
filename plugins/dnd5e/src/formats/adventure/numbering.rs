//! Gives each scene a title of its own and a number, and knows an adventure again when it comes a second time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tablehost_sdk::{Result, names};

use super::exits;
use super::outline::Draft;
use crate::game::adventures::Adventures;
use crate::model::{Adventure, SceneHeading};

/// Without numbers. A repeated title gets its chapter's in brackets, and if that is not enough a count.
pub fn headings(drafts: &[Draft]) -> Vec<SceneHeading> {
    let mut repeats: BTreeMap<String, usize> = BTreeMap::new();
    for draft in drafts {
        *repeats.entry(names::fold(&draft.title)).or_default() += 1;
    }
    let (mut titles, mut headings) = (Titles::default(), Vec::new());
    for Draft { title, parent, depth, .. } in drafts {
        let is_repeated = repeats.get(&names::fold(title)).is_some_and(|times| *times > 1);
        let own = titles.claim(match parent {
            Some(parent) if is_repeated => format!("{title} ({})", drafts[*parent].title),
            _ => title.clone(),
        });
        let repeated = if own == *title { None } else { Some(title.clone()) };
        headings.push(SceneHeading { title: own, repeated, depth: *depth, ..SceneHeading::default() });
    }
    headings
}

/// The record for an adventure: that of the one which it is a new version of, or else a new one. Two of three things
/// must be the same for that: the title that it gives itself, its file's name, and most of its scenes.
pub fn adventure(stored: &Adventures, title: Option<&str>, file: &str, scenes: &[SceneHeading]) -> Result<Adventure> {
    let own: BTreeSet<String> = scenes.iter().map(|scene| exits::name_in(written(scene))).collect();
    let mut earlier = None;
    for other in stored.all()?.iter().rev() {
        let is_same = [title.is_some_and(|title| names::same(title, &other.title)), names::same(file, &other.file)];
        let has_same_scenes = || -> Result<bool> {
            let known: BTreeSet<String> =
                stored.contents(other.number)?.iter().map(|scene| exits::name_in(written(scene))).collect();
            Ok(3 * own.intersection(&known).count() >= 2 * own.len().min(known.len()))
        };
        if is_same == [true, true] || (is_same.contains(&true) && has_same_scenes()?) {
            earlier = Some(other.clone());
            break;
        }
    }
    let number = stored.all()?.iter().map(|other| other.number).max().unwrap_or(0) + 1;
    let adventure = earlier.unwrap_or(Adventure { number, ..Adventure::default() });
    let mut titles = Titles::default();
    for other in stored.all()?.iter().filter(|other| other.number != adventure.number) {
        titles.claim(other.title.clone());
    }
    Ok(Adventure { title: titles.claim(title.unwrap_or(file).to_owned()), file: file.to_owned(), ..adventure })
}

/// Each gets the number of the earlier scene with its heading and chapter, or else with its name, or else a new one.
pub fn number(scenes: &mut [SceneHeading], earlier: &[SceneHeading]) {
    let (new_keys, old_keys) = (keys(scenes), keys(earlier));
    let (mut numbers, mut taken) = (vec![None; scenes.len()], BTreeSet::new());
    for pass in 0..2 {
        let mut free: BTreeMap<&str, VecDeque<u32>> = BTreeMap::new();
        for (scene, keys) in earlier.iter().zip(&old_keys).filter(|(scene, _)| !taken.contains(&scene.number)) {
            free.entry(&keys[pass]).or_default().push_back(scene.number);
        }
        for (number, keys) in numbers.iter_mut().zip(&new_keys).filter(|(number, _)| number.is_none()) {
            *number = free.get_mut(&*keys[pass]).and_then(VecDeque::pop_front);
            taken.extend(*number);
        }
    }
    let mut highest = earlier.iter().map(|scene| scene.number).max().unwrap_or(0);
    for (scene, number) in scenes.iter_mut().zip(numbers) {
        scene.number = number.unwrap_or_else(|| {
            highest += 1;
            highest
        });
    }
}

/// For each scene: its heading under its chapter's, and its name alone.
fn keys(scenes: &[SceneHeading]) -> Vec<[String; 2]> {
    let (mut keys, mut chapters) = (Vec::new(), Vec::new());
    for scene in scenes {
        chapters.truncate(scene.depth);
        let (heading, name) = (written(scene), exits::name_in(written(scene)));
        let placed = names::fold(&format!("{} / {heading}", chapters.last().unwrap_or(&"")));
        keys.push([placed, if name.is_empty() { heading.to_owned() } else { name }]);
        chapters.push(heading);
    }
    keys
}

fn written(scene: &SceneHeading) -> &str {
    scene.repeated.as_ref().unwrap_or(&scene.title)
}

/// Those that are taken, folded, each with the last count that was put after it.
#[derive(Default)]
struct Titles(BTreeMap<String, usize>);

impl Titles {
    fn claim(&mut self, wanted: String) -> String {
        let (key, mut title) = (names::fold(&wanted), wanted.clone());
        let mut count = self.0.get(&key).copied().unwrap_or(1);
        while self.0.contains_key(&names::fold(&title)) {
            count += 1;
            title = format!("{wanted} ({count})");
        }
        self.0.extend([(names::fold(&title), 1), (key, count)]);
        title
    }
}
