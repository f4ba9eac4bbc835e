//! Starts a new game, or continues a saved one.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{
    events::VerifyRecording, hints::PuzzleHints, real_time::RealTimeInput, records::GameRecords,
    session::PlaySession, setup::GameSetup, turn_based::TurnInput, watched_file::WatchedLevelFile,
};
use crate::{
    grid::{
        level::loaded::Level,
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::{EnterState, GoToMainMenu, Mode, Pause, PlayState},
        storage::{
            Store,
            code::ReceivedCode,
            content::unverified::UnverifiedRecording,
            library::{self, LevelEntry},
            recording::Recording,
            save_file::SaveFile,
            saves::SavedGame,
        },
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game)
        .add_observer(replace_save)
        .add_observer(restart_game)
        .add_observer(continue_game);
}

/// Starts a game, unless the player must first answer [`SaveFound`] or [`PartyNeeded`].
#[derive(Event)]
pub(crate) struct StartGame(pub GameSetup);

/// Passes a game that [`StartGame`] was given to the online room.
#[derive(Event)]
pub(super) struct StartOnlineGame(pub GameSetup);

/// Reports that the chosen level already has a saved game.
#[derive(Event)]
pub(crate) struct SaveFound(pub Arc<SavedGame>, pub GameSetup);

/// Reports that the chosen level cannot be played alone.
#[derive(Event)]
pub(crate) struct PartyNeeded(pub GameSetup);

/// Gives up a saved game, and starts a new one in its place.
#[derive(Event)]
pub(crate) struct ReplaceSave(pub Arc<SavedGame>, pub GameSetup);

/// Ends the current game, which is kept as a replay, and starts a new one.
#[derive(Event)]
pub(crate) struct RestartGame(pub GameSetup);

/// Continues a saved game. It comes back paused.
#[derive(Event)]
pub(crate) struct ContinueGame(pub Arc<SavedGame>);

fn start_game(
    request: On<StartGame>,
    mut commands: Commands,
    records: GameRecords,
    mode: Res<State<Mode>>,
) {
    let todays_setup = request.0.for_today();
    let setup = todays_setup.as_ref().unwrap_or(&request.0);
    if setup.online.is_some() {
        commands.trigger(StartOnlineGame(setup.clone()));
        return;
    }
    let needs_party = setup.level_entry.level.kind.is_party_only && setup.party.is_empty();
    let save = if setup.is_unrecorded() {
        None
    } else {
        records.save_for(setup)
    };
    if !needs_party && save.is_none() {
        start_new_game(&mut commands, &records.store, setup);
        return;
    }
    // When launched straight into a level, there is no menu yet for the question to go back to.
    if *mode == Mode::Off {
        commands.trigger(GoToMainMenu);
    }
    match save {
        Some(save) => commands.trigger(SaveFound(save, setup.clone())),
        None => commands.trigger(PartyNeeded(setup.clone())),
    }
}

fn replace_save(request: On<ReplaceSave>, mut commands: Commands, mut records: GameRecords) {
    let ReplaceSave(save, setup) = &*request;
    // After midnight, a daily level's new game is of another level, so the save can stay.
    if setup.for_today().is_none() && records.give_up_save(save).is_ok() {
        start_new_game(&mut commands, &records.store, setup);
    } else {
        // Either the level or its save has changed since the question, so ask again.
        commands.trigger(GoToMainMenu);
        commands.trigger(StartGame(setup.clone()));
    }
}

fn restart_game(
    request: On<RestartGame>,
    mut commands: Commands,
    mut records: GameRecords,
    current: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut session, staged) = current.into_inner();
    records.finish(&mut session, &staged.game);
    if request.0.for_today().is_some() {
        // Today's daily level is another level, which may have a save of its own.
        commands.trigger(GoToMainMenu);
        commands.trigger(StartGame(request.0.clone()));
    } else {
        start_new_game(&mut commands, &records.store, &request.0);
    }
}

fn continue_game(request: On<ContinueGame>, mut commands: Commands) {
    let path = request.0.path.clone();
    let rival_code = request.0.rival.as_deref().map(ReceivedCode::from_stored);
    // A race whose rival cannot be read or verified continues as an ordinary game.
    if let Some(Ok(ReceivedCode::Challenge(challenge))) = rival_code {
        commands.trigger(VerifyRecording::new(
            UnverifiedRecording::Challenge(challenge),
            move |commands, rival| {
                commands.run_system_cached_with(restore_save, (path.clone(), rival.ok()));
            },
        ));
    } else {
        commands.run_system_cached_with(restore_save, (path, None));
    }
}

