//! Chooses a zone's set piece, and places it over the generated terrain.

use bevy::math::{IRect, IVec2};

use super::{
    areas::{is_on_edge, map_bounds, tiles_in},
    plan::{MIN_SPAWN_DISTANCE, PlacedSetPiece, ZonePlan},
};
use crate::{
    games::eschaton::content::{CellFlags, Content, KindId, PRIZE_SYMBOL, Zone},
    grid::{
        sim::{checksum::Checksum, random::GameRng},
        space::sight::chebyshev_distance,
    },
};

/// The least distance from the hero's start to the path around a set piece.
const MIN_DISTANCE_FROM_START: i32 = 4;

/// Returns the index of the set piece at a depth. No set piece comes twice in a run, whichever way
/// the player goes at each fork.
pub(crate) fn choose_for_depth(content: &Content, depth: u8, seed: u64) -> Option<u8> {
    let mut deck: Vec<u8> = (0..content.set_pieces.len() as u8).collect();
    GameRng::new(Checksum::default().add(seed).finish()).shuffle(&mut deck);
    let mut deal = |depth: u8| {
        let position = deck.iter().position(|&index| {
            let (first, last) = content.set_pieces[usize::from(index)].depths;
            (first..=last).contains(&depth)
        })?;
        Some(deck.remove(position))
    };
    // Dealing again for the earlier depths means that a save need not hold the deck.
    for earlier in 1..depth {
        deal(earlier);
    }
    deal(depth)
}

/// Places a set piece with an open path all around it, so that it never cuts the zone in two.
/// A zone without room for the set piece is left as it is.
pub(super) fn place(
    plan: &mut ZonePlan,
    content: &Content,
    zone: &Zone,
    index: u8,
    rng: &mut GameRng,
) {
    let piece = &content.set_pieces[usize::from(index)];
    // Mirror the map at random on each axis, for variety.
    let mut rows: Vec<Vec<char>> = piece.map.iter().map(|row| row.chars().collect()).collect();
    if rng.next_bool() {
        rows.reverse();
    }
    if rng.next_bool() {
        for row in &mut rows {
            row.reverse();
        }
    }
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let Some(area) = choose_site(plan, content, size, rng) else {
        return;
    };
    clear_area(plan, content, zone, area.inflate(1), rng);

    let mut prizes: Vec<KindId> = piece.prizes.iter().map(|prize| prize.id).collect();
    rng.shuffle(&mut prizes);
    for (tile, &symbol) in tiles_in(area).zip(rows.iter().flatten()) {
        let kind = content
            .kind_in_set_piece(piece, zone, symbol)
            .expect("validation has checked every symbol");
        if content[kind].is_terrain() {
            plan.terrain[tile] = kind;
        } else {
            plan.terrain[tile] = zone.inner_floor().id;
            plan.objects.push((kind, tile));
        }
        if symbol == PRIZE_SYMBOL
            && let Some(prize) = prizes.pop()
        {
            plan.prizes.push((prize, tile));
        }
    }

    // A map cannot show the terrain under an object, so it is copied from the cells on both sides.
    // That way, fire reaches a creature that lies between two cells of straw.
    for &(_, tile) in plan.objects.iter().filter(|(_, tile)| area.contains(*tile)) {
        let left = plan.terrain[tile - IVec2::X];
        let right = plan.terrain[tile + IVec2::X];
        if left == right && !content[left].flags.contains(CellFlags::SOLID) {
            plan.terrain[tile] = left;
        }
    }
    plan.landmarks.set_piece = Some(PlacedSetPiece { index, area });
}

/// Picks an area away from the start and the exits, whose surrounding path meets open ground.
fn choose_site(
    plan: &ZonePlan,
    content: &Content,
    size: IVec2,
    rng: &mut GameRng,
) -> Option<IRect> {
    let bounds = map_bounds(plan.terrain.size());
    let has_flag = |tile, flag| plan.terrain_flags(tile, content).contains(flag);
    let exits: Vec<IVec2> = plan
        .terrain
        .tiles()
        .filter(|&tile| has_flag(tile, CellFlags::EXIT))
        .collect();
    let is_suitable = |area: &IRect| {
        let path = area.inflate(1);
        // The margin of two cells holds the path and the zone's outer wall.
        bounds.contains(area.min - 2)
            && bounds.contains(area.max + 2)
            && !path
                .inflate(MIN_DISTANCE_FROM_START - 1)
                .contains(plan.start)
            && !exits.iter().any(|&exit| path.inflate(1).contains(exit))
            && tiles_in(path)
                .any(|tile| is_on_edge(path, tile) && !has_flag(tile, CellFlags::SOLID))
    };
    let sites: Vec<IRect> = plan
        .terrain
        .tiles()
        .map(|min| IRect {
            min,
            max: min + size - 1,
        })
        .filter(is_suitable)
        .collect();
    rng.choose(&sites)
}

/// Turns an area into floor, and moves its objects elsewhere. Any that find no cell are left out.
fn clear_area(plan: &mut ZonePlan, content: &Content, zone: &Zone, area: IRect, rng: &mut GameRng) {
    let is_free = |&tile: &IVec2| {
        !area.contains(tile)
            && plan.can_spawn_on(tile, content)
            && chebyshev_distance(tile, plan.start) >= MIN_SPAWN_DISTANCE
            && plan.objects.iter().all(|&(_, taken)| taken != tile)
    };
    let mut free: Vec<IVec2> = plan.terrain.tiles().filter(is_free).collect();
    rng.shuffle(&mut free);
    plan.objects.retain_mut(|(_, tile)| {
        if area.contains(*tile) {
            let Some(new_tile) = free.pop() else {
                return false;
            };
            *tile = new_tile;
        }
        true
    });
    for tile in tiles_in(area) {
        plan.terrain[tile] = zone.floor.id;
    }
}
