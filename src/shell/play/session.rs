//! [`PlaySession`]: what the shell tracks about the game that the player is playing.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::setup::GameSetup;
use crate::{
    grid::{
        level::{game_kind::Pace, marks::Mark},
        sim::{
            game::Game,
            replay::FULL_SPEED,
            tick::{Key, MAX_TICKS, Status},
        },
    },
    shell::{
        input::ActionScope,
        storage::{GameId, mark_record::MarkRecord, save_file::SaveFile, saves::SavedGame},
    },
    view::skins::{skin_of, turn_actions::TurnActions},
};

/// Marks the staged game as the player's own, as opposed to a replay or the menu's demo.
#[derive(Component)]
pub(crate) struct PlaySession {
    pub setup: GameSetup,
    /// The slowest speed setting that any tick was played at, in percent.
    pub speed: u8,
    /// The id of the game's replay and score, once its end has been recorded.
    pub result_id: Option<GameId>,
    /// The player's best result in this level before this game ended.
    pub previous_best: Option<u64>,
    /// The player's marks in this level before this game ended.
    pub previous_marks: MarkRecord,
    pub(super) save_file: SaveFile,
    pub(super) autosave: AutosaveState,
    /// Whether the game started because its level file changed on disk.
    pub(super) is_live_reload: bool,
    /// The moves that were undone in a puzzle. The last one is the next to redo.
    pub(super) redo_stack: Vec<Key>,
}

impl PlaySession {
    pub(super) fn new(setup: GameSetup, save_file: SaveFile, speed: u8, game: &Game) -> Self {
        Self {
            setup: setup.with_own_pack(),
            speed,
            result_id: None,
            previous_best: None,
            previous_marks: default(),
            save_file,
            autosave: AutosaveState::up_to_date(game),
            is_live_reload: false,
            redo_stack: Vec::new(),
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.setup.is_practice()
    }

    /// Returns the marks and the time that the player gets for `game`. Time counts only at full
    /// speed, and nothing counts if nobody at this machine has played.
    pub(crate) fn earned_marks(&self, game: &Game) -> MarkRecord {
        let mut marks = game.earned_marks();
        let party = &self.setup.party;
        let has_played = party.is_empty() || party.people().next().is_some();
        if marks.is_empty() || !has_played || self.setup.is_unrecorded() {
            return default();
        }
        let timed = game.mark_progress().filter(|_| self.speed == FULL_SPEED);
        marks.retain(|&mark| mark != Mark::Time || timed.is_some());
        MarkRecord::new(&marks, timed.map(|progress| progress.clock_ticks))
    }

    /// Records that the player has seen a hint or the solution, in the game and in its next save.
    pub(super) fn mark_hints_used(&mut self, game: &mut Game) {
        game.mark_hints_used();
        self.autosave.invalidate();
    }

    /// Returns the file that this game is saved to.
    pub(crate) fn save_path(&self) -> PathBuf {
        self.save_file.path()
    }

    /// Returns the set of actions that applies while this game runs.
    pub(crate) fn scope(&self) -> ActionScope {
        let kind = self.setup.level_entry.level.kind;
        if self.is_practice() {
            ActionScope::Practice
        } else if kind.pace == Pace::Puzzle {
            ActionScope::Puzzle
        } else {
            ActionScope::Game(kind.title)
        }
    }

    /// Returns the game's own actions and prompts, if its skin defines any.
    pub(crate) fn turn_actions(&self) -> Option<&'static TurnActions> {
        skin_of(self.setup.level_entry.level.kind)
            .turn_actions
            .as_ref()
    }

    /// Returns a function that builds this session's save from its game. The function owns all that
    /// it needs, so the slow work can happen outside a frame.
    pub(super) fn save_builder(&self) -> impl FnOnce(&Game) -> SavedGame + use<> {
        let setup = self.setup.clone();
        let speed = self.speed;
        let save_file = self.save_file.clone();
        let undone = self
            .redo_stack
            .iter()
            .map(|key| char::from(key.0))
            .collect();
        move |game| {
            // The game may be continued from another working directory.
            let level_path = setup.level_entry.path.as_ref();
            let absolute_path = level_path.and_then(|path| std::path::absolute(path).ok());
            SavedGame {
                file: absolute_path.and_then(|path| path.to_str().map(str::to_owned)),
                undone,
                rival: setup.rival_code(),
                party: setup.party,
                cup: setup.cup,
                path: save_file.path(),
                ..SavedGame::from_game(game, save_file.id(), speed)
            }
        }
    }
}

/// Tracks how far a session's save lags behind its game.
pub(super) struct AutosaveState {
    /// The tick that was last saved, or `None` if that save no longer matches the game.
    saved_tick: Option<usize>,
    /// The tick that would be saved if the program exited now, or `None` if that is out of date.
    pub exit_save_tick: Option<usize>,
    /// How long the game has had unsaved progress.
    pub unsaved_time: Duration,
}

impl AutosaveState {
    /// Returns the state of a game that has nothing to save.
    pub(super) fn up_to_date(game: &Game) -> Self {
        Self {
            saved_tick: Some(game.tick()),
            exit_save_tick: Some(game.tick()),
            unsaved_time: Duration::ZERO,
        }
    }

    /// Marks the save as stale after a change that the tick count may not show, such as an undo.
    pub(super) fn invalidate(&mut self) {
        self.saved_tick = None;
        self.exit_save_tick = None;
    }

    pub(super) fn is_up_to_date(&self, game: &Game) -> bool {
        self.saved_tick == Some(game.tick()) || awaits_first_move(game)
    }
}

/// Returns whether a story level has not been started. Its ticks pass, but there is nothing to save.
fn awaits_first_move(game: &Game) -> bool {
    game.mark_progress()
        .is_some_and(|progress| progress.clock_ticks == 0 && progress.failures == 0)
}

/// Returns whether a game has ended for good. A lost puzzle has not, since moves can be undone.
pub(super) fn is_over(game: &Game) -> bool {
    let has_ended = match game.status() {
        Status::Playing => false,
        Status::Won => true,
        Status::Lost => game.level().kind.pace != Pace::Puzzle,
    };
    has_ended || game.tick() >= MAX_TICKS
}
