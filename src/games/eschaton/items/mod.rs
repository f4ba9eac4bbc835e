//! Items: the pack that holds them, and what each is worth to its owner.

pub(crate) mod inventory;
pub(crate) mod value;
