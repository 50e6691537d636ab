//! A description as plain text, with Foundry's links and inline rolls written out as a book would print them.

use dnd5e_rules::content::Part;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::terms::{Ability, DamageType};
use serde_json::Value;

use super::activity::Activity;
use super::actor::Actor;
use super::terms;
use super::wording::{amount_words, attack_words, damage_words, dc_words, flat_dc, save_words};
use crate::formats::html;
use crate::formats::loose::{Loose, meaning};

/// No enricher or label is longer, so the end of one is not looked for any farther.
const MAX_ENRICHER_BYTES: usize = 400;
/// What is left twice where an author has written out the words that an enricher gives too.
const REPEATS: [(&str, &str); 6] = [
    ("damage damage", "damage"),
    ("saving throw saving throw", "saving throw"),
    ("saving throw save", "saving throw"),
    ("check check", "check"),
    ("to hit to hit", "to hit"),
    ("Hit: Hit:", "Hit:"),
];

/// An item's description.
pub fn description(actor: &Actor<'_>, item: &Value) -> String {
    let mut html = item.text("system.description.value").to_owned();
    if item.text("type") == "weapon" && !actor.is_monster {
        // These only repeat its fields, with numbers that hang on who wields it.
        for enricher in ["[[/attack extended]].", "[[/damage extended]].", "[[/damage average extended]]."] {
            html = html.replace(enricher, "");
        }
    }
    plain(actor, item, &html)
}

/// Whether a text has a passage that only its game master may read.
pub fn has_secret(html: &str) -> bool {
    sections(html).iter().any(|(text, is_secret)| *is_secret && !is_note(text))
}

/// A monster's secret passages are its rules. Anyone else's are left out, since a player reads the sheet.
pub fn plain(actor: &Actor<'_>, item: &Value, html: &str) -> String {
    let mut sections = sections(html);
    sections
        .retain(|(text, is_secret)| !text.trim().is_empty() && !(*is_secret && (is_note(text) || !actor.is_monster)));
    // What follows them there is only a line for the chat.
    if sections.first().is_some_and(|(_, is_secret)| *is_secret) {
        sections.retain(|(_, is_secret)| *is_secret);
    }
    let source = html::plain(&sections.iter().map(|(text, _)| *text).collect::<Vec<_>>().join("\n"));
    let context = Context { actor, item, activities: Activity::all(actor, item) };
    // A label may hold an enricher of its own.
    let text = context.expand(&context.expand(&source));
    html::tidy(&REPEATS.iter().fold(text, |text, (twice, once)| text.replace(twice, once)))
}

struct Context<'a> {
    actor: &'a Actor<'a>,
    item: &'a Value,
    activities: Vec<Activity<'a>>,
}

