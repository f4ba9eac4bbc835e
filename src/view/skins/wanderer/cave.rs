//! The cave as the turn left it, but with whatever has yet to be shown moving still where it was.

use std::collections::BTreeMap;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    BACKGROUND, CROSS, DEAD_DUCK, DUCK, EARTH, EXIT, HAPPY_DUCK, TELEPORT, duck_of, picture_of,
    timeline,
};
use crate::{
    games::wanderer::{
        cave::{CaveChange, CaveChangeKind, CaveProgress},
        ground::CaveMap,
        legend::{BABY, CaveObject, ObjectFlags, STAR},
        turn::TurnJob,
    },
    grid::{
        sim::{game::Game, physics::JobQueue, tick::Status},
        space::{piles::Tile, position::Direction},
    },
    view::{
        feedback::PauseKind,
        rendering::canvas::{CameraFraming, Canvas, FrameTime, Layer, tile_centre},
        theme::WARNING,
    },
};

const EARTH_VARIANTS: i32 = 3;
/// The tint of the rock round a cave.
const BEDROCK: Color = Color::srgb(0.36, 0.38, 0.52);

/// A thing as it is drawn now.
#[derive(Clone, Copy)]
struct Figure {
    thing: &'static CaveObject,
    at: Vec2,
    scale: f32,
}

/// The things with a change still to be shown, each with the cell and the symbol that the turn leaves it with, if any.
fn underway(
    changes: &Messages<CaveChange>,
    jobs: &JobQueue<TurnJob>,
    now: FrameTime,
) -> Vec<(Figure, Option<(IVec2, char)>)> {
    let Some(beat) = now
        .pause
        .filter(|beat| beat.kind == PauseKind::TurnAnimation)
    else {
        return Vec::new();
    };
    let (reached, mut things) = (timeline::wave_at(beat.elapsed), BTreeMap::new());
    for change in
        timeline::waves(changes, jobs.physics).filter(|change| change.wave + 1.0 > reached)
    {
        let part = (reached - change.wave).max(0.0);
        let at = tile_centre(change.from).lerp(
            tile_centre(change.to),
            if change.deed == CaveChangeKind::Warped {
                0.0
            } else {
                part
            },
        );
        let scale = if matches!(
            change.deed,
            CaveChangeKind::Collected | CaveChangeKind::Warped
        ) {
            1.0 - part
        } else {
            1.0
        };
        things
            .entry(change.track)
            .or_insert((
                Figure {
                    thing: change.thing,
                    at,
                    scale,
                },
                None,
            ))
            .1 = match change.deed {
            CaveChangeKind::Caught => Some((change.to, STAR.symbol)),
            _ => (change.from != change.to).then_some((change.to, change.thing.symbol)),
        };
    }
    things.into_values().collect()
}

fn is_duck(figure: &Figure) -> bool {
    figure.thing.is.contains(ObjectFlags::HERO)
}

pub(super) fn frame(game: &Game, now: FrameTime) -> CameraFraming {
    let world = game.world();

    let moving = underway(world.resource(), world.resource(), now)
        .into_iter()
        .map(|(figure, _)| figure)
        .find(is_duck);
    CameraFraming {
        bounds: Rect::from_corners(Vec2::ZERO, game.level().data.size.as_vec2()),
        focus: moving.map_or(tile_centre(duck_of(game)), |duck| duck.at),
        draws_outside_bounds: true,
        keep_visible: None,
        may_transpose: false,
    }
}

pub(super) fn draw_bedrock(canvas: &mut Canvas, tile: IVec2) {
    canvas
        .draw_sprite(Layer::Scenery, picture_of('='), tile_centre(tile))
        .tint(BEDROCK);
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (ground, quest, status): (Res<CaveMap>, Res<CaveProgress>, Res<Status>),
    (changes, jobs): (Res<Messages<CaveChange>>, Res<JobQueue<TurnJob>>),
    actors: Query<(&Tile, &Direction)>,
) {
    let (moving, ends): (Vec<_>, HashSet<_>) =
        underway(&changes, &jobs, canvas.time).into_iter().unzip();
    let (cells, mut still) = (ground.cells(), Vec::new());
    for tile in canvas.visible_tiles() {
        let Some(cell) = cells.get(tile) else {
            draw_bedrock(canvas, tile);
            continue;
        };
        if !cell.is(ObjectFlags::INERT) {
            canvas.draw_sprite(Layer::Ground, BACKGROUND, tile_centre(tile));
        }
        still.extend(cell.thing().map(|thing| (tile, thing)));
    }
    if let Some(arrival) = quest.arrival.filter(|_| {
        cells
            .values()
            .iter()
            .any(|cell| cell.is(ObjectFlags::PORTAL))
    }) {
        canvas
            .draw_sprite(Layer::Ground, TELEPORT, tile_centre(arrival))
            .size(0.7)
            .tint(Color::WHITE.with_alpha(0.15));
    }
    still.extend(ground.babies().iter().map(|&tile| (tile, &BABY)));
    still.retain(|&(tile, thing)| !ends.contains(&Some((tile, thing.symbol))));
    let still = still.into_iter().map(|(tile, thing)| Figure {
        thing,
        at: tile_centre(tile),
        scale: 1.0,
    });
    for Figure { thing, at, scale } in still
        .chain(moving.iter().copied())
        .filter(|figure| !is_duck(figure))
    {
        let picture = match picture_of(thing.symbol) {
            EARTH => EARTH.offset(
                ((at.x as i32 * 7) ^ (at.y as i32 * 13)).rem_euclid(EARTH_VARIANTS) as usize,
            ),
            EXIT if quest.stars_left == 0 => EXIT.offset(1),
            other => other,
        };
        canvas.draw_sprite(Layer::Objects, picture, at).scale(scale);
    }
    if let Some(loss) = quest.loss.filter(|_| moving.is_empty()) {
        canvas
            .draw_sprite(Layer::Ground, picture_of(loss.symbol), tile_centre(loss.at))
            .tint(Color::WHITE.with_alpha(0.4));
        canvas
            .draw_sprite(Layer::Effects, CROSS, tile_centre(loss.at))
            .tint(WARNING);
    }

    let Ok((tile, facing)) = actors.get(quest.player) else {
        return;
    };
    let moving_duck = moving.into_iter().find(is_duck);
    let picture = match (*status, facing) {
        (Status::Won, _) if moving_duck.is_none() => HAPPY_DUCK,
        (Status::Lost, _) if moving_duck.is_none() => DEAD_DUCK,
        (_, Direction::Right) => DUCK,
        (_, Direction::Left) => DUCK.offset(1),
        (_, Direction::Up) => DUCK.offset(2),
        (_, Direction::Down) => DUCK.offset(3),
    };
    let (at, scale) = moving_duck.map_or((tile_centre(tile.0), 1.0), |duck| (duck.at, duck.scale));
    canvas
        .draw_sprite(Layer::Player, picture, at)
        .size(1.1)
        .scale(scale);
}
