//! The rules that keep a dependency, or `unsafe`, in one place. They hold for unit tests too.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::paths::Kind;
use crate::source::Crate;

/// Gives a line for each path outside the top-level module `user` that starts with the name of one of these crates.
pub fn check_only_user(krate: &Crate, user: &str, dependencies: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for module in krate.modules.iter().filter(|module| module.path.first().is_none_or(|top| top != user)) {
        for mention in &module.mentions {
            let is_bare_macro = mention.kind == Kind::Macro && mention.segments.len() == 1;
            if let Some(first) = mention.segments.first()
                && dependencies.contains(&first.as_str())
                && !is_bare_macro
            {
                faults.push(format!("{} names {first}, which only {user} may", module.quote(mention)));
            }
        }
    }
    faults
}

/// Gives a line for each use of the keyword `unsafe` in any other file than this one.
pub fn check_unsafe_only_in(krate: &Crate, allowed: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for (file, tokens) in krate.files.iter().filter(|(file, _)| file != Path::new(allowed)) {
        for line in lines_with_unsafe(tokens.clone()) {
            faults.push(format!("{}:{line}: `unsafe` belongs only in {allowed}", file.display()));
        }
    }
    faults
}

fn lines_with_unsafe(tokens: TokenStream) -> Vec<usize> {
    let mut lines = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Ident(word) if word == "unsafe" => lines.push(word.span().start().line),
            TokenTree::Group(group) => lines.extend(lines_with_unsafe(group.stream())),
            _ => {}
        }
    }
    lines
}
