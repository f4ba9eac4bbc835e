//! Tests the draft by playing it: the player, the solver or the autopilot can each do so.

use bevy::{prelude::*, tasks::futures_lite::future::yield_now};

use super::{
    events::TestScope,
    level_editor::{BotTest, LevelEditor, WinCheck},
    painter::MapPainter,
    problems::without_file_syntax,
};
use crate::{
    grid::{
        editor::{draft::Draft, properties::Property},
        level::{loaded::Level, medals::Measure, text::pluralise},
        sim::{
            bot_strength::Strength,
            clear::{AUTOPILOT_NAME, ClearRun},
            game::Game,
            options::Options,
            replay::FULL_SPEED,
            seats::Seat,
            solver_results::SolverResult,
            tick::{Key, Status, TICKS_PER_SECOND},
        },
        space::position::Position,
    },
    shell::{
        input::InputState,
        mode::{EnterState, FrameSystems, Mode},
        party::{Controller, Party, SeatHolder},
        platform::BackgroundTask,
        play::{GameSetup, StartGame, TestEnded},
        storage::{Store, recording::Recording, score_store::ScoreStore, settings::Settings},
    },
    view::{
        assets::Sound,
        formatting::{format_result, format_ticks},
        schedule::RedrawNeeded,
        stage::StagedGame,
    },
};

/// The autopilot gives up after ten minutes of game time.
const MAX_AUTOPILOT_TICKS: usize = 10 * 60 * TICKS_PER_SECOND as usize;
/// One seed in four gives the first seat a chosen start, so this many all but surely include one.
const MAX_SEEDS_TRIED: u64 = 64;
/// The moves that bronze, silver and gold allow, as percentages of par.
const MEDAL_PERCENT_OF_PAR: [u64; 3] = [250, 133, 100];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(return_from_test).add_systems(
        Update,
        (poll_bot_test, start_test_from_chosen_tile)
            .chain()
            .run_if(in_state(Mode::Editor))
            .in_set(FrameSystems::Play),
    );
}

impl LevelEditor {
    /// Returns the level and the options to test it with. If the draft cannot be played, this shows
    /// a message and returns `None`.
    fn prepare_test(&mut self, scope: TestScope, settings: &Settings) -> Option<(Level, Options)> {
        self.validate();
        let Some(level) = self.level().cloned() else {
            self.message = Some("Fix this problem before you play the level.".to_owned());
            return None;
        };
        self.message = None;
        let mut options = Options::default().with_difficulty(settings.difficulty);
        if level.kind.is_party_only {
            options = options.with_players(*level.data.seats.end());
        }
        if scope == TestScope::WholeLevel {
            return Some((level, options));
        }

        let mut draft = self.committed.clone();
        if scope == TestScope::FromCursor && !self.move_start_to_cursor(&mut draft) {
            self.message = Some("A test cannot start in a wall.".to_owned());
            return None;
        }
        if level.data.round_names.is_empty() {
            // This game cannot play one map alone, so the test begins with the current one.
            draft.maps.rotate_left(self.map_index);
        } else if draft.maps.len() > 1 {
            options = options.with_only_round(self.map_index as u32 + 1);
        }
        let tested = draft.to_level().inspect_err(|problem| {
            let cause = without_file_syntax(&problem.message);
            self.message = Some(format!("A test cannot start there: {cause}."));
        });
        Some((tested.ok()?, options))
    }

    /// Moves the player's start in `draft` to the cursor. Returns `false` if that is in a wall.
    fn move_start_to_cursor(&self, draft: &mut Draft) -> bool {
        let spec = draft.editor_spec();
        let map = &mut draft.maps[self.map_index];
        if map.cells[self.cursor] == spec.wall() {
            return false;
        }
        // A start that has a direction keeps it.
        let old_start = map.cells.find(spec.start_symbols).next();
        let symbol = old_start.map(|tile| map.cells[tile]);
        if let Some(symbol) = symbol.or(spec.start_symbols.chars().next()) {
            let is_mirrored = false;
            MapPainter {
                map,
                spec,
                is_mirrored,
            }
            .place_unique(self.cursor, symbol);
        }
        (spec.tidy)(draft, self.map_index);
        true
    }

    /// Whether a game is of the very level that is being edited, and not of a test's variant.
    fn is_playing_own_level(&self, game: &Game) -> bool {
        self.level()
            .is_some_and(|level| level.id == game.level().id)
    }

