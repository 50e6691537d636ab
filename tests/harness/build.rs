//! Looks for the programs that some tests need, so that those tests can be marked as ignored where they are missing.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=PATH");
    let mut on_path: Vec<PathBuf> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    on_path.retain(|folder| folder.is_absolute() && folder.is_dir());
    look_for("postgres", "initdb", &postgres_folders(), &on_path);
    look_for("registry", "docker-registry", &[], &on_path);
}

/// Sets `NAME_FOLDER` to the program's folder. If there is none, the variable is empty, and `cfg(skip_name)` is set
/// unless the environment has `REQUIRE_NAME`.
fn look_for(name: &str, program: &str, own_folders: &[PathBuf], on_path: &[PathBuf]) {
    let capitals = name.to_uppercase();
    println!("cargo::rustc-check-cfg=cfg(skip_{name})");
    if let Some(folder) = on_path.iter().chain(own_folders).find(|folder| folder.join(program).is_file()) {
        println!("cargo::rustc-env={capitals}_FOLDER={}", folder.display());
        println!("cargo::rerun-if-changed={}", folder.join(program).display());
        return;
    }
    println!("cargo::rustc-env={capitals}_FOLDER=");
    println!("cargo::rerun-if-env-changed=REQUIRE_{capitals}");
    if env::var_os(format!("REQUIRE_{capitals}")).is_none() {
        println!("cargo::rustc-cfg=skip_{name}");
    }
    // Installing the program changes one of these folders. Watching a missing file would rebuild the tests every time.
    for folder in on_path {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
}

/// Debian and some others keep the server's programs off the path.
fn postgres_folders() -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Ok(output) = Command::new("pg_config").arg("--bindir").output()
        && output.status.success()
    {
        folders.push(String::from_utf8_lossy(&output.stdout).trim().into());
    }
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    folders.extend(versions.map(|version| version.path().join("bin")));
    folders
}
