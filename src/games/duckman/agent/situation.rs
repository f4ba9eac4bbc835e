//! Erasing what only tells how a situation in a maze came about, so that a search can compare two.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        ai::arcade::ScatterTimer,
        components::{Enemy, Player},
        maze::{Maze, MoverKind},
        mechanics::{
            boss::body::Boss,
            coop::CoopStats,
            devices::{
                dash_pads::Dash, doors, ducklings::Duckling, ducklings::DucklingTrail, turnstiles,
            },
            goals::last_dots::TICKS_PER_DOT,
            respawn::Respawning,
        },
        objective::ObjectiveProgress,
        resources::RoundStartTick,
        rules::MazeRules,
        stats::PlayStats,
    },
    grid::{
        agent::spec::StepSize,
        sim::{options::Options, tick::TickCount},
        space::{
            direction::Direction,
            movement::{MoverQuery, store_previous_positions},
            paths::UNREACHABLE,
            position::Position,
        },
    },
};

/// Forgets all that a maze with no time limit can.
pub(in crate::games::duckman) fn forget_route(
    schedule: &mut Schedule,
    options: Options,
    step: StepSize,
) {
    // In a party, the tick settles ties.
    if options.is_party() {
        forget_statistics(schedule, options, step);
        return;
    }
    let systems = (
        forget_clock,
        doors::forget_route,
        turnstiles::forget_route,
        remove_walled_off_enemies,
        centre_lone_duck.run_if(move || step == StepSize::Tile),
        store_previous_positions,
        reset_play_stats,
    );
    schedule.add_systems(systems.chain());
}

/// Forgets only what no rule reads. That suits a game that is played against the clock.
pub(in crate::games::duckman) fn forget_statistics(
    schedule: &mut Schedule,
    _: Options,
    _: StepSize,
) {
    schedule.add_systems((store_previous_positions, reset_play_stats).chain());
}

fn reset_play_stats(stats: Option<ResMut<PlayStats>>, coop_stats: Option<ResMut<CoopStats>>) {
    if let Some(mut stats) = stats {
        *stats = default();
    }
    if let Some(mut coop_stats) = coop_stats {
        *coop_stats = default();
    }
}

fn forget_clock(
    rules: Res<MazeRules>,
    mut tick: ResMut<TickCount>,
    mut round_start: ResMut<RoundStartTick>,
    mut progress: ResMut<ObjectiveProgress>,
) {
    let do_last_dots_fly = rules.last_dots_percent > 0;
    tick.0 %= if do_last_dots_fly { TICKS_PER_DOT } else { 1 };
    round_start.0 = 0;
    progress.last_progress_tick = 0;
}

/// Despawns the enemies that can never reach the duck. Some mazes for search have one in a box.
fn remove_walled_off_enemies(
    mut commands: Commands,
    maze: Res<Maze>,
    enemies: Query<(Entity, &Position), With<Enemy>>,
) {
    for (entity, position) in &enemies {
        let tile = position.tile();
        // Classic's enemies start inside a wall, which they do get out of.
        if maze.can_stand_on(tile, MoverKind::Enemy) && maze.steps_to_reachable[tile] == UNREACHABLE
        {
            commands.entity(entity).despawn();
        }
    }
}

/// With nobody to race, only the duck's tile matters, and not which way or how fast it came there.
fn centre_lone_duck(
    mut commands: Commands,
    mut ducks: Query<(MoverQuery, Option<&Dash>, Option<&mut DucklingTrail>), With<Player>>,
    others: Query<(), Or<(With<Enemy>, With<Respawning>, With<Boss>)>>,
    ducklings: Query<&Duckling>,
) {
    if !others.is_empty() {
        return;
    }
    commands.remove_resource::<ScatterTimer>();
    let is_followed = ducklings
        .iter()
        .any(|duckling| matches!(duckling, Duckling::Following { .. }));
    for (mut duck, dash, trail) in &mut ducks {
        if is_followed || dash.is_some_and(|dash| dash.is_dashing()) {
            continue;
        }
        let tile = duck.position.tile();
        duck.teleport_to(tile, Direction::Up);
        if let Some(mut trail) = trail {
            *trail = default();
        }
    }
}
