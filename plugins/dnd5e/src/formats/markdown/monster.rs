//! One stat block: where it starts and ends, and its named paragraphs.

use std::ops::Range;

use tablehost_sdk::names;

use super::heading::{self, Label};
use super::lines::Line;
use crate::compendium::words::{self, Words};
use crate::formats::printed::{Monster, Paragraph, Section, casting};

/// Of a name that no markup sets apart, without what it has in brackets.
const MAX_NAME_WORDS: usize = 6;
const MAX_NAME_BYTES: usize = 120;
/// So many lines of other things may stand between a block's name and its figures.
const MAX_LINES_ABOVE: usize = 3;
/// A table in HTML has a line for each cell.
const MAX_FIGURE_LINES: usize = 100;
const SMALL_WORDS: [&str; 14] =
    ["a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"];
/// Folded, as are the next. They stand among a block's figures.
const FIGURE_TITLES: [&str; 5] = ["ability scores", "scores", "stats", "statistics", "details"];
const SECTIONS: [(Section, &str); 6] = [
    (Section::Traits, "traits|special traits|features|special abilities|abilities"),
    (Section::Actions, "actions|action|attacks"),
    (Section::BonusActions, "bonus actions|bonus action|actions bonus"),
    (Section::Reactions, "reactions|reaction"),
    (Section::Legendary, "legendary actions|legendary action|actions legendaires"),
    (Section::Other, "lair actions|mythic actions|villain actions|regional effects|actions de repaire"),
];

/// The block whose figures start at this line, with all of its lines. Its name is not above `floor`.
pub fn at(lines: &[Line], start: usize, floor: usize) -> Option<(Monster, Range<usize>)> {
    if !opens_figures(&lines[start]) {
        return None;
    }
    let mut monster = Monster::default();
    let (name, has_type) = name_above(lines, start, floor, &mut monster)?;
    // A block in one of Obsidian's boxes has its name as the box's title.
    lines[name].text.trim_start_matches("title: ").clone_into(&mut monster.name);
    let body = read_figures(lines, start, &mut monster);
    // A door or a trap has an armor class and hit points too.
    let has_scores = monster.scores.iter().any(|score| !score.is_empty());
    let figures = [&monster.armor_class, &monster.hit_points, &monster.speed, &monster.challenge];
    let count =
        figures.iter().filter(|text| !text.is_empty()).count() + usize::from(has_scores) + usize::from(has_type);
    if count < 3 || monster.kind.starts_with("object") {
        return None;
    }
    let end = read_paragraphs(lines, body, &mut monster);
    Some((monster, name..end))
}

/// The name that a line without markup starts with, as in `Tail Swipe (Recharge 6). It swings...`.
pub fn plain_name(text: &str) -> Option<&str> {
    let near = &text[..text.floor_char_boundary(MAX_NAME_BYTES)];
    let mut is_in_brackets = false;
    let (end, _) = near.char_indices().find(|(_, letter)| {
        is_in_brackets = *letter == '(' || (is_in_brackets && *letter != ')');
        matches!(letter, '.' | ':' | '!') && !is_in_brackets
    })?;
    let (name, rest) = (&text[..end], text[end + 1..].trim_start());
    let all: Vec<&str> = name.split('(').next().unwrap_or_default().split_whitespace().collect();
    let is_title = all.iter().all(|word| !word.starts_with(char::is_lowercase) || SMALL_WORDS.contains(word));
    let is_marked = ["Melee", "Ranged", "Attaque"].iter().any(|start| rest.starts_with(start))
        || ["(Recharge", "/Day", "/day", "(Costs"].iter().any(|limit| name.contains(limit));
    let is_name = name.starts_with(char::is_uppercase) && all.len() <= MAX_NAME_WORDS && (is_title || is_marked);
    let is_sentence = rest.starts_with(|first: char| first.is_uppercase() || first == '+');
    (is_name && is_sentence && !is_inner_label(name)).then_some(name)
}

/// What the rules set before a colon within an action.
fn is_inner_label(name: &str) -> bool {
    let folded = names::fold(name);
    let starts = ["hit", "miss", "failure", "success", "trigger", "response", "hit or miss", "failure or success"];
    let ends = [" attack roll", " weapon attack", " spell attack", " saving throw", " failure", " action uses"];
    starts.contains(&folded.as_str()) || ends.iter().any(|end| folded.ends_with(end)) || folded.starts_with("dc ")
}

fn opens_figures(line: &Line) -> bool {
    let first = heading::labelled(line).first().map(|(label, ..)| *label);
    matches!(first, Some(Label::ArmorClass | Label::HitPoints | Label::Speed | Label::Initiative | Label::Challenge))
}

