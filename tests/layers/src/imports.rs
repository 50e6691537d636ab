//! Works out which top-level module each path leads to.

use std::collections::BTreeMap;

use syn::Item;

use crate::paths::{GLOB, Kind, Mention};
use crate::source::{Crate, Module};

/// One use of something that is outside the top-level module that uses it.
pub struct Import<'a> {
    pub from: &'a str,
    pub to: Target<'a>,
    /// The file, the line and the path.
    pub quote: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target<'a> {
    Module(&'a str),
    /// Something that `lib.rs` defines, or all of `lib.rs` at once.
    Root,
}

pub fn imports_of(krate: &Crate) -> Vec<Import<'_>> {
    let (names, mut imports) = (Names::of(krate), Vec::new());
    for module in krate.modules.iter().filter(|module| !module.is_for_tests) {
        let Some(from) = module.path.first() else { continue };
        for mention in module.mentions.iter().filter(|mention| !mention.is_for_tests) {
            if let Some(to) = names.target_of(module, mention)
                && to != Target::Module(from)
            {
                imports.push(Import { from, to, quote: module.quote(mention) });
            }
        }
    }
    imports
}

/// What can be reached from the crate's root.
struct Names<'a> {
    modules: Vec<&'a str>,
    /// The names that `lib.rs` imports, each with the first segment of the path that it comes from.
    reexports: BTreeMap<&'a str, &'a str>,
    /// The modules that define each macro. A macro can be called by its bare name, with no import.
    macros: BTreeMap<String, Vec<Target<'a>>>,
}

impl<'a> Names<'a> {
    fn of(krate: &'a Crate) -> Self {
        let mut names = Self { modules: krate.top_modules(), reexports: BTreeMap::new(), macros: BTreeMap::new() };
        for mention in &krate.modules[0].mentions {
            if let Kind::Use(name) = &mention.kind
                && let Some(first) = mention.segments.iter().find(|segment| *segment != "crate" && *segment != "self")
            {
                names.reexports.insert(name, first);
            }
        }
        for module in krate.modules.iter().filter(|module| !module.is_for_tests) {
            for item in &module.items {
                if let Item::Macro(definition) = item
                    && let Some(name) = &definition.ident
                {
                    let home = module.path.first().map_or(Target::Root, |top| Target::Module(top));
                    names.macros.entry(name.to_string()).or_default().push(home);
                }
            }
        }
        names
    }

    /// None for a path that leads to another crate.
    fn target_of(&self, module: &'a Module, mention: &Mention) -> Option<Target<'a>> {
        let own = Target::Module(&module.path[0]);
        if let (Kind::Macro, [name]) = (&mention.kind, &mention.segments[..]) {
            let homes = self.macros.get(name)?;
            return Some(if homes.contains(&own) { own } else { homes[0] });
        }
        if !["crate", "super", "self"].contains(&mention.segments.first()?.as_str()) {
            return None;
        }
        let mut depth = module.path.len();
        for segment in &mention.segments {
            match segment.as_str() {
                "crate" => depth = 0,
                "super" => depth = depth.saturating_sub(1),
                "self" => {}
                name if depth == 0 => return self.in_root(name),
                _ => break,
            }
        }
        Some(if depth == 0 { Target::Root } else { own })
    }

    /// What `crate::name` leads to. None if `lib.rs` has it from another crate.
    fn in_root(&self, name: &str) -> Option<Target<'a>> {
        let module = |name: &str| self.modules.iter().find(|known| **known == name).map(|known| Target::Module(known));
        if let Some(module) = module(name) {
            return Some(module);
        }
        match self.reexports.get(name) {
            Some(source) if name != GLOB => module(source),
            _ => Some(self.macros.get(name).map_or(Target::Root, |homes| homes[0])),
        }
    }
}
