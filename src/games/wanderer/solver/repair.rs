//! The local search for any win. It makes a greedy plan, and repairs it for one subgoal at a time.
//!
//! A repair cuts the plan somewhere, runs a subgoal search from there, and replays whatever still
//! works of the rest. So fixing an early mistake does not lose the work on other parts of the cave.
//! No one kind of repair suits every cave, so the kind is chosen at random. The probabilities were
//! tuned on the classic caves.

use std::sync::Arc;

use bevy::tasks::futures_lite::future::yield_now;

use super::{
    macro_moves::MacroMove,
    plan::{MacroPlan, MacroPlanner, PlanStep},
    state::CaveState,
    subgoal_search::SubgoalSearch,
};

const REPAIRS_PER_WEIGHT_DECAY: usize = 50;
/// The search restarts after this many repairs. Each restart then allows half as many again.
const REPAIRS_BEFORE_FIRST_RESTART: usize = 200;
/// A new plan starts with this many of the hardest subgoals, before other moves can block them.
const HARD_SUBGOALS_FIRST: usize = 3;

/// The macro moves that a subgoal search may try for an easy subgoal.
const GREEDY_BUDGET: usize = 25;
/// The macro moves that a subgoal search may try for a hard subgoal in a new plan.
const HARD_BUDGET: usize = 1000;
/// The smallest budget for a repair. Each doubling of it is half as likely as the one before.
const MIN_REPAIR_BUDGET: usize = 40;
const MAX_BUDGET_DOUBLINGS: u32 = 8;
/// A repaired plan is accepted even if it costs this much more, so the search can leave a local
/// optimum.
const ACCEPTED_EXTRA_COST: usize = 50;

/// Returns a plan that wins, or `None` if another search wins first.
/// `known_wins` are the macro moves of wins from other states, which may still work in part.
pub(super) async fn search(
    planner: &mut MacroPlanner<'_>,
    known_wins: &[Vec<MacroMove>],
) -> Option<MacroPlan> {
    let mut plan = new_plan(planner).await;
    for known_win in known_wins {
        let mut adapted = planner.empty_plan.clone();
        planner.replay_moves(&mut adapted, known_win).await;
        extend_greedily(planner, &mut adapted).await;
        if planner.cost(&adapted) < planner.cost(&plan) {
            plan = adapted;
        }
    }

    let mut repairs = 0;
    let mut repairs_before_restart = REPAIRS_BEFORE_FIRST_RESTART;
    while !plan.last().is_won {
        yield_now().await;
        if planner.progress.best_length().is_some() {
            return None;
        }
        repairs += 1;
        if repairs > repairs_before_restart {
            plan = new_plan(planner).await;
            repairs = 0;
            repairs_before_restart += repairs_before_restart / 2;
            continue;
        }
        if repairs.is_multiple_of(REPAIRS_PER_WEIGHT_DECAY) {
            planner.subgoals.decay_weights();
        }
        let unmet: Vec<usize> = (0..planner.subgoals.len())
            .filter(|&subgoal| plan.last().distances[subgoal].is_some())
            .collect();
        let subgoal = planner.rng.choose(&unmet)?;
        planner.subgoals.raise_weight(subgoal);
        if let Some(repaired) = try_repair(planner, &plan, subgoal).await {
            plan = repaired;
        }
    }
    Some(plan)
}

/// Makes a plan from nothing: the subgoals that have proved hardest first, and then the easy ones.
async fn new_plan(planner: &mut MacroPlanner<'_>) -> MacroPlan {
    let mut plan = planner.empty_plan.clone();
    let mut hardest = planner.subgoals.hardest();
    hardest.truncate(HARD_SUBGOALS_FIRST);
    planner.rng.shuffle(&mut hardest);
    for subgoal in hardest {
        if plan.last().distances[subgoal].is_none() || plan.last().is_won {
            continue;
        }
        let mut search =
            SubgoalSearch::new(&plan, Some(subgoal), HARD_BUDGET).with_max_setback(Some(1));
        if let Some(steps) = search.next_solution(planner).await {
            plan.steps.extend(steps);
        }
    }
    extend_greedily(planner, &mut plan).await;
    plan
}

/// Extends a plan by meeting whichever subgoals are easy, nearest first.
async fn extend_greedily(planner: &mut MacroPlanner<'_>, plan: &mut MacroPlan) {
    let max_setback = planner.rng.percent_chance(70).then_some(0);
    while !plan.last().is_won && plan.steps.len() < planner.max_steps {
        let mut search =
            SubgoalSearch::new(plan, None, GREEDY_BUDGET).with_max_setback(max_setback);
        let Some(steps) = search.next_solution(planner).await else {
            return;
        };
        plan.steps.extend(steps);
    }
}