/// Continues the save at `path`, as a race if it has a rival.
fn restore_save(
    In((path, rival)): In<(PathBuf, Option<Recording>)>,
    mut commands: Commands,
    records: GameRecords,
) {
    let Some((save, save_file)) = records.load_save(&path) else {
        records
            .store
            .notify("That game has ended in another window.");
        commands.trigger(GoToMainMenu);
        return;
    };
    let game = match save.restore() {
        Ok(game) => game,
        Err(cause) => {
            records.store.reject_save(&save, &cause);
            commands.trigger(GoToMainMenu);
            return;
        }
    };
    let setup = rival.map_or_else(|| setup_of_save(&save, &game), GameSetup::for_race);
    let mut session = PlaySession::new(setup, save_file, save.speed, &game);
    session.redo_stack = save
        .undone
        .chars()
        .filter_map(|symbol| game.level().key(symbol))
        .collect();
    spawn_session(&mut commands, StagedGame::new(game), session);
    commands.trigger(Pause);
}

/// Rebuilds the setup of a saved game, which `game` was restored from.
fn setup_of_save(save: &SavedGame, game: &Game) -> GameSetup {
    // The game continues in its saved copy of the level, but a restart uses the current built-in.
    // A level that a new edition has replaced restarts as it was.
    let built_in = Level::embedded_with_id(&save.level_id).filter(|_| save.file.is_none());
    let entry = LevelEntry {
        level: built_in.unwrap_or_else(|| game.level().clone()),
        path: save.file.as_ref().map(Into::into),
    };
    let players = game.options().players();
    GameSetup {
        party: save.party.resized(players),
        cup: save
            .cup
            .clone()
            .filter(|cup| cup.can_continue_with(players)),
        ..GameSetup::new(entry, game.options())
    }
}

/// Starts a new game without asking about saves or seats.
pub(super) fn start_new_game(commands: &mut Commands, store: &Store, setup: &GameSetup) {
    let (staged, session) = new_session(store, setup);
    spawn_session(commands, staged, session);
}

/// Creates a new game and its session, and shows the level's warnings.
pub(super) fn new_session(store: &Store, setup: &GameSetup) -> (StagedGame, PlaySession) {
    let level = &setup.level_entry.level;
    let chosen_seed = setup.keeps_seed.then_some(setup.options.seed);
    let options = setup
        .options
        .with_seed(library::seed_for(level, chosen_seed))
        // The options may be those of a save or a rival that had hints.
        .with_used_hints(false);
    let mut staged = StagedGame::new(Game::recorded(level, options));
    staged.trigger_feedback();

    // In a test, the editor has already shown the warnings.
    if !setup.is_test {
        for warning in level.warnings_for(staged.game.options().players()) {
            let line = warning.location.line;
            store.notify(format!("Line {line}: {}.", warning.message));
        }
    }

    // If the level has been edited, it may now have a different number of seats.
    let players = staged.game.options().players();
    let setup = GameSetup {
        party: setup.party.resized(players),
        options: setup.options.with_players(players),
        ..setup.clone()
    };
    let session = PlaySession::new(setup, SaveFile::new(store), FULL_SPEED, &staged.game);
    (staged, session)
}

/// Enters [`Mode::Play`], which despawns any previous game, and spawns this one.
pub(super) fn spawn_session(commands: &mut Commands, staged: StagedGame, session: PlaySession) {
    commands.set_state(PlayState::Running);
    commands.enter(Mode::Play);
    if let Some(path) = &session.setup.level_entry.path {
        commands.spawn((
            WatchedLevelFile::new(path, session.setup.options),
            DespawnOnExit(Mode::Play),
        ));
    }
    let is_turn_based = staged.game.level().kind.pace.is_turn_based();
    // In a race, a hint could give the rival's moves away.
    let has_hints = session.setup.rival.is_none();
    let game = (
        Name::new("Game"),
        staged,
        session,
        DespawnOnExit(Mode::Play),
    );
    if is_turn_based {
        commands
            .spawn((game, TurnInput::default()))
            .insert_if(PuzzleHints::default(), || has_hints);
    } else {
        commands.spawn((game, RealTimeInput::default()));
    }
}
