//! Writes each bundled plugin's `manifest.json` and the tool reference, for `make manifests`. The host embeds the
//! manifests, so that listing tools needs no compiling.

mod reference;

use std::path::{Path, PathBuf};

use tablehost_sdk::Toolset;

/// The plugins that share a guide and a page of the reference.
struct Family {
    title: &'static str,
    /// Its pages are `docs/play/<page>.md` and `docs/reference/<page>-tools.md`.
    page: &'static str,
    /// Each with its folder in `plugins/`.
    plugins: &'static [(&'static str, Toolset)],
}

const BUNDLED: &[Family] = &[
    Family { title: "5e", page: "dnd5e", plugins: &[("dnd5e", dnd5e::TOOLSET)] },
    Family {
        title: "CozyVTT",
        page: "cozyvtt",
        plugins: &[
            ("cozyvtt/play", play::TOOLSET),
            ("cozyvtt/combat", combat::TOOLSET),
            ("cozyvtt/documents", documents::TOOLSET),
            ("cozyvtt/saved-rolls", saved_rolls::TOOLSET),
            ("cozyvtt/roster", roster::TOOLSET),
            ("cozyvtt/referee", referee::TOOLSET),
        ],
    },
    Family { title: "Steward", page: "steward", plugins: &[("steward", steward::TOOLSET)] },
];

fn main() -> std::io::Result<()> {
    files().into_iter().try_for_each(|(path, content)| std::fs::write(path, content))
}

fn files() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut files = Vec::new();
    for Family { title, page, plugins } in BUNDLED {
        let manifests: Vec<_> = plugins.iter().map(|(_, toolset)| toolset.manifest()).collect();
        for ((folder, _), manifest) in plugins.iter().zip(&manifests) {
            files.push((root.join(format!("plugins/{folder}/manifest.json")), format!("{manifest:#}\n")));
        }
        let reference = reference::page(title, &format!("../play/{page}.md"), &manifests);
        files.push((root.join(format!("docs/reference/{page}-tools.md")), reference));
    }
    files
}

#[test]
fn the_committed_manifests_and_tool_reference_are_what_the_plugins_describe() {
    for (path, content) in files() {
        let committed = std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        assert!(committed == content, "{} is stale: run `make manifests`", path.display());
    }
}
