//! Removing the moves that a win does not need, so that a hint never asks for one.
//!
//! A win may come from an author's play or from a search that stopped early, so it can bump into
//! walls, wait for nothing, or go there and back.

use std::collections::HashMap;

use bevy::tasks::futures_lite::future::yield_now;

use super::state::CaveState;
use crate::grid::sim::{
    game::Game,
    tick::{Key, Status},
};

/// Testing whether a move is needed plays the whole win, so only this many moves are tested. A hint
/// shows no more than that at a time.
const TESTED_MOVES: usize = 8;
/// The most consecutive moves that one test leaves out: a step there and a step back.
const MAX_OMITTED_MOVES: usize = 2;

/// Shortens `keys`, which win from the game's current state. The result never returns to an earlier
/// state, and does not win without any of its first moves.
pub(super) async fn without_useless_moves(game: &Game, keys: Vec<Key>) -> Vec<Key> {
    let mut keys = win_without_loops(game, &keys).await.unwrap_or(keys);
    while let Some(shorter) = omit_early_move(game, &keys).await {
        keys = shorter;
    }
    keys
}

/// Returns a win that is `keys` without one or two of its first moves, if there is such a win.
async fn omit_early_move(game: &Game, keys: &[Key]) -> Option<Vec<Key>> {
    for start in 0..TESTED_MOVES {
        for end in start + 1..=keys.len().min(start + MAX_OMITTED_MOVES) {
            let trial = [&keys[..start], &keys[end..]].concat();
            if let Some(win) = win_without_loops(game, &trial).await {
                return Some(win);
            }
        }
    }
    None
}

/// Plays `keys`. If they win, returns them without the moves between two visits to one state.
async fn win_without_loops(game: &Game, keys: &[Key]) -> Option<Vec<Key>> {
    let mut game = game.scratch_copy();
    let mut state_hashes = Vec::new();
    for &key in keys {
        if game.status() != Status::Playing {
            break;
        }
        state_hashes.push(CaveState::new(&game).hash([]));
        game.step(key);
        yield_now().await;
    }
    if game.status() != Status::Won {
        return None;
    }

    let last_visits: HashMap<u128, usize> = state_hashes.iter().copied().zip(0..).collect();
    let mut needed = Vec::new();
    let mut next = 0;
    while let Some(hash) = state_hashes.get(next) {
        let last_visit = last_visits[hash];
        needed.push(keys[last_visit]);
        next = last_visit + 1;
    }
    Some(needed)
}
