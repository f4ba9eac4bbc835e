//! What a game leaves behind: a save while it lasts, then a replay and perhaps a score.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{GameSetup, PlaySession, autosave::Autosave, is_over};
use crate::{
    grid::{
        level::medals::Measure,
        sim::{game::Game, replay::Replay, tick::Status},
    },
    shell::storage::{
        GameId, Store,
        save_file::SaveFile,
        saves::{SavedGame, SavedState},
        scores::{ScoreEntry, ScoreStore, ScoreTable},
        write_queue::WriteKind,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<PendingWrites>.or_eager(resource_changed::<ScoreStore>);
    app.init_resource::<PendingWrites>()
        .add_systems(PostUpdate, try_again_at_exit.run_if(has_changed));
}

/// What could not be written. It holds until the program ends, and is tried again after each game and at exit.
#[derive(Resource, Clone, Default)]
struct PendingWrites {
    /// One of these is out of date as soon as a later write of its file succeeds.
    saves: Vec<(SavedGame, SaveFile)>,
    endings: Vec<PendingEnding>,
}

/// A game that is over or given up. Its save goes last, so that a failure or a kill on the way loses nothing.
#[derive(Clone)]
struct PendingEnding {
    id: GameId,
    /// Until it is written.
    replay: Option<Replay>,
    save_file: SaveFile,
}

impl PendingWrites {
    fn write(&mut self, store: &Store, ledger: &mut ScoreStore) {
        self.saves
            .retain(|(save, file)| file.has_failed() && !file.write(store, save.clone()));
        for PendingEnding { id, replay, .. } in &mut self.endings {
            replay.take_if(|replay| store.save_replay(*id, replay, ledger));
        }
        ledger.write(store);
        let is_written = |it: &mut PendingEnding| {
            it.replay.is_none() && (ledger.is_saved() || ledger.scores.find(it.id).is_none())
        };
        self.endings
            .extract_if(.., is_written)
            .for_each(|ending| ending.save_file.remove(store));
    }

    fn forget_save(&mut self, file: &SaveFile) {
        self.saves.retain(|(_, other)| other.id() != file.id());
    }
}

fn try_again_at_exit(overdue: Res<PendingWrites>, ledger: Res<ScoreStore>, store: Res<Store>) {
    let (mut overdue, mut ledger) = (overdue.clone(), ledger.clone());
    store.set_exit_write(WriteKind::Retry, move |store| {
        overdue.write(store, &mut ledger)
    });
}

/// A save is newer than the one that the player was shown.
pub(super) struct SaveChangedElsewhere;

/// The player's saves, replays and scores.
#[derive(SystemParam)]
pub(crate) struct GameRecords<'w> {
    pub store: Res<'w, Store>,
    ledger: ResMut<'w, ScoreStore>,
    overdue: ResMut<'w, PendingWrites>,
}

