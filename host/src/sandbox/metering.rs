//! Measures the processor time of a hosted table's work, and keeps a guest that runs long out of other tables' way: from
//! its first interruption on, it runs at a low priority.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::LazyLock;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::runtime::{Builder, Handle, Runtime};

/// A usual call takes far less. One that is interrupted sooner was only kept waiting, by a busy machine.
const LONG_SLICE: Duration = Duration::from_millis(3);

thread_local! {
    static WAS_INTERRUPTED: Cell<bool> = const { Cell::new(false) };
}

/// Only for its queue of blocking threads, in which long guests take turns, a tick each.
static SLOW: LazyLock<Runtime> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let mut builder = Builder::new_current_thread();
    builder.max_blocking_threads(threads).thread_name("slow").on_thread_start(lower_priority);
    builder.build().expect("a runtime without drivers needs nothing of the system")
});

struct Slice<T> {
    outcome: Poll<T>,
    was_interrupted: bool,
    spent: Duration,
}

pub fn note_interruption() {
    WAS_INTERRUPTED.set(true);
}

/// Runs `work`, and tells `charge` of all the time that it runs for.
pub async fn run_metered<T: Send + 'static>(mut work: BoxFuture<'static, T>, charge: impl Fn(Duration)) -> T {
    loop {
        let here = poll_fn(|context| {
            let slice = run_slice(work.as_mut(), context);
            charge(slice.spent);
            if slice.was_interrupted && slice.spent > LONG_SLICE {
                Poll::Ready(slice.outcome)
            } else {
                slice.outcome.map(Poll::Ready)
            }
        });
        let (mut outcome, mut is_running) = (here.await, true);
        // Once it waits for something, it comes back, and is given a waker that works.
        while outcome.is_pending() && is_running {
            let (home, span) = (Handle::current(), tracing::Span::current());
            let ran = SLOW.spawn_blocking(move || {
                let _within = (home.enter(), span.enter());
                (run_slice(work.as_mut(), &mut Context::from_waker(Waker::noop())), work)
            });
            let slice;
            (slice, work) = ran.await.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
            charge(slice.spent);
            (outcome, is_running) = (slice.outcome, slice.was_interrupted);
        }
        if let Poll::Ready(value) = outcome {
            return value;
        }
    }
}

fn run_slice<T>(work: Pin<&mut (dyn Future<Output = T> + Send)>, context: &mut Context<'_>) -> Slice<T> {
    let started = processor_time();
    WAS_INTERRUPTED.set(false);
    let outcome = work.poll(context);
    Slice { outcome, was_interrupted: WAS_INTERRUPTED.take(), spent: processor_time().saturating_sub(started) }
}

/// The processor time that this thread has used.
#[cfg(unix)]
fn processor_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn processor_time() -> Duration {
    static START: LazyLock<std::time::Instant> = LazyLock::new(std::time::Instant::now);
    START.elapsed()
}

/// On a busy host it leaves such a thread a tenth of a core. Only Linux has a priority for each thread.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}
