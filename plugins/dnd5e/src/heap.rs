//! The allocator. An instance lives for one call, so its first blocks are cut from an arena one after another, and only
//! the last of them is ever reused. A call that outgrows the arena goes on with the system's allocator.
//!
//! It is not the SDK's, since wasi-libc hands the lists that WASI gives it to its own `free`. This plugin asks for none.

#![allow(unsafe_code, reason = "an allocator deals in raw memory")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, UnsafeCell};
use std::mem::MaybeUninit;

/// Enough for a usual call, and the most that one can waste.
const ARENA_BYTES: usize = 256 << 10;
const ALIGN: usize = align_of::<u64>();

#[cfg(target_family = "wasm")]
const _: () = {
    // SAFETY: without atomics, WebAssembly has one thread.
    unsafe impl Sync for Heap {}

    #[global_allocator]
    static HEAP: Heap = Heap::new();
};

struct Heap {
    /// A multiple of `ALIGN`, and at most `ARENA_BYTES`.
    used: Cell<usize>,
    arena: UnsafeCell<MaybeUninit<[u64; ARENA_BYTES / size_of::<u64>()]>>,
}

impl Heap {
    const fn new() -> Self {
        Self { used: Cell::new(0), arena: UnsafeCell::new(MaybeUninit::uninit()) }
    }

    /// Where a block starts, if it is in the arena.
    fn offset(&self, block: *mut u8) -> Option<usize> {
        Some(block.addr().wrapping_sub(self.arena.get().addr())).filter(|offset| *offset < ARENA_BYTES)
    }

    fn is_last(&self, offset: usize, layout: Layout) -> bool {
        end(offset, layout.size()) == self.used.get()
    }

    /// Makes the arena's last block start at `offset`, if it fits.
    fn cut(&self, offset: usize, size: usize) -> bool {
        let fits = end(offset, size) <= ARENA_BYTES;
        if fits {
            self.used.set(end(offset, size));
        }
        fits
    }
}

/// A size is at most `isize::MAX`, so this cannot overflow.
fn end(offset: usize, size: usize) -> usize {
    offset.wrapping_add(size).wrapping_add(ALIGN - 1) & !(ALIGN - 1)
}

// Inlined, these would add a twelfth to the plugin, and save nothing.
// SAFETY: blocks of the arena lie below `used`, which falls only to the start of the last one, as that is given back.
// Every other block is the system's, and goes back to it with the layout that it came with.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let offset = self.used.get();
        if layout.align() <= ALIGN && self.cut(offset, layout.size()) {
            self.arena.get().cast::<u8>().wrapping_add(offset)
        } else {
            unsafe { System.alloc(layout) }
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match self.offset(block) {
            Some(offset) if self.is_last(offset, layout) => self.used.set(offset),
            Some(_) => {}
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let Some(offset) = self.offset(block) else { return unsafe { System.realloc(block, layout, size) } };
        if (self.is_last(offset, layout) && self.cut(offset, size)) || size <= layout.size() {
            return block;
        }
        let moved = unsafe { self.alloc(Layout::from_size_align_unchecked(size, layout.align())) };
        if !moved.is_null() {
            unsafe { moved.copy_from_nonoverlapping(block, layout.size()) };
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_block_keeps_its_bytes_in_the_arena_and_past_it() {
        let mut seed = 1_u64;
        let mut below = |bound: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (seed >> 33) as usize % bound
        };
        let holds = |block: *mut u8, size, mark| unsafe { std::slice::from_raw_parts(block, size) } == vec![mark; size];
        for largest in [16, 600, 20_000, 2 * ARENA_BYTES] {
            let (heap, mut live) = (Box::new(Heap::new()), Vec::<(*mut u8, Layout, u8)>::new());
            for step in 0..2_000 {
                let (size, mark) = (1 + below(largest), step as u8);
                let (block, align) = if live.is_empty() || below(5) < 2 {
                    let layout = Layout::from_size_align(size, 1 << below(6)).unwrap();
                    (unsafe { heap.alloc(layout) }, layout.align())
                } else {
                    // Often the newest, which is the one that the arena reuses.
                    let (block, layout, old) = live.remove([below(live.len()), live.len() - 1][below(2)]);
                    assert!(holds(block, layout.size(), old));
                    if below(2) == 0 {
                        unsafe { heap.dealloc(block, layout) };
                        continue;
                    }
                    let block = unsafe { heap.realloc(block, layout, size) };
                    assert!(holds(block, size.min(layout.size()), old));
                    (block, layout.align())
                };
                assert!(block.addr().is_multiple_of(align));
                assert!(heap.offset(block).is_none_or(|offset| offset + size <= ARENA_BYTES));
                unsafe { block.write_bytes(mark, size) };
                live.push((block, Layout::from_size_align(size, align).unwrap(), mark));
            }
            for (block, layout, mark) in live {
                assert!(holds(block, layout.size(), mark));
                unsafe { heap.dealloc(block, layout) };
            }
        }
    }
}
