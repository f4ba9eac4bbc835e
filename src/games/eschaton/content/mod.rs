//! The content file, and the checks that it must pass.

mod book;
mod checks;
mod drawings;
mod kinds;
mod places;
mod properties;

pub(crate) use self::{
    book::{Content, Mutation, Rulebook},
    checks::check,
    kinds::{Creature, Effect, Gifts, Id, Item, Kind, Light, Link, PACK_SLOTS, Power, Rgb, Slot},
    places::{Layout, PRIZE, SetPiece, Zone},
    properties::{Is, Traits, words},
};
