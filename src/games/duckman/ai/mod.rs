//! TODO

pub(crate) mod arcade;
pub(crate) mod classic;
pub(crate) mod routes;
