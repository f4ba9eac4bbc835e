//! The one numbered prompt, through which every choice is made.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    actions::{Action, Means},
    actors::{Actor, Held},
    belongings::nourishment,
    combat::flight,
    content::Is,
    describe::{bearing, label},
    knowledge::company,
    run::Control,
    things::{Thing, things_at},
};
use crate::grid::{paths::EIGHT_WAYS, sight::moves_between};

const NUMBER_KEYS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Topic {
    Get,
    Drop,
    Use,
    Eat,
    Equip,
    Remove,
    Throw,
    Target(Means),
    Direction(Means),
    /// Whether to step into the fire that lies in this one of the eight ways.
    Fire(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Answer {
    Do(Action),
    Ask(Topic),
    NextPage,
    Never,
}

/// What is being asked, if anything. Its choices follow from the world, which stands still meanwhile.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Asking {
    pub topic: Option<Topic>,
    pub page: u16,
}

pub(crate) struct Question {
    pub text: &'static str,
    /// For the keys from 1 up.
    pub choices: Vec<String>,
    /// Whether a move brought it up.
    pub is_warning: bool,
}

pub(crate) fn open_question(world: &World) -> Option<Question> {
    let topic = world.resource::<Asking>().topic?;
    let choices = page(world).into_iter().map(|(label, _)| label).collect();
    Some(Question { text: topic.wording().0, choices, is_warning: matches!(topic, Topic::Fire(_)) })
}

impl Topic {
    /// The question, and what is said instead when it has no answers.
    pub(super) fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Get => ("Take what?", "There is nothing here to take."),
            Self::Drop => ("Drop what?", "You have nothing to drop."),
            Self::Use => ("Use what?", "You have nothing to use."),
            Self::Eat => ("Eat what?", "You have nothing to eat, however loosely defined."),
            Self::Equip => ("Equip what?", "You have nothing more to equip."),
            Self::Remove => ("Remove what?", "You have nothing equipped."),
            Self::Throw => ("Throw what?", "You have nothing to throw."),
            Self::Target(_) => ("At what?", "There is nothing to aim."),
            Self::Direction(_) => ("Which way?", "There is nothing to aim."),
            Self::Fire(_) => ("Really step into the fire?", "The moment has passed."),
        }
    }

    pub(super) fn means(self) -> Option<Means> {
        if let Self::Target(means) | Self::Direction(means) = self { Some(means) } else { None }
    }
}

/// The choices that the number keys stand for now.
pub(super) fn page(world: &World) -> Vec<(String, Answer)> {
    let Asking { topic, page } = *world.resource();
    let all = topic.map_or(Vec::new(), |topic| choices(world, topic));
    if all.len() <= NUMBER_KEYS {
        return all;
    }
    let pages: Vec<_> = all.chunks(NUMBER_KEYS - 1).collect();
    [pages[usize::from(page) % pages.len()], &[("More".to_owned(), Answer::NextPage)]].concat()
}

pub(super) fn choices(world: &World, topic: Topic) -> Vec<(String, Answer)> {
    let me = Actor::controlled(world);
    let from_pack = |answer: &dyn Fn(usize, &Held) -> Option<Answer>| -> Vec<_> {
        let slots = me.pack.iter().enumerate();
        slots.filter_map(|(slot, held)| Some((label(held, me.content), answer(slot, held)?))).collect()
    };
    let doing = |action| Some(Answer::Do(action));
    match topic {
        Topic::Get => underfoot(world, &me).map(|(item, _, name)| (name, Answer::Do(Action::Get(item)))).collect(),
        Topic::Drop => from_pack(&|slot, _| doing(Action::Drop(slot))),
        Topic::Equip => from_pack(&|slot, held| doing(Action::Equip(slot)).filter(|_| !held.is_equipped)),
        Topic::Remove => from_pack(&|slot, held| doing(Action::Remove(slot)).filter(|_| held.is_equipped)),
        Topic::Throw => from_pack(&|slot, _| aiming(&me, Means::Throw(slot))),
        Topic::Eat => {
            let carried = me.pack.iter().enumerate().map(|(slot, held)| (held.thing, "", Action::Eat(slot)));
            let lying = underfoot(world, &me).map(|(item, thing, _)| (thing, ", here", Action::Graze(item)));
            let dish = |(thing, place, action): (Thing, &str, Action)| {
                (format!("{}{place} (food {})", thing.name(me.content), nourishment(&me, thing)), Answer::Do(action))
            };
            lying.chain(carried).map(dish).collect()
        }
        Topic::Use => {
            let is_lamp = |held: &Held| me.content[held.thing.kind].is_lamp();
            let mut all = from_pack(&|slot, held| {
                aiming(&me, Means::Use(slot)).or(doing(Action::Switch(slot)).filter(|_| is_lamp(held)))
            });
            for (index, mutation) in me.body.mutations(me.content).enumerate() {
                let cost = mutation.power.as_ref().map_or(0, |power| power.cost);
                let answer = aiming(&me, Means::Will(index)).filter(|_| me.body.food >= cost.into());
                all.extend(answer.map(|answer| (format!("{} (costs {cost} food)", mutation.name), answer)));
            }
            if me.entity != world.resource::<Control>().hero {
                all.push((format!("Let the {} go", me.kind.name), Answer::Do(Action::LetGo)));
            }
            all
        }
        Topic::Target(means) => targets(world, &me, means),
        Topic::Direction(means) => {
            // In the order of the number pad.
            let steps = (0..9).map(|key| IVec2::new(key % 3, key / 3) - 1);
            steps.filter_map(|step| Some((bearing(step).to_owned(), along(&me, means, step)?))).collect()
        }
        Topic::Fire(way) => {
            let step =
                EIGHT_WAYS.get(usize::from(way)).filter(|&&step| things_at(world, me.at + step, Is::FIRE).count() > 0);
            let yes = step.map(|&step| ("Yes".to_owned(), Answer::Do(Action::Step(step))));
            yes.map_or(Vec::new(), |yes| vec![yes, ("No".to_owned(), Answer::Never)])
        }
    }
}

/// The items in the actor's cell, each sort once, with their labels.
pub(super) fn underfoot(world: &World, me: &Actor) -> impl Iterator<Item = (Entity, Thing, String)> {
    let mut sorts: Vec<(Entity, Held)> = Vec::new();
    for (item, thing) in things_at(world, me.at, Is::ITEM) {
        match sorts.iter_mut().find(|(_, held)| held.thing == thing) {
            Some((_, held)) => held.count = held.count.saturating_add(1),
            None => sorts.push((item, Held { thing, count: 1, is_equipped: false })),
        }
    }
    sorts.into_iter().map(|(item, held)| (item, held.thing, label(&held, me.content)))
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
    Some(Answer::Do(Action::Apply(means, me.at + step * means.range(me)?)))
}

fn targets(world: &World, me: &Actor, means: Means) -> Vec<(String, Answer)> {
    let Some(range) = means.range(me) else { return Vec::new() };
    let choice = |other: Actor| {
        let label = format!("{}, {} {}", other.kind.name, moves_between(me.at, other.at), bearing(other.at - me.at));
        (label, Answer::Do(Action::Apply(means, other.at)))
    };
    let is_in_reach =
        |other: &Actor| moves_between(me.at, other.at) <= range && flight(world, me.at, other.at).1.is_none();
    let within_range = company(world).filter(is_in_reach);
    within_range.map(choice).chain([("In a direction".to_owned(), Answer::Ask(Topic::Direction(means)))]).collect()
}
