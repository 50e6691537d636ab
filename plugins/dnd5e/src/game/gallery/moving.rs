//! A picture on its way to another campaign, with its tiles.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use tablehost_sdk::{Error, Result, blobs, ensure, store};

use super::{Format, Gallery, MAX_GALLERY_BYTES, Picture, Tile, tiles_key};

/// Its bytes are in base 64.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    picture: Picture,
    content: String,
    /// For each of the picture's cuts.
    tiles: Vec<Vec<(Tile, String)>>,
}

impl Gallery {
    pub fn pack(&self, picture: &Picture) -> Result<Packed> {
        let encoded = |digest: &str| match blobs::get(digest)? {
            Some(blob) => Ok(STANDARD.encode(blob.content)),
            None => Err(Error::new(format!("The picture {} has lost its content. Remove it first.", picture.name))),
        };
        let mut tiles = Vec::new();
        for cut in &picture.cuts {
            let all: Vec<Tile> = store::get(&tiles_key(&self.campaign, cut))?.unwrap_or_default();
            tiles.push(all.into_iter().map(|tile| encoded(&tile.digest).map(|it| (tile, it))).collect::<Result<_>>()?);
        }
        Ok(Packed { picture: picture.clone(), content: encoded(&picture.digest)?, tiles })
    }

    /// It is checked as any new picture is. Call [`save`](Self::save) after the last.
    pub fn unpack(&mut self, Packed { picture, content, tiles }: Packed) -> Result<()> {
        let name = &picture.name;
        let decoded = |text: &str| STANDARD.decode(text).map_err(|_| Error::new(format!("{name} is not in base 64.")));
        let content = decoded(&content)?;
        let (format, width, height) = Format::check(name, &content)?;
        let is_whole =
            blobs::put(&content, format.media_type())? == picture.digest && tiles.len() == picture.cuts.len();
        ensure!(is_whole, "{name} is not the picture that it is listed as.");
        for (cut, packed) in picture.cuts.iter().zip(tiles) {
            let (key, mut all) = (tiles_key(&self.campaign, cut), Vec::new());
            for (mut tile, content) in packed {
                let mut content = decoded(&content)?;
                ensure!(matches!(Format::of(&content), Some(Format::Jpeg)), "A tile of {name} is not a JPEG.");
                // A tile is freed without a search, so no other campaign may share its blob. Readers stop before this.
                content.extend(key.as_bytes());
                tile.digest = blobs::put(&content, Format::Jpeg.media_type())?;
                all.push(tile);
            }
            store::put(&key, &all)?;
        }
        let bytes = picture.bytes.clamp(content.len(), MAX_GALLERY_BYTES);
        self.pictures.push(Picture { width, height, bytes, ..picture });
        Ok(())
    }
}
