//! The most that the duck could hope to reach from a position.
//!
//! It pretends that whatever moves is gone for good, that nothing needs a trigger, and that nothing kills. That can
//! only help him, so a star that is out of reach even then proves that the cave cannot be won.

use super::position::CaveState;
use crate::{
    games::wanderer::{
        ground::CaveCell,
        legend::{CaveObject, ObjectFlags},
        movers::sides_off,
    },
    grid::space::position::Direction,
};

const NEVER: u8 = u8::MAX;
/// After so many rounds every obstacle is taken to go, so that a huge heap of them takes no longer to look over.
const LAST_ROUND: u8 = 40;

pub(super) struct Outlook {
    /// By slot, how many rounds of moving things aside it takes before the duck can enter.
    rounds: Vec<u8>,
    /// By slot, whether it could ever be empty.
    is_open: Vec<bool>,
    /// By slot, the one that he enters it from.
    entered_from: Vec<u16>,
    /// The first slot that he can walk to, which tells one chamber from another.
    pub chamber: usize,
    pub is_hopeless: bool,
}

impl Outlook {
    pub(super) fn of(position: CaveState) -> Self {
        let (cells, duck) = (position.cells, position.duck());
        let is_open: Vec<bool> = cells
            .iter()
            .map(|cell| {
                cell.bare() == CaveCell::EMPTY || cell.is(ObjectFlags::HERO | ObjectFlags::STALKER)
            })
            .collect();
        let walked_into = ObjectFlags::COLLECTED
            | ObjectFlags::TRAP
            | ObjectFlags::PORTAL
            | ObjectFlags::WAY_OUT
            | ObjectFlags::STALKER;
        let mut is_inviting: Vec<bool> = cells
            .iter()
            .map(|cell| cell.bare() == CaveCell::EMPTY || cell.is(walked_into))
            .collect();
        let notable = position.slots_of(
            ObjectFlags::PUSHABLE
                | ObjectFlags::WANTED
                | ObjectFlags::WAY_OUT
                | ObjectFlags::EXPLOSIVE,
        );
        let (mut obstacles, fixtures): (Vec<usize>, Vec<usize>) =
            notable.partition(|&slot| cells[slot].is(ObjectFlags::PUSHABLE));
        let mut outlook = Self {
            rounds: vec![NEVER; cells.len()],
            is_open,
            entered_from: vec![0; cells.len()],
            chamber: duck,
            is_hopeless: false,
        };
        outlook.rounds[duck] = 0;
        let (mut entered, mut cleared) = (
            Vec::with_capacity(cells.len()),
            blasted(&fixtures, position),
        );
        entered.push(duck);
        let mut round = 0;
        loop {
            outlook.walk_on(position, &mut entered, &mut is_inviting, round);
            round += 1;
            cleared.extend(obstacles.extract_if(.., |&mut slot| {
                round == LAST_ROUND || outlook.could_leave(position, slot)
            }));
            if cleared.is_empty() {
                break;
            }
            for slot in cleared.drain(..) {
                is_inviting[slot] = !outlook.could_stand(slot);
                outlook.is_open[slot] = true;
                entered.extend(
                    position
                        .neighbours(slot)
                        .into_iter()
                        .filter(|&next| outlook.could_stand(next)),
                );
            }
        }
        let count = |any: ObjectFlags| {
            fixtures
                .iter()
                .filter(|&&slot| cells[slot].is(any) && outlook.rounds[slot] != NEVER)
                .count()
        };
        outlook.is_hopeless = count(ObjectFlags::WANTED) < position.quest.stars_left
            || count(ObjectFlags::WAY_OUT) == 0
            || count(ObjectFlags::TRAP) > position.babies.len();
        outlook
    }

    /// How many rounds of moving things aside lie between the duck and a slot.
    pub(super) fn rounds_to(&self, slot: usize) -> u8 {
        self.rounds[slot]
    }

