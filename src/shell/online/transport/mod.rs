//! Moving bytes between the machines in a room. Nothing here knows what the bytes mean.

mod connection;
pub(super) mod interface;
pub(super) mod iroh_transport;
pub(super) mod rate_limit;
pub(super) mod runtime;
#[cfg(any(test, feature = "bench"))]
pub(super) mod simulated;
