//! Drawing a cave, including the objects that the last turn's animation is still moving.

use std::collections::BTreeMap;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    sprites::{
        BACKGROUND, CLOSED_EXIT, CROSS, DEAD_DUCK, DUCK, EARTH, EARTH_VARIANTS, HAPPY_DUCK,
        OPEN_EXIT, TELEPORT, sprite_for,
    },
    timeline,
};
use crate::{
    games::wanderer::{
        changes::{CaveChange, CaveChangeKind},
        jobs::JobQueue,
        map::CaveMap,
        objects::{BABY, CaveObject, ObjectFlags, ROCK, STAR},
        progress::CaveProgress,
    },
    grid::{
        sim::{game::Game, tick::Status},
        space::{direction::Direction, position::Tile},
    },
    view::{
        feedback::PauseKind,
        rendering::canvas::{CameraFraming, Canvas, FrameTime, Layer, tile_centre},
        theme::WARNING,
    },
};

/// The tint of the rock that fills the view outside the cave.
const BEDROCK_TINT: Color = Color::srgb(0.36, 0.38, 0.52);

/// An object that has changes still to be shown, as it looks on this frame.
struct AnimatedObject {
    object: &'static CaveObject,
    position: Vec2,
    scale: f32,
    /// The tile and the symbol that the object has on the map now that the turn is over, if any.
    final_cell: Option<(IVec2, char)>,
}

impl AnimatedObject {
    fn is_duck(&self) -> bool {
        self.object.has(ObjectFlags::DUCK)
    }
}

/// Returns the objects whose animation has not finished.
fn animated_objects(
    changes: &Messages<CaveChange>,
    jobs: &JobQueue,
    time: FrameTime,
) -> Vec<AnimatedObject> {
    let Some(pause) = time
        .pause
        .filter(|pause| pause.kind == PauseKind::TurnAnimation)
    else {
        return Vec::new();
    };
    let current_wave = timeline::wave_at(pause.elapsed);
    let mut objects = BTreeMap::new();
    for change in timeline::assign_waves(changes, jobs.physics) {
        if change.wave + 1.0 <= current_wave {
            continue;
        }
        // An object's first unfinished change says where it is now, and its last says where it
        // ends.
        let animated = objects.entry(change.object_id).or_insert_with(|| {
            let fraction = (current_wave - change.wave).max(0.0);
            let (travelled, scale) = match change.kind {
                CaveChangeKind::Teleported => (0.0, 1.0 - fraction),
                CaveChangeKind::Collected => (fraction, 1.0 - fraction),
                _ => (fraction, 1.0),
            };
            AnimatedObject {
                object: change.object,
                position: tile_centre(change.from).lerp(tile_centre(change.to), travelled),
                scale,
                final_cell: None,
            }
        });
        animated.final_cell = match change.kind {
            CaveChangeKind::CaughtBaby => Some((change.to, STAR.symbol)),
            _ if change.from != change.to => Some((change.to, change.object.symbol)),
            _ => None,
        };
    }
    objects.into_values().collect()
}

/// Returns the duck's tile, or its last tile if the game is over.
pub(super) fn duck_tile(game: &Game) -> IVec2 {
    game.world()
        .resource::<CaveProgress>()
        .duck_tile(game.world())
}

/// Frames the whole cave. If the cave has to scroll, the camera follows the duck.
pub(super) fn camera_framing(game: &Game, time: FrameTime) -> CameraFraming {
    let world = game.world();
    let animated_duck = animated_objects(world.resource(), world.resource(), time)
        .into_iter()
        .find(AnimatedObject::is_duck);
    CameraFraming {
        bounds: Rect::from_corners(Vec2::ZERO, game.level().data.size.as_vec2()),
        focus: animated_duck.map_or(tile_centre(duck_tile(game)), |duck| duck.position),
        draws_outside_bounds: true,
        keep_visible: None,
        // Boulders must fall downwards on the screen.
        may_transpose: false,
    }
}

/// Draws one tile of the rock outside the cave.
pub(super) fn draw_bedrock(canvas: &mut Canvas, tile: IVec2) {
    canvas
        .draw_sprite(Layer::Scenery, sprite_for(ROCK), tile_centre(tile))
        .tint(BEDROCK_TINT);
}

