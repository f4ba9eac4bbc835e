//! Races against a recorded game, whose ghost is kept at the same tick as the player's game.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    events::OpenFailed, replay::WatchReplay, session::PlaySession, setup::GameSetup,
    start::StartGame,
};
use crate::{
    grid::{
        level::text::printable,
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::{FrameSystems, ShowToast},
        storage::{recording::Recording, replays},
    },
    view::{formatting::format_result, rendering::ghost::RaceGhost, stage::StagedGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_race)
        .add_observer(race_replay_file)
        .add_observer(add_ghost)
        .add_systems(Update, sync_ghost.in_set(FrameSystems::Stage));
}

/// Starts a race against a recording. A recording that cannot be raced plays as a replay instead.
#[derive(Event)]
pub(crate) struct StartRace(pub Recording);

/// Starts a race against the replay file of the player's own best game.
#[derive(Event)]
pub(crate) struct RaceReplayFile(pub PathBuf);

/// Describes a recording's result, for example "2,400 points" or "25 moves at 70% speed".
pub(crate) fn describe_result(recording: &Recording) -> String {
    let result = match recording.result {
        Some(result) => format_result(recording.level.kind.measure, result),
        None => "no solution".to_owned(),
    };
    if recording.speed < FULL_SPEED {
        format!("{result} at {}% speed", recording.speed)
    } else {
        result
    }
}

fn start_race(request: On<StartRace>, mut commands: Commands) {
    let StartRace(rival) = &*request;
    if !rival.can_be_raced() {
        commands.trigger(WatchReplay(rival.clone()));
        return;
    }
    commands.trigger(StartGame(GameSetup::for_race(rival.clone())));
    let result = describe_result(rival);
    let message = match rival_name(rival) {
        Some(name) => format!("{name} challenges you with {result}."),
        None => format!("Your best is {result}."),
    };
    commands.trigger(ShowToast(message));
}

fn race_replay_file(request: On<RaceReplayFile>, mut commands: Commands) {
    // The empty name marks the recording as the player's own.
    match replays::from_argument(&request.0, "") {
        Ok(recording) => commands.trigger(StartRace(recording)),
        Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
    }
}

/// Returns the rival's name, or `None` if the player is racing their own best game.
fn rival_name(rival: &Recording) -> Option<String> {
    (!rival.player_name.is_empty()).then(|| printable(&rival.player_name))
}

/// Adds the rival's ghost to a race that has just started, if the skin can draw one.
fn add_ghost(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    games: Query<(&PlaySession, &StagedGame)>,
) {
    if let Ok((session, staged)) = games.get(added.entity)
        && let Some(rival) = &session.setup.rival
        && staged.skin.draw_ghost.is_some()
    {
        commands.entity(added.entity).insert(RaceGhost {
            game: Game::from(&rival.end),
            name: rival_name(rival).unwrap_or_else(|| "Best".to_owned()),
        });
    }
}

fn sync_ghost(current: Single<(&PlaySession, &StagedGame, &mut RaceGhost)>) {
    let (session, staged, mut ghost) = current.into_inner();
    if let Some(rival) = &session.setup.rival {
        ghost.game.seek(&rival.end, staged.game.tick());
    }
}
