//! Write a tablehost plugin. A tool is one typed function; its schema and the manifest come from its signature and
//! doc comments.
//!
//! ```
//! use tablehost_sdk::prelude::*;
//!
//! /// Give a player luck points, or take some away.
//! #[tool]
//! fn change_luck(
//!     player: Name,
//!     /// Negative to spend.
//!     #[arg(min = -10, max = 10, default = 1)]
//!     amount: i64,
//! ) -> Result<Answer> {
//!     let key = format!("luck/{}", names::fold(&player));
//!     let luck = store::get(&key)?.unwrap_or(0) + amount;
//!     ensure!(luck >= 0, "{player} has only {} luck.", luck - amount);
//!     store::put(&key, &luck)?;
//!     Ok(Answer::new(format!("{player} has {luck} luck.")).with("luck", luck))
//! }
//!
//! const TOOLSET: Toolset = Toolset::new("luck", "1.0.0").with_store().tools(&[tools![change_luck]]);
//! tablehost_sdk::export!(TOOLSET);
//!
//! // The same code runs natively, with no WebAssembly.
//! # fn main() -> Result<()> {
//! let mut host = tablehost_sdk::testing::TestHost::new(&TOOLSET);
//! assert_eq!(host.call("change_luck", json!({"player": "Mira", "amount": 3}))?.field("luck"), 3);
//! assert!(host.call("change_luck", json!({"player": "mira", "amount": -4})).is_err());
//! # Ok(()) }
//! ```
//!
//! Every call runs in a fresh instance, so a `static` remembers nothing. Keep state in the [`store`].

mod action;
mod answer;
pub mod blobs;
mod context;
pub mod dice;
mod error;
pub mod events;
pub mod files;
pub mod follow;
mod host;
pub mod links;
pub mod names;
mod notes;
pub mod pages;
mod resource;
pub mod rest;
mod schema;
mod service;
pub mod store;
#[cfg(not(target_family = "wasm"))]
pub mod testing;
mod text;
mod tool;
mod toolset;

pub use action::Action;
pub use answer::Answer;
pub use context::{Context, Moment, context, random_below};
pub use error::{Error, ErrorKind, Result};
pub use notes::{scratch, session};
pub use resource::{Prompt, Skill, Widget};
pub use service::{KeepAfter, Pace, Service};
pub use text::{Line, Name, NameOrEmpty};
pub use tool::{Arguments, Handler, Parameter, State, Tool};
pub use toolset::{Format, Toolset};

/// Makes a function a tool. Its name is the tool's, and its doc comment the description.
///
/// - Each parameter is an argument, described by its own doc comment. Its type is anything with `Deserialize` and
///   `JsonSchema`. An `Option` may be left out, and so may a `bool`, which is then false.
/// - `#[arg(min = 1, max = 20, default = 1)]` bounds a number, a text's length or a list's, and gives a default as a
///   JSON literal. What has no bound of its own gets a generous one.
/// - A parameter that is a reference is no argument but a [`State`], opened for the call.
/// - It returns `Result<Answer>` or `Result<String>`. After an error nothing that it stored is kept.
/// - `#[tool(read_only, destructive, idempotent, open_world, also_read_only, imports, presets("a", "b"))]`: see the methods of
///   [`Tool`] with those names.
pub use tablehost_sdk_macros::tool;

/// Makes a function an action, which a page or a widget sends back. It is written as a [`tool`](macro@tool) is.
///
/// - `#[action(table, player, gm)]` names the audiences that may send it. A widget's audience is `gm`.
/// - [`Context::audience`] and [`Context::seat`] say who sent it.
/// - The page gets the answer's fields, with its text as `result`, or else the refusal's text as it is. Both must hold
///   only what that audience may know.
///
/// ```
/// use tablehost_sdk::prelude::*;
/// use tablehost_sdk::{action, actions};
///
/// /// Tell the game master something.
/// #[action(player)]
/// fn say(text: Line) -> Result<String> {
///     store::put(&format!("said/{}", context().seat().unwrap_or_default()), &text)?;
///     Ok("Sent.".to_owned())
/// }
///
/// const TOOLSET: Toolset = Toolset::new("notes", "1.0.0").with_store().actions(&[actions![say]]);
/// ```
pub use tablehost_sdk_macros::action;

#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use host::wasm;

/// What nearly every file of a plugin uses.
pub mod prelude {
    pub use serde_json::json;

    pub use crate::{Answer, Error, Line, Name, NameOrEmpty, Result, Tool, Toolset};
    pub use crate::{context, dice, ensure, names, refuse, store, tool, tools};
}
