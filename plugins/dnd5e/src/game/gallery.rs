//! A campaign's pictures, which are blobs in the host's store.
//!
//! The gallery lies outside the campaign's history, so `undo` and `redo` find every picture still there. Whatever names
//! a picture must allow for its having been removed since.

mod fitting;
mod format;
mod moving;
mod raster;
mod tiles;

use std::collections::BTreeSet;

use dnd5e_rules::map::Battlefield;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Result, blobs, ensure, names, store};

use super::Game;
pub use fitting::fitted;
use format::Format;
pub use moving::Packed;
pub use tiles::Tile;

const MAX_PICTURES: usize = 500;
/// With the tiles of maps. It is a quarter of what the plugin may store.
const MAX_GALLERY_BYTES: usize = 256 << 20;
const GALLERIES: &str = "pictures/";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Picture {
    /// What it was uploaded as, or its file's path.
    pub name: String,
    pub digest: String,
    pub width: usize,
    pub height: usize,
    /// With its tiles.
    pub bytes: usize,
    pub is_upload: bool,
    /// The name of each set of tiles that it has been cut into.
    cuts: Vec<String>,
}

pub struct Gallery {
    campaign: String,
    /// Oldest first.
    pub pictures: Vec<Picture>,
}

impl Gallery {
    pub fn open(campaign: &str) -> Result<Self> {
        let pictures = store::get(&[GALLERIES, campaign].concat())?.unwrap_or_default();
        Ok(Self { campaign: campaign.to_owned(), pictures })
    }

