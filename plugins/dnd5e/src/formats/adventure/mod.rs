//! A Markdown adventure, as scenes. A text is taken as one to read aloud only if its author marked it so.

mod blocks;
mod clean;
mod exits;
mod labels;
mod numbering;
mod outline;
mod parts;
mod syntax;

use tablehost_sdk::{Result, ensure};

use super::{Import, UNNAMED, json, markdown};
use crate::game::adventures::MAX_SCENES;
use crate::model::{Adventure, Passage, PassageKind, Scene, SceneHeading};
use crate::text::count;
use blocks::Block;
use outline::Draft;

/// Pictures, archives and their like have a zero among so many first bytes.
const SIGNATURE_BYTES: usize = 16;

pub fn recognises(text: &str) -> bool {
    let is_markdown = syntax::has_heading(text) || !clean::front_matter(text).0.is_empty();
    let is_binary = text.bytes().take(SIGNATURE_BYTES).any(|byte| byte == 0);
    is_markdown && !is_binary && !json::starts_as_json(text)
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    let text = clean::document(import.text);
    let (front_matter, body) = clean::front_matter(&text);
    let document = blocks::read(body);
    let is_prose = |block: &Block| matches!(block, Block::Paragraph(paragraph) if !paragraph.is_code);
    ensure!(
        document.blocks.iter().any(is_prose),
        "It is Markdown, with no text outside its headings and code fences. Give what is in a fence by itself."
    );
    let outline = outline::of(&document.blocks);
    let (title, mut drafts) = (title_in(front_matter).or(outline.title.clone()), outline.scenes);
    // A pasted text has no name to tell it from the next one by.
    let first_heading = drafts.iter().map(|draft| draft.title.as_str()).find(|title| !title.is_empty());
    let file = outline::title_of(first_heading.filter(|_| import.name == UNNAMED).unwrap_or(import.name));
    add_front_matter(&mut drafts, front_matter);
    ensure!(drafts.len() <= MAX_SCENES, "It has {} scenes, and a campaign holds at most {MAX_SCENES}.", drafts.len());
    if let Some(opening) = drafts.first_mut().filter(|draft| draft.title.is_empty()) {
        opening.title = outline.title.or(title.clone()).unwrap_or(file.clone());
    }

    let (stored, mut headings) = (&mut import.game()?.adventures, numbering::headings(&drafts));
    let adventure = numbering::adventure(stored, title.as_deref(), &file, &headings)?;
    numbering::number(&mut headings, &stored.contents(adventure.number)?);
    let (title, is_known) = (adventure.title.clone(), adventure.scenes > 0);
    let scenes = scenes(&adventure, &drafts, &headings);
    stored.put(adventure, scenes)?;

    let mut what = format!("the adventure {title}, with {}", count(headings.len(), "scene"));
    if is_known {
        what += &format!(", in place of its earlier text ({} played)", stored.find(&title)?.played.len());
    }
    import.note_came_in(what);
    if document.has_open_fence {
        import.advise("A code fence in it never closes, so the headings after that start no scenes.".to_owned());
    }
    if !json::fenced(body).is_empty() || !json::wrapped(body).is_empty() {
        import.advise("The JSON in it is kept as text. To use what it holds, import it by itself.".to_owned());
    }
    import.advise("get_scene lists the scenes, and serves each.".to_owned());
    markdown::import(import)?;
    import.pack.name = title;
    Ok(())
}

fn scenes(adventure: &Adventure, drafts: &[Draft], headings: &[SceneHeading]) -> Vec<(SceneHeading, Vec<Scene>)> {
    let (finder, mut scenes) = (exits::Finder::new(drafts), Vec::new());
    for (index, (draft, heading)) in drafts.iter().zip(headings).enumerate() {
        let blank = Scene { title: heading.title.clone(), adventure: adventure.title.clone(), ..Scene::default() };
        let exits_of = |text: &str| finder.exits(index, text).into_iter().map(|exit| headings[exit].number).collect();
        scenes.push((heading.clone(), parts::of(&blank, &draft.passages, &exits_of)));
    }
    scenes
}

fn title_in(front_matter: &str) -> Option<String> {
    let mut fields = front_matter.lines().filter_map(|line| line.split_once([':', '=']));
    let (_, value) = fields.find(|(key, _)| key.trim_end().eq_ignore_ascii_case("title"))?;
    let title = outline::title_of(value.trim().trim_matches(['"', '\'', '“', '”']));
    if title.contains(char::is_alphanumeric) { Some(title) } else { None }
}

/// It may give the party's level or a summary, so the first scene has it.
fn add_front_matter(drafts: &mut [Draft], front_matter: &str) {
    let is_title = |line: &&str| line.to_lowercase().starts_with("title");
    let text = front_matter.lines().filter(|line| !is_title(line)).collect::<Vec<_>>().join("\n").trim().to_owned();
    if let Some(first) = drafts.first_mut().filter(|_| !text.is_empty()) {
        first.passages.insert(0, Passage { kind: PassageKind::Notes, text });
    }
}
