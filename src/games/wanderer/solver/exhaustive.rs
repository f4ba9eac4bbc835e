//! The search that proves things. It is A*: it tries every key, first where the moves so far and the tour to come are
//! fewest. So its first win is a shortest one, and if it runs out of positions there is none.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, tasks::futures_lite::future::yield_now};

use super::{
    findings::SolverProgress,
    outlook::Outlook,
    position::{CaveState, keys_of, stir},
    tour::Tour,
};
use crate::{
    games::wanderer::{ground::CaveCell, legend::ObjectFlags},
    grid::{
        sim::{
            game::{Checkpoint, Game},
            tick::{Key, Status},
        },
        space::position::Direction,
    },
};

/// The most that one position takes, at the moment when the table of them grows.
const BYTES_A_POSITION: usize = 80;

/// Gives up, having proved nothing, rather than take more than `room` bytes.
pub(super) async fn search(mut game: Game, findings: &SolverProgress, room: usize) {
    let start = CaveState::of(&game);
    let outlook = Outlook::of(start);
    let (tour, idle) = (Tour::new(start, &outlook), idle_earth(start, &outlook));
    let fingerprint = |position: CaveState| {
        position.fingerprint(
            idle.iter()
                .copied()
                .filter(|&slot| !position.cells[slot].is(ObjectFlags::HERO)),
        )
    };
    let mut tree = Tree::new(&game, room / 4 / CaveState::of(&game).checkpoint_bytes());
    let mut fewest_moves = HashMap::from([(fingerprint(start), 0)]);
    // For each length of win, the branches that might lead to one.
    let mut promising: Vec<Vec<u32>> = vec![Vec::from_iter((!outlook.is_hopeless).then_some(0))];
    let mut length = 0;
    while length < promising.len() && findings.best_length().is_none_or(|best| length < best) {
        let Some(branch) = promising[length].pop() else {
            length += 1;
            continue;
        };
        tree.go_to(branch, &mut game);
        let (position, moves) = (CaveState::of(&game), game.keys().len() + 1);
        if fewest_moves[&fingerprint(position)] + 1 < moves {
            continue;
        }
        let wait = position.is_alive().then_some(Key::NONE);
        // A move into something solid is only a wait.
        let ways = Direction::ALL
            .into_iter()
            .zip(position.neighbours(position.duck()));
        let ways = ways.filter(|&(_, next)| {
            position.cells[next]
                .thing()
                .is_none_or(|it| !it.is.contains(ObjectFlags::INERT))
        });
        let keys: Vec<Key> = wait
            .into_iter()
            .chain(ways.map(|(way, _)| way.into()))
            .collect();
        tree.keep(branch, &game);
        for (index, key) in keys.into_iter().enumerate() {
            if index > 0 {
                tree.go_to(branch, &mut game);
            }
            game.step(key);
            match game.status() {
                Status::Playing => {}
                Status::Lost => continue,
                Status::Won => {
                    findings.note_win(keys_of(&game));
                    return findings.close();
                }
            }
            let position = CaveState::of(&game);
            let fewest = fewest_moves
                .entry(fingerprint(position))
                .or_insert(usize::MAX);
            if *fewest <= moves {
                continue;
            }
            *fewest = moves;
            findings.count_state();
            let is_hopeless = stir(&game).next().is_some() && Outlook::of(position).is_hopeless;
            if let Some(to_come) = tour.fewest_moves(position).filter(|_| !is_hopeless) {
                let at_least = length.max(moves + to_come);
                promising.resize_with(promising.len().max(at_least + 1), Vec::new);
                promising[at_least].push(tree.branches.len() as u32);
                tree.branches.push((branch, key));
            }
        }
        if fewest_moves.len() * BYTES_A_POSITION > room / 4 * 3 {
            return;
        }
        yield_now().await;
    }
    findings.close();
}

/// Every line of play so far. Only the latest have checkpoints, and the others are played again from one that has.
struct Tree {
    /// Each is an earlier branch and one more key. The first is the start.
    branches: Vec<(u32, Key)>,
    checkpoints: HashMap<u32, Checkpoint>,
    /// The branches that have one, oldest first, but for the start.
    kept: VecDeque<u32>,
    most_kept: usize,
}

impl Tree {
    fn new(start: &Game, most_kept: usize) -> Self {
        let checkpoints = HashMap::from([(0, start.checkpoint())]);
        Self {
            branches: vec![(0, Key::NONE)],
            checkpoints,
            kept: VecDeque::new(),
            most_kept,
        }
    }

    fn go_to(&self, mut branch: u32, game: &mut Game) {
        let mut keys = Vec::new();
        while !self.checkpoints.contains_key(&branch) {
            let (earlier, key) = self.branches[branch as usize];
            keys.push(key);
            branch = earlier;
        }
        game.restore(&self.checkpoints[&branch]);
        keys.into_iter().rev().for_each(|key| game.step(key));
    }

    fn keep(&mut self, branch: u32, game: &Game) {
        if self.kept.len() > self.most_kept
            && let Some(oldest) = self.kept.pop_front()
        {
            self.checkpoints.remove(&oldest);
        }
        if branch > 0 {
            self.kept.push_back(branch);
            self.checkpoints.insert(branch, game.checkpoint());
        }
    }
}

/// The earth that no mover, thingy or monster could ever come to. Whether it is dug changes only the score.
fn idle_earth(position: CaveState, outlook: &Outlook) -> Vec<usize> {
    let mut is_idle: Vec<bool> = position
        .cells
        .iter()
        .map(|cell| cell.bare() == CaveCell::EARTH)
        .collect();
    for heading in Direction::ALL.map(Some).into_iter().chain([None]) {
        let is_such = |&slot: &usize| {
            position.cells[slot]
                .thing()
                .is_some_and(|thing| thing.heading == heading)
        };
        let mut reached: Vec<usize> = position
            .slots_of(ObjectFlags::PUSHABLE | ObjectFlags::STALKER)
            .filter(is_such)
            .collect();
        let mut is_reached = vec![false; is_idle.len()];
        while let Some(slot) = reached.pop() {
            for (way, next) in Direction::ALL.into_iter().zip(position.neighbours(slot)) {
                if Some(way.opposite()) != heading
                    && outlook.could_be_empty(next)
                    && !is_reached[next]
                {
                    (is_reached[next], is_idle[next]) = (true, false);
                    reached.push(next);
                }
            }
        }
    }
    (0..is_idle.len()).filter(|&slot| is_idle[slot]).collect()
}
