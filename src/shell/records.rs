//! What a game leaves behind: a save while it lasts, then a replay and perhaps a score.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    platform::{AUTOSAVE_INTERVAL, Background},
    play::{Play, is_over},
    storage::{
        GameId, Store,
        saves::Save,
        scores::{Entry, Ledger, Table},
    },
};
use crate::{
    grid::{level::Level, replay::Replay, runner::Game, tick::Status},
    view::stage::Stage,
};

const DEFAULT_NAME: &str = "Duck";

/// Games that could not be written, so that they can at least be continued until the program ends.
#[derive(Resource, Default)]
pub(super) struct Unsaved(Vec<Save>);

/// Every game that can be continued, newest first.
pub(super) fn saves(world: &World) -> Vec<Save> {
    let unsaved = &world.resource::<Unsaved>().0;
    let mut stored = world.resource::<Store>().saves();
    stored.retain(|save| unsaved.iter().all(|newer| newer.level_id != save.level_id));
    unsaved.iter().rev().cloned().chain(stored).collect()
}

pub(super) fn save_of(world: &World, level: &Level) -> Option<Save> {
    saves(world).into_iter().find(|save| save.level_id == level.id)
}

pub(super) struct Autosave {
    /// The tick that was last saved, unless the game has gone back since.
    tick: Option<usize>,
    unsaved_for: Duration,
    writer: Option<Background>,
}

impl Autosave {
    pub(super) fn after(game: &Game) -> Self {
        Self { tick: Some(game.tick()), unsaved_for: Duration::ZERO, writer: None }
    }

    pub(super) fn invalidate(&mut self) {
        self.tick = None;
    }

    /// Waits for any write in progress, and says whether all is well.
    pub(super) fn finish(&mut self) -> bool {
        self.writer.take().is_none_or(Background::succeeded)
    }
}

pub(super) fn autosave(mut stage: NonSendMut<Stage>, mut play: ResMut<Play>, store: Res<Store>, time: Res<Time<Real>>) {
    let Some(game) = stage.0.as_mut().map(|scene| &mut scene.game) else { return };
    if Some(game.tick()) == play.autosave.tick || is_over(game) || play.is_practice() {
        return;
    }
    play.autosave.unsaved_for += time.delta();
    if play.autosave.unsaved_for >= AUTOSAVE_INTERVAL {
        play.autosave.finish();
        let (store, save) = (store.clone(), play.to_save(game));
        play.autosave =
            Autosave { writer: Some(Background::start(move || store.keep_save(&save))), ..Autosave::after(game) };
    }
}

/// Brings the files up to date with the game in play, be it over or not.
pub(super) fn settle(world: &mut World) {
    with_game(
        world,
        |world, play, game| if is_over(game) { retire(world, play, game) } else { save(world, play, game) },
    );
}

/// Ends the game in play, if any, without a score.
pub(super) fn abandon(world: &mut World) {
    with_game(world, retire);
}

fn with_game(world: &mut World, act: impl FnOnce(&mut World, &mut Play, &mut Game)) {
    let mut scene = world.non_send_mut::<Stage>().0.take();
    world.try_resource_scope(|world, mut play: Mut<Play>| {
        if let Some(scene) = scene.as_mut().filter(|_| !play.is_practice() && !play.is_recorded) {
            act(world, &mut play, &mut scene.game);
        }
    });
    world.non_send_mut::<Stage>().0 = scene;
}

fn save(world: &mut World, play: &mut Play, game: &mut Game) {
    if play.autosave.finish() && Some(game.tick()) == play.autosave.tick {
        return;
    }
    let save = play.to_save(game);
    world.resource_mut::<Unsaved>().0.retain(|older| older.level_id != save.level_id);
    if world.resource::<Store>().keep_save(&save) {
        play.autosave = Autosave::after(game);
    } else {
        world.resource_mut::<Unsaved>().0.push(save);
    }
    note_progress(world, game);
}

/// The save goes last, so that a kill part of the way through loses nothing.
fn retire(world: &mut World, play: &mut Play, game: &mut Game) {
    play.is_recorded = true;
    play.autosave.finish();
    let store = world.resource::<Store>().clone();
    let has_replay =
        game.tick() > 0 && game.level().kind.has_replays() && store.keep_replay(play.id, &Replay::of(game, play.speed));
    if is_over(game) && game.score() > 0 {
        let mut ledger = world.resource_mut::<Ledger>();
        let name = Some(ledger.scores.last_name.as_str()).filter(|name| !name.is_empty()).unwrap_or(DEFAULT_NAME);
        let date = GameId::now().local_time().date_naive().to_string();
        let entry =
            Entry { id: play.id, name: name.to_owned(), score: game.score(), date, speed: play.speed, has_replay };
        let table = Table::empty(game.level(), &game.options());
        ledger.change(&store, move |scores| scores.enter(&table, &entry));
    }
    note_progress(world, game);
    store.prune_replays(play.id, &world.resource::<Ledger>().scores);
    world.resource_mut::<Unsaved>().0.retain(|save| save.id != play.id);
    store.forget_save(&game.level().id, play.id);
}

fn note_progress(world: &mut World, game: &Game) {
    let (level, round, seed) = (game.level().id.clone(), game.round(), game.options().seed);
    let has_own_physics = game.level().physics(&game.options()) == game.level().blueprint.physics;
    let win = (game.status() == Status::Won && has_own_physics).then(|| game.tick());
    let store = world.resource::<Store>().clone();
    let mut ledger = world.resource_mut::<Ledger>();
    if win.is_none() && round <= ledger.scores.progress.get(&level).map_or(1, |progress| progress.round) {
        return;
    }
    ledger.change(&store, move |scores| {
        let progress = scores.progress.entry(level.clone()).or_default();
        if round > progress.round {
            (progress.round, progress.seed) = (round, seed);
        }
        progress.best_ticks = progress.best_ticks.into_iter().chain(win).min();
    });
}
