//! Tests of the host's parts, one module each. The binary as a whole is tested from `tests/` at the root.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod arguments;
mod catalog {
    mod manifest;
    mod schema;
}
mod hosting {
    mod sealing;
    mod server_door;
}
mod install {
    mod source;
}
mod json;
mod pages {
    mod address;
    mod host_names;
}
mod services {
    mod address;
    mod buffer;
    mod grant;
    mod pace;
    mod policy;
    mod socketio_frame;
}
mod store {
    mod delta;
    mod fixture;
    mod postgres_address;
    mod postgres_group;
    mod presumed;
    mod receipts;
    mod sqlite_schema;
    mod transactions;
}
mod table {
    mod session;
    mod share;
}
