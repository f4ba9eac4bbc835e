//! Updates the player's field of view and map memory at the end of each tick.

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
        content::CellFlags,
        turn::events::{ActorEvent, TurnEvent},
        zone::{
            areas::tiles_in,
            light::{CellLight, LIT, LightMap},
            map::ZoneMap,
            plan::Landmarks,
        },
    },
    grid::space::{
        map::Grid,
        paths::EIGHT_DIRECTIONS,
        sight::{has_line_of_sight, is_in_radius, tiles_in_radius},
    },
};

/// A hunting enemy within this radius interrupts travel.
const CLOSE_ENEMY_RADIUS: i32 = 2;

/// Resets the player's knowledge in a new zone, and reveals the terrain when a map has been read.
pub(crate) fn reset_or_reveal_map(
    mut events: MessageReader<TurnEvent>,
    map: ZoneMap,
    mut knowledge: ResMut<PlayerKnowledge>,
) {
    for event in events.read() {
        match event {
            TurnEvent::Actor(_, ActorEvent::EnteredZone) => {
                *knowledge = PlayerKnowledge::new(map.size());
            }
            TurnEvent::Actor(_, ActorEvent::RevealedMap) => {
                // Cells deep inside solid rock stay unknown, so that the map shows outlines.
                let is_near_open_ground = |&tile: &IVec2| {
                    EIGHT_DIRECTIONS
                        .iter()
                        .any(|&step| !map.flags_at(tile + step).contains(CellFlags::SOLID))
                };
                for tile in map.piles.flags().tiles().filter(is_near_open_ground) {
                    knowledge.memory[tile]
                        .get_or_insert(RememberedCell::bare(map.terrain_at(tile)));
                }
                knowledge.are_flags_stale = true;
            }
            _ => {}
        }
    }
}

/// Fills in `visible`, and returns the cells that are in view.
fn compute_field_of_view(
    player: &Actor,
    flags: &Grid<CellFlags>,
    light: &Grid<CellLight>,
    visible: &mut Grid<Option<CellLight>>,
) -> Vec<IVec2> {
    visible.fill(None);
    let mut in_view = Vec::new();
    let mut walls = Vec::new();
    let is_opaque = |tile: IVec2| flags[tile].contains(CellFlags::OPAQUE);
    let can_make_out = |tile, light: CellLight| {
        light.level() >= LIT || is_in_radius(player.at, player.stats.senses, tile)
    };
    for tile in tiles_in_radius(player.at, player.stats.perception_radius(), flags.size()) {
        if is_opaque(tile) && tile != player.at {
            walls.push(tile);
        } else if can_make_out(tile, light[tile]) && has_line_of_sight(player.at, tile, is_opaque) {
            visible[tile] = Some(light[tile]);
            in_view.push(tile);
        }
    }
    // A wall is seen by the light on the floor in front of it, never by a light on its far side.
    for wall in walls {
        let towards_player = (player.at - wall).signum();
        let brightest = [
            towards_player,
            towards_player.with_x(0),
            towards_player.with_y(0),
        ]
        .into_iter()
        .map(|step| wall + step)
        .filter(|&front| front == player.at || !is_opaque(front))
        .filter_map(|front| visible[front])
        .max_by_key(|light| light.level());
        if brightest.is_some_and(|light| can_make_out(wall, light)) {
            visible[wall] = brightest;
            in_view.push(wall);
        }
    }
    in_view
}

/// Updates what the player sees and remembers, and notes the first sight of an exit or a set piece.
pub(crate) fn update_field_of_view(
    actors: Actors,
    light_map: Res<LightMap>,
    landmarks: Res<Landmarks>,
    mut knowledge: ResMut<PlayerKnowledge>,
    mut notices: MessageWriter<PlayerNotice>,
) {
    let knowledge = &mut *knowledge;
    let player = actors.get(actors.control.actor);
    let map = &actors.map;
    knowledge.was_visible = knowledge.visible.map(Option::is_some);
    knowledge.visible_items.take();
    knowledge.face_direction_of_travel(player.at);
    let in_view = compute_field_of_view(
        &player,
        map.piles.flags(),
        &light_map.0,
        &mut knowledge.visible,
    );

    for &tile in &in_view {
        let item = map.top_item(tile).map(|object| object.kind);
        // A different item makes the cell worth visiting again.
        let was_visited =
            knowledge.memory[tile].is_some_and(|old| old.is_visited && old.item == item);
        knowledge.memory[tile] = Some(RememberedCell {
            terrain: map.terrain_at(tile),
            item,
            is_visited: was_visited || tile == player.at,
        });
    }

    // The known flags are still those of the previous tick, so they tell whether an exit is new.
    if let Some(&exit) = in_view
        .iter()
        .find(|&&tile| map.flags_at(tile).contains(CellFlags::EXIT))
        && !knowledge
            .known_flags
            .iter()
            .any(|(_, flags)| flags.contains(CellFlags::EXIT))
    {
        notices.write(PlayerNotice::SawExit(map.terrain_at(exit)));
    }
    update_known_flags(knowledge, map, &in_view);

    if knowledge.set_piece.is_none()
        && let Some(piece) = landmarks.set_piece
        && tiles_in(piece.area).any(|tile| knowledge.memory[tile].is_some())
    {
        knowledge.set_piece = Some(piece);
        notices.write(PlayerNotice::SawSetPiece);
    }
}

