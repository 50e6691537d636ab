//! How wasmtime is set up, how many guests run at once, and the clock that interrupts them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Thread};

use tokio::sync::{Semaphore, SemaphorePermit};
use wasmtime::{Config, Enabled, PoolingAllocationConfig};

use super::limits::{self, Limits, TICK};

/// A slot's memory up to this size is wiped in place after a call, which is faster than faulting it in again.
const KEPT_RESIDENT_BYTES: usize = 4 << 20;
/// The clock stops after this many ticks with nothing running, so that an idle server never wakes.
const IDLE_TICKS: u32 = 100;

/// How many guests run at once. Further calls wait their turn.
#[derive(Clone, Copy)]
pub struct Capacity {
    /// With the memory limit, this bounds what guests can take in all.
    running: u32,
    /// Free slots that keep their memory, for the next call of the same plugin.
    warm: u32,
}

impl Capacity {
    /// Two silent services, with seven calls each, leave room for the rest.
    pub const ONE_TABLE: Self = Self { running: 16, warm: 2 };
    /// Most of them are waiting for the database or a service.
    pub const MANY_TABLES: Self = Self { running: 256, warm: 32 };
}

/// How guest memory is laid out. Code is compiled for one or the other.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// Reused slots of 4 GiB of address space each, which need no bounds checks.
    Pooled,
    /// For a process whose address space is limited, as by `ulimit -v`.
    Compact,
}

pub struct Engine {
    pub wasmtime: wasmtime::Engine,
    pub layout: Layout,
    slots: Arc<Semaphore>,
    /// Set by each call, and cleared by the clock.
    called: Arc<AtomicBool>,
    clock: Thread,
}

impl Engine {
    pub fn new(capacity: Capacity) -> anyhow::Result<Self> {
        let mut pooled = config(Layout::Pooled);
        let (wasmtime, layout) = match wasmtime::Engine::new(pooled.allocation_strategy(pool(capacity))) {
            Ok(engine) => (engine, Layout::Pooled),
            Err(error) => {
                tracing::debug!("There is no room for a pool of instances: {error:#}");
                (wasmtime::Engine::new(&config(Layout::Compact))?, Layout::Compact)
            }
        };
        let (slots, called) = (Arc::new(Semaphore::new(capacity.running as usize)), Arc::new(AtomicBool::new(false)));
        let clock = thread::Builder::new().name("clock".to_owned()).spawn({
            let (engine, slots, called) = (wasmtime.clone(), Arc::clone(&slots), Arc::clone(&called));
            move || keep_time(&engine, &slots, capacity, &called)
        })?;
        Ok(Self { wasmtime, layout, slots, called, clock: clock.thread().clone() })
    }

    /// Waits for a free slot, and makes sure that the clock runs while it is held.
    pub async fn admit(&self) -> SemaphorePermit<'_> {
        let slot = self.slots.acquire().await.expect("the semaphore is never closed");
        self.called.store(true, Ordering::Relaxed);
        self.clock.unpark();
        slot
    }
}

/// The settings that shape compiled code.
pub fn config(layout: Layout) -> Config {
    let mut config = Config::new();
    // A trap is reported by its cause and the guest's own message. Without these, the code is smaller and loads faster.
    config.epoch_interruption(true).wasm_backtrace_max_frames(None).generate_address_map(false);
    config.native_unwind_info(cfg!(windows));
    if layout == Layout::Compact {
        config.memory_reservation(0).memory_reservation_for_growth(16 << 20).memory_guard_size(64 << 10);
    }
    config
}

fn pool(Capacity { running, warm }: Capacity) -> PoolingAllocationConfig {
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(running).total_stacks(running);
    pool.max_core_instances_per_component(limits::MAX_CORE_INSTANCES);
    pool.total_core_instances(running * limits::MAX_CORE_INSTANCES);
    pool.max_memories_per_component(limits::MAX_MEMORIES).total_memories(running * limits::MAX_MEMORIES);
    pool.max_tables_per_component(limits::MAX_TABLES).total_tables(running * limits::MAX_TABLES);
    pool.table_elements(limits::MAX_TABLE_ELEMENTS).max_memory_size(Limits::TRANSFER.memory_bytes);
    pool.linear_memory_keep_resident(KEPT_RESIDENT_BYTES).table_keep_resident(64 << 10).pagemap_scan(Enabled::Auto);
    pool.max_unused_warm_slots(warm);
    pool
}

fn keep_time(engine: &wasmtime::Engine, slots: &Semaphore, capacity: Capacity, called: &AtomicBool) -> ! {
    loop {
        thread::park();
        let mut idle_ticks = 0;
        while idle_ticks < IDLE_TICKS {
            thread::sleep(TICK);
            engine.increment_epoch();
            let busy = called.swap(false, Ordering::Relaxed) || slots.available_permits() < capacity.running as usize;
            idle_ticks = if busy { 0 } else { idle_ticks + 1 };
        }
    }
}
