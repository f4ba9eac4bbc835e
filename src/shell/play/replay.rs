//! The replay viewer: playing, pausing, stepping, seeking and changing speed.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    events::{OpenFailed, VerifyRecording},
    playback::is_tick_due,
    records::GameRecords,
    session::PlaySession,
    setup::GameSetup,
    start::{ContinueGame, spawn_session, start_new_game},
};
use crate::{
    grid::sim::{
        game::{Checkpoint, Game},
        replay::FULL_SPEED,
        tick::TICKS_PER_SECOND,
    },
    shell::{
        input::InputAction,
        mode::{EnterState, GoToMainMenu, Mode, Pause, PlayState, ReplayState, Resume},
        storage::{
            GameId,
            content::{LoadedContent, unverified::UnverifiedRecording},
            mark_record::MarkRecord,
            recording::Recording,
            save_file::SaveFile,
            score_store::ScoreStore,
        },
    },
    view::{feedback::PauseKind, stage::StagedGame},
};

/// The playback speeds, each as a factor and as a label.
const SPEEDS: [(f32, &str); 7] = [
    (0.25, "¼×"),
    (0.5, "½×"),
    (1.0, "1×"),
    (2.0, "2×"),
    (4.0, "4×"),
    (8.0, "8×"),
    (16.0, "16×"),
];
const NORMAL_SPEED_INDEX: usize = 2;
/// Above this speed factor, sounds would blur together, so the replay is silent.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
/// How far Left and Right skip in a real-time game.
const SKIP_TICKS: usize = 5 * TICKS_PER_SECOND as usize;
/// How far Left and Right skip in a turn-based game.
const SKIP_TURNS: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_replay)
        .add_observer(watch_replay_file)
        .add_observer(watch_finished_game)
        .add_observer(watch_solution)
        .add_observer(handle_action.run_if(in_state(Mode::Replay)))
        .add_observer(pause_replay.run_if(in_state(ReplayState::Running)))
        .add_observer(close_share_menu.run_if(in_state(ReplayState::Sharing)))
        .add_observer(seek_replay)
        .add_systems(
            FixedUpdate,
            step_replay.run_if(in_state(ReplayState::Running)),
        );
}

/// Marks the staged game as a replay.
#[derive(Component)]
pub(crate) struct ReplayViewer {
    /// The recording, whose final checkpoint has the keys and history needed to reach any tick.
    pub recording: Recording,
    speed_index: usize,
    exit: ReplayExit,
}

impl ReplayViewer {
    /// Returns the playback speed as the HUD shows it, such as "2×".
    pub(crate) fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed_index].1
    }

    pub(super) fn speed_factor(&self) -> f32 {
        SPEEDS[self.speed_index].0
    }

    /// Returns the replay's length in ticks.
    pub(crate) fn length(&self) -> usize {
        self.recording.end.keys().len()
    }

    fn seek(&self, staged: &mut StagedGame, tick: usize) {
        staged.game.seek(&self.recording.end, tick);
        staged.clear_feedback();
    }
}

/// Where the player goes on leaving the replay.
enum ReplayExit {
    Title,
    /// Back to the menu in which the replay was chosen.
    Menus,
    Editor,
    /// Back to the game in this save file, or to a new game if nothing had been saved yet.
    Game(GameSetup, SaveFile),
    /// Back to the results screen of a finished game.
    Results(FinishedSession),
}

/// What is needed to stage a finished game again.
struct FinishedSession {
    end: Checkpoint,
    setup: GameSetup,
    result_id: Option<GameId>,
    previous_best: Option<u64>,
    previous_marks: MarkRecord,
    speed: u8,
}

/// Plays a recording in the replay viewer.
#[derive(Event)]
pub(crate) struct WatchReplay(pub Recording);

/// Plays a replay file. If the file does not play back, [`OpenFailed`] is triggered instead.
#[derive(Event)]
pub(crate) struct WatchReplayFile(pub PathBuf);

