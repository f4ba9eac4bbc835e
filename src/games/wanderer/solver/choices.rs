//! The errands that a sortie may try from one position, in the order that it tries them.

use std::cmp::Reverse;

use super::{
    errands::{Errand, LONG_WAIT, Purpose, Walks},
    plan::Planner,
    position::CaveState,
};
use crate::games::wanderer::ground::CaveCell;

/// Only the cheapest are kept, which bounds the memory of a sortie.
const MOST_CHOICES: usize = 100;

pub(super) struct Choices {
    pub walks: Walks,
    /// The position's own, for seeing what an errand has changed.
    pub cells: Vec<CaveCell>,
    /// Each with its price, the cheapest last.
    pub untried: Vec<(u32, Errand)>,
}

impl Choices {
    /// With a `reach`, it leaves out what is further than that from the aim and from every hurdle on the way there.
    pub(super) fn new(planner: &mut Planner, aim: Option<usize>, reach: Option<u32>) -> Self {
        let (position, dice) = (CaveState::of(&planner.game), &mut planner.dice);
        let places = aim
            .map(|aim| planner.goals.places(aim, position))
            .unwrap_or_default();
        // The first hurdle is the likeliest place for the next errand.
        let place = if dice.percent_chance(70) {
            places.last().copied()
        } else {
            dice.choose(&places)
        };
        let (is_alive, mut untried) = (position.is_alive(), Vec::new());
        let walks = Walks::map(position, None, |errand, purpose, walk| {
            let gap_to = |place| {
                errand
                    .subject()
                    .map_or(0, |subject| position.distance(place, subject))
            };
            let is_too_far =
                || reach.is_some_and(|reach| places.iter().all(|&place| gap_to(place) > reach));
            let price = match purpose {
                Purpose::Dodge if is_alive => 12,
                _ if purpose == Purpose::Dodge || is_too_far() => return,
                Purpose::Collect => 0,
                Purpose::SetOffAgain => 16,
                Purpose::Dig => 20,
                _ => 6,
            };
            // A sortie that keeps to one place can afford to be thorough there.
            let (price, walk) = if reach.is_some() {
                (price * 3 / 5, walk / 5)
            } else {
                (price, walk)
            };
            let remoteness = (20 * place.map_or(walk, gap_to) + 10 * walk).isqrt();
            untried.push((price + remoteness + dice.next_below(6) as u32, errand));
        });
        if is_alive {
            untried.extend([
                (16, Errand::Wait(1)),
                (22, Errand::Wait(4)),
                (16, Errand::Wait(LONG_WAIT)),
            ]);
        }
        untried.sort_unstable_by_key(|&(price, _)| Reverse(price));
        untried.drain(..untried.len().saturating_sub(MOST_CHOICES));
        untried.shrink_to_fit();
        Self {
            walks,
            cells: position.cells.to_vec(),
            untried,
        }
    }
}
