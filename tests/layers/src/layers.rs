//! The rule: a module uses only the layers below its own, and its own layer without a cycle.

use std::collections::{BTreeSet, VecDeque};

use crate::imports::{Import, Target, imports_of};
use crate::source::Crate;

/// The top-level modules of one layer.
#[derive(Clone, Copy)]
pub enum Layer {
    /// They may use each other, as long as that makes no cycle.
    Peers(&'static [&'static str]),
    /// None of them may use another.
    Independent(&'static [&'static str]),
}

impl Layer {
    fn modules(self) -> &'static [&'static str] {
        match self {
            Self::Peers(modules) | Self::Independent(modules) => modules,
        }
    }
}

/// Gives a line for each fault. The layers are listed from the top down.
pub fn check_layers(krate: &Crate, layers: &[Layer]) -> Vec<String> {
    let mut faults = check_table(krate, layers);
    let depth_of = |module: &str| layers.iter().position(|layer| layer.modules().contains(&module));
    let imports = imports_of(krate);
    for Import { from, to, quote } in &imports {
        let Target::Module(to) = *to else {
            faults.push(format!("{quote} points up, from {from} to lib.rs"));
            continue;
        };
        let (Some(own), Some(other)) = (depth_of(from), depth_of(to)) else { continue };
        if other < own {
            faults.push(format!("{quote} points up, from {from} to {to}"));
        } else if other == own {
            match layers[own] {
                Layer::Independent(_) => faults.push(format!("{quote} joins {from} to {to}, which must stay apart")),
                Layer::Peers(peers) => {
                    if let Some(way_back) = shortest_way(&imports, peers, to, from) {
                        faults.push(format!("{quote} closes the cycle {from} -> {}", way_back.join(" -> ")));
                    }
                }
            }
        }
    }
    faults
}

/// The layers must name each top-level module once, and nothing else.
fn check_table(krate: &Crate, layers: &[Layer]) -> Vec<String> {
    let (modules, mut faults) = (krate.top_modules(), Vec::new());
    let listed: Vec<&str> = layers.iter().flat_map(|layer| layer.modules()).copied().collect();
    for module in &modules {
        match listed.iter().filter(|name| *name == module).count() {
            0 => faults.push(format!("lib.rs: the module {module} is in no layer")),
            1 => {}
            _ => faults.push(format!("lib.rs: the module {module} is listed more than once")),
        }
    }
    for name in listed.iter().filter(|name| !modules.contains(name)) {
        faults.push(format!("lib.rs: there is no module {name}, which the layers list"));
    }
    faults
}

/// The shortest chain of imports from one module to another that stays among `peers`, with both of its ends.
fn shortest_way<'a>(imports: &[Import<'a>], peers: &[&str], start: &'a str, goal: &str) -> Option<Vec<&'a str>> {
    let (mut ways, mut reached) = (VecDeque::from([vec![start]]), BTreeSet::from([start]));
    while let Some(way) = ways.pop_front() {
        let last = *way.last()?;
        if last == goal {
            return Some(way);
        }
        for import in imports.iter().filter(|import| import.from == last) {
            if let Target::Module(next) = import.to
                && peers.contains(&next)
                && reached.insert(next)
            {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}
