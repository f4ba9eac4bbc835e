//! The autopilot for mazes that have parts, which includes all of the story.
//!
//! It heads for the nearest of its [`Targets`] that it can reach safely and get away from. Its
//! routes take into account what its own steps do to turnstiles, doors, holes and mirrors. With no
//! such target, it runs to where it would survive longest.

mod scene;
mod search;
mod targets;
mod threats;

use bevy::prelude::*;

pub(crate) use self::targets::BotAim;
use self::{
    scene::MazeScene,
    search::{Caution, RouteSearch, RouteStep},
    targets::Targets,
    threats::HORIZON,
};
use super::safe_paths::{ReachedTile, key_towards};
use crate::{
    games::duckman::mechanics::devices::{blocks::BlockState, currents, ducklings::GAP_TICKS},
    grid::{
        sim::{
            bot_strength::Strength,
            seats::Seat,
            tick::{Key, TICKS_PER_SECOND},
            tie_breaker::TieBreaker,
        },
        space::position::TILE,
    },
};

/// Between centres, the bot thinks again only this often. It always thinks just before a centre.
const THINKING_TICKS: usize = 3;
/// The lead that the duck keeps over an enemy.
const MARGIN: i32 = 110;
/// How far the duck must be able to run on from a target for that target not to be a trap.
const ESCAPE_TILES: i32 = 7;
/// How many targets are checked for an escape route, since each check is a search of its own.
const MAX_TARGETS_CHECKED: usize = 6;
/// The duck gets one level bolder after each so many ticks with no progress, and then starts again.
const TICKS_PER_BOLDNESS: usize = 3 * TICKS_PER_SECOND as usize;
const BOLDNESS_LEVELS: usize = 7;
/// After this long with no progress, even the best bot has lapses.
const STUCK_TICKS: usize = 12 * TICKS_PER_SECOND as usize;

/// Returns the key that a bot of `strength` presses in `seat` on this tick.
pub(crate) fn choose_key(
    In((seat, strength, aim)): In<(Seat, Strength, BotAim)>,
    scene: MazeScene,
    tie_breaker: TieBreaker,
) -> Key {
    let Some(duck) = scene.ducks.iter().find(|duck| *duck.seat == seat) else {
        return Key::NONE;
    };
    let speed = currents::speed_on(&scene.maze, duck.position.tile(), scene.params.duck_speed);
    let is_at_turn = (-speed..=0).contains(&duck.position.past_centre(*duck.facing));
    let is_thinking = is_at_turn || scene.tick.0.is_multiple_of(THINKING_TICKS);
    // Enemies that use no random numbers can hold a bot in a loop, which a lapse breaks.
    let ticks_waited = scene.tick.0 - scene.progress.last_progress_tick;
    let is_stuck = ticks_waited > STUCK_TICKS && Strength::Fair.is_distracted(&tie_breaker, seat);
    if !is_thinking || duck.state.is_egg() || is_stuck || strength.is_distracted(&tie_breaker, seat)
    {
        return Key::NONE;
    }

    let mut targets = Targets::new(&scene, seat, aim);
    if ticks_waited > STUCK_TICKS {
        targets.wait_for_missing_blocks(&scene);
    }
    let mut search = RouteSearch::new(&scene, *duck.facing);
    let starts = search.starts(&duck);
    // Some chance in the boldness keeps the bot from failing the same way on every attempt.
    let jitter = tie_breaker
        .rng_for_period(seat, TICKS_PER_BOLDNESS)
        .next_between(-3, 1);
    let boldness = (ticks_waited / TICKS_PER_BOLDNESS % BOLDNESS_LEVELS) as i32 + jitter;
    let line = scene
        .ducklings
        .iter()
        .filter(|(duckling, ..)| duckling.place_behind(seat).is_some());
    let tail = scene.time_of(line.count() as u32 * GAP_TICKS as u32);
    let step = find_target(&mut search, &starts, &targets, boldness, tail)
        .or_else(|| {
            let risks_line = tail > 0 && boldness > 0;
            risks_line.then(|| find_target(&mut search, &starts, &targets, boldness, 0))?
        })
        .or_else(|| find_refuge(&scene, &mut search, &starts, &targets, tail));
    let goal = step.map(|step| ReachedTile {
        tile: step.place.tile,
        time: step.time,
        first_direction: step.first_direction,
    });
    key_towards(goal, *duck.position, *duck.facing, *duck.turn_rule)
}

