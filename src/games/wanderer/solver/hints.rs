//! The searches with a fixed budget that the window runs: hints, and the editor's Solve button.

use std::pin::pin;

use bevy::tasks::futures_lite::future::{poll_once, yield_now};

use super::{
    macro_moves::{MacroMove, keys_to_macro_moves},
    progress::SolverProgress,
    reachability::is_obviously_lost,
    state::{CaveState, keys_played},
    useless_moves::without_useless_moves,
    workers::{run_planner, run_with_a_star},
};
use crate::grid::sim::{
    game::Game,
    solver_results::{HintResult, SolverResult, WinnablePoint},
    tick::{Key, Status},
};

/// A hint's budget, in polls times the bytes of a state, which takes a few seconds in a cave of any
/// size. The budget is not a time, so that a slow machine gives the same hint as a fast one.
const HINT_EFFORT: usize = 120_000_000;
/// Searching from an earlier state, or improving on a win, gets the budget divided by this.
const MINOR_SEARCH_DIVISOR: usize = 8;
/// The editor's budget, since an author will wait longer than a player.
const EDITOR_EFFORT: usize = 4 * HINT_EFFORT;
/// The memory for the planner, and the same again for A*.
const MAX_BYTES: usize = 64_000_000;

/// Finds the shortest win that it can from the start of a game. If the level's own solution still
/// wins, the search starts from that.
pub(crate) async fn find_shortest_win(game: Game) -> SolverResult {
    if is_obviously_lost(&game) {
        return SolverResult::Impossible;
    }
    let mut known = KnownWins::default();
    known.add(&game, game.level().data.solution.clone()).await;
    let progress = SolverProgress::default();
    for win in &known.wins {
        progress.record_win(win.keys.clone());
    }
    let mut search = pin!(known.start_search(&game, &progress));
    for _ in 0..EDITOR_EFFORT / CaveState::new(&game).checkpoint_bytes() {
        if poll_once(&mut search).await.is_some() {
            break;
        }
        yield_now().await;
    }
    progress.result()
}

/// Finds a win from the player's current state, or else the latest earlier state that has one.
///
/// Each of `known_wins` is a list of keys that may win from the start of the game. They save the
/// search most of its work.
pub(crate) async fn find_hint(mut game: Game, known_wins: Vec<Vec<Key>>) -> HintResult {
    let played = keys_played(&game);
    let current = game.checkpoint();
    let mut known = KnownWins::default();
    game.rewind_to(0);
    for keys in known_wins {
        known.add(&game, keys).await;
    }
    game.restore(&current);

    let max_polls = HINT_EFFORT / CaveState::new(&game).checkpoint_bytes();
    let result = known.solve(&game, max_polls).await;
    if let SolverResult::Solved { keys, .. } = result {
        let keys = without_useless_moves(&game, keys).await;
        return HintResult::Win([played, keys].concat());
    }

    // `first_failure` is the earliest tick from which no win has been found.
    let mut first_failure = played.len();
    let mut is_first_failure_proved = result == SolverResult::Impossible;
    let mut is_lost = is_first_failure_proved;
    // Skip the ticks that are lost so obviously that they need no search.
    while first_failure > 0 && is_obviously_lost(&game) {
        first_failure = game.tick();
        is_first_failure_proved = true;
        game.rewind_to(first_failure.saturating_sub(1));
        yield_now().await;
    }

    // If one tick can be won then so can every earlier one, so a binary search finds the latest.
    // It first tries the tick just before the failure, since that is the likeliest answer.
    let mut latest_win: Option<(usize, Vec<Key>)> = None;
    let mut next_tick = first_failure.checked_sub(1);
    while let Some(tick) = next_tick {
        game.restore(&current);
        game.rewind_to(tick);
        match known.solve(&game, max_polls / MINOR_SEARCH_DIVISOR).await {
            SolverResult::Solved { keys, .. } => {
                latest_win = Some((tick, [&played[..tick], &keys].concat()));
            }
            result => {
                first_failure = tick;
                is_first_failure_proved = result == SolverResult::Impossible;
            }
        }
        // A proof that an earlier tick is lost also proves that the current one is.
        is_lost |= is_first_failure_proved;
        let first_untried = latest_win.as_ref().map_or(0, |(tick, _)| tick + 1);
        next_tick =
            (first_untried < first_failure).then(|| first_untried.midpoint(first_failure - 1));
    }
    HintResult::NoWin {
        is_proved: is_lost,
        way_back: latest_win.map(|(tick, keys)| WinnablePoint {
            tick,
            keys,
            is_proved_latest: is_first_failure_proved,
        }),
    }
}

