//! Races against a recorded game, whose ghost is kept at the same tick as the player's game.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    events::{OpenFailed, VerifyRecording},
    replay::WatchReplay,
    session::PlaySession,
};
use crate::{
    grid::{
        level::{loaded::Level, text::printable},
        sim::{game::Game, replay::FULL_SPEED, tick::TICKS_PER_SECOND},
    },
    shell::{
        mode::FrameSystems,
        storage::{
            content::LoadedContent,
            recording::{RaceResult, Recording},
        },
    },
    view::{
        formatting::{format_clock, format_result},
        rendering::ghost::RaceGhost,
        stage::StagedGame,
    },
};

/// The ghost of a longer game on the clock is left out, because indexing it would hold up the start.
const MAX_INDEXED_TICKS: usize = 20 * 60 * TICKS_PER_SECOND as usize;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(race_replay_file)
        .add_observer(add_ghost)
        .add_systems(Update, sync_ghost.in_set(FrameSystems::Stage));
}

/// Offers a race against a recording. The menus show it, and start it when the player is ready.
#[derive(Event)]
pub(crate) struct OfferRace(pub Recording);

/// Offers a race against the replay file of the player's own best game.
#[derive(Event)]
pub(crate) struct RaceReplayFile(pub PathBuf);

/// For each reading of a level's clock, the rival's last tick with that reading. The clock leaves
/// out waiting and failed attempts, so a ghost that follows it shows only the rival's successes.
#[derive(Component)]
struct RivalTicks(Vec<usize>);

impl RivalTicks {
    fn new(rival: &Recording) -> Self {
        let mut ticks = vec![0];
        let length = rival.end.keys().len();
        if length <= MAX_INDEXED_TICKS {
            let mut game = Game::new(&rival.level, rival.options);
            for keys in rival.end.keys().iter_from(0) {
                game.step_all(&keys);
                let clock = game.mark_progress().unwrap_or_default().clock_ticks;
                ticks.resize(clock, game.tick());
                ticks.push(game.tick());
            }
        }
        Self(ticks)
    }
}

impl RaceResult {
    /// Describes the result, for example "2,400 points" or "25 moves at 70% speed".
    pub(crate) fn describe(&self, level: &Level) -> String {
        let has_clock = level.data.marks.is_some();
        let mut result = match self.result {
            Some(ticks) if has_clock => format_clock(ticks as usize),
            Some(result) => format_result(level.kind.measure, result),
            None if has_clock => "no finish".to_owned(),
            None => "no solution".to_owned(),
        };
        if self.used_hints {
            result.push_str(" with hints");
        }
        if self.speed < FULL_SPEED {
            format!("{result} at {}% speed", self.speed)
        } else {
            result
        }
    }
}

/// Describes a recording's result, as [`RaceResult::describe`] does.
pub(crate) fn describe_result(recording: &Recording) -> String {
    recording.race_result().describe(&recording.level)
}

fn race_replay_file(request: On<RaceReplayFile>, mut commands: Commands) {
    let offer = |commands: &mut Commands, result: Result<Recording, String>| match result {
        Ok(recording) if recording.can_be_raced() => commands.trigger(OfferRace(recording)),
        Ok(recording) => commands.trigger(WatchReplay(recording)),
        Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
    };
    // The recording gets no name, which marks it as the player's own.
    match LoadedContent::from_replay_argument(&request.0).and_then(LoadedContent::into_recording) {
        Ok(recording) => commands.trigger(VerifyRecording::new(recording, offer)),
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
        if staged.game.mark_progress().is_some() {
            commands.entity(added.entity).insert(RivalTicks::new(rival));
        }
    }
}

fn sync_ghost(
    current: Single<(
        &PlaySession,
        &StagedGame,
        &mut RaceGhost,
        Option<&RivalTicks>,
    )>,
) {
    let (session, staged, mut ghost, rival_ticks) = current.into_inner();
    if let Some(rival) = &session.setup.rival {
        let tick = match rival_ticks.zip(staged.game.mark_progress()) {
            Some((ticks, progress)) => *ticks
                .0
                .get(progress.clock_ticks)
                .unwrap_or(&ghost.game.tick()),
            None => staged.game.tick(),
        };
        ghost.game.seek(&rival.end, tick);
    }
}