    pub fn get(&self, digest: &str) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.digest == digest)
    }

    /// The newest, since a file may have changed.
    pub fn named(&self, name: &str) -> Option<&Picture> {
        self.pictures.iter().rfind(|picture| names::same(&picture.name, name))
    }

    /// Gives its digest. Adding the same again takes no more room.
    pub fn add(&mut self, name: &str, content: &[u8], is_upload: bool) -> Result<String> {
        let (format, width, height) = Format::check(name, content)?;
        let digest = blobs::put(content, format.media_type())?;
        let is_same = |own: &Picture| own.digest == digest && names::same(&own.name, name);
        let picture = match self.pictures.iter().position(is_same) {
            Some(place) => self.pictures.remove(place),
            None => {
                let (name, digest, bytes) = (name.to_owned(), digest.clone(), content.len());
                Picture { name, digest, width, height, bytes, is_upload, cuts: Vec::new() }
            }
        };
        self.pictures.push(picture);
        Ok(digest)
    }

    /// What [`Battlefield::picture`] must hold for this map to have the picture. For a map with fog, it cuts the tiles.
    pub fn fit_to(&mut self, digest: &str, map: &Battlefield) -> Result<String> {
        if !map.fog {
            return Ok(digest.to_owned());
        }
        let cut = tiles::name_of_cut(digest, map);
        let is_cut = self.pictures.iter().any(|picture| picture.cuts.contains(&cut));
        if let Some(picture) = self.pictures.iter_mut().rfind(|picture| picture.digest == digest)
            && !is_cut
        {
            let key = tiles_key(&self.campaign, &cut);
            let (all, bytes) = tiles::cut(picture, map, &key)?;
            store::put(&key, &all)?;
            picture.bytes += bytes;
            picture.cuts.push(cut.clone());
        }
        Ok(format!("{digest}/{cut}"))
    }

    /// A map's picture in one piece, if it has one.
    pub fn whole_of(&self, map: &Battlefield) -> Option<&Picture> {
        let Some((digest, cut)) = map.picture.split_once('/') else { return self.get(&map.picture) };
        // One that was removed and uploaded again has no tiles, until it is put under the map anew.
        self.pictures.iter().find(|picture| picture.digest == digest && picture.cuts.iter().any(|own| own == cut))
    }

    /// The tiles of a map's picture, largest first. They overlap.
    pub fn tiles_of(&self, map: &Battlefield) -> Result<Vec<Tile>> {
        let Some((_, cut)) = map.picture.split_once('/') else { return Ok(Vec::new()) };
        Ok(store::get(&tiles_key(&self.campaign, cut))?.unwrap_or_default())
    }

    fn is_overfull(&self) -> bool {
        let bytes: usize = self.pictures.iter().map(|picture| picture.bytes).sum();
        self.pictures.len() > MAX_PICTURES || bytes > MAX_GALLERY_BYTES
    }

    pub fn save(&self) -> Result<()> {
        ensure!(
            !self.is_overfull(),
            "A campaign holds at most {MAX_PICTURES} pictures, of {} MiB in all. Remove some on the game master's page.",
            MAX_GALLERY_BYTES >> 20
        );
        let key = [GALLERIES, &self.campaign].concat();
        if self.pictures.is_empty() { store::delete(&key) } else { super::index::put_if_changed(&key, &self.pictures) }
    }

    /// Frees these pictures and their tiles, for good.
    pub fn remove(&mut self, is_removed: &dyn Fn(&Picture) -> bool) -> Result<()> {
        let removed: Vec<Picture> = self.pictures.extract_if(.., |picture| is_removed(picture)).collect();
        if removed.is_empty() {
            return Ok(());
        }
        // Two campaigns with the same picture share one blob.
        let mut kept = self.pictures.clone();
        for entry in store::scan(GALLERIES) {
            let (key, json) = entry?;
            if key.strip_prefix(GALLERIES) != Some(&self.campaign) {
                kept.extend(store::parse::<Vec<Picture>>(&key, &json)?);
            }
        }
        for picture in removed {
            if let Some(twin) = self.pictures.iter_mut().find(|own| own.digest == picture.digest) {
                twin.cuts.extend(picture.cuts);
                twin.bytes = twin.bytes.max(picture.bytes);
                continue;
            }
            picture.cuts.iter().try_for_each(|cut| self.free_tiles(cut))?;
            if kept.iter().all(|other| other.digest != picture.digest) {
                blobs::delete(&picture.digest)?;
            }
        }
        Ok(())
    }

    fn free_tiles(&self, cut: &str) -> Result<()> {
        let key = tiles_key(&self.campaign, cut);
        let all: Vec<Tile> = store::get(&key)?.unwrap_or_default();
        all.iter().try_for_each(|tile| blobs::delete(&tile.digest))?;
        store::delete(&key)
    }
}

impl Game {
    /// If the gallery is too full, the oldest copies of files that nothing shows make room. An upload never does.
    pub fn save_gallery(&self, gallery: &mut Gallery) -> Result<()> {
        if gallery.is_overfull() {
            let used = self.pictures_in_use(gallery)?;
            let is_spare = |picture: &&Picture| !picture.is_upload && !used.contains(&picture.digest);
            while gallery.is_overfull()
                && let Some(spare) = gallery.pictures.iter().find(is_spare).cloned()
            {
                gallery.remove(&|own| own.name == spare.name && own.digest == spare.digest)?;
            }
        }
        gallery.save()
    }

    fn pictures_in_use(&self, gallery: &Gallery) -> Result<BTreeSet<String>> {
        let mut used = BTreeSet::new();
        used.extend(self.handouts.get()?.iter().filter_map(|handout| handout.picture.clone()));
        used.extend(self.portraits.get()?.iter().map(|portrait| portrait.picture.clone()));
        let mut maps = Vec::from_iter(self.world.get()?.ground.map.clone());
        for listed in self.world.saved_maps()? {
            maps.push(self.world.saved_map(listed.id)?.0);
        }
        used.extend(maps.iter().filter_map(|map| Some(gallery.whole_of(map)?.digest.clone())));
        Ok(used)
    }
}

fn tiles_key(campaign: &str, cut: &str) -> String {
    format!("tiles/{campaign}/{cut}")
}
