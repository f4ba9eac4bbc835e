//! The answers that each question offers, the sensible ones first.

use bevy::prelude::*;

use super::{
    aiming::targets,
    facts::{changes_by_equipping, is_gear, is_spare_gear, label, mutation_facts},
    risks::{risk, risk_of_eating},
    topics::{Answer, Topic},
    viewpoint::Viewpoint,
    words::capitalised,
};
use crate::games::eschaton::{
    actors::{
        action::{Action, Chore, Means},
        actor::{Actor, Role},
    },
    content::{Is, Slot},
    items::{
        pack::Held,
        worth::{improvement, is_missile},
    },
    turn::mutation::offers,
};
use crate::grid::{paths::EIGHT_WAYS, sight::moves_between};

const NUMBER_KEYS: usize = 9;

#[derive(Clone)]
pub(crate) struct Choice {
    pub label: String,
    /// What else helps in choosing, if anything does.
    pub detail: String,
    pub answer: Answer,
}

impl Choice {
    fn new(label: impl Into<String>, answer: Answer) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            answer,
        }
    }

    fn doing(label: impl Into<String>, chore: Chore) -> Self {
        Self::new(label, Answer::Do(Action::Handle(chore)))
    }

    fn with(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }
}

/// The choices that the number keys stand for now.
pub(crate) fn page(viewpoint: &Viewpoint) -> Vec<Choice> {
    let all = viewpoint
        .asking
        .topic
        .map_or(Vec::new(), |topic| choices(viewpoint, topic));
    if all.len() <= NUMBER_KEYS {
        return all;
    }
    let pages: Vec<_> = all.chunks(NUMBER_KEYS - 1).collect();
    [
        pages[usize::from(viewpoint.asking.page) % pages.len()],
        &[Choice::new("More", Answer::NextPage)],
    ]
    .concat()
}

pub(crate) fn choices(viewpoint: &Viewpoint, topic: Topic) -> Vec<Choice> {
    let (me, content) = (&viewpoint.me, viewpoint.content);
    let name = |held: &Held| label(held, content);
    match topic {
        Topic::Get => viewpoint
            .sorts_underfoot()
            .iter()
            .map(|(place, held)| Choice::doing(name(held), Chore::Get(*place)))
            .collect(),
        Topic::Drop => ranked(me, Held::is_in_use)
            .map(|(slot, held)| Choice::doing(name(held), Chore::Drop(slot)))
            .collect(),
        Topic::Equip => ranked(me, |held| {
            (
                !is_gear(held.thing, content),
                improvement(me.pack, held.thing, content) <= 0,
            )
        })
        .filter(|(_, held)| !held.is_equipped)
        .map(|(slot, held)| {
            Choice::doing(name(held), Chore::Equip(slot)).with(changes_by_equipping(me, held.thing))
        })
        .collect(),
        Topic::Remove => {
            let worn = me
                .pack
                .iter()
                .enumerate()
                .filter(|(_, held)| held.is_equipped);
            worn.map(|(slot, held)| Choice::doing(name(held), Chore::Remove(slot)))
                .collect()
        }
        Topic::Throw => ranked(me, |held| {
            (held.is_in_use(), !is_missile(held.thing, content))
        })
        .filter_map(|(slot, held)| Some(Choice::new(name(held), aiming(me, Means::Throw(slot))?)))
        .collect(),
        Topic::Eat => dishes(viewpoint),
        Topic::Use => {
            let items = me
                .pack
                .iter()
                .enumerate()
                .filter_map(|(slot, held)| Some(Choice::new(name(held), using(me, slot)?)));
            items.chain(powers(viewpoint)).collect()
        }
        Topic::Target(means) => {
            let at = |other: &Actor| {
                let label = format!(
                    "{}, {} {}",
                    other.kind.name,
                    moves_between(me.at, other.at),
                    bearing(other.at - me.at)
                );
                Choice::new(label, Answer::Do(Action::Apply(means, other.at)))
            };
            let anywhere = means
                .range(me)
                .map(|_| Choice::new("In a direction", Answer::Ask(Topic::Direction(means))));
            targets(viewpoint, means).map(at).chain(anywhere).collect()
        }
        Topic::Direction(means) => {
            // In the order of the number pad.
            let steps = (0..9).map(|key| IVec2::new(key % 3, key / 3) - 1);
            steps
                .filter_map(|step| Some(Choice::new(bearing(step), along(me, means, step)?)))
                .collect()
        }
        Topic::Cursor(means, tile) => Vec::from_iter(
            means
                .range(me)
                .map(|_| Choice::new("Here", Answer::Do(Action::Apply(means, tile)))),
        ),
        Topic::Fire(way) => {
            let step = EIGHT_WAYS
                .get(usize::from(way))
                .filter(|&&step| viewpoint.cell(me.at + step) & WALKING == Is::FIRE);
            yes_or_no(step.map(|&step| Action::Step(step)))
        }
        Topic::Sure(action) => yes_or_no(risk(viewpoint, action).map(|_| action)),
        Topic::Inventory => {
            let entry = |(slot, held): (usize, &Held)| {
                let detail =
                    is_spare_gear(held, content).then(|| changes_by_equipping(me, held.thing));
                Choice::new(name(held), Answer::Ask(Topic::Item(slot)))
                    .with(detail.unwrap_or_default())
            };
            me.pack.iter().enumerate().map(entry).collect()
        }
        Topic::Item(slot) => me
            .pack
            .get(slot)
            .map_or(Vec::new(), |&held| uses_of(viewpoint, slot, held)),
        Topic::Body => powers(viewpoint),
        Topic::Mutation if is_owed_a_mutation(viewpoint) => {
            let offer = |index: u8| {
                let mutation = &content.mutations[usize::from(index)];
                Choice::new(&mutation.name, Answer::Do(Action::Mutate(index)))
                    .with(mutation_facts(mutation))
            };
            offers(me, viewpoint.seed).into_iter().map(offer).collect()
        }
        Topic::Fork if me.role == Role::Hero && viewpoint.is_on_exit() => {
            let mut ways = Vec::from_iter(
                content
                    .fork_below(viewpoint.run.depth)
                    .into_iter()
                    .flatten()
                    .zip([false, true]),
            );
            ways.sort_by_key(|&(_, is_other)| is_other != viewpoint.is_other_exit(me.at));
            let down = |is_other_way| Answer::Do(Action::Descend { is_other_way });
            ways.into_iter()
                .map(|(zone, is_other)| Choice::new(&zone.name, down(is_other)).with(&zone.ahead))
                .collect()
        }
        Topic::Mutation | Topic::Fork => Vec::new(),
    }
}

