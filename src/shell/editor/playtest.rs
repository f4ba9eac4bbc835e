//! Trying the draft out: by its author, by the solver or by the autopilot.

use bevy::{prelude::*, tasks::futures_lite::future::yield_now};

use super::LevelEditor;
use crate::{
    grid::{
        editor::spec::Property,
        level::{
            loaded::{Level, Options, pluralise},
            medals::Measure,
        },
        sim::{
            game::Game,
            replay::FULL_SPEED,
            solver_results::SolverResult,
            tick::{Key, Status, TICKS_PER_SECOND},
        },
    },
    shell::{
        mode::{EnterState, FrameSystems, Mode},
        platform::BackgroundTask,
        play::{GameSetup, StartGame, TestEnded},
        storage::{recording::Recording, settings::Settings},
    },
    view::{
        RedrawNeeded,
        assets::Sound,
        stage::StagedGame,
        theme::{format_result, format_ticks},
    },
};

const LONGEST_FLIGHT: usize = 10 * 60 * TICKS_PER_SECOND as usize;
/// What each medal allows, in percent of par.
const ALLOWANCES: [u64; 3] = [250, 133, 100];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(come_back).add_systems(
        Update,
        await_trial
            .run_if(in_state(Mode::Editor))
            .in_set(FrameSystems::Play),
    );
}

pub(super) enum AutopilotRun {
    Solver(BackgroundTask<SolverResult>),
    Autopilot(BackgroundTask<Game>),
}

impl LevelEditor {
    /// The level as it stands and the options to try it with, or else news of why it cannot be played.
    fn playable(&mut self, settings: &Settings) -> Option<(Level, Options)> {
        self.check();
        let options = Options::default().with_difficulty(settings.difficulty);
        let options = if self.draft.maps.len() > 1 {
            options.with_only_round(self.map as u32 + 1)
        } else {
            options
        };
        self.news = self
            .level()
            .is_none()
            .then(|| "Fix this problem before you play the level.".to_owned());
        Some((self.level()?.clone(), options))
    }

    /// Stores these keys as the solution and par, unless a win that is as short is stored already. Says which it was.
    fn note_win(&mut self, keys: impl Iterator<Item = Key>) -> String {
        let keys: String = keys.map(|key| char::from(key.0)).collect();
        let sound = self
            .level()
            .filter(|level| level.check_solution().is_none());
        match sound
            .map(|level| level.data.solution.len())
            .filter(|moves| (1..=keys.len()).contains(moves))
        {
            Some(moves) => return format!("Par stays at {moves}."),
            None => self.draft.values.set_text(Property::SOLUTION.path, &keys),
        };
        self.draft
            .set_medals(ALLOWANCES.map(|percent| (keys.len() as u64 * percent).div_ceil(100)));
        self.settle();
        self.check();
        "Stored as the solution and par.".to_owned()
    }

    fn hear_solver(&mut self, answer: SolverResult) {
        let news = match answer {
            SolverResult::Impossible => "This level cannot be solved.".to_owned(),
            SolverResult::Unknown => "No solution found, but there may be one.".to_owned(),
            SolverResult::Solved { keys, is_shortest } => {
                let (moves, proof) = (
                    pluralise(keys.len(), "move", "moves"),
                    if is_shortest {
                        "the fewest possible"
                    } else {
                        "but fewer may be possible"
                    },
                );
                let news = format!(
                    "Solved in {moves}, {proof}. {}",
                    self.note_win(keys.into_iter())
                );
                self.watchable = self.level().map(|level| {
                    Recording::from_game(&level.play_solution(), "The solver", FULL_SPEED)
                });
                news
            }
        };
        self.news = Some(news);
    }

    fn hear_autopilot(&mut self, game: &Game) {
        let how = match game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing => "was still playing",
        };
        let result = format_result(game.level().kind.measure, game.result());
        self.news = Some(format!(
            "The autopilot {how} after {}, with {result}. Watch it from the menu.",
            format_ticks(game.tick())
        ));
        self.watchable = Some(Recording::from_game(game, "The autopilot", FULL_SPEED));
    }
}

pub(super) fn test(
    mut commands: Commands,
    mut bench: ResMut<LevelEditor>,
    settings: Res<Settings>,
) {
    if let Some((level, options)) = bench.playable(&settings) {
        bench.trial = None;
        commands.trigger(StartGame(GameSetup {
            is_test: true,
            ..GameSetup::new(level.into(), options)
        }));
    }
}

fn come_back(
    _: On<TestEnded>,
    mut commands: Commands,
    mut bench: ResMut<LevelEditor>,
    staged: Single<&StagedGame>,
) {
    let (game, measure) = (&staged.game, staged.game.level().kind.measure);
    let result = format_result(measure, game.result());
    bench.news = match game.status() {
        Status::Won if measure == Measure::Moves => Some(format!(
            "You won in {result}. {}",
            bench.note_win(game.keys().iter_from(0).map(|keys| keys[0]))
        )),
        Status::Won => Some(format!("You won, with {result}.")),
        Status::Lost if measure != Measure::Moves => Some(format!("The test ended with {result}.")),
        _ => None,
    };
    commands.enter(Mode::Editor);
}

/// Starts the solver or the autopilot, or stops the one that is running.
pub(super) fn try_out(mut bench: ResMut<LevelEditor>, settings: Res<Settings>) {
    let was_running = bench.trial.take().is_some();
    let Some((level, options)) = bench.playable(&settings).filter(|_| !was_running) else {
        return;
    };
    let (trial, news) = match bench.draft.editor_spec().solve {
        Some(solve) => (
            AutopilotRun::Solver(BackgroundTask::start(solve(Game::new(&level, options)))),
            "Solving…",
        ),
        None => {
            let game = Game::recorded(&level, options.with_seed(rand::random::<u32>().into()));
            (
                AutopilotRun::Autopilot(BackgroundTask::start(fly(game))),
                "The autopilot is playing…",
            )
        }
    };
    (bench.trial, bench.news) = (Some(trial), Some(format!("{news} Editing will cancel it.")));
}

async fn fly(mut game: Game) -> Game {
    while game.status() == Status::Playing && game.tick() < LONGEST_FLIGHT {
        let keys = game.autopilot_keys();
        game.step_all(&keys);
        yield_now().await;
    }
    game
}

fn await_trial(
    mut bench: ResMut<LevelEditor>,
    mut changed: MessageWriter<RedrawNeeded>,
    mut sounds: MessageWriter<Sound>,
) {
    // What it finds is a change of its own, which must not get into the middle of a stroke.
    if bench.trial.is_none() || bench.stroke.is_some() {
        return;
    }
    // This keeps the window from resting, which would leave the work few frames.
    changed.write(RedrawNeeded);
    let heard = match &mut bench.trial {
        Some(AutopilotRun::Solver(work)) => work.poll().map(|answer| bench.hear_solver(answer)),
        Some(AutopilotRun::Autopilot(work)) => work.poll().map(|game| bench.hear_autopilot(&game)),
        None => None,
    };
    if heard.is_some() {
        bench.trial = None;
        sounds.write(Sound::MenuSelect);
    }
}
