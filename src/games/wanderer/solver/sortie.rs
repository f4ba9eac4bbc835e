//! A short search from one stage of a plan, for errands that meet one more goal.
//!
//! It tries the nearest errands first, and prefers positions with something new in them: a thing in a cell where this
//! sortie has seldom seen one. So it follows a change up, rather than try every mix of changes that are far apart.

use std::{cmp::Reverse, collections::BinaryHeap, sync::Arc};

use bevy::{
    math::IVec2,
    platform::collections::{HashMap, HashSet},
};

use super::{
    choices::Choices,
    goals::Progress,
    plan::{Plan, Planner, Stage},
    position::CaveState,
};
use crate::games::wanderer::{ground::CaveCell, legend::ObjectFlags};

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

pub(super) struct Sortie {
    /// The goal to meet. With none, any will do.
    aim: Option<usize>,
    leads: Vec<Lead>,
    waiting: BinaryHeap<(Reverse<u32>, usize)>,
    seen: HashSet<(u128, usize)>,
    sightings: Sightings,
    tries_left: usize,
    /// How many more rounds a way may put before the other goals, all told. A way that shuts the duck in adds many.
    tolerance: Option<u32>,
    /// How far from the aim it may go.
    reach: Option<u32>,
    /// What each way so far left round the aim, and how the goals stood.
    outcomes: HashSet<(Vec<u8>, Progress)>,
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
        Self {
            aim,
            leads,
            waiting,
            seen: HashSet::new(),
            sightings: Sightings::default(),
            tries_left: tries,
            tolerance: None,
            reach: None,
            outcomes: HashSet::new(),
        }
    }

    pub(super) fn tolerating(self, tolerance: Option<u32>) -> Self {
        Self { tolerance, ..self }
    }

    pub(super) fn within(self, reach: Option<u32>) -> Self {
        Self { reach, ..self }
    }

    /// Searches on for the next way to meet the aim, and gives its stages.
    pub(super) async fn next_way(&mut self, planner: &mut Planner<'_>) -> Option<Vec<Arc<Stage>>> {
        while self.tries_left > 0 && self.leads.len() < planner.most_stages {
            let (_, index) = self.waiting.pop()?;
            if let Some(found) = self.try_next(index, planner).await
                && self.is_success(planner, &self.leads[found].stage)
                && self.is_new_outcome(planner, found)
            {
                let leads =
                    std::iter::successors(Some(found), |&lead| Some(self.leads[lead].earlier));
                let mut way: Vec<_> = leads
                    .take_while(|&lead| lead > 0)
                    .map(|lead| self.leads[lead].stage.clone())
                    .collect();
                way.reverse();
                return Some(way);
            }
        }
        None
    }

    fn is_success(&self, planner: &Planner, stage: &Stage) -> bool {
        let (now, before) = (&stage.progress, &self.leads[0].stage.progress);
        let shortfall = |progress| planner.goals.shortfall(progress);
        let unmet = |progress| planner.goals.count_unmet(progress);
        let is_gain = || unmet(now) < unmet(before) || shortfall(now) < shortfall(before);
        let setback = |(now, before): (&Option<u8>, &Option<u8>)| {
            u32::from(now.unwrap_or(0).saturating_sub(before.unwrap_or(0)))
        };
        let is_tolerable = || {
            self.tolerance
                .is_none_or(|most| now.iter().zip(before).map(setback).sum::<u32>() <= most)
        };
        stage.is_won || (self.aim.map_or_else(is_gain, |aim| now[aim].is_none()) && is_tolerable())
    }

    /// Whether the game, which is at this lead, differs from earlier ways in more than things far from the aim.
    fn is_new_outcome(&mut self, planner: &Planner, lead: usize) -> bool {
        let Some(aim) = self.aim else { return true };
        let position = CaveState::of(&planner.game);
        let place = position
            .map
            .tile_at(planner.goals.slot(aim, position).unwrap_or(0));
        let near = (-2..=2).flat_map(|x| (-2..=2).map(move |y| place + IVec2::new(x, y)));
        let near = near.filter_map(|tile| position.map.get(tile)).map(|cell| {
            if cell.is(ObjectFlags::HERO) {
                0
            } else {
                cell.0
            }
        });
        let stage = &self.leads[lead].stage;
        stage.is_won
            || self
                .outcomes
                .insert((near.collect(), stage.progress.clone()))
    }

    /// Tries a lead's cheapest errand that is left, and gives the new lead if it makes one.
    async fn try_next(&mut self, index: usize, planner: &mut Planner<'_>) -> Option<usize> {
        let lead = &mut self.leads[index];
        planner.game.restore(&lead.stage.checkpoint);
        let choices = lead
            .choices
            .get_or_insert_with(|| Choices::new(planner, self.aim, self.reach));
        let (price, errand) = choices.untried.pop()?;
        if let Some((next_price, _)) = choices.untried.last() {
            self.waiting.push((Reverse(lead.cost + next_price), index));
        }
        self.tries_left -= 1;
        let outlook = planner.attempt(errand, &choices.walks).await?;
        let position = CaveState::of(&planner.game);
        let duck = position.duck();
        if !self.seen.insert((
            position.fingerprint([duck]),
            if position.is_alive() {
                duck
            } else {
                outlook.chamber
            },
        )) {
            return None;
        }
        let staleness = self.sightings.note(&choices.cells, position.cells).ilog2();
        let (effort, stage) = (
            lead.effort + 2 + price / 4,
            planner.stage(Some(errand), &outlook),
        );
        let cost = distance(&stage, self.aim) + 12 * staleness + effort;
        if !stage.is_won {
            self.waiting.push((Reverse(cost), self.leads.len()));
        }
        self.leads.push(Lead {
            stage,
            earlier: index,
            cost,
            effort,
            choices: None,
        });
        Some(self.leads.len() - 1)
    }
}

/// How far a stage seems to be from the aim, and to a lesser degree from every other goal.
fn distance(stage: &Stage, aim: Option<usize>) -> u32 {
    let to_aim = aim
        .and_then(|aim| stage.progress[aim])
        .map_or(0, |rounds| 15 + 8 * u32::from(rounds));
    to_aim
        + stage
            .progress
            .iter()
            .flatten()
            .map(|&rounds| 6 + 2 * u32::from(rounds))
            .sum::<u32>()
}

/// How often each thing has come to be in each slot.
#[derive(Default)]
struct Sightings(HashMap<(usize, u8), u32>);

impl Sightings {
    /// Counts what has changed, and gives the count of the rarest change.
    fn note(&mut self, before: &[CaveCell], now: &[CaveCell]) -> u32 {
        /// The duck alone in a new place is no great news, and no change at all is none.
        const FOR_THE_DUCK: u32 = 3;
        const FOR_NOTHING: u32 = 8;
        let changed = (0..)
            .zip(before.iter().zip(now))
            .filter(|&(_, (before, now))| now != before && !before.is(ObjectFlags::HERO));
        let counts = changed.map(|(slot, (&before, &now))| {
            let seen = if now.is(ObjectFlags::HERO) && before != CaveCell::EMPTY {
                CaveCell::EMPTY
            } else {
                now
            };
            let count = self.0.entry((slot, seen.0)).or_default();
            *count += 1;
            *count
                + if seen.is(ObjectFlags::HERO) {
                    FOR_THE_DUCK
                } else {
                    0
                }
        });
        counts.min().unwrap_or(FOR_NOTHING)
    }
}
