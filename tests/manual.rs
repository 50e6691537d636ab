//! The manual's links: each leads to a file and a heading that exist, and each page can be reached from the README.

use std::fs;
use std::path::{Path, PathBuf};

/// What a link's target comes after and before, in Markdown and in HTML.
const LINK_MARKS: [(&str, char); 3] = [("](", ')'), ("src=\"", '"'), ("href=\"", '"')];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn docs() -> impl Iterator<Item = PathBuf> {
    let folders = ["play", "host", "extend", "reference", "internals"].map(|reader| format!("docs/{reader}"));
    folders
        .into_iter()
        .flat_map(|folder| entries(&folder))
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
}

/// A page without its fenced blocks.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("```").step_by(2).collect()
}

fn relative_links(page: &Path) -> Vec<String> {
    let outside_code: String = prose(page).split('`').step_by(2).collect();
    let targets = LINK_MARKS.iter().flat_map(|(start, end)| {
        outside_code.split(start).skip(1).filter_map(|rest| Some(rest.split_once(*end)?.0.to_owned()))
    });
    targets.filter(|target| !target.contains("://")).collect()
}

/// As GitHub names a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|letter| letter.is_alphanumeric() || "-_".contains(*letter)).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has_heading = || prose(&target).lines().any(|line| line.starts_with('#') && anchor(line) == wanted);
    target.exists() && (wanted.is_empty() || has_heading())
}

#[test]
fn every_relative_link_and_anchor_resolves() {
    let readmes = entries("plugins/examples").chain([root().to_owned()]).map(|folder| folder.join("README.md"));
    let mut broken = Vec::new();
    for page in readmes.chain(docs()).chain([root().join("CHANGELOG.md")]) {
        let links = relative_links(&page).into_iter().filter(|link| !resolves(&page, link));
        broken.extend(links.map(|link| format!("{}: {link}", page.display())));
    }
    assert!(broken.is_empty(), "these links lead nowhere:\n{}", broken.join("\n"));
}

#[test]
fn the_readme_links_to_every_page() {
    let links = relative_links(&root().join("README.md"));
    let unlisted: Vec<_> = docs().filter(|page| !links.iter().any(|link| root().join(link) == *page)).collect();
    assert!(unlisted.is_empty(), "the README's table of pages lacks {unlisted:?}");
}
