//! Pictures and handouts: on the screens, on tokens, and under the map.

use std::rc::Rc;

use dnd5e_rules::map::Battlefield;
use dnd5e_rules::world::{Id, Origin};
use tablehost_sdk::files;
use tablehost_sdk::prelude::*;

use crate::game::gallery::Gallery;
use crate::game::{Game, Identity};
use crate::model::{Handout, Portrait, Subject};
use crate::text::{Lines, secret};

pub const TOOLS: &[Tool] = tools![show];

/// The host's name for the folders that the user has granted.
pub const FILES_FOLDER: &str = "files";

/// They are one stored value, and each phone is sent all of its own.
const MAX_HANDOUTS: usize = 200;
const MAX_PORTRAITS: usize = 1_000;
const FILE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".gif"];
const NAMES_LISTED: usize = 100;
/// By how many hundredths a picture's shape may differ from its map's before that is worth a word.
const UNNOTICED_STRETCH: i64 = 3;

/// Show players a picture or text. With no argument, list the pictures.
#[tool(presets("5e-play"))]
fn show(
    game: &mut Game,
    /// An upload's or a file's name.
    picture: Option<Line>,
    title: Option<NameOrEmpty>,
    #[arg(max = 5000)] text: Option<String>,
    /// Only these characters.
    to: Option<Vec<Name>>,
    /// Make it the picture of "map", a creature or a stat block instead.
    of: Option<NameOrEmpty>,
    /// Also with of.
    put_away: bool,
) -> Result<Answer> {
    let (name, title, text) = (super::text(picture), super::text(title), super::text(text));
    let (to, of) = (super::texts(to), super::text(of));
    let has_words = title.is_some() || text.is_some();
    ensure!(!put_away || (name.is_none() && !has_words && to.is_empty()), "Give put_away alone, or with of.");
    ensure!(of.is_none() || (!has_words && to.is_empty()), "With of, give no title, text or to.");
    ensure!(of.is_none() || name.is_some() || put_away, "With of, give picture or put_away.");
    let mut gallery = Gallery::open(&game.key)?;
    let picture = name.map(|name| find_picture(&mut gallery, &name)).transpose()?;
    let lines = match of {
        Some(of) if ["map", "the map"].iter().any(|word| names::same(word, &of)) => {
            set_map_picture(game, &mut gallery, picture.as_deref())?
        }
        Some(of) => set_portrait(game, &of, picture)?,
        None if put_away => put_handouts_away(game)?,
        None if picture.is_some() || has_words => {
            hand_out(game, Handout { title, text, picture, ..Handout::default() }, &to)?
        }
        None if to.is_empty() => Lines::new(listing(&gallery)),
        None => refuse!("Give picture, title or text."),
    };
    game.save_gallery(&mut gallery)?;
    Ok(Answer::new(lines.text()))
}

/// Gives its digest. A file is read each time, since it may have changed. If it has gone, its last copy serves.
fn find_picture(gallery: &mut Gallery, name: &str) -> Result<String> {
    let kept = gallery.named(name).cloned();
    if let Some(upload) = kept.as_ref().filter(|picture| picture.is_upload) {
        return Ok(upload.digest.clone());
    }
    match (files::read(FILES_FOLDER, name), kept) {
        (Ok(content), _) => gallery.add(name, &content, false),
        (Err(_), Some(copy)) => Ok(copy.digest),
        (Err(why), None) => {
            refuse!("No upload is called {name}, and no such file can be read: {why}\n{}", listing(gallery))
        }
    }
}

fn listing(gallery: &Gallery) -> String {
    // A shared host has no files, and refuses to list them.
    let files = files::entries(FILES_FOLDER).unwrap_or_default().into_iter().map(|entry| entry.name);
    let files = files.filter(|name| FILE_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)));
    let mut all: Vec<String> = gallery.pictures.iter().rev().map(|picture| picture.name.clone()).collect();
    all.extend(files.filter(|name| gallery.named(name).is_none()));
    match all.len() {
        0 => {
            "There is no picture yet. The user can upload one on the game master's page, or put it in the files folder."
                .to_owned()
        }
        1..=NAMES_LISTED => secret(&format!("Pictures: {}", all.join(", "))),
        count => secret(&format!("Pictures: {}, and {} more", all[..NAMES_LISTED].join(", "), count - NAMES_LISTED)),
    }
}

