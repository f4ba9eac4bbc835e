//! The player: what she knows and is told, what she is asked, and what her keys mean.

pub(crate) mod aiming;
pub(crate) mod choices;
pub(crate) mod describe;
pub(crate) mod examine;
pub(crate) mod facts;
pub(crate) mod journal;
pub(crate) mod keys;
pub(crate) mod knowledge;
pub(crate) mod looking;
pub(crate) mod meaning;
pub(crate) mod narrator;
pub(crate) mod odds;
pub(crate) mod questions;
pub(crate) mod remarks;
pub(crate) mod risks;
pub(crate) mod story;
pub(crate) mod topics;
pub(crate) mod travel;
pub(crate) mod viewpoint;
pub(crate) mod words;
