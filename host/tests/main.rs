//! Tests of the host's parts, one module each. The binary as a whole is tested from `tests/` at the root.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod catalog {
    mod arguments;
    mod manifest;
    mod schema;
    mod sites;
}
mod contract {
    mod reply;
}
mod hosting {
    mod cipher;
}
mod install {
    mod source;
}
mod links {
    mod address;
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
    mod reads;
    mod receipts;
    mod session;
    mod sqlite_schema;
    mod transactions;
}
mod table {
    mod quota;
}
mod web {
    mod origin;
}
