//! Games built from Duck-Man's parts. Each adds the shared systems that it needs, and its own.

pub(crate) mod overflow;
pub(crate) mod pecking_order;
pub(crate) mod story;
