//! The search for any win. It makes a greedy plan, and then mends it for one unmet goal after another.
//!
//! To mend a plan, it cuts it somewhere, makes a sortie from there, and follows what still works of the rest. So
//! putting an early mistake right does not cost what was worked out later in other parts of the cave.
//! The numbers here and in `sortie.rs` were tuned on the classic caves, as `docs/solver.md` says.

use bevy::tasks::futures_lite::future::yield_now;

use super::{
    errands::Errand,
    plan::{Plan, Planner},
    position::Position,
    sortie::Sortie,
};

const ROUNDS_BETWEEN_RELAXING: usize = 50;
/// It starts afresh after so many rounds, and after half as many again each further time.
const FIRST_PATIENCE: usize = 200;
/// A fresh plan begins with so many of the hardest goals, while nothing has been spoilt.
const HARD_GOALS_FIRST: usize = 3;

/// How many errands a sortie may try: for an easy goal, for a hard one, and at least for a mend.
const GREEDY_TRIES: usize = 15;
const HARD_TRIES: usize = 1000;
const MENDING_TRIES: usize = 30;
/// A mend gets twice the tries half as often, up to so many doublings.
const MOST_DOUBLINGS: u32 = 8;
/// How many of a sortie's ways are tried with the rest of the plan.
const WAYS_A_MEND: usize = 3;
/// A mended plan that is only so many moves longer is taken, which lets the search drift.
const SLACK: usize = 10;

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
    let (mut round, mut patience) = (0, FIRST_PATIENCE);
    while !plan.end().is_won {
        yield_now().await;
        if planner.findings.best().is_some() {
            return None;
        }
        round += 1;
        if round > patience {
            (plan, round, patience) = (fresh_plan(planner).await, 0, patience + patience / 2);
            continue;
        }
        if round.is_multiple_of(ROUNDS_BETWEEN_RELAXING) {
            planner.goals.relax();
        }
        let unmet: Vec<usize> = (0..planner.goals.len()).filter(|&goal| plan.end().progress[goal].is_some()).collect();
        let aim = planner.dice.pick(&unmet)?;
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
            let way = Sortie::new(&plan, Some(aim), HARD_TRIES).next_way(planner).await;
            plan.0.extend(way.unwrap_or_default());
        }
    }
    go_on_greedily(planner, &mut plan).await;
    plan
}

/// Meets whatever goals are easy, the nearest first.
async fn go_on_greedily(planner: &mut Planner<'_>, plan: &mut Plan) {
    while !plan.end().is_won
        && plan.0.len() < planner.most_stages
        && let Some(way) = Sortie::new(plan, None, GREEDY_TRIES).next_way(planner).await
    {
        plan.0.extend(way);
    }
}

/// One try at a plan that meets `aim` and is no worse.
async fn mend(planner: &mut Planner<'_>, plan: &Plan, aim: usize) -> Option<Plan> {
    let (head, mut rest) = cut(planner, plan, aim)?;
    let tries = MENDING_TRIES << planner.dice.roll().trailing_zeros().min(MOST_DOUBLINGS);
    let mut sortie = Sortie::new(&head, Some(aim), tries);
    // Now and then, leaving an errand out is all that it takes.
    let only_omits = planner.dice.chance(15);
    rest.drain(..rest.len().min(only_omits.into()));
    for attempt in 0..WAYS_A_MEND {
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
    let (position, dice, last) = (Position::of(&planner.game), &mut planner.dice, plan.0.len() - 1);
    let (place, reach) = (dice.pick(&planner.goals.places(aim, position))?, dice.between(2, 10) as u32);
    let is_near = |errand: &Errand| errand.subject().is_some_and(|subject| position.distance(subject, place) <= reach);
    let is_suspect = |&stage: &usize| {
        let (before, after) = (&plan.0[stage], &plan.0[stage + 1]);
        after.progress[aim] > before.progress[aim] || after.errand.as_ref().is_some_and(is_near)
    };
    let (head, mut rest) = plan.cut_at(match dice.below(100) {
        ..15 => last,
        15..50 => dice.below(last + 1),
        _ => dice.pick(&Vec::from_iter((0..last).filter(is_suspect))).unwrap_or(last),
    });
    if dice.chance(30) {
        rest.retain(|errand| !is_near(errand));
    }
    if dice.chance(30) {
        let from = dice.below(rest.len());
        rest.drain(from..rest.len().min(from + 1 + dice.below(4)));
    }
    Some((head, rest))
}
