//! Errands: a walk that disturbs nothing, and then one move that does something. Each is one step of a plan.
//!
//! Which walks are quiet is only a guess, since the real rules play every one.

use bevy::tasks::futures_lite::future::yield_now;

use super::position::{CaveState, stir};
use crate::{
    games::wanderer::{cave::wake_of, ground::CaveCell, legend::ObjectFlags, movers::sides_off},
    grid::{
        sim::{
            game::Game,
            tick::{Key, Status},
        },
        space::position::Direction,
    },
};

/// Long enough for a baby to go round a room.
pub(super) const LONG_WAIT: u8 = 120;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Errand {
    /// Walks to `from` and moves `way`, so as to deal with the `thing` in the slot `subject`.
    Move {
        from: usize,
        way: Direction,
        subject: usize,
        thing: CaveCell,
    },
    /// Waits until something stirs, or for so many turns.
    Wait(u8),
}

/// What an errand is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Collect,
    Push,
    SetOff,
    /// The same as an earlier one, from another cell.
    SetOffAgain,
    /// Digs earth that holds a mover back.
    Undermine,
    Dig,
    Dodge,
}

impl Errand {
    pub(super) fn subject(self) -> Option<usize> {
        if let Self::Move { subject, .. } = self {
            Some(subject)
        } else {
            None
        }
    }

    /// Whether the thing that it is for is still there.
    pub(super) fn is_due(self, position: CaveState) -> bool {
        match self {
            Self::Move { subject, thing, .. } => position.cells[subject].bare() == thing,
            Self::Wait(_) => position.is_alive(),
        }
    }

    /// Plays it from the position that `walks` were mapped in, and says whether he did it and lived.
    pub(super) fn run(self, game: &mut Game, walks: &Walks) -> bool {
        match self {
            Self::Move { from, way, .. } => {
                let Some(path) = walks.path_to(from, CaveState::of(game)) else {
                    return false;
                };
                path.into_iter().rev().for_each(|way| game.step(way));
                if CaveState::of(game).duck() != from {
                    return false;
                }
                game.step(way);
            }
            Self::Wait(turns) => {
                for _ in 0..turns {
                    game.step(Key::NONE);
                    if stir(game).next().is_some() {
                        break;
                    }
                }
            }
        }
        game.status() != Status::Lost
    }
}

/// The errands that these keys come to, when they are played in this game.
pub(super) async fn errands_in(mut game: Game, keys: &[Key]) -> Vec<Errand> {
    let mut errands = Vec::new();
    for &key in keys {
        yield_now().await;
        let position = CaveState::of(&game);
        let (from, before) = (position.duck(), position.map.clone());
        game.step(key);
        let stirred = stir(&game).next().map(|change| change.from);
        let Some(way) = key.direction() else {
            errands.push(Errand::Wait(1));
            continue;
        };
        let entered = before.tile_at(from) + way.step();
        if let Some(subject) = stirred.or(before[entered]
            .is(ObjectFlags::COLLECTED | ObjectFlags::WAY_OUT)
            .then_some(entered))
        {
            errands.push(Errand::Move {
                from,
                way,
                subject: before.index_of(subject),
                thing: before[subject].bare(),
            });
        }
    }
    errands
}

/// Where the duck can walk without disturbing anything.
pub(super) struct Walks {
    /// By slot, the last move of the shortest such walk.
    entered_by: Vec<Option<Direction>>,
    start: usize,
}

impl Walks {
    /// Just enough of them for one errand.
    pub(super) fn for_errand(errand: Errand, position: CaveState) -> Self {
        let until = if let Errand::Move { from, .. } = errand {
            from
        } else {
            position.duck()
        };
        Self::map(position, Some(until), |_, _, _| {})
    }