/// Tries once to change a plan in favour of `subgoal`. Returns the new plan if it is not much
/// worse.
async fn try_repair(
    planner: &mut MacroPlanner<'_>,
    plan: &MacroPlan,
    mut subgoal: usize,
) -> Option<MacroPlan> {
    let (head, mut tail) = cut_plan(planner, plan, subgoal)?;
    let rng = &mut planner.rng;

    // The plan may have gone wrong in how it met its next subgoal, so sometimes redo that one.
    let distances_at_cut = &head.last().distances;
    let newly_met_by = |step: &Arc<PlanStep>| {
        let mut pairs = distances_at_cut.iter().zip(&step.distances);
        pairs.position(|(at_cut, later)| at_cut.is_some() && later.is_none())
    };
    if let Some(next_met) = plan.steps[head.steps.len()..].iter().find_map(newly_met_by)
        && (distances_at_cut[subgoal].is_none() || rng.percent_chance(25))
    {
        subgoal = next_met;
    }

    let doublings = rng.next_u64().trailing_zeros().min(MAX_BUDGET_DOUBLINGS);
    let budget = MIN_REPAIR_BUDGET << doublings;
    let max_setback = rng.percent_chance(70).then(|| rng.next_below(4) as u32);
    let radius = rng
        .percent_chance(70)
        .then(|| rng.next_between(3, 10) as u32);
    let mut search = SubgoalSearch::new(&head, Some(subgoal), budget)
        .with_max_setback(max_setback)
        .with_radius(radius);

    // Sometimes leaving one move out is all that it takes, so the first attempt adds nothing.
    let omits_one_move = rng.percent_chance(15);
    if omits_one_move && !tail.is_empty() {
        tail.remove(0);
    }
    let attempts = 3 + budget / 100;
    for attempt in 0..attempts {
        let mut repaired = head.clone();
        if attempt > 0 || !omits_one_move {
            repaired.steps.extend(search.next_solution(planner).await?);
        }
        planner.replay_moves(&mut repaired, &tail).await;
        extend_greedily(planner, &mut repaired).await;
        if planner.cost(&repaired) <= planner.cost(plan) + ACCEPTED_EXTRA_COST {
            return Some(repaired);
        }
    }
    None
}

/// Cuts a plan in two, most often just before a move that may have blocked `subgoal`.
/// Returns the plan up to the cut, and the later moves, some of which it may have dropped.
fn cut_plan(
    planner: &mut MacroPlanner,
    plan: &MacroPlan,
    subgoal: usize,
) -> Option<(MacroPlan, Vec<MacroMove>)> {
    planner.game.restore(&plan.last().checkpoint);
    let state = CaveState::new(&planner.game);
    let rng = &mut planner.rng;
    let last_step = plan.steps.len() - 1;

    // A move is a suspect if it put the subgoal further away, or acted near a cell on the way
    // there.
    let waypoint = rng.choose(&planner.subgoals.waypoints(subgoal, state))?;
    let radius = rng.next_between(2, 10) as u32;
    let is_near = |macro_move: &MacroMove| {
        let target = macro_move.target();
        target.is_some_and(|target| state.distance(target, waypoint) <= radius)
    };
    let precedes_suspect = |&step: &usize| {
        let before = &plan.steps[step];
        let after = &plan.steps[step + 1];
        after.distances[subgoal] > before.distances[subgoal]
            || after.macro_move.as_ref().is_some_and(is_near)
    };
    let suspects: Vec<usize> = (0..last_step).filter(precedes_suspect).collect();

    let cut = match rng.next_below(100) {
        ..15 => last_step,
        15..25 => rng.next_below(last_step / 4 + 1),
        25..50 => rng.next_below(last_step + 1),
        50..65 => suspects.first().copied().unwrap_or(last_step),
        _ => rng.choose(&suspects).unwrap_or(last_step),
    };
    let (head, mut tail) = plan.split_after(cut);
    // Replaying every later move could repeat the mistake, so sometimes drop some of them.
    if rng.percent_chance(30) {
        tail.retain(|macro_move| !is_near(macro_move));
    }
    if rng.percent_chance(30) {
        let start = rng.next_below(tail.len());
        let count = 1 + rng.next_below(4);
        tail.drain(start..tail.len().min(start + count));
    }
    Some((head, tail))
}
