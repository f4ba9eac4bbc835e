//! Starting a game, or bringing a saved one back.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Play, Records, Steering, Turns, reload};
use crate::{
    grid::{level::Options, replay::FULL_SPEED, runner::Game},
    shell::{
        mode::{EnterState, GoToTitle, Mode, Pause, Playing},
        storage::{GameId, Store, library::Listing, saves::Save},
    },
    view::stage::StagedGame,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game)
        .add_observer(choose_level)
        .add_observer(replace_save)
        .add_observer(start_over)
        .add_observer(continue_game);
}

/// All that it takes to start a game, and to start it again.
#[derive(Clone)]
pub(crate) struct Setup {
    pub listing: Listing,
    pub options: Options,
    /// Otherwise each game gets a fresh one.
    pub keeps_seed: bool,
}

impl Setup {
    pub(crate) fn new(listing: Listing, options: Options) -> Self {
        Self { listing, options, keeps_seed: false }
    }

    /// The same for the following level, which has its own physics.
    pub(crate) fn next(&self) -> Option<Self> {
        let mut next = Self { listing: self.listing.next()?, ..self.clone() };
        next.options.physics = None;
        Some(next)
    }
}

/// Asks for a game at once, unless that would lose a saved game that has no replay to live on in.
#[derive(Event)]
pub(crate) struct StartGame(pub Setup);

/// Asks for a game, unless one is saved in that level: then [`SaveFound`] is the answer.
#[derive(Event)]
pub(crate) struct ChooseLevel(pub Setup);

/// Announces that a level was chosen in which a game is saved.
#[derive(Event)]
pub(crate) struct SaveFound(pub Arc<Save>, pub Setup);

/// Asks for a new game in place of a saved one.
#[derive(Event)]
pub(crate) struct ReplaceSave(pub Arc<Save>, pub Setup);

/// Asks for a new game in place of the one in play, which stays as a replay.
#[derive(Event)]
pub(crate) struct StartOver(pub Setup);

/// Asks for a saved game, which comes back paused.
#[derive(Event)]
pub(crate) struct ContinueGame(pub Arc<Save>);

fn start_game(request: On<StartGame>, mut commands: Commands, store: Res<Store>) {
    if request.0.listing.level.kind.has_replays() {
        return begin(&mut commands, &store, &request.0);
    }
    commands.trigger(GoToTitle);
    commands.trigger(ChooseLevel(request.0.clone()));
}

fn choose_level(request: On<ChooseLevel>, mut commands: Commands, records: Records) {
    match records.save_of(&request.0.listing.level) {
        Some(save) => commands.trigger(SaveFound(save, request.0.clone())),
        None => begin(&mut commands, &records.store, &request.0),
    }
}

fn replace_save(request: On<ReplaceSave>, mut commands: Commands, store: Res<Store>) {
    let ReplaceSave(save, setup) = &*request;
    // One with a replay becomes that replay when the new game is saved.
    if !setup.listing.level.kind.has_replays() {
        store.forget_save(&save.level_id, save.id);
    }
    begin(&mut commands, &store, setup);
}

fn start_over(
    request: On<StartOver>,
    mut commands: Commands,
    mut records: Records,
    present: Single<(&mut Play, &StagedGame)>,
) {
    let (mut play, staged) = present.into_inner();
    records.retire(&mut play, &staged.game);
    begin(&mut commands, &records.store, &request.0);
}

fn continue_game(request: On<ContinueGame>, mut commands: Commands, store: Res<Store>) {
    let save = &request.0;
    match save.restore() {
        Ok(game) => {
            let listing = Listing { level: game.level().clone(), path: save.file.as_ref().map(Into::into) };
            let undone = save.undone.chars().filter_map(|symbol| game.level().key(symbol)).collect();
            let play = Play { undone, ..Play::new(Setup::new(listing, game.options()), save.id, save.speed, &game) };
            put_on_stage(&mut commands, StagedGame::new(game), play);
            commands.trigger(Pause);
        }
        Err(cause) => {
            store.reject_save(save, &cause);
            commands.trigger(GoToTitle);
        }
    }
}

fn begin(commands: &mut Commands, store: &Store, setup: &Setup) {
    // Short enough to read off the screen and type in again.
    let seed = if setup.keeps_seed { setup.options.seed } else { rand::random::<u32>().into() };
    let mut staged = StagedGame::new(Game::recorded(&setup.listing.level, setup.options.with_seed(seed)));
    for warning in &setup.listing.level.blueprint.warnings {
        store.tell(format!("Line {}: {}.", warning.place.line, warning.cause));
    }
    staged.react();
    let play = Play::new(setup.clone(), GameId::now(), FULL_SPEED, &staged.game);
    put_on_stage(commands, staged, play);
}

/// Enters play afresh, which clears the stage, and then puts this game there.
pub(super) fn put_on_stage(commands: &mut Commands, staged: StagedGame, play: Play) {
    commands.set_state(Playing::Running);
    commands.enter(Mode::Play);
    if let Some(path) = &play.setup.listing.path {
        commands.spawn((reload::FollowedFile::new(path, play.setup.options), DespawnOnExit(Mode::Play)));
    }
    if staged.game.level().kind.pace.is_turn_based() {
        commands.spawn((staged, play, Turns::default(), DespawnOnExit(Mode::Play)));
    } else {
        commands.spawn((staged, play, Steering::default(), DespawnOnExit(Mode::Play)));
    }
}
