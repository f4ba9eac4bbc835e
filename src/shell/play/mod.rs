//! A game on the stage: played in real time or by turns, replayed, or shown beside a menu.
//!
//! It answers requests without knowing who sent them, and never calls a menu. It changes a state or
//! announces something, and the menu that cares reacts.

mod autosave;
mod backdrop;
mod best_run;
mod hints;
mod lifecycle;
mod race;
mod real_time;
mod records;
mod reload;
mod replay;
mod seats;
mod start;
mod time;
mod turn_based;

use bevy::prelude::*;

pub(crate) use self::{
    backdrop::Backdrop,
    best_run::BestRun,
    hints::PuzzleHints,
    lifecycle::{GameEnded, TestEnded},
    race::{RaceReplayFile, StartRace, describe_result},
    real_time::{RealTimeInput, SecondChance, Steer, SteerTowards},
    records::GameRecords,
    reload::{LevelFileInvalid, PlayFile},
    replay::{
        ReplayAction, ReplayViewer, ReturnedFromReplay, SeekReplay, WatchFinishedGame, WatchReplay,
        WatchReplayFile, WatchSolution,
    },
    seats::{AssignSeat, SeatAssigned},
    start::{ContinueGame, GameSetup, PartyNeeded, ReplaceSave, RestartGame, SaveFound, StartGame},
    turn_based::{AnswerQuestion, OpenGamePage, PointAt, TravelTo, TurnInput},
};
use super::{
    input::{ActionScope, InputAction},
    storage::{GameId, save_file::SaveFile},
};
use crate::{
    grid::{
        level::game_kind::Pace,
        sim::{
            game::Game,
            tick::{Key, MAX_TICKS, Status},
        },
    },
    view::skins::{skin_of, turn_actions::TurnActions},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        lifecycle::plugin,
        autosave::plugin,
        records::plugin,
        real_time::plugin,
        turn_based::plugin,
    ))
    .add_plugins((
        replay::plugin,
        reload::plugin,
        backdrop::plugin,
        best_run::plugin,
        seats::plugin,
        time::plugin,
        hints::plugin,
        race::plugin,
    ));
}

/// Marks the staged game as the player's own, and holds what the cabinet knows of it.
#[derive(Component)]
pub(crate) struct PlaySession {
    pub setup: GameSetup,
    /// The slowest speed setting that any tick was played at.
    pub speed: u8,
    save_file: SaveFile,
    autosave: autosave::Autosave,
    /// The id of its replay and its score, once its end has been written down.
    pub result_id: Option<GameId>,
    /// The player's best result in its level until then.
    pub previous_best: Option<u64>,
    /// Whether it was started by saving its level file, and so may be only a try of an edit.
    is_live_reload: bool,
    /// A puzzle's keys that were taken back, the next to redo last.
    undone: Vec<Key>,
}

impl PlaySession {
    fn new(setup: GameSetup, save_file: SaveFile, speed: u8, game: &Game) -> Self {
        let autosave = autosave::Autosave::after(game);
        Self {
            setup,
            speed,
            save_file,
            autosave,
            result_id: None,
            previous_best: None,
            is_live_reload: false,
            undone: Vec::new(),
        }
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.setup.options.round.is_some()
    }

    /// Whether it leaves no save, score or replay.
    fn is_unrecorded(&self) -> bool {
        self.is_practice() || self.setup.is_test
    }

    /// Which actions apply while it runs.
    pub(crate) fn scope(&self) -> ActionScope {
        let kind = self.setup.listing.level.kind;
        match kind.pace {
            _ if self.is_practice() => ActionScope::Practice,
            Pace::Puzzle => ActionScope::Puzzle,
            _ => ActionScope::Game(kind.title),
        }
    }

    pub(crate) fn turn_actions(&self) -> Option<&'static TurnActions> {
        skin_of(self.setup.listing.level.kind).turn_actions.as_ref()
    }
}

/// Asks the running game to do what an action means in it.
#[derive(Event)]
pub(crate) struct PlayAction {
    pub action: InputAction,
    /// Whether it comes from a key that is being held down.
    pub is_repeat: bool,
}

/// Announces that a file cannot be used, and why.
#[derive(Event)]
pub(crate) struct OpenFailed {
    pub title: &'static str,
    pub cause: String,
}

/// Whether a game has ended for good. A lost puzzle has not, since its last move can be taken back.
fn is_over(game: &Game) -> bool {
    game.tick() >= MAX_TICKS
        || match game.status() {
            Status::Playing => false,
            Status::Won => true,
            Status::Lost => game.level().kind.pace != Pace::Puzzle,
        }
}
