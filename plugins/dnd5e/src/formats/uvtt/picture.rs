//! The picture in a map's file. Whatever is wrong with it, the map still comes in.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use dnd5e_rules::map::Battlefield;
use serde_json::Value;
use tablehost_sdk::{Error, Result};

use super::Import;
use crate::game::gallery::{self, Gallery};

const WHAT: &str = "The picture";

/// Gives the gallery that now holds it, for [`keep`]. `painted` is as [`gallery::fitted`] takes it.
pub fn lay_under(
    map: &mut Battlefield,
    image: &Value,
    painted: (f64, f64),
    import: &mut Import<'_>,
) -> Result<Option<Gallery>> {
    let mut gallery = Gallery::open(&import.game()?.key)?;
    let Some(encoded) = image.as_str().filter(|text| !text.trim().is_empty()) else {
        import.advise("The file has no picture.".to_owned());
        return Ok(None);
    };
    let added = decoded(encoded).and_then(|content| {
        let fitted = gallery::fitted(&content, painted)?;
        Ok((gallery.add(import.name, fitted.as_ref().unwrap_or(&content), false)?, fitted.is_some()))
    });
    let (digest, is_redrawn) = match added {
        Ok(added) => added,
        Err(why) => {
            import.skip(WHAT, &why);
            return Ok(None);
        }
    };
    if let Some(picture) = gallery.get(&digest).filter(|_| is_redrawn) {
        import.advise(format!("Its picture is fitted to the map, at {} by {} pixels.", picture.width, picture.height));
    }
    // A picture that is not cut into tiles is never sent to the players of a map with fog.
    map.picture = gallery.fit_to(&digest, map).unwrap_or_else(|why| {
        import.advise(format!("Only the game master sees its picture. {why}"));
        digest
    });
    Ok(Some(gallery))
}

/// Stores the gallery, without its newest picture if there is no room. The map must be saved first, or its picture
/// would count as one that nothing shows.
pub fn keep(mut gallery: Gallery, import: &mut Import<'_>) -> Result<()> {
    let Err(why) = import.game()?.save_gallery(&mut gallery) else { return Ok(()) };
    import.skip(WHAT, &format!("there is no room. {why}"));
    if let Some(newest) = gallery.pictures.last().cloned() {
        gallery.remove(&|own| own.name == newest.name && own.digest == newest.digest)?;
    }
    gallery.save()
}

/// Base64, which may be a `data:` address, or broken into lines.
fn decoded(text: &str) -> Result<Vec<u8>> {
    let text = if text.starts_with("data:") { text.split_once(',').map_or(text, |(_, data)| data) } else { text };
    let digits: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace() && *byte != b'=').collect();
    STANDARD_NO_PAD.decode(digits).map_err(|_| Error::new("it is not in base64."))
}
