//! The files that `tablehost plugin new` writes: each language's template, with the WIT and the SDK under `vendor/`.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// The language, a file or folder of the repository, and where it goes in the new folder. The Rust crates keep their
/// places, since they find each other and the WIT by relative paths.
const PARTS: &[(&str, &str, &str)] = &[
    ("rust", "plugins/sdk/rust/template", ""),
    ("rust", "Cargo.lock", "Cargo.lock"),
    ("rust", "LICENSE", "vendor/LICENSE"),
    ("rust", "wit", "vendor/wit"),
    ("rust", "host/dice/Cargo.toml", "vendor/host/dice/Cargo.toml"),
    ("rust", "host/dice/src", "vendor/host/dice/src"),
    ("rust", "plugins/sdk/rust/Cargo.toml", "vendor/plugins/sdk/rust/Cargo.toml"),
    ("rust", "plugins/sdk/rust/src", "vendor/plugins/sdk/rust/src"),
    ("rust", "plugins/sdk/rust/macros", "vendor/plugins/sdk/rust/macros"),
    ("rust", "plugins/cozyvtt/library", "vendor/plugins/cozyvtt/library"),
    ("python", "plugins/sdk/python/template", ""),
    ("python", "LICENSE", "vendor/LICENSE"),
    ("python", "wit", "vendor/wit"),
    ("python", "plugins/sdk/python/tablehost", "vendor/tablehost"),
];

/// The Rust source of a list of `(language, path, text)`.
pub fn list(root: &Path) -> io::Result<String> {
    let mut list = format!("&[(\"rust\", \"vendor/Cargo.toml\", {:?}),", vendor_workspace(root)?);
    for (language, from, to) in PARTS {
        let from = root.join(from);
        println!("cargo::rerun-if-changed={}", from.display());
        for file in files_in(&from)? {
            let inside = file.strip_prefix(&from).unwrap_or(&file).iter().filter_map(|part| part.to_str());
            let path = [*to].into_iter().chain(inside).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("/");
            // A template's Cargo.toml has another name here, so that cargo does not take it for a package.
            list += &format!("({language:?}, {:?}, include_str!({file:?})),", path.trim_end_matches(".in"));
        }
    }
    Ok(list + "]")
}

/// Our own workspace's settings, which those crates inherit.
fn vendor_workspace(root: &Path) -> io::Result<String> {
    let ours = fs::read_to_string(root.join("Cargo.toml"))?;
    let shared = ours.find("[workspace.package]").zip(ours.find("[profile")).ok_or(io::ErrorKind::InvalidData)?;
    let members = r#"["host/dice", "plugins/sdk/rust", "plugins/sdk/rust/macros", "plugins/cozyvtt/library"]"#;
    Ok(format!("[workspace]\nresolver = \"3\"\nmembers = {members}\n\n{}\n", ours[shared.0..shared.1].trim_end()))
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let (name, path) = entry.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))?;
        // What Python's tools and editors leave behind.
        if name != "__pycache__" && (!name.starts_with('.') || name.starts_with(".gitignore")) {
            files.extend(files_in(&path)?);
        }
    }
    files.sort();
    Ok(files)
}
