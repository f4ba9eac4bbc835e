//! Bringing the player's knowledge up to date after each key.

use bevy::prelude::*;

use super::{
    knowledge::{PlayerKnowledge, RememberedCell},
    notices::PlayerNotice,
};
use crate::{
    games::eschaton::{
        actors::{
            actor::{Actor, ActorRole},
            actors_param::Actors,
            ai_state::AiMode,
            perception::{Disposition, disposition},
        },
        content::Is,
        turn::events::{ActorEvent, TurnEvent},
        zone::{
            layouts::tiles_in,
            light::{CellLight, LIT, LightMap},
            map::ZoneMap,
            plan::Landmarks,
        },
    },
    grid::space::{
        paths::EIGHT_DIRECTIONS,
        position::Grid,
        sight::{has_line_of_sight, is_in_radius, tiles_in_radius},
    },
};

/// An enemy that hunts her from this near stops a walk.
const TOO_CLOSE: i32 = 2;

/// A new zone is unknown, and a chart shows the lie of the land but not what is in it.
pub(crate) fn forget_or_learn(
    mut news: MessageReader<TurnEvent>,
    map: ZoneMap,
    mut knowledge: ResMut<PlayerKnowledge>,
) {
    for news in news.read() {
        match news {
            TurnEvent::Of(_, ActorEvent::EnteredZone) => {
                *knowledge = PlayerKnowledge::new(map.size())
            }
            TurnEvent::Of(_, ActorEvent::Charted) => {
                let is_in_the_open = |&tile: &IVec2| {
                    EIGHT_DIRECTIONS
                        .iter()
                        .any(|&way| !map.flags_at(tile + way).contains(Is::SOLID))
                };
                for tile in map.piles.flags().tiles().filter(is_in_the_open) {
                    knowledge.memory[tile].get_or_insert(RememberedCell {
                        ground: map.terrain_at(tile),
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
    light: &Grid<CellLight>,
    sight: &mut Grid<Option<CellLight>>,
) -> Vec<IVec2> {
    let (mut seen, mut screens) = (Vec::new(), Vec::new());
    sight.fill(None);
    let is_opaque = |tile: IVec2| flags[tile].contains(Is::OPAQUE);
    let is_discernible =
        |tile, glow: CellLight| glow.level() >= LIT || is_in_radius(me.at, me.stats.senses, tile);
    tiles_in_radius(me.at, me.stats.sight.max(me.stats.senses), flags.size()).for_each(|tile| {
        if is_opaque(tile) && tile != me.at {
            screens.push(tile);
        } else if is_discernible(tile, light[tile]) && has_line_of_sight(me.at, tile, is_opaque) {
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
            .max_by_key(|glow: &CellLight| glow.level());
        sight[tile] = glow.filter(|&glow| is_discernible(tile, glow));
        seen.extend(sight[tile].map(|_| tile));
    }
    seen
}

pub(crate) fn look(
    cast: Actors,
    (lighting, landmarks): (Res<LightMap>, Res<Landmarks>),
    mut knowledge: ResMut<PlayerKnowledge>,
    mut remarks: MessageWriter<PlayerNotice>,
) {
    let (me, map) = (cast.of(cast.control.actor), &cast.map);
    let PlayerKnowledge {
        sight,
        sight_before,
        memory,
        known,
        set_piece: room,
        ..
    } = &mut *knowledge;
    *sight_before = sight.map(Option::is_some);
    let had_seen_exit = known.iter().any(|(_, is)| is.contains(Is::EXIT));
    let (seen, mut exit) = (
        field_of_sight(&me, map.piles.flags(), &lighting.0, sight),
        None,
    );
    for &tile in &seen {
        let (ground, item) = (
            map.terrain_at(tile),
            map.top_item(tile).map(|thing| thing.kind),
        );
        let is_visited = tile == me.at
            || memory[tile].is_some_and(|before| before.item == item && before.is_visited);
        memory[tile] = Some(RememberedCell {
            ground,
            item,
            is_visited,
        });
        exit = exit.or(map.flags_at(tile).contains(Is::EXIT).then_some(ground));
    }
    *known = memory.map(|cell| cell.map_or(Is::empty(), |cell| cell.properties(me.content)));
    seen.into_iter()
        .for_each(|tile| known[tile] |= map.flags_at(tile) & (Is::FIRE | Is::ACTOR));
    remarks.write_batch(exit.filter(|_| !had_seen_exit).map(PlayerNotice::SawExit));
    if room.is_none() {
        *room = landmarks
            .room
            .filter(|room| tiles_in(room.area).any(|tile| memory[tile].is_some()));
        remarks.write_batch(room.map(|_| PlayerNotice::SawSetPiece));
    }
}

/// Lists the creatures in sight, and remarks on strangers and on an enemy that comes back or comes close.
pub(crate) fn meet(
    mut cast: Actors,
    mut knowledge: ResMut<PlayerKnowledge>,
    mut remarks: MessageWriter<PlayerNotice>,
) {
    let me = cast.of(cast.control.actor);
    let near = tiles_in_radius(me.at, me.stats.sight.max(me.stats.senses), cast.map.size());
    let in_sight = near.filter(|&tile| tile != me.at && knowledge.known[tile].contains(Is::ACTOR));
    let mut others: Vec<Actor> = in_sight.filter_map(|tile| cast.at(tile)).collect();
    others.sort_by_key(|other| me.at.distance_squared(other.at));

    let is_stranger = |other: &&Actor| !other.ai.is_met && other.role == ActorRole::Other;
    let strangers: Vec<_> = others
        .iter()
        .filter(is_stranger)
        .map(|other| other.kind_id)
        .collect();
    remarks.write_batch((!strangers.is_empty()).then_some(PlayerNotice::Met(strangers)));
    let is_at_large =
        |other: &&Actor| other.ai.is_met && other.ai.mood != AiMode::Asleep && !other.ai.is_keeper;
    let foes = || {
        others
            .iter()
            .filter(is_at_large)
            .filter(|other| disposition(other, &me) == Disposition::Hostile)
    };
    let close =
        foes().find(|foe| foe.ai.mood == AiMode::Hunting && is_in_radius(me.at, TOO_CLOSE, foe.at));
    let back = foes().find(|foe| !knowledge.visible_creatures.contains(&foe.entity));
    remarks.write_batch(
        close
            .map(|foe| PlayerNotice::ClosingIn(foe.kind_id))
            .or(back.map(|foe| PlayerNotice::Reappeared(foe.kind_id))),
    );

    knowledge.visible_creatures = others.iter().map(|other| other.entity).collect();
    knowledge.odds = vec![default(); knowledge.visible_creatures.len()];
    knowledge
        .visible_creatures
        .iter()
        .for_each(|&other| cast.ai(other).is_met = true);
}