/// Plays the game that has just ended, or its rival's, and then returns to the results screen.
#[derive(Event, PartialEq)]
pub(crate) enum WatchFinishedGame {
    Own,
    Rival,
}

/// Plays the level's stored solution, and then returns to the player's game.
#[derive(Event)]
pub(crate) struct WatchSolution;

/// Performs an action in the replay viewer.
#[derive(Event)]
pub(crate) struct ReplayAction(pub InputAction);

/// Seeks to this fraction of the replay's length.
#[derive(Event)]
pub(crate) struct SeekReplay(pub f32);

/// Reports that the player has left a replay chosen in the menus, so those menus can reopen.
#[derive(Event)]
pub(crate) struct ReturnedFromReplay;

impl VerifyRecording {
    /// Verifies a recorded game, and then plays it in the replay viewer.
    pub(crate) fn to_watch(recording: UnverifiedRecording) -> Self {
        Self::new(recording, |commands, result| match result {
            Ok(recording) => commands.trigger(WatchReplay(recording)),
            Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
        })
    }
}

fn watch_replay(request: On<WatchReplay>, mut commands: Commands, mode: Res<State<Mode>>) {
    let exit = match mode.get() {
        Mode::Menus => ReplayExit::Menus,
        Mode::Editor => ReplayExit::Editor,
        // A game's menus cannot be returned to, because the replay replaces that game.
        _ => ReplayExit::Title,
    };
    spawn_replay(&mut commands, request.0.clone(), exit);
}

fn watch_replay_file(
    request: On<WatchReplayFile>,
    mut commands: Commands,
    score_store: Res<ScoreStore>,
) {
    let WatchReplayFile(path) = &*request;
    match LoadedContent::from_replay_argument(path).and_then(LoadedContent::into_recording) {
        Ok(recording) => {
            let recording = recording.played_by(score_store.scores.player_of(path));
            commands.trigger(VerifyRecording::to_watch(recording));
        }
        Err(cause) => commands.trigger(OpenFailed::for_replay(cause)),
    }
}

fn watch_finished_game(
    request: On<WatchFinishedGame>,
    mut commands: Commands,
    current: Single<(&PlaySession, &StagedGame)>,
    score_store: Res<ScoreStore>,
) {
    let (session, staged) = *current;
    let recording = match &session.setup.rival {
        Some(rival) if *request == WatchFinishedGame::Rival => rival.clone(),
        _ => Recording::from_game(
            &staged.game,
            score_store.scores.player_name(),
            session.speed,
        ),
    };
    let exit = ReplayExit::Results(FinishedSession {
        end: staged.game.checkpoint(),
        setup: session.setup.clone(),
        result_id: session.result_id,
        previous_best: session.previous_best,
        previous_marks: session.previous_marks,
        speed: session.speed,
    });
    spawn_replay(&mut commands, recording, exit);
}

fn watch_solution(
    _: On<WatchSolution>,
    mut commands: Commands,
    current: Single<(&mut PlaySession, &mut StagedGame)>,
) {
    let (mut session, mut staged) = current.into_inner();
    session.mark_hints_used(&mut staged.game);
    let solved = session.setup.level_entry.level.play_solution();
    let recording = Recording::from_game(&solved, "The solution", FULL_SPEED);
    let exit = ReplayExit::Game(session.setup.clone(), session.save_file.clone());
    spawn_replay(&mut commands, recording, exit);
}

/// Enters [`Mode::Replay`], which despawns any previous game, and stages the recording's start.
fn spawn_replay(commands: &mut Commands, recording: Recording, exit: ReplayExit) {
    let mut game = Game::from(&recording.end);
    game.rewind_to(0);
    commands.set_state(ReplayState::Running);
    commands.enter(Mode::Replay);
    commands.spawn((
        Name::new("Replay"),
        StagedGame::new(game),
        ReplayViewer {
            recording,
            speed_index: NORMAL_SPEED_INDEX,
            exit,
        },
        DespawnOnExit(Mode::Replay),
    ));
}

