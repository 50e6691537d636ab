//! The views that name pictures, and the game master's uploads.
//!
//! The host serves a picture to whoever has a view that names its digest, so a digest is as secret as its picture.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dnd5e_rules::map::{Rectangle, Squares};
use dnd5e_rules::world::{Combatant, Id, Origin};
use serde_json::{Map as Object, Value};
use tablehost_sdk::action;
use tablehost_sdk::prelude::*;

use crate::game::Game;
use crate::game::gallery::{Gallery, Picture};
use crate::model::{Handout, Portrait, Subject};
use crate::views;

/// The view `portraits`: a digest for each name that its reader may know.
pub fn portraits(game: &Game, is_game_master: bool) -> Result<Value> {
    let (all, mut by_name) = (game.portraits.get()?, Object::new());
    if all.is_empty() {
        return Ok(json!({"by_name": by_name}));
    }
    let (view, gallery) = (game.view()?, Gallery::open(&game.key)?);
    let world = view.world;
    let is_known = |id: &Id| if world.fight.is_running { world.creature(id).is_seen() } else { view.is_located(id) };
    let mut ids: Vec<Id> = game.roster()?.iter().map(|member| Id::from(&*member.id)).collect();
    ids.extend(
        world.tokens().iter().map(|Combatant { id, .. }| id.clone()).filter(|id| is_game_master || is_known(id)),
    );
    for id in &ids {
        let name = if is_game_master { world.name_in_fight(id) } else { world.public_name(id) };
        let is_one_of_a_kind = matches!(world.creature(id).origin, Origin::Character | Origin::Npc);
        let portrait =
            own_portrait(all, id).or_else(|| if is_one_of_a_kind { None } else { kinds_portrait(all, name) });
        if let Some(picture) = portrait.and_then(|portrait| gallery.get(&portrait.picture)) {
            by_name.insert(name.to_owned(), picture.digest.as_str().into());
        }
    }
    Ok(json!({"by_name": by_name}))
}

fn own_portrait<'a>(all: &'a [Portrait], id: &Id) -> Option<&'a Portrait> {
    all.iter().find(|portrait| matches!(&portrait.of, Subject::Creature(own) if **own == *id.0))
}

/// By the name that it goes by and never by its stat block, which would give away a disguise.
fn kinds_portrait<'a>(all: &'a [Portrait], name: &str) -> Option<&'a Portrait> {
    let kind = names::without_number(name);
    let fits = |own: &str| names::same(own, kind.as_deref().unwrap_or(name));
    all.iter().find(|portrait| matches!(&portrait.of, Subject::Kind(own) if fits(own)))
}

/// The view `backdrop`: the map's picture, as tiles that between them cover what its reader has seen.
pub fn backdrop(game: &Game, is_game_master: bool) -> Result<Value> {
    let tile = |squares: Rectangle, digest: &str| json!({"box": views::one_box(squares), "picture": digest});
    let mut tiles = Vec::new();
    if let Some((map, visit)) = game.world.laid_out()?.filter(|(map, _)| !map.picture.is_empty()) {
        let gallery = Gallery::open(&game.key)?;
        if is_game_master || !map.fog {
            tiles.extend(gallery.whole_of(&map).map(|whole| tile(map.bounds(), &whole.digest)));
        } else {
            let mut bare: Squares = visit.seen;
            for own in gallery.tiles_of(&map)? {
                if own.squares().squares().all(|square| bare.contains(square)) {
                    bare = bare.without(&own.squares().into());
                    tiles.push(tile(own.squares(), &own.digest));
                }
            }
        }
    }
    Ok(json!({"tiles": tiles}))
}

/// The view `shown`: what is up for the whole table.
pub fn shown(game: &Game) -> Result<Value> {
    let latest = listed(game, &|handout| handout.is_up && handout.to.is_empty())?.into_iter().next();
    Ok(json!({"handout": latest}))
}

/// The view `handouts`: all that one character's player has been given.
pub fn handouts(game: &Game, character: &str) -> Result<Value> {
    let is_given = |handout: &Handout| handout.to.is_empty() || handout.to.iter().any(|id| id == character);
    Ok(json!({"handouts": listed(game, &is_given)?}))
}

/// Newest first. None says who else has it.
fn listed(game: &Game, is_listed: &dyn Fn(&Handout) -> bool) -> Result<Vec<Value>> {
    let (gallery, mut listed) = (Gallery::open(&game.key)?, Vec::new());
    for Handout { id, title, text, picture, to, is_up } in game.handouts.get()?.iter().rev().filter(|it| is_listed(it))
    {
        let picture = picture.as_ref().filter(|digest| gallery.get(digest).is_some());
        if picture.or(title.as_ref()).or(text.as_ref()).is_some() {
            let private = !to.is_empty();
            listed.push(
                json!({"id": id, "title": title, "text": text, "picture": picture, "private": private, "up": is_up}),
            );
        }
    }
    Ok(listed)
}

/// The game master's view `gallery`, newest first.
pub fn gallery(game: &Game) -> Result<Value> {
    let entry = |Picture { name, digest, width, height, .. }: &Picture| json!({"name": name, "picture": digest, "width": width, "height": height});
    Ok(json!({"pictures": Gallery::open(&game.key)?.pictures.iter().rev().map(entry).collect::<Value>()}))
}

/// Keep a picture under a name, which the tool show then takes.
#[action(gm)]
pub fn upload_picture(
    name: Name,
    /// A PNG, JPEG, WebP or GIF of up to 3 MB, in base64.
    #[arg(max = 4_000_000)]
    content: String,
) -> Result<String> {
    let game = shown_campaign()?;
    let mut gallery = Gallery::open(&game.key)?;
    let content = BASE64_STANDARD.decode(content).map_err(|_| Error::new("not_a_picture: content is not base64."))?;
    let earlier = gallery.named(&name).map(|picture| picture.digest.clone());
    let digest = gallery.add(&name, &content, true).map_err(|why| Error::new(format!("not_a_picture: {why}")))?;
    ensure!(earlier.is_none_or(|earlier| earlier == digest), "name_taken: Another picture is called {name}.");
    game.save_gallery(&mut gallery).map_err(|why| Error::new(format!("full: {why}")))?;
    Ok(format!("{name} is kept."))
}

/// Erase a picture for good, wherever it is shown.
#[action(gm)]
pub fn remove_picture(name: Line, picture: Line) -> Result<String> {
    let mut gallery = Gallery::open(&shown_campaign()?.key)?;
    gallery.remove(&|own| own.name == *name && own.digest == *picture)?;
    gallery.save()?;
    Ok(format!("{name} is removed."))
}

fn shown_campaign() -> Result<Game> {
    super::shown_game()?.ok_or_else(|| Error::new("no_campaign: There is no campaign yet."))
}
