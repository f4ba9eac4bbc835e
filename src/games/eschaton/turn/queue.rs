//! Whose turn it is, when some act more often than others.

use std::collections::{BTreeMap, VecDeque};

use bevy::{ecs::entity::MapEntities, prelude::*};

/// Actors in the order that they are due; of those due together, the one who has waited longest.
/// They are kept in one bucket for each moment, so a turn costs the same however many are waiting.
#[derive(Resource, Clone)]
#[component(map_entities)]
pub(crate) struct TurnQueue<T: MapEntities> {
    now: u64,
    due: BTreeMap<u64, VecDeque<T>>,
}

impl<T: MapEntities> MapEntities for TurnQueue<T> {
    fn map_entities<M: EntityMapper>(&mut self, ids: &mut M) {
        self.due
            .values_mut()
            .for_each(|actors| actors.map_entities(ids));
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
    /// Makes `actor` due `delay` after the one that was last taken.
    pub(crate) fn schedule(&mut self, actor: T, delay: u16) {
        self.due
            .entry(self.now + u64::from(delay))
            .or_default()
            .push_back(actor);
    }

    pub(crate) fn peek(&self) -> Option<T> {
        self.due.first_key_value()?.1.front().copied()
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        let mut first = self.due.first_entry()?;
        self.now = *first.key();
        let actor = first.get_mut().pop_front();
        if first.get().is_empty() {
            first.remove();
        }
        actor
    }

    /// Everyone in order, with their delays. Adding these to an empty queue makes a copy of this one.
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

    fn turns(queue: &mut TurnQueue<Runner>, count: usize) -> String {
        let mut turn = || {
            let actor = queue.pop().unwrap();
            queue.schedule(actor, if actor.0 == 'h' { 50 } else { 100 });
            actor.0
        };
        (0..count).map(|_| turn()).collect()
    }

    #[test]
    fn a_hare_acts_twice_for_each_turn_of_a_tortoise_and_a_copy_goes_on_alike() {
        let (mut queue, mut copy) = (TurnQueue::default(), TurnQueue::default());
        queue.schedule(Runner('t'), 0);
        queue.schedule(Runner('h'), 0);
        assert_eq!(turns(&mut queue, 8), "thhthhth");
        queue
            .waiting()
            .for_each(|(actor, delay)| copy.schedule(actor, delay));
        assert_eq!(copy.peek(), Some(Runner('h')));
        assert_eq!(turns(&mut copy, 7), turns(&mut queue, 7));
    }
}
