//! TODO

pub(crate) mod overflow;
pub(crate) mod pecking_order;
