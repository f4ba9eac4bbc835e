//! What a game leaves behind: a save while it lasts, then a replay and perhaps a score.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Play, is_over};
use crate::{
    grid::{level::Level, replay::Replay, runner::Game, tick::Status},
    shell::{
        mode::{FrameSystems, Playing},
        platform::{AUTOSAVE_INTERVAL, Background},
        storage::{
            GameId, Store,
            saves::Save,
            scores::{Entry, Ledger, Table},
        },
    },
    view::stage::StagedGame,
};

const DEFAULT_NAME: &str = "Duck";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unsaved>()
        .add_systems(Update, autosave.in_set(FrameSystems::Play))
        .add_systems(OnEnter(Playing::Paused), save_now)
        .add_systems(OnEnter(Playing::Broken), save_now)
        .add_observer(save_on_leaving);
}

/// Games that could not be written, so that they can at least be continued until the program ends.
#[derive(Resource, Default)]
struct Unsaved(Vec<Save>);

pub(crate) struct Autosave {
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
    pub(crate) fn finish(&mut self) -> bool {
        self.writer.take().is_none_or(Background::succeeded)
    }
}

fn autosave(present: Single<(&mut Play, &StagedGame)>, store: Res<Store>, time: Res<Time<Real>>) {
    let (mut play, StagedGame { game, .. }) = present.into_inner();
    if Some(game.tick()) == play.autosave.tick || is_over(game) || play.is_practice() {
        return;
    }
    play.autosave.unsaved_for += time.delta();
    if play.autosave.unsaved_for >= AUTOSAVE_INTERVAL {
        play.autosave.finish();
        let (store, save) = (store.clone(), save_for(&play, game));
        play.autosave =
            Autosave { writer: Some(Background::start(move || store.keep_save(&save))), ..Autosave::after(game) };
    }
}

fn save_now(mut records: Records, present: Single<(&mut Play, &StagedGame)>) {
    let (mut play, staged) = present.into_inner();
    records.write_down(&mut play, &staged.game);
}

/// However a game leaves the stage, it is saved on the way.
fn save_on_leaving(_: On<Remove, Play>, records: Records, present: Single<(&mut Play, &StagedGame)>) {
    save_now(records, present);
}

fn save_for(play: &Play, game: &Game) -> Save {
    let path = play.setup.listing.path.as_ref();
    Save {
        file: path.and_then(|path| std::path::absolute(path).ok()?.to_str().map(str::to_owned)),
        undone: play.undone.iter().map(|key| char::from(key.0)).collect(),
        ..Save::of(game, play.id, play.speed)
    }
}

/// The player's saves, replays and scores.
#[derive(SystemParam)]
pub(crate) struct Records<'w> {
    pub(super) store: Res<'w, Store>,
    ledger: ResMut<'w, Ledger>,
    unsaved: ResMut<'w, Unsaved>,
}

impl Records<'_> {
    /// Every game that can be continued, newest first.
    pub(crate) fn saves(&self) -> Vec<Arc<Save>> {
        let mut stored = self.store.saves();
        stored.retain(|save| self.unsaved.0.iter().all(|newer| newer.level_id != save.level_id));
        self.unsaved.0.iter().rev().cloned().chain(stored).map(Arc::new).collect()
    }

    pub(super) fn save_of(&self, level: &Level) -> Option<Arc<Save>> {
        self.saves().into_iter().find(|save| save.level_id == level.id)
    }

    /// Brings the files up to date with a game, be it over or not.
    pub(super) fn write_down(&mut self, play: &mut Play, game: &Game) {
        if is_over(game) { self.retire(play, game) } else { self.save(play, game) }
    }

    /// Makes a game a replay, with a score only if it is over.
    /// The save goes last, so that a kill part of the way through loses nothing.
    pub(super) fn retire(&mut self, play: &mut Play, game: &Game) {
        if play.is_practice() || std::mem::replace(&mut play.is_recorded, true) {
            return;
        }
        play.autosave.finish();
        let can_replay = game.tick() > 0 && game.level().kind.has_replays();
        let has_replay = can_replay && self.store.keep_replay(play.id, &Replay::of(game, play.speed));
        if is_over(game) && game.score() > 0 {
            let name = Some(self.ledger.scores.last_name.as_str()).filter(|name| !name.is_empty());
            let name = name.unwrap_or(DEFAULT_NAME).to_owned();
            let date = GameId::now().local_time().date_naive().to_string();
            let entry = Entry { id: play.id, name, score: game.score(), date, speed: play.speed, has_replay };
            let table = Table::empty(game.level(), &game.options());
            self.ledger.change(&self.store, move |scores| scores.enter(&table, &entry));
        }
        self.note_progress(game);
        self.store.prune_replays(play.id, &self.ledger.scores);
        self.unsaved.0.retain(|save| save.id != play.id);
        self.store.forget_save(&game.level().id, play.id);
    }

    fn save(&mut self, play: &mut Play, game: &Game) {
        let is_saved = play.autosave.finish() && Some(game.tick()) == play.autosave.tick;
        if is_saved || play.is_practice() || play.is_recorded {
            return;
        }
        let save = save_for(play, game);
        self.unsaved.0.retain(|older| older.level_id != save.level_id);
        if self.store.keep_save(&save) {
            play.autosave = Autosave::after(game);
        } else {
            self.unsaved.0.push(save);
        }
        self.note_progress(game);
    }

    fn note_progress(&mut self, game: &Game) {
        let (level, round, seed) = (game.level().id.clone(), game.round(), game.options().seed);
        let has_own_physics = game.level().physics(&game.options()) == game.level().blueprint.physics;
        let win = (game.status() == Status::Won && has_own_physics).then(|| game.tick());
        if win.is_none() && round <= self.ledger.scores.progress.get(&level).map_or(1, |progress| progress.round) {
            return;
        }
        self.ledger.change(&self.store, move |scores| {
            let progress = scores.progress.entry(level.clone()).or_default();
            if round > progress.round {
                (progress.round, progress.seed) = (round, seed);
            }
            progress.best_ticks = progress.best_ticks.into_iter().chain(win).min();
        });
    }
}