pub(super) fn draw_cave(
    InMut(canvas): InMut<Canvas>,
    map: Res<CaveMap>,
    progress: Res<CaveProgress>,
    status: Res<Status>,
    changes: Res<Messages<CaveChange>>,
    jobs: Res<JobQueue>,
    actors: Query<(&Tile, &Direction)>,
) {
    let cells = map.cells();
    let mut objects_on_map = Vec::new();
    for tile in canvas.visible_tiles() {
        let Some(cell) = cells.get(tile) else {
            draw_bedrock(canvas, tile);
            continue;
        };
        // A wall covers its whole tile, and needs no background.
        if !cell.has(ObjectFlags::INERT) {
            canvas.draw_sprite(Layer::Ground, BACKGROUND, tile_centre(tile));
        }
        if let Some(object) = cell.object() {
            objects_on_map.push((tile, object));
        }
    }
    objects_on_map.extend(map.babies().iter().map(|&tile| (tile, &BABY)));

    // The arrival point is marked only while a teleport is left.
    if let Some(arrival) = progress.arrival
        && cells
            .values()
            .iter()
            .any(|cell| cell.has(ObjectFlags::TELEPORT))
    {
        canvas
            .draw_sprite(Layer::Ground, TELEPORT, tile_centre(arrival))
            .size(0.7)
            .tint(Color::WHITE.with_alpha(0.15));
    }

    // The map already shows the end of the turn, so leave out the objects that are still on their
    // way.
    let animated = animated_objects(&changes, &jobs, canvas.time);
    let not_arrived: HashSet<_> = animated
        .iter()
        .filter_map(|object| object.final_cell)
        .collect();
    let is_exit_open = progress.stars_left == 0;
    for (tile, object) in objects_on_map {
        if !not_arrived.contains(&(tile, object.symbol)) {
            draw_object(
                canvas,
                Layer::StillObjects,
                object,
                tile_centre(tile),
                1.0,
                is_exit_open,
            );
        }
    }
    for moving in &animated {
        draw_object(
            canvas,
            Layer::Objects,
            moving.object,
            moving.position,
            moving.scale,
            is_exit_open,
        );
    }

    if let Some(goal) = progress.destroyed_goal
        && animated.is_empty()
    {
        let position = tile_centre(goal.tile);
        canvas
            .draw_sprite(Layer::Ground, sprite_for(goal.symbol), position)
            .tint(Color::WHITE.with_alpha(0.4));
        canvas
            .draw_sprite(Layer::Effects, CROSS, position)
            .tint(WARNING);
    }

    if let Ok((tile, &facing)) = actors.get(progress.duck) {
        let animation = animated.iter().find(|object| object.is_duck());
        draw_duck(canvas, tile.0, facing, *status, animation);
    }
}

/// Draws any object but the duck, which [`draw_duck`] draws even when it has left the map.
fn draw_object(
    canvas: &mut Canvas,
    layer: Layer,
    object: &CaveObject,
    position: Vec2,
    scale: f32,
    is_exit_open: bool,
) {
    if object.has(ObjectFlags::DUCK) {
        return;
    }
    let sprite = match sprite_for(object.symbol) {
        EARTH => {
            // A hash of the tile varies the earth, and keeps each tile the same on every frame.
            let hash = (position.x as i32 * 7) ^ (position.y as i32 * 13);
            EARTH.offset(hash.rem_euclid(EARTH_VARIANTS) as usize)
        }
        CLOSED_EXIT if is_exit_open => OPEN_EXIT,
        other => other,
    };
    canvas.draw_sprite(layer, sprite, position).scale(scale);
}

fn draw_duck(
    canvas: &mut Canvas,
    tile: IVec2,
    facing: Direction,
    status: Status,
    animation: Option<&AnimatedObject>,
) {
    // The duck does not show how the turn ends until its own animation is over.
    let sprite = match (status, facing) {
        (Status::Won, _) if animation.is_none() => HAPPY_DUCK,
        (Status::Lost, _) if animation.is_none() => DEAD_DUCK,
        (_, Direction::Right) => DUCK,
        (_, Direction::Left) => DUCK.offset(1),
        (_, Direction::Up) => DUCK.offset(2),
        (_, Direction::Down) => DUCK.offset(3),
    };
    let position = animation.map_or(tile_centre(tile), |duck| duck.position);
    let scale = animation.map_or(1.0, |duck| duck.scale);
    canvas
        .draw_player(Layer::Player, sprite, position)
        .size(1.1)
        .scale(scale);
}
