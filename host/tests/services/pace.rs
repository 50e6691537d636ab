use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::time::Duration;
use tokio::time::Instant;

use tablehost_host::services::pace::*;

const MINUTE: Duration = Duration::from_secs(60);

#[test]
fn a_burst_goes_at_once_and_the_one_too_many_is_told_its_wait() {
    let (mut pace, now) = (Pace::new(30, MINUTE, Duration::ZERO), Instant::now());
    assert!((0..30).all(|_| pace.book(now, now) == Ok(now)));
    assert_eq!(pace.book(now + MINUTE / 4, now + MINUTE / 2), Err(MINUTE * 3 / 4));
    assert_eq!(pace.book(now + MINUTE / 2, now + MINUTE), Ok(now + MINUTE));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_pace_is_never_passed(gaps in prop::collection::vec(0..3_000_u64, 200), spacing in 0..2_500_u64) {
        let spacing = Duration::from_millis(spacing);
        let (mut pace, mut now, mut sent) = (Pace::new(30, MINUTE, spacing), Instant::now(), Vec::new());
        for gap in gaps {
            now += Duration::from_millis(gap);
            sent.extend(pace.book(now, now + Duration::from_secs(5)));
        }
        prop_assert!(sent.len() > 60);
        prop_assert!(sent.windows(31).all(|run| run[30] - run[0] >= MINUTE));
        prop_assert!(sent.windows(2).all(|pair| pair[1] - pair[0] >= spacing));
    }
}