    /// Stores a win as the level's solution, unless the stored solution is as short. The medals follow
    /// the solution, unless the author has chosen them. Returns a sentence that says what happened.
    fn store_solution(&mut self, keys: impl Iterator<Item = Key>) -> String {
        let solution: String = keys.map(|key| char::from(key.0)).collect();
        if let Some(length) = self.valid_solution_length()
            && length <= solution.len()
        {
            let par = self.level().and_then(Level::par).unwrap_or(length as u64);
            return format!("Par stays at {par}.");
        }
        let old_length = self.level().map_or(0, |level| level.data.solution.len());
        let has_own_medals = ![[0; 3], medals_for(old_length)].contains(&self.draft.medals());
        self.draft
            .values
            .set_text(Property::SOLUTION.path, &solution);
        let outcome = if has_own_medals {
            "Stored as the solution. Your medals are unchanged."
        } else {
            self.draft.set_medals(medals_for(solution.len()));
            "Stored as the solution and par."
        };
        self.commit();
        self.validate();
        outcome.to_owned()
    }

    /// Returns the length of the stored solution, if there is one and it still wins.
    fn valid_solution_length(&self) -> Option<usize> {
        let level = self.level()?;
        let is_valid = !level.data.solution.is_empty() && level.check_solution().is_none();
        is_valid.then_some(level.data.solution.len())
    }

    fn report_solver_result(&mut self, result: SolverResult) {
        let message = match result {
            SolverResult::Impossible => {
                self.win_check = WinCheck::Impossible;
                "This level cannot be solved.".to_owned()
            }
            SolverResult::Unknown => "No solution found, but there may be one.".to_owned(),
            SolverResult::Solved { keys, is_shortest } => {
                let moves = pluralise(keys.len(), "move", "moves");
                let certainty = if is_shortest {
                    "the fewest possible"
                } else {
                    "but fewer may be possible"
                };
                // Storing the solution is an edit, which clears the last run, so it comes first.
                let outcome = self.store_solution(keys.into_iter());
                self.last_bot_run = self.level().map(|level| {
                    Recording::from_game(&level.play_solution(), "The solver", FULL_SPEED)
                });
                format!("Solved in {moves}, {certainty}. {outcome}")
            }
        };
        self.message = Some(message);
    }

    fn report_autopilot_result(&mut self, game: &Game) {
        let outcome = match game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing => "was still playing",
        };
        let time = format_ticks(game.tick());
        let result = format_result(game.level().kind.measure, game.result());
        self.message = Some(format!(
            "The autopilot {outcome} after {time}, with {result}. Watch it from the menu."
        ));
        self.last_bot_run = Some(Recording::from_game(game, "The autopilot", FULL_SPEED));
    }
}

/// Returns the targets from bronze to gold that suit a solution of this length.
fn medals_for(solution_length: usize) -> [u64; 3] {
    MEDAL_PERCENT_OF_PAR.map(|percent| (solution_length as u64 * percent).div_ceil(100))
}

/// Starts a game of the draft for the player.
pub(super) fn start_test(
    In(scope): In<TestScope>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    settings: Res<Settings>,
    input: Res<InputState>,
) {
    let Some((level, options)) = editor.prepare_test(scope, &settings) else {
        return;
    };
    editor.bot_test = None;
    let starts_at_cursor = scope == TestScope::FromCursor && options.is_party();
    let seed = starts_at_cursor.then(|| seed_that_starts_on(editor.cursor, &level, options));
    let seed = seed.flatten();
    // In a game for several players, bots take the other seats.
    let mut party = Party::default();
    if options.is_party() {
        party.0 = vec![SeatHolder::Bot(Strength::Fair); options.players()];
        party.0[0] = SeatHolder::Person(input.controller_in_use().unwrap_or(Controller::Arrows));
    }
    commands.trigger(StartGame(GameSetup {
        is_test: true,
        keeps_seed: seed.is_some(),
        party,
        ..GameSetup::new(level.into(), options.with_seed(seed.unwrap_or_default()))
    }));
}

/// An arena deals its starts at random, so this looks for a seed that gives `tile` to the first seat.
fn seed_that_starts_on(tile: IVec2, level: &Level, options: Options) -> Option<u64> {
    (0..MAX_SEEDS_TRIED).find(|&seed| {
        let game = Game::new(level, options.with_seed(seed));
        let seats = game.world().try_query::<(&Seat, &Position)>();
        let wanted = (&Seat(0), &Position::centre_of(tile));
        seats.is_some_and(|mut seats| seats.iter(game.world()).any(|seat| seat == wanted))
    })
}

