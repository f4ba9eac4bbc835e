//! Items: the pack that holds them, and what each is worth to its owner.

pub(crate) mod pack;
pub(crate) mod worth;