    /// A slot, and then each obstacle and teleport on the way back from it to the duck.
    pub(super) fn hurdles(&self, position: CaveState, slot: usize) -> Vec<usize> {
        let earlier = |slot: usize| usize::from(self.entered_from[slot]);
        let way = std::iter::successors(Some(slot), |&slot| {
            Some(earlier(slot)).filter(|&earlier| earlier != 0)
        });
        let is_hurdle = |&step: &usize| {
            step == slot
                || self.rounds[earlier(step)] < self.rounds[step]
                || position.cells[step].is(ObjectFlags::PORTAL)
        };
        way.filter(is_hurdle).collect()
    }

    pub(super) fn could_be_empty(&self, slot: usize) -> bool {
        self.is_open[slot]
    }

    pub(super) fn could_stand(&self, slot: usize) -> bool {
        self.rounds[slot] != NEVER && self.is_open[slot]
    }

    /// Spreads from the slots that he has entered to all that he can walk to from them.
    fn walk_on(
        &mut self,
        position: CaveState,
        entered: &mut Vec<usize>,
        is_inviting: &mut [bool],
        round: u8,
    ) {
        while let Some(slot) = entered.pop() {
            if round == 0 {
                self.chamber = self.chamber.min(slot);
            }
            for next in position.neighbours(slot) {
                if !std::mem::take(&mut is_inviting[next]) {
                    continue;
                }
                let cell = position.cells[next];
                if self.rounds[next] == NEVER {
                    (self.rounds[next], self.entered_from[next]) = (round, slot as u16);
                }
                if cell.is(ObjectFlags::WAY_OUT) && !self.is_open[next] {
                    continue;
                }
                self.is_open[next] = true;
                entered.push(next);
                if cell.is(ObjectFlags::PORTAL)
                    && let Some(arrival) = position.quest.arrival
                {
                    let arrival = position.map.index_of(arrival);
                    if self.rounds[arrival] == NEVER {
                        (self.rounds[arrival], self.entered_from[arrival]) = (round, next as u16);
                    }
                    self.is_open[arrival] = true;
                    entered.push(arrival);
                }
            }
        }
    }

    /// Whether the mover or thingy in a slot could fly off, be pushed or be popped.
    fn could_leave(&self, position: CaveState, slot: usize) -> bool {
        let (cells, neighbours) = (position.cells, position.neighbours(slot));
        let next = |way: Direction| neighbours[way as usize];
        let is_open = |way: Direction| self.is_open[next(way)];
        let comes_from = |way: Direction| {
            cells[next(way)]
                .thing()
                .is_some_and(|it| it.heading == Some(way.opposite()))
        };
        let Some(&CaveObject {
            heading: Some(heading),
            is,
            ..
        }) = cells[slot].thing()
        else {
            return Direction::ALL
                .into_iter()
                .any(|way| is_open(way.opposite()) && (is_open(way) || comes_from(way)));
        };
        let across = [heading.turned_left(), heading.turned_right()];
        let slides = |side| {
            [slot, next(heading)]
                .iter()
                .all(|&from| self.is_open[position.beside(from, side)])
        };
        is_open(heading)
            || across
                .iter()
                .any(|&way| is_open(way) && self.could_stand(next(way.opposite())))
            || cells[next(heading)]
                .thing()
                .is_some_and(|ahead| sides_off(ahead, heading).any(slides))
            || (is.contains(ObjectFlags::FRAGILE)
                && across.iter().any(|&way| is_open(way) || comes_from(way)))
    }
}

/// The slots that the bombs among these would empty.
fn blasted(among: &[usize], position: CaveState) -> Vec<usize> {
    let width = position.map.size().x as usize;
    let bombs = among
        .iter()
        .filter(|&&slot| position.cells[slot].is(ObjectFlags::EXPLOSIVE));
    let squares = bombs
        .flat_map(|&bomb| [bomb - width, bomb, bomb + width])
        .flat_map(|row| row - 1..=row + 1);
    squares
        .filter(|&slot| !position.cells[slot].is(ObjectFlags::BLASTPROOF))
        .collect()
}
