//! The content file, and the checks that it must pass.

mod kinds;
mod map_validation;
mod properties;
mod tables;
mod validation;
mod zones;

pub(crate) use self::{
    kinds::{
        CellEffect, CreatureDef, EquipSlot, INVENTORY_SLOTS, ItemDef, KindId, KindRef, LightSource,
        ObjectKind, Power, Rgb, StatModifiers,
    },
    properties::{Is, Traits, flag_names},
    tables::{Content, Mutation, SharedContent},
    validation::validate,
    zones::{PRIZE_SYMBOL, SetPiece, Zone, ZoneLayout},
};
