//! Items: the inventory that holds them, and estimates of their value.

pub(crate) mod inventory;
pub(crate) mod value;
