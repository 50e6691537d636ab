//! Keeps compiled components between runs. Loading one runs it as native code, so a file is loaded only from a folder
//! that no other user can write to, and only if it still has the digest that it was written with.

#![allow(unsafe_code, reason = "wasmtime cannot verify native code; each use says why these bytes are its own")]

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use sha2::{Digest, Sha256};
use wasmtime::component::Component;

use super::engine::Engine;
use crate::util::disk::{create_private_folder, newest_first};

const EXTENSION: &str = "cwasm";
const UNFINISHED: &str = "unfinished";
/// Room for every plugin of a few releases. One in Rust takes about 4 MB, and one in Python 32.
const MAX_BYTES: u64 = 512 << 20;
/// For another process that is compiling the same component. After that it counts as stuck.
const MAX_WAIT: Duration = Duration::from_secs(45);
const CLAIM_RETRY: Duration = Duration::from_millis(10);
/// An unfinished file of this age is one that a killed process left.
const ABANDONED_AFTER: Duration = Duration::from_secs(3_600);

/// A folder of files named `<key>-<digest of the content>.cwasm`.
pub struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    pub fn new(folder: Option<PathBuf>) -> Self {
        let usable = |folder: &PathBuf| match create_private_folder(folder).and_then(|()| check_private(folder)) {
            Ok(()) => true,
            Err(error) => {
                tracing::warn!("Plugins are compiled at each start, as {} cannot be used: {error}.", folder.display());
                false
            }
        };
        Self { folder: folder.filter(usable) }
    }

    pub fn load(&self, engine: &Engine, digest: &str, compile: impl FnOnce() -> Result<Vec<u8>>) -> Result<Component> {
        let mut settings = DefaultHasher::new();
        engine.wasmtime.precompile_compatibility_hash().hash(&mut settings);
        let key = format!("{:.32x}", Sha256::digest(format!("{digest} {}", settings.finish())));
        if let Some(component) = self.find(engine, &key) {
            return Ok(component);
        }
        // Two servers often start together. One compiles, and the other takes its result.
        let _claim = self.folder.as_ref().and_then(|folder| Claim::wait_for(folder, &key));
        if let Some(component) = self.find(engine, &key) {
            return Ok(component);
        }
        let native = compile()?;
        if let Some(Err(error)) = self.folder.as_ref().map(|folder| keep(folder, &key, &native)) {
            tracing::warn!("Compiled code could not be cached: {error}.");
        }
        // From the file it is mapped as needed, and shared with other processes.
        if let Some(component) = self.find(engine, &key) {
            return Ok(component);
        }
        // SAFETY: the bytes have just come through a pipe from this program's own compiler.
        Ok(unsafe { Component::deserialize(&engine.wasmtime, native) }?)
    }

    fn find(&self, engine: &Engine, key: &str) -> Option<Component> {
        newest_first(self.folder.as_ref()?, EXTENSION).into_iter().find_map(|(path, _)| {
            let expected = path.file_stem()?.to_str()?.strip_prefix(key)?.strip_prefix('-')?;
            check_private(&path).ok()?;
            let mut digest = Sha256::new();
            io::copy(&mut io::BufReader::with_capacity(64 << 10, File::open(&path).ok()?), &mut digest).ok()?;
            if format!("{:x}", digest.finalize()) != expected {
                tracing::warn!("{} is damaged, and will be compiled again.", path.display());
                return None;
            }
            // SAFETY: only this user can have written the file, it is whole, and `keep` never changes one in place.
            unsafe { Component::deserialize_file(&engine.wasmtime, &path) }.ok()
        })
    }
}

/// The right to compile one component, which ends with its process.
struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    fn wait_for(folder: &Path, key: &str) -> Option<Self> {
        let (path, started) = (folder.join(key).with_extension("lock"), Instant::now());
        let file = File::options().create(true).truncate(false).write(true).open(&path).ok()?;
        loop {
            match file.try_lock() {
                Ok(()) => return Some(Self { path, _locked: file }),
                Err(TryLockError::WouldBlock) if started.elapsed() < MAX_WAIT => std::thread::sleep(CLAIM_RETRY),
                Err(_) => return None,
            }
        }
    }
}

impl Drop for Claim {
    /// Whoever comes later finds the compiled code. At worst two compile at once, which is only slower.
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

fn keep(folder: &Path, key: &str, native: &[u8]) -> io::Result<()> {
    let mut file = tempfile::Builder::new().suffix(&format!(".{UNFINISHED}")).tempfile_in(folder)?;
    file.write_all(native)?;
    file.persist(folder.join(format!("{key}-{:x}.{EXTENSION}", Sha256::digest(native))))?;

    let abandoned = newest_first(folder, UNFINISHED)
        .into_iter()
        .filter(|(_, modified)| modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER));
    let mut bytes = 0;
    let oldest = newest_first(folder, EXTENSION).into_iter().skip(1).skip_while(|(path, _)| {
        bytes += path.metadata().map_or(0, |metadata| metadata.len());
        bytes <= MAX_BYTES
    });
    for (path, _) in oldest.chain(abandoned) {
        // Another process may have removed it first or, on Windows, have it mapped.
        fs::remove_file(path).ok();
    }
    Ok(())
}

#[cfg(unix)]
fn check_private(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;

    let metadata = path.metadata()?;

    if metadata.uid() == rustix::process::geteuid().as_raw() && metadata.mode() & 0o022 == 0 {
        Ok(())
    } else {
        Err(io::Error::other("other users can write to it"))
    }
}

/// On Windows the user's profile is private by its access list.
#[cfg(not(unix))]
fn check_private(_: &Path) -> io::Result<()> {
    Ok(())
}
