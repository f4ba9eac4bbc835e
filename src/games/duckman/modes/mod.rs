//! Games that are built from Duck-Man's parts. Each adds the shared systems that it wants, and its own.

pub(crate) mod overflow;
pub(crate) mod pecking_order;
