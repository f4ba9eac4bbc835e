//! Starting a game, or bringing a saved one back.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameRecords, PlaySession, PuzzleHints, RealTimeInput, TurnInput, reload};
use crate::{
    grid::{
        level::loaded::{Level, Options},
        sim::{game::Game, replay::FULL_SPEED},
    },
    shell::{
        mode::{EnterState, GoToTitle, Mode, Pause, PlayState},
        party::Party,
        storage::{
            Store,
            code::SharePayload,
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
        .add_observer(start_over)
        .add_observer(continue_game);
}

/// All that it takes to start a game, and to start it again.
#[derive(Clone)]
pub(crate) struct GameSetup {
    pub listing: LevelEntry,
    pub options: Options,
    /// Otherwise each game gets a fresh one, or a daily level's own.
    pub keeps_seed: bool,
    pub party: Party,
    /// The game that it is raced against.
    pub rival: Option<Recording>,
    /// Whether it is only the editor trying its level out.
    pub is_test: bool,
}

impl GameSetup {
    pub(crate) fn new(listing: LevelEntry, options: Options) -> Self {
        Self {
            listing,
            options,
            keeps_seed: false,
            party: default(),
            rival: None,
            is_test: false,
        }
    }

    pub(super) fn rival_code(&self) -> Option<String> {
        SharePayload::Challenge(self.rival.clone()?).to_code().ok()
    }

    /// The same for the following level, which has its own rule variant.
    pub(crate) fn for_next_level(&self) -> Option<Self> {
        let mut next = Self {
            listing: self.listing.next_level()?,
            rival: None,
            ..self.clone()
        };
        next.keeps_seed &= self.rival.is_none();
        next.options = next.options.with_variant(None);
        Some(next)
    }
}

/// Asks for a game. If one is saved in that level, or nobody has its seats, [`SaveFound`] or [`PartyWanted`] answers.
#[derive(Event)]
pub(crate) struct StartGame(pub GameSetup);

/// Announces that a level was chosen in which a game is saved.
#[derive(Event)]
pub(crate) struct SaveFound(pub Arc<SavedGame>, pub GameSetup);

/// Announces that a level was chosen which cannot be played alone.
#[derive(Event)]
pub(crate) struct PartyNeeded(pub GameSetup);

/// Asks for a new game in place of a saved one.
#[derive(Event)]
pub(crate) struct ReplaceSave(pub Arc<SavedGame>, pub GameSetup);

/// Asks for a new game in place of the one in play, which stays as a replay.
#[derive(Event)]
pub(crate) struct RestartGame(pub GameSetup);

/// Asks for a saved game, which comes back paused.
#[derive(Event)]
pub(crate) struct ContinueGame(pub Arc<SavedGame>);

fn start_game(
    request: On<StartGame>,
    mut commands: Commands,
    records: GameRecords,
    mode: Res<State<Mode>>,
) {
    let setup = &request.0;
    let lacks_party = setup.listing.level.kind.is_party_only && setup.party.is_empty();
    let save = (setup.options.round.is_none() && !setup.is_test)
        .then(|| records.save_of(setup))
        .flatten();
    if !lacks_party && save.is_none() {
        return begin(&mut commands, &records.store, setup, false);
    }
    // Either question needs a menu to go back to.
    if *mode == Mode::Off {
        commands.trigger(GoToTitle);
    }
    match save {
        Some(save) => commands.trigger(SaveFound(save, setup.clone())),
        None => commands.trigger(PartyNeeded(setup.clone())),
    }
}

fn replace_save(request: On<ReplaceSave>, mut commands: Commands, mut records: GameRecords) {
    if records.give_up_save(&request.0).is_err() {
        commands.trigger(GoToTitle);
        return commands.trigger(StartGame(request.1.clone()));
    }
    begin(&mut commands, &records.store, &request.1, false);
}

fn start_over(
    request: On<RestartGame>,
    mut commands: Commands,
    mut records: GameRecords,
    present: Single<(&mut PlaySession, &StagedGame)>,
) {
    let (mut play, staged) = present.into_inner();
    records.retire(&mut play, &staged.game);
    begin(&mut commands, &records.store, &request.0, false);
}

fn continue_game(request: On<ContinueGame>, mut commands: Commands, records: GameRecords) {
    let Some((save, save_file)) = records.reread(&request.0) else {
        records
            .store
            .notify("That game has ended in another window.");
        return commands.trigger(GoToTitle);
    };
    match save.restore() {
        Ok(game) => {
            // This game goes on in its own copy of the level, but the next begins in today's.
            let built_in = Level::built_in(&save.level_id).filter(|_| save.file.is_none());
            let listing = LevelEntry {
                level: built_in.unwrap_or_else(|| game.level().clone()),
                path: save.file.as_ref().map(Into::into),
            };
            let undone = save
                .undone
                .chars()
                .filter_map(|symbol| game.level().key(symbol))
                .collect();
            let setup = GameSetup {
                party: save.party.resized(game.options().players()),
                ..GameSetup::new(listing, game.options())
            };
            let setup = match save.rival.as_deref().map(SharePayload::from_code) {
                Some(Ok(SharePayload::Challenge(rival))) => GameSetup::against(rival),
                _ => setup,
            };
            let play = PlaySession {
                undone,
                ..PlaySession::new(setup, save_file, save.speed, &game)
            };
            put_on_stage(&mut commands, StagedGame::new(game), play);
            commands.trigger(Pause);
        }
        Err(cause) => {
            records.store.reject_save(&save, &cause);
            commands.trigger(GoToTitle);
        }
    }
}

pub(super) fn begin(commands: &mut Commands, store: &Store, setup: &GameSetup, is_trial: bool) {
    let level = &setup.listing.level;
    let seed = library::seed_for(level, setup.keeps_seed.then_some(setup.options.seed));
    let mut staged = StagedGame::new(Game::recorded(level, setup.options.with_seed(seed)));
    for warning in level.data.warnings.iter().filter(|_| !setup.is_test) {
        store.notify(format!(
            "Line {}: {}.",
            warning.location.line, warning.message
        ));
    }
    staged.trigger_feedback();
    // A level that has been edited may seat another number now.
    let players = staged.game.options().players();
    let setup = GameSetup {
        party: setup.party.resized(players),
        options: setup.options.with_players(players),
        ..setup.clone()
    };
    let play = PlaySession {
        is_live_reload: is_trial,
        ..PlaySession::new(setup, SaveFile::new(store), FULL_SPEED, &staged.game)
    };
    put_on_stage(commands, staged, play);
}

/// Enters play afresh, which clears the stage, and then puts this game there.
pub(super) fn put_on_stage(commands: &mut Commands, staged: StagedGame, play: PlaySession) {
    commands.set_state(PlayState::Running);
    commands.enter(Mode::Play);
    if let Some(path) = &play.setup.listing.path {
        commands.spawn((
            reload::WatchedLevelFile::new(path, play.setup.options),
            DespawnOnExit(Mode::Play),
        ));
    }
    if staged.game.level().kind.pace.is_turn_based() {
        // A hint could give the challenger's moves away.
        let has_hints = play.setup.rival.is_none();
        commands
            .spawn((
                staged,
                play,
                TurnInput::default(),
                DespawnOnExit(Mode::Play),
            ))
            .insert_if(PuzzleHints::default(), || has_hints);
    } else {
        commands.spawn((
            staged,
            play,
            RealTimeInput::default(),
            DespawnOnExit(Mode::Play),
        ));
    }
}
