//! The cave as the turn left it, but with whatever has yet to be shown moving still where it was.

use bevy::{ecs::entity::EntityHashMap, prelude::*};

use super::{BACKGROUND, DEAD_DUCK, DUCK, EARTH, EXIT, HAPPY_DUCK, TELEPORT, picture_of, timeline};
use crate::{
    games::wanderer::{
        cave::{Change, Deed, Quest},
        legend::{Is, Thing},
        turn::Job,
    },
    grid::{
        jobs::Jobs,
        piles::{Piles, Tile},
        runner::Game,
        space::Direction,
        tick::Status,
    },
    view::{
        canvas::{Canvas, Framing, Layer, Moment, centre},
        feedback::Cue,
    },
};

const EARTH_VARIANTS: i32 = 3;
/// The tint of the rock round a cave.
const BEDROCK: Color = Color::srgb(0.36, 0.38, 0.52);

/// A thing with a change still to be shown.
#[derive(Clone, Copy)]
struct Underway {
    thing: Thing,
    at: Vec2,
    scale: f32,
}

fn underway(changes: &Messages<Change>, jobs: &Jobs<Job>, now: Moment) -> EntityHashMap<Underway> {
    let mut things = EntityHashMap::new();
    let Some(beat) = now.beat.filter(|beat| beat.cue == Cue::Steps) else { return things };
    let reached = timeline::wave_at(beat.elapsed);
    for (wave, change) in timeline::waves(changes, jobs.physics).filter(|&(wave, _)| wave + 1.0 > reached) {
        let part = (reached - wave).max(0.0);
        let at = centre(change.from).lerp(centre(change.to), if change.deed == Deed::Warped { 0.0 } else { part });
        let scale = if matches!(change.deed, Deed::Collected | Deed::Warped) { 1.0 - part } else { 1.0 };
        things.entry(change.entity).or_insert(Underway { thing: change.thing, at, scale });
    }
    things
}

pub(super) fn frame(game: &Game, now: Moment) -> Framing {
    let world = game.world();
    let player = world.resource::<Quest>().player;
    let moving = underway(world.resource(), world.resource(), now).get(&player).map(|duck| duck.at);
    Framing {
        bounds: Rect::from_corners(Vec2::ZERO, game.level().blueprint.size.as_vec2()),
        focus: moving.or(world.get::<Tile>(player).map(|tile| centre(tile.0))).unwrap_or_default(),
        has_surroundings: true,
        may_flip: false,
    }
}

pub(super) fn draw(
    InMut(canvas): InMut<Canvas>,
    (piles, quest, status): (Res<Piles<Is>>, Res<Quest>, Res<Status>),
    (changes, jobs): (Res<Messages<Change>>, Res<Jobs<Job>>),
    things: Query<(&Thing, &Tile)>,
    facings: Query<&Direction>,
) {
    let mut underway = underway(&changes, &jobs, canvas.now);
    let moving_duck = underway.remove(&quest.player);
    let tiles = || canvas.visible_tiles().filter(|&tile| piles.flags().contains(tile));
    let (ground, piled) = (tiles(), tiles().flat_map(|tile| piles.at(tile)));
    for tile in ground.filter(|&tile| !piles.flags()[tile].contains(Is::INERT)) {
        canvas.stamp(Layer::Ground, BACKGROUND, centre(tile));
    }
    for tile in canvas.visible_tiles().filter(|&tile| !piles.flags().contains(tile)) {
        canvas.stamp(Layer::Scenery, picture_of('='), centre(tile)).tint(BEDROCK);
    }
    if let Some(arrival) = quest.arrival.filter(|_| things.iter().any(|(thing, _)| thing.is.contains(Is::PORTAL))) {
        canvas.stamp(Layer::Ground, TELEPORT, centre(arrival)).size(0.7).tint(Color::WHITE.with_alpha(0.15));
    }
    let still = piled.filter(|piled| piled.entity != quest.player && !underway.contains_key(&piled.entity));
    let still = things.iter_many(still.map(|piled| piled.entity));
    let still = still.map(|(&thing, tile)| Underway { thing, at: centre(tile.0), scale: 1.0 });
    for Underway { thing, at, scale } in still.chain(underway.values().copied()) {
        let picture = match picture_of(thing.symbol) {
            EARTH => EARTH.plus(((at.x as i32 * 7) ^ (at.y as i32 * 13)).rem_euclid(EARTH_VARIANTS) as usize),
            EXIT if quest.stars == 0 => EXIT.plus(1),
            other => other,
        };
        canvas.stamp(Layer::Things, picture, at).scale(scale);
    }

    let (Ok((_, tile)), Ok(facing)) = (things.get(quest.player), facings.get(quest.player)) else { return };
    let picture = match (*status, facing) {
        (Status::Won, _) if moving_duck.is_none() => HAPPY_DUCK,
        (Status::Lost, _) if moving_duck.is_none() => DEAD_DUCK,
        (_, Direction::Right) => DUCK,
        (_, Direction::Left) => DUCK.plus(1),
        (_, Direction::Up) => DUCK.plus(2),
        (_, Direction::Down) => DUCK.plus(3),
    };
    let (at, scale) = moving_duck.map_or((centre(tile.0), 1.0), |duck| (duck.at, duck.scale));
    canvas.stamp(Layer::Hero, picture, at).size(1.1).scale(scale);
}