/// Brings `known_flags` up to date. Usually only the cells that are or were in view can
/// have changed.
fn update_known_flags(knowledge: &mut PlayerKnowledge, map: &ZoneMap, in_view: &[IVec2]) {
    let PlayerKnowledge {
        visible,
        was_visible,
        memory,
        known_flags,
        are_flags_stale,
        ..
    } = knowledge;
    let remembered_flags =
        |tile: IVec2| memory[tile].map_or(CellFlags::empty(), |cell| cell.flags(&map.content));
    // Fires and creatures are not remembered, so a cell that leaves the view loses those flags.
    for (tile, &was_in_view) in was_visible.iter() {
        if *are_flags_stale || (was_in_view && visible[tile].is_none()) {
            known_flags[tile] = remembered_flags(tile);
        }
    }
    *are_flags_stale = false;
    for &tile in in_view {
        let transient = map.flags_at(tile) & (CellFlags::FIRE | CellFlags::ACTOR);
        known_flags[tile] = remembered_flags(tile) | transient;
    }
}

/// Lists the creatures in view, and notes new ones and any enemy that comes back or comes close.
pub(crate) fn update_visible_creatures(
    mut actors: Actors,
    mut knowledge: ResMut<PlayerKnowledge>,
    mut notices: MessageWriter<PlayerNotice>,
) {
    let player = actors.get(actors.control.actor);
    let mut creatures: Vec<Actor> = tiles_in_radius(
        player.at,
        player.stats.perception_radius(),
        actors.map.size(),
    )
    .filter(|&tile| tile != player.at && knowledge.known_flags[tile].contains(CellFlags::ACTOR))
    .filter_map(|tile| actors.at(tile))
    .collect();
    creatures.sort_by_key(|creature| player.at.distance_squared(creature.at));

    let newly_seen = || {
        creatures
            .iter()
            .filter(|creature| !creature.ai.has_been_seen && creature.role == ActorRole::Other)
    };
    let is_hungry = player.body.food < player.content.rules.hungry_below;
    // A harmless creature matters only as a meal.
    let matters = |creature: &Actor| {
        is_hungry
            || creature.kind.radiation > 0
            || disposition(creature, &player) == Disposition::Hostile
    };
    if newly_seen().next().is_some() {
        notices.write(PlayerNotice::SawCreatures {
            kinds: newly_seen().map(|creature| creature.kind_id).collect(),
            needs_attention: newly_seen().any(matters),
        });
    }

    // Sleepers and guards do not count, or the player could not travel past them.
    let known_enemies = || {
        creatures.iter().filter(|creature| {
            creature.ai.has_been_seen
                && !creature.ai.is_undisturbed()
                && disposition(creature, &player) == Disposition::Hostile
        })
    };
    let is_close = |enemy: &&Actor| {
        enemy.ai.mode == AiMode::Hunting && is_in_radius(player.at, CLOSE_ENEMY_RADIUS, enemy.at)
    };
    let is_back = |enemy: &&Actor| {
        !knowledge.visible_creatures.contains(&enemy.entity)
            && !enemy.is_wandering_far_from(player.at)
    };
    if let Some(enemy) = known_enemies().find(is_close) {
        notices.write(PlayerNotice::EnemyClose(enemy.kind_id));
    } else if let Some(enemy) = known_enemies().find(is_back) {
        notices.write(PlayerNotice::EnemyReappeared(enemy.kind_id));
    }

    knowledge.visible_creatures = creatures.iter().map(|creature| creature.entity).collect();
    knowledge.win_chances = vec![default(); creatures.len()];
    for &entity in &knowledge.visible_creatures {
        actors.ai_mut(entity).has_been_seen = true;
    }
}