impl GameRecords<'_> {
    /// Every game that can be continued, newest first.
    pub(crate) fn saves(&self) -> Vec<Arc<SavedGame>> {
        let PendingWrites { saves, endings } = &*self.overdue;
        let files = saves
            .iter()
            .map(|(_, file)| file)
            .chain(endings.iter().map(|ending| &ending.save_file));
        let outdated: Vec<_> = files.map(SaveFile::path).collect();
        let stored = self
            .store
            .saves()
            .into_iter()
            .filter(|save| !outdated.contains(&save.path));
        saves
            .iter()
            .rev()
            .map(|(save, _)| save.clone())
            .chain(stored)
            .map(Arc::new)
            .collect()
    }

    /// A level keeps one game for a lone player, another for a party, and one for each race.
    pub(super) fn save_of(&self, setup: &GameSetup) -> Option<Arc<SavedGame>> {
        let rival = setup.rival_code();
        let is_same = |save: &Arc<SavedGame>| {
            save.level_id == setup.listing.level.id
                && save.party.is_empty() == setup.party.is_empty()
                && save.rival == rival
        };
        self.saves().into_iter().find(is_same)
    }

    /// A listed save as it is now, if it is still there. Another copy may have gone on with it since.
    pub(super) fn reread(&self, listed: &SavedGame) -> Option<(SavedGame, SaveFile)> {
        let in_memory = self
            .overdue
            .saves
            .iter()
            .find(|(save, _)| save.path == listed.path);
        in_memory.cloned().or_else(|| SaveFile::open(&listed.path))
    }

    /// The same, for ending it. The player chose by what was listed, so one that has gone on since is left alone.
    fn reread_unchanged(
        &self,
        listed: &SavedGame,
    ) -> Result<Option<SaveFile>, SaveChangedElsewhere> {
        match self.reread(listed) {
            Some((save, _)) if save.saved != listed.saved => {
                self.store
                    .notify("That game was continued in another window, so it was not deleted.");
                Err(SaveChangedElsewhere)
            }
            found => Ok(found.map(|(_, file)| file)),
        }
    }

    pub(crate) fn delete_save(&mut self, listed: &SavedGame) {
        if let Ok(Some(file)) = self.reread_unchanged(listed) {
            self.end(file, None, None);
        }
    }

    pub(crate) fn delete_replay(&mut self, id: GameId) {
        self.store.remove_replay(id, &mut self.ledger);
    }

    /// Ends a saved game, which stays as a replay if its kind has them.
    pub(super) fn give_up_save(&mut self, listed: &SavedGame) -> Result<(), SaveChangedElsewhere> {
        let replay = match &listed.state {
            SavedState::Replay(replay) => Some(replay.clone()),
            SavedState::Snapshot(_) => None,
        };
        if let Some(file) = self.reread_unchanged(listed)? {
            self.end(file, replay, None);
        }
        Ok(())
    }

    /// Brings the files up to date with a game, be it over or not.
    pub(super) fn write_down(&mut self, play: &mut PlaySession, game: &Game) {
        if is_over(game) {
            self.retire(play, game)
        } else {
            self.save(play, game)
        }
    }

    /// Ends the game in play, which leaves a replay, and a score if it is over and was played alone.
    pub(super) fn retire(&mut self, play: &mut PlaySession, game: &Game) {
        if !self.take_over(play) {
            return;
        }
        let replay = game
            .level()
            .kind
            .has_replays()
            .then(|| Replay::from_game(game, play.speed));
        let score = (is_over(game) && game.score() > 0 && !game.options().is_party())
            .then_some((game, play.speed));
        play.previous_best = self.ledger.scores.best(game.level());
        self.note_progress(game);
        play.result_id = Some(self.end(play.save_file.clone(), replay, score));
    }

    /// Drops the game in play, and any save of it, without a trace.
    pub(super) fn discard(&mut self, play: &mut PlaySession) {
        if self.take_over(play) {
            play.result_id = Some(self.end(play.save_file.clone(), None, None));
        }
    }

    /// Stops the saving in the background, and says whether this game has anything more to write.
    fn take_over(&mut self, play: &PlaySession) -> bool {
        self.store.clear_exit_write(WriteKind::Autosave);
        self.store.flush_write(WriteKind::Autosave);
        !play.is_unrecorded() && play.result_id.is_none()
    }

    fn save(&mut self, play: &mut PlaySession, game: &Game) {
        self.overdue.forget_save(&play.save_file);
        if !self.take_over(play) || (play.autosave.is_current(game) && !play.save_file.has_failed())
        {
            return;
        }
        let save = play.save_maker()(game);
        if !play.save_file.write(&self.store, save.clone()) {
            self.overdue.saves.push((save, play.save_file.clone()));
        }
        play.autosave = Autosave::after(game);
        self.note_progress(game);
    }

    /// Stores a replay and the score of a game that was played at some speed, and gives the id that they have.
    fn end(
        &mut self,
        save_file: SaveFile,
        replay: Option<Replay>,
        score: Option<(&Game, u8)>,
    ) -> GameId {
        self.overdue.forget_save(&save_file);
        save_file.detach_if_changed_elsewhere(&self.store);
        let id = Some(save_file.id())
            .filter(|&id| !self.store.has_result(id))
            .unwrap_or_else(GameId::now);
        if let Some((game, speed)) = score {
            let (name, date) = (
                self.ledger.scores.player_name().to_owned(),
                GameId::now().local_time().date_naive(),
            );
            let moves = (game.level().kind.measure == Measure::Moves).then(|| game.result());
            let entry = ScoreEntry {
                id,
                name,
                score: game.score(),
                moves,
                date: date.to_string(),
                speed,
                has_replay: false,
            };
            let table = ScoreTable::empty(game.level(), &game.options());
            self.ledger
                .change(&self.store, move |scores| scores.insert(&table, &entry));
        }
        let replay = replay.filter(|replay| replay.ticks() > 0);
        self.overdue.endings.push(PendingEnding {
            id,
            replay,
            save_file,
        });
        self.overdue.write(&self.store, &mut self.ledger);
        id
    }

    /// Stores a round that is further, or a win that may be shorter, than any before.
    pub(super) fn note_progress(&mut self, game: &Game) {
        if game.options().is_party() {
            return;
        }
        let (level, round, seed) = (&game.level().id, game.round(), game.options().seed);
        let win = (game.status() == Status::Won && game.counts_for_medals()).then(|| game.tick());
        if win.is_none()
            && round
                <= self
                    .ledger
                    .scores
                    .progress
                    .get(level)
                    .map_or(1, |progress| progress.round)
        {
            return;
        }
        let level = level.clone();
        self.ledger.change(&self.store, move |scores| {
            let progress = scores.progress.entry(level.clone()).or_default();
            if round > progress.round {
                (progress.round, progress.seed) = (round, seed);
            }
            progress.best_ticks = progress.best_ticks.into_iter().chain(win).min();
        });
    }
}
