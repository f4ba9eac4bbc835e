//! Racing a recorded game: the same level, seed and difficulty, with the rival's game kept in step.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{GameSetup, OpenFailed, PlaySession, StartGame, WatchReplay};
use crate::{
    grid::{
        level::source::printable,
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::{FrameSystems, ShowToast},
        storage::{recording::Recording, replays},
    },
    view::{rendering::ghost::RaceGhost, stage::StagedGame, theme::format_result},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(race)
        .add_observer(race_file)
        .add_observer(raise_ghost)
        .add_systems(Update, keep_in_step.in_set(FrameSystems::Stage));
}

/// Asks to race this game. One that cannot be raced is shown.
#[derive(Event)]
pub(crate) struct StartRace(pub Recording);

/// Asks to race the replay of the player's own best game.
#[derive(Event)]
pub(crate) struct RaceReplayFile(pub PathBuf);

impl GameSetup {
    pub(super) fn against(rival: Recording) -> Self {
        let setup = Self::new(rival.level.clone().into(), rival.options);
        Self {
            keeps_seed: true,
            rival: Some(rival),
            ..setup
        }
    }
}

/// "2,400 points", "25 moves at 70% speed".
pub(crate) fn describe_result(recording: &Recording) -> String {
    let result = recording.result.map_or("no solution".to_owned(), |result| {
        format_result(recording.level.kind.measure, result)
    });
    let is_slow = recording.speed < FULL_SPEED;
    if is_slow {
        format!("{result} at {}% speed", recording.speed)
    } else {
        result
    }
}

fn race(request: On<StartRace>, mut commands: Commands) {
    let rival = &request.0;
    if !rival.can_be_raced() {
        return commands.trigger(WatchReplay(rival.clone()));
    }
    commands.trigger(StartGame(GameSetup::against(rival.clone())));
    let opening = if rival.player_name.is_empty() {
        "Your best is".to_owned()
    } else {
        format!("{} challenges you with", printable(&rival.player_name))
    };
    commands.trigger(ShowToast(format!("{opening} {}.", describe_result(rival))));
}

fn race_file(request: On<RaceReplayFile>, mut commands: Commands) {
    match replays::from_argument(&request.0, "") {
        Ok(recording) => commands.trigger(StartRace(recording)),
        Err(cause) => commands.trigger(OpenFailed {
            title: "Cannot play this replay",
            cause,
        }),
    }
}

fn raise_ghost(
    added: On<Add, PlaySession>,
    mut commands: Commands,
    plays: Query<(&PlaySession, &StagedGame)>,
) {
    if let Ok((
        PlaySession {
            setup: GameSetup {
                rival: Some(rival), ..
            },
            ..
        },
        staged,
    )) = plays.get(added.entity)
        && staged.skin.draw_ghost.is_some()
    {
        let name = if rival.player_name.is_empty() {
            "Best".to_owned()
        } else {
            printable(&rival.player_name)
        };
        commands.entity(added.entity).insert(RaceGhost {
            game: Game::from(&rival.end),
            name,
        });
    }
}

fn keep_in_step(present: Single<(&PlaySession, &StagedGame, &mut RaceGhost)>) {
    let (play, staged, mut ghost) = present.into_inner();
    if let Some(rival) = &play.setup.rival {
        ghost.game.seek(&rival.end, staged.game.tick());
    }
}
