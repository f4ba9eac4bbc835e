//! The exhaustive A* search over single keys.
//!
//! Its heuristic never overestimates, so the first win that it finds is a shortest one. If it runs
//! out of states, it has proved that there is no win.

use std::collections::VecDeque;

use bevy::{platform::collections::HashMap, tasks::futures_lite::future::yield_now};

use super::{
    heuristic::TourHeuristic,
    progress::SolverProgress,
    reachability::Reachability,
    state::{CaveState, keys_played},
};
use crate::{
    games::wanderer::{changes::significant_changes, map::CaveCell, objects::ObjectFlags},
    grid::{
        sim::{
            game::{Checkpoint, Game},
            tick::{Key, Status},
        },
        space::direction::Direction,
    },
};

/// The most memory that one visited state takes, which is while the hash table grows.
const BYTES_PER_STATE: usize = 80;

/// An index into [`SearchTree::nodes`].
type NodeId = u32;
const ROOT: NodeId = 0;

/// Searches from the game's current state, and records any win or proof in `progress`.
/// The search gives up, having proved nothing, rather than use more than `max_bytes`.
pub(super) async fn search(mut game: Game, progress: &SolverProgress, max_bytes: usize) {
    let start = CaveState::new(&game);
    let reachability = Reachability::new(start);
    let heuristic = TourHeuristic::new(start, &reachability);
    let irrelevant_earth = find_irrelevant_earth(start, &reachability);
    // Leaving that earth out of the hash merges states that differ only in where the duck has dug.
    let hash_of = |state: CaveState| {
        let earth = irrelevant_earth.iter().copied();
        state.hash(earth.filter(|&index| !state.cells[index].has(ObjectFlags::DUCK)))
    };

    // A quarter of the memory is for checkpoints, and the rest is for the visited states.
    let mut tree = SearchTree::new(&game, max_bytes / 4 / start.checkpoint_bytes());
    let max_state_bytes = max_bytes / 4 * 3;
    let mut fewest_moves_by_hash = HashMap::from([(hash_of(start), 0)]);
    // The open list is a bucket queue: `open[f]` holds the nodes whose estimated win takes f moves.
    let mut open: Vec<Vec<NodeId>> = vec![Vec::new()];
    if !reachability.is_unwinnable {
        open[0].push(ROOT);
    }

    // Once `bound` reaches the length of a win that any search has found, that win is a shortest
    // one.
    let mut bound = 0;
    while bound < open.len() && progress.best_length().is_none_or(|best| bound < best) {
        let Some(node) = open[bound].pop() else {
            bound += 1;
            continue;
        };
        tree.restore(node, &mut game);
        let state = CaveState::new(&game);
        let moves = game.keys().len();
        // A shorter path to this state may have been found since the node was queued.
        if fewest_moves_by_hash[&hash_of(state)] < moves {
            continue;
        }
        let keys = useful_keys(state);
        tree.cache_checkpoint(node, &game);

        let child_moves = moves + 1;
        for (index, key) in keys.into_iter().enumerate() {
            if index > 0 {
                tree.restore(node, &mut game);
            }
            game.step(key);
            match game.status() {
                Status::Playing => {}
                Status::Lost => continue,
                Status::Won => {
                    progress.record_win(keys_played(&game));
                    progress.mark_proved();
                    return;
                }
            }
            let child = CaveState::new(&game);
            let fewest_moves = fewest_moves_by_hash
                .entry(hash_of(child))
                .or_insert(usize::MAX);
            if *fewest_moves <= child_moves {
                continue;
            }
            *fewest_moves = child_moves;
            progress.count_state();

            // The dead-end test is slow, so it is skipped after a move that only walks or digs.
            let has_changed = significant_changes(&game).next().is_some();
            if has_changed && Reachability::new(child).is_unwinnable {
                continue;
            }
            if let Some(moves_to_come) = heuristic.min_moves(child) {
                // Lower buckets are never visited again, so no node may go below the current one.
                let estimate = bound.max(child_moves + moves_to_come);
                if open.len() <= estimate {
                    open.resize_with(estimate + 1, Vec::new);
                }
                open[estimate].push(tree.add_child(node, key));
            }
        }
        if fewest_moves_by_hash.len() * BYTES_PER_STATE > max_state_bytes {
            return;
        }
        yield_now().await;
    }
    progress.mark_proved();
}