/// Its line, and whether a line gave its size and type.
fn name_above(lines: &[Line], start: usize, floor: usize, monster: &mut Monster) -> Option<(usize, bool)> {
    let above = start.saturating_sub(MAX_LINES_ABOVE).max(floor)..start;
    let of_type =
        above.clone().rev().find(|at| *at > floor && lines[*at].level == 0 && heading::read_type(&lines[*at], monster));
    let next = of_type.unwrap_or(start).checked_sub(1).filter(|at| *at >= floor)?;
    let is_name = |line: &Line| line.text.len() <= MAX_NAME_BYTES && !line.text.ends_with(['.', ':']);
    let is_set_apart =
        |at: &usize| lines[*at].level > 0 || (lines[*at].emphasis > 1 && lines[*at].lead == lines[*at].text);
    let near = next.saturating_sub(MAX_LINES_ABOVE - 1).max(floor)..=next;
    let name = if of_type.is_some() && is_name(&lines[next]) { Some(next) } else { near.rev().find(is_set_apart) };
    Some((name.or(Some(next).filter(|at| is_name(&lines[*at])))?, of_type.is_some()))
}

/// Gives the line after them.
fn read_figures(lines: &[Line], start: usize, monster: &mut Monster) -> usize {
    let (mut cells, mut last, mut end) = (Vec::new(), None, start);
    for (at, line) in lines.iter().enumerate().skip(start) {
        let labelled = heading::labelled(line);
        let wraps = at > start && is_wrapped(line, &lines[at - 1]);
        let given =
            labelled.first().filter(|_| opens_figures(line)).and_then(|(label, ..)| heading::place(*label, monster));
        // A figure that comes again is the next block's.
        if given.is_some_and(|text| !text.is_empty()) || at - start > MAX_FIGURE_LINES {
            break;
        } else if let Some(more) = heading::cells(line)
            .filter(|more| !(wraps && cells.is_empty() && matches!(more.first(), Some(heading::Cell::Number(_)))))
        {
            cells.extend(more);
            last = None;
        } else if !labelled.is_empty() {
            for (label, spelling, value) in labelled {
                match heading::place(label, monster) {
                    Some(place) if label == Label::Other => *place += &format!("\n{spelling}: {value}"),
                    Some(place) if place.is_empty() => *place += value,
                    Some(place) => *place += &format!("; {value}"),
                    None => {}
                }
                last = Some(label);
            }
        } else if let Some(place) = last.filter(|_| wraps).and_then(|label| heading::place(label, monster)) {
            *place += if place.is_empty() { "" } else { " " };
            *place += &line.text;
        } else if !FIGURE_TITLES.contains(&names::fold(&line.text).trim_end_matches(':')) {
            break;
        }
        end = at + 1;
    }
    heading::read_scores(&cells, monster);
    end
}

/// Whether a line among the figures is the rest of the one before it.
fn is_wrapped(line: &Line, before: &Line) -> bool {
    if matches!(heading::labelled(before)[..], [(_, _, "")]) {
        return section_of(line).is_none() && line.emphasis < 2 && plain_name(&line.text).is_none();
    }
    let is_unfinished = before.text.ends_with([',', ';']) || before.text.to_lowercase().ends_with("passive");
    let goes_on = line.text.starts_with(|first: char| first.is_lowercase() || first.is_ascii_digit() || first == '(');
    !line.follows_gap && (is_unfinished || goes_on)
}

fn section_of(line: &Line) -> Option<Section> {
    let title = line.text.split('(').next().filter(|_| line.text.len() <= MAX_NAME_BYTES)?;
    let folded = names::fold(title.trim_end_matches([':', '.', ' ']));
    SECTIONS.iter().find(|(_, titles)| titles.split('|').any(|title| title == folded)).map(|(section, _)| *section)
}

/// The name and the text of a line that starts a trait or an action.
fn named<'a>(line: &'a Line, before: &Line) -> Option<(&'a str, &'a str)> {
    let lead = line.lead.trim_end_matches(['.', ':', ' ']);
    let name = if line.emphasis > 1 && line.text.starts_with(lead) && !lead.is_empty() {
        // Its limit may stand after the bold.
        let rest = &line.text[lead.len()..];
        let limit = rest.find(')').filter(|_| rest.starts_with(" (")).map_or(0, |at| at + 1);
        Some(&line.text[..lead.len() + limit]).filter(|name| !is_inner_label(name) && name.len() <= MAX_NAME_BYTES)?
    } else {
        let is_wrapped = !line.follows_gap && before.text.ends_with(|last: char| last.is_lowercase() || last == ',');
        let ends_heading =
            section_of(before).is_some() || casting::is_list(&before.text) || !heading::labelled(before).is_empty();
        plain_name(&line.text).filter(|_| !is_wrapped || ends_heading || line.emphasis > 0)?
    };
    let rest = &line.text[name.len()..];
    // Lore often starts with its subject in bold.
    let is_subject = rest.trim_start().starts_with(char::is_lowercase);
    (!is_subject && !casting::is_list(&line.text)).then(|| (name, rest.trim_start_matches(['.', ':', '!', ' '])))
}

