//! Builds a maze's palette from the tables of tiles, parts, enemies and goals. A row that is added
//! to one of those tables therefore appears in the editor.

use super::goals;
use crate::{
    games::duckman::{
        level::{
            part_tiles::{self, ENEMY_TILES, PART_TILES, PartTile},
            tiles,
        },
        maze::{DoorColour, MazeTerrain},
    },
    grid::editor::palette::{PaletteTile, Reorientation},
};

pub(super) fn palette() -> Vec<PaletteTile> {
    let basics = tiles::TILES.iter().map(tiles::MazeTile::to_palette_tile);
    let mut parts: Vec<PaletteTile> = PART_TILES.iter().map(part_entry).collect();
    parts.sort_by_key(|tile| tile.tab);
    let enemies = ENEMY_TILES
        .iter()
        .map(|tile| PaletteTile::new(tile.symbol, tile.label, tile.help).in_tab("Enemies"));
    basics
        .chain(parts)
        .chain(enemies)
        .chain(goals::palette_entries())
        .collect()
}

fn part_entry(part: &PartTile) -> PaletteTile {
    let tile = PaletteTile::new(part.symbol, part.label, part.help).in_tab("Devices");
    let item = tile.in_tab("Items");
    match part.terrain {
        MazeTerrain::Gate(_) => tile.pointing_among(part_tiles::GATES),
        MazeTerrain::Current(_) => tile.pointing_among(part_tiles::CURRENTS),
        MazeTerrain::Turnstile { is_vertical } => {
            let turned = if is_vertical { '=' } else { '|' };
            tile.becoming(turned, &[Reorientation::RotateClockwise])
        }
        MazeTerrain::Switch(DoorColour::Red) => item.linked_to("AX", [255, 100, 90]),
        MazeTerrain::Switch(DoorColour::Green) => item.linked_to("BY", [110, 230, 110]),
        MazeTerrain::Switch(DoorColour::Blue) => item.linked_to("CZ", [100, 170, 255]),
        MazeTerrain::Floor if part.symbol == part_tiles::KEY => item.linked_to("E", [255, 214, 64]),
        MazeTerrain::Floor if part.symbol == part_tiles::DUCKLING => {
            item.linked_to("n", [255, 245, 200])
        }
        MazeTerrain::Floor | MazeTerrain::ColouredDoor { .. } => item,
        _ => tile,
    }
}
