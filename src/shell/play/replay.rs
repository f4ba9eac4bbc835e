//! Watching a replay: pausing, stepping, changing speed and seeking.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{ContinueGame, GameRecords, GameSetup, OpenFailed, PlaySession, start};
use crate::{
    grid::sim::{
        game::{Checkpoint, Game},
        replay::FULL_SPEED,
        tick::TICKS_PER_SECOND,
    },
    shell::{
        input::InputAction,
        mode::{EnterState, GoToTitle, Mode, Pause, PlayState, ReplayState, Resume},
        storage::{GameId, recording::Recording, replays, save_file::SaveFile, scores::ScoreStore},
    },
    view::{feedback::PauseKind, stage::StagedGame},
};

const RATES: [(f32, &str); 7] = [
    (0.25, "¼×"),
    (0.5, "½×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
    (16.0, "16×"),
];
const NORMAL_RATE: usize = 2;
const SKIP_TICKS: usize = 5 * TICKS_PER_SECOND as usize;
const SKIP_TURNS: usize = 10;
const TURN_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay)
        .add_observer(watch_file)
        .add_observer(watch_again)
        .add_observer(watch_solution)
        .add_observer(perform.run_if(in_state(Mode::Replay)))
        .add_observer(pause.run_if(in_state(ReplayState::Running)))
        .add_observer(come_back.run_if(in_state(ReplayState::Sharing)))
        .add_observer(scrub)
        .add_systems(FixedUpdate, step.run_if(in_state(ReplayState::Running)));
}

/// Marks the staged game as a replay.
#[derive(Component)]
pub(crate) struct ReplayViewer {
    /// The keys and the kept copies of its last tick serve to reach any other.
    pub recording: Recording,
    rate: usize,
    way_back: ReplayExit,
}

/// Where leaving the replay leads.
enum ReplayExit {
    Title,
    /// The menus that it was chosen in.
    Menus,
    Editor,
    /// The game that was saved for it, or a new one if that had not begun.
    Game(GameSetup, SaveFile),
    /// The results of the game that ended so.
    Results {
        end: Checkpoint,
        setup: GameSetup,
        result: Option<GameId>,
        best_before: Option<u64>,
        speed: u8,
    },
}

impl ReplayViewer {
    /// How many times as fast as life it goes, as a number and in words.
    pub(crate) fn rate(&self) -> (f32, &'static str) {
        RATES[self.rate]
    }

    /// Its length in ticks.
    pub(crate) fn length(&self) -> usize {
        self.recording.end.keys().len()
    }

    fn seek(&self, staged: &mut StagedGame, tick: usize) {
        staged.game.seek(&self.recording.end, tick);
        staged.clear_feedback();
    }
}

/// Asks to watch a recorded game.
#[derive(Event)]
pub(crate) struct WatchReplay(pub Recording);

/// Asks to watch a replay file. If it does not play back, [`Trouble`] is the answer.
#[derive(Event)]
pub(crate) struct WatchReplayFile(pub PathBuf);

/// Asks to watch the game that has just ended, or its rival's, and then come back to its results.
#[derive(Event, PartialEq)]
pub(crate) enum WatchFinishedGame {
    Own,
    Rival,
}

/// Asks to watch the level's own solution, and then come back to the game.
#[derive(Event)]
pub(crate) struct WatchSolution;

/// Asks the replay to do what an action means in it.
#[derive(Event)]
pub(crate) struct ReplayAction(pub InputAction);

/// Asks to go to this fraction of the replay's length.
#[derive(Event)]
pub(crate) struct SeekReplay(pub f32);

/// Announces that the title is back after a replay that was chosen in its menus.
#[derive(Event)]
pub(crate) struct ReturnedFromReplay;

fn watch_replay(request: On<WatchReplay>, mut commands: Commands, mode: Res<State<Mode>>) {
    // The menus over a game have nothing to show once that game has left the stage.
    let way_back = match mode.get() {
        Mode::Menus => ReplayExit::Menus,
        Mode::Editor => ReplayExit::Editor,
        _ => ReplayExit::Title,
    };
    put_on_stage(&mut commands, request.0.clone(), way_back);
}

fn watch_file(request: On<WatchReplayFile>, mut commands: Commands, ledger: Res<ScoreStore>) {
    match replays::from_argument(&request.0, ledger.scores.player_of(&request.0)) {
        Ok(recording) => commands.trigger(WatchReplay(recording)),
        Err(cause) => commands.trigger(OpenFailed {
            title: "Cannot play this replay",
            cause,
        }),
    }
}

fn watch_again(
    whose: On<WatchFinishedGame>,
    mut commands: Commands,
    present: Single<(&PlaySession, &StagedGame)>,
    ledger: Res<ScoreStore>,
) {
    let (
        &PlaySession {
            ref setup,
            result_id: result,
            previous_best: best_before,
            speed,
            ..
        },
        staged,
    ) = *present;
    let way_back = ReplayExit::Results {
        end: staged.game.checkpoint(),
        setup: setup.clone(),
        result,
        best_before,
        speed,
    };
    let rival = setup
        .rival
        .clone()
        .filter(|_| *whose == WatchFinishedGame::Rival);
    put_on_stage(
        &mut commands,
        rival.unwrap_or_else(|| {
            Recording::from_game(&staged.game, ledger.scores.player_name(), speed)
        }),
        way_back,
    );
}