/// Gives the line after the block.
fn read_paragraphs(lines: &[Line], start: usize, monster: &mut Monster) -> usize {
    let (mut section, mut is_open, mut emphasis) = (Section::Traits, false, 0);
    for (at, line) in lines.iter().enumerate().skip(start) {
        let (new_section, named) = (section_of(line), named(line, &lines[at - 1]));
        let goes_on = new_section.is_some() || (named.is_some() && line.is_quoted);
        let has_left = line.follows_end && !goes_on;
        if has_left
            || (line.level > 0 && new_section.is_none() && !is_action_heading(lines, at))
            || starts_entry(lines, at)
        {
            return at;
        }
        let open = monster.paragraphs.last_mut().filter(|_| is_open);
        match (new_section, named, open) {
            (Some(new), ..) => {
                (section, is_open) = (new, new == Section::Other);
                if is_open {
                    monster.paragraphs.push(Paragraph::new(section, &line.text, ""));
                } else if new == Section::Legendary {
                    monster.legendary_text.clone_from(&line.text);
                }
            }
            (_, Some((name, _)), Some(open)) if section == Section::Other || is_choice(open, name, line, emphasis) => {
                open.text += &format!("\n{}", line.text);
            }
            _ if line.level > 0 => {
                monster.paragraphs.push(Paragraph::new(section, &line.text, ""));
                is_open = true;
            }
            (_, Some((name, text)), _) => {
                monster.paragraphs.push(Paragraph::new(section, name, text));
                (is_open, emphasis) = (true, line.emphasis);
            }
            (_, None, Some(open)) if open.text.is_empty() => open.text.clone_from(&line.text),
            (_, None, Some(open)) if !line.follows_gap || line.is_quoted || continues(open, lines, at) => {
                let ends_list = casting::is_list(&lines[at - 1].text)
                    && !open.text.ends_with(',')
                    && line.text.starts_with(char::is_uppercase);
                let is_apart = line.follows_gap || line.is_bullet || ends_list || casting::is_list(&line.text);
                open.text += &format!("{}{}", if is_apart { "\n" } else { " " }, line.text);
            }
            (_, None, None) if section == Section::Legendary => monster.legendary_text += &format!(" {}", line.text),
            (_, None, None) if section != Section::Traits || line.is_quoted || has_more(lines, at) => {
                monster.paragraphs.push(Paragraph::new(section, "", &line.text));
                is_open = true;
            }
            _ => return at,
        }
    }
    lines.len()
}

/// Whether the name of another stat block, or of a spell, is on this line.
fn starts_entry(lines: &[Line], at: usize) -> bool {
    let Some(next) = lines.get(at + 1) else { return false };
    let is_typed = heading::read_type(next, &mut Monster::default()) && lines.get(at + 2).is_some_and(opens_figures);
    let is_armor =
        matches!(heading::labelled(next).first(), Some((Label::ArmorClass, ..))) && !lines[at].text.ends_with('.');
    is_typed || (is_armor && lines.get(at + 2).is_some_and(opens_figures)) || super::spell::starts_at(lines, at)
}

/// Some give each action a heading of its own.
fn is_action_heading(lines: &[Line], at: usize) -> bool {
    let label = lines.get(at + 1).and_then(|next| next.text.split_once(':'));
    label.is_some_and(|(label, _)| label.len() <= MAX_NAME_BYTES && is_inner_label(label))
}

/// Whether a named paragraph is one of the things that the one before it offers.
fn is_choice(open: &Paragraph, name: &str, line: &Line, emphasis: usize) -> bool {
    let introduction = open.text.lines().next().unwrap_or_default();
    let offers = introduction.contains("following") || introduction.ends_with(':');
    let is_akin = name.rsplit(' ').next().is_some_and(|last| open.name.contains(last));
    offers
        && !casting::is_list(open.text.lines().next_back().unwrap_or_default())
        && (line.emphasis < emphasis || line.is_bullet || is_akin)
}

/// Whether a paragraph with no name belongs to the action before it, and is not what follows the block.
fn continues(open: &Paragraph, lines: &[Line], at: usize) -> bool {
    let line = &lines[at];
    let all = words::split(&line.text);
    let is_rule =
        Words(&all).has("target|target's|damage|turn|turns|saving|speed|attack|attacks|action|hit|spell|spells|effect");
    let is_listed = line.is_bullet || line.text.starts_with('|') || casting::is_list(&line.text);
    open.section == Section::Other || open.text.ends_with(':') || is_listed || is_rule || has_more(lines, at)
}

/// Whether the block plainly goes on after this line.
fn has_more(lines: &[Line], at: usize) -> bool {
    let mut near =
        lines[at + 1..].iter().take(MAX_LINES_ABOVE).take_while(|line| line.level == 0 || section_of(line).is_some());
    near.any(|line| section_of(line).is_some() || line.emphasis > 2)
}