/// What decides whether a step can be taken.
const WALKING: Is = Is::FIRE.union(Is::SOLID).union(Is::ACTOR);

pub(crate) fn is_owed_a_mutation(viewpoint: &Viewpoint) -> bool {
    viewpoint.run.mutations_owed > 0 && viewpoint.me.role == Role::Hero
}

/// The pack's slots, lowest rank first, and otherwise in their own order.
fn ranked<'w, R: Ord>(
    me: &Actor<'w>,
    rank: impl Fn(&Held) -> R,
) -> std::vec::IntoIter<(usize, &'w Held)> {
    let mut slots: Vec<_> = me.pack.iter().enumerate().collect();
    slots.sort_by_key(|(_, held)| rank(held));
    slots.into_iter()
}

fn yes_or_no(action: Option<Action>) -> Vec<Choice> {
    action.map_or(Vec::new(), |action| {
        vec![
            Choice::new("Yes", Answer::Insist(action)),
            Choice::new("No", Answer::Never),
        ]
    })
}

/// Plain food comes first, then what has another use, then what would be asked about, and last what is not food.
fn dishes(viewpoint: &Viewpoint) -> Vec<Choice> {
    let (me, content) = (&viewpoint.me, viewpoint.content);
    let lying = viewpoint
        .sorts_underfoot()
        .into_iter()
        .filter(|(_, held)| !held.thing.is_prize());
    let lying = lying.map(|(place, held)| (held, ", here", Chore::Graze(place)));
    let mut all: Vec<_> = lying
        .chain(
            me.pack
                .iter()
                .enumerate()
                .map(|(slot, &held)| (held, "", Chore::Eat(slot))),
        )
        .collect();
    all.sort_by_key(|&(held, ..)| {
        let (kind, is_risky) = (
            &content[held.thing.kind],
            risk_of_eating(viewpoint, held).is_some(),
        );
        let has_other_use = kind.is_lamp()
            || held.thing.item(content).power.is_some()
            || held.thing.food(content) == 0;
        (me.nourishment(held.thing) == 0, is_risky, has_other_use)
    });
    let dish = |(Held { thing, .. }, place, chore): (Held, &str, Chore)| {
        Choice::doing(
            format!(
                "{}{place} (food {})",
                thing.name(content),
                me.nourishment(thing)
            ),
            chore,
        )
    };
    all.into_iter().map(dish).collect()
}

