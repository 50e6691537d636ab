//! Spells, features and monsters are data: no Rust source names one, outside tests and converters.

use std::fs;
use std::path::{Path, PathBuf};

const CONVERTERS: [&str; 6] = [
    "src/compendium/clauses",
    "src/compendium/fields",
    "src/compendium/prose",
    "src/compendium/typed",
    "src/formats",
    "src/save",
];
/// Entries whose names are also plain words of the rules, of the tools or of the code.
const PLAIN_WORDS: &[&str] = &["Expertise"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Those of the entries at the top of each file.
fn names_in(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let named = text.lines().filter_map(|line| line.strip_prefix("- name: ").or(line.strip_prefix("- {name: ")));
    named.map(|rest| rest.split([',', '}']).next().unwrap().trim_matches(['"', '\'']).to_owned()).collect()
}

/// The text of each string and comment, where a check by name or a name in a description would stand.
fn words_of(source: &str) -> String {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let comments = code.lines().filter_map(|line| Some(line.split_once("//")?.1));
    let strings = code.replace("\\\"", "").replace("'\"'", "");
    let strings = strings.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
    let all = comments.chain(strings).collect::<Vec<_>>().join(" | ");
    format!(" {} ", all.replace(|letter: char| !letter.is_alphabetic() && letter != '\'', " "))
}

#[test]
fn no_source_names_a_spell_feature_or_monster() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut data = Vec::new();
    for pack in ["content/srd51", "content/srd52"].map(|pack| root.join(pack)) {
        data.extend(["spells", "monsters", "features"].into_iter().flat_map(|kind| files(&pack.join(kind))));
        data.push(pack.join("traits.yaml"));
    }
    let mut names: Vec<String> = data.iter().flat_map(|file| names_in(file)).collect();
    assert!(names.len() > 319 + 334 + 339 + 330, "only {} names were found", names.len());
    names.retain(|name| !PLAIN_WORDS.contains(&name.as_str()));

    let mut found = Vec::new();
    for file in [files(&root.join("src")), files(&root.join("rules/src"))].concat() {
        let path = file.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        if !path.ends_with(".rs") || path.ends_with("tests.rs") || CONVERTERS.iter().any(|it| path.starts_with(it)) {
            continue;
        }
        let words = words_of(&fs::read_to_string(&file).unwrap());
        let lower = words.to_lowercase();
        // A name of one word counts where it is capitalised as a name is, and a longer one in any case.
        let is_named = |name: &&String| {
            words.contains(&format!(" {name} "))
                || (name.contains(' ') && lower.contains(&format!(" {} ", name.to_lowercase())))
        };
        found.extend(names.iter().filter(is_named).map(|name| format!("{path}: {name}")));
    }
    assert_eq!(found, [""; 0]);
}
