//! Lists the paths that a module's code names: in `use` items, in expressions and types, and in macros and attributes.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Lit, Meta, UseTree};

/// The last segment of a path that ends in `::*`.
pub const GLOB: &str = "*";

pub struct Mention {
    pub segments: Vec<String>,
    pub line: usize,
    pub kind: Kind,
    /// It is in an item under `#[cfg(test)]`.
    pub is_for_tests: bool,
}

#[derive(PartialEq, Eq)]
pub enum Kind {
    /// An import, with the name that it brings in.
    Use(String),
    /// The name of a macro that is called.
    Macro,
    /// Any other path of at least two segments.
    Inline,
}

pub fn mentions_in(items: &[Item]) -> Vec<Mention> {
    let mut finder = Finder::default();
    for item in items {
        finder.visit_item(item);
    }
    finder.found
}

pub fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        _ => false,
    })
}

#[derive(Default)]
struct Finder {
    found: Vec<Mention>,
    is_in_test: bool,
}

impl Finder {
    fn add(&mut self, segments: Vec<String>, line: usize, kind: Kind) {
        if kind != Kind::Inline || segments.len() > 1 {
            self.found.push(Mention { segments, line, kind, is_for_tests: self.is_in_test });
        }
    }

    fn add_use(&mut self, start: &[String], tree: &UseTree) {
        let with = |last: &str| [start, &[last.to_owned()]].concat();
        match tree {
            UseTree::Path(path) => self.add_use(&with(&path.ident.to_string()), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_use(start, tree)),
            UseTree::Glob(glob) => self.add(with(GLOB), glob.star_token.span.start().line, Kind::Use(GLOB.to_owned())),
            UseTree::Name(name) if name.ident == "self" => {
                self.add(start.to_vec(), line_of(&name.ident), Kind::Use(start.last().cloned().unwrap_or_default()));
            }
            UseTree::Name(name) => {
                self.add(with(&name.ident.to_string()), line_of(&name.ident), Kind::Use(name.ident.to_string()));
            }
            UseTree::Rename(name) => {
                self.add(with(&name.ident.to_string()), line_of(&name.ident), Kind::Use(name.rename.to_string()));
            }
        }
    }

    /// A macro's input need not be Rust, so any names that are joined by `::` are taken for a path. Inside the braces
    /// of `a::{b, c}`, `start` is `a`.
    fn add_tokens(&mut self, start: &[String], tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut segments = start.to_vec();
        for (index, token) in tokens.iter().enumerate() {
            let (line, rest) = (token.span().start().line, &tokens[index + 1..]);
            match token {
                TokenTree::Ident(name) => {
                    segments.push(name.to_string());
                    if is_punctuation(rest.first(), ':') && is_punctuation(rest.get(1), ':') {
                        continue;
                    }
                    let is_call = is_punctuation(rest.first(), '!') && matches!(rest.get(1), Some(TokenTree::Group(_)));
                    self.add(segments, line, if is_call { Kind::Macro } else { Kind::Inline });
                }
                TokenTree::Punct(mark) if mark.as_char() == ':' => continue,
                TokenTree::Punct(mark) if mark.as_char() == '*' => {
                    segments.push(GLOB.to_owned());
                    self.add(segments, line, Kind::Inline);
                }
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    self.add_tokens(&segments, group.stream());
                }
                TokenTree::Group(group) => self.add_tokens(&[], group.stream()),
                // A path that ends in `::<`.
                _ if segments.len() > start.len() => self.add(segments, line, Kind::Inline),
                _ => {}
            }
            segments = start.to_vec();
        }
    }

    /// Finds a path that is written as a string, as in `#[serde(with = "crate::a::b")]`.
    fn add_quoted(&mut self, tokens: TokenStream) {
        for token in tokens {
            match token {
                TokenTree::Group(group) => self.add_quoted(group.stream()),
                TokenTree::Literal(literal) => {
                    if let Lit::Str(text) = Lit::new(literal)
                        && let Ok(path) = text.parse::<syn::Path>()
                    {
                        self.add(segments_of(&path), text.span().start().line, Kind::Inline);
                    }
                }
                _ => {}
            }
        }
    }
}

impl<'ast> Visit<'ast> for Finder {
    fn visit_item(&mut self, item: &'ast Item) {
        let was_in_test = self.is_in_test;
        self.is_in_test |= match item {
            Item::Use(item) => is_for_tests(&item.attrs),
            Item::Fn(item) => is_for_tests(&item.attrs),
            Item::Impl(item) => is_for_tests(&item.attrs),
            _ => false,
        };
        visit::visit_item(self, item);
        self.is_in_test = was_in_test;
    }

    fn visit_item_use(&mut self, item: &'ast syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_item_extern_crate(&mut self, item: &'ast syn::ItemExternCrate) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        self.add(vec![item.ident.to_string()], line_of(&item.ident), Kind::Use(name.to_string()));
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        self.add(segments_of(path), line_of(&path.segments[0].ident), Kind::Inline);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.add(segments_of(&call.path), line_of(&call.path.segments[0].ident), Kind::Macro);
        self.add_tokens(&[], call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &'ast syn::MetaList) {
        self.visit_path(&list.path);
        self.add_tokens(&[], list.tokens.clone());
        self.add_quoted(list.tokens.clone());
    }

    /// `pub(in crate::a)` imports nothing.
    fn visit_visibility(&mut self, _: &'ast syn::Visibility) {}
}

fn segments_of(path: &syn::Path) -> Vec<String> {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

fn line_of(name: &Ident) -> usize {
    name.span().start().line
}

fn is_punctuation(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(mark)) if mark.as_char() == wanted)
}
