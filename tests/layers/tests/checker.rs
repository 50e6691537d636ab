//! The checker itself, on small invented crates.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail as the test does")]

use tablehost_layers::Layer::{Independent, Peers};
use tablehost_layers::{Crate, Layer, check_layers, check_only_user, check_unsafe_only_in};

const ROOT: &str = "mod high; mod low; pub use high::{Thing, Other as Renamed}; pub use low::Own; use std::fmt::Write;
    const NAME: &str = \"\";";
const HIGH: &str = "use crate::low::inner::Part; #[macro_export] macro_rules! shout { () => {} }";

fn faults(files: &[(&str, &str)], layers: &[Layer]) -> Vec<String> {
    check_layers(&Crate::of_texts(files).unwrap(), layers)
}

/// The faults of a crate that has this code in a module inside its lower layer.
fn faults_below(code: &str) -> Vec<String> {
    let files = [("lib.rs", ROOT), ("high.rs", HIGH), ("low/mod.rs", "mod inner;"), ("low/inner.rs", code)];
    faults(&files, &[Peers(&["high"]), Peers(&["low"])])
}

#[test]
fn a_path_that_points_up_is_found_however_it_is_written() {
    for (code, path) in [
        ("use crate::high::Thing;", "crate::high::Thing"),
        ("use crate::{low::Own, high::{self}};", "crate::high"),
        ("pub use crate::high::*;", "crate::high::*"),
        ("use crate::high as other;", "crate::high"),
        ("use super::super::high::Thing;", "super::super::high::Thing"),
        ("mod deeper { use super::super::super::high; }", "super::super::super::high"),
        ("fn f() { use crate::high::g; }", "crate::high::g"),
        ("fn f() { crate::high::g(); }", "crate::high::g"),
        ("struct S(Vec<crate::high::Thing>);", "crate::high::Thing"),
        ("impl crate::high::Trait for u8 {}", "crate::high::Trait"),
        ("use crate::Thing;", "crate::Thing"),
        ("fn f() { crate::Renamed::new(); }", "crate::Renamed::new"),
        ("fn f() { json!({\"key\": [crate::high::g(1)]}); }", "crate::high::g"),
        ("fn f() { vec![crate::high::g::<u8>()]; }", "crate::high::g"),
        ("m! { field: crate::high::Thing }", "crate::high::Thing"),
        ("m! { use crate::{low::Own, high::Thing}; }", "crate::high::Thing"),
        ("macro_rules! m { () => { $crate::high::g() } }", "crate::high::g"),
        ("fn f() { shout!(); }", "shout"),
        ("fn f() { vec![shout!()]; }", "shout"),
        ("use crate::shout;", "crate::shout"),
        ("#[derive(crate::high::Derive)] struct S;", "crate::high::Derive"),
        ("struct S(#[serde(with = \"crate::high::format\")] u8);", "crate::high::format"),
        ("#[cfg(not(test))] use crate::high::Thing;", "crate::high::Thing"),
    ] {
        let expected = format!("low/inner.rs:2: `{path}` points up, from low to high");
        assert_eq!(faults_below(&format!("\n{code}")), [expected], "{code}");
    }
}

#[test]
fn what_the_root_defines_is_above_every_layer() {
    for (code, path) in [
        ("use crate::NAME;", "crate::NAME"),
        ("use super::super::*;", "super::super::*"),
        ("use crate as root;", "crate"),
    ] {
        assert_eq!(faults_below(code), [format!("low/inner.rs:1: `{path}` points up, from low to lib.rs")]);
    }
}

#[test]
fn what_imports_nothing_from_above_is_no_fault() {
    for code in [
        "use super::high::Thing;",
        "use crate::{Own, Write, low::Other};",
        "use another_crate::high::Thing;",
        "/// See [`crate::high`].\nconst TEXT: &str = \"crate::high\"; // crate::high",
        "pub(in crate::low) struct S; m! { pub(crate) struct T; }",
        "macro_rules! shout { () => {} } fn f() { shout!(); }",
        "#[cfg(test)] mod tests { use crate::high::Thing; }",
        "#[cfg(test)] use crate::high::Thing;",
    ] {
        assert_eq!(faults_below(code), [""; 0], "{code}");
    }
}

