//! What is left to do in a cave, and how much each part of it has proved to matter.

use super::{outlook::Outlook, position::CaveState};
use crate::games::wanderer::legend::ObjectFlags;

const FIRST_WEIGHT: usize = 10;
/// Beyond this, more rounds of moving things aside say little about how hard a goal is.
const MOST_ROUNDS: u8 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// To have nothing with this property left in the slot: a star, a cage or a time capsule.
    Clear(usize, ObjectFlags),
    KillMonster,
    Leave,
}

/// Each is known by its index.
pub(super) struct Goals {
    list: Vec<Goal>,
    /// One grows while its goal goes unmet, until a plan that meets it at the cost of others counts as better.
    weights: Vec<usize>,
    exits: Vec<usize>,
}

/// For each goal, the rounds of moving things aside that it seems to need, or none if nothing is to be done about it.
pub(super) type Progress = Box<[Option<u8>]>;

impl Goals {
    pub(super) fn of(position: CaveState) -> Self {
        let kinds = [ObjectFlags::WANTED, ObjectFlags::TRAP]
            .into_iter()
            .chain(position.quest.moves_left.map(|_| ObjectFlags::TIMELY));
        let mut list: Vec<_> = kinds
            .flat_map(|is| position.slots_of(is).map(move |slot| Goal::Clear(slot, is)))
            .collect();
        list.extend(
            position
                .slots_of(ObjectFlags::STALKER)
                .next()
                .map(|_| Goal::KillMonster),
        );
        list.push(Goal::Leave);
        Self {
            weights: vec![FIRST_WEIGHT; list.len()],
            list,
            exits: position.slots_of(ObjectFlags::WAY_OUT).collect(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    pub(super) fn progress(&self, position: CaveState, outlook: &Outlook) -> Progress {
        let rounds = self.list.iter().map(|&goal| match goal {
            Goal::Clear(slot, is) => position.cells[slot].is(is).then(|| outlook.rounds_to(slot)),
            Goal::KillMonster => position
                .creatures()
                .any(|(_, facing)| facing.is_none())
                .then_some(0),
            // While stars are left, it is enough that the way is clear.
            Goal::Leave => self
                .exits
                .iter()
                .map(|&exit| outlook.rounds_to(exit))
                .min()
                .filter(|&rounds| rounds > 0 || position.quest.stars_left == 0),
        });
        rounds
            .map(|rounds| rounds.map(|rounds| rounds.min(MOST_ROUNDS)))
            .collect()
    }

    /// The slot that a goal is about.
    pub(super) fn slot(&self, goal: usize, position: CaveState) -> Option<usize> {
        match self.list[goal] {
            Goal::Clear(slot, _) => Some(slot),
            Goal::KillMonster => position.slots_of(ObjectFlags::STALKER).next(),
            Goal::Leave => self.exits.first().copied(),
        }
    }

    /// That slot, and then those of the hurdles on the way back from there to the duck.
    pub(super) fn places(&self, goal: usize, position: CaveState) -> Vec<usize> {
        self.slot(goal, position)
            .map(|slot| Outlook::of(position).hurdles(position, slot))
            .unwrap_or_default()
    }

    /// How far a plan that gets so far is from a win.
    pub(super) fn shortfall(&self, progress: &Progress) -> usize {
        let cost = |(weight, rounds): (&usize, &Option<u8>)| {
            Some(weight * usize::from(MOST_ROUNDS + (*rounds)?))
        };
        self.weights.iter().zip(progress).filter_map(cost).sum()
    }

    /// Leaving is not counted, since it becomes a goal only as the last star is taken.
    pub(super) fn count_unmet(&self, progress: &Progress) -> usize {
        self.list
            .iter()
            .zip(progress)
            .filter(|&(&goal, rounds)| goal != Goal::Leave && rounds.is_some())
            .count()
    }

    /// Makes a goal count for more, unless the cave can be won without it.
    pub(super) fn stress(&mut self, goal: usize) {
        if !matches!(
            self.list[goal],
            Goal::KillMonster | Goal::Clear(_, ObjectFlags::TIMELY)
        ) {
            self.weights[goal] += FIRST_WEIGHT;
        }
    }

    /// Takes half of the stress off every goal.
    pub(super) fn relax(&mut self) {
        self.weights
            .iter_mut()
            .for_each(|weight| *weight = weight.midpoint(FIRST_WEIGHT));
    }

    /// The goals that have been stressed of late, most first.
    pub(super) fn hardest(&self) -> Vec<usize> {
        let mut goals: Vec<usize> = (0..self.len())
            .filter(|&goal| self.weights[goal] > FIRST_WEIGHT)
            .collect();
        goals.sort_by_key(|&goal| std::cmp::Reverse(self.weights[goal]));
        goals
    }
}
