//! A stat block's traits and actions, from its named paragraphs.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::{Feature, StatBlock, Step};
use dnd5e_rules::edition::Edition;
use tablehost_sdk::{Result, ensure, names};

use super::{MAX_TEXT_BYTES, Stated, casting};
use crate::compendium::block::{self, MAX_ACTIONS};
use crate::compendium::words::{self, Words};
use crate::compendium::{adopt, prose};

/// What a legendary monster has of each, unless its text says otherwise.
const USUAL_LEGENDARY_COUNT: i64 = 3;
/// Of the name of one of an action's choices.
const MAX_CHOICE_WORDS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Traits,
    Actions,
    BonusActions,
    Reactions,
    Legendary,
    /// What the engine has no place for, such as lair actions. Its text is kept as a trait.
    Other,
}

#[derive(Clone, Default)]
pub struct Paragraph {
    pub section: Section,
    /// With its limit or its cost in brackets, as `Spit (Recharge 5-6)`.
    pub name: String,
    pub text: String,
    pub stated: Stated,
}

impl Paragraph {
    pub fn new(section: Section, name: &str, text: &str) -> Self {
        Self { section, name: name.trim().to_owned(), text: text.trim().to_owned(), stated: Stated::default() }
    }
}

/// Each takes the place of any that the block has under its name.
pub fn add_features(edition: Edition, block: &mut StatBlock, paragraphs: &[Paragraph]) -> Result<()> {
    ensure!(paragraphs.len() <= MAX_ACTIONS, "it has over {MAX_ACTIONS} actions and traits.");
    let bytes: usize = paragraphs.iter().map(|paragraph| paragraph.name.len() + paragraph.text.len()).sum();
    ensure!(bytes <= MAX_TEXT_BYTES, "its actions and traits are over {MAX_TEXT_BYTES} bytes of text.");
    // The block's own DC is that of its slots, if it has any.
    if let Some(paragraph) = paragraphs.iter().find(|paragraph| casting::has_slots(&paragraph.text)) {
        casting::read(&mut Feature { text: paragraph.text.clone(), ..Feature::default() }, &mut block.casting);
    }
    let mut added: Vec<(Section, Feature)> = Vec::new();
    for paragraph in paragraphs {
        added.extend(features_of(paragraph, block).into_iter().map(|feature| (paragraph.section, feature)));
    }
    ensure!(added.len() <= MAX_ACTIONS, "it has over {MAX_ACTIONS} actions and traits.");
    for (section, feature) in &added {
        list_of(block, *section).retain(|old| old.name != feature.name);
    }
    for (section, feature) in added {
        list_of(block, section).push(Rc::new(feature));
    }
    for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.stated.routines.is_empty()) {
        set_routines(block, paragraph);
    }
    finish_features(edition, block);
    Ok(())
}

/// Once a block has all its features, it ties those that name others, and takes the built-in rules that fit.
pub fn finish_features(edition: Edition, block: &mut StatBlock) {
    if block.legendary_actions == 0 && !block.legendary.is_empty() {
        block.legendary_actions = USUAL_LEGENDARY_COUNT;
    }
    tie_legendary_attacks(block);
    block::read_routines(block);
    adopt::stat_block(edition, block);
    mark_idle(block);
}

/// A trait may be only story. An action, or whatever has a limit, does something even if its text has no known rule.
fn mark_idle(block: &mut StatBlock) {
    let has_digit = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
    for (place, list) in block::lists(block).into_iter().enumerate() {
        for feature in list.iter_mut().filter(|it| !it.has_rules() && it.about.is_empty() && !it.text.is_empty()) {
            // Some files cut a sentence or a list in two, and have its figures in the name.
            let name = feature.name.split('(').next().unwrap_or_default();
            let is_cut = has_digit(name) || casting::is_list(&format!("{name}:"));
            let is_used = place > 0 || feature.uses.is_some() || feature.recharge.is_some();
            let is_introduction = feature.text.contains("the following") && !has_digit(&feature.text);
            if (is_cut || is_used) && !is_introduction && !feature.text.lines().any(casting::is_list) {
                prose::mark_unused(&mut Rc::make_mut(feature).left, vec!["all of it".to_owned()]);
            }
        }
    }
}

fn list_of(block: &mut StatBlock, section: Section) -> &mut Vec<Rc<Feature>> {
    match section {
        Section::Traits | Section::Other => &mut block.traits,
        Section::Actions => &mut block.actions,
        Section::BonusActions => &mut block.bonus_actions,
        Section::Reactions => &mut block.reactions,
        Section::Legendary => &mut block.legendary,
    }
}