fn exit_replay(mut commands: Commands, viewer: Single<&ReplayViewer>, records: GameRecords) {
    match &viewer.exit {
        ReplayExit::Title => commands.trigger(GoToMainMenu),
        ReplayExit::Menus => {
            commands.trigger(GoToMainMenu);
            commands.trigger(ReturnedFromReplay);
        }
        ReplayExit::Editor => commands.enter(Mode::Editor),
        ReplayExit::Game(setup, save_file) => match records.load_save(&save_file.path()) {
            Some((save, _)) => commands.trigger(ContinueGame(Arc::new(save))),
            None => start_new_game(&mut commands, &records.store, setup),
        },
        ReplayExit::Results(finished) => {
            let game = Game::from(&finished.end);
            let save_file = SaveFile::new(&records.store);
            let session = PlaySession {
                // With its result id restored, the game is not recorded a second time.
                result_id: finished.result_id,
                previous_best: finished.previous_best,
                previous_marks: finished.previous_marks,
                ..PlaySession::new(finished.setup.clone(), save_file, finished.speed, &game)
            };
            spawn_session(&mut commands, StagedGame::new(game), session);
            commands.enter(PlayState::Finished);
        }
    }
}

fn handle_action(
    request: On<ReplayAction>,
    mut commands: Commands,
    current: Single<(&mut StagedGame, &mut ReplayViewer)>,
    state: Res<State<ReplayState>>,
) {
    let (mut staged, mut viewer) = current.into_inner();
    let tick = staged.game.tick();
    let is_paused = *state == ReplayState::Paused;
    let is_playing_cutscene = !is_paused && staged.feedback.is_in_cutscene();
    let seek_distance = if is_paused {
        1
    } else if staged.game.level().kind.pace.is_turn_based() {
        SKIP_TURNS
    } else {
        SKIP_TICKS
    };
    match request.0 {
        InputAction::CONFIRM | InputAction::RIGHT if is_playing_cutscene => {
            staged.feedback.skip_cutscene();
        }
        InputAction::UP => viewer.speed_index = (viewer.speed_index + 1).min(SPEEDS.len() - 1),
        InputAction::DOWN => viewer.speed_index = viewer.speed_index.saturating_sub(1),
        InputAction::LEFT => viewer.seek(&mut staged, tick.saturating_sub(seek_distance)),
        InputAction::RIGHT => viewer.seek(&mut staged, tick + seek_distance),
        InputAction::CONFIRM | InputAction::PAUSE if is_paused => {
            // Pressing Play at the end starts the replay again.
            if tick == viewer.length() {
                viewer.seek(&mut staged, 0);
            }
            commands.enter(ReplayState::Running);
        }
        InputAction::CONFIRM | InputAction::PAUSE => commands.trigger(Pause),
        InputAction::SHARE => commands.enter(ReplayState::Sharing),
        InputAction::BACK => commands.run_system_cached(exit_replay),
        _ => {}
    }
}

fn pause_replay(_: On<Pause>, mut commands: Commands) {
    commands.enter(ReplayState::Paused);
}

fn close_share_menu(_: On<Resume>, mut commands: Commands) {
    commands.enter(ReplayState::Paused);
}

fn seek_replay(request: On<SeekReplay>, current: Single<(&mut StagedGame, &ReplayViewer)>) {
    let (mut staged, viewer) = current.into_inner();
    let tick = (viewer.length() as f32 * request.0).round() as usize;
    viewer.seek(&mut staged, tick);
}

fn step_replay(mut commands: Commands, current: Single<(&mut StagedGame, &ReplayViewer)>) {
    let (mut staged, viewer) = current.into_inner();
    staged.feedback.skip_pause(PauseKind::Countdown);
    if is_tick_due(&staged) {
        match viewer.recording.end.keys().get(staged.game.tick()) {
            Some(keys) => staged.step_all(&keys),
            // At the end, the replay pauses once its last effects have played.
            None if !staged.feedback.is_animating() => commands.trigger(Pause),
            None => {}
        }
    }
    if viewer.speed_factor() > MAX_AUDIBLE_SPEED {
        staged.feedback.clear_sounds();
    }
}