/// Finds the nearest target that the duck can reach safely, and get away from afterwards.
fn find_target(
    search: &mut RouteSearch,
    starts: &[RouteStep],
    targets: &Targets,
    boldness: i32,
    tail: i32,
) -> Option<RouteStep> {
    let caution = Caution {
        margin: MARGIN,
        horizon: (10 - boldness) * TILE,
        tail,
        outwits_mirrors: false,
    };
    let can_escape = |search: &mut RouteSearch, step: &RouteStep| {
        let escape_time = step.time + (ESCAPE_TILES - boldness) * TILE;
        let horizon = caution.horizon + 2 * TILE;
        let has_escaped = |_: &mut RouteSearch, onward: &RouteStep| onward.time >= escape_time;
        // A dash that hits a boss drives it away, so its body blocks no escape.
        step.place.dash.is_some()
            || !search.has_threats()
            || search
                .find(&[*step], Caution { horizon, ..caution }, has_escaped)
                .is_some()
    };
    let attempts: &[bool] = if search.has_mirrors() {
        &[false, true]
    } else {
        &[false]
    };
    attempts
        .iter()
        .find_map(|&outwits_mirrors| {
            let mut checked = 0;
            search.find(
                starts,
                Caution {
                    outwits_mirrors,
                    ..caution
                },
                |search, step| {
                    if checked >= MAX_TARGETS_CHECKED
                        || !targets.is_reached(search.maze_at(step), step)
                    {
                        return false;
                    }
                    checked += 1;
                    can_escape(search, step)
                },
            )
        })
        .filter(RouteStep::is_a_move)
}

/// Finds the step after which the duck would stay safe longest, preferably near its targets.
fn find_refuge(
    scene: &MazeScene,
    search: &mut RouteSearch,
    starts: &[RouteStep],
    targets: &Targets,
    tail: i32,
) -> Option<RouteStep> {
    // A block cannot grow back while the duck is in its way.
    let is_block_home = |tile: IVec2| {
        let mut blocks = scene.blocks.iter();
        blocks.any(|(block, _)| block.state != BlockState::Resting && block.home == tile)
    };
    // If no step is safe by the usual margin, the duck takes more and more of a risk.
    [(MARGIN, tail), (MARGIN, 0), (MARGIN / 2, 0), (-TILE, 0)]
        .into_iter()
        .find_map(|(margin, tail)| {
            let caution = Caution {
                margin,
                horizon: HORIZON,
                tail,
                outwits_mirrors: false,
            };
            let mut best: Option<(i32, RouteStep)> = None;
            search.find(starts, caution, |search, step| {
                let tile = step.place.tile;
                let to_waiting_spot = targets
                    .waiting_spots
                    .iter()
                    .map(|spot| spot.manhattan_distance(tile))
                    .min();
                let rating = search.enemy_arrival(step).min(HORIZON) + step.time.min(3 * TILE)
                    - to_waiting_spot.map_or(0, |tiles| tiles.abs_diff(2) as i32 * 20)
                    - i32::from(search.is_marked(step) || is_block_home(tile)) * HORIZON;
                if step.is_a_move()
                    && step.place.dash.is_none()
                    && best.is_none_or(|(most, _)| rating > most)
                {
                    best = Some((rating, *step));
                }
                step.time > HORIZON
            });
            best.map(|(_, step)| step)
        })
}