/// One, unless the paragraph offers several things that each have their own save.
fn features_of(paragraph: &Paragraph, block: &mut StatBlock) -> Vec<Feature> {
    let name = if paragraph.name.is_empty() { "Unnamed" } else { &paragraph.name };
    let mut bare = Feature { text: paragraph.text.clone(), ..prose::feature(name, "") };
    if paragraph.section == Section::Legendary {
        // Some books give the cost as a bare number.
        let cost = name.trim_end().strip_suffix(')').and_then(|name| name.rsplit_once('(')?.1.parse::<u8>().ok());
        bare.legendary.get_or_insert(cost.map_or(1, i64::from).max(1));
    }
    let folded = names::fold(&bare.name);
    if folded.starts_with("legendary resistance") || folded.starts_with("resistance legendaire") {
        // The block counts those.
        let uses = bare.uses.take().map(|uses| uses.evaluate(&|_| 0).constant);
        block.legendary_resistances = uses.unwrap_or(USUAL_LEGENDARY_COUNT);
        return vec![bare];
    }
    if paragraph.section == Section::Other {
        prose::check_feature(&mut bare);
        return vec![bare];
    }
    if casting::read(&mut bare, &mut block.casting) {
        return vec![bare];
    }
    let Some((introduction, choices)) = choices(&paragraph.text) else {
        let mut feature = Feature { legendary: bare.legendary, ..prose::feature(name, &paragraph.text) };
        paragraph.stated.apply_to_feature(&mut feature, &paragraph.text);
        prose::check_feature(&mut feature);
        return vec![feature];
    };
    let mut all = Vec::new();
    for (name, text) in choices {
        let mut choice = Feature { legendary: bare.legendary, ..prose::feature(name, &text) };
        if bare.uses.is_some() || bare.recharge.is_some() {
            (choice.uses, choice.per, choice.recharge) = (bare.uses.clone(), bare.per, bare.recharge);
            choice.shares.clone_from(&bare.name);
        }
        prose::check_feature(&mut choice);
        all.push(choice);
    }
    bare.text = introduction;
    if bare.text.contains(|letter: char| letter.is_ascii_digit()) {
        prose::check_feature(&mut bare);
    }
    all.insert(0, bare);
    all
}

/// The introduction, and then each named line, if the introduction asks for no roll and several of the lines do.
fn choices(text: &str) -> Option<(String, Vec<(&str, String)>)> {
    let (mut introduction, mut choices) = (String::new(), Vec::<(&str, String)>::new());
    for line in text.lines() {
        let bare = line.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let named = bare.split_once('.').map(|(name, rest)| (name.trim_end_matches(['*', '_']), rest));
        let is_name = |name: &str| name.split(' ').count() <= MAX_CHOICE_WORDS && !name.contains([',', ';', ':']);
        match (named.filter(|(name, rest)| is_name(name) && !rest.is_empty()), choices.last_mut()) {
            (Some((name, rest)), _) => choices.push((name, rest.trim_start_matches(['*', '_', ' ']).to_owned())),
            (None, Some((_, text))) => *text += &format!("\n{line}"),
            (None, None) => introduction += &format!("{line}\n"),
        }
    }
    let asks_roll = |text: &str| Words(&words::split(text)).has("dc|dd #") || text.contains("to hit");
    let is_choice = choices.iter().filter(|(_, text)| asks_roll(text)).count() > 1;
    let is_offer = !asks_roll(&introduction) && !introduction.contains("Attack");
    (is_choice && is_offer).then(|| (introduction.trim().to_owned(), choices))
}

/// Only if the block has every action that they name.
fn set_routines(block: &mut StatBlock, paragraph: &Paragraph) {
    let stem = |name: &str| names::fold(name.split('(').next().unwrap_or_default()).trim_end_matches('s').to_owned();
    let known: BTreeMap<String, &String> = block.features().map(|it| (stem(&it.name), &it.name)).collect();
    let spelled = |routine: &Vec<String>| routine.iter().map(|name| known.get(&stem(name)).copied().cloned()).collect();
    let routines: Option<Vec<Vec<String>>> = paragraph.stated.routines.iter().map(spelled).collect();
    let feature = block.actions.iter_mut().find(|feature| feature.name == paragraph.name);
    if let Some((feature, routines)) = feature.zip(routines) {
        let feature = Rc::make_mut(feature);
        (feature.routines, feature.left) = (routines, String::new());
        prose::check_feature(feature);
    }
}

/// A legendary action that only makes one of the block's attacks is that attack.
fn tie_legendary_attacks(block: &mut StatBlock) {
    let attacks: Vec<&Rc<Feature>> = block.actions.iter().filter(|action| action.is_attack()).collect();
    for feature in block.legendary.iter_mut().filter(|feature| !feature.has_rules()) {
        let (all, folded) = (words::split(&feature.text), names::fold(&feature.text));
        let is_named = |attack: &&&Rc<Feature>| {
            let name = names::fold(attack.name.split('(').next().unwrap_or_default());
            folded.contains(&format!(" {}", name.trim_end_matches('s')))
        };
        let is_single = Words(&all).has("makes|make a|an|one") && !Words(&all).has("two|three|or|each|dc|if");
        if let [attack] = attacks.iter().filter(is_named).collect::<Vec<_>>()[..]
            && is_single
        {
            let feature = Rc::make_mut(feature);
            (feature.steps, feature.left) = (vec![Step::Use(attack.name.clone())], String::new());
            prose::check_feature(feature);
        }
    }
}
