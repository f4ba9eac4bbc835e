//! What each key means: an action, a question, or an answer to one.

use bevy::prelude::*;

use super::{
    actions::Action,
    actors::Actor,
    content::{Is, Traits},
    journal::{self, Journal, Tone},
    questions::{Answer, Asking, Topic, along, choices, page},
    run::{Control, Run},
    things::{Thing, cell, piles},
    travel,
};
use crate::grid::{paths::EIGHT_WAYS, tick::Key};

pub(crate) const GET: Key = Key(b'G');
pub(crate) const DROP: Key = Key(b'P');
pub(crate) const USE: Key = Key(b'A');
pub(crate) const EAT: Key = Key(b'F');
pub(crate) const EQUIP: Key = Key(b'W');
pub(crate) const REMOVE: Key = Key(b'O');
pub(crate) const THROW: Key = Key(b'T');
pub(crate) const EXPLORE: Key = Key(b'X');
pub(crate) const STAIRS: Key = Key(b'>');
pub(crate) const CANCEL: Key = Key(b'0');

/// The key for a step to a neighbouring cell, or for staying put.
pub(crate) const fn for_step(step: IVec2) -> Key {
    Key([b"ZDC", b"L.R", b"QUE"][(step.y + 1) as usize][(step.x + 1) as usize])
}

/// The key for a question's first, second… choice.
pub(crate) fn for_choice(index: usize) -> Key {
    Key(b'1' + index as u8)
}

/// Why a key does nothing. It takes no time either.
type Refusal = String;

/// The action that this tick's key comes to, if it comes to one.
pub(super) fn interpret(world: &mut World) -> Option<Action> {
    let answer = meaning(world, *world.resource()).and_then(|answer| follow_through(world, answer));
    let before = std::mem::take(&mut *world.resource_mut::<Asking>());
    match answer {
        Ok(Answer::Do(action)) => return Some(action),
        Ok(Answer::Ask(topic)) => world.resource_mut::<Asking>().topic = Some(topic),
        Ok(Answer::NextPage) => world.insert_resource(Asking { page: before.page.wrapping_add(1), ..before }),
        Ok(Answer::Never) => {}
        Err(refusal) => journal::note(world, Tone::Faint, &refusal),
    }
    world.resource_mut::<Journal>().has_news = true;
    None
}

/// A key that is no answer to the open question withdraws it, and has its usual meaning.
fn meaning(world: &World, key: Key) -> Result<Answer, Refusal> {
    let (me, topic) = (Actor::controlled(world), world.resource::<Asking>().topic);
    if let Some(way) = EIGHT_WAYS.iter().position(|&step| for_step(step) == key) {
        let aimed = topic.and_then(Topic::means).and_then(|means| along(&me, means, EIGHT_WAYS[way]));
        return aimed.map_or_else(|| step(world, &me, way), Ok);
    }
    Ok(match key {
        Key::NONE => Answer::Do(Action::Wait),
        GET => Answer::Ask(Topic::Get),
        DROP => Answer::Ask(Topic::Drop),
        USE => Answer::Ask(Topic::Use),
        EAT => Answer::Ask(Topic::Eat),
        EQUIP => Answer::Ask(Topic::Equip),
        REMOVE => Answer::Ask(Topic::Remove),
        THROW => Answer::Ask(Topic::Throw),
        EXPLORE => explore(world, &me)?,
        STAIRS => stairs(world, &me)?,
        Key(digit @ b'1'..=b'9') => match page(world).get(usize::from(digit - b'1')) {
            Some(&(_, answer)) => answer,
            None => topic.map_or(Answer::Never, Answer::Ask),
        },
        _ => Answer::Never,
    })
}

/// Spares the player a question that has no answer or needs none.
fn follow_through(world: &World, answer: Answer) -> Result<Answer, Refusal> {
    let me = Actor::controlled(world);
    match answer {
        Answer::Ask(topic) => match (topic, &choices(world, topic)[..]) {
            (_, []) => Err(topic.wording().1.into()),
            (Topic::Get | Topic::Target(_), &[(_, only)]) => follow_through(world, only),
            _ => Ok(answer),
        },
        Answer::Do(Action::Get(item))
            if world.get::<Thing>(item).is_some_and(|&it| !me.pack.has_room(it, me.content)) =>
        {
            Err("You cannot carry any more.".into())
        }
        _ => Ok(answer),
    }
}

fn step(world: &World, me: &Actor, way: usize) -> Result<Answer, Refusal> {
    let there = cell(piles(world), me.at + EIGHT_WAYS[way]);
    if there.contains(Is::SOLID) {
        Err("That way is blocked.".into())
    } else if there.contains(Is::ACTOR) {
        Ok(Answer::Do(Action::Step(EIGHT_WAYS[way])))
    } else if me.has(Traits::STILL) {
        Err("You are rooted to the spot.".into())
    } else if there.contains(Is::FIRE) && !me.has(Traits::FIREPROOF) {
        Ok(Answer::Ask(Topic::Fire(way as u8)))
    } else {
        Ok(Answer::Do(Action::Step(EIGHT_WAYS[way])))
    }
}

/// A step of a walk, which never attacks.
fn stroll(world: &World, me: &Actor, towards: IVec2) -> Result<Answer, Refusal> {
    match (Actor::at(world, me.at + towards), EIGHT_WAYS.iter().position(|&way| way == towards)) {
        (Some(other), _) => Err(format!("The {} is in the way.", other.kind.name)),
        (None, way) => way.map_or(Ok(Answer::Never), |way| step(world, me, way)),
    }
}

fn explore(world: &World, me: &Actor) -> Result<Answer, Refusal> {
    match travel::exploring(world) {
        Some(step) => stroll(world, me, step),
        None if travel::is_on_exit(world) => Err("There is nothing left here but the way down.".into()),
        None => Err("There is no safe way to anywhere new.".into()),
    }
}

fn stairs(world: &World, me: &Actor) -> Result<Answer, Refusal> {
    if !travel::is_on_exit(world) || world.resource::<Run>().is_in_last_zone(me.content) {
        return stroll(world, me, travel::to_exit(world).ok_or("You know of no way down.")?);
    }
    let is_hero = me.entity == world.resource::<Control>().hero;
    if is_hero { Ok(Answer::Do(Action::Descend)) } else { Err("You cannot leave without your own body.".into()) }
}
