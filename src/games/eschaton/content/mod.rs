//! The content file, and the checks that it must pass.

mod book;
mod checks;
mod drawings;
mod kinds;
mod places;
mod properties;

pub(crate) use self::{
    book::{Content, Mutation, SharedContent},
    checks::validate,
    kinds::{
        CellEffect, CreatureDef, EquipSlot, INVENTORY_SLOTS, ItemDef, KindId, KindRef, LightSource,
        ObjectKind, Power, Rgb, StatModifiers,
    },
    places::{PRIZE_SYMBOL, SetPiece, Zone, ZoneLayout},
    properties::{Is, Traits, flag_names},
};