    /// Maps them as far as the slot `until`, or all of them. It tells `found` of each errand and the length of its walk.
    pub(super) fn map(
        position: CaveState,
        until: Option<usize>,
        mut found: impl FnMut(Errand, Purpose, u32),
    ) -> Self {
        let (cells, start, mut hazards) = (position.cells, position.duck(), Hazards::of(position));
        let wakes = Direction::ALL.map(|way| wake_of(Default::default(), way));
        let mut entered_by = vec![None; cells.len()];
        let (mut reached, mut done) = (vec![(start, 0)], 0);
        while let Some(&(from, length)) = reached.get(done).filter(|(from, _)| Some(*from) != until)
        {
            done += 1;
            for (way, next) in Direction::ALL.into_iter().zip(position.neighbours(from)) {
                let mut offer = |purpose, subject: usize| {
                    found(
                        Errand::Move {
                            from,
                            way,
                            subject,
                            thing: cells[subject].bare(),
                        },
                        purpose,
                        length,
                    );
                };
                let is_earth = cells[next].bare() == CaveCell::EARTH;
                if let Some(thing) = cells[next].thing().filter(|_| !is_earth && next != start) {
                    let has_room = || is_yielding(cells[position.beside(next, way.step())]);
                    if thing
                        .is
                        .intersects(ObjectFlags::COLLECTED | ObjectFlags::PORTAL)
                        || (thing.is.contains(ObjectFlags::WAY_OUT)
                            && position.quest.stars_left == 0)
                    {
                        offer(Purpose::Collect, next);
                    } else if thing.is.contains(ObjectFlags::PUSHABLE)
                        && thing
                            .heading
                            .is_none_or(|heading| heading.is_perpendicular_to(way))
                        && has_room()
                    {
                        offer(Purpose::Push, next);
                    }
                    continue;
                }
                let woken = wakes[way as usize].iter().filter(|_| hazards.is_near[from]);
                if let Some(cell) = woken
                    .map(|&offset| position.beside(from, offset))
                    .find(|&cell| hazards.poised[cell] != 0)
                {
                    let is_again = std::mem::replace(&mut hazards.is_offered[cell], true);
                    offer(
                        if is_again {
                            Purpose::SetOffAgain
                        } else {
                            Purpose::SetOff
                        },
                        hazards.poised[cell] as usize,
                    );
                } else if is_earth && hazards.is_holding[next] {
                    offer(Purpose::Undermine, next);
                } else if entered_by[next].is_none() && next != start {
                    entered_by[next] = Some(way);
                    reached.push((next, length + 1));
                    if is_earth {
                        offer(Purpose::Dig, next);
                    } else if from == start {
                        offer(Purpose::Dodge, next);
                    }
                }
            }
        }
        Self { entered_by, start }
    }

    /// Its moves, last first.
    fn path_to(&self, mut slot: usize, position: CaveState) -> Option<Vec<Direction>> {
        let mut path = Vec::with_capacity(32);
        while slot != self.start {
            let way = self.entered_by[slot]?;
            path.push(way);
            slot = position.beside(slot, -way.step());
        }
        Some(path)
    }
}

/// Whether something could move into a cell once the duck has walked on.
fn is_yielding(cell: CaveCell) -> bool {
    cell.thing()
        .is_none_or(|thing| thing.is.intersects(ObjectFlags::HERO | ObjectFlags::MORTAL))
}

/// Where a walk would disturb something. Each list goes by slot.
struct Hazards {
    /// The slot of the mover that a trigger here would set off, or 0.
    poised: Vec<u16>,
    /// Whether any such cell is within one step, straight or diagonal.
    is_near: Vec<bool>,
    /// Whether a mover would pass through here if it were empty.
    is_holding: Vec<bool>,
    is_offered: Vec<bool>,
}

impl Hazards {
    fn of(position: CaveState) -> Self {
        let (cells, width) = (position.cells, position.map.size().x as usize);
        let no = || vec![false; cells.len()];
        let mut hazards = Self {
            poised: vec![0; cells.len()],
            is_near: no(),
            is_holding: no(),
            is_offered: no(),
        };
        for (slot, mover) in cells
            .iter()
            .enumerate()
            .filter_map(|(slot, cell)| Some((slot, cell.thing()?)))
        {
            let Some(heading) = mover.heading else {
                continue;
            };
            let mut ahead = position.beside(slot, heading.step());
            if cells[ahead].is(ObjectFlags::LOOSE) {
                ahead = position.beside(ahead, heading.step());
            }
            let is_free = |slot: usize| {
                is_yielding(cells[slot])
                    || (mover.is.contains(ObjectFlags::SHARP)
                        && cells[slot].is(ObjectFlags::FRAGILE))
            };
            let mut is_poised = is_free(ahead);
            hazards.is_holding[ahead] = true;
            for side in cells[ahead]
                .thing()
                .into_iter()
                .flat_map(|thing| sides_off(thing, heading))
            {
                let way_past = [slot, ahead].map(|from| position.beside(from, side));
                is_poised |= way_past.into_iter().all(is_free);
                if way_past
                    .iter()
                    .all(|&slot| is_free(slot) || cells[slot].bare() == CaveCell::EARTH)
                {
                    way_past
                        .into_iter()
                        .for_each(|slot| hazards.is_holding[slot] = true);
                }
            }
            if is_poised {
                hazards.poised[ahead] = slot as u16;
                for row in [ahead - width, ahead, ahead + width] {
                    hazards.is_near[row - 1..=row + 1].fill(true);
                }
            }
        }
        hazards
    }
}