impl Context<'_> {
    fn expand(&self, source: &str) -> String {
        let (mut text, mut rest) = (String::new(), source);
        while let Some(start) = rest.find(['[', '@', '&']) {
            text += &rest[..start];
            rest = &rest[start..];
            let (words, length) = self.enricher(near(rest)).unwrap_or_else(|| (rest[..1].to_owned(), 1));
            text += &words;
            rest = &rest[length..];
        }
        text + rest
    }

    /// The words for the enricher that a text starts with, and its length.
    fn enricher(&self, text: &str) -> Option<(String, usize)> {
        let (kind, inside, after) = match text.strip_prefix("[[") {
            Some(rest) => {
                let end = rest.find("]]")?;
                let end = end + usize::from(rest[end + 2..].starts_with(']'));
                ("", &rest[..end], &rest[end + 2..])
            }
            None => {
                let is_word = |kind: &&str| !kind.is_empty() && kind.chars().all(|letter| letter.is_ascii_alphabetic());
                let (kind, rest) = text.strip_prefix(['@', '&'])?.split_once('[').filter(|(kind, _)| is_word(kind))?;
                let (inside, after) = rest.split_once(']')?;
                (kind, inside, after)
            }
        };
        let labelled = after.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (label, after) = labelled.map_or((None, after), |(label, after)| (Some(label.to_owned()), after));
        let first = inside.split(' ').next().unwrap_or_default();
        let words = match kind {
            "" => self.command(inside, label),
            _ if text.starts_with('&') => label.unwrap_or_else(|| first.rsplit('=').next().unwrap_or(first).to_owned()),
            _ => label.or_else(|| self.item_name(first)).unwrap_or_else(|| "(a linked entry)".to_owned()),
        };
        Some((words, text.len() - after.len()))
    }

    fn command(&self, inside: &str, label: Option<String>) -> String {
        let (command, rest) = inside.trim().split_once(' ').unwrap_or((inside.trim(), ""));
        let given = Arguments::of(rest);
        let words = match command {
            "lookup" => return self.lookup(&given).or(label).unwrap_or_default(),
            _ if label.is_some() => label,
            "/attack" => self.attack(&given),
            "/damage" => self.damage(&given),
            "/heal" | "/healing" => self.healing(&given),
            "/save" | "/concentration" => self.save(&given),
            "/check" | "/skill" | "/tool" => Some(self.check(&given)),
            "/item" => self.item_name(rest).or_else(|| Some(given.plain.join(" "))),
            _ if command.starts_with('/') => Some(self.roll(rest)),
            _ => Some(self.roll(inside)),
        };
        words.unwrap_or_else(|| rest.to_owned())
    }

    fn roll(&self, text: &str) -> String {
        let text = text.split('#').next().unwrap_or(text).trim();
        self.actor.formula(text, None).map_or_else(|| text.to_owned(), |formula| formula.to_string())
    }

    fn activity(&self, given: &Arguments<'_>, fits: &dyn Fn(Activity<'_>) -> bool) -> Option<Activity<'_>> {
        let mut all = self.activities.iter().copied();
        all.find(|it| given.get("activity").map_or_else(|| fits(*it), |id| it.own.text("_id") == id))
    }

    fn item_name(&self, reference: &str) -> Option<String> {
        let id = reference.split(' ').next()?.rsplit('.').next()?;
        let own = self.actor.items.iter().find(|item| item.text("_id") == id).map(|item| item.name("name"));
        own.or_else(|| meaning(terms::CONDITION_PAGES, id).map(str::to_owned))
    }

    fn lookup(&self, given: &Arguments<'_>) -> Option<String> {
        let path = given.plain.iter().find_map(|word| word.strip_prefix('@'))?;
        let text = match (self.activity(given, &|_| false), path.split_once('.').unwrap_or((path, ""))) {
            (Some(activity), ("save", _)) => self.dc(activity)?.to_string(),
            (Some(activity), ("healing", _)) => activity.healing()?.to_string(),
            (Some(activity), ("damage", _)) => activity.damage().first()?.amount.to_string(),
            (Some(activity), ("target", "affects.labels.statblock")) => {
                let count = activity.field("target").written("affects.count");
                format!(
                    "{} creature",
                    if count.is_empty() {
                        "each"
                    } else if count == "1" {
                        "one"
                    } else {
                        &count
                    }
                )
            }
            (Some(activity), (key, rest)) => activity.field(key).written(rest),
            (None, ("name", _)) => self.actor.document.name("name"),
            (None, ("item", rest)) => self.item.at("system").written(rest),
            (None, _) => self.actor.lookup(path).unwrap_or_else(|| self.actor.system.written(path)),
        };
        let text = if given.has("lowercase") { text.to_lowercase() } else { text };
        Some(if given.has("capitalize") { terms::capitalised(&text) } else { text }).filter(|text| !text.is_empty())
    }

    fn attack(&self, given: &Arguments<'_>) -> Option<String> {
        if let Some(bonus) = given.plain.iter().find_map(|word| word.parse::<i32>().ok()) {
            return Some(format!("{bonus:+} to hit"));
        }
        let activity = self.activity(given, &|it| it.kind() == "attack")?;
        Some(if !self.actor.is_monster {
            "An attack".to_owned()
        } else if given.has("extended") {
            attack_words(activity)
        } else {
            format!("{:+} to hit", activity.to_hit())
        })
    }

    fn damage(&self, given: &Arguments<'_>) -> Option<String> {
        let parts = match self.actor.formula(&given.formula(), None) {
            Some(amount) => {
                let mut kinds = given.get("type").into_iter().chain(given.plain.iter().copied());
                vec![Part { amount, kind: kinds.find_map(DamageType::from_word) }]
            }
            None if given.formula().is_empty() => {
                let attack = self.activity(given, &|it| it.kind() == "attack");
                let activity = attack.or_else(|| self.activity(given, &|it| !it.damage().is_empty()))?;
                let mut words = damage_words(&activity.damage());
                if let Some((amount, first)) = activity.two_handed().zip(activity.damage().first()) {
                    words += &format!(", or {} if used with two hands", damage_words(&[Part { amount, ..*first }]));
                }
                return Some(if given.has("extended") { format!("Hit: {words}") } else { words });
            }
            None => return None,
        };
        Some(format!("{}{}", if given.has("extended") { "Hit: " } else { "" }, damage_words(&parts)))
    }

    fn healing(&self, given: &Arguments<'_>) -> Option<String> {
        let own = || self.activity(given, &|it| it.kind() == "heal")?.healing();
        Some(amount_words(&self.actor.formula(&given.formula(), None).or_else(own)?))
    }

    fn save(&self, given: &Arguments<'_>) -> Option<String> {
        let activity = self.activity(given, &|it| it.kind() == "save");
        let Some(ability) = given.ability() else { return activity.map(save_words) };
        let dc = self.given_dc(given).or_else(|| self.dc(activity?));
        Some(format!("{}{} saving throw", dc_words(dc), terms::capitalised(ability.name())))
    }

    fn check(&self, given: &Arguments<'_>) -> String {
        let own = self.activity(given, &|it| it.kind() == "check").map_or(&Value::Null, |it| it.own.at("check"));
        let mut keys = given.get("skill").into_iter().chain(given.plain.iter().copied()).chain(own.words("associated"));
        let skill = keys.find_map(terms::skill);
        let ability = given.ability().or(skill.map(|it| it.ability())).or(Ability::from_word(own.text("ability")));
        let dc = self.given_dc(given).or(own.number("dc.formula"));
        let skill = skill.map(|skill| format!(" ({skill})")).unwrap_or_default();
        format!("{}{}{skill} check", dc_words(dc), terms::capitalised(ability.map_or("ability", Ability::name)))
    }

    fn given_dc(&self, given: &Arguments<'_>) -> Option<i64> {
        let bare = || given.plain.iter().find_map(|word| word.parse::<u8>().ok()).map(i64::from);
        given.get("dc").and_then(|dc| self.actor.value(dc, None)).or_else(bare)
    }

    fn dc(&self, activity: Activity<'_>) -> Option<i64> {
        flat_dc(activity).or_else(|| self.actor.lookup("attributes.spell.dc")?.parse().ok())
    }
}

