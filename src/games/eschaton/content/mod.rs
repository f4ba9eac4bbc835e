//! The content tables, which are read from a RON file, and the checks that they must pass.
//!
//! Some types and fields have another name in the file. `#[serde(rename)]` gives that name.

mod flags;
mod kinds;
mod map_validation;
mod tables;
mod validation;
mod zones;

pub(crate) use self::{
    flags::{CellFlags, Traits, flag_names},
    kinds::{
        CellEffect, CreatureDef, EquipSlot, INVENTORY_SLOTS, ItemDef, KindId, KindRef, LightSource,
        NounForms, ObjectKind, Power, Rgb, StatModifiers,
    },
    tables::{Content, Mutation, SharedContent},
    validation::{FIELD_RANGES, validate},
    zones::{PRIZE_SYMBOL, SetPiece, Zone, ZoneLayout},
};
