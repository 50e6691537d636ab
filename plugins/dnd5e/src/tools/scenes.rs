//! Serving an adventure, one scene at a time.

use tablehost_sdk::prelude::*;

use super::show::hand_out;
use crate::game::Game;
use crate::game::adventures::Place;
use crate::model::{Handout, PassageKind, SceneHeading};
use crate::say::scenes::{self, Found};
use crate::text::{Page, count};

pub const TOOLS: &[Tool] = tools![get_scene];

const NO_ADVENTURE: &str =
    "This campaign has no adventure. import_content brings one, and its file \"starter\" is built in.";

/// Read an adventure's scene, or list them.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn get_scene(
    game: &mut Game,
    name: Option<Line>,
    /// Mark it played.
    enter: bool,
    /// Put read-aloud text n on the screens.
    #[arg(min = 1, max = 999)]
    show: Option<usize>,
    #[arg(min = 1, max = 9999)] part: Option<usize>,
    #[arg(max = 99999)] skip: Option<usize>,
) -> Result<Answer> {
    let Some(name) = super::text(name) else {
        ensure!(!enter && show.or(part).is_none(), "With enter, show or part, give the scene's name.");
        return contents(game, skip);
    };
    let (found, part) = (find(game, &name)?, part.unwrap_or(1));
    let SceneHeading { title, parts, .. } = found.heading();
    ensure!(part <= *parts, "{title} has {}.", count(parts, "part"));
    let scene = game.adventures.part(found.place(), part)?;
    if enter {
        game.adventures.enter(found.place())?;
    }
    let answer = scenes::scene(game, &found, &scene)?;
    let Some(number) = show else { return Ok(answer) };

    let texts = scene.passages_of(PassageKind::ReadAloud);
    let Some(text) = number.checked_sub(1).and_then(|index| texts.get(index)) else {
        refuse!("{title} has {} here.", count(texts.len(), "read-aloud text"))
    };
    // It has no title, since a scene's may give something away.
    hand_out(game, Handout { text: Some((*text).to_owned()), ..Handout::default() }, &[])?;
    Ok(answer.and_say(&format!("Read-aloud text {number} is on the screens, until show with put_away.")))
}

/// What `lookup` gives: a scene's first part, or the contents.
pub fn read(game: &Game, name: Option<&str>, skip: Option<usize>) -> Result<Answer> {
    let Some(name) = name else { return contents(game, skip) };
    let found = find(game, name)?;
    scenes::scene(game, &found, &game.adventures.part(found.place(), 1)?)
}

/// By its title or a part of it, with or without its adventure's title and a slash before. The adventure that is being
/// played comes first, and an adventure's own title gives its first scene.
fn find(game: &Game, text: &str) -> Result<Found> {
    let (all, current) = (game.adventures.all()?, game.adventures.current()?);
    ensure!(!all.is_empty(), "{NO_ADVENTURE}");
    let named = |title: &str| all.iter().find(|adventure| names::same(&adventure.title, title.trim()));
    let within = text.match_indices('/').find_map(|(at, _)| Some((named(&text[..at])?, text[at + 1..].trim())));
    let (adventures, text) = within.map_or((all, text), |(adventure, rest)| (std::slice::from_ref(adventure), rest));

    // Each scene, as its adventure's place among these and its own in the contents.
    let (mut contents, mut places) = (Vec::new(), Vec::new());
    for (place, adventure) in adventures.iter().enumerate() {
        contents.push(game.adventures.contents(adventure.number)?);
        places.extend((0..contents[place].len()).map(|index| (place, index)));
    }
    let titles: Vec<&str> = contents.iter().flatten().map(|heading| heading.title.as_str()).collect();
    let mut fitting = names::matching(text, &titles);
    if fitting.is_empty() {
        let is_named = |(place, _): &(usize, usize)| named(text) == Some(&adventures[*place]);
        fitting =
            places.iter().position(is_named).map_or_else(|| names::containing(text, &titles), |first| vec![first]);
    }
    let is_in_play = |row: &usize| current.is_some_and(|it| it.adventure == adventures[places[*row].0].number);
    if fitting.iter().any(is_in_play) {
        fitting.retain(is_in_play);
    }
    match fitting[..] {
        [] => {
            let close = names::closest(text, &titles).map(|close| format!(" Did you mean {close}?"));
            refuse!(
                "No scene is called \"{text:.200}\".{} With no name, get_scene lists them.",
                close.unwrap_or_default()
            )
        }
        [only] => {
            let (place, index) = places[only];
            Ok(Found { adventure: adventures[place].clone(), contents: contents.swap_remove(place), index })
        }
        _ => {
            let in_full = |row: &usize| match all {
                [_] => titles[*row].to_owned(),
                _ => format!("{}/{}", adventures[places[*row].0].title, titles[*row]),
            };
            let listed = names::list(&fitting.iter().map(in_full).collect::<Vec<_>>());
            refuse!("\"{text}\" fits more than one scene: {listed}. Say which.")
        }
    }
}

/// Every adventure's scenes as one list, under a line for each adventure.
fn contents(game: &Game, skip: Option<usize>) -> Result<Answer> {
    let (all, current) = (game.adventures.all()?, game.adventures.current()?);
    if all.is_empty() {
        return Ok(Answer::new(NO_ADVENTURE).with("count", 0));
    }
    let (mut summaries, mut rows) = (Vec::new(), Vec::new());
    for adventure in all {
        let start = if all.len() > 1 { format!(", from skip {}", rows.len()) } else { String::new() };
        let (scenes, played) = (count(adventure.scenes, "scene"), adventure.played.len());
        summaries.push(format!("{}: {scenes}, {played} played{start}.", adventure.title));
        rows.extend(game.adventures.contents(adventure.number)?.into_iter().map(|heading| (adventure, heading)));
    }
    let mut last_listed = None;
    let answer = Page::of("scenes", rows.len(), skip, &mut |row| {
        let (adventure, SceneHeading { number, title, depth, parts, .. }) = &rows[row];
        let is_played = adventure.played.contains(number);
        let mut line = format!("{}- {title}", "  ".repeat(*depth));
        if *parts > 1 {
            line += &format!(" [{parts} parts]");
        }
        if current == Some(Place { adventure: adventure.number, scene: *number }) {
            line += " [the party is here]";
        } else if is_played {
            line += " [played]";
        }
        if all.len() > 1 && last_listed.replace(adventure.number) != Some(adventure.number) {
            line = format!("In {}:\n{line}", adventure.title);
        }
        Ok((line, json!({"name": title, "played": is_played})))
    })?;
    Ok(answer.headed_by(&summaries.join("\n")))
}
