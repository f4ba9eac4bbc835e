//! Choosing a zone's set piece, and laying it over the zone.

use bevy::math::{IRect, IVec2};

use super::{
    layouts::{is_on_edge, map_bounds, tiles_in},
    plan::{MIN_SPAWN_DISTANCE, PlacedSetPiece, ZonePlan},
};
use crate::{
    games::eschaton::content::{Content, Is, KindId, PRIZE_SYMBOL, Zone},
    grid::{
        sim::{checksum::Checksum, random::GameRng},
        space::sight::chebyshev_distance,
    },
};

/// The least distance from the start to the path round a set piece.
const DOORSTEP: i32 = 4;

/// A place in the content's list. No piece comes twice in a run, whichever ways it goes down.
pub(crate) fn for_depth(content: &Content, depth: u8, seed: u64) -> Option<u8> {
    let mut stock: Vec<u8> = (0..content.set_pieces.len() as u8).collect();
    GameRng::new(Checksum::default().add(seed).finish()).shuffle(&mut stock);
    let mut deal = |depth: u8| {
        let suits = |&piece: &u8| {
            let (first, last) = content.set_pieces[usize::from(piece)].depths;
            (first..=last).contains(&depth)
        };
        stock
            .iter()
            .position(suits)
            .map(|place| stock.remove(place))
    };
    (1..depth).for_each(|earlier| _ = deal(earlier));
    deal(depth)
}

/// Builds it with a path all round, so that it never cuts the zone in two. A cramped zone goes without.
pub(super) fn build(
    plan: &mut ZonePlan,
    content: &Content,
    zone: &Zone,
    index: u8,
    dice: &mut GameRng,
) {
    let piece = &content.set_pieces[usize::from(index)];
    let mut rows: Vec<Vec<char>> = piece.map.iter().map(|row| row.chars().collect()).collect();
    if dice.next_bool() {
        rows.reverse();
    }
    if dice.next_bool() {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    let Some(area) = site(
        plan,
        content,
        IVec2::new(rows[0].len() as i32, rows.len() as i32),
        dice,
    ) else {
        return;
    };
    clear(plan, content, zone, area.inflate(1), dice);
    let mut prizes: Vec<KindId> = piece.prizes.iter().map(|link| link.id).collect();
    dice.shuffle(&mut prizes);
    for (tile, &symbol) in tiles_in(area).zip(rows.iter().flatten()) {
        let kind = content
            .kind_in_set_piece(piece, zone, symbol)
            .expect("its map has been checked");
        let is_terrain = content[kind].is_terrain();
        plan.ground[tile] = if is_terrain {
            kind
        } else {
            zone.inner_floor().id
        };
        plan.contents.extend((!is_terrain).then_some((kind, tile)));
        plan.prizes.extend(
            prizes
                .pop_if(|_| symbol == PRIZE_SYMBOL)
                .map(|prize| (prize, tile)),
        );
    }
    // A keeper between two cells of straw lies in straw, so that a fire reaches it.
    for &(_, tile) in plan
        .contents
        .iter()
        .filter(|(_, tile)| area.contains(*tile))
    {
        let [left, right] = [IVec2::NEG_X, IVec2::X].map(|step| plan.ground[tile + step]);
        if left == right && !content[left].is.contains(Is::SOLID) {
            plan.ground[tile] = left;
        }
    }
    plan.landmarks.room = Some(PlacedSetPiece { piece: index, area });
}

/// Somewhere away from the start and the exits, where the path round it meets ground that is already open.
fn site(plan: &ZonePlan, content: &Content, size: IVec2, dice: &mut GameRng) -> Option<IRect> {
    let (map, is) = (map_bounds(plan.ground.size()), |tile: IVec2, is: Is| {
        content[plan.ground[tile]].is.contains(is)
    });
    let exits: Vec<IVec2> = plan
        .ground
        .tiles()
        .filter(|&tile| is(tile, Is::EXIT))
        .collect();
    let suits = |area: &IRect| {
        let path = area.inflate(1);
        map.contains(area.min - 2)
            && map.contains(area.max + 2)
            && !path.inflate(DOORSTEP - 1).contains(plan.start)
            && !exits.iter().any(|&exit| path.inflate(1).contains(exit))
            && tiles_in(path).any(|tile| is_on_edge(path, tile) && !is(tile, Is::SOLID))
    };
    let sites: Vec<IRect> = plan
        .ground
        .tiles()
        .map(|min| IRect {
            min,
            max: min + size - 1,
        })
        .filter(suits)
        .collect();
    dice.choose(&sites)
}

/// Levels an area, and moves what was in it elsewhere.
fn clear(plan: &mut ZonePlan, content: &Content, zone: &Zone, area: IRect, dice: &mut GameRng) {
    let is_free = |&tile: &IVec2| {
        !area.contains(tile)
            && !content[plan.ground[tile]]
                .is
                .intersects(Is::SOLID | Is::OPAQUE | Is::WATER | Is::EXIT)
            && chebyshev_distance(tile, plan.start) >= MIN_SPAWN_DISTANCE
            && plan.contents.iter().all(|&(_, taken)| taken != tile)
    };
    let mut free: Vec<IVec2> = plan.ground.tiles().filter(is_free).collect();
    dice.shuffle(&mut free);
    plan.contents.retain_mut(|(_, tile)| {
        !area.contains(*tile) || free.pop().map(|place| *tile = place).is_some()
    });
    tiles_in(area).for_each(|tile| plan.ground[tile] = zone.floor.id);
}
