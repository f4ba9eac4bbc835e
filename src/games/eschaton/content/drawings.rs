//! Checking the maps of drawn zones and of set pieces.

use bevy::math::{IRect, IVec2};

use super::{
    book::Content,
    places::{Layout, PRIZE, SetPiece, Zone},
    properties::Is,
};
use crate::grid::{
    level::MAX_ENEMIES, paths::first_step, ron_spot::Spot, rows::Rows, source::Problem, space::Grid,
};

const LARGEST_ROOM: IVec2 = IVec2::new(15, 11);

fn symbols(
    content: &Content,
    rows: &Rows,
    own: impl Iterator<Item = char>,
) -> Result<Grid<char>, Problem> {
    rows.require_one_width()?;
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
pub(super) fn check_drawing(
    content: &Content,
    zone: &Zone,
    at: &mut Spot,
) -> Result<Option<Problem>, Problem> {
    let Layout::Drawn(drawing) = &zone.layout else {
        return Ok(None);
    };
    let name = at.next_string(&zone.name);
    if drawing.is_empty() {
        return Err(name.problem("the map is empty"));
    }
    let rows = Rows::in_ron(at, drawing);
    let map = symbols(content, &rows, zone.legend.keys().copied())?;
    if map.size().cmpgt(content.size()).any() {
        return Err(rows
            .start()
            .problem("the map is larger than `size` in the rules"));
    }
    let map = map.map(|&symbol| content.drawn_as(zone, symbol).unwrap_or(zone.floor.id));
    let start = rows.only(
        map.tiles()
            .filter(|&tile| map[tile] == content.rules.hero.id),
        &content.rules.hero.name,
    )?;
    let is = |tile, is: Is| content[map[tile]].properties().contains(is);
    if let Some(extra) = map
        .tiles()
        .filter(|&tile| tile != start && is(tile, Is::ACTOR))
        .nth(MAX_ENEMIES)
    {
        return Err(rows
            .place_of(extra)
            .problem(format!("this is past the limit of {MAX_ENEMIES} creatures")));
    }
    let area = IRect::from_corners(IVec2::ZERO, map.size() - 1);
    let way_out = first_step(
        start,
        area,
        |tile| (!is(tile, Is::SOLID)).then_some(0),
        |tile| is(tile, Is::EXIT),
    );
    Ok(way_out.is_none().then(|| {
        rows.place_of(start)
            .problem("no exit can be reached from here")
    }))
}

/// Returns a warning if there is a prize that cannot be walked to.
pub(super) fn check_room(
    content: &Content,
    piece: &SetPiece,
    at: &mut Spot,
) -> Result<Option<Problem>, Problem> {
    let name = at.next_string(&piece.name);
    if piece.map.is_empty() {
        return Err(name.problem("the map is empty"));
    }
    let rows = Rows::in_ron(at, &piece.map);
    let map = symbols(
        content,
        &rows,
        piece.legend.keys().copied().chain(['#', '.', '+', PRIZE]),
    )?;
    if map.size().cmpgt(LARGEST_ROOM).any() {
        let IVec2 { x, y } = LARGEST_ROOM;
        return Err(rows
            .start()
            .problem(format!("the map is larger than the limit of {x} by {y}")));
    }
    let kind_at = |tile: IVec2| content.drawn_in(piece, &content.zones[0], *map.get(tile)?);
    let is = |tile, any: Is| {
        kind_at(tile).is_some_and(|kind| content[kind].properties().intersects(any))
    };
    if let Some(tile) = map
        .tiles()
        .find(|&tile| is(tile, Is::EXIT) || kind_at(tile) == Some(content.rules.hero.id))
    {
        return Err(rows
            .place_of(tile)
            .problem("a set piece cannot hold the hero or an exit"));
    }
    let places = || map.tiles().filter(|&tile| map[tile] == PRIZE);
    if let Some(extra) = places().nth(piece.prizes.len()) {
        return Err(rows
            .place_of(extra)
            .problem("there are more places for a prize than there are `prizes`"));
    }
    let (area, toll) = (IRect::from_corners(IVec2::NEG_ONE, map.size()), |tile| {
        (!is(tile, Is::SOLID)).then_some(0)
    });
    let walled_in =
        places().find(|&place| first_step(area.min, area, toll, |tile| tile == place).is_none());
    Ok(walled_in.map(|place| {
        rows.place_of(place)
            .problem("this prize cannot be reached on foot")
    }))
}
