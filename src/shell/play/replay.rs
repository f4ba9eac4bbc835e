//! Watching a replay: pausing, stepping, changing speed and seeking.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{ContinueGame, Play, Records, Setup, Trouble, start};
use crate::{
    grid::{
        replay::FULL_SPEED,
        runner::{Checkpoint, Game},
        tick::TICKS_PER_SECOND,
    },
    shell::{
        input::Action,
        mode::{EnterState, GoToTitle, Mode, Pause, Playing, Replaying, Resume},
        storage::{GameId, recording::Recording, replays, save_file::SaveFile, scores::Ledger},
    },
    view::{feedback::Cue, stage::StagedGame},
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
        .add_observer(pause.run_if(in_state(Replaying::Running)))
        .add_observer(come_back.run_if(in_state(Replaying::Sharing)))
        .add_observer(scrub)
        .add_systems(FixedUpdate, step.run_if(in_state(Replaying::Running)));
}

/// Marks the staged game as a replay.
#[derive(Component)]
pub(crate) struct Viewer {
    /// The keys and the kept copies of its last tick serve to reach any other.
    pub recording: Recording,
    rate: usize,
    way_back: WayBack,
}

/// Where leaving the replay leads.
enum WayBack {
    Title,
    /// The menus that it was chosen in.
    Menus,
    Editor,
    /// The game that was saved for it, or a new one if that had not begun.
    Game(Setup, SaveFile),
    /// The results of the game that ended so.
    Results {
        end: Checkpoint,
        setup: Setup,
        result: Option<GameId>,
        best_before: Option<u64>,
        speed: u8,
    },
}

