//! The goal `Exit`: collect every key and bring every duckling home, and then reach an exit.

use bevy::prelude::*;

use crate::{
    games::duckman::{
        level::{goal::Objective, part_tiles},
        maze::Maze,
        mechanics::{
            events::{PartEvent, PartEventKind},
            part::{PartSystems, any_maze},
        },
        objective::{ObjectiveCounter, ObjectiveProgress},
        resources::ActivePlayers,
    },
    grid::space::position::Position,
};

pub(crate) fn plugin(app: &mut App) {
    if any_maze(app, |maze| maze.goal == Some(Objective::ReachExit)) {
        app.add_systems(
            FixedUpdate,
            unlock_and_use_exit.in_set(PartSystems::ExitGoal),
        );
    }
}

/// Returns whether the exit is unlocked. Reaching it is the last of the goal's targets.
pub(crate) fn is_exit_open(progress: &ObjectiveProgress) -> bool {
    progress.remaining <= 1
}

fn unlock_and_use_exit(
    maze: Res<Maze>,
    active_players: Res<ActivePlayers>,
    ducks: Query<&Position>,
    mut counter: ObjectiveCounter,
    mut events: MessageMutator<PartEvent>,
) {
    let unlocks = [PartEventKind::KeyCollected, PartEventKind::DucklingHome];
    let unlocked = events
        .read()
        .filter(|event| unlocks.contains(&event.kind))
        .count();
    if counter.objective() != Objective::ReachExit {
        return;
    }
    for _ in 0..unlocked {
        counter.advance();
    }
    if !is_exit_open(counter.progress()) {
        return;
    }
    if unlocked > 0 {
        for tile in maze.tiles_with(part_tiles::EXIT) {
            events.write(PartEventKind::ExitOpened.on_tile(tile));
        }
    }
    let mut ducks = ducks.iter_many(&active_players.0);
    if ducks.any(|duck| maze.symbols[duck.tile()] == part_tiles::EXIT) {
        counter.advance();
    }
}
