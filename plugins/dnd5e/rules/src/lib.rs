pub mod amount;
pub mod content;
pub mod serial;
pub mod terms;
