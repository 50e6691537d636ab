//! Gathers a document's paragraphs into scenes, by heading, and tells what kind of passage each is.

use std::collections::BTreeMap;

use super::blocks::{Block, Heading, Paragraph};
use super::{clean, labels};
use crate::model::PassageKind::{self, Notes, ReadAloud, Secret, StatBlock, Treasure};
use crate::model::{MAX_TITLE_CHARS, Passage};
use crate::text::{self, markdown};

/// From this level on, a heading inside a scene is a table's or a sidebar's.
const CAPTION_LEVEL: usize = 5;

/// A scene as it is read, before it has a number or parts.
#[derive(Default)]
pub struct Draft {
    /// Empty for the text before the first heading.
    pub title: String,
    pub parent: Option<usize>,
    pub depth: usize,
    /// What links may call it: each heading in it.
    pub anchors: Vec<String>,
    /// One for each paragraph, still in Markdown.
    pub passages: Vec<Passage>,
    /// 0 for the text before the first heading and under the adventure's title.
    level: usize,
    /// Of its paragraphs that say nothing else.
    kind: PassageKind,
}

#[derive(Default)]
pub struct Outline {
    /// The heading that all the others are under, if there is one.
    pub title: Option<String>,
    pub scenes: Vec<Draft>,
    /// The level and kind of the sub-heading that is being read.
    section: Option<(usize, PassageKind)>,
    /// What the last paragraph was, and whether it said that the next is the same.
    previous: PassageKind,
    announced: Option<PassageKind>,
    /// The last paragraph was a list that a label had announced.
    is_in_list: bool,
    /// An earlier paragraph of the scene opened a brace that has not closed.
    is_in_braces: bool,
}

pub fn of(blocks: &[Block]) -> Outline {
    let headings: Vec<&Heading> =
        blocks.iter().filter_map(|block| if let Block::Heading(it) = block { Some(it) } else { None }).collect();
    let mut repeats: BTreeMap<String, usize> = BTreeMap::new();
    for heading in &headings {
        *repeats.entry(markdown::phrase(&heading.markdown)).or_default() += 1;
    }
    let mut is_title_next = headings.split_first().is_some_and(|(first, others)| {
        let is_below = |other: &&Heading| other.level > first.level || other.names_stat_block;
        !first.names_stat_block && others.iter().all(is_below)
    });

    let mut outline = Outline { scenes: vec![Draft::default()], ..Outline::default() };
    for block in blocks {
        match block {
            Block::Heading(heading) if std::mem::take(&mut is_title_next) => {
                outline.title = Some(title_of(&heading.markdown)).filter(|title| !title.is_empty());
            }
            Block::Heading(heading) => {
                let is_repeated = repeats.get(&markdown::phrase(&heading.markdown)).is_some_and(|times| *times > 1);
                outline.add_heading(heading, is_repeated);
            }
            Block::Paragraph(paragraph) => outline.add_paragraph(paragraph),
        }
    }
    if outline.scenes[0].passages.is_empty() {
        outline.scenes.remove(0);
        outline.scenes.iter_mut().for_each(|scene| scene.parent = scene.parent.map(|parent| parent - 1));
    }
    outline
}

/// On one line, and short enough to be a name.
pub fn title_of(markdown: &str) -> String {
    let title = markdown::plain(&clean::without_secrets(markdown).0).replace(char::is_control, " ");
    text::cut(&title.split_whitespace().collect::<Vec<_>>().join(" "), MAX_TITLE_CHARS).0
}

impl Outline {
    fn add_heading(&mut self, heading: &Heading, is_repeated: bool) {
        let (title, level, scene_level) = (title_of(&heading.markdown), heading.level, self.scene().level);
        let label = labels::leading(&title);
        let is_inside = scene_level > 0 && level > scene_level;
        let kind = match (self.section, label) {
            _ if heading.names_stat_block => Some(StatBlock),
            (Some((_, StatBlock)), _) if labels::is_stat_block_section(&title) => Some(StatBlock),
            (Some((outer, kind @ (Secret | Treasure))), _) if level > outer => {
                return self.add(kind, format!("**{title}**"));
            }
            // "Encounter: the ambush" is a scene, where "Trap: the pit" is a part of one.
            (_, Some((Notes, rest))) if !rest.is_empty() && level < CAPTION_LEVEL => None,
            (_, Some((kind, _))) if is_inside || (level == scene_level && (is_repeated || kind == ReadAloud)) => {
                Some(kind)
            }
            _ if is_inside && level >= CAPTION_LEVEL => Some(Notes),
            _ if !title.contains(char::is_alphanumeric) || title.starts_with("(Picture") => Some(Notes),
            _ => None,
        };
        let own_kind = kind.or(label.map(|(kind, _)| kind));
        (self.section, self.is_in_list) = (kind.filter(|kind| *kind != ReadAloud).map(|kind| (level, kind)), false);
        match (kind, label) {
            (None, _) => self.open_scene(&title, level, own_kind),
            (Some(ReadAloud), _) | (Some(Treasure), Some((_, ""))) => {}
            (Some(_), _) if title.is_empty() => {}
            (Some(kind), _) => self.add(kind, format!("**{title}**")),
        }
        self.announced = own_kind.filter(|kind| *kind == ReadAloud);
        let ids = clean::without_secrets(&heading.markdown).1.into_iter().filter(|id| id.starts_with('#'));
        self.scene().anchors.extend(ids.chain([title]));
    }

