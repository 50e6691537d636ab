//! Finds and parses a crate's files, by following its `mod` items from `lib.rs`.

use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;
use syn::{Attribute, Expr, ExprLit, Item, Lit, Meta};

use crate::paths::{self, Mention, is_for_tests};

const ROOT_FILE: &str = "lib.rs";

/// Gives the text of a file of the crate, by its path from the folder of `lib.rs`.
type Reader<'a> = &'a dyn Fn(&Path) -> Option<String>;

pub struct Crate {
    /// The first is the crate's root.
    pub(crate) modules: Vec<Module>,
    pub(crate) files: Vec<(PathBuf, TokenStream)>,
}

pub(crate) struct Module {
    /// Its names from the root down. The root has none.
    pub path: Vec<String>,
    pub file: PathBuf,
    pub is_for_tests: bool,
    /// Without the modules inside it.
    pub items: Vec<Item>,
    pub mentions: Vec<Mention>,
}

/// Where a module's items were found.
struct Place {
    path: Vec<String>,
    file: PathBuf,
    /// The folder that holds the files of the modules inside it.
    folder: PathBuf,
    is_for_tests: bool,
}

impl Crate {
    /// Reads the crate whose `lib.rs` is in this folder.
    pub fn in_folder(folder: &Path) -> Result<Self, String> {
        Self::read(&|file| std::fs::read_to_string(folder.join(file)).ok())
    }

    /// Reads a crate that is given as the names and texts of its files.
    pub fn of_texts(files: &[(&str, &str)]) -> Result<Self, String> {
        Self::read(&|file| files.iter().find(|(name, _)| Path::new(name) == file).map(|(_, text)| (*text).to_owned()))
    }

    /// The names of the top-level modules, apart from those that only hold tests.
    pub(crate) fn top_modules(&self) -> Vec<&str> {
        let top = self.modules.iter().filter(|module| module.path.len() == 1 && !module.is_for_tests);
        top.map(|module| module.path[0].as_str()).collect()
    }

    fn read(reader: Reader<'_>) -> Result<Self, String> {
        let mut krate = Self { modules: Vec::new(), files: Vec::new() };
        let (file, items) = krate.parse_first(&[ROOT_FILE.into()], reader)?;
        krate.add(&Place { path: Vec::new(), file, folder: PathBuf::new(), is_for_tests: false }, items, reader)?;
        Ok(krate)
    }

    fn add(&mut self, place: &Place, items: Vec<Item>, reader: Reader<'_>) -> Result<(), String> {
        let (mut own, mut inner) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                Item::Mod(module) => inner.push(module),
                other => own.push(other),
            }
        }
        self.modules.push(Module {
            path: place.path.clone(),
            file: place.file.clone(),
            is_for_tests: place.is_for_tests,
            mentions: paths::mentions_in(&own),
            items: own,
        });
        for module in inner {
            let name = module.ident.to_string();
            let mut folder = place.folder.join(&name);
            let (file, items) = match (module.content, path_attribute(&module.attrs)) {
                (Some((_, items)), _) => (place.file.clone(), items),
                (None, Some(path)) => {
                    let file = place.file.with_file_name(path);
                    folder = file.with_file_name("");
                    self.parse_first(&[file], reader)?
                }
                (None, None) => self.parse_first(&[folder.with_extension("rs"), folder.join("mod.rs")], reader)?,
            };
            let path = [&place.path[..], &[name]].concat();
            let is_for_tests = place.is_for_tests || is_for_tests(&module.attrs);
            self.add(&Place { path, file, folder, is_for_tests }, items, reader)?;
        }
        Ok(())
    }

    /// Parses the first of these files that exists.
    fn parse_first(&mut self, candidates: &[PathBuf], reader: Reader<'_>) -> Result<(PathBuf, Vec<Item>), String> {
        let Some((file, text)) = candidates.iter().find_map(|file| Some((file, reader(file)?))) else {
            return Err(format!("{} cannot be read", candidates[0].display()));
        };
        let tokens: TokenStream = text.parse().map_err(|error| format!("{}: {error}", file.display()))?;
        let parsed: syn::File = syn::parse2(tokens.clone()).map_err(|error| format!("{}: {error}", file.display()))?;
        self.files.push((file.clone(), tokens));
        Ok((file.clone(), parsed.items))
    }
}

impl Module {
    /// The start of a complaint: the file, the line and the path as it is written.
    pub fn quote(&self, mention: &Mention) -> String {
        format!("{}:{}: `{}`", self.file.display(), mention.line, mention.segments.join("::"))
    }
}

/// The file that `#[path = "..."]` names.
fn path_attribute(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("path"))?;
    let Meta::NameValue(pair) = &attribute.meta else { return None };
    let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = &pair.value else { return None };
    Some(text.value())
}
