//! The server behind `duckman serve`: iroh's relay and the web build, on one port.

pub(super) mod relay_server;
pub(super) mod web_build;