#[test]
fn peers_may_use_each_other_until_that_closes_a_cycle() {
    let with_c = |code: &str| {
        let root = "mod a { use crate::b; } mod b { use crate::c; } mod c; mod d { use crate::a; }";
        faults(&[("lib.rs", root), ("c.rs", code)], &[Peers(&["a", "b", "c", "d"])])
    };
    assert_eq!(with_c(""), [""; 0]);
    assert_eq!(
        with_c("use super::a::Thing;"),
        [
            "lib.rs:1: `crate::b` closes the cycle a -> b -> c -> a",
            "lib.rs:1: `crate::c` closes the cycle b -> c -> a -> b",
            "c.rs:1: `super::a::Thing` closes the cycle c -> a -> b -> c",
        ]
    );
}

#[test]
fn independent_modules_may_not_use_each_other() {
    let found = faults(&[("lib.rs", "mod a { use crate::b; } mod b {}")], &[Independent(&["a", "b"])]);
    assert_eq!(found, ["lib.rs:1: `crate::b` joins a to b, which must stay apart"]);
}

#[test]
fn the_layers_list_every_module_once_and_no_other() {
    let root = "mod a {} mod b {} #[cfg(test)] mod tests {}";
    assert_eq!(
        faults(&[("lib.rs", root)], &[Peers(&["a"]), Peers(&["a", "gone"])]),
        [
            "lib.rs: the module a is listed more than once",
            "lib.rs: the module b is in no layer",
            "lib.rs: there is no module gone, which the layers list",
        ]
    );
}

#[test]
fn a_module_is_read_from_the_file_that_its_attribute_names() {
    let files = [("lib.rs", "mod a {} #[path = \"x/y.rs\"] mod b;"), ("x/y.rs", "mod z;"), ("x/z.rs", "use crate::a;")];
    assert_eq!(faults(&files, &[Peers(&["a"]), Peers(&["b"])]), ["x/z.rs:1: `crate::a` points up, from b to a"]);
}

#[test]
fn a_missing_or_broken_file_is_an_error() {
    assert_eq!(Crate::of_texts(&[("lib.rs", "mod a;")]).err().unwrap(), "a.rs cannot be read");
    assert!(Crate::of_texts(&[("lib.rs", "mod a;"), ("a.rs", "fn")]).err().unwrap().starts_with("a.rs: "));
}

#[test]
fn a_dependency_is_named_only_by_its_module() {
    let with_web = |code: &str| {
        let files = [("lib.rs", "mod store { mod inner { use driver::Row; } } mod web;"), ("web.rs", code)];
        check_only_user(&Crate::of_texts(&files).unwrap(), "store", &["driver"])
    };
    assert_eq!(with_web("fn f(driver: u8) { g(driver, \"driver::Row\", other::driver::Row); }"), [""; 0]);
    for (code, path) in [
        ("use driver as other;", "driver"),
        ("extern crate driver;", "driver"),
        ("fn f(_: ::driver::Row) {}", "driver::Row"),
        ("fn f() { driver::params![1]; }", "driver::params"),
        ("fn f() { matches!(e, driver::Error::Busy); }", "driver::Error::Busy"),
        ("#[cfg(test)] mod tests { use driver::Row; }", "driver::Row"),
    ] {
        assert_eq!(with_web(code), [format!("web.rs:1: `{path}` names driver, which only store may")]);
    }
}

#[test]
fn unsafe_is_found_as_code_and_not_as_prose() {
    let with_b = |code: &str| {
        let files = [("lib.rs", "mod a; mod b;"), ("a.rs", "fn f() { unsafe { g() } }"), ("b.rs", code)];
        check_unsafe_only_in(&Crate::of_texts(&files).unwrap(), "a.rs")
    };
    assert_eq!(with_b("#![deny(unsafe_code)]\n/// Not unsafe.\nconst POLICY: &str = \"unsafe-inline\";"), [""; 0]);
    for code in ["fn f() { unsafe { g() } }", "unsafe impl Send for S {}", "m! { unsafe fn f() {} }"] {
        assert_eq!(with_b(code), ["b.rs:1: `unsafe` belongs only in a.rs"], "{code}");
    }
}
