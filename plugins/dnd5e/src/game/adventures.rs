//! A campaign's adventures. Each scene has a key of its own, so serving one reads no other.
//!
//! No view may read these keys: a scene reaches the players only as a handout.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tablehost_sdk::store::{self, Record};
use tablehost_sdk::{Result, ensure, names};

use crate::model::{Adventure, Scene, SceneHeading};

/// Under a campaign's prefix, `scenes/<id>` holds a [`Scene`].
pub const SCENES: &str = "scenes";
/// A long campaign may come as a file for each chapter.
const MAX_ADVENTURES: usize = 200;
/// In a campaign. Finding one by name may read every title, and a printed book has under a thousand.
pub const MAX_SCENES: usize = 20_000;

pub struct Adventures {
    prefix: String,
    list: Record<List>,
    is_edited: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct List {
    all: Vec<Adventure>,
    current: Option<Place>,
}

/// A scene of an adventure, by their numbers.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub adventure: u32,
    pub scene: u32,
}

impl Place {
    /// The id under which a part of the scene is stored.
    pub fn id_of_part(self, part: usize) -> String {
        format!("{}-{}-{part}", self.adventure, self.scene)
    }
}

impl Adventures {
    pub fn at(prefix: String) -> Self {
        Self { list: Record::at(format!("{prefix}adventures")), prefix, is_edited: false }
    }

    /// In the order that they came in.
    pub fn all(&self) -> Result<&[Adventure]> {
        Ok(&self.list.get()?.all)
    }

    /// The scene that the party entered last.
    pub fn current(&self) -> Result<Option<Place>> {
        Ok(self.list.get()?.current)
    }

    /// Where the party is, as a sentence for the game master. It is empty if there is no adventure.
    pub fn whereabouts(&self) -> Result<String> {
        let (all, current) = (self.all()?, self.current()?);
        let playing = current.and_then(|place| Some((place, all.iter().find(|it| it.number == place.adventure)?)));
        Ok(match (playing, all.last()) {
            (Some((place, adventure)), _) => format!(
                "{}, at the scene {} ({} of {} played). get_scene serves it.",
                adventure.title,
                self.part(place, 1)?.title,
                adventure.played.len(),
                adventure.scenes
            ),
            (None, Some(latest)) => format!("{}, with no scene in play. get_scene lists its scenes.", latest.title),
            (None, None) => String::new(),
        })
    }

    /// In the order of the text.
    pub fn contents(&self, adventure: u32) -> Result<Vec<SceneHeading>> {
        Ok(store::get(&self.contents_key(adventure))?.unwrap_or_default())
    }

    /// By its title, or a part that fits only one.
    pub fn find(&self, text: &str) -> Result<&Adventure> {
        let all = self.all()?;
        Ok(&all[names::find("adventure", text, &all.iter().map(|it| it.title.as_str()).collect::<Vec<_>>())?])
    }

    pub fn part(&self, place: Place, part: usize) -> Result<Scene> {
        Ok(store::get(&self.scene_key(&place.id_of_part(part)))?.unwrap_or_default())
    }

    /// Each scene of each adventure, with its id. They are read as they are needed.
    pub fn scenes(&self) -> impl Iterator<Item = Result<(String, Scene)>> + use<> {
        let prefix = self.scene_key("");
        store::scan(&prefix).map(move |entry| {
            let (key, json) = entry?;
            Ok((key[prefix.len()..].to_owned(), store::parse(&key, &json)?))
        })
    }

    /// Marks the scene as played, and as where the party is.
    pub fn enter(&mut self, place: Place) -> Result<()> {
        let list = self.list.get_mut()?;
        list.current = Some(place);
        if let Some(adventure) = list.all.iter_mut().find(|it| it.number == place.adventure)
            && !adventure.played.contains(&place.scene)
        {
            adventure.played.push(place.scene);
        }
        Ok(())
    }

    /// In place of any with its number. Each heading comes with its parts, and only those that differ are written.
    pub fn put(&mut self, mut adventure: Adventure, scenes: Vec<(SceneHeading, Vec<Scene>)>) -> Result<()> {
        let number = adventure.number;
        let (mut stale, mut contents) = (self.ids_of(number)?, Vec::new());
        for (heading, parts) in scenes {
            for (part, scene) in (1..).zip(&parts) {
                let id = Place { adventure: number, scene: heading.number }.id_of_part(part);
                let (key, json) = (self.scene_key(&id), serde_json::to_string(scene)?);
                if !stale.remove(&id) || store::get_json(&key)?.as_ref() != Some(&json) {
                    store::put_json(&key, &json)?;
                    self.is_edited = true;
                }
            }
            contents.push(SceneHeading { parts: parts.len(), ..heading });
        }
        self.delete_scenes(stale)?;
        if contents != self.contents(number)? {
            store::put(&self.contents_key(number), &contents)?;
            self.is_edited = true;
        }

        let numbers: BTreeSet<u32> = contents.iter().map(|heading| heading.number).collect();
        adventure.scenes = contents.len();
        adventure.played.retain(|scene| numbers.contains(scene));
        let list = self.list.get_mut()?;
        list.current.take_if(|place| place.adventure == number && !numbers.contains(&place.scene));
        match list.all.iter_mut().find(|own| own.number == number) {
            Some(own) => *own = adventure,
            None => list.all.push(adventure),
        }
        ensure!(list.all.len() <= MAX_ADVENTURES, "A campaign holds at most {MAX_ADVENTURES} adventures. Remove one.");
        let total: usize = list.all.iter().map(|adventure| adventure.scenes).sum();
        ensure!(total <= MAX_SCENES, "A campaign holds at most {MAX_SCENES} scenes, and this would make {total}.");
        Ok(())
    }

    pub fn remove(&mut self, number: u32) -> Result<()> {
        self.delete_scenes(self.ids_of(number)?)?;
        store::delete(&self.contents_key(number))?;
        let list = self.list.get_mut()?;
        list.all.retain(|adventure| adventure.number != number);
        list.current.take_if(|place| place.adventure == number);
        Ok(())
    }

    /// Says whether anything changed.
    pub fn save(&mut self) -> Result<bool> {
        Ok(self.list.save()? | std::mem::take(&mut self.is_edited))
    }

    fn ids_of(&self, adventure: u32) -> Result<BTreeSet<String>> {
        let mut ids = BTreeSet::new();
        for heading in self.contents(adventure)? {
            ids.extend((1..=heading.parts).map(|part| Place { adventure, scene: heading.number }.id_of_part(part)));
        }
        Ok(ids)
    }

    fn delete_scenes(&mut self, ids: BTreeSet<String>) -> Result<()> {
        for id in ids {
            store::delete(&self.scene_key(&id))?;
            self.is_edited = true;
        }
        Ok(())
    }

    fn contents_key(&self, adventure: u32) -> String {
        format!("{}adventures/{adventure}", self.prefix)
    }

    fn scene_key(&self, id: &str) -> String {
        format!("{}{SCENES}/{id}", self.prefix)
    }
}
