//! A scene as the game master reads it.

mod finds;

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, names};

use crate::game::Game;
use crate::game::adventures::Place;
use crate::model::{Adventure, Passage, PassageKind, Scene, SceneHeading};
use crate::text::{Lines, secret};
use finds::Group;

/// A scene, by its place in its adventure's contents.
pub struct Found {
    pub adventure: Adventure,
    pub contents: Vec<SceneHeading>,
    pub index: usize,
}

impl Found {
    pub fn heading(&self) -> &SceneHeading {
        &self.contents[self.index]
    }

    pub fn place(&self) -> Place {
        Place { adventure: self.adventure.number, scene: self.heading().number }
    }
}

/// One part of it, with what it leads to and who is there.
pub fn scene(game: &Game, found: &Found, scene: &Scene) -> Result<Answer> {
    let (heading, is_here) = (found.heading(), game.adventures.current()? == Some(found.place()));
    let is_played = is_here || found.adventure.played.contains(&heading.number);
    let standing = match (is_here, is_played) {
        (true, _) => "The party is here.",
        (_, true) => "It was played.",
        _ => "It is not played yet: give enter when the party gets there.",
    };
    let part = if heading.parts > 1 { format!(", part {} of {}", scene.part, heading.parts) } else { String::new() };
    let mut paragraphs = vec![format!("Scene: {}{part}. {standing}", heading.title)];
    let mut read_aloud = 0;
    for Passage { kind, text } in &scene.passages {
        paragraphs.push(match kind {
            PassageKind::ReadAloud => {
                read_aloud += 1;
                format!("Read aloud ({read_aloud}):\n> {}", text.replace('\n', "\n> "))
            }
            PassageKind::Secret => secret(text),
            PassageKind::Treasure => format!("Treasure: {text}"),
            PassageKind::Notes | PassageKind::StatBlock => text.clone(),
        });
    }

    let (monsters, valuables) = (finds::monsters(game, scene)?, finds::valuables(game, scene)?);
    let later = &found.contents[found.index + 1..];
    let within = later.iter().take_while(|other| other.depth > heading.depth);
    let inside: Vec<&str> = within.filter(|other| other.depth == heading.depth + 1).map(|it| &*it.title).collect();
    let title_of = |exit: &u32| Some(&*found.contents.iter().find(|other| other.number == *exit)?.title);
    let exits: Vec<&str> = scene.exits.iter().filter_map(title_of).collect();
    let next = later.first().map(|next| next.title.clone());
    let mut lines = Lines::default();
    lines.list("Monsters named, for start_combat", &monsters.iter().map(Group::words).collect::<Vec<_>>());
    lines.list("Coins and magic items named", &valuables);
    lines.field("Exits", &names::list(&exits));
    lines.field("Scenes inside it", &names::list(&inside));
    if scene.part < heading.parts {
        lines.add(format!("It goes on: call again with part {}.", scene.part + 1));
    } else {
        lines.add(next.as_ref().map_or("It is the last scene.".to_owned(), |next| format!("Next: {next}")));
    }
    paragraphs.push(lines.text());

    Ok(Answer::new(paragraphs.join("\n\n")).with_all(json!({
        "name": heading.title,
        "adventure": found.adventure.title,
        "played": is_played,
        "part": scene.part,
        "parts": heading.parts,
        "read_aloud": scene.passages_of(PassageKind::ReadAloud),
        "secrets": scene.passages_of(PassageKind::Secret),
        "treasure": scene.passages_of(PassageKind::Treasure),
        "valuables": valuables,
        "monsters": monsters.iter().map(Group::participant).collect::<Value>(),
        "exits": exits,
        "next": next,
    })))
}