fn uses_of(viewpoint: &Viewpoint, slot: usize, held: Held) -> Vec<Choice> {
    let (me, thing, content) = (&viewpoint.me, held.thing, viewpoint.content);
    let verb = match (content[thing.kind].is_lamp(), thing.is_lit) {
        (true, true) => "snuff",
        (true, false) => "light",
        _ => "use",
    };
    let equipping = match (held.is_equipped, thing.item(content).slot) {
        (true, _) => Choice::doing("remove", Chore::Remove(slot)),
        (false, Slot::Weapon) => Choice::doing("wield", Chore::Equip(slot)),
        (false, _) => Choice::doing("wear", Chore::Equip(slot)),
    };
    let is_meal = thing.food(content) > 0 && risk_of_eating(viewpoint, held).is_none();
    // Each with whether it is what the thing is for.
    let mut all = Vec::from_iter(using(me, slot).map(|answer| (true, Choice::new(verb, answer))));
    all.push((is_gear(thing, content), equipping));
    all.extend(
        aiming(me, Means::Throw(slot))
            .map(|answer| (is_missile(thing, content), Choice::new("throw", answer))),
    );
    all.push((false, Choice::doing("drop", Chore::Drop(slot))));
    all.push((is_meal, Choice::doing("eat", Chore::Eat(slot))));
    all.sort_by_key(|&(is_apt, _)| !is_apt);
    all.into_iter()
        .map(|(_, choice)| Choice {
            label: capitalised(&choice.label),
            ..choice
        })
        .collect()
}

fn using(me: &Actor, slot: usize) -> Option<Answer> {
    let is_lamp = me.content[me.pack[slot].thing.kind].is_lamp();
    aiming(me, Means::Use(slot))
        .or(is_lamp.then_some(Answer::Do(Action::Handle(Chore::Switch(slot)))))
}

/// What the body itself can do.
fn powers(viewpoint: &Viewpoint) -> Vec<Choice> {
    let (me, mut all) = (&viewpoint.me, Vec::new());
    for (index, mutation) in me.body.mutations(me.content).enumerate() {
        let cost = mutation.power.as_ref().map_or(0, |power| power.cost);
        let answer = aiming(me, Means::Will(index)).filter(|_| me.body.food >= cost.into());
        all.extend(
            answer.map(|answer| {
                Choice::new(format!("{} (costs {cost} food)", mutation.name), answer)
            }),
        );
    }
    all.extend((me.role == Role::Host).then(|| {
        Choice::new(
            format!("Let the {} go", me.kind.name),
            Answer::Do(Action::LetGo),
        )
    }));
    all.extend(
        is_owed_a_mutation(viewpoint)
            .then(|| Choice::new("Choose a mutation", Answer::Ask(Topic::Mutation))),
    );
    all
}

/// Applies it on the spot if it has no range, and otherwise asks where.
fn aiming(me: &Actor, means: Means) -> Option<Answer> {
    Some(if means.range(me)? == 0 {
        Answer::Do(Action::Apply(means, me.at))
    } else {
        Answer::Ask(Topic::Target(means))
    })
}

pub(super) fn along(me: &Actor, means: Means, step: IVec2) -> Option<Answer> {
    Some(Answer::Do(Action::Apply(
        means,
        me.at + step * means.range(me)?,
    )))
}

/// The nearest point of the compass.
fn bearing(offset: IVec2) -> &'static str {
    let span = offset.abs();
    let way = IVec2::new(
        i32::from(2 * span.x >= span.y),
        i32::from(2 * span.y >= span.x),
    ) * offset.signum()
        + 1;
    let rose = [
        ["south-west", "south", "south-east"],
        ["west", "here", "east"],
        ["north-west", "north", "north-east"],
    ];
    rose[way.y as usize][way.x as usize]
}