/// One sequence of keys that wins from the start of the game.
struct KnownWin {
    keys: Vec<Key>,
    /// The hash of the state before each key.
    state_hashes: Vec<u128>,
}

/// The wins that were known before the search began.
#[derive(Default)]
struct KnownWins {
    wins: Vec<KnownWin>,
    /// The same wins as macro moves, which the planner can adapt to other states.
    macro_moves: Vec<Vec<MacroMove>>,
}

impl KnownWins {
    /// Plays `keys` from `start`, and keeps them if they win.
    async fn add(&mut self, start: &Game, mut keys: Vec<Key>) {
        let mut game = start.scratch_copy();
        let mut state_hashes = Vec::new();
        for &key in &keys {
            state_hashes.push(CaveState::new(&game).hash([]));
            game.step(key);
            yield_now().await;
        }
        if game.status() != Status::Won {
            return;
        }
        // Any keys after the winning one were not played.
        keys.truncate(game.keys().len());
        let macro_moves = keys_to_macro_moves(start.scratch_copy(), &keys).await;
        self.macro_moves.push(macro_moves);
        self.wins.push(KnownWin { keys, state_hashes });
    }

    /// Returns the shortest remainder of a known win that passes through the game's current state.
    fn remaining_keys(&self, game: &Game) -> Option<&[Key]> {
        let current_hash = CaveState::new(game).hash([]);
        let remainders = self.wins.iter().filter_map(|win| {
            let index = win
                .state_hashes
                .iter()
                .rposition(|&hash| hash == current_hash)?;
            win.keys.get(index..)
        });
        // The player may have reached this state later than the win did, and have too few moves
        // left.
        let still_wins = |keys: &&[Key]| {
            let mut trial = game.scratch_copy();
            for &key in *keys {
                trial.step(key);
            }
            trial.status() == Status::Won
        };
        remainders.filter(still_wins).min_by_key(|keys| keys.len())
    }

    /// Creates a search from the game's current state that runs both the planner and A*.
    fn start_search<'a>(
        &'a self,
        game: &Game,
        progress: &'a SolverProgress,
    ) -> impl Future<Output = ()> + use<'a> {
        let planner = run_planner(
            game.scratch_copy(),
            progress,
            0,
            MAX_BYTES,
            &self.macro_moves,
        );
        run_with_a_star(planner, game.scratch_copy(), progress, MAX_BYTES)
    }

    /// Looks for a win from the game's current state, polling the search at most `max_polls` times.
    async fn solve(&self, game: &Game, max_polls: usize) -> SolverResult {
        if is_obviously_lost(game) {
            return SolverResult::Impossible;
        }
        if let Some(keys) = self.remaining_keys(game) {
            return SolverResult::Solved {
                keys: keys.to_vec(),
                is_shortest: false,
            };
        }
        let progress = SolverProgress::default();
        let mut search = pin!(self.start_search(game, &progress));
        let mut polls_left = max_polls;
        while polls_left > 0 && poll_once(&mut search).await.is_none() {
            polls_left -= 1;
            // Any win makes a hint, so spend only a little longer on shortening it.
            if progress.best_length().is_some() {
                polls_left = polls_left.min(max_polls / MINOR_SEARCH_DIVISOR);
            }
            yield_now().await;
        }
        progress.result()
    }
}
