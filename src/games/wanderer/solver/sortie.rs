//! A short search from one stage of a plan, for errands that meet one more goal.
//!
//! It tries the nearest errands first, and prefers positions with something new in them: a thing in a cell where this
//! sortie has seldom seen one. So it follows a change up, rather than try every mix of changes that are far apart.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::platform::collections::{HashMap, HashSet};

use super::{
    errands::{Errand, LONG_WAIT, Purpose, Walks},
    goals::Progress,
    plan::{Plan, Planner, Stage},
    position::Position,
};
use crate::games::wanderer::{ground::Cell, legend::Is};

/// A lead keeps only its cheapest errands, which bounds its memory.
const MOST_CHOICES: usize = 100;

/// A position that the sortie has come to.
struct Lead {
    stage: Arc<Stage>,
    earlier: usize,
    /// Lower is tried sooner.
    cost: u32,
    /// The part of that which later leads inherit.
    effort: u32,
    choices: Option<Choices>,
}

struct Choices {
    walks: Walks,
    cells: Vec<Cell>,
    /// Each with its cost, the cheapest last.
    untried: Vec<(u32, Errand)>,
}

pub(super) struct Sortie {
    /// The goal to meet. With none, any will do.
    aim: Option<usize>,
    leads: Vec<Lead>,
    waiting: BinaryHeap<(Reverse<u32>, usize)>,
    seen: HashSet<(u128, usize)>,
    sightings: Sightings,
    tries_left: usize,
}

impl Sortie {
    pub(super) fn new(from: &Plan, aim: Option<usize>, tries: usize) -> Self {
        let leads = vec![Lead {
            stage: from.end().clone(),
            earlier: 0,
            cost: distance(from.end(), aim),
            effort: 0,
            choices: None,
        }];
        let waiting = BinaryHeap::from([(Reverse(0), 0)]);
        Self { aim, leads, waiting, seen: HashSet::new(), sightings: Sightings::default(), tries_left: tries }
    }

    /// Searches on for the next way to meet the aim, and gives its stages.
    pub(super) async fn next_way(&mut self, planner: &mut Planner<'_>) -> Option<Vec<Arc<Stage>>> {
        while self.tries_left > 0 && self.leads.len() < planner.most_stages {
            let (_, index) = self.waiting.pop()?;
            if let Some(found) = self.try_next(index, planner).await
                && self.is_success(planner, &self.leads[found].stage)
            {
                let leads = std::iter::successors(Some(found), |&lead| Some(self.leads[lead].earlier));
                let mut way: Vec<_> =
                    leads.take_while(|&lead| lead > 0).map(|lead| self.leads[lead].stage.clone()).collect();
                way.reverse();
                return Some(way);
            }
        }
        None
    }

    fn is_success(&self, planner: &Planner, stage: &Stage) -> bool {
        let (now, before) = (&stage.progress, &self.leads[0].stage.progress);
        let shortfall = |progress| planner.goals.shortfall(progress);
        // Leaving is not counted, since it becomes a goal only as the last star is taken.
        let unmet = |progress: &Progress| progress.iter().rev().skip(1).flatten().count();
        let is_gain = || unmet(now) < unmet(before) || shortfall(now) < shortfall(before);
        stage.is_won || self.aim.map_or_else(is_gain, |aim| now[aim].is_none())
    }

    /// Tries a lead's cheapest errand that is left, and gives the new lead if it makes one.
    async fn try_next(&mut self, index: usize, planner: &mut Planner<'_>) -> Option<usize> {
        let lead = &mut self.leads[index];
        planner.game.restore(&lead.stage.checkpoint);
        let choices = lead.choices.get_or_insert_with(|| Choices::new(planner, self.aim));
        let (price, errand) = choices.untried.pop()?;
        if let Some((next_price, _)) = choices.untried.last() {
            self.waiting.push((Reverse(lead.cost + next_price), index));
        }
        self.tries_left -= 1;
        let outlook = planner.attempt(errand, &choices.walks).await?;
        let position = Position::of(&planner.game);
        let duck = position.duck();
        if !self.seen.insert((position.fingerprint([duck]), if position.is_alive() { duck } else { outlook.chamber })) {
            return None;
        }
        let staleness = self.sightings.note(&choices.cells, position.cells).ilog2();
        let (effort, stage) = (lead.effort + 2 + price / 4, planner.stage(Some(errand), &outlook));
        let cost = distance(&stage, self.aim) + 12 * staleness + effort;
        if !stage.is_won {
            self.waiting.push((Reverse(cost), self.leads.len()));
        }
        self.leads.push(Lead { stage, earlier: index, cost, effort, choices: None });
        Some(self.leads.len() - 1)
    }
}

/// How far a stage seems to be from the aim, and to a lesser degree from every other goal.
fn distance(stage: &Stage, aim: Option<usize>) -> u32 {
    let to_aim = aim.and_then(|aim| stage.progress[aim]).map_or(0, |rounds| 20 + 12 * u32::from(rounds));
    to_aim + stage.progress.iter().flatten().map(|&rounds| 6 + 2 * u32::from(rounds)).sum::<u32>()
}

/// How often each thing has come to be in each slot.
#[derive(Default)]
struct Sightings(HashMap<(usize, u8), u32>);

impl Sightings {
    /// Counts what has changed, and gives the count of the rarest change.
    fn note(&mut self, before: &[Cell], now: &[Cell]) -> u32 {
        /// The duck alone in a new place is no great news, and no change at all is none.
        const FOR_THE_DUCK: u32 = 3;
        const FOR_NOTHING: u32 = 8;
        let changed =
            (0..).zip(before.iter().zip(now)).filter(|&(_, (before, now))| now != before && !before.is(Is::HERO));
        let counts = changed.map(|(slot, (&before, &now))| {
            let seen = if now.is(Is::HERO) && before != Cell::EMPTY { Cell::EMPTY } else { now };
            let count = self.0.entry((slot, seen.0)).or_default();
            *count += 1;
            *count + if seen.is(Is::HERO) { FOR_THE_DUCK } else { 0 }
        });
        counts.min().unwrap_or(FOR_NOTHING)
    }
}

impl Choices {
    fn new(planner: &mut Planner, aim: Option<usize>) -> Self {
        let (position, dice) = (Position::of(&planner.game), &mut planner.dice);
        let places = aim.map(|aim| planner.goals.places(aim, position)).unwrap_or_default();
        // The first hurdle is the likeliest place for the next errand.
        let place = if dice.chance(70) { places.last().copied() } else { dice.pick(&places) };
        let (is_alive, mut untried) = (position.is_alive(), Vec::new());
        let walks = Walks::map(position, None, |errand, purpose, walk| {
            let price = match purpose {
                Purpose::Collect => 0,
                Purpose::Push | Purpose::SetOff | Purpose::Undermine => 6,
                Purpose::Dodge if is_alive => 12,
                Purpose::Dodge => return,
                Purpose::SetOffAgain => 16,
                Purpose::Dig => 20,
            };
            let gap = place.zip(errand.subject()).map_or(walk, |(place, subject)| position.distance(place, subject));
            untried.push((price + (20 * gap + 10 * walk).isqrt() + dice.below(6) as u32, errand));
        });
        if is_alive {
            untried.extend([(16, Errand::Wait(1)), (22, Errand::Wait(4)), (16, Errand::Wait(LONG_WAIT))]);
        }
        untried.sort_unstable_by_key(|&(price, _)| Reverse(price));
        untried.drain(..untried.len().saturating_sub(MOST_CHOICES));
        untried.shrink_to_fit();
        Self { walks, cells: position.cells.to_vec(), untried }
    }
}
