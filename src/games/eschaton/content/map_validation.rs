//! Checking the maps of drawn zones and of set pieces.

use bevy::math::{IRect, IVec2};

use super::{
    properties::Is,
    tables::Content,
    zones::{PRIZE_SYMBOL, SetPiece, Zone, ZoneLayout},
};
use crate::grid::{
    level::{loaded::MAX_ENEMIES, map_rows::MapRows, ron_cursor::RonCursor, source::Problem},
    space::{paths::first_step_of_path, position::Grid},
};

const LARGEST_ROOM: IVec2 = IVec2::new(15, 11);

fn symbols(
    content: &Content,
    rows: &MapRows,
    own: impl Iterator<Item = char>,
) -> Result<Grid<char>, Problem> {
    rows.require_equal_widths()?;
    let mut known: Vec<char> = content
        .kinds
        .iter()
        .map(|kind| kind.glyph)
        .chain(own)
        .collect();
    known.sort_unstable();
    known.dedup();
    rows.to_grid(&String::from_iter(known), ' ')
}

/// Returns a warning if the zone is drawn, and drawn with no way out.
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
    let map = symbols(content, &rows, zone.legend.keys().copied())?;
    if map.size().cmpgt(content.size()).any() {
        return Err(rows
            .start()
            .problem("the map is larger than `size` in the rules"));
    }
    let map = map.map(|&symbol| {
        content
            .kind_in_drawn_zone(zone, symbol)
            .unwrap_or(zone.floor.id)
    });
    let start = rows.require_one(
        map.tiles()
            .filter(|&tile| map[tile] == content.rules.hero.id),
        &content.rules.hero.name,
    )?;
    let is = |tile, is: Is| content[map[tile]].all_flags().contains(is);
    if let Some(extra) = map
        .tiles()
        .filter(|&tile| tile != start && is(tile, Is::ACTOR))
        .nth(MAX_ENEMIES)
    {
        return Err(rows
            .location_of(extra)
            .problem(format!("this is past the limit of {MAX_ENEMIES} creatures")));
    }
    let area = IRect::from_corners(IVec2::ZERO, map.size() - 1);
    let way_out = first_step_of_path(
        start,
        area,
        |tile| (!is(tile, Is::SOLID)).then_some(0),
        |tile| is(tile, Is::EXIT),
    );
    Ok(way_out.is_none().then(|| {
        rows.location_of(start)
            .problem("no exit can be reached from here")
    }))
}

/// Returns a warning if there is a prize that cannot be walked to.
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
    let map = symbols(
        content,
        &rows,
        piece
            .legend
            .keys()
            .copied()
            .chain(['#', '.', '+', PRIZE_SYMBOL]),
    )?;
    if map.size().cmpgt(LARGEST_ROOM).any() {
        let IVec2 { x, y } = LARGEST_ROOM;
        return Err(rows
            .start()
            .problem(format!("the map is larger than the limit of {x} by {y}")));
    }
    let kind_at =
        |tile: IVec2| content.kind_in_set_piece(piece, &content.zones[0], *map.get(tile)?);
    let is =
        |tile, any: Is| kind_at(tile).is_some_and(|kind| content[kind].all_flags().intersects(any));
    if let Some(tile) = map
        .tiles()
        .find(|&tile| is(tile, Is::EXIT) || kind_at(tile) == Some(content.rules.hero.id))
    {
        return Err(rows
            .location_of(tile)
            .problem("a set piece cannot hold the hero or an exit"));
    }
    let places = || map.tiles().filter(|&tile| map[tile] == PRIZE_SYMBOL);
    if let Some(extra) = places().nth(piece.prizes.len()) {
        return Err(rows
            .location_of(extra)
            .problem("there are more places for a prize than there are `prizes`"));
    }
    let (area, toll) = (IRect::from_corners(IVec2::NEG_ONE, map.size()), |tile| {
        (!is(tile, Is::SOLID)).then_some(0)
    });
    let walled_in = places()
        .find(|&place| first_step_of_path(area.min, area, toll, |tile| tile == place).is_none());
    Ok(walled_in.map(|place| {
        rows.location_of(place)
            .problem("this prize cannot be reached on foot")
    }))
}