fn watch_solution(_: On<WatchSolution>, mut commands: Commands, play: Single<&PlaySession>) {
    let solved = Recording::from_game(
        &play.setup.listing.level.play_solution(),
        "The solution",
        FULL_SPEED,
    );
    put_on_stage(
        &mut commands,
        solved,
        ReplayExit::Game(play.setup.clone(), play.save_file.clone()),
    );
}

fn put_on_stage(commands: &mut Commands, recording: Recording, way_back: ReplayExit) {
    let mut game = Game::from(&recording.end);
    game.rewind_to(0);
    commands.set_state(ReplayState::Running);
    commands.enter(Mode::Replay);
    commands.spawn((
        StagedGame::new(game),
        ReplayViewer {
            recording,
            rate: NORMAL_RATE,
            way_back,
        },
        DespawnOnExit(Mode::Replay),
    ));
}

fn leave(mut commands: Commands, viewer: Single<&ReplayViewer>, records: GameRecords) {
    match &viewer.way_back {
        ReplayExit::Title => commands.trigger(GoToTitle),
        ReplayExit::Menus => {
            commands.trigger(GoToTitle);
            commands.trigger(ReturnedFromReplay);
        }
        ReplayExit::Editor => commands.enter(Mode::Editor),
        ReplayExit::Game(setup, file) => match records
            .saves()
            .into_iter()
            .find(|save| save.path == file.path())
        {
            Some(save) => commands.trigger(ContinueGame(save)),
            None => start::begin(&mut commands, &records.store, setup, false),
        },
        &ReplayExit::Results {
            ref end,
            ref setup,
            result,
            best_before,
            speed,
        } => {
            let game = Game::from(end);
            let play = PlaySession {
                result_id: result,
                previous_best: best_before,
                ..PlaySession::new(setup.clone(), SaveFile::new(&records.store), speed, &game)
            };
            start::put_on_stage(&mut commands, StagedGame::new(game), play);
            commands.enter(PlayState::Finished);
        }
    }
}

fn perform(
    request: On<ReplayAction>,
    mut commands: Commands,
    shown: Single<(&mut StagedGame, &mut ReplayViewer)>,
    replaying: Res<State<ReplayState>>,
) {
    let (mut staged, mut viewer) = shown.into_inner();
    let (tick, is_paused) = (staged.game.tick(), *replaying == ReplayState::Paused);
    let skip = if staged.game.level().kind.pace.is_turn_based() {
        SKIP_TURNS
    } else {
        SKIP_TICKS
    };
    let stride = if is_paused { 1 } else { skip };
    match request.0 {
        InputAction::CONFIRM | InputAction::RIGHT
            if !is_paused && staged.feedback.is_in_cutscene() =>
        {
            staged.feedback.skip_cutscene()
        }
        InputAction::UP => viewer.rate = (viewer.rate + 1).min(RATES.len() - 1),
        InputAction::DOWN => viewer.rate = viewer.rate.saturating_sub(1),
        InputAction::LEFT => viewer.seek(&mut staged, tick.saturating_sub(stride)),
        InputAction::RIGHT => viewer.seek(&mut staged, tick + stride),
        InputAction::CONFIRM | InputAction::PAUSE if is_paused => {
            if tick == viewer.length() {
                viewer.seek(&mut staged, 0);
            }
            commands.enter(ReplayState::Running);
        }
        InputAction::CONFIRM | InputAction::PAUSE => commands.trigger(Pause),
        InputAction::SHARE => commands.enter(ReplayState::Sharing),
        InputAction::BACK => commands.run_system_cached(leave),
        _ => {}
    }
}

fn pause(_: On<Pause>, mut commands: Commands) {
    commands.enter(ReplayState::Paused);
}

fn come_back(_: On<Resume>, mut commands: Commands) {
    commands.enter(ReplayState::Paused);
}

fn scrub(request: On<SeekReplay>, shown: Single<(&mut StagedGame, &ReplayViewer)>) {
    let (mut staged, viewer) = shown.into_inner();
    viewer.seek(
        &mut staged,
        (viewer.length() as f32 * request.0).round() as usize,
    );
}

fn step(mut commands: Commands, shown: Single<(&mut StagedGame, &ReplayViewer)>) {
    let (mut staged, viewer) = shown.into_inner();
    staged.feedback.skip_pause(PauseKind::Countdown);
    let is_due = !staged.game.level().kind.pace.is_turn_based()
        || staged.feedback.seconds_since_tick >= TURN_SECONDS;
    if is_due && staged.feedback.current_pause().is_none() {
        match viewer.recording.end.keys().get(staged.game.tick()) {
            Some(keys) => staged.step_all(&keys),
            None if !staged.feedback.is_animating() => commands.trigger(Pause),
            None => {}
        }
    }
    if viewer.rate > NORMAL_RATE + 1 {
        staged.feedback.clear_sounds();
    }
}