impl Viewer {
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
        staged.cut();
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
pub(crate) enum WatchAgain {
    Own,
    Rival,
}

/// Asks to watch the level's own solution, and then come back to the game.
#[derive(Event)]
pub(crate) struct WatchSolution;

/// Asks the replay to do what an action means in it.
#[derive(Event)]
pub(crate) struct ReplayAction(pub Action);

/// Asks to go to this fraction of the replay's length.
#[derive(Event)]
pub(crate) struct Scrub(pub f32);

/// Announces that the title is back after a replay that was chosen in its menus.
#[derive(Event)]
pub(crate) struct BackFromReplay;

fn watch_replay(request: On<WatchReplay>, mut commands: Commands, mode: Res<State<Mode>>) {
    // The menus over a game have nothing to show once that game has left the stage.
    let way_back = match mode.get() {
        Mode::Menus => WayBack::Menus,
        Mode::Editor => WayBack::Editor,
        _ => WayBack::Title,
    };
    put_on_stage(&mut commands, request.0.clone(), way_back);
}

fn watch_file(request: On<WatchReplayFile>, mut commands: Commands, ledger: Res<Ledger>) {
    match replays::named(&request.0, ledger.scores.player_of(&request.0)) {
        Ok(recording) => commands.trigger(WatchReplay(recording)),
        Err(cause) => commands.trigger(Trouble {
            heading: "This replay cannot be shown",
            cause,
        }),
    }
}

fn watch_again(
    whose: On<WatchAgain>,
    mut commands: Commands,
    present: Single<(&Play, &StagedGame)>,
    ledger: Res<Ledger>,
) {
    let (
        &Play {
            ref setup,
            result,
            best_before,
            speed,
            ..
        },
        staged,
    ) = *present;
    let way_back = WayBack::Results {
        end: staged.game.checkpoint(),
        setup: setup.clone(),
        result,
        best_before,
        speed,
    };
    let rival = setup.rival.clone().filter(|_| *whose == WatchAgain::Rival);
    put_on_stage(
        &mut commands,
        rival.unwrap_or_else(|| Recording::of(&staged.game, ledger.scores.name(), speed)),
        way_back,
    );
}

fn watch_solution(_: On<WatchSolution>, mut commands: Commands, play: Single<&Play>) {
    let solved = Recording::of(
        &play.setup.listing.level.solved(),
        "The solution",
        FULL_SPEED,
    );
    put_on_stage(
        &mut commands,
        solved,
        WayBack::Game(play.setup.clone(), play.save_file.clone()),
    );
}

fn put_on_stage(commands: &mut Commands, recording: Recording, way_back: WayBack) {
    let mut game = Game::from(&recording.end);
    game.rewind_to(0);
    commands.set_state(Replaying::Running);
    commands.enter(Mode::Replay);
    commands.spawn((
        StagedGame::new(game),
        Viewer {
            recording,
            rate: NORMAL_RATE,
            way_back,
        },
        DespawnOnExit(Mode::Replay),
    ));
}

fn leave(mut commands: Commands, viewer: Single<&Viewer>, records: Records) {
    match &viewer.way_back {
        WayBack::Title => commands.trigger(GoToTitle),
        WayBack::Menus => {
            commands.trigger(GoToTitle);
            commands.trigger(BackFromReplay);
        }
        WayBack::Editor => commands.enter(Mode::Editor),
        WayBack::Game(setup, file) => match records
            .saves()
            .into_iter()
            .find(|save| save.path == file.path())
        {
            Some(save) => commands.trigger(ContinueGame(save)),
            None => start::begin(&mut commands, &records.store, setup, false),
        },
        &WayBack::Results {
            ref end,
            ref setup,
            result,
            best_before,
            speed,
        } => {
            let game = Game::from(end);
            let play = Play {
                result,
                best_before,
                ..Play::new(setup.clone(), SaveFile::new(&records.store), speed, &game)
            };
            start::put_on_stage(&mut commands, StagedGame::new(game), play);
            commands.enter(Playing::Finished);
        }
    }
}

fn perform(
    request: On<ReplayAction>,
    mut commands: Commands,
    shown: Single<(&mut StagedGame, &mut Viewer)>,
    replaying: Res<State<Replaying>>,
) {
    let (mut staged, mut viewer) = shown.into_inner();
    let (tick, is_paused) = (staged.game.tick(), *replaying == Replaying::Paused);
    let skip = if staged.game.level().kind.pace.is_turn_based() {
        SKIP_TURNS
    } else {
        SKIP_TICKS
    };
    let stride = if is_paused { 1 } else { skip };
    match request.0 {
        Action::CONFIRM | Action::RIGHT if !is_paused && staged.feedback.is_showing() => {
            staged.feedback.skip_show()
        }
        Action::UP => viewer.rate = (viewer.rate + 1).min(RATES.len() - 1),
        Action::DOWN => viewer.rate = viewer.rate.saturating_sub(1),
        Action::LEFT => viewer.seek(&mut staged, tick.saturating_sub(stride)),
        Action::RIGHT => viewer.seek(&mut staged, tick + stride),
        Action::CONFIRM | Action::PAUSE if is_paused => {
            if tick == viewer.length() {
                viewer.seek(&mut staged, 0);
            }
            commands.enter(Replaying::Running);
        }
        Action::CONFIRM | Action::PAUSE => commands.trigger(Pause),
        Action::CHALLENGE => commands.enter(Replaying::Sharing),
        Action::BACK => commands.run_system_cached(leave),
        _ => {}
    }
}

fn pause(_: On<Pause>, mut commands: Commands) {
    commands.enter(Replaying::Paused);
}

fn come_back(_: On<Resume>, mut commands: Commands) {
    commands.enter(Replaying::Paused);
}

fn scrub(request: On<Scrub>, shown: Single<(&mut StagedGame, &Viewer)>) {
    let (mut staged, viewer) = shown.into_inner();
    viewer.seek(
        &mut staged,
        (viewer.length() as f32 * request.0).round() as usize,
    );
}

fn step(mut commands: Commands, shown: Single<(&mut StagedGame, &Viewer)>) {
    let (mut staged, viewer) = shown.into_inner();
    staged.feedback.skip(Cue::Ready);
    let is_due =
        !staged.game.level().kind.pace.is_turn_based() || staged.feedback.idle >= TURN_SECONDS;
    if is_due && staged.feedback.beat().is_none() {
        match viewer.recording.end.keys().get(staged.game.tick()) {
            Some(keys) => staged.step_all(&keys),
            None if !staged.feedback.is_moving() => commands.trigger(Pause),
            None => {}
        }
    }
    if viewer.rate > NORMAL_RATE + 1 {
        staged.feedback.silence();
    }
}
