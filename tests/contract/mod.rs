//! One list of cases for the real store and for each SDK's test host, so that a plugin which passes its own tests behaves
//! the same when it is installed. This runs them on the real store, `test_host.rs` on the Rust SDK's test host, and
//! `plugins/sdk/python/tests/test_contract.py` on Python's.

mod cases;

use std::sync::OnceLock;

use tablehost_harness::apply;

use self::cases::{cases, check_case};
use crate::support::build_plugin;
use crate::venue::{Place, Venue, everywhere};

#[apply(everywhere)]
fn the_real_store_keeps_the_contract(place: Place) {
    static COMPONENT: OnceLock<String> = OnceLock::new();
    let component = COMPONENT.get_or_init(|| build_plugin("interpreter"));
    for (name, calls) in cases() {
        let mut venue = Venue::new(place, &[component]);
        check_case(&name, &calls, &mut |tool, arguments| venue.call(tool, arguments));
    }
}
