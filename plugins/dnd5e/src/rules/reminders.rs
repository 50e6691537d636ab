//! Short reminders of the rules that come up most at a table. The wording is ours.

mod original;
mod revised;

use dnd5e_rules::edition::Edition;
use tablehost_sdk::names;

#[derive(Clone, Copy)]
pub struct Topic {
    pub name: &'static str,
    /// Folded, and mostly French.
    pub aliases: &'static [&'static str],
    pub reminder: &'static str,
}

const fn topic(name: &'static str, aliases: &'static [&'static str], reminder: &'static str) -> Topic {
    Topic { name, aliases, reminder }
}

impl Topic {
    fn is_spelled(&self, fits: impl Fn(&str) -> bool) -> bool {
        fits(&names::fold(self.name)) || self.aliases.iter().any(|alias| fits(alias))
    }
}

pub fn topics(edition: Edition) -> Vec<Topic> {
    let mut all = original::TOPICS.to_vec();
    if edition == Edition::Revised {
        for topic in &mut all {
            let changed = revised::CHANGED.iter().find(|(name, _)| *name == topic.name);
            topic.reminder = changed.map_or(topic.reminder, |(_, reminder)| reminder);
        }
        all.extend(revised::NEW);
    }
    all
}

pub fn names(edition: Edition) -> String {
    names::list(&topics(edition).iter().map(|topic| topic.name).collect::<Vec<_>>())
}

/// The topic with exactly this folded name or alias.
pub fn topic_named(edition: Edition, folded: &str) -> Option<Topic> {
    topics(edition).into_iter().find(|topic| topic.is_spelled(|spelling| spelling == folded))
}

/// By name, else without a final s, else by a part that only one topic has.
pub fn find(edition: Edition, text: &str) -> Option<Topic> {
    let folded = names::fold(text);
    topic_named(edition, &folded).or_else(|| topic_named(edition, folded.strip_suffix('s')?)).or_else(|| {
        let mut having = topics(edition).into_iter().filter(|it| it.is_spelled(|spelling| spelling.contains(&folded)));
        match (having.next(), having.next()) {
            (only, None) => only,
            _ => None,
        }
    })
}
