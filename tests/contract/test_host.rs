//! The contract's cases on the Rust SDK's test host. This is a test of the package `interpreter`, and needs no binary.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod cases;

use tablehost_sdk::testing::TestHost;

use self::cases::{cases, check_case};

#[test]
fn the_rust_test_host_keeps_the_contract() {
    for (name, calls) in cases() {
        let mut host = TestHost::new(&interpreter::TOOLSET);
        check_case(&name, &calls, &mut |tool, arguments| match host.call(tool, arguments) {
            Ok(answer) => Ok(answer.text().to_owned()),
            Err(error) => Err(error.to_string()),
        });
    }
}