    fn open_scene(&mut self, title: &str, level: usize, label: Option<PassageKind>) {
        let mut ancestors = std::iter::successors(Some(self.scenes.len() - 1), |index| self.scenes[*index].parent);
        let parent = ancestors.find(|index| (1..level).contains(&self.scenes[*index].level));
        let outer = parent.map(|parent| &self.scenes[parent]);
        let kind = match label {
            _ if outer.is_some_and(|outer| outer.kind == Secret) => Secret,
            Some(kind @ (Secret | Treasure)) => kind,
            _ => Notes,
        };
        let depth = outer.map_or(0, |outer| outer.depth + 1);
        self.is_in_braces = false;
        self.scenes.push(Draft { title: title.to_owned(), parent, depth, level, kind, ..Draft::default() });
    }

    fn add_paragraph(&mut self, Paragraph { markdown, frame, continues, is_code }: &Paragraph) {
        let scene_kind = self.scene().kind;
        let around = self.section.map_or(scene_kind, |(_, kind)| kind);
        let label = labels::leading(markdown).filter(|_| !is_code);
        let (announced, is_list) = (self.announced.take(), markdown.starts_with("- ") || markdown.starts_with("* "));
        let is_hidden =
            self.is_in_braces || (markdown.starts_with('{') && clean::without_secrets(markdown).0.trim().is_empty());
        if let Some(last) = markdown.rfind(['{', '}']).filter(|_| !is_code) {
            self.is_in_braces = markdown[last..].starts_with('{');
        }
        let kind = match (*frame, label, announced) {
            _ if [scene_kind, around].contains(&Secret) || *frame == Some(Secret) || is_hidden => Secret,
            (Some(StatBlock), _, _) => StatBlock,
            (_, Some((kind, _)), _) | (_, _, Some(kind @ (Secret | ReadAloud))) => kind,
            _ if *continues && self.previous != ReadAloud => self.previous,
            (Some(kind), _, _) | (_, _, Some(kind)) => kind,
            _ if is_list && self.is_in_list => self.previous,
            _ if self.previous == Notes && is_italic(markdown) && self.has_announced_reading() => ReadAloud,
            _ => around,
        };
        self.is_in_list = is_list && label.is_none() && (announced.is_some() || self.is_in_list);
        if let Some((_, rest)) = label.filter(|(labelled, _)| *labelled != Notes)
            && (rest.is_empty() || (rest.ends_with(':') && kind != ReadAloud))
        {
            self.announced = Some(kind);
        } else if is_hidden {
            self.announced = announced;
        }
        if kind == ReadAloud && labels::is_for_game_master(&clean::without_secrets(markdown).0) {
            return self.add(Notes, markdown.clone());
        }
        // An answer labels these two itself.
        let unlabelled = label.filter(|(labelled, _)| *labelled == kind && matches!(kind, ReadAloud | Treasure));
        self.add(kind, unlabelled.map_or(markdown.as_str(), |(_, rest)| rest).to_owned());
    }

    fn has_announced_reading(&mut self) -> bool {
        self.scene().passages.last().is_some_and(|last| labels::announces_reading(&last.text))
    }

    fn add(&mut self, kind: PassageKind, text: String) {
        self.previous = kind;
        if !text.is_empty() {
            self.scene().passages.push(Passage { kind, text });
        }
    }

    /// The one that is being read.
    fn scene(&mut self) -> &mut Draft {
        let last = self.scenes.len() - 1;
        &mut self.scenes[last]
    }
}

fn is_italic(markdown: &str) -> bool {
    ['*', '_'].iter().any(|mark| markdown.starts_with(*mark) && markdown.ends_with(*mark))
}
