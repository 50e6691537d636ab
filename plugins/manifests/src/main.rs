//! Writes each bundled plugin's `manifest.json`, for `make manifests`. The host embeds those files, so that listing
//! tools needs no compiling.

use std::path::{Path, PathBuf};

use tablehost_sdk::Toolset;

const BUNDLED: &[(&str, Toolset)] = &[
    ("dnd5e", dnd5e::TOOLSET),
    ("play", play::TOOLSET),
    ("combat", combat::TOOLSET),
    ("documents", documents::TOOLSET),
    ("saved-rolls", saved_rolls::TOOLSET),
    ("roster", roster::TOOLSET),
    ("steward", steward::TOOLSET),
];

fn main() -> std::io::Result<()> {
    files().try_for_each(|(path, content)| std::fs::write(path, content))
}

fn files() -> impl Iterator<Item = (PathBuf, String)> {
    let plugins = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let file = move |(folder, toolset): &(&str, Toolset)| {
        (plugins.join(folder).join("manifest.json"), format!("{:#}\n", toolset.manifest()))
    };
    BUNDLED.iter().map(file)
}

#[test]
fn every_committed_manifest_is_what_its_plugin_describes() {
    for (path, content) in files() {
        let committed = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        assert!(committed == content, "{} is stale: run `make manifests`", path.display());
    }
}