/// The words after an enricher's command.
struct Arguments<'a> {
    plain: Vec<&'a str>,
    named: Vec<(&'a str, &'a str)>,
}

impl<'a> Arguments<'a> {
    fn of(text: &'a str) -> Self {
        let named = text.split(' ').filter_map(|word| word.split_once('=')).collect();
        Self { plain: text.split(' ').filter(|word| !word.contains('=')).collect(), named }
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.named.iter().find(|(own, _)| *own == key).map(|(_, value)| value.trim_matches('"'))
    }

    fn has(&self, word: &str) -> bool {
        self.plain.contains(&word) || self.named.iter().any(|(_, value)| *value == word)
    }

    fn formula(&self) -> String {
        let terms = self.plain.iter().copied().filter(|word| !word.chars().all(char::is_alphabetic));
        self.get("formula").into_iter().chain(terms).collect()
    }

    fn ability(&self) -> Option<Ability> {
        self.get("ability").into_iter().chain(self.plain.iter().copied()).find_map(crate::rules::names::ability)
    }
}

fn near(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_ENRICHER_BYTES)]
}

/// The pieces of a text, each with whether it is secret.
fn sections(html: &str) -> Vec<(&str, bool)> {
    let (mut all, mut rest) = (Vec::new(), html);
    while let Some((before, after)) = rest.split_once("<section") {
        let (tag, after) = after.split_once('>').unwrap_or((after, ""));
        let inside;
        (inside, rest) = after.split_once("</section>").unwrap_or((after, ""));
        all.extend([(before, false), (inside, tag.contains("secret") && !tag.contains("revealed"))]);
    }
    all.push((rest, false));
    all
}

/// Such a passage says how to work Foundry itself.
fn is_note(html: &str) -> bool {
    html.contains("Foundry Note")
}
