//! Checks the hand-drawn maps of zones and set pieces.

use bevy::math::{IRect, IVec2};

use super::{
    flags::CellFlags,
    tables::Content,
    zones::{PRIZE_SYMBOL, SetPiece, Zone, ZoneLayout},
};
use crate::grid::{
    level::{data::MAX_ENEMIES, map_rows::MapRows, ron_cursor::RonCursor, source::Problem},
    space::{map::Grid, paths::first_step_of_path},
};

const MAX_SET_PIECE_SIZE: IVec2 = IVec2::new(15, 11);

/// Reads rows as a grid in which each character is a kind's glyph or one of `extra_symbols`.
fn read_symbols(
    content: &Content,
    rows: &MapRows,
    extra_symbols: impl Iterator<Item = char>,
) -> Result<Grid<char>, Problem> {
    rows.require_equal_widths()?;
    let glyphs = content.kinds.iter().map(|kind| kind.glyph);
    let mut known: Vec<char> = glyphs.chain(extra_symbols).collect();
    known.sort_unstable();
    known.dedup();
    rows.to_grid(&String::from_iter(known), ' ')
}

/// Checks a zone's map if it is drawn, and returns a warning if no exit can be reached.
///
/// It moves `at` past the map, ready for the next zone.
pub(super) fn check_drawn_zone(
    content: &Content,
    zone: &Zone,
    at: &mut RonCursor,
) -> Result<Option<Problem>, Problem> {
    let ZoneLayout::Drawn(drawing) = &zone.layout else {
        return Ok(None);
    };
    let name = at.next_string(&zone.name);
    if drawing.is_empty() {
        return Err(name.problem("the map is empty"));
    }
    let rows = MapRows::from_ron(at, drawing);
    let symbols = read_symbols(content, &rows, zone.legend.keys().copied())?;
    if symbols.size().cmpgt(content.size()).any() {
        return Err(rows
            .start()
            .problem("the map is larger than `size` in the rules"));
    }

    let map = symbols.map(|&symbol| {
        content
            .kind_in_drawn_zone(zone, symbol)
            .unwrap_or(zone.floor.id)
    });
    let hero = &content.rules.hero;
    let start = rows.require_one(map.tiles().filter(|&tile| map[tile] == hero.id), &hero.name)?;
    let has_flag = |tile, flag: CellFlags| content[map[tile]].all_flags().contains(flag);
    let mut creatures = map
        .tiles()
        .filter(|&tile| tile != start && has_flag(tile, CellFlags::ACTOR));
    if let Some(extra) = creatures.nth(MAX_ENEMIES) {
        let message = format!("this is past the limit of {MAX_ENEMIES} creatures");
        return Err(rows.location_of(extra).problem(message));
    }

    let area = IRect::from_corners(IVec2::ZERO, map.size() - 1);
    let step_cost = |tile| (!has_flag(tile, CellFlags::SOLID)).then_some(0);
    let is_exit = |tile| has_flag(tile, CellFlags::EXIT);
    let is_trapped = first_step_of_path(start, area, step_cost, is_exit).is_none();
    Ok(is_trapped.then(|| {
        rows.location_of(start)
            .problem("no exit can be reached from here")
    }))
}

/// Checks a set piece's map, and returns a warning if a prize cannot be reached on foot.
///
/// It moves `at` past the map, ready for the next set piece.
pub(super) fn check_set_piece_map(
    content: &Content,
    piece: &SetPiece,
    at: &mut RonCursor,
) -> Result<Option<Problem>, Problem> {
    let name = at.next_string(&piece.name);
    if piece.map.is_empty() {
        return Err(name.problem("the map is empty"));
    }
    let rows = MapRows::from_ron(at, &piece.map);
    let extra_symbols = piece
        .legend
        .keys()
        .copied()
        .chain(['#', '.', '+', PRIZE_SYMBOL]);
    let map = read_symbols(content, &rows, extra_symbols)?;
    if map.size().cmpgt(MAX_SET_PIECE_SIZE).any() {
        let IVec2 { x, y } = MAX_SET_PIECE_SIZE;
        return Err(rows
            .start()
            .problem(format!("the map is larger than the limit of {x} by {y}")));
    }

    // The first zone stands in for whichever zone the set piece ends up in.
    let kind_at =
        |tile: IVec2| content.kind_in_set_piece(piece, &content.zones[0], *map.get(tile)?);
    let has_flag = |tile, flag: CellFlags| {
        kind_at(tile).is_some_and(|kind| content[kind].all_flags().contains(flag))
    };
    let is_forbidden = |&tile: &IVec2| {
        has_flag(tile, CellFlags::EXIT) || kind_at(tile) == Some(content.rules.hero.id)
    };
    if let Some(tile) = map.tiles().find(is_forbidden) {
        return Err(rows
            .location_of(tile)
            .problem("a set piece cannot hold the hero or an exit"));
    }
    let prize_cells = || map.tiles().filter(|&tile| map[tile] == PRIZE_SYMBOL);
    if let Some(extra) = prize_cells().nth(piece.prizes.len()) {
        return Err(rows
            .location_of(extra)
            .problem("there are more places for a prize than there are `prizes`"));
    }

    // The search starts on the open path that the generator lays around every set piece.
    let area = IRect::from_corners(IVec2::NEG_ONE, map.size());
    let step_cost = |tile| (!has_flag(tile, CellFlags::SOLID)).then_some(0);
    let walled_in = prize_cells().find(|&prize| {
        first_step_of_path(area.min, area, step_cost, |tile| tile == prize).is_none()
    });
    Ok(walled_in.map(|prize| {
        rows.location_of(prize)
            .problem("this prize cannot be reached on foot")
    }))
}