fn start_test_from_chosen_tile(mut commands: Commands, mut editor: ResMut<LevelEditor>) {
    if editor.wants_test_from_cursor {
        editor.wants_test_from_cursor = false;
        commands.run_system_cached_with(start_test, TestScope::FromCursor);
    }
}

/// Returns to the editor, and reports how the test went. A win of the whole level is kept, as a
/// puzzle's solution or as the run that sharing attaches.
fn return_from_test(
    _: On<TestEnded>,
    mut commands: Commands,
    mut editor: ResMut<LevelEditor>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
    staged: Single<&StagedGame>,
) {
    let game = &staged.game;
    let measure = game.level().kind.measure;
    let is_puzzle = measure == Measure::Moves;
    let is_own_level = editor.is_playing_own_level(game);
    let result = format_result(measure, game.result());
    let run = ClearRun::from_game(game, &score_store.scores.last_name);
    let run = run.filter(|_| is_own_level && !is_puzzle);
    let mut message = match game.status() {
        Status::Won if is_puzzle && is_own_level => {
            let outcome = editor.store_solution(game.keys().iter_from(0).map(|keys| keys[0]));
            Some(format!("You won in {result}. {outcome}"))
        }
        Status::Won if game.options().is_party() => Some("The match is over.".to_owned()),
        Status::Won => Some(format!("You won, with {result}.")),
        Status::Lost if !is_puzzle => Some(format!("The test ended with {result}.")),
        _ => None,
    };
    if let Some(run) = run {
        score_store.add_clear(&store, game.level(), run);
        let outcome = message.unwrap_or_else(|| "You cleared the level.".to_owned());
        message = Some(format!("{outcome} Sharing will attach this run."));
    }
    editor.message = message;
    commands.enter(Mode::Editor);
}

/// Starts the game's solver, or its autopilot if it has no solver. Stops either if it is running.
pub(super) fn toggle_bot_test(mut editor: ResMut<LevelEditor>, settings: Res<Settings>) {
    if editor.bot_test.take().is_some() {
        editor.message = None;
        return;
    }
    let Some((level, options)) = editor.prepare_test(TestScope::CurrentMap, &settings) else {
        return;
    };
    let activity = if let Some(solve) = editor.draft.editor_spec().solve {
        let task = BackgroundTask::start(solve(Game::new(&level, options)));
        editor.bot_test = Some(BotTest::Solver(task));
        "Solving…"
    } else {
        let game = Game::recorded(&level, options.with_seed(rand::random::<u32>().into()));
        editor.bot_test = Some(BotTest::Autopilot(BackgroundTask::start(run_autopilot(
            game,
        ))));
        "The autopilot is playing…"
    };
    editor.message = Some(format!("{activity} Editing will cancel it."));
}

async fn run_autopilot(mut game: Game) -> Game {
    while game.status() == Status::Playing && game.tick() < MAX_AUTOPILOT_TICKS {
        let keys = game.autopilot_keys();
        game.step_all(&keys);
        // Yielding lets the task be cancelled, and lets a browser draw its next frame.
        yield_now().await;
    }
    game
}

fn poll_bot_test(
    mut editor: ResMut<LevelEditor>,
    mut redraw: MessageWriter<RedrawNeeded>,
    mut sounds: MessageWriter<Sound>,
    mut score_store: ResMut<ScoreStore>,
    store: Res<Store>,
) {
    // Storing a solution is an edit of its own, which must not land in the middle of a stroke.
    if editor.bot_test.is_none() || editor.stroke.is_some() {
        return;
    }
    // An idle window runs few frames, which would starve the task.
    redraw.write(RedrawNeeded);
    match &mut editor.bot_test {
        Some(BotTest::Solver(task)) => {
            let Some(result) = task.poll() else {
                return;
            };
            editor.report_solver_result(result);
        }
        Some(BotTest::Autopilot(task)) => {
            let Some(game) = task.poll() else {
                return;
            };
            editor.report_autopilot_result(&game);
            if editor.is_playing_own_level(&game)
                && score_store.scores.clear_run(game.level()).is_none()
                && let Some(run) = ClearRun::from_game(&game, AUTOPILOT_NAME)
            {
                score_store.add_clear(&store, game.level(), run);
            }
        }
        None => return,
    }
    editor.bot_test = None;
    sounds.write(Sound::MenuSelect);
}
