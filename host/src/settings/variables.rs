//! The environment's variables, read once and cleaned, or those that an operator has set for a hosted table.

use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Variables {
    values: BTreeMap<String, String>,
    /// For each variable that is set but counts as unset, what is wrong with it.
    ignored: BTreeMap<String, &'static str>,
}

impl Variables {
    pub fn new(values: BTreeMap<String, String>) -> Self {
        Self { values, ignored: BTreeMap::new() }
    }

    pub fn from_environment() -> Self {
        let mut variables = Self::default();
        for (name, value) in std::env::vars_os() {
            let Ok(name) = name.into_string() else { continue };
            // Windows does not tell capitals from small letters in a name.
            let name = if cfg!(windows) { name.to_uppercase() } else { name };
            // A password may begin or end with a space.
            let is_padding = |letter: char| {
                matches!(letter, '\r' | '\n' | '\u{feff}') || (letter.is_whitespace() && !name.ends_with("_PASSWORD"))
            };
            let value = value.to_str().map(|value| value.trim_matches(is_padding)).ok_or("not UTF-8");
            match value.and_then(filled) {
                Ok(value) => drop(variables.values.insert(name, value.to_owned())),
                Err(fault) => drop(variables.ignored.insert(name, fault)),
            }
        }
        variables
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    /// Those that are set, by their names without the prefix.
    pub fn starting_with(&self, prefix: &str) -> BTreeMap<String, String> {
        let own = |(name, value): (&String, &String)| Some((name.strip_prefix(prefix)?.to_owned(), value.clone()));
        self.values.iter().filter_map(own).collect()
    }

    /// A warning for each ignored variable that has one of these prefixes.
    pub fn warnings(&self, prefixes: &[String]) -> Vec<String> {
        let ours = self.ignored.iter().filter(|(name, _)| prefixes.iter().any(|prefix| name.starts_with(prefix)));
        ours.map(|(name, fault)| counts_as_unset(name, fault)).collect()
    }
}

/// Clients pass an option that the user left out as nothing, or as its unfilled `${placeholder}`.
pub(super) fn filled(value: &str) -> Result<&str, &'static str> {
    match value.trim() {
        "" => Err("empty"),
        text if text.starts_with("${") && text.contains('}') => Err("an unfilled ${...} placeholder"),
        _ => Ok(value),
    }
}

pub(super) fn counts_as_unset(name: &str, fault: &str) -> String {
    format!("{name} is {fault}, so it counts as unset.")
}
