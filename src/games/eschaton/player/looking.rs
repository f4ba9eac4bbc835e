//! Bringing the player's knowledge up to date after each key.

use bevy::prelude::*;

use super::{
    knowledge::{Knowledge, Memory},
    remarks::Remark,
};
use crate::games::eschaton::{
    actors::{
        actor::{Actor, Role},
        cast::Cast,
        mind::Mood,
        senses::{Disposition, disposition},
    },
    content::Is,
    turn::news::{Deed, News},
    zone::{
        layouts::tiles_in,
        light::{Glow, LIT, Lighting},
        map::Map,
        plan::Landmarks,
    },
};
use crate::grid::{
    paths::EIGHT_WAYS,
    sight::{disc, is_clear, is_within},
    space::Grid,
};

/// An enemy that hunts her from this near stops a walk.
const TOO_CLOSE: i32 = 2;

/// A new zone is unknown, and a chart shows the lie of the land but not what is in it.
pub(crate) fn forget_or_learn(
    mut news: MessageReader<News>,
    map: Map,
    mut knowledge: ResMut<Knowledge>,
) {
    for news in news.read() {
        match news {
            News::Of(_, Deed::EnteredZone) => *knowledge = Knowledge::new(map.size()),
            News::Of(_, Deed::Charted) => {
                let is_in_the_open = |&tile: &IVec2| {
                    EIGHT_WAYS
                        .iter()
                        .any(|&way| !map.cell(tile + way).contains(Is::SOLID))
                };
                for tile in map.piles.flags().tiles().filter(is_in_the_open) {
                    knowledge.memory[tile].get_or_insert(Memory {
                        ground: map.ground(tile),
                        item: None,
                        is_visited: false,
                    });
                }
            }
            _ => {}
        }
    }
}

/// Fills in `sight`, and lists the cells that are in it.
fn field_of_sight(
    me: &Actor,
    flags: &Grid<Is>,
    light: &Grid<Glow>,
    sight: &mut Grid<Option<Glow>>,
) -> Vec<IVec2> {
    let (mut seen, mut screens) = (Vec::new(), Vec::new());
    sight.fill(None);
    let is_opaque = |tile: IVec2| flags[tile].contains(Is::OPAQUE);
    let is_discernible =
        |tile, glow: Glow| glow.level() >= LIT || is_within(me.at, me.stats.senses, tile);
    disc(me.at, me.stats.sight.max(me.stats.senses), flags.size()).for_each(|tile| {
        if is_opaque(tile) && tile != me.at {
            screens.push(tile);
        } else if is_discernible(tile, light[tile]) && is_clear(me.at, tile, is_opaque) {
            sight[tile] = Some(light[tile]);
            seen.push(tile);
        }
    });
    // A wall is seen by the light on the floor before it, never by a light on its far side.
    for tile in screens {
        let back = (me.at - tile).signum();
        let fronts = [tile + back, tile + back.with_x(0), tile + back.with_y(0)];
        let fronts = fronts
            .into_iter()
            .filter(|&front| front == me.at || !is_opaque(front));
        let glow = fronts
            .filter_map(|front| sight[front])
            .max_by_key(|glow: &Glow| glow.level());
        sight[tile] = glow.filter(|&glow| is_discernible(tile, glow));
        seen.extend(sight[tile].map(|_| tile));
    }
    seen
}

pub(crate) fn look(
    cast: Cast,
    (lighting, landmarks): (Res<Lighting>, Res<Landmarks>),
    mut knowledge: ResMut<Knowledge>,
    mut remarks: MessageWriter<Remark>,
) {
    let (me, map) = (cast.of(cast.control.actor), &cast.map);
    let Knowledge {
        sight,
        sight_before,
        memory,
        known,
        room,
        ..
    } = &mut *knowledge;
    *sight_before = sight.map(Option::is_some);
    let had_seen_exit = known.iter().any(|(_, is)| is.contains(Is::EXIT));
    let (seen, mut exit) = (
        field_of_sight(&me, map.piles.flags(), &lighting.0, sight),
        None,
    );
    for &tile in &seen {
        let (ground, item) = (map.ground(tile), map.top_item(tile).map(|thing| thing.kind));
        let is_visited = tile == me.at
            || memory[tile].is_some_and(|before| before.item == item && before.is_visited);
        memory[tile] = Some(Memory {
            ground,
            item,
            is_visited,
        });
        exit = exit.or(map.cell(tile).contains(Is::EXIT).then_some(ground));
    }
    *known = memory.map(|cell| cell.map_or(Is::empty(), |cell| cell.properties(me.content)));
    seen.into_iter()
        .for_each(|tile| known[tile] |= map.cell(tile) & (Is::FIRE | Is::ACTOR));
    remarks.write_batch(exit.filter(|_| !had_seen_exit).map(Remark::SawExit));
    if room.is_none() {
        *room = landmarks
            .room
            .filter(|room| tiles_in(room.area).any(|tile| memory[tile].is_some()));
        remarks.write_batch(room.map(|_| Remark::SawSetPiece));
    }
}

/// Lists the creatures in sight, and remarks on strangers and on an enemy that comes back or comes close.
pub(crate) fn meet(
    mut cast: Cast,
    mut knowledge: ResMut<Knowledge>,
    mut remarks: MessageWriter<Remark>,
) {
    let me = cast.of(cast.control.actor);
    let near = disc(me.at, me.stats.sight.max(me.stats.senses), cast.map.size());
    let in_sight = near.filter(|&tile| tile != me.at && knowledge.known[tile].contains(Is::ACTOR));
    let mut others: Vec<Actor> = in_sight.filter_map(|tile| cast.at(tile)).collect();
    others.sort_by_key(|other| me.at.distance_squared(other.at));

    let is_stranger = |other: &&Actor| !other.mind.is_met && other.role == Role::Other;
    let strangers: Vec<_> = others
        .iter()
        .filter(is_stranger)
        .map(|other| other.id)
        .collect();
    remarks.write_batch((!strangers.is_empty()).then_some(Remark::Met(strangers)));
    let is_at_large = |other: &&Actor| {
        other.mind.is_met && other.mind.mood != Mood::Asleep && !other.mind.is_keeper
    };
    let foes = || {
        others
            .iter()
            .filter(is_at_large)
            .filter(|other| disposition(other, &me) == Disposition::Hostile)
    };
    let close =
        foes().find(|foe| foe.mind.mood == Mood::Hunting && is_within(me.at, TOO_CLOSE, foe.at));
    let back = foes().find(|foe| !knowledge.company.contains(&foe.entity));
    remarks.write_batch(
        close
            .map(|foe| Remark::ClosingIn(foe.id))
            .or(back.map(|foe| Remark::Reappeared(foe.id))),
    );

    knowledge.company = others.iter().map(|other| other.entity).collect();
    knowledge.odds = vec![default(); knowledge.company.len()];
    knowledge
        .company
        .iter()
        .for_each(|&other| cast.mind(other).is_met = true);
}
