//! What one run of a guest may use, and the count of what it has.

use std::time::Duration;

use wasmtime::{ResourceLimiter, UpdateDeadline};

use super::waits::Waits;

/// How often a running guest is interrupted, so that other calls are answered meanwhile.
pub const TICK: Duration = Duration::from_millis(10);
/// The first tick may come at once. With two, a usual call is never interrupted.
pub const FIRST_SLICE_TICKS: u64 = 2;
/// A Python component has some thirty core instances, three tables and one memory.
pub const MAX_CORE_INSTANCES: u32 = 100;
pub const MAX_TABLES: u32 = 8;
pub const MAX_MEMORIES: u32 = 2;
pub const MAX_TABLE_ELEMENTS: usize = 50_000;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time spent running, counted in ticks.
    guest_time: Duration,
    /// On the clock: without its waits for a service, and with them.
    pub own_time: Duration,
    pub wall_clock: Duration,
    /// Of all its memories together.
    pub memory_bytes: usize,
    /// What the guest may hand the host in one import call or result.
    pub crossing_bytes: usize,
    /// What one call may buffer for its commit.
    pub written_bytes: usize,
}

impl Limits {
    /// A tool takes under a millisecond. One that is stuck holds up its plugin's other calls for this long.
    pub const TOOL: Self = Self {
        guest_time: Duration::from_secs(2),
        own_time: Duration::from_secs(5),
        wall_clock: Duration::from_secs(5),
        memory_bytes: 128 << 20,
        crossing_bytes: 16 << 20,
        written_bytes: 32 << 20,
    };

    /// A view is made after each change, and its plugin's other views wait for it.
    pub const VIEW: Self =
        Self { guest_time: Duration::from_secs(1), wall_clock: Duration::from_secs(3), ..Self::TOOL };

    /// For imports, exports and the `prepare` tool, which handle whole campaigns.
    pub const TRANSFER: Self = Self {
        guest_time: Duration::from_secs(30),
        own_time: Duration::from_secs(40),
        wall_clock: Duration::from_secs(40),
        memory_bytes: 1 << 30,
        crossing_bytes: 256 << 20,
        written_bytes: 512 << 20,
    };

    /// For a tool with a service, which may wait for it as long as its call has `left`.
    pub fn waiting(left: Duration) -> Self {
        Self { wall_clock: left, ..Self::TOOL }
    }

    /// A table's limit may not pass what a slot of the pool holds.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory_bytes: bytes.min(Self::TRANSFER.memory_bytes), ..self }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Exceeded {
    #[error("it ran past its time limit of {} s", .0.as_secs())]
    GuestTime(Duration),
    #[error("it gave no answer in its time limit of {} s", .0.as_secs())]
    WallClock(Duration),
    #[error("it passed its memory limit of {} MiB", .0 >> 20)]
    Memory(usize),
    #[error("it passed the limit of {MAX_TABLE_ELEMENTS} table elements")]
    Table,
}

pub struct Budget {
    pub waits: Waits,
    limits: Limits,
    time_used: Duration,
    memory_used: usize,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self { waits: Waits::default(), limits: *limits, time_used: TICK, memory_used: 0 }
    }

    pub fn tick(&mut self) -> wasmtime::Result<UpdateDeadline> {
        // A tick that passed while it waited for a service was not spent running.
        if !self.waits.take_recent() {
            self.time_used += TICK;
            super::metering::note_interruption();
        }
        if self.time_used > self.limits.guest_time {
            return Err(Exceeded::GuestTime(self.limits.guest_time).into());
        }
        Ok(UpdateDeadline::YieldCustom(1, Box::pin(tokio::task::yield_now())))
    }
}

/// A guest that asks for too much is stopped there, so that the answer can name the limit.
impl ResourceLimiter for Budget {
    fn memory_growing(&mut self, current: usize, desired: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        self.memory_used = self.memory_used.saturating_add(desired.saturating_sub(current));
        let limit = self.limits.memory_bytes;
        if self.memory_used > limit { Err(Exceeded::Memory(limit).into()) } else { Ok(true) }
    }

    fn table_growing(&mut self, _: usize, desired: usize, _: Option<usize>) -> wasmtime::Result<bool> {
        if desired > MAX_TABLE_ELEMENTS { Err(Exceeded::Table.into()) } else { Ok(true) }
    }

    fn instances(&self) -> usize {
        MAX_CORE_INSTANCES as usize
    }

    fn tables(&self) -> usize {
        MAX_TABLES as usize
    }

    fn memories(&self) -> usize {
        MAX_MEMORIES as usize
    }
}