/// It takes the place of what was up for the same people. Showing the same again does not add a copy to the journal.
pub(super) fn hand_out(game: &mut Game, mut handout: Handout, to: &[String]) -> Result<Lines> {
    let mut readers = Vec::new();
    for name in to {
        let sheet = game.characters.find(name)?;
        if !handout.to.contains(&sheet.id) {
            handout.to.push(sheet.id.clone());
            readers.push(sheet.name.clone());
        }
    }
    let mut lines = Lines::new(if readers.is_empty() {
        "It is on the table screen and on every phone, until put_away.".to_owned()
    } else {
        secret(&format!("It is only on the phone of {}.", names::list(&readers)))
    });
    let (id, all) = (game.step(), game.handouts.get_mut()?);
    all.retain(|earlier| Handout { id: 0, is_up: false, ..earlier.clone() } != handout);
    all.iter_mut().filter(|earlier| earlier.to == handout.to).for_each(|earlier| earlier.is_up = false);
    all.push(Handout { id, is_up: true, ..handout });
    if all.len() > MAX_HANDOUTS {
        all.remove(0);
        lines.add(format!("The phones keep {MAX_HANDOUTS} handouts, so the oldest is gone."));
    }
    Ok(lines)
}

fn put_handouts_away(game: &mut Game) -> Result<Lines> {
    if !game.handouts.get()?.iter().any(|handout| handout.is_up) {
        return Ok(Lines::new("Nothing was being shown.".to_owned()));
    }
    game.handouts.get_mut()?.iter_mut().for_each(|handout| handout.is_up = false);
    Ok(Lines::new("It is put away. The phones keep it in their journal.".to_owned()))
}

fn set_portrait(game: &mut Game, name: &str, picture: Option<String>) -> Result<Lines> {
    let (of, name) = subject(game, name)?;
    let Some(picture) = picture else {
        ensure!(game.portraits.get()?.iter().any(|own| own.of == of), "No portrait was given to {name}.");
        game.portraits.get_mut()?.retain(|own| own.of != of);
        return Ok(Lines::new(format!("The portrait of {name} is removed.")));
    };
    let mut all = Vec::new();
    for portrait in game.portraits.get()? {
        let is_there = match &portrait.of {
            Subject::Creature(id) => game.world.get()?.has(&Id::from(&**id)) || game.npcs.contains(id)?,
            Subject::Kind(_) => true,
        };
        if is_there && portrait.of != of {
            all.push(portrait.clone());
        }
    }
    ensure!(all.len() < MAX_PORTRAITS, "A campaign has at most {MAX_PORTRAITS} portraits. Put one away first.");
    all.push(Portrait { of, picture });
    game.portraits.set(all);
    Ok(Lines::new(format!("It is the portrait of {name}, wherever the players see that name.")))
}

/// With its name, for the answer. A stat block's name is for all of its kind, and a numbered name is for that one.
fn subject(game: &Game, text: &str) -> Result<(Subject, String)> {
    let world = game.world.get()?;
    let one = |id: &Id| (Subject::Creature(id.to_string()), world.name_in_fight(id).to_owned());
    let identity = game.identify(text)?;
    if let Some(id) = game.npcs.named(text)?.filter(|_| !matches!(identity, Identity::Known(_))) {
        let name = game.npcs.get(&id)?.name.clone();
        return Ok((Subject::Creature(id), name));
    }
    let is_called =
        |id: &Id| world.creature(id).origin != Origin::Character && names::same(world.name_in_fight(id), text);
    let namesake = world.tokens().iter().map(|token| &token.id).find(|id| is_called(id));
    Ok(match (identity, namesake) {
        (Identity::Known(id), _) => one(&id),
        (Identity::Monster(kind), Some(id)) if !names::same(&kind, text) => one(id),
        (Identity::Monster(kind), _) => (Subject::Kind(kind.clone()), format!("every {kind}")),
        (Identity::Stranger, _) => one(&game.find_creature(text)?),
    })
}

fn set_map_picture(game: &mut Game, gallery: &mut Gallery, digest: Option<&str>) -> Result<Lines> {
    let Some(old) = game.world.get()?.ground.map.clone() else {
        refuse!("No map is laid out. Use set_battlefield first.")
    };
    let picture = digest.map(|digest| gallery.fit_to(digest, &old)).transpose()?.unwrap_or_default();
    let map = Rc::new(Battlefield { picture, ..Battlefield::clone(&old) });
    if let Some(listed) = game.world.saved_maps()?.into_iter().find(|listed| listed.id == map.id) {
        let visit = game.world.get()?.ground.visit.clone();
        game.world.save_map(listed, &map, &visit)?;
    }
    game.world.get_mut()?.ground.map = Some(Rc::clone(&map));

    let Some(whole) = gallery.whole_of(&map) else { return Ok(Lines::new("The map has no picture now.".to_owned())) };
    let mut lines = Lines::new(format!("It lies under the map's {} by {} squares.", map.width, map.height));
    if map.fog {
        lines.add("The players get only the squares that the party has seen.".to_owned());
    }
    let stretch = whole.width as i64 * map.height * 100 / (whole.height as i64 * map.width);
    if (stretch - 100).abs() > UNNOTICED_STRETCH {
        lines.add(format!("At {} by {} pixels it has another shape, and is stretched.", whole.width, whole.height));
    }
    Ok(lines)
}
