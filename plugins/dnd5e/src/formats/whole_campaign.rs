//! One campaign with all that it has, as a file that another tablehost takes.
//!
//! It carries every key of the campaign as it is stored, whatever the key means. No index is carried: each is made anew.
//! The file cannot name a whole key, so an import writes only under the new campaign's own.

mod lines;

use serde_json::value::{RawValue, to_raw_value};
use tablehost_sdk::{Error, Result, State, ensure, files, store};

use crate::campaigns::library::{Library, Listed, slug};
use crate::campaigns::shelf;
use crate::compendium::check_entry;
use crate::compendium::packs::{self, Pack};
use crate::game::Game;
use crate::game::gallery::Gallery;
use crate::save::stored;
use crate::text;
use crate::{model, say};
use lines::{Line, Writer};

/// A pack has another key on each host. An open offer can be taken only by way of the undo history, which stays behind.
const KEYS_LEFT_BEHIND: [&str; 2] = ["packs", "offers"];

pub fn recognises(content: &[u8]) -> bool {
    lines::has_mark(content)
}

/// It makes the checks that an import will, and refuses what would not pass them.
pub fn save() -> Result<Vec<u8>> {
    let unfit = |fault| Error::new(format!("The file could not be imported again, so none is written. {fault}"));
    let (game, mut file) = (Game::open()?, Writer::new()?);
    for listed in shelf::in_use(Some(&game))? {
        let pack = Pack::load(&listed)?;
        check_pack(&pack).map_err(unfit)?;
        file.add(&Line::Pack(&to_raw_value(&pack)?))?;
    }
    let (prefix, mut keys) = (Game::prefix(&game.key), Vec::new());
    for entry in store::scan(&prefix) {
        let (key, json) = entry?;
        let key = &key[prefix.len()..];
        if !KEYS_LEFT_BEHIND.contains(&key) {
            stored::check_value(key, &json).map_err(unfit)?;
            file.add(&Line::Key(key.to_owned(), serde_json::from_str(&json)?))?;
            keys.push(key.to_owned());
        }
    }
    stored::check_campaign(&game, keys).map_err(unfit)?;
    let gallery = Gallery::open(&game.key)?;
    gallery.pictures.iter().try_for_each(|picture| file.add(&Line::Picture(gallery.pack(picture)?)))?;
    file.add(&Line::PhonesMayAct(game.phones_may_act()?))?;
    file.finish()
}

/// As a new campaign, which it makes active. A refusal undoes the whole call, and so leaves nothing of it.
pub fn load(content: &[u8]) -> Result<String> {
    let (text, mut library) = (files::decode(content)?, Library::open()?);
    let (lines, mut game) = (lines::read(&text)?, Game::at(&model::new_id()));
    let more = unpack(lines, &mut game).map_err(|fault| Error::new(format!("It cannot be opened. {fault}")))?;

    let own_name = game.campaign.get()?.name.clone();
    ensure!(!slug(&own_name).is_empty(), "A campaign's name needs a letter or a digit.");
    let name = library.free_name(&own_name);
    if name != own_name {
        name.clone_into(&mut game.campaign.get_mut()?.name);
        name.clone_into(&mut game.state.get_mut()?.campaign_name);
        game.campaign.save()?;
        game.state.save()?;
    }
    game.rebuild_index()?;
    library.add(Listed { key: game.key.clone(), name: name.clone(), at: model::now() })?;
    library.activate(&game.key)?;
    let (rules, contents) = (game.edition(), say::contents(&game)?);
    Ok(format!(
        "Imported {name}, by the {rules} rules: {contents}{more}. It is the active campaign. A chat that has another open needs load_campaign."
    ))
}

/// Gives what it holds beside its records, as the end of a list.
fn unpack<'a>(lines: impl Iterator<Item = Result<Line<'a>>>, game: &mut Game) -> Result<String> {
    let (prefix, mut gallery) = (Game::prefix(&game.key), Gallery::open(&game.key)?);
    let (mut keys, mut packs) = (Vec::new(), Vec::new());
    for line in lines {
        match line? {
            Line::Key(key, _) if KEYS_LEFT_BEHIND.contains(&&*key) => {}
            Line::Key(key, value) => {
                stored::check_value(&key, value.get())?;
                store::put_json(&format!("{prefix}{key}"), value.get())?;
                keys.push(key);
            }
            Line::Pack(json) => packs.push(shelve(json)?),
            Line::Picture(packed) => gallery.unpack(packed)?,
            Line::PhonesMayAct(may_act) => game.set_phones_may_act(may_act)?,
        }
    }
    gallery.save()?;
    let counts = [(packs.len(), "pack"), (gallery.pictures.len(), "picture")];
    game.packs.set(packs);
    game.packs.save()?;
    stored::check_campaign(game, keys)?;
    Ok(counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| format!(", {}", text::count(count, noun)))
        .collect())
}

/// Gives the pack's key here. One that is here already, with the same name and the same entries, is shared.
fn shelve(json: &RawValue) -> Result<String> {
    let pack: Pack = serde_json::from_str(json.get())?;
    check_pack(&pack)?;
    let json = serde_json::to_string(&pack)?;
    for listed in packs::list()? {
        let may_be_it = listed.name == pack.name && listed.counts == pack.counts();
        if may_be_it && serde_json::to_string(&Pack::load(&listed)?)? == json {
            return Ok(listed.key);
        }
    }
    Ok(pack.store(false)?.key)
}

fn check_pack(pack: &Pack) -> Result<()> {
    let monsters = pack.monsters.iter().map(|it| (&it.name, check_entry(it)));
    let spells = pack.spells.iter().map(|it| (&it.name, check_entry(it)));
    let items = pack.items.iter().map(|it| (&it.name, check_entry(it)));
    monsters.chain(spells).chain(items).try_for_each(|(name, checked)| {
        checked.map_err(|fault| Error::new(format!("{name:.80}, in the pack {:.80}: {fault}", pack.name)))
    })
}
