//! The search for any win. It makes a greedy plan, and then mends it for one unmet goal after another.
//!
//! To mend a plan, it cuts it somewhere, makes a sortie from there, and follows what still works of the rest. So
//! putting an early mistake right does not cost what was worked out later in other parts of the cave.
//! No one kind of mend suits every cave, so dice choose among them. The odds here, and the costs in a sortie, were
//! tuned on the classic caves.

use std::sync::Arc;

use bevy::tasks::futures_lite::future::yield_now;

use super::{
    errands::Errand,
    plan::{Plan, Planner, Stage},
    position::CaveState,
    sortie::Sortie,
};

const MENDS_BETWEEN_RELAXING: usize = 50;
/// It starts afresh after so many mends, and after half as many again each further time.
const FIRST_PATIENCE: usize = 200;
/// A fresh plan begins with so many of the hardest goals, while nothing has been spoilt.
const HARD_GOALS_FIRST: usize = 3;

/// How many errands a sortie may try: for an easy goal, for a hard one, and at least for a mend.
const GREEDY_TRIES: usize = 25;
const HARD_TRIES: usize = 1000;
const MENDING_TRIES: usize = 40;
/// A mend gets twice the tries half as often, up to so many doublings.
const MOST_DOUBLINGS: u32 = 8;
/// A mended plan that is only so many moves longer is taken, which lets the search drift.
const SLACK: usize = 50;

/// Gives a plan that wins, or none if another search wins first.
pub(super) async fn search(planner: &mut Planner<'_>, guides: &[Vec<Errand>]) -> Option<Plan> {
    let mut plan = fresh_plan(planner).await;
    for guide in guides {
        let mut guided = planner.start.clone();
        planner.follow(&mut guided, guide).await;
        go_on_greedily(planner, &mut guided).await;
        if planner.cost_of(&guided) < planner.cost_of(&plan) {
            plan = guided;
        }
    }
    let (mut mends, mut patience) = (0, FIRST_PATIENCE);
    while !plan.end().is_won {
        yield_now().await;
        if planner.findings.best_length().is_some() {
            return None;
        }
        mends += 1;
        if mends > patience {
            (plan, mends, patience) = (fresh_plan(planner).await, 0, patience + patience / 2);
            continue;
        }
        if mends.is_multiple_of(MENDS_BETWEEN_RELAXING) {
            planner.goals.relax();
        }
        let unmet: Vec<usize> = (0..planner.goals.len())
            .filter(|&goal| plan.end().progress[goal].is_some())
            .collect();
        let aim = planner.dice.choose(&unmet)?;
        planner.goals.stress(aim);
        plan = mend(planner, &plan, aim).await.unwrap_or(plan);
    }
    Some(plan)
}

async fn fresh_plan(planner: &mut Planner<'_>) -> Plan {
    let (mut plan, mut hardest) = (planner.start.clone(), planner.goals.hardest());
    hardest.truncate(HARD_GOALS_FIRST);
    planner.dice.shuffle(&mut hardest);
    for aim in hardest {
        if plan.end().progress[aim].is_some() && !plan.end().is_won {
            let way = Sortie::new(&plan, Some(aim), HARD_TRIES)
                .tolerating(Some(1))
                .next_way(planner)
                .await;
            plan.0.extend(way.unwrap_or_default());
        }
    }
    go_on_greedily(planner, &mut plan).await;
    plan
}

/// Meets whatever goals are easy, the nearest first.
async fn go_on_greedily(planner: &mut Planner<'_>, plan: &mut Plan) {
    let tolerance = planner.dice.percent_chance(70).then_some(0);
    while !plan.end().is_won
        && plan.0.len() < planner.most_stages
        && let Some(way) = Sortie::new(plan, None, GREEDY_TRIES)
            .tolerating(tolerance)
            .next_way(planner)
            .await
    {
        plan.0.extend(way);
    }
}

/// One try at a plan that is nearer to meeting `aim`, and no worse.
async fn mend(planner: &mut Planner<'_>, plan: &Plan, aim: usize) -> Option<Plan> {
    let (head, mut rest) = cut(planner, plan, aim)?;
    let (dice, at_cut) = (&mut planner.dice, &head.end().progress);
    // The harm may have been done in meeting the next goal, which is then to be met in another way.
    let met_by = |stage: &Arc<Stage>| {
        at_cut
            .iter()
            .zip(&stage.progress)
            .position(|(was, is)| was.is_some() && is.is_none())
    };
    let next_goal = plan.0[head.0.len()..].iter().find_map(met_by);
    let aim = next_goal
        .filter(|_| at_cut[aim].is_none() || dice.percent_chance(25))
        .unwrap_or(aim);
    let tries = MENDING_TRIES << dice.next_u64().trailing_zeros().min(MOST_DOUBLINGS);
    let mut sortie = Sortie::new(&head, Some(aim), tries)
        .tolerating(dice.percent_chance(70).then(|| dice.next_below(4) as u32))
        .within(
            dice.percent_chance(70)
                .then(|| dice.next_between(3, 10) as u32),
        );
    // Now and then, leaving an errand out is all that it takes.
    let only_omits = dice.percent_chance(15);
    rest.drain(..rest.len().min(only_omits.into()));
    for attempt in 0..3 + tries / 100 {
        let mut mended = head.clone();
        if attempt > 0 || !only_omits {
            mended.0.extend(sortie.next_way(planner).await?);
        }
        planner.follow(&mut mended, &rest).await;
        go_on_greedily(planner, &mut mended).await;
        if planner.cost_of(&mended) <= planner.cost_of(plan) + SLACK {
            return Some(mended);
        }
    }
    None
}

/// Cuts a plan, most often just before an errand that may have spoilt `aim`, and perhaps thins out the rest.
fn cut(planner: &mut Planner, plan: &Plan, aim: usize) -> Option<(Plan, Vec<Errand>)> {
    planner.game.restore(&plan.end().checkpoint);
    let (position, dice, last) = (
        CaveState::of(&planner.game),
        &mut planner.dice,
        plan.0.len() - 1,
    );
    let (place, reach) = (
        dice.choose(&planner.goals.places(aim, position))?,
        dice.next_between(2, 10) as u32,
    );
    let is_near = |errand: &Errand| {
        errand
            .subject()
            .is_some_and(|subject| position.distance(subject, place) <= reach)
    };
    let is_suspect = |&stage: &usize| {
        let (before, after) = (&plan.0[stage], &plan.0[stage + 1]);
        after.progress[aim] > before.progress[aim] || after.errand.as_ref().is_some_and(is_near)
    };
    let suspects: Vec<usize> = (0..last).filter(is_suspect).collect();
    let (head, mut rest) = plan.cut_at(match dice.next_below(100) {
        ..15 => last,
        15..25 => dice.next_below(last / 4 + 1),
        25..50 => dice.next_below(last + 1),
        50..65 => suspects.first().copied().unwrap_or(last),
        _ => dice.choose(&suspects).unwrap_or(last),
    });
    if dice.percent_chance(30) {
        rest.retain(|errand| !is_near(errand));
    }
    if dice.percent_chance(30) {
        let from = dice.next_below(rest.len());
        rest.drain(from..rest.len().min(from + 1 + dice.next_below(4)));
    }
    Some((head, rest))
}
