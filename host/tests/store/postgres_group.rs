use futures_util::future::join_all;
use std::time::Duration;
use tokio::time::timeout;

use tablehost_host::store::postgres::group::*;

#[tokio::test]
async fn each_job_gets_its_own_outcome_and_a_stuck_group_holds_up_no_other() {
    let send = async |jobs: Vec<usize>| {
        if jobs == [usize::MAX] {
            std::future::pending::<()>().await;
        }
        Ok(jobs.iter().map(|job| Ok((*job, jobs.len()))).collect())
    };
    let queue = Queue::default();
    assert!(timeout(Duration::from_millis(1), queue.submit(usize::MAX, send)).await.is_err());
    let outcomes = join_all((0..=MAX_JOBS).map(|job| queue.submit(job, send))).await;
    let outcomes: Vec<_> = outcomes.into_iter().map(Result::unwrap).collect();
    assert!(outcomes.iter().map(|(job, _)| *job).eq(0..=MAX_JOBS));
    assert!(outcomes.iter().all(|(_, size)| *size <= MAX_JOBS) && outcomes[0].1 > 1);
}
