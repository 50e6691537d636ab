//! The plugins in `plugins/examples`, built and loaded as a third party's would be.

mod cthulhu;
mod fate;
