//! Finds the picture of a kind in the `eschaton` sheet.
//!
//! Pictures go by name, so that an old save or a player's own content file gets them too.

use crate::{
    games::eschaton::content::{CellFlags, ObjectKind},
    view::assets::{Icon, SheetName, SpriteId},
};

// The sheet has the cells of these five lists, in this order. A later cell is drawn over an earlier
// one in the same layer.

/// The terrain whose picture covers its whole cell.
#[rustfmt::skip]
const GROUND: &[&str] = &[
    "paving", "floorboards", "flagstones", "dust", "mud", "fused sand", "concrete", "lino", "ash",
    "rubble", "grass", "dry grass", "reeds", "paperwork", "water", "sludge", "fallout", "foxfire",
    "moonbeam", "door", "hatch", "brick wall", "stone wall", "rock", "thicket", "slag", "bulkhead",
];
/// The terrain that is drawn over a floor.
#[rustfmt::skip]
const PROPS: &[&str] = &[
    "plinth", "stairs", "last egg", "railings", "timber", "dead tree", "oil drum", "brazier",
    "votive candles", "strip light", "warning light",
];
#[rustfmt::skip]
const ITEMS: &[&str] = &[
    "bread", "toast", "tin of peas", "glowcap", "corpse", "roast", "wreck", "candle", "lantern",
    "flare", "knife", "lead pipe", "umbrella", "boathook", "garden rake", "cricket bat", "hatpin",
    "fire axe", "flagpole", "scythe", "sledgehammer", "scalpel", "fuel rod", "brick", "rivet",
    "petrol bomb", "rubber duck", "raincoat", "lead apron", "fire blanket", "riot vest",
    "bike leathers", "bowler hat", "welding mask", "colander", "night goggles", "matchbox",
    "bandage", "iodine pill", "cold coffee", "cod liver oil", "unlabelled vial", "camera",
    "pocket watch", "panic button", "tourist map",
];
const FIRES: &[&str] = &["fire"];
#[rustfmt::skip]
const CREATURES: &[&str] = &[
    "rat", "pigeon", "goose", "lamp moth", "magpie", "feral dog", "scrapper", "glow toad", "adder",
    "gasbag", "raider", "prophet", "ooze", "clerk", "wick", "night terror", "rivet gun", "warden",
    "swan",
];

const FIRST_PROP: usize = GROUND.len();
const FIRST_ITEM: usize = FIRST_PROP + PROPS.len();
const FIRST_FIRE: usize = FIRST_ITEM + ITEMS.len();
const FIRST_CREATURE: usize = FIRST_FIRE + FIRES.len();
const FIRST_EXTRA: usize = FIRST_CREATURE + CREATURES.len();

pub(super) const DUCK: SpriteId = SpriteId::new(SheetName::Duckman, 0);
pub(super) const DUCK_FACING_LEFT: SpriteId = DUCK.offset(4);
pub(super) const FIRE: SpriteId = cell(FIRST_FIRE);
pub(super) const WALL_SHADOW: SpriteId = cell(FIRST_EXTRA);
pub(super) const FOG: SpriteId = cell(FIRST_EXTRA + 1);
/// A white ring, for a creature to stand in.
pub(super) const BASE_RING: SpriteId = cell(FIRST_EXTRA + 2);
pub(super) const ASLEEP: SpriteId = cell(FIRST_EXTRA + 3);
pub(super) const HUNTING: SpriteId = cell(FIRST_EXTRA + 4);
pub(super) const STUNNED: SpriteId = cell(FIRST_EXTRA + 5);

const fn cell(index: usize) -> SpriteId {
    SpriteId::new(SheetName::Eschaton, index as u16)
}

/// Returns a kind's picture, if the sheet has one of that name and sort. An item that is called
/// "rat" must not look like a creature.
pub(super) fn picture_of(kind: &ObjectKind) -> Option<SpriteId> {
    let name = kind.name.as_str();
    if kind.creature.is_some() && name == "duck" {
        Some(DUCK)
    } else if kind.creature.is_some() {
        find(name, CREATURES, FIRST_CREATURE)
    } else if kind.item.is_some() {
        find(name, ITEMS, FIRST_ITEM)
    } else if kind.flags.contains(CellFlags::FIRE) {
        find(name, FIRES, FIRST_FIRE)
    } else {
        find(name, GROUND, 0).or_else(|| find(name, PROPS, FIRST_PROP))
    }
}

/// Returns whether a terrain's picture covers its cell, and so needs no floor under it.
pub(super) fn is_full_cell(picture: SpriteId) -> bool {
    usize::from(picture.cell) < FIRST_PROP
}

/// Returns the icon of a prop, an item or a creature, and panics if the sheet has no such name.
pub(super) const fn icon(name: &str) -> Icon {
    if let Some(sprite) = find(name, PROPS, FIRST_PROP) {
        Icon::new(sprite)
    } else if let Some(sprite) = find(name, ITEMS, FIRST_ITEM) {
        Icon::new(sprite)
    } else {
        Icon::new(find(name, CREATURES, FIRST_CREATURE).expect("the sheet has this name"))
    }
}

/// Looks a name up in a list that starts at `first_cell`. Iterators and `==` are not `const`.
const fn find(name: &str, names: &[&str], first_cell: usize) -> Option<SpriteId> {
    let mut index = 0;
    while index < names.len() {
        if names[index].eq_ignore_ascii_case(name) {
            return Some(cell(first_cell + index));
        }
        index += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        games::eschaton::content::SharedContent,
        grid::{
            level::loaded::Level,
            sim::{game::Game, options::Options},
        },
    };

    fn built_in_kinds() -> Vec<ObjectKind> {
        let game = Game::new(&Level::built_in("eschaton").unwrap(), Options::default());
        let content = game.world().resource::<SharedContent>();
        content.ids().map(|id| content[id].clone()).collect()
    }

    #[test]
    fn every_built_in_kind_has_a_picture_of_its_own() {
        let mut pictures = HashSet::new();
        for kind in built_in_kinds() {
            let is_new = picture_of(&kind).is_some_and(|picture| pictures.insert(picture));
            assert!(is_new, "{}", kind.name);
        }
    }

    #[test]
    fn a_kind_gets_no_picture_of_another_sort() {
        let mut item = built_in_kinds()
            .into_iter()
            .find(|kind| kind.item.is_some())
            .unwrap();
        item.name = "rat".to_owned();
        assert_eq!(picture_of(&item), None);
    }
}
