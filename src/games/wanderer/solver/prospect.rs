//! The searches that run beside a window: for a hint, and for the author of a cave.

use std::pin::pin;

use bevy::tasks::futures_lite::future::{poll_once, yield_now};

use super::{
    SolverProgress,
    errands::{Errand, errands_in},
    is_obviously_lost, plan_a_win,
    position::{CaveState, keys_of},
    with_proof,
};
use crate::grid::sim::{
    game::Game,
    solver_results::{HintResult, SolverResult, WinnablePoint},
    tick::{Key, Status},
};

/// How hard to search, in steps times the bytes of a position, which is a few seconds in a cave of any size.
/// It is not counted in time, so that a slow machine gives the same hint.
const EFFORT: usize = 120_000_000;
/// Each earlier position gets this fraction of that, and so does improving on a win.
const LESSER_EFFORT: usize = 8;
/// An author will wait so many times as long as a player.
const AUTHORS_PATIENCE: usize = 4;
const ROOM: usize = 64_000_000;

/// The shortest win that can be found from the start, beginning from the level's own solution if that still wins.
pub(crate) async fn shortest_win(game: Game) -> SolverResult {
    if is_obviously_lost(&game) {
        return SolverResult::Impossible;
    }
    let (mut known, findings) = (Known::default(), SolverProgress::default());
    known.add(&game, game.level().data.solution.clone()).await;
    known
        .wins
        .iter()
        .for_each(|(keys, _)| findings.note_win(keys.clone()));
    let planning = plan_a_win(game.scratch_copy(), &findings, 0, ROOM, &known.guides);
    let mut search = pin!(with_proof(planning, game.scratch_copy(), &findings, ROOM));
    let mut steps = 0..AUTHORS_PATIENCE * EFFORT / CaveState::of(&game).checkpoint_bytes();
    while steps.next().is_some() && poll_once(&mut search).await.is_none() {
        yield_now().await;
    }
    findings.result()
}

/// A win from the player's position, or else the last position that had one.
/// `wins` are keys from the start of the game that may win it. They spare the search most of its work.
pub(crate) async fn prospect(mut game: Game, wins: Vec<Vec<Key>>) -> HintResult {
    let (played, end) = (keys_of(&game), game.checkpoint());
    let mut known = Known::default();
    game.rewind_to(0);
    for keys in wins {
        known.add(&game, keys).await;
    }
    game.restore(&end);
    let effort = EFFORT / CaveState::of(&game).checkpoint_bytes();
    let mut is_proved = match known.answer(&game, effort).await {
        SolverResult::Solved { keys, .. } => return HintResult::Win([played, keys].concat()),
        answer => answer == SolverResult::Impossible,
    };
    let mut is_lost = is_proved;

    // A win from one tick is a win from every earlier one, so the last such tick can be found by halving.
    let (mut too_late, mut way_back) = (played.len(), None::<(usize, Vec<Key>)>);
    while too_late > 0 && is_obviously_lost(&game) {
        (too_late, is_proved) = (game.tick(), true);
        game.rewind_to(too_late.saturating_sub(1));
        yield_now().await;
    }
    let mut tick = too_late.checked_sub(1);
    while let Some(tried) = tick {
        game.restore(&end);
        game.rewind_to(tried);
        match known.answer(&game, effort / LESSER_EFFORT).await {
            SolverResult::Solved { keys, .. } => {
                way_back = Some((tried, [&played[..tried], &keys].concat()))
            }
            answer => (too_late, is_proved) = (tried, answer == SolverResult::Impossible),
        }
        is_lost |= is_proved;
        let untried = way_back.as_ref().map_or(0, |(tick, _)| tick + 1)..too_late;
        tick = (!untried.is_empty()).then(|| untried.start.midpoint(untried.end - 1));
    }
    let way_back = way_back.map(|(tick, keys)| WinnablePoint {
        tick,
        keys,
        is_proved_latest: is_proved,
    });
    HintResult::NoWin {
        is_proved: is_lost,
        way_back,
    }
}

/// Wins that are known already.
#[derive(Default)]
struct Known {
    /// Each with the fingerprint of the position before each key.
    wins: Vec<(Vec<Key>, Vec<u128>)>,
    guides: Vec<Vec<Errand>>,
}

impl Known {
    async fn add(&mut self, start: &Game, keys: Vec<Key>) {
        let (mut game, mut fingerprints) = (start.scratch_copy(), Vec::new());
        for &key in &keys {
            fingerprints.push(CaveState::of(&game).fingerprint([]));
            game.step(key);
            yield_now().await;
        }
        if game.status() == Status::Won {
            self.guides
                .push(errands_in(start.scratch_copy(), &keys[..game.keys().len()]).await);
            self.wins
                .push((keys[..game.keys().len()].to_vec(), fingerprints));
        }
    }

    /// The rest of a known win that passes through this position, if the moves that are left allow it.
    fn rejoin(&self, game: &Game) -> Option<&[Key]> {
        let here = CaveState::of(game).fingerprint([]);
        let rests = self
            .wins
            .iter()
            .filter_map(|(keys, passed)| keys.get(passed.iter().position(|&it| it == here)?..));
        let wins = |keys: &&[Key]| {
            let mut game = game.scratch_copy();
            keys.iter().for_each(|&key| game.step(key));
            game.status() == Status::Won
        };
        rests.filter(wins).min_by_key(|keys| keys.len())
    }

    async fn answer(&self, game: &Game, mut steps: usize) -> SolverResult {
        if is_obviously_lost(game) {
            return SolverResult::Impossible;
        }
        if let Some(keys) = self.rejoin(game) {
            return SolverResult::Solved {
                keys: keys.to_vec(),
                is_shortest: false,
            };
        }
        let (findings, most_once_won) = (SolverProgress::default(), steps / LESSER_EFFORT);
        let planning = plan_a_win(game.scratch_copy(), &findings, 0, ROOM, &self.guides);
        let mut search = pin!(with_proof(planning, game.scratch_copy(), &findings, ROOM));
        while steps > 0 && poll_once(&mut search).await.is_none() {
            steps -= 1;
            if findings.best_length().is_some() {
                steps = steps.min(most_once_won);
            }
            yield_now().await;
        }
        findings.result()
    }
}
