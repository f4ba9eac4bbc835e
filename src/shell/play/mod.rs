//! Runs the staged game: the player's own, a replay, or the backdrop beside a menu.
//!
//! This module handles events without knowing who sent them, and never calls a menu. It changes a
//! state or triggers an event of its own, and the menus react.

mod assist;
mod autosave;
mod backdrop;
mod best_run;
mod cup;
mod daily;
mod events;
mod hints;
mod lifecycle;
#[cfg(feature = "online")]
pub(super) mod online;
mod pending_writes;
mod playback;
mod race;
mod real_time;
mod records;
mod reload;
mod replay;
mod seats;
mod session;
mod setup;
mod start;
mod tally;
mod time;
mod turn_based;
mod watched_file;

use bevy::prelude::*;

#[cfg(feature = "online")]
pub(crate) use self::setup::OnlineSeats;
pub(crate) use self::{
    assist::{HelpOffered, SetSlowed, SkipLevel},
    backdrop::Backdrop,
    best_run::BestRun,
    cup::StartNextCupRound,
    daily::{entry_for_today, todays_level},
    events::{OpenFailed, PlayAction, VerifyRecording},
    hints::PuzzleHints,
    lifecycle::{GameEnded, TestEnded},
    race::{OfferRace, RaceReplayFile, describe_result},
    real_time::{RealTimeInput, SecondChance, Steer, SteerTowards},
    records::GameRecords,
    reload::{LevelFileInvalid, PlayFile},
    replay::{
        ReplayAction, ReplayViewer, ReturnedFromReplay, SeekReplay, WatchFinishedGame, WatchReplay,
        WatchReplayFile, WatchSolution,
    },
    seats::{AssignSeat, SeatAssigned},
    session::PlaySession,
    setup::{Assist, GameSetup},
    start::{ContinueGame, PartyNeeded, ReplaceSave, RestartGame, SaveFound, StartGame},
    turn_based::{AnswerQuestion, OpenGamePage, PointAt, TravelTo, TurnInput},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cup::plugin, tally::plugin));
    #[cfg(feature = "online")]
    app.add_plugins(online::plugin);
    app.add_plugins((
        start::plugin,
        lifecycle::plugin,
        autosave::plugin,
        records::plugin,
        real_time::plugin,
        turn_based::plugin,
        replay::plugin,
        reload::plugin,
        backdrop::plugin,
        best_run::plugin,
        seats::plugin,
        time::plugin,
        hints::plugin,
        race::plugin,
        assist::plugin,
    ));
}
