//! Spawning rivals, counting their timers down, moving them, and bringing beaten ones back.

use bevy::prelude::*;

use super::{
    components::{Rival, RivalForm},
    messages::{RivalBeaten, RivalShrunk},
    resources::{ArenaRound, MatchRng, RoundClock},
    rules::MatchRules,
    system_sets::MatchSystems,
};
use crate::{
    games::duckman::{
        components::Player,
        maze::{Maze, MoverKind},
        movement::move_actor,
        resources::ActivePlayers,
    },
    grid::{
        sim::{seats::Seat, tie_breaker::TieBreaker},
        space::{
            direction::Direction,
            movement::{MoverQuery, PreviousPosition, Speed, TurnRule, mover_bundle},
        },
    },
};

/// Turns are as forgiving as in Arcade.
const TURN_RULE: TurnRule = TurnRule::Crossing { late: 30 };
const BOUNCE_SPEED: i32 = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        (
            (count_down_timers, list_active_ducks)
                .chain()
                .in_set(MatchSystems::UpdateRivals),
            (set_speeds, move_rivals)
                .chain()
                .in_set(MatchSystems::MoveRivals),
            respawn_beaten_rivals.in_set(MatchSystems::RespawnRivals),
        ),
    );
}

/// Returns the components of a seat's duck at the start of a round.
pub(super) fn duck_bundle(
    seat: Seat,
    start: IVec2,
    maze: &Maze,
    rules: &MatchRules,
) -> impl Bundle + use<> {
    let rival = Rival {
        form: RivalForm::Small,
        dots: 0,
        bounce_ticks: 0,
    };
    let facing = towards_middle(start, maze);
    let mover = mover_bundle(start, facing, rules.speeds.small.into(), TURN_RULE);
    (Player, seat, rival, mover)
}

/// Returns left or right, whichever leads from `tile` towards the middle of the maze.
fn towards_middle(tile: IVec2, maze: &Maze) -> Direction {
    if 2 * tile.x < maze.terrain.size().x {
        Direction::Right
    } else {
        Direction::Left
    }
}

/// Counts each rival's form and bounce down by one tick.
fn count_down_timers(
    rules: Res<MatchRules>,
    mut rivals: Query<&mut Rival>,
    mut rival_shrunk: MessageWriter<RivalShrunk>,
) {
    for mut rival in &mut rivals {
        let was_big = matches!(rival.form, RivalForm::Big(_));
        rival.form = rival.form.after_tick(&rules);
        rival.bounce_ticks = rival.bounce_ticks.saturating_sub(1);
        if was_big && rival.form == RivalForm::Small {
            rival_shrunk.write(RivalShrunk);
        }
    }
}

/// Lists the rivals that are ducks, since only they eat food, in a fair order for this tick.
fn list_active_ducks(
    tie_breaker: TieBreaker,
    mut active_players: ResMut<ActivePlayers>,
    rivals: Query<(Entity, &Seat, &Rival)>,
) {
    let ducks = rivals
        .iter()
        .filter(|(.., rival)| rival.form.is_duck())
        .map(|(entity, seat, _)| (entity, seat));
    active_players.set_in_random_order(&tie_breaker, ducks);
}

fn set_speeds(rules: Res<MatchRules>, mut rivals: Query<(&Rival, &mut Speed)>) {
    for (rival, mut speed) in &mut rivals {
        speed.0 = match rival.form {
            _ if rival.bounce_ticks > 0 => BOUNCE_SPEED,
            RivalForm::Waiting(_) | RivalForm::Growing(_) => 0,
            _ => rival.speed(&rules),
        };
    }
}

fn move_rivals(maze: Res<Maze>, mut rivals: Query<(&Rival, MoverQuery)>) {
    for (rival, mut mover) in &mut rivals {
        // A turn that is pressed during a bounce is ignored for now, but kept for afterwards.
        let pressed = mover.desired.0;
        if rival.bounce_ticks > 0 {
            mover.desired.0 = *mover.facing;
        }
        // An arena has no doors, so enemies move exactly as ducks do.
        move_actor(&mut mover, &maze, MoverKind::Duck);
        mover.desired.0 = pressed;
    }
}

/// Moves each beaten rival as far as possible from the others, avoiding rings that will close soon.
fn respawn_beaten_rivals(
    mut rival_beaten: MessageReader<RivalBeaten>,
    maze: Res<Maze>,
    round: Res<ArenaRound>,
    clock: RoundClock,
    rules: Res<MatchRules>,
    mut rng: ResMut<MatchRng>,
    mut rivals: Query<(&Seat, MoverQuery, &mut PreviousPosition)>,
) {
    // The rival needs time to finish its wait, and then to get off the ring.
    let ticks_needed = 3 * usize::from(rules.waiting_ticks);
    let stays_open = |tile: IVec2| {
        round.arena.ring_of[tile]
            .is_none_or(|ring| clock.ticks_until_closed(ring, &round.arena) > ticks_needed)
    };
    for beaten in rival_beaten.read() {
        let other_tiles = rivals
            .iter()
            .filter(|(seat, ..)| **seat != beaten.seat)
            .map(|(_, mover, _)| mover.position.tile());
        let steps = maze.distances_from(other_tiles, MoverKind::Duck);
        // Shuffling breaks ties between equally good tiles at random.
        let mut tiles = maze.reachable_tiles.to_vec();
        rng.0.shuffle(&mut tiles);
        let best_tile = tiles
            .into_iter()
            .max_by_key(|&tile| (stays_open(tile), steps[tile]));

        let rival = rivals.iter_mut().find(|(seat, ..)| **seat == beaten.seat);
        if let Some(tile) = best_tile
            && let Some((_, mut mover, mut previous)) = rival
        {
            mover.teleport_to(tile, towards_middle(tile, &maze));
            // Otherwise the skin would draw the rival sliding across the arena.
            previous.0 = *mover.position;
        }
    }
}
