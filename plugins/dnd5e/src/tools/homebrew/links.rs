//! Which of a campaign's homebrew entries name which of its features.

use std::collections::BTreeSet;

use dnd5e_rules::edition::Edition;
use tablehost_sdk::names::{self, fold};
use tablehost_sdk::{Result, ensure};

use crate::compendium::srd;
use crate::model::OptionKind;
use crate::rules::classes::MAX_LEVEL;
use crate::sheet::Catalog;

/// How deep features may bring features. A sheet follows them by recursion.
const MAX_CHAIN: usize = 8;

pub struct Links(Vec<Node>);

/// An entry. All that follows its `name` is folded.
struct Node {
    id: String,
    kind: OptionKind,
    name: String,
    key: String,
    parent: String,
    group: String,
    /// The features that it grants, and those that its picks list.
    brings: Vec<String>,
    offers: Vec<String>,
    /// The features whose uses it spends, or that it requires.
    relies_on: Vec<String>,
    /// The groups of which it offers every feature.
    open_groups: Vec<String>,
}

impl Node {
    fn is_feature(&self) -> bool {
        matches!(self.kind, OptionKind::Feature | OptionKind::Feat)
    }

    fn names(&self, other: &Self) -> bool {
        other.is_feature() && (self.brings.contains(&other.key) || self.offers.contains(&other.key))
    }

    fn needs(&self, other: &Self) -> bool {
        self.names(other) || self.relies_on.contains(&other.key) || self.open_groups.contains(&other.group)
    }
}

impl Links {
    pub fn of(catalog: Catalog<'_>) -> Result<Self> {
        let folded = |names: Vec<&String>| names.into_iter().map(|name| fold(name)).collect();
        let mut nodes = Vec::new();
        for (id, kind, entry) in catalog.all_own()? {
            let required = entry.features().iter().filter_map(|it| it.requires.as_ref()).flat_map(|it| &it.has);
            let open = entry.group_picks().into_iter().filter(|pick| pick.from.is_empty());
            nodes.push(Node {
                id,
                kind,
                name: entry.name().to_owned(),
                key: fold(entry.name()),
                parent: fold(entry.parent()),
                group: fold(entry.group()),
                brings: folded(entry.brings(MAX_LEVEL)),
                offers: folded(entry.offers()),
                relies_on: folded(entry.features().iter().map(|feature| &feature.shares).chain(required).collect()),
                open_groups: folded(open.map(|pick| &pick.of).collect()),
            });
        }
        Ok(Self(nodes))
    }

    /// The ids of the features that an entry names, and of those that they name.
    pub fn named_by(&self, id: &str) -> Vec<String> {
        let reached = self.reach(&|node| node.id == id, Node::names);
        reached.into_iter().filter(|node| node.id != id).map(|node| node.id.clone()).collect()
    }

    /// The same, without those that another entry names too.
    pub fn named_only_by(&self, id: Option<&str>) -> Vec<String> {
        let Some(id) = id else { return Vec::new() };
        let mut own = self.named_by(id);
        let shared = self.reach(&|node| node.id != id && !own.contains(&node.id), Node::names);
        own.retain(|id| shared.iter().all(|node| node.id != *id));
        own
    }

    /// The id and name of each of these features that no other entry needs. A feat stands by itself, and so does a
    /// feature that takes the place of a built-in one.
    pub fn unneeded(&self, edition: Edition, ids: &[String]) -> Vec<(String, String)> {
        let stays = |node: &Node| {
            !ids.contains(&node.id) || node.kind == OptionKind::Feat || srd::feature(edition, &node.name).is_some()
        };
        let kept: BTreeSet<&String> = self.reach(&stays, Node::needs).into_iter().map(|node| &node.id).collect();
        self.0.iter().filter(|node| !kept.contains(&node.id)).map(|node| (node.id.clone(), node.name.clone())).collect()
    }

    /// The names of the entries that refer to one of this kind and name.
    pub fn naming(&self, kind: OptionKind, name: &str) -> Vec<String> {
        let key = fold(name);
        let refers = |node: &&Node| match kind {
            OptionKind::Feature | OptionKind::Feat => {
                [&node.brings, &node.offers, &node.relies_on].iter().any(|names| names.contains(&key))
            }
            OptionKind::Class => node.kind == OptionKind::Subclass && node.parent == key,
            OptionKind::Race => node.kind == OptionKind::Race && node.parent == key,
            OptionKind::Subclass | OptionKind::Background | OptionKind::Item => false,
        };
        self.0.iter().filter(refers).map(|node| node.name.clone()).collect()
    }

    /// Refuses features that bring one another in a circle, or in too long a chain.
    pub fn check_chains(&self) -> Result<()> {
        let mut deep: Vec<&Node> = self.0.iter().filter(|node| node.is_feature()).collect();
        for _ in 0..MAX_CHAIN {
            let brought: BTreeSet<&String> = deep.iter().flat_map(|&node| &node.brings).collect();
            deep.retain(|node| brought.contains(&node.key));
        }
        let listed: Vec<&String> = deep.iter().map(|node| &node.name).collect();
        ensure!(
            listed.is_empty(),
            "Features bring one another in a circle, or more than {MAX_CHAIN} deep: {}. Let one entry grant them all.",
            names::list(&listed)
        );
        Ok(())
    }

    /// The entries to start from, and all that they lead to.
    fn reach(&self, is_start: &dyn Fn(&Node) -> bool, leads_to: fn(&Node, &Node) -> bool) -> Vec<&Node> {
        let (mut reached, mut rest): (Vec<&Node>, Vec<&Node>) = self.0.iter().partition(|node| is_start(node));
        let mut next = 0;
        while let Some(&node) = reached.get(next) {
            reached.extend(rest.extract_if(.., |other| leads_to(node, other)));
            next += 1;
        }
        reached
    }
}
