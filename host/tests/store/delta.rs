use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use tablehost_host::store::delta::*;

#[test]
fn two_small_changes_far_apart_take_little_room() {
    let filler: String = (0..400).map(|number| format!("\"key{number}\":null,")).collect();
    let (old, new) = (format!("{{\"hp\":10,{filler}\"at\":1}}"), format!("{{\"hp\":9,{filler}\"at\":2}}"));
    assert!(serde_json::to_string(&encode(&old, &new)).unwrap().len() < 60);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_old_value_comes_back_exactly(parts in prop::collection::vec(("[aé竜è]{0,80}", "[aéĩè]{0,3}", "[aéĩè]{0,3}"), 0..8)) {
        let old: String = parts.iter().flat_map(|(same, old, _)| [same.as_str(), old]).collect();
        let new: String = parts.iter().flat_map(|(same, _, new)| [same.as_str(), new]).collect();
        let stored = serde_json::to_string(&encode(&old, &new)).unwrap();
        prop_assert_eq!(decode(&serde_json::from_str::<Vec<Piece>>(&stored).unwrap(), &new), Some(old));
    }
}
