//! The queue that decides whose turn is next, when some actors are faster than others.

use std::collections::{BTreeMap, VecDeque};

use bevy::{ecs::entity::MapEntities, prelude::*};
use serde::Serialize;

/// Actors in the order of their next turns. Those that are due at the same time keep the order in
/// which they were added.
///
/// There is one bucket for each point in time, so a turn costs the same however many actors wait.
#[derive(Resource, Clone, Serialize)]
#[component(map_entities)]
pub(crate) struct TurnQueue<T: MapEntities> {
    /// The time at which the actor that was last popped was due.
    now: u64,
    due: BTreeMap<u64, VecDeque<T>>,
}

impl<T: MapEntities> MapEntities for TurnQueue<T> {
    fn map_entities<M: EntityMapper>(&mut self, ids: &mut M) {
        for actors in self.due.values_mut() {
            actors.map_entities(ids);
        }
    }
}

impl<T: MapEntities> Default for TurnQueue<T> {
    fn default() -> Self {
        Self {
            now: 0,
            due: BTreeMap::new(),
        }
    }
}

impl<T: MapEntities + Copy> TurnQueue<T> {
    /// Adds an actor whose turn comes `delay` after that of the actor that was last popped.
    pub(crate) fn schedule(&mut self, actor: T, delay: u16) {
        self.due
            .entry(self.now + u64::from(delay))
            .or_default()
            .push_back(actor);
    }

    pub(crate) fn peek(&self) -> Option<T> {
        self.due.first_key_value()?.1.front().copied()
    }

    /// Removes the next actor, and advances the time to its turn.
    pub(crate) fn pop(&mut self) -> Option<T> {
        let mut first = self.due.first_entry()?;
        self.now = *first.key();
        let actor = first.get_mut().pop_front();
        if first.get().is_empty() {
            first.remove();
        }
        actor
    }

    /// Returns every actor in order, with its delay. Scheduling them in an empty queue
    /// makes a copy.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = (T, u16)> {
        let now = self.now;
        self.due.iter().flat_map(move |(time, actors)| {
            actors
                .iter()
                .map(move |&actor| (actor, (time - now) as u16))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq, MapEntities)]
    struct Runner(char);

    /// Runs `count` turns and lists who took them. The hare, `h`, is twice as fast as the tortoise.
    fn turns(queue: &mut TurnQueue<Runner>, count: usize) -> String {
        let mut turn = || {
            let actor = queue.pop().unwrap();
            queue.schedule(actor, if actor.0 == 'h' { 50 } else { 100 });
            actor.0
        };
        (0..count).map(|_| turn()).collect()
    }

    #[test]
    fn a_faster_actor_acts_more_often_and_a_copy_keeps_the_same_order() {
        let mut queue = TurnQueue::default();
        let mut copy = TurnQueue::default();
        queue.schedule(Runner('t'), 0);
        queue.schedule(Runner('h'), 0);
        assert_eq!(turns(&mut queue, 8), "thhthhth");
        for (actor, delay) in queue.waiting() {
            copy.schedule(actor, delay);
        }
        assert_eq!(copy.peek(), Some(Runner('h')));
        assert_eq!(turns(&mut copy, 7), turns(&mut queue, 7));
    }
}
