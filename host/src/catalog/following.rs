//! What a plugin publishes for others to follow, and what it follows itself.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::manifest::is_name;
use super::{Manifest, Tool};
use crate::util::excerpt;

/// Of the views that a plugin publishes, and of the tools that a follower calls.
const MAX_NAMED: usize = 16;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Publishes {
    pub views: Vec<String>,
    /// Tools that only followers can call. They move to the manifest's own list when it is read.
    tools: Vec<Tool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Follows {
    pub plugin: String,
    pub view: String,
    /// The tools of that plugin which it may have called.
    #[serde(default)]
    pub calls: Vec<String>,
}

impl Manifest {
    /// The tools that a model can be offered.
    pub fn listed_tools(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter().filter(|tool| !tool.is_for_followers)
    }

    /// Whether it has all that the other asks of it. A follower cannot be followed, so no change goes round in a circle.
    pub(super) fn is_followed_by(&self, follower: &Self) -> bool {
        follower.follows.as_ref().is_some_and(|follows| {
            follows.plugin == self.name
                && self.follows.is_none()
                && self.publishes.views.contains(&follows.view)
                && follows.calls.iter().all(|name| self.tools.iter().any(|tool| tool.name == *name))
        })
    }

    pub(super) fn add_published_tools(&mut self) {
        self.tools.extend(self.publishes.tools.drain(..).map(|tool| Tool { is_for_followers: true, ..tool }));
    }

    pub(super) fn check_following(&self) -> Result<()> {
        ensure!(self.publishes.views.len() <= MAX_NAMED, "it publishes over {MAX_NAMED} views");
        let followed = self.follows.iter().flat_map(|follows| [&follows.plugin, &follows.view]);
        for name in self.publishes.views.iter().chain(followed) {
            ensure!(is_name(name, b'-'), "\"{}\" is no name of a plugin or a view to follow", excerpt(name, 60));
        }
        if let Some(Follows { plugin, calls, .. }) = &self.follows {
            ensure!(*plugin != self.name, "it follows itself");
            let are_names = calls.len() <= MAX_NAMED && calls.iter().all(|name| is_name(name, b'_'));
            ensure!(are_names, "what it calls is not up to {MAX_NAMED} names of tools");
        }
        Ok(())
    }
}