/// Returns the keys that are worth trying in a state.
fn useful_keys(state: CaveState) -> Vec<Key> {
    let mut keys = Vec::with_capacity(5);
    if state.has_creatures() {
        keys.push(Key::NONE);
    }
    for (direction, next) in Direction::ALL
        .into_iter()
        .zip(state.neighbours(state.duck()))
    {
        // A move into a wall is the same as a wait.
        if !state.cells[next].has(ObjectFlags::INERT) {
            keys.push(direction.into());
        }
    }
    keys
}

/// Every node of the search. Only the most recently expanded nodes have checkpoints. The state of
/// any other node is recreated by replaying keys from an ancestor that has one.
struct SearchTree {
    /// Each node's parent, and the key that leads from the parent to the node.
    nodes: Vec<(NodeId, Key)>,
    checkpoints: HashMap<NodeId, Checkpoint>,
    /// The nodes that have checkpoints, oldest first. The root is left out, so it is never evicted.
    eviction_queue: VecDeque<NodeId>,
    max_checkpoints: usize,
}

impl SearchTree {
    fn new(start: &Game, max_checkpoints: usize) -> Self {
        Self {
            nodes: vec![(ROOT, Key::NONE)],
            checkpoints: HashMap::from([(ROOT, start.checkpoint())]),
            eviction_queue: VecDeque::new(),
            max_checkpoints,
        }
    }

    fn add_child(&mut self, parent: NodeId, key: Key) -> NodeId {
        self.nodes.push((parent, key));
        (self.nodes.len() - 1) as NodeId
    }

    /// Puts `game` into a node's state.
    fn restore(&self, mut node: NodeId, game: &mut Game) {
        let mut keys_backwards = Vec::new();
        while !self.checkpoints.contains_key(&node) {
            let (parent, key) = self.nodes[node as usize];
            keys_backwards.push(key);
            node = parent;
        }
        game.restore(&self.checkpoints[&node]);
        for key in keys_backwards.into_iter().rev() {
            game.step(key);
        }
    }

    /// Stores a checkpoint of `game`, which must be in the node's state.
    fn cache_checkpoint(&mut self, node: NodeId, game: &Game) {
        if self.eviction_queue.len() > self.max_checkpoints
            && let Some(oldest) = self.eviction_queue.pop_front()
        {
            self.checkpoints.remove(&oldest);
        }
        if node != ROOT {
            self.eviction_queue.push_back(node);
            self.checkpoints.insert(node, game.checkpoint());
        }
    }
}

/// Returns the earth that no mover, thingy or monster could ever reach. Digging such earth changes
/// only the score.
fn find_irrelevant_earth(state: CaveState, reachability: &Reachability) -> Vec<usize> {
    let mut is_irrelevant: Vec<bool> = state
        .cells
        .iter()
        .map(|cell| cell.object_only() == CaveCell::EARTH)
        .collect();
    // There is one flood fill for each heading, and one for the objects that have no heading.
    for heading in Direction::ALL.map(Some).into_iter().chain([None]) {
        let has_this_heading = |&index: &usize| {
            let object = state.cells[index].object();
            object.is_some_and(|object| object.heading == heading)
        };
        let mut frontier: Vec<usize> = state
            .cells_with(ObjectFlags::PUSHABLE | ObjectFlags::MONSTER)
            .filter(has_this_heading)
            .collect();
        let mut is_visited = vec![false; state.cells.len()];
        while let Some(index) = frontier.pop() {
            for (direction, next) in Direction::ALL.into_iter().zip(state.neighbours(index)) {
                // A mover can slide or be pushed sideways, but never goes against its heading.
                let is_backwards = Some(direction.opposite()) == heading;
                if !is_backwards && reachability.could_be_empty(next) && !is_visited[next] {
                    is_visited[next] = true;
                    is_irrelevant[next] = false;
                    frontier.push(next);
                }
            }
        }
    }
    (0..is_irrelevant.len())
        .filter(|&index| is_irrelevant[index])
        .collect()
}
