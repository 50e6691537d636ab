//! Builds the bundled plugins for WebAssembly, and writes the lists of what the binary embeds.

mod scaffolds;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use sha2::{Digest, Sha256};

/// Folders under `plugins/`. Each is the package `tablehost-<last part>`, whose library is named like that part.
/// An import goes to the first that recognises the file, and Steward's test is stricter than 5e's.
const BUNDLED: &[&str] = &[
    "steward",
    "dnd5e",
    "cozyvtt/play",
    "cozyvtt/combat",
    "cozyvtt/documents",
    "cozyvtt/saved-rolls",
    "cozyvtt/roster",
    "cozyvtt/referee",
];
/// The plugin whose pages keep the short routes that dndkit had.
const ROOT_PAGES: &str = "dnd5e";
/// What they are built from.
const SOURCES: &[&str] =
    &["Cargo.toml", "Cargo.lock", "wit", "plugins/cozyvtt", "plugins/dnd5e", "plugins/sdk/rust", "plugins/steward"];
const TARGET: &str = "wasm32-wasip2";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // The outer cargo locks its own folder, and one under OUT_DIR would be rebuilt for each profile.
    let target_dir = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target folder")?.join("plugins");

    for path in SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(path).display());
    }
    build_plugins(&root, &target_dir)?;

    let mut list = String::from("&[");
    for folder in BUNDLED {
        let name = name_of(folder);
        let manifest = root.join("plugins").join(folder).join("manifest.json");
        let component = target_dir.join(TARGET).join("plugin").join(name.replace('-', "_")).with_extension("wasm");
        let bytes = fs::read(component)?;
        let embedded = out.join(name).with_extension("wasm");
        fs::write(&embedded, &bytes)?;
        let digest = format!("{:x}", Sha256::digest(&bytes));
        let has_root_pages = name == ROOT_PAGES;
        list += &format!(
            "Bundled {{ manifest: include_str!({manifest:?}), component: include_bytes!({embedded:?}), digest: {digest:?}, has_root_pages: {has_root_pages} }},"
        );
    }
    fs::write(out.join("scaffolds.rs"), scaffolds::list(&root)?)?;
    Ok(fs::write(out.join("bundled.rs"), list + "]")?)
}

fn name_of(folder: &str) -> &str {
    folder.rsplit_once('/').map_or(folder, |(_, name)| name)
}

fn build_plugins(root: &Path, target_dir: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let libraries = Command::new(env::var("RUSTC")?).args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if !Path::new(String::from_utf8(libraries.stdout)?.trim()).exists() {
        return Err(format!("the plugins need Rust's WebAssembly target. Run: rustup target add {TARGET}").into());
    }
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(root).args(["build", "--profile", "plugin", "--target", TARGET, "--target-dir"]).arg(target_dir);
    cargo.args(BUNDLED.iter().map(|folder| format!("--package=tablehost-{}", name_of(folder))));
    // These are for the host's target, or would run clippy on the plugins a second time.
    for variable in ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS"] {
        cargo.env_remove(variable);
    }
    if cargo.status()?.success() { Ok(()) } else { Err("the plugins did not build".into()) }
}
