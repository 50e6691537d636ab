//! A save's adventures, with their scenes and which of them were played.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, ensure};

use super::KEY;
use crate::game::Game;
use crate::game::adventures::Place;
use crate::model::{Adventure, Scene, SceneHeading};

/// Far above what imports count up to, and low enough to go on counting from.
const MAX_NUMBER: u32 = 1_000_000_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventures {
    all: Vec<SavedAdventure>,
    current: Option<Place>,
}

#[derive(Serialize, Deserialize)]
struct SavedAdventure {
    adventure: Adventure,
    /// Each with its parts.
    scenes: Vec<(SceneHeading, Vec<Scene>)>,
}

impl Adventures {
    pub fn of(game: &Game) -> Result<Self> {
        let (stored, mut all) = (&game.adventures, Vec::new());
        for adventure in stored.all()? {
            let mut scenes = Vec::new();
            for heading in stored.contents(adventure.number)? {
                let place = Place { adventure: adventure.number, scene: heading.number };
                let parts = (1..=heading.parts).map(|part| stored.part(place, part)).collect::<Result<_>>()?;
                scenes.push((heading, parts));
            }
            all.push(SavedAdventure { adventure: adventure.clone(), scenes });
        }
        Ok(Self { all, current: stored.current()? })
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn check(&self) -> Result<()> {
        let mut adventures = BTreeSet::new();
        for SavedAdventure { adventure, scenes } in &self.all {
            let (number, mut numbers) = (adventure.number, BTreeSet::new());
            ensure!(number < MAX_NUMBER && adventures.insert(number), "{KEY}: each adventure needs its own number.");
            for (heading, parts) in scenes {
                let is_sound = heading.number < MAX_NUMBER && numbers.insert(heading.number) && !parts.is_empty();
                ensure!(is_sound, "{KEY}: the scene {:.80} needs its own number, and a part.", heading.title);
                ensure!(
                    heading.depth <= SceneHeading::MAX_DEPTH,
                    "{KEY}: the scene {:.80} is too deep.",
                    heading.title
                );
            }
        }
        Ok(())
    }

    pub fn restore(self, game: &mut Game) -> Result<()> {
        self.check()?;
        for SavedAdventure { adventure, scenes } in self.all {
            let has_scene = |number: u32| scenes.iter().any(|(heading, _)| heading.number == number);
            let current = self.current.filter(|place| place.adventure == adventure.number && has_scene(place.scene));
            game.adventures.put(adventure, scenes)?;
            if let Some(place) = current {
                game.adventures.enter(place)?;
            }
        }
        game.adventures.save().map(drop)
    }
}
