use std::time::{Duration, Instant};
use tablehost_host::table::quota::*;

#[test]
fn a_bucket_fills_by_its_size_each_minute_and_no_further() {
    let (bucket, start) = (Bucket::new(6), Instant::now());
    for (second, taken) in [(0, 6), (5, 0), (11, 1), (1_000, 6)] {
        let now = start + Duration::from_secs(second);
        assert_eq!(std::iter::from_fn(|| bucket.take_at(1.0, now).ok()).count(), taken, "at {second} s");
    }
    assert_eq!(bucket.take_at(1.0, start + Duration::from_secs(1_000)).unwrap_err().as_secs_f64().round(), 10.0);
}
